/** What a move is worth to the player who makes it. */
export interface Hint {
  verdict: "win" | "loss" | "draw" | "estimate";
  /** For a win or a loss: the plies until the end, this move included. Otherwise 0. */
  plies: number;
  /** The same, counted in rounds of play. */
  moves: number;
  /** From -1 (lost) to 1 (won). */
  outlook: number;
  /** The score of the public solvers, for a proved verdict under classic rules. */
  score: number | null;
}

export interface Review {
  played: Hint;
  best: Hint;
  bestColumn: number;
  /** What the move threw away. */
  mistake: "win" | "draw" | "chance" | null;
}
