//! What a stored game says beside its moves: its id, its players, how it stands and how it ended.

use strum::VariantArray;

use super::GameEnding;
use crate::live::{read_name, write_name};
use crate::{Game, Level, Player, Seat};

/// The one result that a game adds to the score. Of two, the earlier stands.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameResult {
    pub stamp: u64,
    /// 0 for a draw.
    pub winner: u8,
    /// A hash of the moves that led to it, if that is known.
    pub moves: Option<u32>,
    /// What games must share to share a score: the link of the start and the seats.
    pub setup: String,
}

impl GameResult {
    pub fn setup_of(game: &Game) -> String {
        game.setup_link().to_ascii_lowercase()
    }

    pub fn hash_of(game: &Game) -> u32 {
        xxhash_rust::xxh3::xxh3_128(game.move_string().as_bytes()) as u32
    }

    fn read(text: &str) -> Option<Self> {
        let mut parts = text.splitn(4, ':');
        let [stamp, winner, moves, setup] = std::array::from_fn(|_| parts.next());
        Some(Self {
            stamp: if stamp? == "counts" { 0 } else { stamp?.parse().ok()? },
            winner: winner?.parse().ok()?,
            moves: moves?.parse().ok(),
            setup: setup?.into(),
        })
    }

    fn label(&self) -> String {
        let moves = self.moves.as_ref().map(u32::to_string).unwrap_or_default();
        format!("result={}:{}:{moves}:{}", self.stamp, self.winner, self.setup)
    }
}

/// For each seat, the sides that it has moved for. A move that came by a link is [`Seat::Remote`]'s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Movers([u8; 2 + Level::VARIANTS.len()]);

impl Movers {
    fn seats() -> impl Iterator<Item = (usize, Seat)> {
        let levels = Level::VARIANTS.iter().map(|&level| Seat::Computer(level));
        [Seat::Human, Seat::Remote].into_iter().chain(levels).enumerate()
    }

    fn name(seat: Seat) -> &'static str {
        match seat {
            Seat::Human => "hand",
            Seat::Remote => "link",
            Seat::Computer(level) => level.into(),
        }
    }

    pub fn add(&mut self, seat: Seat, player: Player) {
        let slots = Self::seats().filter(|&(_, each)| each == seat);
        slots.for_each(|(slot, _)| self.0[slot] |= 1 << player.index());
    }

    pub fn of(self, player: Player) -> impl Iterator<Item = Seat> {
        let has_moved = move |&(slot, _): &(usize, Seat)| self.0[slot] >> player.index() & 1 == 1;
        Self::seats().filter(has_moved).map(|(_, seat)| seat)
    }
}

/// How the present game of a live room stands for this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Liveness {
    Turn,
    Waits,
}

/// Those of a game that is or was live. Only its room changes them, and of two the later stays.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct LiveLabels {
    pub stamp: u64,
    pub ending: Option<GameEnding>,
    /// In turn order.
    pub names: Vec<String>,
    /// It never leaves the device that has the seat.
    pub liveness: Option<Liveness>,
}

