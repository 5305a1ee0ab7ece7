//! How a live game ended, as it is stored, shown and reported to a club.

use std::fmt;

use serde::Serialize;
use strum::{EnumString, IntoStaticStr};
use tsify::Tsify;

use super::{Breach, Ending, Person, Round};
use crate::Player;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum EndingKind {
    OnBoard,
    Agreed,
    Resigned,
    OutOfTime,
    Crossed,
    Disputed,
    Left,
    Stopped,
    Ruled,
}

/// How a live game ended. Sides count from 1, and 0 is nobody.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct GameEnding {
    pub kind: EndingKind,
    pub winner: u8,
    /// Who resigned, ran out of time, left or broke the protocol.
    pub side: u8,
    /// On whose word.
    pub witness: u8,
    pub breach: Option<Breach>,
}

impl GameEnding {
    pub fn new(ending: Ending, round: &Round) -> Self {
        let (kind, side, breach, witness) = match ending {
            Ending::OnBoard => (EndingKind::OnBoard, None, None, None),
            Ending::Agreed => (EndingKind::Agreed, None, None, None),
            Ending::Ruled => (EndingKind::Ruled, None, None, None),
            Ending::Crossed => (EndingKind::Crossed, None, None, None),
            Ending::Resigned(loser) => (EndingKind::Resigned, Some(loser), None, None),
            Ending::OutOfTime(loser) => (EndingKind::OutOfTime, Some(loser), None, None),
            Ending::Disputed(late) => (EndingKind::Disputed, Some(late), None, None),
            Ending::Left(leaver) => (EndingKind::Left, Some(leaver), None, None),
            Ending::Stopped { culprit, breach, witness } => {
                (EndingKind::Stopped, Some(culprit), Some(breach), witness)
            }
        };
        let number =
            |person: Option<Person>| person.map_or(0, |person| round.side(person).number());
        let [winner, side, witness] = [round.winner(), side, witness].map(number);
        Self { kind, winner, side, witness, breach }
    }

    pub fn read(text: &str) -> Option<Self> {
        let mut parts = text.split(':');
        let [kind, winner, side, witness, breach] =
            std::array::from_fn(|_| parts.next().unwrap_or("0"));
        let number =
            |text: &str| text.parse().ok().filter(|&side| usize::from(side) <= Player::MAX_COUNT);
        let (winner, side, witness) = (number(winner)?, number(side)?, number(witness)?);
        Some(Self { kind: kind.parse().ok()?, winner, side, witness, breach: breach.parse().ok() })
    }
}

impl fmt::Display for GameEnding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}:{}", <&str>::from(self.kind), self.winner, self.side)?;
        self.breach.map_or(Ok(()), |breach| write!(f, ":{}:{}", self.witness, <&str>::from(breach)))
    }
}
