/** @import { App } from "../app.js" */
/** @import { Board } from "../board/board.js" */
import { Session } from "../../upfour_page.js";
import { discPicture } from "../board/disc.js";
import { button, create, setAria } from "../dom.js";
import { openDialog } from "../parts.js";
import { levelName } from "../text/phrases.js";
import { playerName, say } from "../text/say.js";

const DISC_PIXELS = 64;

/**
 * The panel with which a position is set up.
 * @param {App} app
 * @param {Board} board
 */
export function wire(app, board) {
  /** The player whose discs a press paints, or 0 to erase. */
  let brush = 1;
  const brushes = create("fieldset", {
    className: "actions brushes",
    "aria-label": say("editor.brush"),
    "data-repeats": "",
  });
  const turn = create("select", {
    onchange: () => app.send((session) => session.giveTurn(turn.selectedIndex + 1)),
  });
  const levels = Session.form().levels.map((level) =>
    say("seat.computer", { level: levelName(level, false) }),
  );
  const opponent = create(
    "select",
    {},
    ...[...levels, say("seat.human")].map((name) => create("option", {}, name)),
  );
  opponent.selectedIndex = levels.length - 1;
  const panel = create(
    "section",
    { className: "panel", "aria-label": say("editor.open") },
    create("p", { className: "soft" }, say("editor.help")),
    brushes,
    create(
      "div",
      { className: "fields" },
      create("label", {}, say("editor.turn"), turn),
      create("label", {}, say("editor.opponent"), opponent),
    ),
    create(
      "div",
      { className: "actions" },
      button("leave", () => app.send((session) => session.leave())),
      button("editor.clear", () => app.send((session) => session.clearBoard())),
      button("editor.paste", () => openDialog(app, "share")),
      button("editor.analyse", () => app.send((session) => session.review()), "primary"),
      button("editor.play", () => app.send((session) => session.playOn(opponent.selectedIndex)), "primary"),
    ),
  );

  /** @param {number} players */
  function seat(players) {
    const all = Array.from({ length: players }, (_, index) => index + 1);
    /** @type {(player: number, name: string, ...content: (Node | string)[]) => HTMLElement} */
    const choice = (player, name, ...content) => {
      const onclick = () => {
        brush = player;
        draw();
      };
      return create(
        "button",
        { type: "button", value: String(player), "aria-label": name, onclick },
        ...content,
      );
    };
    const discs = all.map((player) => choice(player, playerName(player), discPicture(player, DISC_PIXELS)));
    brushes.replaceChildren(...discs, choice(0, say("editor.erase"), say("editor.erase")));
    turn.replaceChildren(...all.map((player) => create("option", {}, playerName(player))));
    brush = 1;
  }

  function draw() {
    const { allowed, state } = app.sight;
    if (allowed.paint !== panel.isConnected) board.set({ picksCells: allowed.paint });
    if (!allowed.paint) return panel.remove();
    if (!panel.isConnected) app.part("stage").after(panel);
    if (turn.length !== state.settings.players) seat(state.settings.players);
    turn.selectedIndex = state.turn - 1;
    for (const choice of brushes.querySelectorAll("button"))
      setAria(choice, "pressed", Number(choice.value) === brush);
  }
  board.on(
    "cell",
    (column, row) => panel.isConnected && app.send((session) => session.paint(column, row, brush)),
  );
  app.listen(draw);
  draw();
}
