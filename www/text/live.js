// Which message describes a live game.
/** @import { LiveGame, LiveView, State } from "../../upfour_page.js" */
import { outcomeOf } from "./club.js";
import { headline } from "./phrases.js";
import { isolated, list, playerName, say, sayNamed } from "./say.js";

/** @typedef {Pick<LiveView, "ending" | "me"> & { sides: { name: string, isSeated: boolean }[], stage?: LiveView["stage"] }} Roster */

/** @type {(game: LiveGame) => Roster} Of a game that is no longer its room's present one. */
export const rosterOf = ({ names, ending }) => ({
  ending,
  me: 0,
  sides: names.map((name) => ({ name, isSeated: true })),
});

/** @type {(live: Roster, side: number) => string} */
export const nameOf = ({ sides }, side) => isolated(sides[side - 1]?.name ?? "") || playerName(side);

/** @type {(live: Roster, state: State) => string} */
export function liveHeadline(live, state) {
  const { ending, me, stage } = live;
  if (stage === "invited") return say("live.invited");
  if (ending?.kind === "on-board" && !ending.winner) return headline(state);
  if (ending?.kind === "ruled" && !ending.winner) return say("live.status.ruled");
  if (ending && !ending.winner)
    return say(
      `live.status.${/** @type {const} */ (["agreed", "crossed"]).find((kind) => kind === ending.kind) ?? "over"}`,
    );
  const side = ending?.winner ?? state.turn;
  return say(`status.${ending ? "won" : "turn"}.${side === me ? "you" : "named"}`, {
    player: nameOf(live, side),
  });
}

/** @type {(live: Roster, state: State) => string} Why the game ended, unless the board shows it. */
export function whyEnded(live, state) {
  const { ending, me } = live;
  if (!ending || ending.kind === "on-board" || ending.kind === "agreed") return "";
  const { kind, side, breach, witness } = ending;
  const values = { player: side && nameOf(live, side), witness: witness && nameOf(live, witness) };
  if (kind === "crossed" || kind === "left" || kind === "ruled") return say(`live.${kind}`, values);
  if (kind === "out-of-time" && side === me && state.turn !== me) return say("live.too-late");
  if (kind !== "stopped") return say(`live.${kind}.${side === me ? "you" : "named"}`, values);
  const cause = say(`breach.${breach ?? "illegal"}`, values);
  return say(witness ? "live.stopped-by" : "live.stopped", { ...values, cause });
}

/** @param {LiveView} live */
export function connectionOf(live) {
  const { connection, hasUnsent, refusal, sides, stage } = live;
  if (connection === "no-relay") return say(hasUnsent ? "connection.kept" : "connection.no-relay");
  if (connection !== "sent") return say(`connection.${connection}`, { refusal });
  const away = sides.flatMap(({ isAway }, index) => (isAway ? [nameOf(live, index + 1)] : []));
  if (away.length) return say("connection.away", { players: list(away), count: away.length });
  return say(stage === "playing" ? "connection.sent" : "connection.connected");
}

/** @param {LiveView} live What the game is waiting for, other than a move. */
export function noteOf(live) {
  const { stage, sides, request, decliner, leaver, may, me } = live;
  const free = sides.filter(({ isSeated }) => !isSeated).length;
  if (live.club?.ruling)
    return say("club.ruling", {
      result: outcomeOf(
        live.club.ruling,
        [1, 2].map((side) => nameOf(live, side)),
      ),
    });
  if (stage !== "playing" && stage !== "invited") return say(`stage.${stage}`);
  if (leaver) return live.ending?.kind === "left" ? "" : say("live.left", { player: nameOf(live, leaver) });
  if (free) return say("live.waiting", { count: free });
  if (request) {
    if (request.isAgreed) return say("request.agreed");
    const kind = request.moves ? "take-back" : "draw";
    return say(`request.${kind}.${may.answer ? "named" : "you"}`, {
      player: nameOf(live, request.side),
      count: request.moves,
    });
  }
  const eager = sides.findIndex(({ wantsRematch }) => wantsRematch) + 1;
  if (eager)
    return say(sides[me - 1].wantsRematch ? "request.rematch.you" : "request.rematch.named", {
      player: nameOf(live, eager),
    });
  return decliner && decliner !== me && !live.ending
    ? say("request.declined", { player: nameOf(live, decliner) })
    : "";
}

/** @param {LiveView} live */
export function phraseOf(live) {
  if (!live.phrase) return "";
  const [side, phrase] = live.phrase;
  return say("live.said", { player: nameOf(live, side), phrase: sayNamed(`phrase.${phrase}`) });
}

/** @type {(live: LiveView, state: State) => string} What a game that is marked has to tell. */
export const newsOf = (live, state) =>
  [phraseOf(live), noteOf(live) || whyEnded(live, state)].join(" ").trim() || liveHeadline(live, state);

/** @param {number} milliseconds */
export function clockText(milliseconds) {
  const seconds = Math.ceil(milliseconds / 1000);
  /** @param {number} part */
  const two = (part) => String(Math.floor(part) % 60).padStart(2, "0");
  const hours = Math.floor(seconds / 3600);
  return `${hours ? `${hours}:${two(seconds / 60)}` : Math.floor(seconds / 60)}:${two(seconds)}`;
}

/** @param {[number, number] | null} clock */
export const clockName = (clock) =>
  clock ? say("clock.named", { minutes: clock[0] / 60, seconds: clock[1] }) : say("clock.none");
