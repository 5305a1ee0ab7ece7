import css from "./element.css";

/** @type {Record<string, string>} When each `theme` has the light colours. */
const LIGHT_IF = { light: "all", dark: "not all" };
/** @type {Map<string, CSSStyleSheet>} */
const sheets = new Map();

/** @param {string | null} theme Unlike a `<style>`, a sheet passes a host's content security policy. */
export function styleSheet(theme) {
  const query = theme === "light" || theme === "dark" ? LIGHT_IF[theme] : "$&";
  const sheet = sheets.get(query) ?? new CSSStyleSheet();
  if (!sheets.has(query)) sheet.replaceSync(css.replace(/\(prefers-color-scheme: ?light\)/, query));
  sheets.set(query, sheet);
  return sheet;
}
