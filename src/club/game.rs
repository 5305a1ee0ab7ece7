//! One of a club's games, and when its result counts.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};
use tsify::Tsify;

use super::Number;
use crate::live::{EndingKind, GameEnding};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Outcome {
    First,
    Second,
    Draw,
    /// Nobody scores.
    Void,
}

impl Outcome {
    /// An ending that is in doubt has none.
    pub fn of(ending: GameEnding) -> Option<Self> {
        use EndingKind::*;
        match (ending.kind, ending.winner, ending.side) {
            (Disputed | Stopped | Ruled, ..) => None,
            (Left, _, 2) | (_, 1, _) => Some(Self::First),
            (Left, ..) | (_, 2, _) => Some(Self::Second),
            _ => Some(Self::Draw),
        }
    }

    /// For each side.
    pub fn half_points(self) -> [u32; 2] {
        match self {
            Self::First => [2, 0],
            Self::Second => [0, 2],
            Self::Draw => [1, 1],
            Self::Void => [0, 0],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub ending: GameEnding,
    pub moves: Option<Vec<usize>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ClubGame {
    /// `t7` in a tournament, and else `c`, the challenger's key and the challenge's number.
    pub label: String,
    /// In turn order.
    pub players: [Number; 2],
    /// Its tournament and its round, both from 0.
    pub round: Option<(usize, usize)>,
    pub(super) opening: Vec<usize>,
    /// The second game from a fair start waits for the first.
    pub is_waiting: bool,
    pub outcome: Option<Outcome>,
    /// Each side's latest.
    pub(super) reports: [Option<Report>; 2],
    /// The report on which the outcome rests, or the ruling as one.
    pub(super) record: Option<Report>,
}

impl ClubGame {
    pub fn is_on(&self) -> bool {
        !self.is_waiting && self.outcome.is_none()
    }

    pub fn side_of(&self, member: Number) -> Option<usize> {
        self.players.iter().position(|&player| player == member)
    }

    pub fn has_report_of(&self, side: usize) -> bool {
        self.reports[side].is_some()
    }

    /// Someone says that it is over, and that is not enough.
    pub fn is_in_doubt(&self) -> bool {
        self.outcome.is_none() && self.reports.iter().any(Option::is_some)
    }

    /// Of a finished game whose moves were told.
    pub fn move_count(&self) -> Option<usize> {
        Some(self.record.as_ref()?.moves.as_ref()?.len())
    }

    pub fn ending(&self) -> Option<GameEnding> {
        self.record.as_ref().map(|record| record.ending)
    }

    /// The organiser's word comes first, and then what both players say or one concedes. Failing that,
    /// a player who went from the club before the end loses, and a game that its tournament left unfinished is void.
    pub(super) fn settle(
        &mut self,
        ruling: Option<(Outcome, Option<&[usize]>)>,
        gone: [bool; 2],
        is_closed: bool,
    ) {
        let said = |side: usize| Outcome::of(self.reports[side].as_ref()?.ending);
        let is_believed = |&side: &usize| {
            said(side)
                .is_some_and(|told| said(1 - side) == Some(told) || told.half_points()[side] == 0)
        };
        let believed = (0..2).find(is_believed);
        let forfeit = match [0, 1].map(|side| gone[side] && !self.has_report_of(side)) {
            [false, false] => is_closed.then_some(Outcome::Void),
            [false, true] => Some(Outcome::First),
            [true, false] => Some(Outcome::Second),
            [true, true] => Some(Outcome::Void),
        };
        let agreed = believed.and_then(said);
        self.outcome = ruling.map(|(outcome, _)| outcome).or(agreed).or(forfeit);

        let seen = ruling.and_then(|(_, moves)| moves.map(Vec::from));
        let reports =
            believed.into_iter().chain(0..2).filter_map(|side| self.reports[side].as_ref());
        let moves = seen.or_else(|| reports.clone().find_map(|report| report.moves.clone()));
        self.record = self.outcome.map(|outcome| {
            let winner = outcome.half_points().iter().position(|&half| half == 2);
            let ruled = GameEnding {
                kind: EndingKind::Ruled,
                winner: winner.map_or(0, |side| side as u8 + 1),
                side: 0,
                witness: 0,
                breach: None,
            };
            let mut endings = reports.map(|report| report.ending);
            let told = endings.find(|&ending| Outcome::of(ending) == Some(outcome));
            Report { ending: told.unwrap_or(ruled), moves }
        });
    }
}
