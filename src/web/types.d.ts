export interface Settings {
  rules: "push-up" | "classic";
  rows: number;
  cols: number;
  connect: number;
  players: number;
  tie: "pusher-wins" | "pusher-loses" | "draw";
  repetitions: number;
  moveCap: number;
  fullBoard: "play-on" | "draw";
}

/** Settings to start a game with. A number may be text, as a form gives it. */
export type SettingsInput = {
  [Name in keyof Settings]?: Settings[Name] | `${Settings[Name]}` | undefined;
};

export type Seat = "human" | "beginner" | "casual" | "strong" | "expert" | "perfect";

/** What a move did. An undo returns the move that it took back. */
export interface Move {
  player: number;
  column: number;
  /** Where the disc came to rest. */
  row: number;
  /** How many discs rose by one row and are still on the board. */
  lifted: number;
  /** Whose disc left through the top, or 0. */
  ejected: number;
}

/** A move, with its column as it stands after it, bottom first. */
export interface Effect extends Move {
  discs: number[];
}

export interface Line {
  player: number;
  cells: { row: number; column: number }[];
}

export interface State {
  settings: Settings;
  seats: Seat[];
  status: "not-started" | "in-progress" | "won" | "drawn";
  turn: number;
  /** 0 unless the game is won. */
  winner: number;
  drawReason: "tie" | "full-board" | "repetition" | "move-cap" | null;
  /** Every line on the board, whoever owns it. */
  lines: Line[];
  lastMove: Move | null;
  moveCount: number;
  redoCount: number;
  /** The moves to undo to reach a person's turn, or 0 if there is none. */
  undoSteps: number;
  /** The moves to redo to reach a person's turn, or the end of the history. */
  redoSteps: number;
  heights: number[];
  /** For each column, whether it takes a disc now. */
  playable: boolean[];
  full: boolean;
  lineFits: boolean;
  /** Whether the `perfect` seat is flawless under these settings. */
  solved: boolean;
}

export interface Refusal extends Error {
  code:
    | "OVER"
    | "COLUMN"
    | "TURN"
    | "FULL"
    | "NOTHING_TO_UNDO"
    | "NOTHING_TO_REDO"
    | "SETTINGS"
    | "LIMIT"
    | "STORAGE";
}

export interface Stored {
  id: string;
  /** When it was last saved, in milliseconds since 1970. */
  time: number;
  state: State | null;
  /** Why it cannot be read, if `state` is null. */
  problem: string | null;
}
