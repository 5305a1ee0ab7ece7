import { say } from "../text/say.js";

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
