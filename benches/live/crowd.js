// 200 games at once through one relay. Each player is the page's own session and transport.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as rest } from "node:timers/promises";
import load, { Session } from "../../dist/upfour_page.js";
import { Relay } from "../../tests/page/relay.js";
import { RELEASE } from "../../tests/page/server.js";
import { newIdentity, newRoomSecret } from "../../www/live/envelope.js";
import { RoomSockets } from "../../www/live/sockets.js";
import { report } from "./report.js";

const [GAMES, MOVES, THINKING] = [200, 12, 5000];

await load({ module_or_path: readFileSync(join(RELEASE, "upfour_page_bg.wasm")) });
const relay = await Relay.start();
const site = { relays: [relay.address], now: () => Math.floor(Date.now() / 1000) };

class Player {
  onMove = () => {};

  constructor(fragment) {
    this.session = new Session(fragment);
    this.send({ network: { relays: 1 } });
    setInterval(() => this.send({ network: "tick" }), 1000).unref();
  }

  send(command) {
    for (const event of this.session.send(command)) {
      if (event.kind === "moved") this.onMove();
      if (event.kind !== "relay") continue;
      this.sockets ??= new RoomSockets(this, site, event);
      this.sockets.carryOut(event.order);
    }
  }
}

const guestNamed = (name) => ({ identity: newIdentity(), name });
const delays = [];
async function play(index) {
  await rest((index * 2 * THINKING) / GAMES);
  const host = new Player("");
  const terms = { link: "rules=classic&connect=7", side: 0, secret: newRoomSecret() };
  host.send({ open: { invitation: { guest: guestNamed("Ann"), ...terms } } });
  const guest = new Player(host.session.view().screen.invitation);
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
