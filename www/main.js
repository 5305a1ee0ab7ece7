import load, { Session } from "../upfour_page.js";
import { keepAddress, presentEntry } from "./address.js";
import { App } from "./app.js";
import { ignoreEchoes } from "./input/echoes.js";
import { catchFocus } from "./input/focus.js";
import { listenToShortcuts } from "./input/shortcuts.js";
import { showFaults } from "./panels/alert.js";
import { showBoard } from "./panels/board.js";
import { wireTools } from "./panels/tools.js";
import { anticipate, DIALOGS, SCREENS, startServices } from "./parts.js";
import { showScreens } from "./screens/router.js";
import { wireSound } from "./sound.js";
import { warmUpStorage, watchStorage } from "./storage.js";
import { speakPlayersLanguage } from "./text/language.js";
import { fillText } from "./text/say.js";

function start() {
  const { fragment, place } = presentEntry();
  const app = new App(new Session(fragment, place), DIALOGS);
  fillText(document);
  ignoreEchoes();
  keepAddress(app);
  showFaults(app);
  wireTools(app);
  const board = showBoard(app);
  showScreens(app, board, SCREENS);
  listenToShortcuts(app);
  watchStorage(app);
  wireSound(app);
  startServices(app, board);
  catchFocus(app);
  app.announce(app.session.arrival());
  document.body.classList.remove("loading");
}

// `boot.js` gives advice if this fails.
Promise.all([load(), speakPlayersLanguage()]).then(start);
anticipate();
warmUpStorage();
