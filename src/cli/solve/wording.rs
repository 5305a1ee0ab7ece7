//! The text of `solve`'s answers.

use crate::search::{Verdict, classic_score};
use crate::{Game, Rules};

/// The answer for a finished game.
pub fn ending(game: &Game) -> Option<String> {
    let status = game.status();
    let won = status.winner().map(|winner| format!("over: {winner} won"));
    won.or_else(|| status.is_over().then(|| "over: drawn".into()))
}

/// How the rules of the game write a verdict, or that a column is full.
pub fn verdict(game: &Game, verdict: Option<Verdict>) -> String {
    match (verdict, game.settings().rules) {
        (None, _) => "-".into(),
        (Some(verdict), Rules::PushUp) => verdict.to_string(),
        (Some(verdict), Rules::Classic) => {
            classic_score(game, verdict).map_or_else(|| "unknown".into(), |score| score.to_string())
        }
    }
}
