/** @import { Session } from "../session.js" */
import { byId } from "../dom.js";

/** @param {Session} session */
export function wireTools(session) {
  const [undo, redo] = [byId("undo", HTMLElement), byId("redo", HTMLElement)];
  undo.addEventListener("click", () => session.undo());
  redo.addEventListener("click", () => session.redo());
  // Unlike `disabled`, this keeps the keyboard's focus on the button.
  session.listen(() => {
    undo.ariaDisabled = String(!session.state.moveCount);
    redo.ariaDisabled = String(!session.state.redoCount);
  });
}
