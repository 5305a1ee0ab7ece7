//! The inputs for the cells of a push-up column.

use super::super::bitboard::Bitboard;
use super::super::column::Column;
use super::super::lanes::Lanes;
use super::super::patterns::{Patterns, TOP_RANK, binary};
use super::{Features, PUSH_UP_CELL, PUSH_UP_THREAT, STACK};

pub(super) const RANK_PAIRS: usize = (TOP_RANK + 1) * (TOP_RANK + 1);

/// For a group of columns, the binary digits of each side's ranks.
type Sides<C> = [[<C as Column>::Lanes; 3]; 2];

#[inline(always)]
pub(super) fn sides<C: Column>(
    board: &Bitboard<C>,
    patterns: &Patterns<C>,
    player: usize,
    group: usize,
) -> Sides<C> {
    let mut rest = [C::Lanes::NONE; TOP_RANK];
    for other in (0..board.settings.players).filter(|&other| other != player) {
        for (rest, &cells) in rest.iter_mut().zip(patterns.ranks(other, group)) {
            *rest = *rest | cells;
        }
    }
    let (own, rest) = (binary::<C>(patterns.ranks(player, group)), binary::<C>(&rest));
    if player == board.turn { [own, rest] } else { [rest, own] }
}

impl Features {
    #[inline(always)]
    pub(super) fn read_push_up<C: Column>(
        &mut self,
        board: &Bitboard<C>,
        [[a, b, c], [d, e, f]]: &Sides<C>,
        player: usize,
        col: usize,
    ) {
        let lane = col % C::Lanes::COUNT;
        let ranks = [
            a.words()[lane],
            b.words()[lane],
            c.words()[lane],
            d.words()[lane],
            e.words()[lane],
            f.words()[lane],
        ];
        let (own, height) = (board.discs(player, col), board.height(col));
        let first = if player == board.turn { own } else { !own & C::lowest(height) };
        self.read_stack(first, height, board.settings.connect);
        self.read_cells(ranks, first, height);
    }

    /// The lowest discs, and how many more the run that they begin needs.
    #[inline(always)]
    fn read_stack<C: Column>(&mut self, first: C, height: u32, connect: usize) {
        if height > 0 {
            let shown = height.min(3);
            let discs = (first & C::lowest(shown)).low_bits() as usize | 1 << shown;
            let run = if first.bit(0) == 1 { !first } else { first }.lowest_row().min(height);
            self.push(STACK + discs * 4 + connect.saturating_sub(run as usize + 1).min(3));
        }
    }

    /// Each ranked cell, with what is in it and what the next pushes will bring there.
    #[inline(always)]
    fn read_cells<C: Column>(&mut self, ranks: [C; 6], first: C, height: u32) {
        let mut ranked = ranks.into_iter().fold(C::NONE, |all, cells| all | cells);
        let content = |row: u32, down: u32| match row.checked_sub(down) {
            None => 3,
            Some(row) => usize::from(row < height) + first.bit(row),
        };
        while ranked != C::NONE {
            let row = ranked.lowest_row();
            ranked = ranked & !(C::BOTTOM << row);
            let mut pair = 0;
            for (place, cells) in ranks.into_iter().enumerate() {
                pair |= cells.bit(row) << place;
            }
            let (here, coming) = (content(row, 0), content(row, 1) * 4 + content(row, 2));
            self.push(PUSH_UP_CELL + (here * 16 + coming) * RANK_PAIRS + pair);
            for (side, rank, own) in [(0, pair % 8, 2), (1, pair / 8, 1)] {
                if rank == TOP_RANK && here != own {
                    let later = content(row, 3) * 4 + content(row, 4);
                    self.push(PUSH_UP_THREAT + side * 256 + coming * 16 + later);
                }
            }
        }
    }
}
