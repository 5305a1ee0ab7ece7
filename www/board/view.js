/** @import { Effect } from "../../upfour_page.js" */
/** @import { Change, Position } from "./board.js" */
/** @import { Sign } from "./marks.js" */
import { create } from "../dom.js";
import { CELL, Layout } from "./layout.js";
import { Motion } from "./motion.js";
import { contextOf, themeOf } from "./paint.js";
import { Scene } from "./scene.js";
import { listenToZoom } from "./zoom.js";

/**
 * What is drawn besides the position.
 * @typedef {object} Overlay
 * @property {Effect | null} preview
 * @property {{ row: number, column: number } | null} cursor
 * @property {Sign[]} signs
 * @property {boolean} numbersRows
 * @property {number} selected
 * @property {boolean} isWaiting
 */

/** Columns narrower than this many CSS pixels have short hints. */
const NARROW = 40;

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
  /** @type {Overlay} */
  #overlay = { preview: null, cursor: null, signs: [], numbersRows: false, selected: 0, isWaiting: false };
  #frame = 0;
  #zoomedCell = CELL.usual;
  #showsAll;

  /**
   * @param {HTMLElement} root
   * @param {Position} position
   * @param {AbortSignal} signal Ends its listening.
   * @param {boolean} showsAll
   */
  constructor(root, position, signal, showsAll) {
    this.#showsAll = showsAll;
    this.root = root;
    this.#position = position;
    root.append(this.#canvas, this.#scroller);
    this.#layout = this.#fit();
    const refit = () => {
      const anchor = this.#anchor();
      const { width, height } = this.#canvas;
      this.#layout = this.#fit();
      if (width !== this.#canvas.width || height !== this.#canvas.height) this.#centre(anchor);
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

  get signs() {
    return this.#overlay.signs;
  }

  /** @param {number} y In the window. Beyond the board, it gives the nearest row. */
  rowAt(y) {
    const { bottom, cell, ratio, rows } = this.#layout;
    const row = (bottom - (y - this.world.getBoundingClientRect().y) * ratio) / cell;
    return Math.min(rows - 1, Math.max(0, Math.floor(row)));
  }

  /** @param {Partial<Overlay>} changes */
  overlay(changes) {
    if (Object.entries(changes).every(([name, value]) => Reflect.get(this.#overlay, name) === value)) return;
    Object.assign(this.#overlay, changes);
    this.#requestFrame();
  }

  /**
   * @param {Position} position
   * @param {Change} change It replaces any motion under way: input never waits.
   * @returns {number} The seconds until the move's disc lands.
   */
  show(position, { isNewGame, move }) {
    const { settings } = position.state;
    const isReshaped = JSON.stringify(settings) !== JSON.stringify(this.#position.state.settings);
    this.#position = position;
    if (isReshaped) this.#zoomedCell = CELL.usual;
    if (isNewGame || isReshaped) this.#layout = this.#fit();
    const isAnimated = move && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.#motion = isAnimated ? new Motion(move.effect, move.backwards, this.#layout) : null;
    this.#motionStart = performance.now();
    this.overlay({ preview: null, cursor: null });
    const { lines, winner } = position.state;
    const { cells } = lines.find(({ player }) => player === winner) ?? {
      cells: [move?.effect ?? this.#latest()],
    };
    this.reveal(cells[0], cells[cells.length - 1]);
    this.#requestFrame();
    return this.#motion && !move?.backwards ? this.#motion.landing : 0;
  }

  #latest() {
    const { lastMove, settings } = this.#position.state;
    return lastMove ?? { row: 0, column: settings.cols >> 1 };
  }

  /** What should stay in sight when the window changes: the last move if it shows, or else the middle. */
  #anchor() {
    const [{ left, bottom, cell }, view] = [this.#layout, this.#scene?.view];
    // A board that was hidden had one pixel.
    if (!view || view.width === 1 || this.#shows(this.#latest(), view)) return this.#latest();
    return {
      column: (view.x + view.width / 2 - left) / cell - 0.5,
      row: (bottom - view.y - view.height / 2) / cell - 0.5,
    };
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
    // Unlike its rectangle, these ignore a transform, such as that of a slide show around it.
    const box = getComputedStyle(this.root);
    const [width, height] = [box.width, box.height].map(
      (side) => Math.floor(Number.parseFloat(side) * ratio) || 1,
    );
    const layout = new Layout(
      this.#position.state.settings,
      width,
      height,
      ratio,
      this.#showsAll ? 1 / ratio : this.#zoomedCell,
    );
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
      ruler: layout.ruler,
      "ruler-top": layout.rulerTop,
      "world-width": layout.width,
      "world-height": layout.height,
    };
    for (const [name, pixels] of Object.entries(lengths))
      this.root.style.setProperty(`--${name}`, `${pixels / ratio}px`);
    this.root.classList.toggle("pushes", layout.pushes);
    this.root.classList.toggle("scrolls", layout.height > height || layout.width > width);
    this.root.classList.toggle("narrow", cell / ratio < NARROW);
    const numberWidth = (4 + 7 * String(layout.cols).length) * ratio;
    this.root.dataset.numbering = String([1, 2, 5].find((step) => step * cell >= numberWidth));
    this.#scene = null;
    return layout;
  }

  /** @typedef {{ row?: number, column: number }} Place Without a row, any part of the column. */

  /** @type {(place: Place, view: DOMRect) => boolean} */
  #shows = ({ row, column }, { left, right, top, bottom }) => {
    const layout = this.#layout;
    // Scrolling may stop a pixel short of the edge.
    const half = layout.cell / 2 - 2 * layout.ratio;
    /** @type {(centre: number, from: number, to: number) => boolean} */
    const fits = (centre, from, to) => centre >= from + half && centre <= to - half;
    return (
      fits(layout.x(column), left, right) &&
      (row === undefined || fits(layout.y(row), top, bottom - layout.ruler))
    );
  };

  /**
   * @param {Place} place
   * @param {number} reach The rows above it that should show too.
   */
  #centre({ row, column }, reach = 0) {
    const [layout, { width, height }] = [this.#layout, this.#canvas];
    const left = (layout.x(column) - width / 2) / layout.ratio;
    if (row === undefined) return this.#scroller.scrollTo({ left });
    // The bottom row stays in sight for as long as there is room for it.
    const foot = layout.height - height;
    const top =
      layout.y(row + reach) - 1.5 * layout.cell >= foot ? layout.height : layout.y(row) - height / 2;
    this.#scroller.scrollTo({ left, top: top / layout.ratio });
  }

  /**
   * Scrolls a large board until a place shows, or the two ends of a line.
   * @param {Place} from
   * @param {Place} to
   */
  reveal(from, to = from) {
    if (!this.canZoom || [from, to].every((place) => this.#shows(place, this.#view()))) return;
    const row = from.row === undefined || to.row === undefined ? undefined : (from.row + to.row) / 2;
    this.#centre(
      { row, column: (from.column + to.column) / 2 },
      Math.abs((from.row ?? 0) - (to.row ?? 0)) / 2,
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
    const { selected, isWaiting, ...marks } = this.#overlay;
    const waiting = isWaiting && this.#position.state.playable.includes(true) ? selected : null;
    const sight = { ...this.#position, ...marks, waiting, motion: this.#motion, elapsed };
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
