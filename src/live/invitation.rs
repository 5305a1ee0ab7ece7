//! The link that lets people in: `live=2-CODE&side=2&clock=300&increment=3&rules=classic`.

use xxhash_rust::xxh3::xxh3_128_with_seed;

use super::Key;
use crate::Game;
use crate::rules::words::excerpt;
use crate::view::Problem;

/// Of the protocol, for new invitations. A room keeps the one that it began with.
const VERSION: u8 = 2;
const DAY: u32 = 24 * 60 * 60;

/// In seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub time: u32,
    pub increment: u32,
}

impl Clock {
    /// No time means no clock. Each part is at most a day.
    pub fn new(time: u32, increment: u32) -> Option<Self> {
        (time > 0).then_some(Self { time: time.min(DAY), increment: increment.min(DAY) })
    }
}

/// The secret, the host and the terms. All of them go into the keys, so all players have the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub(super) version: u8,
    pub(crate) secret: Key,
    pub host: Key,
    /// In a club's game, who has the other seat. There is no rematch then.
    pub guest: Option<Key>,
    /// The host's place in the turn order of the first game, from 0.
    pub side: usize,
    pub clock: Option<Clock>,
    /// It has no moves, and no computer.
    pub start: Game,
}

impl Invitation {
    /// The secret is 128 random bits.
    pub fn new(secret: Key, host: Key, game: &Game, side: usize, clock: Option<Clock>) -> Self {
        let side = side % game.settings().players;
        let start = game.restarted().seated(&[]);
        Self { version: VERSION, secret, host, guest: None, side, clock, start }
    }

    pub fn players(&self) -> usize {
        self.start.settings().players
    }

    /// The Nostr kinds of the events that relays store, and of those that they only pass on.
    pub fn event_kinds(&self) -> (u16, u16) {
        (if self.version == 1 { 30078 } else { 34744 }, 24744)
    }

    /// The invitation in a fragment, and the seat that the address of a player's own tab names.
    pub fn read(fragment: &str) -> Result<(Self, Option<String>), Problem> {
        let fragment = fragment.trim().to_ascii_lowercase();
        let (mut code, mut seat, mut numbers, mut rest) = ("", None, [1u32, 0, 0], Vec::new());
        let mut fixed = None;
        for pair in fragment.split('&') {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            match (name, ["side", "clock", "increment"].iter().position(|&known| known == name)) {
                ("live", _) => code = value,
                ("guest", _) => fixed = Some(value),
                ("me", _) => seat = Some(value.into()),
                (_, Some(at)) => numbers[at] = value.parse().or(Err(Problem::BrokenInvitation))?,
                _ => rest.push(pair),
            }
        }
        let (version, code) = code.split_once('-').ok_or(Problem::BrokenInvitation)?;
        let known = version.parse().ok().filter(|number| (1..=VERSION).contains(number));
        let version = known.ok_or_else(|| Problem::NewerFormat { text: excerpt(version) })?;
        let read = || {
            let game = Game::from_link(&rest.join("&")).ok()?;
            let [side, time, increment] = numbers;
            let (secret, host) = (Key::read(code)?, Key::read(code.get(32..)?)?);
            let side = side.checked_sub(1)? as usize;
            let clock = Clock::new(time, increment);
            let guest = fixed.filter(|_| game.settings().players == 2).and_then(Key::read);
            let read = Self { version, guest, ..Self::new(secret, host, &game, side, clock) };
            code[64..].starts_with(&read.checksum()).then_some(read)
        };
        Ok((read().ok_or(Problem::BrokenInvitation)?, seat))
    }

    fn terms(&self) -> String {
        let side = if self.side > 0 { format!("&side={}", self.side + 1) } else { String::new() };
        let clock = self.clock.map_or(String::new(), |Clock { time, increment }| {
            format!("&clock={time}&increment={increment}")
        });
        let guest = self.guest.map_or(String::new(), |key| format!("&guest={}", key.as_str()));
        format!("{guest}{side}{clock}&{}", self.start.link().to_ascii_lowercase())
    }

    /// A link that was cut short would lead to an empty room, where its holder would wait for ever.
    fn checksum(&self) -> String {
        let all = [self.secret.as_str(), self.host.as_str(), &self.terms()].concat();
        format!("{:04x}", xxh3_128_with_seed(all.as_bytes(), u64::from(self.version - 1)) as u16)
    }

    pub fn link(&self) -> String {
        self.link_for("")
    }

    /// The link that takes this device back to one of its seats. To others it is the invitation.
    pub fn link_for(&self, seat: &str) -> String {
        let me = if seat.is_empty() { "" } else { "&me=" };
        let code = [self.secret.as_str(), self.host.as_str(), &self.checksum()].concat();
        format!("live={}-{code}{me}{seat}{}", self.version, self.terms())
    }
}
