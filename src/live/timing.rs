//! What this device has measured. Only differences of its own clock are used.

use super::{Person, Series, Time};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timing {
    /// The [`moment`] that was seen last, and when.
    seen: u64,
    seen_at: Time,
    stepped_at: Time,
    /// When the device was last found to have slept, which its own clock does not count.
    woke_at: Time,
    /// This player's latest turn, and the earliest that its time can have run out.
    own_turn: u64,
    due_at: Time,
}

/// The game and the point of the present turn, as one number.
pub fn moment(series: &Series) -> u64 {
    moment_at(series, series.round.point())
}

fn moment_at(series: &Series, point: usize) -> u64 {
    1 + ((series.number as u64) << 20) + point as u64
}

impl Timing {
    pub fn observe(&mut self, series: &Series, me: Option<Person>, now: Time) {
        let present = moment(series);
        if self.seen != present {
            (self.seen, self.seen_at) = (present, now);
        }
        let mut turns = series.round.turns.iter().enumerate();
        let Some((point, turn)) = turns.rfind(|(_, turn)| Some(turn.person) == me) else { return };
        if self.own_turn != moment_at(series, point) {
            self.own_turn = moment_at(series, point);
            let allowed = Time::from(turn.time.unwrap_or(0)) + Time::from(turn.others_time);
            self.due_at = self.stepped_at.saturating_add(allowed);
        }
    }

    /// When the present turn began, as far as this device can tell.
    pub fn began(&self) -> Time {
        self.seen_at
    }

    /// The player to move says that their turn began no sooner.
    pub fn delay(&mut self, began: Time) {
        self.seen_at = self.seen_at.max(began);
    }

    /// The most by which this player has heard late of their turn, for which they have `time`.
    pub fn lateness(&self, time: u32) -> Time {
        let late = (self.seen_at + Time::from(time)).saturating_sub(self.due_at);
        if self.has_slept() { Time::MAX } else { late }
    }

    pub fn wake(&mut self, now: Time) {
        self.woke_at = now;
    }

    /// Since this player's last step.
    fn has_slept(&self) -> bool {
        self.woke_at >= self.stepped_at.max(1)
    }

    /// The milliseconds since this player's last step.
    pub fn since_step(&self, now: Time) -> Time {
        now.saturating_sub(self.stepped_at)
    }

    pub fn step(&mut self, now: Time) {
        self.stepped_at = now;
    }

    /// A relay has taken this player's last step. The next player cannot have heard of it sooner.
    pub fn deliver(&mut self, is_own_turn: bool, now: Time) {
        if is_own_turn {
            return;
        }
        self.seen_at = now;
        if self.is_surely_in_time(now) {
            self.due_at = Time::MAX;
        }
    }

    pub fn is_surely_in_time(&self, now: Time) -> bool {
        self.due_at == Time::MAX || (now < self.due_at && !self.has_slept())
    }

    pub fn numbers(&self) -> [u64; 6] {
        [self.seen, self.seen_at, self.stepped_at, self.own_turn, self.due_at, self.woke_at]
    }

    /// Format 1 lacks the last.
    pub fn from_numbers(numbers: &[u64]) -> Option<Self> {
        let (&[seen, seen_at, stepped_at, own_turn, due_at], rest) = numbers.split_first_chunk()?;
        Some(Self {
            seen,
            seen_at,
            stepped_at,
            woke_at: *rest.first().unwrap_or(&0),
            own_turn,
            due_at,
        })
    }
}
