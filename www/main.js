import loadEngine from "../upfour.js";
import { ColumnButtons } from "./board/columns.js";
import { BoardView } from "./board/view.js";
import { Client } from "./computer/client.js";
import { wireHints } from "./computer/hints.js";
import { wireOpponent } from "./computer/opponent.js";
import { Keeper } from "./keeper.js";
import { listenToKeys } from "./keyboard.js";
import { workOffline } from "./offline.js";
import { showAlert } from "./panels/alert.js";
import { showReport } from "./panels/report.js";
import { showScore } from "./panels/score.js";
import { wireSetup } from "./panels/setup.js";
import { wireShare } from "./panels/share.js";
import { wireTools } from "./panels/tools.js";
import { wirePuzzles } from "./puzzles/menu.js";
import { wireReview } from "./review/review.js";
import { Session } from "./session.js";
import { wireSound } from "./sound.js";

function start() {
  const keeper = new Keeper();
  const session = new Session(keeper.firstGame());
  keeper.watch(session);
  listenToKeys(session, new ColumnButtons(session, new BoardView(session)));
  showReport(session);
  wireTools(session);
  wireSetup(session, keeper.shelf);
  wireShare(session, keeper.shelf);
  showScore(session, keeper.shelf);
  wireSound(session);

  const client = new Client((failure) => {
    showAlert("The computer has stopped, so you play its moves until you reload", failure);
    session.loseComputer();
  });
  session.listen(() => client.expect(session.state.settings));
  wireOpponent(session, client);
  wireHints(session, client);
  wireReview(session, client, keeper.shelf);
  wirePuzzles(session, client);
  workOffline();
}

loadEngine().then(start, (error) => showAlert("The game’s WebAssembly could not be loaded", error));
