import { circle, fade, picture } from "./paint.js";
import { look } from "./players.js";

/**
 * A disc lit from above, with a raised rim and its player's symbol stamped in the middle.
 * @param {number} player
 * @param {number} size The side of its cell, in device pixels.
 */
export function discPicture(player, size) {
  const { light, colour, dark, symbol } = look(player);
  return picture(size, size, (context) => {
    context.setTransform(size / 64, 0, 0, size / 64, size / 2, size / 2);
    /** @type {[number, string[]][]} */
    const rings = [
      [29, [light, colour, dark]],
      [24.5, [light, colour, colour, colour]],
      [19.5, [dark, colour, light]],
      [18, [colour, colour]],
    ];
    for (const [radius, colours] of rings) {
      context.fillStyle = fade(context, -radius, radius, ...colours);
      circle(context, 0, 0, radius);
      context.fill();
    }
    context.fillStyle = fade(context, -18, 18, "#00000018", "#00000000", "#ffffff24");
    context.fill();

    Object.assign(context, { lineWidth: 3.8, lineCap: "round", lineJoin: "round" });
    for (const ink of [light, dark]) {
      context.save();
      context.translate(0, ink === light ? 0.9 : 0);
      context.strokeStyle = ink;
      context.stroke(new Path2D(symbol));
      context.restore();
    }
  });
}
