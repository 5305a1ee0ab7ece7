// Which language the page speaks. `boot.js` has chosen it, as it has words to show before this has loaded.
import { useLanguage } from "./say.js";

export const LANGUAGE_KEY = "upfour/language";

/** Whether the address or the menu names the page's language. */
export function isLanguageChosen() {
  /** @param {string | null} tag */
  const isSpoken = (tag) => tag?.toLowerCase().startsWith(document.documentElement.lang);
  try {
    return (
      isSpoken(new URLSearchParams(location.search).get("lang")) ||
      isSpoken(localStorage.getItem(LANGUAGE_KEY))
    );
  } catch {
    return false;
  }
}

/** English is built in, so this cannot fail. */
export async function speakPlayersLanguage() {
  const root = document.documentElement;
  root.lang = (await useLanguage(root.lang)) ?? "en";
}
