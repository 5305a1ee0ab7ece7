//! How near each player is to a line through each cell.
//!
//! A window is `connect` cells in a line. All rows, and a group of columns, are scanned at once.

use std::ops::Range;

use super::bitboard::Bitboard;
use super::column::Column;
use super::lanes::Lanes;
use crate::Settings;

/// A cell's rank for a player is that of the best windows through it:
///
/// | rank | the windows lack |
/// | --- | --- |
/// | 0 | more than three discs, or are blocked |
/// | 1, 2, 3 | three: in one window, in several, or in cells that can be had soon |
/// | 4, 5, 6 | two, likewise |
/// | 7 | one |
pub(super) const TOP_RANK: usize = 7;

/// For each rank from 1, the cells that have it or perhaps a higher one.
pub(super) type Ranks<C> = [<C as Column>::Lanes; TOP_RANK];

/// The columns to the right and the rows up from one cell of a window to the next.
const DIRECTIONS: [(usize, i32); 4] = [(1, 0), (1, 1), (1, -1), (0, 1)];

/// A word for each column, between margins of empty ones so that lanes may reach off the board.
struct Plane<C> {
    words: Vec<C>,
    margin: usize,
}

impl<C: Column> Plane<C> {
    fn new(&Settings { cols, connect, .. }: &Settings) -> Self {
        Self { words: vec![C::NONE; cols + C::Lanes::COUNT + 2 * connect], margin: connect }
    }

    /// The lanes from `col` on, with the cell `up` rows higher in the place of each.
    #[inline(always)]
    fn read(&self, col: isize, up: i32) -> C::Lanes {
        let start = self.margin.wrapping_add_signed(col);
        C::Lanes::load(&self.words[start..]).shifted(up)
    }

    #[inline(always)]
    fn write(&mut self, col: usize, lanes: C::Lanes) {
        self.words[self.margin + col..][..C::Lanes::COUNT].copy_from_slice(lanes.words());
    }
}

pub(super) struct Patterns<C: Column> {
    /// For one player: their discs, those and the cells soon to be had, and all that may be theirs.
    cells: [Plane<C>; 3],
    /// For each direction, by first cell: the windows that lack at most one disc, two or three,
    /// and those whose cells can all be had soon.
    windows: Vec<[Plane<C>; 4]>,
    directions: Vec<(usize, i32)>,
    /// For each direction, the columns that one player's windows may reach.
    spans: [Range<usize>; DIRECTIONS.len()],
    /// The cells of a window that have been read, for a group of columns each.
    pub steps: usize,
    /// For each group of columns, each player's.
    ranks: Vec<Ranks<C>>,
    /// In classic, the same in [`binary`].
    digits: Vec<[C::Lanes; 3]>,
    players: usize,
}

impl<C: Column> Patterns<C> {
    pub fn new(board: &Bitboard<C>) -> Self {
        let settings @ &Settings { rows, cols, connect, players, .. } = &board.settings;
        // A push moves a column as one, so its vertical windows cannot be filled in.
        let fits = |&(right, up): &(usize, i32)| {
            (up == 0 || connect <= rows)
                && if right == 0 { board.is_classic() } else { connect <= cols }
        };
        let directions: Vec<_> = DIRECTIONS.into_iter().filter(fits).collect();
        Self {
            cells: [(); _].map(|()| Plane::new(settings)),
            windows: directions.iter().map(|_| [(); _].map(|()| Plane::new(settings))).collect(),
            directions,
            spans: Default::default(),
            steps: 0,
            ranks: vec![[C::Lanes::NONE; _]; cols.div_ceil(C::Lanes::COUNT) * players],
            digits: vec![[C::Lanes::NONE; _]; cols.div_ceil(C::Lanes::COUNT) * players],
            players,
        }
    }

    #[inline(always)]
    pub fn ranks(&self, player: usize, group: usize) -> &Ranks<C> {
        &self.ranks[group * self.players + player]
    }

    /// The [`binary`] digits of a classic column's ranks.
    #[inline(always)]
    pub fn digits(&self, player: usize, col: usize) -> [C; 3] {
        let [ones, twos, fours] = &self.digits[col / C::Lanes::COUNT * self.players + player];
        let lane = col % C::Lanes::COUNT;
        [ones.words()[lane], twos.words()[lane], fours.words()[lane]]
    }

