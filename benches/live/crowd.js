// 200 games at once through one relay.
import { setTimeout as rest } from "node:timers/promises";
import { Relay } from "../../tests/page/relay.js";
import { newRoomSecret } from "../../www/live/envelope.js";
import { guestNamed, Player } from "./player.js";
import { report } from "./report.js";

const [GAMES, MOVES, THINKING] = [200, 12, 5000];

const relay = await Relay.start();
const delays = [];
async function play(index) {
  await rest((index * 2 * THINKING) / GAMES);
  const host = new Player(relay.address, "");
  const terms = { link: "rules=classic&connect=7", side: 0, secret: newRoomSecret() };
  host.send({ open: { invitation: { guest: guestNamed("Ann"), ...terms } } });
  const guest = new Player(relay.address, host.session.view().screen.invitation);
  guest.send({ live: { join: guestNamed("Bob") } });
  await rest(2 * THINKING);
  for (let made = 0; made < MOVES; made++) {
    await rest(THINKING * (0.5 + Math.random()));
    const [mover, friend] = made % 2 ? [guest, host] : [host, guest];
    const start = performance.now();
    await new Promise((resolve) => {
      friend.onMove = resolve;
      mover.send({ move: { after: made, column: made % 7 } });
    });
    delays.push(performance.now() - start);
  }
}

await Promise.all(Array.from({ length: GAMES }, (_, index) => play(index)));
report(`${GAMES} games at once, from a move to the friend's session`, delays);
await relay.stop();
process.exit();
