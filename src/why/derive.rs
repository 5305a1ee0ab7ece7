//! From the review of a mistake to its simplest reason.

use super::contrast::contrast;
use super::threats::{line_through, threats};
use super::win::Win;
use super::{Explanation, Reason};
use crate::search::{Budget, Computer, Hint, Review, SolveError, Verdict};
use crate::{Cell, Game, Move, Player, Rules};

/// Explains the last move of `game`, which `review` judged a mistake.
///
/// If the budget ends before the lines do, the reason may be [`Reason::Unfinished`].
///
/// ```
/// use upfour::search::{Budget, Computer, DEFAULT_TABLE_BYTES};
/// use upfour::why::{Reason, explain};
///
/// let game = upfour::Game::from_link("rules=classic&moves=44551")?;
/// let mut computer = Computer::new(game.settings(), DEFAULT_TABLE_BYTES);
/// let review = computer.review(&game, &mut Budget::unlimited())?;
/// let why = explain(&mut computer, &game, &review, &mut Budget::unlimited())?;
/// assert_eq!((why.reason, why.is_missed), (Reason::DoubleThreat, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn explain(
    computer: &mut Computer,
    game: &Game,
    review: &Review,
    budget: &mut Budget,
) -> Result<Explanation, SolveError> {
    let mut before = game.clone();
    let played = before.undo()?;
    let loss =
        if let Hint::Proof(Verdict::Loss(plies)) = review.played { Some(plies) } else { None };
    let win = if let Hint::Proof(Verdict::Win(plies)) = review.best.1 { Some(plies) } else { None };
    // The shorter win holds the simpler reason, so it has the first claim on the budget.
    let first = usize::from(win.unwrap_or(u32::MAX) < loss.unwrap_or(u32::MAX));
    let mut lines = [Vec::new(), Vec::new()];
    for index in [first, 1 - first] {
        lines[index] = computer.line(&before, [played.cell.col, review.best.0][index], budget)?;
    }
    let contrast = contrast(&before, &lines[0], &lines[1]);
    let [mut refutation, better] = lines;
    refutation.remove(0);

    let allowed = loss.and_then(|plies| Win::new(game, &refutation, plies - 1));
    let allowed = allowed.map(|win| match refutation[..] {
        [] => win.plain(Reason::LiftedIntoLine),
        [_] => at_once(&before, game, win.plain(Reason::NoShortReason)),
        _ => win.explain(),
    });
    let missed =
        win.and_then(|plies| Win::new(&before, &better, plies)).map(|win| match better[..] {
            [col] => Explanation { columns: vec![col], ..win.plain(Reason::MissedWin) },
            _ => win.explain(),
        });
    let missed = missed.map(|found| Explanation { is_missed: true, ..found });
    let spoilt = spoilt_threat(game, played, &refutation);
    let simplest = [allowed, missed, spoilt, contrast]
        .into_iter()
        .flatten()
        .min_by_key(|found| (!found.is_visible(), found.reason, found.moves));
    let unfinished = || Explanation::bare(Reason::Unfinished, played.disc);
    Ok(Explanation { refutation, better, ..simplest.unwrap_or_else(unfinished) })
}

/// How a line of best play wins for the player to move, if that can be seen on the board.
#[cfg(feature = "cli")]
pub fn idea_of(game: &Game, line: &[usize]) -> Option<Reason> {
    let win = Win::new(game, line, line.len() as u32).filter(|_| line.len() > 1)?;
    Some(win.explain()).filter(Explanation::is_visible).map(|found| found.reason)
}

/// Why the next move wins. Among more players it may win for a third, which stays `plain`.
fn at_once(before: &Game, after: &Game, plain: Explanation) -> Explanation {
    if plain.player != after.turn() {
        return plain;
    }
    let [earlier, mut now] = [before, after].map(|game| threats(game, plain.player));
    let old = now.iter().position(|threat| earlier.iter().any(|old| old.col == threat.col));
    let reason = match old {
        Some(_) => Reason::OpenThreat,
        None if after.settings().rules == Rules::Classic => Reason::PlayedUnder,
        None if earlier.is_empty() => Reason::LiftedIntoThreat,
        None => Reason::LosingBlock,
    };
    let threat = now.swap_remove(old.unwrap_or(0));
    Explanation { reason, columns: vec![threat.col], cells: threat.cells, ..plain }
}

fn spoilt_threat(game: &Game, played: Move, refutation: &[usize]) -> Option<Explanation> {
    let above = Cell { row: played.cell.row + 1, ..played.cell };
    let is_taken =
        game.settings().rules == Rules::Classic && refutation.first() == Some(&above.col);
    // A line that needs the new disc is not one that the move spoilt.
    let cells = line_through(game, played.disc, above)
        .filter(|cells| is_taken && !cells.contains(&played.cell))?;
    Some(Explanation { cells, ..Explanation::bare(Reason::SpoiltThreat, played.disc).at(above) })
}

impl Explanation {
    pub(super) fn bare(reason: Reason, player: Player) -> Self {
        Self {
            reason,
            is_missed: false,
            player,
            columns: Vec::new(),
            row: None,
            moves: 0,
            preparation: 0,
            cells: Vec::new(),
            refutation: Vec::new(),
            better: Vec::new(),
        }
    }

    pub(super) fn at(self, cell: Cell) -> Self {
        Self { columns: vec![cell.col], row: Some(cell.row), ..self }
    }
}
