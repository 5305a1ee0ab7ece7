/** @import { Key } from "../text/say.js" */
import { button, create, setText } from "../dom.js";
import { say } from "../text/say.js";

/** @param {string} fragment Without this tab's language, as whoever gets it has their own. */
export const addressOf = (fragment) => `${location.origin}${location.pathname}#${fragment}`;

/**
 * Hands something to the system's share sheet, or else to the clipboard.
 * @param {{ url: string, text?: string }} content
 * @returns {Promise<"sent" | "copied" | "refused">} A frame may allow neither.
 */
export async function send(content) {
  try {
    if (navigator.share) {
      await navigator.share({ title: say("name"), ...content });
      return "sent";
    }
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return "sent";
  }
  try {
    await navigator.clipboard.writeText([content.text, content.url].join(" ").trim());
    return "copied";
  } catch {
    return "refused";
  }
}

/**
 * A link in a box, and the button that sends it.
 * @param {Key} name
 * @param {Element} message Says so if it has to be copied by hand.
 */
export function linkField(name, message) {
  const input = create("input", { readOnly: true });
  const action = "share" in navigator ? "share.send" : "share.copy";
  const sender = Object.assign(button(action, sendLink), { autofocus: true });

  async function sendLink() {
    const outcome = await send({ url: input.value });
    if (outcome === "copied") setText(sender, say("share.copied"));
    if (outcome !== "refused") return;
    input.focus();
    input.select();
    setText(message, say("share.by-hand"));
  }

  /** @param {string} fragment */
  function show(fragment) {
    const address = addressOf(fragment);
    if (input.value === address) return address;
    setText(sender, say(action));
    input.value = address;
    return address;
  }
  return { label: create("label", {}, say(name), input), sender, show };
}
