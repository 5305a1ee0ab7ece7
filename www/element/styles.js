import css from "./element.css";

/** When each `theme` has the light colours. */
const LIGHT_IF = new Map([
  ["light", "all"],
  ["dark", "not all"],
]);
/** @type {Map<string, CSSStyleSheet>} */
const sheets = new Map();

/** @param {string} theme Unlike a `<style>`, a sheet passes a host's content security policy. */
export function styleSheet(theme) {
  let sheet = sheets.get(theme);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(
      css.replace(/\(prefers-color-scheme: ?light\)/, (usual) => ` ${LIGHT_IF.get(theme) ?? usual}`),
    );
    sheets.set(theme, sheet);
  }
  return sheet;
}
