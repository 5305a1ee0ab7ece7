// A user's program. It prints the fields that each type declares, beside those that the call returned.
import load, { Game } from "upfour";
import loadSearch, { Computer } from "upfour/search";

await Promise.all([load(), loadSearch()]);

export function mistakes(game: Game) {
  // @ts-expect-error
  new Game({ colour: "red" });
  // @ts-expect-error
  new Game({ rules: "gravity" });
  // @ts-expect-error
  game.drop("X", 0);
  // @ts-expect-error
  game.setSeats(["genius"]);
  // @ts-expect-error
  game.state().score;
}

/** It compiles only if `fields` names every field of the type, and no other. */
function shape<T extends object, Field extends keyof T>(
  value: T,
  ...fields: Field[] & (keyof T extends Field ? unknown : never)
) {
  return { declared: fields.sort(), returned: Object.keys(value).sort() };
}

const game = Game.fromLink("moves=171717");
const review = new Computer().review(game.link(), 50);
const effect = game.drop(1, 0);
const state = game.state();
const whole = new Computer().reviewGame(game.link(), 50);
const dealt: string | null = new Computer().fairStart("rules=classic", 1, 50);
if (!dealt?.includes("&board=") || !(whole.accuracy.X > whole.accuracy.O)) throw new Error("a wrong answer");

// biome-ignore format: one type a line
console.log(JSON.stringify([
  shape(effect, "player", "column", "row", "lifted", "ejected", "discs"),
  shape(game.history()[0], "player", "column", "row", "lifted", "ejected"),
  shape(state, "settings", "seats", "status", "turn", "winner", "drawReason", "lines", "lastMove", "moveCount",
    "redoCount", "undoSteps", "redoSteps", "heights", "playable", "full", "lineFits", "solved"),
  shape(state.settings, "rules", "rows", "cols", "connect", "players", "tie", "repetitions", "moveCap", "fullBoard"),
  shape(state.lines[0], "player", "cells"),
  shape(review, "played", "best", "bestColumn", "mistake", "slip", "chance", "grade", "proved"),
  shape(whole, "moves", "accuracy", "deciding"),
  shape(review.best, "verdict", "plies", "moves", "outlook", "chance", "score"),
]));
