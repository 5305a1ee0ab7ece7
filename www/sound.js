/** @import { Session } from "./session.js" */
import { byId } from "./dom.js";
import { readFlag, writeFlag } from "./storage.js";

/** @typedef {[delay: number, from: number, to: number, length: number]} Tone Seconds and hertz. */

/** @type {Record<string, Tone[]>} */
const SOUNDS = {
  push: [[0.03, 150, 260, 0.16]],
  drop: [[0.25, 240, 110, 0.1]],
  eject: [[0.2, 520, 900, 0.1]],
  undo: [[0, 260, 160, 0.12]],
  won: [523, 659, 784, 1047].map((pitch, index) => [0.4 + 0.09 * index, pitch, pitch, 0.3]),
  drawn: [392, 392].map((pitch, index) => [0.4 + 0.16 * index, pitch, pitch, 0.2]),
};

/** @type {AudioContext | undefined} */
let audio;

/** @param {Tone} tone */
function sound([delay, from, to, length]) {
  audio ??= new AudioContext();
  const [start, end] = [audio.currentTime + delay, audio.currentTime + delay + length];
  const [oscillator, volume] = [
    new OscillatorNode(audio, { type: "triangle" }),
    new GainNode(audio, { gain: 0 }),
  ];
  oscillator.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
  volume.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(0.18, start + 0.01)
    .exponentialRampToValueAtTime(0.001, end);
  oscillator.connect(volume).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(end);
}

/** Sounds that come quicker than this many milliseconds would only pile up. */
const LEAST_GAP = 60;

/** @param {Session} session */
export function wireSound(session) {
  const button = byId("mute", HTMLElement);
  button.ariaPressed = String(readFlag("muted"));
  button.addEventListener("click", () => {
    button.ariaPressed = String(button.ariaPressed !== "true");
    writeFlag("muted", button.ariaPressed === "true");
  });
  let lastTime = 0;
  session.listen(({ effect, backwards }) => {
    const isAllowed = button.ariaPressed !== "true" && navigator.userActivation.hasBeenActive;
    if (!effect || !isAllowed || performance.now() - lastTime < LEAST_GAP) return;
    lastTime = performance.now();
    const { settings, status } = session.state;
    const names = backwards
      ? ["undo"]
      : [settings.rules === "push-up" ? "push" : "drop", effect.ejected ? "eject" : "", status];
    names.flatMap((name) => SOUNDS[name] ?? []).forEach(sound);
  });
}
