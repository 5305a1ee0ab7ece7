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

/** English is built in, so this cannot fail. */
export async function speakPlayersLanguage() {
  for (const tag of [chosenLanguage() ?? "", ...navigator.languages]) {
    const language = await useLanguage(tag);
    if (!language) continue;
    document.documentElement.lang = language;
    return;
  }
}
