//! Speed baseline for push-up: the shortest forced win on 6 rows by 7 columns.
//!
//! Bitboards, iterative deepening, threat ordering and a mirrored 64 MiB table:
//! what a competent first attempt looks like. It cannot prove a draw.

const ROWS: usize = 6;
const COLS: usize = 7;
const STRIDE: usize = ROWS + 1;
const BOTTOM: u64 = ((1 << (STRIDE * COLS)) - 1) / ((1 << STRIDE) - 1);
const CELLS: u64 = BOTTOM * ((1 << ROWS) - 1);
const TABLE_BITS: u32 = 23;
const NEVER: u64 = 63;

fn has_line(discs: u64) -> bool {
    [1, STRIDE - 1, STRIDE, STRIDE + 1].iter().fold(0, |found, step| {
        let pairs = discs & discs >> step;
        found | pairs & pairs >> (2 * step)
    }) != 0
}

/// Weighs the lines that `own` has started and `other` has not blocked.
fn promise(own: u64, other: u64) -> i32 {
    let free = CELLS & !other;
    let weigh = |step: &usize| {
        let open = free & free >> step & free >> (2 * step) & free >> (3 * step);
        let [a, b, c, d] = [0, 1, 2, 3].map(|i| own >> (i * step));
        let three = a & b & (c | d) | c & d & (a | b);
        let two = (a | b) & (c | d) | a & b | c & d;
        (3 * (three & open).count_ones() + (two & open).count_ones()) as i32
    };
    [STRIDE - 1, STRIDE, STRIDE + 1].iter().map(weigh).sum()
}

#[derive(Clone, Copy, Default)]
struct Position {
    mover: u64,
    waiter: u64,
}

impl Position {
    fn push(self, col: usize) -> Self {
        let column = ((1 << ROWS) - 1) << (col * STRIDE);
        let lift = |discs: u64| discs & !column | (discs & column) << 1 & column;
        Self { mover: lift(self.waiter), waiter: lift(self.mover) | 1 << (col * STRIDE) }
    }

    fn pass(self) -> Self {
        Self { mover: self.waiter, waiter: self.mover }
    }

    fn key(self) -> u64 {
        let key = self.mover + (self.mover | self.waiter) + BOTTOM;
        let mirror = (0..COLS)
            .fold(0, |mirror, col| mirror << STRIDE | key >> (col * STRIDE) & ((1 << STRIDE) - 1));
        key.min(mirror)
    }
}

pub struct Search {
    pusher_wins_ties: bool,
    table: Vec<u64>,
}

impl Search {
    pub fn new(pusher_wins_ties: bool) -> Self {
        Self { pusher_wins_ties, table: vec![0; 1 << TABLE_BITS] }
    }

    pub fn clear(&mut self) {
        self.table.fill(0);
    }

    /// The verdict after a move string of digits, as the tool prints it.
    pub fn verdict(&mut self, moves: &str, max_plies: u64) -> String {
        let columns = moves.bytes().filter(|&b| b != b'-').map(|b| (b - b'1') as usize);
        let (verdict, plies) =
            self.solve(columns.fold(Position::default(), Position::push), max_plies);
        format!("{verdict} {plies}")
    }

    /// Whether the push that led to `after` won for the pusher, if it ended the game.
    fn pusher_won(&self, after: Position) -> Option<bool> {
        match (has_line(after.waiter), has_line(after.mover)) {
            (false, false) => None,
            (true, true) => Some(self.pusher_wins_ties),
            (pusher, _) => Some(pusher),
        }
    }

    fn wins_at_once(&self, at: Position) -> bool {
        (0..COLS).any(|col| self.pusher_won(at.push(col)) == Some(true))
    }

    /// Whether the attacker, who is the mover if `attacking`, wins within `plies`.
    fn forces(&mut self, at: Position, plies: u64, attacking: bool) -> bool {
        if self.wins_at_once(at) {
            return attacking;
        }
        let mut moves = [(0, at); COLS];
        let mut count = 0;
        for col in 0..COLS {
            let next = at.push(col);
            if self.pusher_won(next).is_none() && (plies == 1 || !self.wins_at_once(next)) {
                moves[count] = (3 * col.min(COLS - 1 - col) as i32, next);
                count += 1;
            }
        }
        if count == 0 || plies == 1 {
            return count == 0 && !attacking;
        }

        let key = at.key() << 1 | attacking as u64;
        let slot = (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - TABLE_BITS)) as usize;
        let entry = self.table[slot];
        let (mut proven, mut refuted) =
            if entry >> 12 == key { (entry >> 6 & 63, entry & 63) } else { (NEVER, 0) };
        if proven <= plies || refuted >= plies {
            return proven <= plies;
        }

        let moves = &mut moves[..count];
        for (score, next) in moves.iter_mut() {
            *score += 10 * (promise(next.waiter, next.mover) - promise(next.mover, next.waiter));
            if self.wins_at_once(next.pass()) {
                *score += if attacking { 400 } else { 150 };
            }
        }
        moves.sort_unstable_by_key(|&(score, _)| -score);
        let mover_succeeds =
            moves.iter().any(|&(_, next)| self.forces(next, plies - 1, !attacking) == attacking);
        let forced = mover_succeeds == attacking;
        *(if forced { &mut proven } else { &mut refuted }) = plies;
        self.table[slot] = key << 12 | proven << 6 | refuted;
        forced
    }

    fn solve(&mut self, at: Position, max_plies: u64) -> (&'static str, u64) {
        for plies in 1..=max_plies {
            for (verdict, attacking) in [("win", true), ("loss", false)] {
                if self.forces(at, plies, attacking) {
                    return (verdict, plies);
                }
            }
        }
        ("unknown", max_plies)
    }
}
