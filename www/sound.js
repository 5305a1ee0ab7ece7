/** @import { App } from "./app.js" */

/** @typedef {[delay: number, from: number, to: number, length: number]} Tone Seconds and hertz. */

/** @type {Record<string, Tone[]>} */
const SOUNDS = {
  push: [[0.03, 150, 260, 0.16]],
  drop: [[0.25, 240, 110, 0.1]],
  eject: [[0.2, 520, 900, 0.1]],
  undo: [[0, 260, 160, 0.12]],
  won: [523, 659, 784, 1047].map((pitch, index) => [0.4 + 0.09 * index, pitch, pitch, 0.3]),
  lost: [392, 330, 262].map((pitch, index) => [0.4 + 0.14 * index, pitch, pitch, 0.3]),
  drawn: [392, 392].map((pitch, index) => [0.4 + 0.16 * index, pitch, pitch, 0.2]),
};

/**
 * @param {AudioContext} audio
 * @param {Tone} tone
 */
function sound(audio, [delay, from, to, length]) {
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

/** @param {App} app */
export function wireSound(app) {
  /** @type {AudioContext | undefined} */
  let audio;
  let lastTime = 0;
  // A browser lets sound start, or go on after it has suspended it, only once a player has pressed something.
  let hasPressed = false;
  const wake = () => {
    hasPressed = true;
    if (audio && audio.state !== "running") audio.resume().catch(() => {});
  };
  for (const type of ["pointerup", "keydown"]) addEventListener(type, wake, true);

  app.listen((events) => {
    const move = events.findLast((event) => event.kind === "moved");
    const isWanted = hasPressed && !app.view.isMuted && "AudioContext" in window;
    if (!move || !isWanted || performance.now() - lastTime < LEAST_GAP) return;
    lastTime = performance.now();
    if (!audio || audio.state === "closed") audio = new AudioContext();
    wake();
    const { settings, status, seats, winner } = app.view.state;
    const me = app.view.screen.kind === "live" && app.view.screen.me;
    const isLost = me ? winner !== me : seats[winner - 1] !== "human" && seats.includes("human");
    const ending = winner && isLost ? "lost" : status;
    const names = move.backwards
      ? ["undo"]
      : [settings.rules === "push-up" ? "push" : "drop", move.effect.ejected ? "eject" : "", ending];
    for (const tone of names.flatMap((name) => SOUNDS[name] ?? [])) sound(audio, tone);
  });
}
