//! How the three lower levels pick their move: by the look of it, checked a few plies ahead.

use super::biases::{Biases, MAX_WIDTH, Planning};
use super::forced_wins::ForcedWins;
use super::guard::careful_move;
use super::mcts::move_scores;
use crate::search::Budget;
use crate::{Game, Rules, Settings};

/// Its mistakes are a person's: it looks only so far, and misjudges close choices.
pub(super) struct Skill {
    /// It takes a win, and avoids a loss, within this many plies.
    plies: u32,
    /// The share of moves at which it does not look at the reply.
    carelessness: f32,
    /// The most that a move's score is misjudged by, in classic and in push-up. People are far
    /// worse than the network at picturing a column that moves.
    noise: [f32; 2],
    planning: Option<Planning>,
}

pub(super) const BEGINNER: Skill =
    Skill { plies: 2, carelessness: 0.67, noise: [12.0, 70.0], planning: None };
pub(super) const CASUAL: Skill = Skill {
    plies: 2,
    carelessness: 0.0,
    noise: [3.6, 32.0],
    planning: Some(Planning { evidence: 2, moves: 4, safe_plies: 2, nodes: 100_000 }),
};
pub(super) const STRONG: Skill = Skill {
    plies: 5,
    carelessness: 0.0,
    noise: [1.0, 8.5],
    planning: Some(Planning { evidence: 2, moves: 6, safe_plies: 4, nodes: 250_000 }),
};

/// The nodes of the search for a win.
const WIN_NODES: u64 = 300_000;
/// How many of the most liked columns are searched for a win of more than two moves.
const DEEP_WIDTH: usize = 3;
/// How far apart the scores of plausible moves are.
const USUAL_SPREAD: f32 = 2.0;
/// The points of a bias that outweigh that spread and the noise together.
const DECISIVE_POINTS: f32 = 16.0;

/// The column that looks best at first sight, of those that do not lose at once.
pub(super) fn first_impression(game: &mut Game) -> usize {
    let liked = by_score(game, &move_scores(game));
    careful_move(game, &liked, 2, &mut Budget::unlimited())
}

pub(super) fn fallible_move(
    game: &mut Game,
    Skill { plies, carelessness, noise, planning }: Skill,
    random: &mut fastrand::Rng,
    budget: &mut Budget,
) -> usize {
    let noise = noise[usize::from(game.settings().rules == Rules::PushUp)];
    let plies = if random.f32() < carelessness { 1 } else { plies };
    let mut scores = move_scores(game);
    let mut liked = by_score(game, &scores);
    if liked.len() > MAX_WIDTH {
        // A misjudged move is still one near the play.
        liked.sort_by_cached_key(|&col| !is_near_a_disc(game, col));
    }
    let noticed = liked.len().min(MAX_WIDTH);
    for &col in &liked[..noticed] {
        scores[col] += noise * (random.f32() - random.f32());
    }
    sort_by_score(&mut liked[..noticed], &scores);
    if let Some(col) = quickest_win(game, &liked, plies, budget) {
        return col;
    }
    if let Some(planning) = planning {
        let biases = Biases::new(game, &liked[..noticed], planning, budget);
        for (score, points) in scores.iter_mut().zip(biases.points) {
            *score += (USUAL_SPREAD + noise) * points as f32 / DECISIVE_POINTS;
        }
        sort_by_score(&mut liked[..noticed], &scores);
    }
    careful_move(game, &liked, plies, budget)
}

/// The playable columns, with the highest score first.
fn by_score(game: &Game, scores: &[f32]) -> Vec<usize> {
    let is_playable = |&col: &usize| game.preview(game.turn(), col).is_ok();
    let mut columns: Vec<_> = (0..scores.len()).filter(is_playable).collect();
    sort_by_score(&mut columns, scores);
    columns
}

fn is_near_a_disc(game: &Game, col: usize) -> bool {
    let &Settings { cols, connect, .. } = game.settings();
    (col.saturating_sub(connect - 1)..cols.min(col + connect))
        .any(|near| game.grid().height(near) > 0)
}

fn sort_by_score(columns: &mut [usize], scores: &[f32]) {
    columns.sort_by(|&a, &b| scores[b].total_cmp(&scores[a]));
}

/// A win at once is seen whatever the budget. One of more than two moves must catch the eye.
pub(super) fn quickest_win(
    game: &mut Game,
    liked: &[usize],
    plies: u32,
    budget: &mut Budget,
) -> Option<usize> {
    let mut wins = ForcedWins::new(game.settings());
    let mut find = |width: usize, plies, budget: &mut Budget| {
        liked.iter().copied().take(width).find(|&col| wins.wins_within(game, col, plies, budget))
    };
    find(liked.len(), 1, &mut Budget::unlimited()).or_else(|| {
        let width = |plies| if plies <= 3 { liked.len() } else { DEEP_WIDTH };
        let search =
            |budget: &mut Budget| (2..=plies).find_map(|plies| find(width(plies), plies, budget));
        budget.limited(WIN_NODES, search).0
    })
}
