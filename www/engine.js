import load from "../upfour_page.js";

export const engine = load();

export const wholeEngine = () => engine;
