// Which message describes a club.
/** @import { Inside, ListedClubGame, MemberRow, Outcome } from "../../upfour_page.js" */
import { isolated, list, say } from "./say.js";

/** @type {(outcome: Outcome, names: string[]) => string} */
export function outcomeOf(outcome, [first, second]) {
  if (outcome === "draw" || outcome === "void") return say(`club.${outcome}`);
  return say("club.won", { player: isolated(outcome === "first" ? first : second) });
}

/** @param {ListedClubGame} game */
export const playersOf = ({ names }) => names.map(isolated).join(" – ");

/** @param {ListedClubGame} game */
export function progressOf({ outcome, names, isWaiting, isInDoubt }) {
  if (outcome) return outcomeOf(outcome, names);
  return say(isWaiting ? "club.game-waits" : isInDoubt ? "club.game-in-doubt" : "club.game-on");
}

/** @param {MemberRow} member */
export function standingOf({ isMe, isOrganiser, isGone, isHere, isPlaying, isResting, isWithdrawn }) {
  const facts = /** @type {const} */ ([
    [isMe, "club.is-you"],
    [isOrganiser, "club.is-organiser"],
    [isGone, "club.is-gone"],
    [!isGone && !isHere, "club.is-away"],
    [isHere && isPlaying, "club.is-playing"],
    [!isGone && (isResting || isWithdrawn), "club.is-resting"],
  ]);
  return facts.flatMap(([holds, key]) => (holds ? [say(key)] : [])).join(" · ");
}

/** @param {Inside} club */
function tournamentOf({ tournament, standings, holdup }) {
  const count = standings.filter(({ isHere }) => isHere).length;
  if (!tournament) return say("club.here", { count });
  const { format, round, isOver, bye } = tournament;
  if (isOver) {
    const winners = standings.filter(({ rank }) => rank === 1).map(({ name }) => isolated(name));
    return winners.length
      ? say("club.over", { players: list(winners), count: winners.length })
      : say("club.here", { count });
  }
  return [
    say(format.rounds ? "club.round-of" : "club.round", { round, rounds: format.rounds }),
    bye && say("club.bye", { player: isolated(bye) }),
    holdup && say(`club.holdup.${holdup}`),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Inside} club What is going on, or what is wrong. */
export function newsOfClub(club) {
  const { admission, connection, refusal, isWornOut } = club;
  if (admission !== "in" && admission !== "looking") return say(`club.admission.${admission}`);
  if (connection === "refused" || connection === "no-relay")
    return say(`connection.${connection}`, { refusal });
  if (admission === "looking") return say("club.admission.looking");
  if (club.isOrganiserGone) return say("club.organiser-gone");
  return [tournamentOf(club), isWornOut ? say("club.worn-out") : ""].join(" ").trim();
}

/** @param {Inside} club For a member who is still at a finished board. */
export function nextInClub(club) {
  const [challenger] = club.challengers;
  return challenger ? say("club.challenges-you", { player: isolated(challenger[1]) }) : newsOfClub(club);
}
