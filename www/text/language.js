// Which language the page speaks.
import { useLanguage } from "./say.js";

export const LANGUAGE_KEY = "upfour/language";

/** The one that the address or the menu names, if either does. */
export function chosenLanguage() {
  try {
    return new URLSearchParams(location.search).get("lang") ?? localStorage.getItem(LANGUAGE_KEY);
  } catch {
    return null;
  }
}

/** It fails only if not even English can be fetched. */
export async function speakPlayersLanguage() {
  for (const tag of [chosenLanguage() ?? "", ...navigator.languages, "en"]) {
    const language = await useLanguage(tag);
    if (language) return Object.assign(document.documentElement, { lang: language });
  }
  throw new Error("No catalogue could be fetched.");
}
