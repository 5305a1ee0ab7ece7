//! The library's review of one game, within the tool's time limits.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::Options;
use crate::search::{Budget, Computer, DEFAULT_TABLE_BYTES, GameReview};
use crate::why::{self, Explanation};
use crate::{Game, Level, Rules};

/// As long as the page thinks about a move.
const USUAL_TIME: Duration = Duration::from_millis(600);

pub struct Marks {
    pub review: GameReview,
    /// For each move.
    pub reasons: Vec<Option<Explanation>>,
}

/// The budget for one question about a position of `game`.
fn budget(game: &Game, options: &Options) -> Budget<'static> {
    let is_solved =
        game.settings().rules == Rules::Classic && Level::Perfect.is_flawless(game.start());
    let Some(time) = options.time_limit().or((!is_solved).then_some(USUAL_TIME)) else {
        return Budget::unlimited();
    };
    let deadline = Instant::now() + time;
    Budget::until(move |_| Instant::now() >= deadline)
}

/// The thread's computer is `kept` while the settings last.
pub fn mark(game: &Game, options: &Options, kept: &mut Option<Computer>) -> Result<Marks> {
    kept.take_if(|computer| computer.settings() != game.settings());
    let computer = kept.get_or_insert_with(|| Computer::new(game.settings(), DEFAULT_TABLE_BYTES));
    computer.prepare()?;
    let review = computer.review_game(game, || budget(game, options))?;
    let (mut so_far, mut reasons) = (game.clone(), Vec::new());
    for (number, made) in (1..).zip(&review.moves) {
        so_far.go_to(number);
        let explain = || why::explain(computer, &so_far, made, &mut budget(game, options));
        reasons.push((options.why && made.mistake.is_some()).then(explain).transpose()?);
    }
    Ok(Marks { review, reasons })
}
