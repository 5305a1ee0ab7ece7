//! What is drawn on the board's cells besides the discs.

use serde::Serialize;
use tsify::Tsify;

use crate::view::Explanation;
use crate::why::threats::{lines_of_moves, winning_cells};
use crate::{Cell, Game, Move, Player, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum SignKind {
    Marked,
    Reason,
    Number,
    /// In classic, an empty cell that would complete a line, by its row as people count.
    OddThreat,
    EvenThreat,
    /// In push-up, the foot of a column that makes a line when its owner pushes it, or anyone does.
    OwnPush,
    AnyPush,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Sign {
    pub row: usize,
    pub column: usize,
    pub kind: SignKind,
    /// That of a line's move, or of the player whose threat it is.
    pub number: usize,
}

impl Sign {
    pub(super) fn new(Cell { row, col }: Cell, kind: SignKind) -> Self {
        Self { row, column: col, kind, number: 0 }
    }

    /// Where its disc is after a move, unless that has ejected it.
    pub(super) fn after(self, made: Move) -> Option<Self> {
        let is_pushed = self.column == made.cell.col && made.cell.row == 0;
        match self.row {
            row if is_pushed && row < made.lifted => Some(Self { row: row + 1, ..self }),
            _ if is_pushed && made.ejected.is_some() => None,
            _ => Some(self),
        }
    }

    /// The cells of a reason, on the board after the move that it is about.
    pub(super) fn of_reason(why: &Explanation, played: Move) -> impl Iterator<Item = Self> {
        let signs =
            why.cells.iter().map(|&(row, col)| Self::new(Cell { row, col }, SignKind::Reason));
        signs.filter_map(move |sign| if why.missed { sign.after(played) } else { Some(sign) })
    }

    pub(super) fn of_threats(game: &Game) -> Vec<Self> {
        let players = Player::all(game.settings().players);
        let sign =
            |cell, kind, owner: Player| Self { number: owner.index() + 1, ..Self::new(cell, kind) };
        let mut signs = Vec::new();
        for owner in players.filter(|_| !game.status().is_over()) {
            if game.settings().rules == Rules::Classic {
                let kind = |cell: Cell| [SignKind::OddThreat, SignKind::EvenThreat][cell.row % 2];
                let cells = winning_cells(game, owner).into_iter();
                signs.extend(cells.map(|(cell, _)| sign(cell, kind(cell), owner)));
                continue;
            }
            let lining_up = |pusher| -> Vec<usize> {
                let moves = lines_of_moves(game, pusher);
                let own = moves.filter(|(_, lines)| lines.iter().any(|line| line.owner == owner));
                own.map(|(col, _)| col).collect()
            };
            let by_another = lining_up(owner.next(game.settings().players));
            signs.extend(lining_up(owner).into_iter().map(|col| {
                let kind =
                    if by_another.contains(&col) { SignKind::AnyPush } else { SignKind::OwnPush };
                sign(Cell { row: 0, col }, kind, owner)
            }));
        }
        signs
    }
}
