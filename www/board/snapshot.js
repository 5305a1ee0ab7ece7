/** @import { Position } from "./board.js" */
import { Layout } from "./layout.js";
import { picture, themeOf } from "./paint.js";
import { Scene } from "./scene.js";

/** In pixels: a cell, unless the picture's longer side would then be more than `SIDE`. */
const [CELL, SIDE] = [120, 3000];

/**
 * The whole of a position at rest, with its columns' numbers.
 * @param {Position} position
 * @param {Element} themed Its styles give the colours.
 */
export function snapshot(position, themed) {
  const { settings } = position.state;
  const cell = Math.max(4, Math.min(CELL, Math.floor(SIDE / (Math.max(settings.rows, settings.cols) + 3))));
  // With no room to fill, a layout has the least cell, and just the size that it needs.
  const layout = new Layout(settings, 0, 0, 1, cell, cell);
  const { width, height, ruler, rulerTop, cols } = layout;
  const theme = themeOf(themed);
  const blank = () => picture(width, height, () => {});
  const scene = new Scene(layout, theme, [blank(), blank(), blank()]);
  scene.lookAt(new DOMRect(0, 0, width, height));
  const nothingElse = {
    preview: null,
    waiting: null,
    cursor: null,
    signs: [],
    numbersRows: false,
    motion: null,
    elapsed: 0,
  };
  return picture(width, height, (context) => {
    scene.draw(context, { ...position, ...nothingElse });
    const font = `600 ${ruler / 2}px Outfit, sans-serif`;
    Object.assign(context, { fillStyle: theme.soft, font, textAlign: "center", textBaseline: "middle" });
    const step = cell >= ruler ? 1 : 10;
    for (let number = step; number <= cols; number += step)
      context.fillText(String(number), layout.x(number - 1), rulerTop + ruler / 2);
    context.globalCompositeOperation = "destination-over";
    context.fillStyle = getComputedStyle(themed).getPropertyValue("--page");
    context.fillRect(0, 0, width, height);
  });
}
