/** @import { App } from "../app.js" */
import { button, create, setAria } from "../dom.js";
import { isLanguageChosen, LANGUAGE_KEY } from "../text/language.js";
import { say } from "../text/say.js";
import { card, closeDialog, showDialog } from "./dialog.js";

/** @param {string} tag Empty for the browser's. The address and storage hold what is shown, so a reload loses nothing. */
function choose(tag) {
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  try {
    if (tag) localStorage.setItem(LANGUAGE_KEY, tag);
    else localStorage.removeItem(LANGUAGE_KEY);
  } catch {
    if (tag) address.searchParams.set("lang", tag);
  }
  history.replaceState(history.state, "", address);
  location.reload();
}

/** @param {string} tag */
function ownName(tag) {
  const name = String(new Intl.DisplayNames(tag, { type: "language" }).of(tag));
  return name[0].toLocaleUpperCase(tag) + name.slice(1);
}

/** @param {App} app */
export function open(app) {
  const tags = String(app.part("language").dataset.languages).split(" ");
  const chosen = isLanguageChosen() ? document.documentElement.lang : "";
  const cards = ["", ...tags].map((tag) => {
    const element = card(tag ? ownName(tag) : say("language.auto"), [], () => choose(tag));
    setAria(element, "pressed", tag === chosen);
    return tag ? Object.assign(element, { lang: tag }) : element;
  });
  const content = [
    create("p", { className: "soft" }, say("language.note")),
    create("div", { className: "cards" }, ...cards),
  ];
  showDialog(app, "language", content, [button("close", closeDialog)]);
}
