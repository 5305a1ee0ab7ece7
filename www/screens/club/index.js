/** @import { ClubView, Inside } from "../../../upfour_page.js" */
/** @import { App } from "../../app.js" */
/** @import { Screen } from "../router.js" */
import { button, create, setText } from "../../dom.js";
import { joinPanel } from "../../live/join.js";
import { keepAwake } from "../../live/wake-lock.js";
import { newsOfClub } from "../../text/club.js";
import { clockName } from "../../text/live.js";
import { isolated, say } from "../../text/say.js";
import { variant } from "../../text/variant.js";
import { createRoom } from "./room.js";
import { createWall } from "./wall.js";

/** @type {(app: App, club: ClubView) => { element: HTMLElement, draw?: (club: Inside) => void }} */
function createPart(app, { link, isWall, known, inside }) {
  if (inside?.admission === "in")
    return isWall ? createWall(app, link) : createRoom(app, link, Boolean(inside.organising));
  if (inside)
    return {
      element: create(
        "div",
        { className: "row others" },
        button("club.exit", () => app.send("leave")),
      ),
    };
  const element = joinPanel(app, (join) => app.send({ club: { join } }));
  const places = known.map(([id, name]) =>
    create(
      "button",
      { type: "button", className: "primary", onclick: () => app.send({ open: { club: id } }) },
      say("club.return-as", { player: isolated(name) }),
    ),
  );
  element.prepend(...places);
  return { element };
}

/** @type {(app: App) => Screen<"club">} It takes the board's place. */
export function createScreen(app) {
  const section = create("section", { className: "club", "aria-label": say("club.title") });
  /** @type {ReturnType<typeof createPart> | undefined} */
  let part;
  let made = "";

  /** @param {ClubView} club */
  function draw(club) {
    const { name, link, clock, isWall, known, inside } = club;
    const wanted = JSON.stringify([link, isWall, known, inside?.admission, Boolean(inside?.organising)]);
    if (wanted !== made) {
      [part, made] = [createPart(app, club), wanted];
      section.replaceChildren(part.element);
    }
    if (!section.isConnected) app.part("board").after(section);
    app.part("board").inert = true;
    document.body.classList.toggle("walled", isWall && inside?.admission === "in");
    if (inside) part?.draw?.(inside);
    // A phone that locks itself between two rounds would miss the next.
    keepAwake(isWall || Boolean(inside?.tournament && !inside.tournament.isOver));
    setText(app.part("status"), name || say("club.title"));
    setText(
      app.part("detail"),
      inside ? newsOfClub(inside) : `${variant(app.view.state)} · ${clockName(clock)}`,
    );
  }

  function hide() {
    keepAwake(false);
    section.remove();
    app.part("board").inert = false;
    document.body.classList.remove("walled");
  }
  return { draw, hide };
}
