//! Alpha-beta search on a real game, under any settings. All other players count as allies.

use super::evaluation::worth_around;
use crate::search::{Budget, Stopped};
use crate::{Game, Move, Player, Status};

/// The score of a win now. Each ply until it comes costs one.
pub(super) const WIN: i32 = 1 << 28;
pub(super) const MAX_DEPTH: u32 = 40;
/// The score of the latest win that a search can see.
pub(super) const SLOWEST_WIN: i32 = WIN - MAX_DEPTH as i32;

/// The scores that matter. One at or beyond either end is only a bound.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Window {
    pub floor: i32,
    pub ceiling: i32,
}

/// What is the move in `col` worth to `player`, looking `depth` plies ahead?
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Question {
    pub col: usize,
    pub player: Player,
    pub depth: u32,
    pub window: Window,
}

/// How a game that goes on at the full depth is scored.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum LeafScore {
    /// By what the evaluation has gained since the search began.
    Evaluated,
    /// As 0, so that only wins and losses count.
    Even,
}

/// Where in the search a move is made.
#[derive(Clone, Copy)]
struct Place {
    /// The first move is 1.
    ply: u32,
    /// What the evaluation gained by the moves before it.
    gain: i32,
    window: Window,
}

/// How far the search of one position's moves has come.
struct Progress {
    killer: Option<usize>,
    tried: usize,
    window: Window,
    best: Option<i32>,
}

/// A search that was stopped goes on where it stood, if it is next asked the same of the same game.
pub(super) struct AlphaBeta {
    /// The columns searched beyond the first ply, likeliest first.
    pub columns: Vec<usize>,
    leaf_score: LeafScore,
    /// For each ply, the column that last cut the search short there.
    killers: [Option<usize>; MAX_DEPTH as usize + 1],
    stopped_question: Option<Question>,
    /// The positions on the way to where the search was stopped, deepest first.
    stopped_path: Vec<Progress>,
    met_horizon: bool,
}

/// The score for `player` if the move numbered `ply` has ended the game.
pub(super) fn final_score(game: &Game, player: Player, ply: u32) -> Option<i32> {
    match game.status() {
        Status::Won(winner) if winner == player => Some(WIN - ply as i32),
        Status::Won(_) => Some(ply as i32 - WIN),
        Status::Drawn(_) => Some(0),
        Status::NotStarted | Status::InProgress => None,
    }
}

/// What `look` sees after `col` is played, or `None` if it is refused. The move is taken back.
pub(super) fn after_move<T>(
    game: &mut Game,
    col: usize,
    look: impl FnOnce(&mut Game) -> T,
) -> Option<T> {
    game.play(col).ok()?;
    let seen = look(game);
    game.undo().expect("a move was played");
    Some(seen)
}

/// Counts the work of trying a move.
#[inline(always)]
pub(super) fn spend_on(game: &Game, planned: &Move, budget: &mut Budget) -> Result<(), Stopped> {
    budget.spend_many(1 + (planned.rows().len() * game.settings().connect) as u64 / 2)
}

impl AlphaBeta {
    pub fn new(columns: Vec<usize>, leaf_score: LeafScore) -> Self {
        Self {
            columns,
            leaf_score,
            killers: [None; _],
            stopped_question: None,
            stopped_path: Vec::new(),
            met_horizon: false,
        }
    }

    /// Whether a greater depth could change the last answer.
    pub fn met_horizon(&self) -> bool {
        self.met_horizon
    }

    /// The answer to a question about a playable column. The game is left at the same position.
    pub fn score(
        &mut self,
        game: &mut Game,
        question: Question,
        budget: &mut Budget,
    ) -> Result<i32, Stopped> {
        if self.stopped_question.take() != Some(question) {
            self.stopped_path.clear();
            self.met_horizon = false;
        }
        let place = Place { ply: 1, gain: 0, window: question.window };
        let score = self.score_move(game, &question, question.col, place, budget);
        self.stopped_question = score.is_err().then_some(question);
        Ok(score?.expect("the column is playable"))
    }

    /// The score after playing `col`, or `None` if it is refused.
    #[inline(always)]
    fn score_move(
        &mut self,
        game: &mut Game,
        question: &Question,
        col: usize,
        place: Place,
        budget: &mut Budget,
    ) -> Result<Option<i32>, Stopped> {
        let Ok(planned) = game.preview(game.turn(), col) else { return Ok(None) };
        // The way back to where it was stopped is free, so that any budget makes progress.
        if self.stopped_path.is_empty() {
            spend_on(game, &planned, budget)?;
        }
        let horizon = self.leaf_score;
        let worth = |game: &Game| match horizon {
            LeafScore::Evaluated => worth_around(game, &planned, question.player),
            LeafScore::Even => 0,
        };
        let worth_before = worth(game);
        game.play(col).expect("it was previewed");
        let score = if let Some(score) = final_score(game, question.player, place.ply) {
            Ok(score)
        } else {
            let gain = place.gain + worth(game) - worth_before;
            let best = if place.ply < question.depth {
                self.best_reply(game, question, Place { ply: place.ply + 1, gain, ..place }, budget)
            } else {
                Ok(None)
            };
            self.met_horizon |= best == Ok(None);
            best.map(|best| best.unwrap_or(gain))
        };
        game.undo().expect("a move was played");
        score.map(Some)
    }

    /// The score of the mover's best column, or `None` if none of those searched can be played.
    fn best_reply(
        &mut self,
        game: &mut Game,
        question: &Question,
        place: Place,
        budget: &mut Budget,
    ) -> Result<Option<i32>, Stopped> {
        let is_own_turn = game.turn() == question.player;
        let ply = place.ply as usize;
        let start =
            Progress { killer: self.killers[ply], tried: 0, window: place.window, best: None };
        let Progress { killer, tried, mut window, mut best } =
            self.stopped_path.pop().unwrap_or(start);
        for tried in tried..=self.columns.len() {
            let col = match tried.checked_sub(1) {
                None => killer,
                Some(index) => Some(self.columns[index]).filter(|&col| Some(col) != killer),
            };
            let Some(col) = col else { continue };
            let score = self
                .score_move(game, question, col, Place { window, ..place }, budget)
                .inspect_err(|_| {
                    self.stopped_path.push(Progress { killer, tried, window, best })
                })?;
            let Some(score) = score else { continue };
            if is_own_turn {
                best = best.max(Some(score));
                window.floor = window.floor.max(score);
            } else {
                best = Some(best.unwrap_or(score).min(score));
                window.ceiling = window.ceiling.min(score);
            }
            if window.floor >= window.ceiling {
                self.killers[ply] = Some(col);
                break;
            }
        }
        Ok(best)
    }
}
