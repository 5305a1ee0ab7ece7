//! Retrograde analysis of small push-up boards. It shares no code with the solver.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;
use upfour::search::Verdict;
use upfour::{Game, Status};

/// The board from the mover's side: a leading 1, then a bit for each disc, column by column.
fn key(game: &Game) -> u64 {
    (0..game.settings().cols).fold(0, |key, col| {
        let column = game
            .grid()
            .column(col)
            .iter()
            .fold(1, |bits, &disc| bits << 1 | u64::from(disc == game.turn()));
        key << (game.settings().rows + 1) | column
    })
}

/// Every position that play from `start` reaches, as a move string, with its value.
pub fn analyse(start: &Game) -> Vec<(String, Verdict)> {
    let settings = *start.settings();
    let mut numbers = FxHashMap::from_iter([(key(start), 0)]);
    let mut paths = vec![String::new()];
    let mut parents = vec![Vec::new()];
    // For each position, the moves that are not yet known to lose.
    let mut hopes = Vec::new();
    let mut values = Vec::new();
    while let Some(path) = paths.get(values.len()).cloned() {
        let mut game = start.clone().with_moves(&path).unwrap();
        let (mut hope, mut wins) = (settings.cols, false);
        for col in 0..settings.cols {
            let made = game.play(col).unwrap();
            match game.status() {
                Status::Won(winner) if winner == made.disc => wins = true,
                Status::Won(_) => hope -= 1,
                Status::Drawn(_) => {}
                _ => {
                    let child = *numbers.entry(key(&game)).or_insert_with(|| {
                        paths.push(format!("{path}{}", col + 1));
                        parents.push(Vec::new());
                        paths.len() - 1
                    });
                    parents[child].push(values.len());
                }
            }
            game.undo().unwrap();
        }
        hopes.push(hope);
        values.push(match (wins, hope) {
            (true, _) => Verdict::Win(1),
            (_, 0) => Verdict::Loss(1),
            _ => Verdict::Draw,
        });
    }

    // Positions leave the queue in order of distance, so each gets its first win or last loss.
    let mut queue: VecDeque<usize> =
        (0..values.len()).filter(|&index| values[index] != Verdict::Draw).collect();
    while let Some(child) = queue.pop_front() {
        for &parent in &parents[child] {
            if values[parent] != Verdict::Draw {
                continue;
            }
            hopes[parent] -= 1;
            values[parent] = match values[child] {
                Verdict::Loss(plies) => Verdict::Win(plies + 1),
                Verdict::Win(plies) if hopes[parent] == 0 => Verdict::Loss(plies + 1),
                _ => continue,
            };
            queue.push_back(parent);
        }
    }
    paths.into_iter().zip(values).collect()
}
