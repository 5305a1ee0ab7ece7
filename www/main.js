import loadEngine from "../upfour.js";
import { ColumnButtons } from "./board/columns.js";
import { BoardView } from "./board/view.js";
import { Keeper } from "./keeper.js";
import { listenToKeys } from "./keyboard.js";
import { showAlert } from "./panels/alert.js";
import { showReport } from "./panels/report.js";
import { showScore } from "./panels/score.js";
import { wireTools } from "./panels/tools.js";
import { Session } from "./session.js";
import { wireSound } from "./sound.js";

/**
 * Fetches what play does not need, once the board shows. Its buttons can be pressed meanwhile.
 * @param {Session} session
 * @param {Keeper} keeper
 */
async function addExtras(session, keeper) {
  const waiting = new AbortController();
  /** @type {Set<HTMLElement>} */
  const pressed = new Set();
  for (const button of document.querySelectorAll("button"))
    if ("extra" in button.dataset)
      button.addEventListener("click", () => pressed.add(button), { signal: waiting.signal });
  await new Promise((resolve) => setTimeout(resolve));
  (await import("./extras.js")).wireExtras(session, keeper.shelf);
  waiting.abort();
  for (const button of pressed) button.click();
}

function start() {
  const keeper = new Keeper();
  const session = new Session(keeper.firstGame());
  keeper.watch(session);
  showReport(session);
  wireTools(session, keeper.shelf);
  showScore(session, keeper.shelf);
  wireSound(session);
  listenToKeys(session, new ColumnButtons(session, new BoardView(session)));
  document.body.classList.remove("loading");
  addExtras(session, keeper).catch((error) =>
    showAlert("Part of the page could not be loaded. Reload to try again", error),
  );
}

loadEngine().then(start, (error) => showAlert("The game’s WebAssembly could not be loaded", error));
