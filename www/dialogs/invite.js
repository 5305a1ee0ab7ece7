/** @import { LiveView, State } from "../../upfour_page.js" */
/** @import { App } from "../app.js" */
import { generate } from "lean-qr/nano";
import { Session } from "../../upfour_page.js";
import { button, create, setText } from "../dom.js";
import { newIdentity, newRoomSecret } from "../live/envelope.js";
import { nameField } from "../live/name.js";
import { clockName, connectionOf } from "../text/live.js";
import { playerName, say } from "../text/say.js";
import { closeDialog, showDialog } from "./dialog.js";
import { linkField } from "./send.js";
import { settingsForm, submitOnEnter } from "./settings.js";

/** @type {([number, number] | null)[]} The time and the increment, in seconds. */
const CLOCKS = [null, [60, 2], [180, 2], [300, 3], [600, 5], [1800, 20]];

/** @type {(app: App, live: LiveView) => void} */
function showLink(app, { invitation }) {
  const message = create("p", { role: "alert" });
  const { label, sender, show } = linkField("live.link", message);
  const code = create("canvas", { className: "qr", role: "img", "aria-label": say("live.qr") });
  generate(show(invitation)).toCanvas(code, { on: [0, 0, 0], off: [255, 255, 255] });
  const state = create("p", { className: "centred" });
  const content = [create("div", { className: "fields with-buttons" }, label, sender), code, state];
  showDialog(app, "invite", content, [message, button("close", closeDialog)], () => {
    const { screen: live } = app.view;
    const count = live.kind === "live" && live.sides.filter(({ isSeated }) => !isSeated).length;
    if (live.kind !== "live" || !count) return closeDialog();
    setText(state, live.connection === "sent" ? say("live.waiting", { count }) : connectionOf(live));
  });
}

/** @type {(app: App, chosen?: string) => void} */
function showForm(app, chosen) {
  const name = nameField(app);
  const options = CLOCKS.map((each, index) => create("option", { value: String(index) }, clockName(each)));
  const [clock, side] = [create("select", {}, ...options), create("select", {})];
  const submit = Object.assign(button("live.create", invite, "primary"), { autofocus: true });
  const form = settingsForm(
    submit,
    ({ settings }) => {
      const former = side.selectedIndex;
      /** @param {number} index */
      const label = (index) =>
        say(index ? "live.side" : "live.first-side", { colour: playerName(index + 1) });
      side.replaceChildren(
        ...Array.from({ length: settings.players }, (_, index) => create("option", {}, label(index))),
      );
      side.selectedIndex = former > 0 && former < settings.players ? former : 0;
    },
    chosen ? chosen.includes("&board=") : app.view.wantsFairStart,
  );

  async function invite() {
    const link = await form.deal();
    if (!link) return;
    const guest = { identity: newIdentity(), name: name.input.value };
    const terms = { link, side: side.selectedIndex, clock: CLOCKS[clock.selectedIndex] ?? undefined };
    app.send({ open: { invitation: { guest, secret: newRoomSecret(), ...terms } } });
    open(app);
  }

  const fields = create(
    "div",
    { className: "fields seats", onkeydown: (event) => submitOnEnter(event, submit) },
    name.label,
    create("label", {}, say("live.clock"), clock),
    create("label", {}, say("live.sides"), side),
  );
  form.fill((chosen ? /** @type {State} */ (Session.describe(chosen)) : app.session.proposal()).settings);
  const content = [
    create("p", { className: "soft" }, say("live.privacy")),
    fields,
    form.presets,
    form.fair,
    form.details,
  ];
  showDialog(app, "invite", content, [form.warning, button("setup.cancel", closeDialog), submit]);
}

/** @type {(app: App, chosen?: string) => void} The form of an invitation, or its link while a seat is free. */
export function open(app, chosen) {
  const { screen: live } = app.view;
  if (
    !chosen &&
    live.kind === "live" &&
    live.stage === "playing" &&
    live.sides.some(({ isSeated }) => !isSeated)
  )
    showLink(app, live);
  else showForm(app, chosen);
}
