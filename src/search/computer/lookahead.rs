//! Alpha-beta search with an evaluation, under any settings. All other players count as allies.

use super::evaluation::worth_around;
use crate::search::ranks::sort_highest_first;
use crate::search::{Budget, Stopped};
use crate::{Game, Player, Status};

/// The score of a win now. Each ply until it comes costs one.
pub(super) const WIN: i32 = 1 << 28;
pub(super) const MAX_DEPTH: u32 = 40;
/// On a wider board, only this many columns are searched beyond the first ply.
pub(super) const MAX_WIDTH: usize = 12;

/// A column and how good it looks. Scores count from the present position's evaluation.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub col: usize,
    pub score: i32,
    /// The plies that `score` looks ahead.
    pub depth: u32,
    /// Added to the score when choosing, so that play varies.
    whim: i32,
}

impl Choice {
    /// Whether the search saw the game won or lost.
    pub fn is_decided(&self) -> bool {
        self.score.abs() >= WIN - MAX_DEPTH as i32
    }

    fn bias(&self, score: i32) -> i32 {
        if score.abs() < WIN / 2 { self.whim } else { 0 }
    }

    fn appeal(&self) -> i32 {
        self.score + self.bias(self.score)
    }
}

pub(super) struct Lookahead {
    game: Game,
    player: Player,
    /// The columns searched, likeliest first.
    columns: Vec<usize>,
    /// For each ply, the column that last cut the search short there.
    killers: [usize; MAX_DEPTH as usize + 1],
}

impl Lookahead {
    pub fn new(game: &Game) -> Self {
        Self {
            game: game.clone(),
            player: game.turn(),
            columns: Vec::new(),
            killers: [usize::MAX; _],
        }
    }

    /// Every playable column, best first, from as deep a search as `depth` and the budget allow.
    ///
    /// Only the first score is exact, unless `scores_all`; the others are upper bounds.
    pub fn rank(
        &mut self,
        depth: u32,
        scores_all: bool,
        mut whim: impl FnMut() -> i32,
        budget: &mut Budget,
    ) -> Vec<Choice> {
        let cols = self.game.settings().cols;
        let mut choices: Vec<Choice> = Vec::new();
        for col in 0..cols {
            if let Ok(Some(score)) = self.after(col, 0, 1, 1, (-WIN, WIN), &mut Budget::unlimited())
            {
                choices.push(Choice { col, score, depth: 1, whim: whim() });
            }
        }
        let off_centre = |choice: &Choice| (2 * choice.col + 1).abs_diff(cols) as i64;
        sort_highest_first(&mut choices, |choice| {
            256 * i64::from(choice.appeal()) - off_centre(choice)
        });
        let width = choices.len().min(MAX_WIDTH);
        self.columns = choices[..width].iter().map(|choice| choice.col).collect();
        for depth in 2..=depth.min(MAX_DEPTH) {
            let Ok(deeper) = self.deepen(choices[..width].to_vec(), depth, scores_all, budget)
            else {
                break;
            };
            choices[..width].copy_from_slice(&deeper);
            sort_highest_first(&mut choices[..width], |choice| choice.appeal().into());
            if choices[..if scores_all { width } else { 1 }].iter().all(Choice::is_decided) {
                break;
            }
        }
        choices
    }

    fn deepen(
        &mut self,
        mut choices: Vec<Choice>,
        depth: u32,
        scores_all: bool,
        budget: &mut Budget,
    ) -> Result<Vec<Choice>, Stopped> {
        let mut best = -WIN;
        for choice in &mut choices {
            // Just below the best so far, so that a column that falls short never ties with it.
            let floor = if scores_all { -WIN } else { best - choice.bias(best) - 1 };
            if !(scores_all && choice.is_decided()) {
                choice.score =
                    self.after(choice.col, 0, 1, depth, (floor, WIN), budget)?.unwrap_or(-WIN);
                choice.depth = depth;
            }
            best = best.max(choice.appeal());
        }
        Ok(choices)
    }

    /// The score after playing `col` as the move numbered `ply`, or `None` if it is refused.
    fn after(
        &mut self,
        col: usize,
        worth: i32,
        ply: u32,
        depth: u32,
        window: (i32, i32),
        budget: &mut Budget,
    ) -> Result<Option<i32>, Stopped> {
        let Ok(planned) = self.game.preview(self.game.turn(), col) else { return Ok(None) };
        budget.spend_many(1 + (planned.rows().len() * self.game.settings().connect) as u64 / 2)?;
        let before = worth_around(&self.game, &planned, self.player);
        self.game.play(col).expect("it was previewed");
        let score = match self.game.status() {
            Status::Won(winner) if winner == self.player => Ok(WIN - ply as i32),
            Status::Won(_) => Ok(ply as i32 - WIN),
            Status::Drawn(_) => Ok(0),
            _ => {
                let worth = worth + worth_around(&self.game, &planned, self.player) - before;
                if ply == depth {
                    Ok(worth)
                } else {
                    self.best_reply(worth, ply + 1, depth, window, budget)
                }
            }
        };
        self.game.undo().expect("a move was played");
        score.map(Some)
    }

    fn best_reply(
        &mut self,
        worth: i32,
        ply: u32,
        depth: u32,
        (mut floor, mut ceiling): (i32, i32),
        budget: &mut Budget,
    ) -> Result<i32, Stopped> {
        let is_own_turn = self.game.turn() == self.player;
        let killer = self.killers[ply as usize];
        let mut best = None;
        for index in 0..=self.columns.len() {
            let col = if index == 0 { killer } else { self.columns[index - 1] };
            if index > 0 && col == killer {
                continue;
            }
            let Some(score) = self.after(col, worth, ply, depth, (floor, ceiling), budget)? else {
                continue;
            };
            if is_own_turn {
                (best, floor) = (best.max(Some(score)), floor.max(score));
            } else {
                (best, ceiling) = (Some(best.unwrap_or(score).min(score)), ceiling.min(score));
            }
            if floor >= ceiling {
                self.killers[ply as usize] = col;
                break;
            }
        }
        Ok(best.unwrap_or(worth))
    }

    /// Whether playing `col` hands another player the game, or lets the next one win at once.
    pub fn loses_at_once(&mut self, col: usize) -> bool {
        let Self { game, player, killers, .. } = self;
        let is_lost = |game: &Game| game.status().winner().is_some_and(|winner| winner != *player);
        if game.play(col).is_err() {
            return true;
        }
        let loses = is_lost(game)
            || [killers[0]].into_iter().chain(0..game.settings().cols).any(|reply| {
                let Ok(made) = game.play(reply) else { return false };
                let wins = game.status().winner() == Some(made.disc);
                game.undo().expect("a move was played");
                killers[0] = if wins { reply } else { killers[0] };
                wins
            });
        game.undo().expect("a move was played");
        loses
    }
}
