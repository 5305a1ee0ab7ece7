//! Beating a player who answers each move in the same column, or in its mirror image.

use std::collections::HashSet;

use crate::Game;

/// The most moves that the win may take.
const MOST_MOVES: usize = 8;

/// Whether both habits lose for both players. The one to move may make any move before taking one up.
pub fn always_loses(game: &Game) -> bool {
    let last = game.settings().cols - 1;
    let habits: [&dyn Fn(usize) -> usize; 2] = [&|col| col, &|col| last - col];
    let starts: Vec<_> = children(game).map(|(_, next)| next).chain([game.clone()]).collect();
    habits.iter().all(|habit| starts.iter().all(|start| mover_beats(habit, start)))
}

fn children(game: &Game) -> impl Iterator<Item = (usize, Game)> {
    (0..game.settings().cols).filter_map(|col| Some((col, after(game, col)?)))
}

fn after(game: &Game, col: usize) -> Option<Game> {
    let mut next = game.clone();
    next.play(col).ok().map(|_| next)
}

/// The copier leaves the habit only to win at once. A line in which it cannot be kept is given up.
fn mover_beats(habit: impl Fn(usize) -> usize, start: &Game) -> bool {
    let has_won = |game: &Game| game.status().winner() == Some(start.turn());
    let can_win =
        |game: &Game| children(game).any(|(_, next)| next.status().winner() == Some(game.turn()));
    let (mut reached, mut seen) = (vec![start.clone()], HashSet::new());
    for _ in 0..MOST_MOVES {
        for (col, attack) in std::mem::take(&mut reached).iter().flat_map(children) {
            if has_won(&attack) {
                return true;
            }
            let Some(answered) = after(&attack, habit(col)).filter(|_| !can_win(&attack)) else {
                continue;
            };
            if has_won(&answered) {
                return true;
            }
            if seen.insert(answered.to_string()) {
                reached.push(answered);
            }
        }
    }
    false
}