    /// The cells of a column where a disc of `player` would complete a window.
    #[inline(always)]
    pub fn threats(&self, board: &Bitboard<C>, player: usize, col: usize) -> C {
        self.ranks(player, col / C::Lanes::COUNT)[TOP_RANK - 1].words()[col % C::Lanes::COUNT]
            & !board.discs(player, col)
    }

    #[inline(always)]
    pub fn scan(&mut self, board: &Bitboard<C>) {
        let Settings { cols, connect, .. } = board.settings;
        for player in 0..self.players {
            self.mark_cells(board, player);
            self.spans = Default::default();
            for group in 0..cols.div_ceil(C::Lanes::COUNT) {
                self.find_windows(group * C::Lanes::COUNT, connect);
            }
            for group in 0..cols.div_ceil(C::Lanes::COUNT) {
                let slot = group * self.players + player;
                self.ranks[slot] = self.rank_cells(group * C::Lanes::COUNT, connect);
                if board.is_classic() {
                    self.digits[slot] = binary::<C>(&self.ranks[slot]);
                }
            }
        }
    }

    #[inline(always)]
    fn mark_cells(&mut self, board: &Bitboard<C>, player: usize) {
        let all = C::lowest(board.settings.rows as u32);
        for col in 0..board.settings.cols {
            let (own, height) = (board.discs(player, col), board.height(col));
            let (soon, open) = if board.is_classic() {
                let open = own | !C::lowest(height);
                (open & C::lowest(height + 2), open)
            } else {
                (own | own << 1 | C::BOTTOM, C::lowest(height + 2))
            };
            for (plane, word) in self.cells.iter_mut().zip([own, soon & all, open & all]) {
                plane.words[plane.margin + col] = word;
            }
        }
    }

    #[inline(always)]
    fn find_windows(&mut self, first: usize, connect: usize) {
        let [own, soon, open] = &self.cells;
        let windows = self.windows.iter_mut().zip(&mut self.spans);
        for (&(right, up), (planes, span)) in self.directions.iter().zip(windows) {
            let [mut none, mut one, mut two, mut three, mut near, mut free] = [!C::Lanes::NONE; _];
            for step in 0..connect {
                let (col, up) = ((first + step * right) as isize, step as i32 * up);
                let discs = own.read(col, up);
                three = three & discs | two;
                two = two & discs | one;
                one = one & discs | none;
                none = none & discs;
                near = near & soon.read(col, up);
                free = free & open.read(col, up);
                self.steps += 1;
                // A long window is soon known to lack too many.
                if step % 8 == 7 && three.is_empty() {
                    break;
                }
            }
            if !(three & free).is_empty() {
                let start = if span.end == 0 { first } else { span.start };
                *span = start..first + C::Lanes::COUNT + (connect - 1) * right;
            }
            planes[0].write(first, one & free);
            planes[1].write(first, two & free);
            planes[2].write(first, three & free);
            planes[3].write(first, near);
        }
    }

    #[inline(always)]
    fn rank_cells(&mut self, first: usize, connect: usize) -> Ranks<C> {
        let mut ranks = [C::Lanes::NONE; TOP_RANK];
        let windows = self.windows.iter().zip(&self.spans);
        for (&(right, up), ([one, two, three, near], span)) in self.directions.iter().zip(windows) {
            if !span.contains(&first) {
                continue;
            }
            self.steps += connect;
            for step in 0..connect {
                let (col, up) = (first as isize - (step * right) as isize, -(step as i32) * up);
                let near = near.read(col, up);
                for (rank, windows) in [(0, three.read(col, up)), (3, two.read(col, up))] {
                    ranks[rank + 2] = ranks[rank + 2] | windows & near;
                    ranks[rank + 1] = ranks[rank + 1] | windows & ranks[rank];
                    ranks[rank] = ranks[rank] | windows;
                }
                ranks[6] = ranks[6] | one.read(col, up);
            }
        }
        ranks
    }
}

/// The three binary digits of each cell's rank, lowest first.
#[inline(always)]
pub(super) fn binary<C: Column>(ranks: &Ranks<C>) -> [C::Lanes; 3] {
    let mut digits = [C::Lanes::NONE; 3];
    for (rank, &cells) in (1..).zip(ranks) {
        for (place, digit) in digits.iter_mut().enumerate() {
            *digit = if rank >> place & 1 == 1 { *digit | cells } else { *digit & !cells };
        }
    }
    digits
}
