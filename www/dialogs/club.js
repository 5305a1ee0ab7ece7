/** @import { State } from "../../upfour_page.js" */
/** @import { App } from "../app.js" */
import { Session } from "../../upfour_page.js";
import { button, create, setText } from "../dom.js";
import { clockField } from "../live/clock.js";
import { newIdentity, newRoomSecret } from "../live/envelope.js";
import { nameField } from "../live/name.js";
import { explain } from "../text/phrases.js";
import { say } from "../text/say.js";
import { closeDialog, showDialog } from "./dialog.js";
import { settingsForm, submitOnEnter } from "./settings.js";

/** @type {(app: App, chosen?: string) => void} The form that starts a club. */
export function open(app, chosen) {
  const [name, clock] = [nameField(app), clockField()];
  const title = create("input", { maxLength: 30 });
  const plays = create("input", { type: "checkbox" });
  const submit = Object.assign(button("club.create", found, "primary"), { autofocus: true });
  const form = settingsForm(submit, () => {}, false, 2);

  function found() {
    const link = form.check();
    if (!link) return;
    const guest = { identity: newIdentity(), name: name.input.value };
    const host = { guest, link, side: 0, clock: clock.chosen(), secret: newRoomSecret() };
    const [event] = app.send({ open: { newClub: { host, name: title.value, plays: plays.checked } } });
    if (event?.kind !== "unopened") return;
    app.alert("");
    setText(form.warning, say("setup.wrong", { problem: explain(event.problem) }));
  }

  const { settings } = chosen ? /** @type {State} */ (Session.describe(chosen)) : app.session.proposal();
  form.fill({ ...settings, players: 2 });
  const content = [
    create("p", { className: "soft" }, say("club.about"), " ", say("club.shared-address")),
    create(
      "div",
      { className: "fields seats", onkeydown: (event) => submitOnEnter(event, submit) },
      create("label", {}, say("club.name"), title),
      name.label,
      clock.label,
    ),
    form.presets,
    create("div", { className: "option" }, create("label", {}, plays, say("club.i-play"))),
    form.details,
  ];
  showDialog(app, "club.start", content, [form.warning, button("setup.cancel", closeDialog), submit]);
}
