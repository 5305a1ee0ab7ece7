//! What the thorough network is told about a position and a move.
//!
//! Each feature is a few small counts, which together pick one row of weights. None depends on
//! the board's size or on left and right, so one network serves every board.

use super::follow_up::FollowUp;
use super::node::{Node, Step};
use super::position::{Position, threats};
use crate::search::bits::Bits;
use crate::search::shape::{Shape, fours, spread};

/// The rows of the features of a position, which come first.
const SCENE_ROWS: usize = 206;
/// Those, and the rows of the features of a move.
const INPUT_ROWS: usize = SCENE_ROWS + 928;
/// Those, and a row of output weights for each parity of the empty cells.
pub(super) const ROWS: usize = INPUT_ROWS + 2;

/// Numbers the rows of one feature after another, and hands on the one that each picks.
struct Picker<F> {
    next_row: usize,
    take: F,
}

impl<F: FnMut(usize)> Picker<F> {
    /// Each part is a count and its cap.
    #[inline(always)]
    fn pick<const N: usize>(&mut self, parts: [(u32, u32); N]) {
        let (mut row, mut rows) = (0, 1);
        for (count, cap) in parts {
            (row, rows) = (row * (cap + 1) + count.min(cap), rows * (cap + 1));
        }
        (self.take)(self.next_row + row as usize);
        self.next_row += rows as usize;
    }
}

#[inline(always)]
fn count(cells: impl Bits, cap: u32) -> (u32, u32) {
    (cells.count(), cap)
}

#[inline(always)]
fn flag(holds: bool) -> (u32, u32) {
    (holds.into(), 1)
}

/// The starts of the lines within `room` that have two or more of `discs`.
#[inline(always)]
fn lines_of_two<B: Bits>(discs: B, room: B, step: u32) -> B {
    let (both, either) = (discs & discs.down(step), discs | discs.down(step));
    let two_on = |cells: B| cells.down(step).down(step);
    fours(room, step) & (both | two_on(both) | either & two_on(either))
}

/// The cells of `open` where the owner of `discs` would make a threat.
#[inline(always)]
fn prospects<S: Shape>(shape: S, discs: S::Bits, open: S::Bits) -> S::Bits {
    let mut cells = spread(lines_of_two(discs, discs | open, 1), 1);
    for step in shape.sideways_steps() {
        cells = cells | spread(lines_of_two(discs, discs | open, step), step);
    }
    cells & open
}

/// How many sideways lines lie within `cells`.
#[inline(always)]
fn lines_within<S: Shape>(shape: S, cells: S::Bits) -> u32 {
    let [falling, level, rising] = shape.sideways_steps();
    (fours(cells, falling) | fours(cells, rising)).count() + fours(cells, level).count()
}

/// A number from 0 to 3 for every cell.
#[derive(Clone, Copy, Default)]
struct Tally<B> {
    ones: B,
    twos: B,
}

impl<B: Bits> Tally<B> {
    #[inline(always)]
    fn add(&mut self, cells: B) {
        *self = Self { ones: self.ones ^ cells, twos: self.twos | self.ones & cells };
    }

    #[inline(always)]
    fn at(self, cell: B, cap: u32) -> (u32, u32) {
        (u32::from((self.ones & cell).any()) + 2 * u32::from((self.twos & cell).any()), cap)
    }
}

/// In how many sideways directions each cell is in a possible line with 0, 1 or 2 discs at least.
#[inline(always)]
fn tallies<S: Shape>(shape: S, discs: S::Bits, open: S::Bits) -> [Tally<S::Bits>; 3] {
    let mut tallies = [Tally::default(); 3];
    for step in shape.sideways_steps() {
        let lines = fours(discs | open, step);
        tallies[0].add(spread(lines, step));
        tallies[1].add(spread(lines & !fours(open, step), step));
        tallies[2].add(spread(lines_of_two(discs, discs | open, step), step));
    }
    tallies
}

