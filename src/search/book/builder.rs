//! Filling a book with the solver's own results.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::{Book, MAX_PLIES, code};
use crate::search::shape::{Shape, Standard};
use crate::search::{Budget, Solver, Unsupported, Verdict, classic_score};
use crate::{Game, Rules, Settings};

/// Positions between two saves.
const BATCH: usize = 512;
/// Neighbours in code order share much of their search, so a thread takes several at once.
const RUN: usize = 8;
/// At classic's deepest ply, a position that takes fewer nodes than this is left to the search.
const CHEAP_CLASSIC_NODES: u64 = 4000;
/// So is any push-up position that takes fewer than this with empty tables of [`TRIAL_BYTES`].
const CHEAP_PUSH_UP_NODES: u64 = 60_000;
const TRIAL_BYTES: usize = 3 << 20;

/// How far [`Book::extend`] has come.
#[derive(Clone, Copy, Debug)]
pub struct BookProgress {
    /// The discs in the positions now being solved.
    pub plies: u32,
    /// How many of them are done.
    pub done: usize,
    /// How many there are.
    pub total: usize,
}

/// The positions with some number of discs by their codes, each with moves that reach it.
type Positions = BTreeMap<u32, Vec<u8>>;

fn replay(start: &Game, moves: &[u8]) -> Game {
    let mut game = start.clone();
    moves.iter().for_each(|&col| _ = game.play(col.into()));
    game
}

/// For each number of discs up to `plies`, the unfinished positions.
fn by_ply(start: &Game, plies: u32) -> Vec<Positions> {
    let coded = |game: &Game, moves: Vec<u8>| {
        let [mover, waiter] = Standard.discs(game);
        (code(mover, mover | waiter), moves)
    };
    let mut by_ply = vec![Positions::from([coded(start, Vec::new())])];
    for ply in 0..plies as usize {
        let mut next = Positions::new();
        for moves in by_ply[ply].values() {
            let mut game = replay(start, moves);
            for col in 0..Standard.cols() as u8 {
                let Ok(made) = game.play(col.into()) else { continue };
                if made.ejected.is_none() && !game.status().is_over() {
                    next.extend([coded(&game, [moves.as_slice(), &[col]].concat())]);
                }
                let _ = game.undo();
            }
        }
        by_ply.push(next);
    }
    by_ply
}

/// One thread's solvers.
struct Examiner {
    solver: Solver,
    /// In push-up, one that tells whether a position is cheap.
    trial: Option<Solver>,
}

impl Examiner {
    /// What the book is to hold for `game`, if anything.
    fn value(&mut self, game: &Game, is_deepest: bool) -> Option<i8> {
        if let Some(trial) = &mut self.trial {
            trial.clear();
            if trial.proof(game, &mut Budget::nodes(CHEAP_PUSH_UP_NODES)).is_some() {
                return None;
            }
        }
        let mut budget = Budget::unlimited();
        let verdict = self.solver.proof(game, &mut budget)?;
        let value = match (game.settings().rules, verdict) {
            (_, Verdict::Win(1) | Verdict::Loss(..=2)) => return None,
            (Rules::Classic, _) if is_deepest && budget.spent() < CHEAP_CLASSIC_NODES => {
                return None;
            }
            (Rules::Classic, _) => classic_score(game, verdict)?,
            (Rules::PushUp, Verdict::Win(plies)) => plies as i32,
            (Rules::PushUp, Verdict::Loss(plies)) => -(plies as i32),
            (Rules::PushUp, _) => 0,
        };
        Some(value as i8)
    }
}

impl Book {
    /// Solves the positions of up to `plies` discs (at most 12) that it has not examined yet.
    ///
    /// The `settings` must be for 6 by 7. It uses all cores, which share `table_bytes`, and works
    /// from the deepest ply up. `checkpoint` gets the book after every batch.
    pub fn extend<E: From<Unsupported>>(
        &mut self,
        settings: &Settings,
        plies: u32,
        table_bytes: usize,
        mut checkpoint: impl FnMut(&Self, BookProgress) -> Result<(), E>,
    ) -> Result<(), E> {
        let (plies, is_classic) = (plies.min(MAX_PLIES), settings.rules == Rules::Classic);
        let threads = NonZeroUsize::new(rayon::current_num_threads()).unwrap_or(NonZeroUsize::MIN);
        let examiner = |solver| {
            let new_trial = || Solver::new(settings, TRIAL_BYTES).map(Solver::without_book);
            Ok(Mutex::new(Examiner { solver, trial: (!is_classic).then(new_trial).transpose()? }))
        };
        let examiners = Solver::team(settings, table_bytes, threads)?.into_iter().map(examiner);
        let examiners = examiners.collect::<Result<Vec<_>, Unsupported>>()?;
        let start = Game::new(*settings).map_err(Unsupported::from)?;
        for (ply, positions) in (0..plies + 1).zip(by_ply(&start, plies)).rev() {
            // The classic search reads the book at every node, so one ply from it costs next to nothing.
            if is_classic && ply + 1 == plies {
                continue;
            }
            let positions: Vec<_> = positions.into_iter().collect();
            let mut done = positions.len().min(self.examined[ply as usize] as usize);
            for batch in positions[done..].chunks(BATCH) {
                let next_run = AtomicUsize::new(0);
                let found = rayon::broadcast(|thread| {
                    let mut examiner =
                        examiners[thread.index()].lock().expect("no thread panicked");
                    examiner.solver.set_book(Cow::Owned(self.clone()));
                    let runs = std::iter::from_fn(|| {
                        batch.chunks(RUN).nth(next_run.fetch_add(1, Relaxed))
                    });
                    let entry = |(code, moves): &(u32, Vec<u8>)| {
                        Some((*code, examiner.value(&replay(&start, moves), ply == plies)?))
                    };
                    runs.flatten().filter_map(entry).collect::<Vec<_>>()
                });
                self.entries.extend(found.into_iter().flatten());
                self.entries.sort();
                self.entries.dedup();
                done += batch.len();
                self.examined[ply as usize] = done as u32;
                checkpoint(self, BookProgress { plies: ply, done, total: positions.len() })?;
            }
        }
        Ok(())
    }
}
