import { UpfourBoard } from "./element.js";

// A page may load it twice, as when each post of a blog has the script tag.
if (!customElements.get("upfour-board")) customElements.define("upfour-board", UpfourBoard);
