import { Session } from "../upfour_page.js";
import { keepAddress, presentEntry } from "./address.js";
import { App } from "./app.js";
import { engine, wholeEngine } from "./engine.js";
import { ignoreEchoes } from "./input/echoes.js";
import { catchFocus } from "./input/focus.js";
import { listenToShortcuts } from "./input/shortcuts.js";
import { showFaults } from "./panels/alert.js";
import { showBoard } from "./panels/board.js";
import { showReport } from "./panels/report.js";
import { wireTools } from "./panels/tools.js";
import { anticipate, loadPartsOnDemand } from "./parts.js";
import { wireSound } from "./sound.js";
import { warmUpStorage, watchStorage } from "./storage.js";
import { speakPlayersLanguage } from "./text/language.js";
import { fillText } from "./text/say.js";

async function start() {
  if (Session.isForLater(presentEntry().fragment)) await wholeEngine();
  const { fragment, place } = presentEntry();
  const app = new App(new Session(fragment, place));
  fillText(document);
  ignoreEchoes();
  keepAddress(app);
  showFaults(app);
  wireTools(app);
  const board = showBoard(app);
  showReport(app, board);
  listenToShortcuts(app);
  watchStorage(app);
  wireSound(app);
  loadPartsOnDemand(app, board);
  catchFocus(app);
  app.send(() => {});
  document.body.classList.remove("loading");
}

// `boot.js` gives advice if this fails.
Promise.all([engine, speakPlayersLanguage()]).then(start);
anticipate();
warmUpStorage();
