// A round of a club's Swiss: a move's delay, and what each member is sent while the games go on.
import { setTimeout as rest } from "node:timers/promises";
import { Relay } from "../../tests/page/relay.js";
import { newRoomSecret } from "../../www/live/envelope.js";
import { guestNamed, Player } from "./player.js";
import { report } from "./report.js";

const [MOVES, THINKING] = [12, 4000];

/** Each socket by its address, whose path tells the players apart. */
const wires = new Map();
globalThis.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    wires.set(String(address), Object.assign(this, { bytes: 0 }));
    this.addEventListener("message", ({ data }) => {
      this.bytes += data.length;
      this.heardAt = performance.now();
    });
  }
  send(message) {
    if (message.startsWith('["EVENT"')) this.sentAt = performance.now();
    super.send(message);
  }
};

async function until(isDone) {
  while (!isDone()) await rest(500);
}

/** Of `games` games, only the first `played` get any moves. */
async function round(games, counts) {
  const relay = await Relay.start();
  const enter = (name, fragment) => {
    const address = `${relay.address}/${name}`;
    return Object.assign(new Player(address, fragment), { wire: () => wires.get(address) });
  };
  const screen = (player) => player.session.view().screen;
  const organiser = enter("organiser", "");
  const host = { guest: guestNamed(""), link: "rules=classic&connect=7", side: 0, secret: newRoomSecret() };
  organiser.send({ open: { newClub: { host, name: "", plays: false } } });
  const members = [];
  while (members.length < 2 * games) {
    members.push(enter(members.length, screen(organiser).link));
    members.at(-1).send({ club: { join: guestNamed(`P${members.length}`) } });
    await rest(1000);
  }
  await until(() => screen(organiser).inside.standings.length === members.length);
  await rest(40_000);
  organiser.send({ club: { order: { start: { rounds: 3, hasFairStarts: false } } } });
  await until(() => members.every((member) => screen(member).connection === "sent"));
  organiser.send({ club: { wall: true } });
  await rest(5000);
  const bySide = members.toSorted((a, b) => screen(a).me - screen(b).me);
  const pairs = [...Map.groupBy(bySide, (member) => screen(member).invitation).values()];

  for (const count of counts) {
    const [excesses, before] = [[], pairs[0][0].wire().bytes];
    async function play(pair) {
      const first = pair[0].session.view().state.moveCount;
      for (let made = first; made < first + MOVES; made++) {
        await rest(THINKING * (0.5 + Math.random()));
        const [mover, friend] = made % 2 ? pair.toReversed() : pair;
        const start = performance.now();
        await new Promise((resolve) => {
          friend.onMove = resolve;
          mover.send({ move: { after: made, column: made % 7 } });
        });
        excesses.push(performance.now() - start - (friend.wire().heardAt - mover.wire().sentAt));
        totals.push(performance.now() - start);
      }
    }
    const [totals, start] = [[], performance.now()];
    await Promise.all(pairs.slice(0, count).map(play));
    report(`${count} of ${games} games, from a move to the friend's session`, totals);
    report("  less the relay's delivery", excesses);
    const rate = (pairs[0][0].wire().bytes - before) / (performance.now() - start);
    console.log(`  a player in the first game is sent ${rate.toFixed(1)} KB a second`);
  }
  await relay.stop();
}

await round(32, [1, 32]);
process.exit();
