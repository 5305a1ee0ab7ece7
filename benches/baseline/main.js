// Usage: node main.js FOLDER [PART [SEED]]
import { hintsUnder } from "./hints.js";
import * as native from "./native.js";

const parts = {
  ...native,
  "hints-classic": hintsUnder("rules=classic", 20),
  "hints-pusher-wins": hintsUnder("tie=pusher-wins", 20),
  "hints-pusher-loses": hintsUnder("tie=pusher-loses", 4),
};

const wanted = process.argv[3] ?? "all";
if (wanted !== "all" && !Object.hasOwn(parts, wanted)) {
  console.error(`"${wanted}" is no part. They are all, ${Object.keys(parts).join(", ")}.`);
  process.exit(1);
}
for (const [name, measure] of Object.entries(parts)) {
  if (wanted === "all" || wanted === name) {
    console.log(`\n${name}`);
    measure();
  }
}
