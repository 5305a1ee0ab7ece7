import catalogue from "./en.js";

/** @typedef {keyof typeof catalogue} Key */

const LOCALE = "en-GB";
const numbers = new Intl.NumberFormat(LOCALE);
const plurals = new Intl.PluralRules(LOCALE);

/**
 * A message of the catalogue, with its values filled in.
 * @param {Key} key
 * @param {Record<string, unknown>} values
 */
export function say(key, values = {}) {
  /** @type {string | Record<string, string>} */
  const forms = catalogue[key];
  const message =
    typeof forms === "string" ? forms : (forms[plurals.select(Number(values.count))] ?? forms.other);
  return message.replace(/{(\w+)}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? numbers.format(value) : String(value);
  });
}

/**
 * A message whose key ends in a number or a name that the engine gives.
 * @param {string} key
 */
export const sayNamed = (key) => say(/** @type {Key} */ (key));

/** @param {number} player From 1. */
export const playerName = (player) => sayNamed(`player.${player}`);

/**
 * @param {string[]} items
 * @param {Intl.ListFormatType} type
 */
export const list = (items, type = "conjunction") =>
  new Intl.ListFormat(LOCALE, { type, style: type === "unit" ? "short" : "long" }).format(items);

/** @param {number} time In the browser's own format: its hour if it is today, or else its date. */
export function when(time) {
  const isToday = new Date(time).toDateString() === new Date().toDateString();
  return new Date(time).toLocaleString(undefined, isToday ? { timeStyle: "short" } : { dateStyle: "medium" });
}

/** @param {number} day Counted from 1970. */
export const dateOf = (day) =>
  new Date(day * 86_400_000).toLocaleDateString(undefined, { dateStyle: "medium", timeZone: "UTC" });

/** @param {ParentNode} root Fills each `data-text` and `data-label` in it. */
export function fillText(root) {
  for (const element of root.querySelectorAll("[data-text]"))
    element.append(sayNamed(element.getAttribute("data-text") ?? ""));
  for (const element of root.querySelectorAll("[data-label]"))
    element.setAttribute("aria-label", sayNamed(element.getAttribute("data-label") ?? ""));
}
