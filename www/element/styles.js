import css from "./element.css";

/** When each `theme` has the light colours. */
const LIGHT_IF = new Map([
  ["light", "all"],
  ["dark", "not all"],
]);

/** @type {(theme: string, owner: Document) => CSSStyleSheet} Unlike a `<style>`, a sheet passes a host's content security policy. */
export function styleSheet(theme, owner) {
  // A sheet serves only the document in whose window it was made.
  const sheet = new (owner.defaultView ?? window).CSSStyleSheet();
  sheet.replaceSync(
    css.replace(/\(prefers-color-scheme: ?light\)/, (usual) => ` ${LIGHT_IF.get(theme) ?? usual}`),
  );
  return sheet;
}
