/** @import { State } from "../../upfour_page.js" */
import { list, say } from "./say.js";

/** @param {State} state Its rules and its board, in a few words. */
export function variant({ settings }) {
  const { rules, connect, players, tie } = settings;
  const parts = [say(`choice.${rules}`), say("variant.size", { ...settings })];
  if (connect !== 4) parts.push(say("variant.connect", { connect }));
  if (players !== 2) parts.push(say("variant.players", { count: players }));
  if (rules === "push-up" && tie !== "pusher-wins") parts.push(say(`variant.${tie}`));
  return list(parts, "unit");
}
