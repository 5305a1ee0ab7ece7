//! What is known of a score.

/// One more than any score on a board of 128 bits.
const INFINITY: i32 = 64;

/// A least and a greatest score, packed so that 0 means nothing is known.
#[derive(Clone, Copy, Default)]
pub(super) struct Bounds(pub u32);

impl Bounds {
    #[inline(always)]
    pub fn new(least: i32, most: i32) -> Self {
        Self((INFINITY + least) as u32 | ((INFINITY - most) as u32) << 7)
    }

    #[inline(always)]
    pub fn least(self) -> i32 {
        (self.0 & 127) as i32 - INFINITY
    }

    #[inline(always)]
    pub fn most(self) -> i32 {
        INFINITY - (self.0 >> 7) as i32
    }
}

/// The score of the mover if the game is won by the move `plies` from now; 1 is the next.
#[inline(always)]
pub(super) fn win_in(plies: i32, empties: i32) -> i32 {
    (empties + 2 - plies).max(0) / 2
}

/// The score to test for next, when the true one is from `least` to `most`.
///
/// Quick wins are cheap to find or rule out, so they come first. After them most scores are near
/// a draw, so the tests start there and creep outwards.
pub(super) fn next_target(least: i32, most: i32, empties: i32) -> i32 {
    let slowest_quick_win = win_in(14, empties).max(1) + 1;
    let middle = (least + most + 1).div_euclid(2);
    if empties > 14 && most >= slowest_quick_win.max(-least) {
        middle.max(most - 1)
    } else if empties > 14 && -least >= slowest_quick_win {
        middle.min(least + 2)
    } else if most <= 0 {
        most - (most - least - 1) / 5
    } else if least >= 0 {
        least + 1 + (most - least - 1) / 5
    } else {
        // Does the player who moves last lose?
        (empties + 1) % 2
    }
}
