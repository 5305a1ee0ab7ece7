/** @import { Guest } from "../../upfour_page.js" */
/** @import { App } from "../app.js" */
import { button, create } from "../dom.js";
import { say } from "../text/say.js";
import { newIdentity } from "./envelope.js";
import { nameField } from "./name.js";

/** @type {(app: App, comeIn: (guest: Guest) => void) => HTMLElement} For someone who has opened a link. */
export function joinPanel(app, comeIn) {
  const { label, input } = nameField(app);
  const join = () => comeIn({ identity: newIdentity(), name: input.value });
  input.addEventListener("keydown", ({ key }) => key === "Enter" && join());
  return create(
    "section",
    { className: "panel live", "aria-label": say("live.join") },
    create("div", { className: "fields with-buttons" }, label, button("live.join", join, "primary")),
    create("small", {}, say("live.privacy")),
  );
}
