//! What a player can do, and how it is written: `move:12:4:1500:a3f0`.

use std::fmt::{self, Display, Write};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};
use tsify::Tsify;

use super::{Entry, Person};

/// The number of fixed phrases.
pub const PHRASES: usize = 6;
const LONGEST_NAME: usize = 20;

/// The first half of a public key, which is how a player is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Tsify)]
#[serde(try_from = "String")]
#[tsify(type = "string")]
pub struct Key([u8; 32]);

impl TryFrom<String> for Key {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::read(&text).ok_or("a key begins with 32 hexadecimal digits")
    }
}

impl Key {
    pub const NOBODY: Self = Self([b'0'; 32]);

    /// From the hexadecimal digits that a text begins with.
    pub fn read(text: &str) -> Option<Self> {
        let digits: [u8; 32] = *text.as_bytes().first_chunk()?;
        let digits = digits.map(|digit| digit.to_ascii_lowercase());
        digits.iter().all(u8::is_ascii_hexdigit).then_some(Self(digits))
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default()
    }
}

/// What all players can agree on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proposal {
    Draw,
    /// Taking back this many moves.
    Back(usize),
}

impl Proposal {
    fn from_number(number: usize) -> Self {
        if number == 0 { Self::Draw } else { Self::Back(number) }
    }

    pub fn number(self) -> usize {
        if let Self::Back(moves) = self { moves } else { 0 }
    }
}

/// How a player's messages broke the protocol.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Breach {
    Illegal,
    OutOfTurn,
    Contradictory,
    Unreadable,
    Oversized,
    /// A step follows other moves than this device knows, so someone has told two stories.
    Diverged,
}

/// A `point` is the number of steps, that is moves and seals, that the game has had. A `check` is
/// their hash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Act {
    /// Asks for a seat, under a name.
    Join(String),
    /// The host gives the next seat.
    Admit(Key),
    Move {
        point: usize,
        column: usize,
        milliseconds: u32,
        check: u16,
    },
    /// The player to move carries out what all have proposed.
    Seal {
        point: usize,
        proposal: Proposal,
        check: u16,
    },
    Propose {
        point: usize,
        proposal: Proposal,
        /// Whether someone else asked first.
        is_answer: bool,
    },
    /// Version 1 names no proposal, and declines them all.
    Decline {
        point: usize,
        proposal: Option<Proposal>,
    },
    /// The player to move has this many milliseconds.
    Clock {
        point: usize,
        left: u32,
    },
    Resign {
        point: usize,
    },
    /// The player to move has run out of time.
    Flag {
        point: usize,
    },
    /// This player cannot have run out of time.
    Dispute,
    Say(usize),
    /// Ends this player's acts in one game. The next begins once all have.
    Rematch,
    /// Gives up the seat for good.
    Leave,
    /// The club has given its game a result, so it is not played on.
    Ruled,
    Stop(Person, Breach),
}

/// A name that is short, on one line, and cannot reorder the text around it.
pub fn clean_name(name: &str) -> String {
    clean_text(name, LONGEST_NAME)
}

pub fn clean_text(text: &str, longest: usize) -> String {
    let is_hidden =
        |c: &char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let shown = text.trim().chars().filter(|c| !is_hidden(c));
    shown.take(longest).collect::<String>().trim().into()
}

/// A name in hexadecimal, as logs, labels and links ignore case and end at a space.
pub fn write_name(name: &str) -> String {
    name.bytes().map(|byte| format!("{byte:02x}")).collect()
}

pub fn read_name(hex: &str) -> Option<String> {
    read_text(hex, LONGEST_NAME)
}

pub fn read_text(hex: &str, longest: usize) -> Option<String> {
    let byte = |at: usize| u8::from_str_radix(hex.get(2 * at..2 * at + 2)?, 16).ok();
    let bytes = (0..hex.len().div_ceil(2)).map(byte).collect::<Option<Vec<_>>>()?;
    Some(clean_text(&String::from_utf8_lossy(&bytes), longest))
}

impl Act {
    /// The point of a move or a seal.
    pub fn step(&self) -> Option<usize> {
        match *self {
            Self::Move { point, .. } | Self::Seal { point, .. } => Some(point),
            _ => None,
        }
    }

    /// Whether the game can go on without it.
    pub fn is_aside(&self) -> bool {
        matches!(self, Self::Say(_) | Self::Clock { .. })
    }
}

impl Entry for Act {
    fn read(text: &str) -> Option<Self> {
        let mut parts = text.split([':', ',']);
        let [kind, first, second, third, fourth] =
            std::array::from_fn(|_| parts.next().unwrap_or_default());
        let number = |text| u32::from_str(text).ok().map(|number| number as usize);
        let check = |text| u16::from_str_radix(text, 16).ok();
        let (point, proposal) = (number(first), number(second).map(Proposal::from_number));
        Some(match kind {
            "join" => Self::Join(read_name(first)?),
            "admit" => Self::Admit(Key::read(first)?),
            "move" => Self::Move {
                point: point?,
                column: number(second)?.checked_sub(1)?,
                milliseconds: third.parse().ok()?,
                check: check(fourth)?,
            },
            "seal" => Self::Seal { point: point?, proposal: proposal?, check: check(third)? },
            "propose" => {
                Self::Propose { point: point?, proposal: proposal?, is_answer: third == "yes" }
            }
            "decline" => Self::Decline { point: point?, proposal },
            "clock" => Self::Clock { point: point?, left: second.parse().ok()? },
            "resign" => Self::Resign { point: point? },
            "flag" => Self::Flag { point: point? },
            "object" => Self::Dispute,
            "say" => Self::Say(number(first).filter(|&phrase| phrase < PHRASES)?),
            "rematch" => Self::Rematch,
            "leave" => Self::Leave,
            "ruled" => Self::Ruled,
            "stop" => Self::Stop(number(first)?, second.parse().ok()?),
            _ => return None,
        })
    }
}

impl Display for Act {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Join(ref name) => write!(f, "join:{}", write_name(name)),
            Self::Admit(key) => write!(f, "admit:{}", key.as_str()),
            Self::Move { point, column, milliseconds, check } => {
                write!(f, "move:{point}:{}:{milliseconds}:{check:x}", column + 1)
            }
            Self::Seal { point, proposal, check } => {
                write!(f, "seal:{point}:{}:{check:x}", proposal.number())
            }
            Self::Propose { point, proposal, is_answer } => {
                let answer = if is_answer { ":yes" } else { "" };
                write!(f, "propose:{point}:{}{answer}", proposal.number())
            }
            Self::Decline { point, proposal: None } => write!(f, "decline:{point}"),
            Self::Decline { point, proposal: Some(proposal) } => {
                write!(f, "decline:{point}:{}", proposal.number())
            }
            Self::Clock { point, left } => write!(f, "clock:{point}:{left}"),
            Self::Resign { point } => write!(f, "resign:{point}"),
            Self::Flag { point } => write!(f, "flag:{point}"),
            Self::Dispute => f.write_str("object"),
            Self::Say(phrase) => write!(f, "say:{phrase}"),
            Self::Rematch => f.write_str("rematch"),
            Self::Leave => f.write_str("leave"),
            Self::Ruled => f.write_str("ruled"),
            Self::Stop(person, breach) => write!(f, "stop:{person}:{}", <&str>::from(breach)),
        }?;
        f.write_char(',')
    }
}
