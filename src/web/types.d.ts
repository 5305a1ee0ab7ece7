/** Settings to start a game with. A number may be text, as a form gives it. */
export type SettingsInput = {
  [Name in keyof Settings]?: Settings[Name] | `${Settings[Name]}` | undefined;
};

export type Seat = "human" | Level;

export interface Refusal extends Error {
  code: "OVER" | "COLUMN" | "TURN" | "FULL" | "NOTHING_TO_UNDO" | "NOTHING_TO_REDO" | "SETTINGS" | "LIMIT";
  /** The cause, for a message of your own. An argument of the wrong type has none. */
  problem: Problem | null;
}
