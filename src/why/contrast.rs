//! A reason that needs no proof: a threat that comes of one line, and not of the other.

use super::threats::{threats, traced_back, winning_cells};
use super::{Explanation, Reason};
use crate::{Game, Player, Rules};

/// The plies of each line that are compared, the move itself included.
const NEAR: usize = 4;

/// Each threat that `player` has after some ply of a line, with the number of that ply from 1. Its
/// cells are where they lie after the line's first `shown` plies.
fn threats_along(
    start: &Game,
    line: &[usize],
    player: Player,
    shown: usize,
) -> Vec<(usize, Explanation)> {
    let (mut game, rules, mut found) = (start.clone(), start.settings().rules, Vec::new());
    let bare = Explanation::bare(Reason::NewThreat, player);
    for plies in 0..=line.len().min(NEAR) {
        if plies > 0 && (game.play(line[plies - 1]).is_err() || game.status().is_over()) {
            break;
        }
        let later = &line[shown.min(plies)..plies];
        if rules == Rules::Classic {
            let each = winning_cells(&game, player).into_iter();
            found.extend(
                each.map(|(cell, cells)| (plies, Explanation { cells, ..bare.clone().at(cell) })),
            );
        } else {
            found.extend(threats(&game, player).into_iter().map(|threat| {
                let cells = traced_back(threat.cells, later, rules);
                (plies, Explanation { cells, columns: vec![threat.col], ..bare.clone() })
            }));
        }
    }
    found
}

/// The first threat of `player` in one line that the other never shows.
fn only_in(
    before: &Game,
    [line, other]: [&[usize]; 2],
    player: Player,
    shown: usize,
) -> Option<Explanation> {
    let others = threats_along(before, other, player, shown);
    let is_new = |(plies, found): &(usize, Explanation)| {
        let is_same = |(_, old): &(usize, Explanation)| {
            (&old.columns, old.row) == (&found.columns, found.row)
        };
        *plies > 0 && !others.iter().any(is_same)
    };
    let (plies, found) = threats_along(before, line, player, shown).into_iter().find(is_new)?;
    let own = (0..plies).filter(|&ply| before.start().mover(before.moves().len() + ply) == player);
    Some(Explanation { moves: own.count(), ..found })
}

/// `played` and `better` are lines from `before`, each with its own first move.
pub(super) fn contrast(before: &Game, played: &[usize], better: &[usize]) -> Option<Explanation> {
    let mover = before.turn();
    let allowed = only_in(before, [played, better], mover.next(before.settings().players), 1);
    let missed = only_in(before, [better, played], mover, 0);
    let missed = missed.map(|found| Explanation { is_missed: true, ..found });
    allowed.into_iter().chain(missed).min_by_key(|found| found.moves)
}
