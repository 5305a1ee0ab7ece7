/** @import { Effect } from "../../upfour_page.js" */
/** @import { Change, Position } from "./board.js" */
import { create } from "../dom.js";
import { CELL, Layout } from "./layout.js";
import { Motion } from "./motion.js";
import { contextOf, themeOf } from "./paint.js";
import { Scene } from "./scene.js";
import { listenToZoom } from "./zoom.js";

/** Keeps the canvas, and the world that scrolls over it, in step with the position and the window. */
export class BoardView {
  world = create("div", { className: "world" });
  #canvas = create("canvas", {});
  #layers = [0, 1, 2].map(() => create("canvas", {}));
  #scroller = create("div", { className: "scroller", tabIndex: -1 }, this.world);
  #position;
  #layout;
  /** @type {Scene | null} */
  #scene = null;
  /** @type {Motion | null} */
  #motion = null;
  #motionStart = 0;
  /** @type {Effect | null} */
  #preview = null;
  #frame = 0;
  #zoomedCell = CELL.usual;

  /**
   * @param {HTMLElement} root
   * @param {Position} position
   * @param {AbortSignal} signal Ends its listening.
   */
  constructor(root, position, signal) {
    this.root = root;
    this.#position = position;
    root.append(this.#canvas, this.#scroller);
    this.#layout = this.#fit();
    const refit = () => {
      this.#layout = this.#fit();
      this.#draw();
    };
    const resizes = new ResizeObserver(refit);
    resizes.observe(root);
    matchMedia("(prefers-color-scheme: light)").addEventListener("change", refit, { signal });
    document.fonts.addEventListener("loadingdone", refit, { signal });
    onPixelRatioChange(refit, signal);
    // A browser may blank a canvas: when the graphics driver restarts, or without a word in the background.
    for (const canvas of [this.#canvas, ...this.#layers]) canvas.addEventListener("contextrestored", refit);
    document.addEventListener("visibilitychange", () => document.hidden || refit(), { signal });
    this.#scroller.addEventListener("scroll", () => this.#requestFrame());
    listenToZoom(this.#scroller, () => this.canZoom, this.zoom.bind(this));
    signal.addEventListener("abort", () => {
      resizes.disconnect();
      cancelAnimationFrame(this.#frame);
    });
  }

  get canZoom() {
    return this.#layout.canZoom;
  }

  /** @param {Effect | null} effect */
  preview(effect) {
    if (!effect && !this.#preview) return;
    this.#preview = effect;
    this.#requestFrame();
  }

  /**
   * @param {Position} position
   * @param {Change} change It replaces any motion under way: input never waits.
   */
  show(position, { isNewGame, move }) {
    const { lastMove, settings } = position.state;
    const isReshaped = JSON.stringify(settings) !== JSON.stringify(this.#position.state.settings);
    this.#position = position;
    if (isReshaped) this.#zoomedCell = CELL.usual;
    if (isNewGame || isReshaped) this.#layout = this.#fit();
    const isAnimated = move && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.#motion = isAnimated ? new Motion(move.effect, move.backwards, this.#layout) : null;
    this.#motionStart = performance.now();
    this.#preview = null;
    this.reveal(move?.effect ?? lastMove ?? { row: 0, column: settings.cols >> 1 });
    this.#requestFrame();
  }

  /**
   * @param {number} factor
   * @param {number} [x] This point of the window stays over the same place on the board. By default, the middle.
   * @param {number} [y]
   */
  zoom(factor, x, y) {
    const [before, view, box] = [this.#layout, this.#view(), this.#scroller.getBoundingClientRect()];
    const { ratio } = before;
    const present = Math.max(this.#zoomedCell, before.cell / ratio);
    this.#zoomedCell = Math.min(CELL.most, Math.max(CELL.least, present * factor));
    this.#layout = this.#fit();
    const { left, top, cell } = this.#layout;
    const offsetX = (x === undefined ? box.width / 2 : x - box.x) * ratio;
    const offsetY = (y === undefined ? box.height / 2 : y - box.y) * ratio;
    this.#scroller.scrollTo(
      (left + ((view.x + offsetX - before.left) * cell) / before.cell - offsetX) / ratio,
      (top + ((view.y + offsetY - before.top) * cell) / before.cell - offsetY) / ratio,
    );
    this.#draw();
  }

  #fit() {
    const ratio = devicePixelRatio;
    const box = this.root.getBoundingClientRect();
    const [width, height] = [box.width, box.height].map((side) => Math.max(1, Math.floor(side * ratio)));
    const layout = new Layout(this.#position.state.settings, width, height, ratio, this.#zoomedCell);
    for (const canvas of [this.#canvas, ...this.#layers])
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    // The styles place the buttons and the hints by these.
    const { cell, left, top, right, bottom } = layout;
    const lengths = {
      width,
      height,
      cell,
      left,
      top,
      right,
      bottom,
      "world-width": layout.width,
      "world-height": layout.height,
    };
    for (const [name, pixels] of Object.entries(lengths))
      this.root.style.setProperty(`--${name}`, `${pixels / ratio}px`);
    this.root.classList.toggle("pushes", layout.pushes);
    this.root.classList.toggle("tall", layout.height > height);
    this.#scene = null;
    return layout;
  }

  /** @param {{ row?: number, column: number }} place Scrolls a large board until this shows. */
  reveal({ row, column }) {
    const layout = this.#layout;
    if (!layout.canZoom) return;
    const view = this.#view();
    /** @type {(centre: number, from: number, to: number) => number} */
    const shift = (centre, from, to) =>
      (Math.abs(centre - (from + to) / 2) > (to - from) / 2 - layout.cell ? centre - (from + to) / 2 : 0) /
      layout.ratio;
    this.#scroller.scrollBy(
      shift(layout.x(column), view.left, view.right),
      row === undefined ? 0 : shift(layout.y(row), view.top, view.bottom),
    );
  }

  #view() {
    const { scrollLeft, scrollTop } = this.#scroller;
    const { ratio } = this.#layout;
    return new DOMRect(
      Math.round(scrollLeft * ratio),
      Math.round(scrollTop * ratio),
      this.#canvas.width,
      this.#canvas.height,
    );
  }

  #requestFrame() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#draw();
    });
  }

  #draw() {
    this.#scene ??= new Scene(this.#layout, themeOf(this.root), this.#layers);
    this.#scene.lookAt(this.#view());
    const elapsed = (performance.now() - this.#motionStart) / 1000;
    const sight = { ...this.#position, preview: this.#preview, motion: this.#motion, elapsed };
    if (this.#scene.draw(contextOf(this.#canvas), sight)) this.#requestFrame();
  }
}

/**
 * @param {() => void} react Called when the window moves to a screen of another density.
 * @param {AbortSignal} signal
 */
function onPixelRatioChange(react, signal) {
  const changed = () => {
    react();
    onPixelRatioChange(react, signal);
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, {
    once: true,
    signal,
  });
}
