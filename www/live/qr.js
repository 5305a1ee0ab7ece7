import { generate } from "lean-qr/nano";
import { create } from "../dom.js";
import { say } from "../text/say.js";

/** @param {string} address */
export function qrCode(address) {
  const code = create("canvas", { className: "qr", role: "img", "aria-label": say("live.qr") });
  generate(address).toCanvas(code, { on: [0, 0, 0], off: [255, 255, 255] });
  return code;
}