/// What the features of all the moves from one position have in common. Pairs begin with the mover.
pub(super) struct Scene<S: Shape> {
    shape: S,
    node: Node<S::Bits>,
    target: i32,
    /// The cell of the move that led here, if it is known.
    last: S::Bits,
    /// The empty cells that play can reach.
    open: S::Bits,
    prospects: [S::Bits; 2],
    tallies: [[Tally<S::Bits>; 3]; 2],
    follow_up: FollowUp<S::Bits>,
}

impl<S: Shape> Scene<S> {
    #[inline(always)]
    pub fn new(shape: S, node: &Node<S::Bits>, target: i32, last: S::Bits) -> Self {
        let position = &node.position;
        let Position { mover, waiter, .. } = *position;
        let open = position.reachable(shape) & position.empty(shape);
        Self {
            shape,
            node: *node,
            target,
            last,
            open,
            prospects: [prospects(shape, mover, open), prospects(shape, waiter, open)],
            tallies: [tallies(shape, mover, open), tallies(shape, waiter, open)],
            follow_up: FollowUp::new(shape, position, node.empties % 2 == 1),
        }
    }

    /// Whether the mover would have the last move of the game.
    #[inline(always)]
    fn moves_last(&self) -> bool {
        self.node.empties % 2 == 1
    }

    /// The weights that turn the hidden layer into the rank of a move.
    #[inline(always)]
    pub fn output_row(&self) -> usize {
        INPUT_ROWS + usize::from(self.moves_last())
    }

    /// Gives `take` the row of each feature of the position.
    #[inline(always)]
    pub fn describe(&self, take: impl FnMut(usize)) {
        let Self { shape, node, target, follow_up, .. } = self;
        let Position { mover_threats, waiter_threats, .. } = node.position;
        let (even, moves_last) = (shape.even_rows(), flag(self.moves_last()));
        let mut rows = Picker { next_row: 0, take };
        rows.pick([moves_last, ((target + 2).max(0) as u32, 5)]);
        rows.pick([flag(*target > 0), (node.plies_left(*target) as u32 / 2, 14)]);
        for (own, other) in [(mover_threats, waiter_threats), (waiter_threats, mover_threats)] {
            let first = own & shape.up_to_lowest(other);
            rows.pick([moves_last, count(first & even, 2), count(first & !even, 2)]);
        }
        for cells in self.prospects {
            rows.pick([moves_last, count(cells & even, 7)]);
            rows.pick([moves_last, count(cells & !even, 7)]);
        }
        let FollowUp { pairs_off, mover_lines, waiter_lines, .. } = *follow_up;
        rows.pick([moves_last, flag(pairs_off), count(mover_lines, 7), count(waiter_lines, 1)]);
        debug_assert_eq!(rows.next_row, SCENE_ROWS);
    }

    /// Gives `take` the row of each feature of a move.
    #[inline(always)]
    pub fn describe_move(&self, step: &Step<S::Bits>, take: impl FnMut(usize)) {
        let rows = &mut Picker { next_row: SCENE_ROWS, take };
        let next = self.node.position.after(step.cell, step.threats);
        self.describe_place(step.cell, rows);
        self.describe_threats(step, &next, rows);
        self.describe_ending(step, &next, rows);
        debug_assert_eq!(rows.next_row, INPUT_ROWS);
    }

    /// Where the cell is, what is around it, and the lines through it and the cell above.
    #[inline(always)]
    fn describe_place(&self, cell: S::Bits, rows: &mut Picker<impl FnMut(usize)>) {
        let (shape, position) = (self.shape, &self.node.position);
        let col = shape.col_of(cell);
        let column = shape.column(col);
        let (above, is_even) =
            (column & !position.filled() ^ cell, (cell & shape.even_rows()).any());
        let edge = col.min(shape.cols() - 1 - col);
        rows.pick([flag(self.moves_last()), flag(is_even), (above.count() / 2, 3), (edge, 3)]);
        let under = |depth: u32| flag((cell >> depth & position.mover & column).any());
        rows.pick([count(above, 3), count(column & position.filled(), 2), under(1), under(2)]);
        let from_last = if self.last.any() { shape.col_of(self.last).abs_diff(col) } else { 4 };
        rows.pick([flag(is_even), (from_last, 4)]);

        // Of the seven cells nearest in height in a column beside, those that are filled or off the board.
        let solid = !position.empty(shape);
        let near = spread(cell | (cell >> 3 | cell >> 2 | cell >> 1) & column, 1) & column;
        let (mut left, mut right) = (near, near);
        let missing_below = 3 - (column & position.filled()).count().min(3);
        for _ in 0..3 {
            (left, right) = (left.down(shape.step_across()), right.up(shape.step_across()));
            let first_row = rows.next_row;
            for side in [left, right] {
                rows.next_row = first_row;
                let is_there = (side & shape.cells()).any();
                rows.pick([(if is_there { (side & solid).count() + missing_below } else { 8 }, 8)]);
            }
        }
        for [any, one, two] in self.tallies {
            for cell in [cell, cell << 1] {
                rows.pick([flag(is_even), any.at(cell, 3), one.at(cell, 2), two.at(cell, 2)]);
            }
        }
    }

