//! A stored game: its record, and the labels that say how it stands.

use crate::record::{SaveFile, SavedGame};
use crate::{Game, Player, Record, SaveError};

/// The one result that a game adds to the score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Whose score it is: see [`setup_of`].
    pub setup: String,
    /// 0 for a draw.
    pub winner: u8,
    /// A hash of the moves that led to it. Format 1 has none, and then any ending is taken for it.
    pub ending: Option<u32>,
    /// Whether Undo has taken that ending back.
    pub is_withdrawn: bool,
}

/// What games must share to share a score: the start and the seats.
pub fn setup_of(game: &Game) -> String {
    game.setup_link().to_ascii_lowercase()
}

impl Outcome {
    fn read(text: &str) -> Option<Self> {
        let mut parts = text.splitn(4, ':');
        let [standing, winner, ending, setup] = std::array::from_fn(|_| parts.next());
        Some(Self {
            setup: setup?.into(),
            winner: winner?.parse().ok()?,
            ending: ending?.parse().ok(),
            is_withdrawn: standing? == "undone",
        })
    }

    fn label(&self) -> String {
        let standing = if self.is_withdrawn { "undone" } else { "counts" };
        let ending = self.ending.as_ref().map(u32::to_string).unwrap_or_default();
        format!("result={standing}:{}:{ending}:{}", self.winner, self.setup)
    }
}

/// Some of a game's players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sides(u8);

impl Sides {
    pub fn add(&mut self, player: Player) {
        self.0 |= 1 << player.index();
    }

    pub fn has(self, player: Player) -> bool {
        self.0 & 1 << player.index() != 0
    }
}

/// How the present game of a live room stands for this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Liveness {
    Turn,
    Waits,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Labels {
    pub id: Option<String>,
    /// When it was last played, in milliseconds since 1970.
    pub time: u64,
    /// Whether it resumes at its end.
    pub is_over: bool,
    pub is_paused: bool,
    /// Whether it came by a link, and has only been looked at.
    pub is_unplayed: bool,
    /// The sides for which a person has moved.
    pub by_hand: Sides,
    pub outcome: Option<Outcome>,
    pub live: Option<Liveness>,
    /// Whether it was never played, and only holds the main line of a study.
    pub is_study: bool,
}

impl Labels {
    /// Whether a visit may resume it, and a link continue it.
    pub fn is_for_the_table(&self) -> bool {
        self.live.is_none() && !self.is_study
    }

    fn read<'a>(words: impl Iterator<Item = &'a str>) -> Self {
        let mut labels = Self::default();
        let is_id = |id: &&str| {
            (1..=32).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric())
        };
        for word in words {
            match word.split_once('=').unwrap_or((word, "")) {
                ("id", id) => labels.id = Some(id).filter(is_id).map(Into::into),
                ("time", time) => labels.time = time.parse().unwrap_or_default(),
                ("over", _) => labels.is_over = true,
                ("study", _) => labels.is_study = true,
                ("paused", _) => labels.is_paused = true,
                ("unplayed", _) => labels.is_unplayed = true,
                ("live", "turn") => labels.live = Some(Liveness::Turn),
                ("live", _) => labels.live = Some(Liveness::Waits),
                ("by-hand", sides) => labels.by_hand = Sides(sides.parse().unwrap_or_default()),
                ("result", outcome) => labels.outcome = Outcome::read(outcome),
                _ => {}
            }
        }
        labels
    }

    /// The labels of a stored value, without reading its moves.
    pub fn peek(value: &str) -> Self {
        match split_time(value) {
            Some((time, _)) => Self { time, ..Self::default() },
            None => Self::read(
                value.split(' ').take_while(|word| !word.starts_with(SavedGame::LINK_START)),
            ),
        }
    }

    fn words(&self) -> Vec<String> {
        let flags = [
            ("over", self.is_over),
            ("paused", self.is_paused),
            ("study", self.is_study),
            ("unplayed", self.is_unplayed),
            ("live=turn", self.live == Some(Liveness::Turn)),
            ("live", self.live == Some(Liveness::Waits)),
        ];
        let mut words = Vec::new();
        words.extend(self.id.as_ref().map(|id| format!("id={id}")));
        words.push(format!("time={}", self.time));
        words.extend(flags.into_iter().filter(|&(_, is_set)| is_set).map(|(name, _)| name.into()));
        words.extend((self.by_hand.0 != 0).then(|| format!("by-hand={}", self.by_hand.0)));
        words.extend(self.outcome.as_ref().map(Outcome::label));
        words
    }
}

/// A value of format 1 has its time on a line before the save.
fn split_time(value: &str) -> Option<(u64, &str)> {
    let (time, save) = value.split_once('\n')?;
    Some((time.parse().ok()?, save))
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub labels: Labels,
    pub record: Record,
}

impl Entry {
    /// Reads a stored value of any format.
    pub fn read(value: &str) -> Result<Self, SaveError> {
        match split_time(value) {
            Some((time, save)) => Ok(Self::unlabelled(Record::from_save(save)?, time)),
            None => Ok(SaveFile::read(value)?.first_game()?.into()),
        }
    }

    /// Of such a game it is only known who sits where, so they are taken to have made its moves.
    pub fn unlabelled(record: Record, time: u64) -> Self {
        let mut labels = Labels { time, ..Labels::default() };
        let movers = (0..record.move_count().min(record.seats().len()))
            .map(|count| record.start().mover(count));
        for player in movers.filter(|player| record.seats()[player.index()].level().is_none()) {
            labels.by_hand.add(player);
        }
        Self { labels, record }
    }

    pub fn write(self) -> String {
        SaveFile::from(SavedGame::from(self)).write()
    }

    /// Every move of both, at the place of the later. Two copies of one game have the same start.
    pub fn merge(self, other: Self) -> Result<Self, SaveError> {
        let (mut later, earlier) =
            if other.labels.time > self.labels.time { (other, self) } else { (self, other) };
        later.labels.by_hand.0 |= earlier.labels.by_hand.0;
        later.labels.is_unplayed &= earlier.labels.is_unplayed;
        later.labels.outcome = later.labels.outcome.or(earlier.labels.outcome);
        if later.record.merge(&earlier.record) { Ok(later) } else { Err(SaveError::Damaged) }
    }
}

impl From<SavedGame> for Entry {
    fn from(SavedGame { labels, record }: SavedGame) -> Self {
        Self {
            labels: Labels::read(labels.iter().map(String::as_str)),
            record: record.with_endings(),
        }
    }
}

impl From<Entry> for SavedGame {
    fn from(Entry { labels, record }: Entry) -> Self {
        Self { labels: labels.words(), record }
    }
}
