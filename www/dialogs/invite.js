/** @import { LiveView, State } from "../../upfour_page.js" */
/** @import { App } from "../app.js" */
import { Session } from "../../upfour_page.js";
import { button, create, setText } from "../dom.js";
import { clockField } from "../live/clock.js";
import { newIdentity, newRoomSecret } from "../live/envelope.js";
import { nameField } from "../live/name.js";
import { qrCode } from "../live/qr.js";
import { connectionOf } from "../text/live.js";
import { playerName, say } from "../text/say.js";
import { closeDialog, showDialog } from "./dialog.js";
import { linkField } from "./send.js";
import { settingsForm, submitOnEnter } from "./settings.js";

/** @type {(app: App, live: LiveView) => void} */
function showLink(app, { invitation }) {
  const message = create("p", { role: "alert" });
  const { label, sender, show } = linkField("live.link", message);
  const code = qrCode(show(invitation));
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
  const [clock, side] = [clockField(), create("select", {})];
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
    const terms = { link, side: side.selectedIndex, clock: clock.chosen() };
    app.send({ open: { invitation: { guest, secret: newRoomSecret(), ...terms } } });
    open(app);
  }

  const fields = create(
    "div",
    { className: "fields seats", onkeydown: (event) => submitOnEnter(event, submit) },
    name.label,
    clock.label,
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
  const club = button("club.start", () => app.openDialog("club", form.check() || undefined), "quiet aside");
  showDialog(app, "invite", content, [form.warning, club, button("setup.cancel", closeDialog), submit]);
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
