/** @import { Rules } from "../../../upfour_page.js" */
/** @import { App } from "../../app.js" */
import { setAria } from "../../dom.js";

/** @param {App} app The switch between push-up and classic. It is one stop for Tab, and the arrows flip it. */
export function createRulesSwitch(app) {
  const sides = /** @type {const} */ (["push-up", "classic"]).map((rules) =>
    app.wire(rules, () => ({ open: { rules } })),
  );
  app.part("rules").addEventListener("keydown", (event) => {
    const other = sides.find((side) => side !== event.target);
    if (!event.key.startsWith("Arrow") || event.altKey || event.metaKey || !other) return;
    event.preventDefault();
    other.focus();
    other.click();
  });

  /** @type {(rules: Rules, isWanted: boolean) => void} */
  return (rules, isWanted) => {
    app.part("rules").hidden = !isWanted;
    for (const side of sides) {
      setAria(side, "checked", side.id === rules);
      side.tabIndex = side.id === rules ? 0 : -1;
    }
  };
}
