import english from "./languages/en.js";

/** @typedef {keyof typeof english} Key */

let catalogue = english;
let locale = "en-GB";
let [numbers, plurals] = [new Intl.NumberFormat(locale), new Intl.PluralRules(locale)];

/**
 * Fetches the catalogue for a tag such as `fr-CA`, and gives its language, unless there is none to be had.
 * @param {string} tag
 */
export async function useLanguage(tag) {
  const [language] = tag.toLowerCase().split(/[-_]/);
  try {
    catalogue = language === "en" ? english : (await import(`./languages/${language}.js`)).default;
  } catch {
    return undefined;
  }
  locale = language === "en" ? "en-GB" : language;
  [numbers, plurals] = [new Intl.NumberFormat(locale), new Intl.PluralRules(locale)];
  return language;
}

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

/** @param {string} name So that it cannot turn a sentence around. */
export const isolated = (name) => (/[^ -\u058f]/.test(name) ? `\u2068${name}\u2069` : name);

/** @param {number} player From 1. */
export const playerName = (player) => sayNamed(`player.${player}`);

/**
 * @param {string[]} items
 * @param {Intl.ListFormatType} type
 */
export const list = (items, type = "conjunction") =>
  new Intl.ListFormat(locale, { type, style: type === "unit" ? "short" : "long" }).format(items);

/** @param {ParentNode} root Fills each `data-text` and `data-label` in it. */
export function fillText(root) {
  for (const element of root.querySelectorAll("[data-text]"))
    element.append(sayNamed(element.getAttribute("data-text") ?? ""));
  for (const element of root.querySelectorAll("[data-label]")) {
    const label = sayNamed(element.getAttribute("data-label") ?? "");
    element.setAttribute("aria-label", label);
    if (element.matches(".icon")) element.setAttribute("title", label);
  }
}
