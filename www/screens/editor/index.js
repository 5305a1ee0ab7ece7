/** @import { App } from "../../app.js" */
/** @import { Board } from "../../board/board.js" */
/** @import { Screen } from "../router.js" */
import { Session } from "../../../upfour_page.js";
import { discPicture } from "../../board/disc.js";
import { button, create, setAria } from "../../dom.js";
import { drawReport } from "../../panels/report.js";
import { levelName } from "../../text/phrases.js";
import { playerName, say } from "../../text/say.js";

const DISC_PIXELS = 64;

/**
 * The panel with which a position is set up.
 * @type {(app: App, board: Board) => Screen<"editor">}
 */
export function createScreen(app, board) {
  /** The player whose discs a press paints, or 0 to erase. */
  let brush = 1;
  const brushes = create("fieldset", {
    className: "actions brushes",
    "aria-label": say("editor.brush"),
    "data-repeats": "",
  });
  const turn = create("select", {
    onchange: () => app.send({ editor: { turn: turn.selectedIndex + 1 } }),
  });
  const { levels } = Session.choices();
  const computers = levels.map((level) => levelName(level, false));
  const opponent = create(
    "select",
    {},
    ...[...computers, say("seat.human")].map((name) => create("option", {}, name)),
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
      button("leave", () => app.send("leave")),
      button("editor.clear", () => app.send({ editor: "clear" })),
      button("editor.paste", () => app.openDialog("share")),
      button("editor.analyse", () => app.send({ open: "study" }), "primary"),
      button(
        "editor.play",
        () => app.send({ editor: { playOn: { level: levels[opponent.selectedIndex] } } }),
        "primary",
      ),
    ),
  );

  /** @param {number} players */
  function seat(players) {
    const all = Array.from({ length: players }, (_, index) => index + 1);
    /** @type {(player: number, name: string, ...content: (Node | string)[]) => HTMLElement} */
    const choice = (player, name, ...content) => {
      const onclick = () => {
        brush = player;
        drawBrushes();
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

  function drawBrushes() {
    for (const choice of brushes.querySelectorAll("button"))
      setAria(choice, "pressed", Number(choice.value) === brush);
  }

  board.on(
    "cell",
    (column, row) => panel.isConnected && app.send({ editor: { paint: { column, row, player: brush } } }),
  );
  return {
    draw(_, events) {
      const { state } = app.view;
      drawReport(app, board, events);
      if (!panel.isConnected) {
        app.part("stage").after(panel);
        board.set({ picksCells: true });
      }
      if (turn.length !== state.settings.players) seat(state.settings.players);
      turn.selectedIndex = state.turn - 1;
      drawBrushes();
    },
    hide() {
      board.set({ picksCells: false });
      panel.remove();
    },
  };
}
