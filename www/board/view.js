/** @import { Effect } from "../../upfour.js" */
/** @import { Change, Session } from "../session.js" */
import { byId } from "../dom.js";
import { CELL, Layout, SLOT } from "./layout.js";
import { Motion } from "./motion.js";
import { contextOf } from "./paint.js";
import { Scene } from "./scene.js";
import { listenToZoom } from "./zoom.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Keeps the canvas and the column buttons in step with the game and the window. */
export class BoardView {
  #canvas = byId("board", HTMLCanvasElement);
  #scroller = byId("scroller", HTMLElement);
  #session;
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

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#layout = this.#fit();
    const refit = () => {
      this.#layout = this.#fit();
      this.#draw();
    };
    new ResizeObserver(refit).observe(byId("stage", HTMLElement));
    matchMedia("(prefers-color-scheme: light)").addEventListener("change", refit);
    document.fonts.addEventListener("loadingdone", refit);
    onPixelRatioChange(refit);
    this.#scroller.addEventListener("scroll", () => {
      this.#scene = null;
      this.#requestFrame();
    });
    listenToZoom(
      this.#scroller,
      () => this.#layout.canZoom,
      (factor, x, y) => this.#zoom(factor, x, y),
    );
    session.listen((change) => this.#show(change));
  }

  /** @param {Effect | null} effect */
  preview(effect) {
    if (!effect && !this.#preview) return;
    this.#preview = effect;
    this.#requestFrame();
  }

  /** @param {Change} change It replaces any motion under way: input never waits. */
  #show({ effect, backwards = false, isNewGame }) {
    if (isNewGame) {
      this.#zoomedCell = CELL.usual;
      this.#layout = this.#fit();
    }
    this.#motion = effect && !reducedMotion.matches ? new Motion(effect, backwards, this.#layout) : null;
    this.#motionStart = performance.now();
    this.#preview = null;
    const { lastMove, settings } = this.#session.state;
    if (effect || isNewGame) this.reveal(effect ?? lastMove ?? { row: 0, column: settings.cols >> 1 });
    this.#requestFrame();
  }

  /**
   * @param {number} factor
   * @param {number} x This point of the window stays over the same place on the board.
   * @param {number} y
   */
  #zoom(factor, x, y) {
    const [before, view, box] = [this.#layout, this.#view(), this.#scroller.getBoundingClientRect()];
    const { ratio } = before;
    const present = Math.max(this.#zoomedCell, before.cell / ratio);
    this.#zoomedCell = Math.min(CELL.most, Math.max(CELL.least, present * factor));
    this.#layout = this.#fit();
    const { left, top, cell } = this.#layout;
    const [offsetX, offsetY] = [(x - box.x) * ratio, (y - box.y) * ratio];
    this.#scroller.scrollTo(
      (left + ((view.x + offsetX - before.left) * cell) / before.cell - offsetX) / ratio,
      (top + ((view.y + offsetY - before.top) * cell) / before.cell - offsetY) / ratio,
    );
    this.#draw();
  }

  #fit() {
    const ratio = devicePixelRatio;
    const box = byId("stage", HTMLElement).getBoundingClientRect();
    const [width, height] = [box.width, box.height].map((side) => Math.max(1, Math.floor(side * ratio)));
    const layout = new Layout(this.#session.state.settings, width, height, ratio, this.#zoomedCell);
    /** @type {(element: HTMLElement, lengths: Record<string, number>) => void} */
    const place = (element, lengths) => {
      for (const [name, pixels] of Object.entries(lengths))
        element.style.setProperty(name, `${pixels / ratio}px`);
    };
    Object.assign(this.#canvas, { width, height });
    place(this.#canvas, { width, height });
    place(byId("world", HTMLElement), { width: layout.width, height: layout.height });
    const [above, below] = (layout.pushes ? [0.3, SLOT + 0.05] : [SLOT + 0.05, 0.85]).map(
      (cells) => cells * layout.cell,
    );
    place(byId("columns", HTMLElement), {
      left: layout.left,
      top: layout.top - above,
      width: layout.right - layout.left,
      height: layout.bottom - layout.top + above + below,
    });
    place(byId("verdicts", HTMLElement), {
      left: layout.left,
      top:
        layout.pushes && layout.height === height
          ? layout.top - 0.99 * layout.cell
          : layout.bottom + 0.68 * layout.cell,
      width: layout.right - layout.left,
      height: 0.72 * layout.cell,
      "--cell": layout.cell,
    });
    this.#scene = null;
    return layout;
  }

  /** @param {{ row?: number, column: number }} place Scrolls a large board until this shows. */
  reveal({ row, column }) {
    const layout = this.#layout;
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
    this.#scene ??= new Scene(this.#layout, this.#view());
    const { state, cells } = this.#session;
    const elapsed = (performance.now() - this.#motionStart) / 1000;
    const sight = { state, cells, preview: this.#preview, motion: this.#motion, elapsed };
    if (this.#scene.draw(contextOf(this.#canvas), sight)) this.#requestFrame();
  }
}

/** @param {() => void} react Called when the window moves to a screen of another density. */
function onPixelRatioChange(react) {
  const changed = () => {
    react();
    onPixelRatioChange(react);
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
}