impl LiveLabels {
    /// They are the same in a save and in a link.
    pub fn words(&self, with_ending: bool) -> impl Iterator<Item = String> {
        let names: Vec<_> = self.names.iter().map(|name| write_name(name)).collect();
        let names = (!names.is_empty()).then(|| format!("names={}", names.join("-")));
        let ending = self.ending.filter(|_| with_ending).map(|ending| format!("ending={ending}"));
        names.into_iter().chain(ending)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Labels {
    pub id: Option<String>,
    /// When its last move was made, in milliseconds since 1970.
    pub time: u64,
    /// When its place last changed: its line in play, its seats, `is_over` and `is_paused`.
    pub stamp: u64,
    pub is_over: bool,
    pub is_paused: bool,
    /// Whether it came by a link, and has only been looked at.
    pub is_unplayed: bool,
    pub movers: Movers,
    pub result: Option<GameResult>,
    pub live: Option<LiveLabels>,
}

pub fn is_id(id: &str) -> bool {
    (1..=32).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

impl Labels {
    pub fn liveness(&self) -> Option<Liveness> {
        self.live.as_ref()?.liveness
    }

    /// The link to a position of this game.
    pub fn link_to(&self, game: &Game) -> String {
        let id = self.id.iter();
        let live = self.live.iter().flat_map(|live| live.words(game.undone_moves().len() == 0));
        let parts: Vec<_> =
            id.map(|id| format!("game={id}")).chain(live).chain([game.link()]).collect();
        parts.join("&")
    }

    /// Those that are not known are passed over.
    pub fn read<'a>(words: impl IntoIterator<Item = &'a str>) -> Self {
        let (mut labels, mut live) = (Self::default(), LiveLabels::default());
        let time = |text: &str| text.parse().unwrap_or(0);
        for word in words {
            match word.split_once('=').unwrap_or((word, "")) {
                ("id", id) if is_id(id) => labels.id = Some(id.into()),
                ("time", text) => (labels.time, labels.stamp) = (time(text), time(text)),
                ("stamp", text) => labels.stamp = time(text),
                ("over", _) => labels.is_over = true,
                ("paused", _) => labels.is_paused = true,
                ("unplayed", _) => labels.is_unplayed = true,
                ("result", result) => labels.result = GameResult::read(result),
                ("live", "turn") => live.liveness = Some(Liveness::Turn),
                ("live", _) => live.liveness = Some(Liveness::Waits),
                ("live-stamp", text) => live.stamp = time(text),
                ("ending", ending) => live.ending = GameEnding::read(ending),
                ("names", names) => {
                    let names = names.split('-').take(Player::MAX_COUNT);
                    live.names = names.map(|name| read_name(name).unwrap_or_default()).collect()
                }
                (name, sides) if let Some(name) = name.strip_prefix("by-") => {
                    let slots = Movers::seats().filter(|&(_, seat)| Movers::name(seat) == name);
                    slots.for_each(|(slot, _)| labels.movers.0[slot] = sides.parse().unwrap_or(0))
                }
                _ => {}
            }
        }
        Self { live: (live != LiveLabels::default()).then_some(live), ..labels }
    }

    pub fn words(&self) -> Vec<String> {
        let flags = [
            ("over", self.is_over),
            ("paused", self.is_paused),
            ("unplayed", self.is_unplayed),
            ("live=turn", self.liveness() == Some(Liveness::Turn)),
            ("live", self.liveness() == Some(Liveness::Waits)),
        ];
        let mut words = Vec::from_iter(self.id.as_ref().map(|id| format!("id={id}")));
        words.push(format!("time={}", self.time));
        words.extend((self.stamp != self.time).then(|| format!("stamp={}", self.stamp)));
        words.extend(flags.into_iter().filter(|&(_, is_set)| is_set).map(|(name, _)| name.into()));
        for ((_, seat), sides) in Movers::seats().zip(self.movers.0).filter(|&(_, sides)| sides > 0)
        {
            words.push(format!("by-{}={sides}", Movers::name(seat)));
        }
        words.extend(self.result.as_ref().map(GameResult::label));
        if let Some(live) = &self.live {
            words.extend(live.words(true).chain([format!("live-stamp={}", live.stamp)]));
        }
        words
    }

    /// The place is that of `other` if it `is_later`.
    pub fn merge(&mut self, other: &Self, is_later: bool) {
        if is_later {
            (self.stamp, self.is_over, self.is_paused) =
                (other.stamp, other.is_over, other.is_paused);
        }
        self.time = self.time.max(other.time);
        self.is_unplayed &= other.is_unplayed;
        self.movers.0.iter_mut().zip(other.movers.0).for_each(|(ours, theirs)| *ours |= theirs);
        self.result = self.result.take().into_iter().chain(other.result.clone()).min();
        self.live = self.live.take().max(other.live.clone());
    }
}
