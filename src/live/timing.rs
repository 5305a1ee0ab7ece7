//! What this device has measured. Only differences of its own clock are used.

use super::{Person, Series, Time};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timing {
    /// The game and the point that were seen last, as one number, and when.
    seen: u64,
    seen_at: Time,
    stepped_at: Time,
    /// This player's latest turn, and the earliest that its time can have run out.
    own_turn: u64,
    due_at: Time,
}

fn moment(series: &Series, point: usize) -> u64 {
    1 + ((series.number as u64) << 20) + point as u64
}

impl Timing {
    pub fn observe(&mut self, series: &Series, me: Option<Person>, now: Time) {
        let present = moment(series, series.round.point());
        if self.seen != present {
            (self.seen, self.seen_at) = (present, now);
        }
        let mut turns = series.round.turns.iter().enumerate();
        let Some((point, turn)) = turns.rfind(|(_, turn)| Some(turn.person) == me) else { return };
        if self.own_turn != moment(series, point) {
            self.own_turn = moment(series, point);
            let allowed = Time::from(turn.time.unwrap_or(0)) + Time::from(turn.others_time);
            self.due_at = self.stepped_at.saturating_add(allowed);
        }
    }

    /// When the present turn began, as far as this device can tell.
    pub fn began(&self) -> Time {
        self.seen_at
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
        now < self.due_at
    }

    /// Takes another tab's measurements, unless that is behind.
    pub fn merge(&mut self, other: Self) {
        if other.seen >= self.seen {
            *self = other;
        }
    }

    pub fn numbers(&self) -> [u64; 5] {
        [self.seen, self.seen_at, self.stepped_at, self.own_turn, self.due_at]
    }

    pub fn from_numbers([seen, seen_at, stepped_at, own_turn, due_at]: [u64; 5]) -> Self {
        Self { seen, seen_at, stepped_at, own_turn, due_at }
    }
}
