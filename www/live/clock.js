import { create } from "../dom.js";
import { clockName } from "../text/live.js";
import { say } from "../text/say.js";

/** @type {([number, number] | null)[]} The time and the increment, in seconds. */
const CLOCKS = [null, [60, 2], [180, 2], [300, 3], [600, 5], [1800, 20]];

export function clockField() {
  const options = CLOCKS.map((each, index) => create("option", { value: String(index) }, clockName(each)));
  const select = create("select", {}, ...options);
  return {
    label: create("label", {}, say("live.clock"), select),
    chosen: () => CLOCKS[select.selectedIndex] ?? undefined,
  };
}
