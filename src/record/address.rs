//! The position that any address of the site shows.

use super::route::Route;
use super::{Node, SaveError, SavedGame};
use crate::rules::Settings;

/// The names that a study adds to the link of its main line.
pub(crate) const STUDY_PARTS: [&str; 8] =
    ["title", "branch", "comment", "mark", "main", "deleted", "edits", "time"];

impl SavedGame {
    /// A puzzle is at its start and a study at its move. The rest of that line is there to redo.
    pub(super) fn from_address(address: &str, defaults: Settings) -> Result<Self, SaveError> {
        match Route::read(address) {
            (Route::Game, _) => Ok(Self::from_link_with(address, defaults)?),
            (Route::Live | Route::Club { .. }, _) => Err(SaveError::Invitation),
            (Route::Lesson(_), "") => Err(SaveError::Empty),
            (Route::Editor | Route::Lesson(_), link) => Ok(Self::from_link_with(link, defaults)?),
            (Route::Puzzle { start, .. }, link) => {
                let mut saved = Self::from_link_with(link, defaults)?;
                let attempt = saved.record.move_count().checked_sub(start);
                saved.record.undone = attempt.ok_or(SaveError::CutShort)?;
                Ok(saved)
            }
            (Route::Study(number), link) => Self::from_study(link, number, defaults),
        }
    }

    fn from_study(link: &str, number: usize, defaults: Settings) -> Result<Self, SaveError> {
        let is_own =
            |pair: &&str| STUDY_PARTS.contains(&pair.split(['=', '.']).next().unwrap_or(""));
        let (own, game): (Vec<_>, Vec<_>) = link.split('&').partition(is_own);
        let mut saved = Self::from_link_with(&game.join("&"), defaults)?;
        let record = &mut saved.record;
        // The start, and then the node of each move in the order written.
        let mut nodes: Vec<Node> = record.tree.ancestry(record.end).collect();
        nodes.reverse();
        let pairs = own.iter().flat_map(|pair| form_urlencoded::parse(pair.as_bytes()));
        for (_, branch) in pairs.filter(|(name, _)| name == "branch") {
            if number < nodes.len() {
                break;
            }
            record.add_branch(&branch, &mut nodes)?;
        }
        // The line that was read last is the one with that move.
        if let Some(undone) = (nodes.len() - 1).checked_sub(number) {
            (record.end, record.undone) = (nodes[nodes.len() - 1], undone);
        }
        Ok(saved)
    }
}
