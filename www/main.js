import loadEngine from "../upfour.js";
import { ColumnButtons } from "./board/columns.js";
import { BoardView } from "./board/view.js";
import { Keeper } from "./keeper.js";
import { listenToKeys } from "./keyboard.js";
import { showAlert } from "./panels/alert.js";
import { showReport } from "./panels/report.js";
import { wireSetup } from "./panels/setup.js";
import { wireTools } from "./panels/tools.js";
import { Session } from "./session.js";

function start() {
  const keeper = new Keeper();
  const session = new Session(keeper.firstGame());
  keeper.watch(session);
  listenToKeys(session, new ColumnButtons(session, new BoardView(session)));
  showReport(session);
  wireTools(session);
  wireSetup(session, keeper.shelf);
}

loadEngine().then(start, (error) => showAlert("The game’s WebAssembly could not be loaded", error));
