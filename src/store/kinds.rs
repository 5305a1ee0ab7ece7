//! The kinds of record, and the two smallest types. `docs/storage.md` describes their texts.

use std::fmt::Display;
use std::marker::PhantomData;
use std::str::FromStr;

use super::practice::Card;
use super::{Mergeable, SignedEvents, StoredGame, Study};
use crate::club::Club;
use crate::live::Room;
use crate::view::Problem;

pub const GAMES: Kind<StoredGame> = Kind::new("record/", Scope::Player);
/// The latest moves of a long game, under `ID/ANCHOR`.
pub const TAILS: Kind<StoredGame> = Kind::new("tail/", Scope::Device);
pub const STUDIES: Kind<Study> = Kind::new("studies/", Scope::Player);
/// The winner of a game that was deleted, under `SETUP#ID`.
pub const RESULTS: Kind<u32> = Kind::new("result/", Scope::Player);
pub const SOLVED: Kind<u32> = Kind::new("solved/", Scope::Player);
/// The wrong moves and hints in a puzzle.
pub const TRIED: Kind<u32> = Kind::new("tried/", Scope::Player);
/// The same for a daily puzzle that has been solved.
pub const DAILY: Kind<u32> = Kind::new("daily/", Scope::Player);
/// `1` for a puzzle whose first move has been made here.
pub const BEGUN: Kind<u32> = Kind::new("begun/", Scope::Device);
/// Ranked by the number of puzzles that it rests on.
pub const RATINGS: Kind<Ranked<u16>> = Kind::new("ratings/", Scope::Player);
/// Ranked by the number of tries, under the link of the position.
pub const PRACTICE: Kind<Ranked<Card>> = Kind::new("practice/", Scope::Player);
/// The moves for which the player has kept the win, under the link of the empty board.
pub const OPENINGS: Kind<u32> = Kind::new("opening/", Scope::Player);
/// Ranked by time.
pub const SETTINGS: Kind<Ranked<String>> = Kind::new("setting/", Scope::Device);
pub const ROOMS: Kind<Room> = Kind::new("live/", Scope::Device);
pub const CLUBS: Kind<Club> = Kind::new("club/", Scope::Device);
pub const EVENTS: Kind<SignedEvents> = Kind::new("live-events/", Scope::Cache);

/// The id of the rating that both rule sets had in common, and from which each goes on.
pub const COMMON_RATING: &str = "puzzles";

pub(super) const ALL: [AnyKind; 15] = [
    GAMES.any,
    TAILS.any,
    STUDIES.any,
    RESULTS.any,
    SOLVED.any,
    TRIED.any,
    DAILY.any,
    BEGUN.any,
    RATINGS.any,
    PRACTICE.any,
    OPENINGS.any,
    SETTINGS.any,
    ROOMS.any,
    CLUBS.any,
    EVENTS.any,
];

#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum DeviceSetting {
    Muted,
    Hints,
    Threats,
    NoCopycats,
    FairStart,
    /// The seats of the last game against the computer.
    Opponent,
    /// The name last given in a live game, as the act that gives it.
    Name,
    /// The link of the last game that was set up. It has no id before its first move.
    Unstarted,
    /// The milliseconds by which the time of live games differs from the system's.
    ClockOffset,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    /// It is exported and imported.
    Player,
    Device,
    /// It is done without if there is no room.
    Cache,
}

/// A kind of record, for code that has only a key and a text.
#[derive(Clone, Copy)]
pub(super) struct AnyKind {
    pub prefix: &'static str,
    pub scope: Scope,
    /// The two as one, unless the second adds nothing to the first.
    pub merge: fn(&str, &str) -> Result<Option<String>, Problem>,
    /// The text as it would be stored, and if asked for once it has passed [`Mergeable::check`].
    pub rewrite: fn(&str, bool) -> Result<String, Problem>,
}

pub struct Kind<T> {
    pub(super) any: AnyKind,
    record: PhantomData<T>,
}

impl<T: Mergeable> Kind<T> {
    const fn new(prefix: &'static str, scope: Scope) -> Self {
        let merge = |known: &str, new: &str| {
            let mut record = T::parse(known)?;
            let before = record.write();
            record.merge(&T::parse(new)?)?;
            Ok(Some(record.write()).filter(|after| *after != before))
        };
        let rewrite = |text: &str, is_checked: bool| {
            let mut record = T::parse(text)?;
            if is_checked {
                record.check()?;
            }
            Ok(record.write())
        };
        Self { any: AnyKind { prefix, scope, merge, rewrite }, record: PhantomData }
    }
}

impl<T> Kind<T> {
    pub(super) fn key(&self, id: &str) -> String {
        [self.any.prefix, id].concat()
    }

    pub(super) fn id_in<'a>(&self, key: &'a str) -> Option<&'a str> {
        key.strip_prefix(self.any.prefix)
    }
}

pub(super) fn kind_of(key: &str) -> Option<AnyKind> {
    ALL.into_iter().find(|kind| key.starts_with(kind.prefix))
}

/// A count only grows.
impl Mergeable for u32 {
    fn parse(text: &str) -> Result<Self, Problem> {
        text.parse().or(Err(Problem::Damaged))
    }

    fn write(&self) -> String {
        self.to_string()
    }

    fn merge(&mut self, other: &Self) -> Result<(), Problem> {
        *self = Ord::max(*self, *other);
        Ok(())
    }
}

/// A value of which the copy with the highest rank stays.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ranked<T> {
    pub rank: u64,
    pub value: T,
}

impl<T: Clone + Ord + FromStr + Display> Mergeable for Ranked<T> {
    fn parse(text: &str) -> Result<Self, Problem> {
        let read = |(rank, value): (&str, &str)| {
            Some(Self { rank: rank.parse().ok()?, value: value.parse().ok()? })
        };
        text.split_once(':').and_then(read).ok_or(Problem::Damaged)
    }

    fn write(&self) -> String {
        format!("{}:{}", self.rank, self.value)
    }

    fn merge(&mut self, other: &Self) -> Result<(), Problem> {
        *self = other.max(self).clone();
        Ok(())
    }
}
