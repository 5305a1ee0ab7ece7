/** @import { Session } from "../session.js" */
import { discPicture } from "../board/disc.js";
import { contextOf } from "../board/paint.js";
import { byId, setText } from "../dom.js";
import { capitalise, detail, headline, twist } from "../words.js";

const TOKEN_PIXELS = 128;

/** @param {Session} session Says in words whose turn it is and what happened. */
export function showReport(session) {
  const token = Object.assign(byId("token", HTMLCanvasElement), {
    width: TOKEN_PIXELS,
    height: TOKEN_PIXELS,
  });
  const details = byId("detail", HTMLElement);
  session.listen(() => {
    const { state } = session;
    setText(byId("twist", HTMLElement), twist(state.settings));
    setText(byId("status", HTMLElement), headline(state));
    setText(details, detail(state));
    token.hidden = state.status === "drawn";
    const context = contextOf(token);
    context.clearRect(0, 0, TOKEN_PIXELS, TOKEN_PIXELS);
    context.drawImage(discPicture(state.winner || state.turn, TOKEN_PIXELS), 0, 0);
  });
  session.onRefusal = ({ code, message }, column) => {
    if (code === "FULL") setText(details, `Column ${column + 1} is full. Pick another.`);
    else if (code !== "OVER") setText(details, `${capitalise(message)}.`);
  };
}
