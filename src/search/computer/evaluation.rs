//! How promising a position looks to the lower levels, on any board and for any number of players.

use crate::{Cell, Game, Move, Player, Rules};

/// The discs in a window of cells. They have one owner exactly when their numbers do not vary.
#[derive(Clone, Copy, Default)]
struct Tally {
    count: i32,
    sum: i32,
    sum_of_squares: i32,
}

impl Tally {
    fn add(&mut self, number: i32, times: i32) {
        self.count += times * i32::from(number != 0);
        self.sum += times * number;
        self.sum_of_squares += times * number * number;
    }

    fn has_one_owner(self) -> bool {
        self.sum * self.sum == self.count * self.sum_of_squares
    }
}

/// What the unblocked windows through the cells of `change` are worth to `player` now.
///
/// Its difference before and after the move is the move's whole effect on the evaluation.
pub(super) fn worth_around(game: &Game, change: &Move, player: Player) -> i32 {
    let others = game.settings().players as i32 - 1;
    weigh_windows(game, change, |window| {
        let is_own = window.sum == window.count * i32::from(player.number());
        if is_own { others } else { -1 }
    })
}

/// What the same windows are worth to their owners, whoever those are.
pub(super) fn stakes_around(game: &Game, change: &Move) -> i32 {
    weigh_windows(game, change, |_| 1)
}

#[inline(always)]
fn weigh_windows(game: &Game, change: &Move, factor: impl Fn(Tally) -> i32) -> i32 {
    let (grid, settings) = (game.grid(), game.settings());
    let [rows, cols, connect] = [settings.rows, settings.cols, settings.connect].map(|n| n as i32);
    // A push-up column moves as one, so its vertical windows say little.
    let directions =
        &[(0, 1), (1, 1), (-1, 1), (1, 0)][..if settings.rules == Rules::Classic { 4 } else { 3 }];
    let room = |at: i32, step: i32, size: i32| match step {
        0 => connect,
        1 => size - 1 - at,
        _ => at,
    };
    let col = change.cell.col as i32;
    let mut worth = 0;
    for row in change.rows().map(|row| row as i32) {
        for &(up, right) in directions {
            let behind = room(row, -up, rows).min(room(col, -right, cols)).min(connect - 1);
            let ahead = room(row, up, rows).min(room(col, right, cols)).min(connect - 1);
            if behind + 1 + ahead < connect {
                continue;
            }
            let number = |step: i32| {
                let cell =
                    Cell { row: (row + step * up) as usize, col: (col + step * right) as usize };
                grid.get(cell).map_or(0, |disc| disc.number().into())
            };
            let mut window = Tally::default();
            (-behind..connect - 1 - behind).for_each(|step| window.add(number(step), 1));
            for last in connect - 1 - behind..=ahead {
                window.add(number(last), 1);
                if window.has_one_owner() {
                    worth += weight(window.count, connect) * factor(window);
                }
                window.add(number(last + 1 - connect), -1);
            }
        }
    }
    worth
}

fn weight(discs: i32, connect: i32) -> i32 {
    match connect - discs {
        _ if discs == 0 => 0,
        ..=1 => discs + 17,
        2 => discs + 3,
        _ => discs,
    }
}
