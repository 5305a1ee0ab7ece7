/**
 * @typedef {object} Look
 * @property {string} light
 * @property {string} colour
 * @property {string} dark
 * @property {string} symbol An SVG path around the origin, within a radius of 10.
 */

/** @type {Look[]} */
const LOOKS = [
  { light: "#ff8f86", colour: "#f5484f", dark: "#a3182f", symbol: "M-6-6 6 6M6-6-6 6" },
  { light: "#fff0a6", colour: "#ffcb3d", dark: "#b97700", symbol: "M0-7a7 7 0 1 0 .01 0Z" },
  { light: "#96f5c8", colour: "#2fcf8e", dark: "#0b7a55", symbol: "M0-8 7.5 5h-15Z" },
  { light: "#dcb8ff", colour: "#ad6bf5", dark: "#5f25ab", symbol: "M-6-6H6V6H-6Z" },
  { light: "#ffffff", colour: "#e6e9f5", dark: "#7d85a8", symbol: "M0-8 8 0 0 8-8 0Z" },
  { light: "#ffc58f", colour: "#ff8a2b", dark: "#a84300", symbol: "M0-8V8M-8 0H8" },
  { light: "#bdf6ff", colour: "#45d3f0", dark: "#0c7694", symbol: "M-8-4H8M-8 4H8" },
  { light: "#ffd6ec", colour: "#ff94cb", dark: "#ad3576", symbol: "M-7 4 0-4 7 4" },
];

/** @param {number} player From 1. */
export const look = (player) => LOOKS[player - 1];
