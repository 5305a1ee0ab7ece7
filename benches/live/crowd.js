// 200 games at once through one relay. Each player is the page's own session and transport.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as rest } from "node:timers/promises";
import load, { Session } from "../../dist/upfour_page.js";
import { Relay } from "../../tests/page/relay.js";
import { RELEASE } from "../../tests/page/server.js";
import { newKeys, newRoomSecret } from "../../www/live/envelope.js";
import { Line } from "../../www/live/line.js";
import { report } from "./report.js";

const [GAMES, MOVES, THINKING] = [200, 12, 5000];

const read = (file) => readFileSync(join(RELEASE, file));
const primary = await load({ module_or_path: read("upfour_page_bg.wasm") });
await WebAssembly.instantiate(read(String(read("index.html")).match(/data-second-half="(.*?)"/)[1]), {
  primary,
});
const relay = await Relay.start();
const site = { relays: [relay.address], now: () => Math.floor(Date.now() / 1000) };

class Player {
  onMove = () => {};

  constructor(fragment) {
    this.session = new Session(fragment);
    this.session.useRelays(1);
    setInterval(() => this.send((session) => session.act("tick")), 1000).unref();
  }

  send(command) {
    command(this.session);
    if (this.session.takeEvents().some(({ kind }) => kind === "moved")) this.onMove();
    for (const errand of this.session.takeErrands()) {
      this.line ??= new Line(this, site, errand);
      this.line.carryOut(errand.order);
    }
  }
}

const delays = [];
async function play(index) {
  await rest((index * 2 * THINKING) / GAMES);
  const host = new Player("");
  const keys = [newRoomSecret(), ...newKeys()].join(" ");
  host.send((session) => session.invite("rules=classic&connect=7", 0, Uint32Array.of(0, 0), keys, "Ann"));
  const guest = new Player(host.session.sight().live.invitation);
  guest.send((session) => session.join(...newKeys(), "Bob"));
  await rest(2 * THINKING);
  for (let made = 0; made < MOVES; made++) {
    await rest(THINKING * (0.5 + Math.random()));
    const [mover, friend] = made % 2 ? [guest, host] : [host, guest];
    const start = performance.now();
    await new Promise((resolve) => {
      friend.onMove = resolve;
      mover.send((session) => session.play(made, made % 7));
    });
    delays.push(performance.now() - start);
  }
}

await Promise.all(Array.from({ length: GAMES }, (_, index) => play(index)));
report(`${GAMES} games at once, from a move to the friend's session`, delays);
await relay.stop();
process.exit();
