/** @import { Session } from "../session.js" */
import { byId } from "../dom.js";

/** @param {Session} session */
export function wireTools(session) {
  const [undo, redo] = [byId("undo", HTMLElement), byId("redo", HTMLElement)];
  undo.addEventListener("click", () => session.step(-1));
  redo.addEventListener("click", () => session.step(1));
  // Unlike `disabled`, this keeps the keyboard's focus on the button.
  session.listen(() => {
    undo.ariaDisabled = String(!session.canStep(-1));
    redo.ariaDisabled = String(!session.canStep(1));
  });
}
