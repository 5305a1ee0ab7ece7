//! The library's reviews of one game, within the tool's time limits.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::Options;
use crate::search::{Budget, Computer, DEFAULT_TABLE_BYTES, Mistake, MistakeFinder, Review};
use crate::why::{self, Explanation};
use crate::{Game, Level, Rules};

/// As long as the page thinks about a move.
const USUAL_TIME: Duration = Duration::from_millis(600);

/// What is said of a move.
pub struct Mark {
    pub chance: f32,
    /// What it threw away, and the best column.
    pub mistake: Option<(Mistake, usize)>,
    pub why: Option<Explanation>,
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

/// A mark for each move. The thread's finder is `kept` while the settings last.
pub fn mark(game: &Game, options: &Options, kept: &mut Option<MistakeFinder>) -> Result<Vec<Mark>> {
    kept.take_if(|finder| finder.computer.settings() != game.settings());
    let finder = kept.get_or_insert_with(|| {
        MistakeFinder::new(Computer::new(game.settings(), DEFAULT_TABLE_BYTES))
    });
    let new_budget = || budget(game, options);
    let (mut so_far, mut marks) = (game.clone(), Vec::new());
    for (index, (made, found)) in game.moves().zip(finder.find(game, &new_budget)?).enumerate() {
        so_far.go_to(index);
        let chance = found.played.chance(&so_far, made.cell.col);
        let Some(review @ Review { mistake: Some(mistake), best: (best, _), .. }) = found.review
        else {
            marks.push(Mark { chance, mistake: None, why: None });
            continue;
        };
        so_far.go_to(index + 1);
        let explain = || why::explain(&mut finder.computer, &so_far, &review, &mut new_budget());
        let why = options.why.then(explain).transpose()?;
        marks.push(Mark { chance, mistake: Some((mistake, best)), why });
    }
    Ok(marks)
}
