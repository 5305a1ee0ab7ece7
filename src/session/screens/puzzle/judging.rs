//! Whether a move does what a puzzle asks, and how the computer answers it.

use super::{Goal, LESSONS, Phase, PuzzleScreen, PuzzleSet};
use crate::Level;
use crate::session::{Job, Task};
use crate::view::{Hint, Review, Slip, Verdict};
use crate::why::threats::threats;

/// The solver settles a puzzle's moves in far fewer milliseconds, and an opening's in these.
pub(super) const JUDGING: f64 = 1500.0;
const OPENING: f64 = 5000.0;
/// How long a wrong move, or one of the solution, is left to be seen.
const REGRET: u32 = 900;
/// Replies whose chances are within this of the best are as hard to meet.
const AS_HARD: f32 = 0.05;

/// The reply that leaves a fallible player the least. `pick` chooses among those that are as hard.
fn hardest_reply(hints: &[Option<Hint>], pick: u64) -> Option<usize> {
    let chances =
        || hints.iter().enumerate().filter_map(|(col, hint)| Some((col, hint.as_ref()?.chance)));
    let best = chances().map(|(_, chance)| chance).reduce(f32::max)?;
    let hard: Vec<_> = chances().filter(|&(_, chance)| chance >= best - AS_HARD).collect();
    Some(hard[pick as usize % hard.len()].0)
}

impl PuzzleScreen {
    /// Sets the phase that follows the last move, as far as that takes no computer.
    pub(super) fn assess(&mut self) {
        let last = self.game.last_move().filter(|_| self.game.moves().len() > self.start);
        let Some(last) = last else { return self.phase = Phase::Trying };
        let (game, status) = (&self.game, self.game.status());
        self.phase = match self.goal {
            Goal::Lesson(index) if last.cell.col == LESSONS[index].column => Phase::Solved,
            Goal::Lesson(_) => self.refuse(Slip::OtherColumn),
            _ if status.winner() == Some(self.solver()) => Phase::Solved,
            Goal::Improve(column) if last.cell.col + 1 == column => self.refuse(Slip::SameMove),
            Goal::Block if status.is_over() || !threats(game, game.turn()).is_empty() => {
                self.refuse(Slip::Loses)
            }
            Goal::Block => Phase::Solved,
            Goal::Improve(_) | Goal::Save => Phase::Judging,
            _ if status.is_over() => self.refuse(Slip::NoWin),
            _ if last.disc == self.solver() => Phase::Judging,
            _ if game.turn() == self.solver() => Phase::Trying,
            _ => Phase::Defending,
        };
    }

    /// The phase that follows the computer's review of the last move.
    pub(super) fn judge(&mut self, review: Review) -> Phase {
        let (is_sound, is_lost) = (review.grade.is_none(), review.played.verdict == Verdict::Loss);
        match (self.goal, review.slip) {
            (Goal::Improve(_), _) if is_sound => Phase::Solved,
            (Goal::Improve(_), _) => self.refuse(Slip::OtherColumn),
            (Goal::Save, _) if is_lost => self.refuse(Slip::Loses),
            (Goal::Save, _) => Phase::Solved,
            (Goal::Keep(_), Some(Slip::NoWin)) => self.refuse(Slip::NoWin),
            (Goal::Keep(moves), _) if self.own_moves() >= moves => Phase::Solved,
            (Goal::Keep(_), _) | (_, None) => Phase::Defending,
            (_, Some(slip)) => self.refuse(slip),
        }
    }

    fn refuse(&mut self, slip: Slip) -> Phase {
        let has_reason = self.set != PuzzleSet::Lessons;
        (self.slip, self.wrong) = (Some(slip), has_reason.then(|| self.game.clone()));
        Phase::Wrong
    }

    /// Whether the solution that is being shown has come to its end.
    pub(super) fn is_shown_whole(&self) -> bool {
        match self.goal {
            _ if self.game.status().is_over() => true,
            Goal::Win(_) => false,
            Goal::Keep(moves) => self.own_moves() >= moves,
            _ => true,
        }
    }

    pub(super) fn job(&self) -> Option<Job> {
        let choice = || Job::choose(&self.game, Level::Perfect);
        let time = if let Goal::Keep(_) = self.goal { OPENING } else { JUDGING };
        match (self.phase, self.goal) {
            (Phase::Judging, _) => Some(Job::new(Task::Review, &self.game, time)),
            (Phase::Defending, Goal::Keep(_)) => {
                Some(Job { task: Task::Hints, milliseconds: time, ..choice() })
            }
            (Phase::Defending, _) => Some(choice()),
            // The move that the judge likes best, which the top level may not play.
            (Phase::Hinting | Phase::AwaitingSolution, Goal::Improve(_)) => {
                Some(Job::new(Task::Hints, &self.game, time))
            }
            (Phase::Hinting, _) => Some(Job { pause: 0, ..choice() }),
            (Phase::AwaitingSolution | Phase::Showing, _) => {
                Some(Job { pause: REGRET, ..choice() })
            }
            (Phase::Wrong, _) => Some(Job::wait(&self.game, REGRET)),
            (Phase::Trying | Phase::Solved | Phase::Shown, _) => None,
        }
    }

    /// Of the hints that [`Self::job`] has asked for.
    pub(super) fn column_of(&self, hints: &[Option<Hint>], pick: u64) -> Option<usize> {
        let Goal::Improve(wrong) = self.goal else { return hardest_reply(hints, pick) };
        let others = hints.iter().enumerate().filter(|&(col, _)| col + 1 != wrong);
        let merits = others
            .filter_map(|(col, hint)| Some((col, (hint.as_ref()?.outlook, hint.as_ref()?.chance))));
        Some(merits.reduce(|a, b| if b.1 > a.1 { b } else { a })?.0)
    }
}