    /// The threats that the move makes, and those that it prepares or prevents.
    #[inline(always)]
    fn describe_threats(
        &self,
        step: &Step<S::Bits>,
        next: &Position<S::Bits>,
        rows: &mut Picker<impl FnMut(usize)>,
    ) {
        let (shape, cell, own_threats) = (self.shape, step.cell, step.threats);
        let (even, moves_last) = (shape.even_rows(), flag(self.moves_last()));
        let (earlier, other_threats) = (self.node.position.mover_threats, next.mover_threats);
        rows.pick([moves_last, flag(step.holds), count(step.replies, 7)]);
        let made = own_threats & !earlier & shape.up_to_lowest(other_threats | earlier);
        let stacked = own_threats & own_threats >> 1;
        rows.pick([moves_last, count(made & even, 2), count(made & !even, 2), count(stacked, 1)]);
        let above = shape.column(shape.col_of(cell)) & next.empty(shape);
        let gap = |threats: S::Bits| {
            let is_there = (threats & above).any();
            (if is_there { (shape.up_to_lowest(threats) & above).count().min(4) } else { 0 }, 4)
        };
        rows.pick([flag((cell & even).any()), gap(own_threats), gap(other_threats)]);

        let (open, playable) = (self.open & !cell, next.playable(shape));
        let (own, other) =
            (prospects(shape, next.waiter, open), prospects(shape, next.mover, open));
        rows.pick([count(own & playable, 4), count(other & playable, 4)]);
        for changed in [own & !self.prospects[0], self.prospects[1] & !other] {
            rows.pick([moves_last, count(changed & even, 3), count(changed & !even, 3)]);
        }
        let (mut forcing, mut wins) = (0, false);
        for second in (own & playable & !(other_threats >> 1)).each() {
            let later =
                next.pass().after(second, threats(shape, next.waiter | second, open ^ second));
            forcing += u32::from((later.waiter_threats & later.playable(shape)).any());
            wins |= !later.safe_moves(shape).any();
        }
        rows.pick([flag(wins), (forcing, 3)]);
    }

    /// How near each player is to deciding the game by following up.
    #[inline(always)]
    fn describe_ending(
        &self,
        step: &Step<S::Bits>,
        next: &Position<S::Bits>,
        rows: &mut Picker<impl FnMut(usize)>,
    ) {
        let (shape, cell, moves_last) = (self.shape, step.cell, flag(self.moves_last()));
        let (empty, playable) = (next.empty(shape), next.playable(shape));
        let own = FollowUp::new(shape, next, !self.moves_last());
        rows.pick([
            moves_last,
            flag(own.pairs_off),
            count(own.mover_lines, 6),
            count(own.waiter_lines, 2),
        ]);
        let (hopes, dangers) = (self.follow_up.mover_cells, own.mover_cells);
        rows.pick([
            moves_last,
            count(hopes & cell, 1),
            count(hopes & cell << 1, 1),
            count(dangers & cell << 1, 1),
            count(dangers & playable, 2),
        ]);
        let even = shape.even_rows();
        for discs in [next.waiter, next.mover] {
            let lines =
                |share: S::Bits| (lines_within(shape, discs | empty & (share | playable)), 5);
            rows.pick([moves_last, lines(even), lines(!even)]);
        }
    }
}
