import type { Effect } from "./upfour.js";

export interface UpfourBoardEventMap extends HTMLElementEventMap {
  /** A disc was played, by anyone. */
  move: CustomEvent<Effect>;
  solved: CustomEvent<null>;
}

/** `<upfour-board>`, whose attributes are `link`, `mode` and `theme`. */
export interface UpfourBoard extends HTMLElement {
  /** The position shown. Setting it shows another. */
  link: string;
  addEventListener<Type extends keyof UpfourBoardEventMap>(
    type: Type,
    listener: (this: UpfourBoard, event: UpfourBoardEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...values: Parameters<HTMLElement["addEventListener"]>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "upfour-board": UpfourBoard;
  }
}
