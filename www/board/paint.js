/** @typedef {CanvasRenderingContext2D} Context */

/** @param {HTMLCanvasElement} canvas */
export function contextOf(canvas) {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser has no canvas to draw on");
  return context;
}

/**
 * A picture to be drawn many times.
 * @param {number} width
 * @param {number} height
 * @param {(context: Context) => void} paint
 */
export function picture(width, height, paint) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  paint(contextOf(canvas));
  canvas.addEventListener("contextrestored", () => paint(contextOf(canvas)));
  return canvas;
}

/**
 * Starts a path that is one circle.
 * @param {Context} context
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
export function circle(context, x, y, radius) {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

/**
 * Evenly spaced colours from one height to another.
 * @param {Context} context
 * @param {number} top
 * @param {number} bottom
 * @param {...string} colours
 */
export function fade(context, top, bottom, ...colours) {
  const gradient = context.createLinearGradient(0, top, 0, bottom);
  for (const [index, colour] of colours.entries())
    gradient.addColorStop(index / (colours.length - 1), colour);
  return gradient;
}

/** @param {Element} element The colours that its styles give the canvas. */
export function themeOf(element) {
  const style = getComputedStyle(element);
  const [tray, soft, shadow, well] = ["tray", "soft", "shadow", "well"].map((name) =>
    style.getPropertyValue(`--${name}`),
  );
  return { tray, soft, shadow, well };
}

/** @typedef {ReturnType<typeof themeOf>} Theme */
