/** @import { Shelf } from "../upfour.js" */
/** @import { Session } from "./session.js" */
import { Client } from "./computer/client.js";
import { wireHints } from "./computer/hints.js";
import { wireOpponent } from "./computer/opponent.js";
import { workOffline } from "./offline.js";
import { showAlert } from "./panels/alert.js";
import { wireSetup } from "./panels/setup.js";
import { wireShare } from "./panels/share.js";
import { wirePuzzles } from "./puzzles/menu.js";
import { wireReview } from "./review/review.js";

/**
 * All that two people do not need in order to play.
 * @param {Session} session
 * @param {Shelf} shelf
 */
export function wireExtras(session, shelf) {
  wireSetup(session, shelf);
  wireShare(session, shelf);

  const client = new Client((failure) => {
    showAlert("The computer has stopped, so you play its moves until you reload", failure);
    session.loseComputer();
  });
  session.listen(() => client.expect(session.state.settings));
  wireOpponent(session, client);
  wireHints(session, client);
  wireReview(session, client, shelf);
  wirePuzzles(session, client);
  workOffline();
}
