//! What an explanation consists of.

use crate::{Cell, Player};

/// Why a move was a mistake. The simplest reasons come first.
///
/// A threat is a move that would win if its player could move at once. `docs/reasons.md` says what
/// each reason guarantees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[cfg_attr(
    feature = "bindings",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    /// Another move won at once.
    MissedWin,
    /// The push gave another player the game.
    LiftedIntoLine,
    /// The next player had a threat, and still has it.
    OpenThreat,
    /// The push stopped every threat of the next player, and gave them another.
    LosingBlock,
    /// The disc lies under the cell in which the next player wins.
    PlayedUnder,
    /// The push gave the next player a threat.
    LiftedIntoThreat,
    /// One move makes several threats, and no reply saves the game.
    DoubleThreat,
    /// One move makes a threat whose block lies under another winning cell.
    StackedThreat,
    /// One push makes a threat, and no reply saves the game.
    UnstoppableThreat,
    /// One move threatens nothing, yet every reply loses at once.
    NoSafeMove,
    /// The winner makes a threat with every move.
    RunOfThreats,
    /// The disc lies under its player's own winning cell, which the opponent takes.
    SpoiltThreat,
    /// After at most three moves, the winner makes a threat with every move.
    PreparedAttack,
    /// The loser runs out of moves, and must play under a winning cell in an odd row.
    OddThreat,
    /// The same, in an even row.
    EvenThreat,
    /// A winning cell waits out of reach, until the loser cannot guard it any longer.
    WaitingThreat,
    /// A threat comes of one line within four plies, and not of the other. It may not win.
    NewThreat,
    /// Only the line shows it.
    NoShortReason,
    /// The search stopped before it had the line.
    Unfinished,
}

impl Reason {
    /// Whether it says more than that there is a win.
    pub fn is_specific(self) -> bool {
        self < Self::NoShortReason
    }
}

/// A threat that takes more moves than this to prepare is nothing that a player could have seen.
const NEAR: usize = 3;

impl Explanation {
    /// Whether a player can see the reason on the board, and not only at the end of a long line.
    pub fn is_visible(&self) -> bool {
        self.reason.is_specific() && self.preparation <= NEAR
    }
}

/// A [`Reason`], with all that a sentence and a board need to show it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// The kind of reason.
    pub reason: Reason,
    /// Whether it is about the mover's own win along `better`, and not about `refutation`.
    pub is_missed: bool,
    /// Who wins, or would have won.
    pub player: Player,
    /// The columns that the reason names.
    pub columns: Vec<usize>,
    /// The row of the winning cell, where the reason is about one.
    pub row: Option<usize>,
    /// How many moves `player` makes in the line that it is about.
    pub moves: usize,
    /// How many of those prepare the attack or the winning cell.
    pub preparation: usize,
    /// What to highlight on the board after the move played, or if `is_missed` before it.
    pub cells: Vec<Cell>,
    /// Best play after the move played.
    pub refutation: Vec<usize>,
    /// Best play in place of the move played.
    pub better: Vec<usize>,
}
