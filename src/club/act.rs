//! What a club's members and its organiser can do, and how it is written: `round::4:0-3:2-1`.

use std::fmt::{self, Display, Write};

use super::{Format, Number, Outcome};
use crate::live::{Entry, GameEnding, Key, read_name, write_name};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Act {
    Join(String),
    /// It takes the place of this member's earlier challenges, which are counted from 0.
    Challenge(Key),
    Cancel,
    Answer {
        challenger: Key,
        challenge: usize,
        is_accepted: bool,
    },
    /// How one of this member's games ended. The moves may be left out.
    Report {
        game: String,
        moves: Option<Vec<usize>>,
        ending: GameEnding,
    },
    /// Whether this member sits tournaments out.
    Rest(bool),
    Leave,

    // The rest count only in the organiser's log.
    Admit(Key),
    Rename(Key, String),
    Remove(Key),
    /// Whether the organiser leaves a member out of the pairings.
    Withdraw(Key, bool),
    /// Whether it is open.
    Door(bool),
    Start(Format),
    Round {
        opening: Vec<usize>,
        bye: Option<Number>,
        pairs: Vec<[Number; 2]>,
    },
    Rule {
        game: String,
        moves: Option<Vec<usize>>,
        outcome: Outcome,
    },
    Finish,
}

/// A column from 0 is one digit of this base, after a `z` for each time that it holds the base.
const BASE: usize = 35;

fn write_moves(moves: Option<&Vec<usize>>) -> String {
    let column = |&column: &usize| {
        let digit = char::from_digit((column % BASE) as u32, BASE as u32);
        std::iter::repeat_n('z', column / BASE).chain(digit)
    };
    moves.map_or("-".into(), |moves| moves.iter().flat_map(column).collect())
}

fn read_moves(text: &str) -> Option<Vec<usize>> {
    let column = |text: &str| {
        let digit = text.chars().last()?.to_digit(BASE as u32)?;
        Some(BASE * (text.len() - 1) + digit as usize)
    };
    text.split_inclusive(|c| c != 'z').map(column).collect()
}

impl Entry for Act {
    fn read(text: &str) -> Option<Self> {
        let mut parts = text.splitn(4, ':');
        let [kind, first, second, rest] = std::array::from_fn(|_| parts.next().unwrap_or_default());
        let pair = |text: &str| {
            let (first, second) = text.split_once('-')?;
            Some([first.parse().ok()?, second.parse().ok()?])
        };
        Some(match kind {
            "join" => Self::Join(read_name(first)?),
            "challenge" => Self::Challenge(Key::read(first)?),
            "cancel" => Self::Cancel,
            "accept" | "decline" => Self::Answer {
                challenger: Key::read(first)?,
                challenge: second.parse().ok()?,
                is_accepted: kind == "accept",
            },
            "report" => Self::Report {
                game: first.into(),
                moves: read_moves(second),
                ending: GameEnding::read(rest)?,
            },
            "rest" => Self::Rest(first.parse().ok()?),
            "leave" => Self::Leave,
            "admit" => Self::Admit(Key::read(first)?),
            "rename" => Self::Rename(Key::read(first)?, read_name(second)?),
            "remove" => Self::Remove(Key::read(first)?),
            "withdraw" => Self::Withdraw(Key::read(first)?, second.parse().ok()?),
            "door" => Self::Door(first.parse().ok()?),
            "start" => Self::Start(Format {
                rounds: first.parse().ok(),
                has_fair_starts: second.parse().ok()?,
            }),
            "round" => Self::Round {
                opening: read_moves(first)?,
                bye: second.parse().ok(),
                pairs: rest.split(':').map(pair).collect::<Option<_>>()?,
            },
            "rule" => Self::Rule {
                game: first.into(),
                moves: read_moves(second),
                outcome: rest.parse().ok()?,
            },
            "finish" => Self::Finish,
            _ => return None,
        })
    }
}

impl Display for Act {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let or_nothing = |number: &Option<usize>| number.map(|n| n.to_string()).unwrap_or_default();
        match self {
            Self::Join(name) => write!(f, "join:{}", write_name(name)),
            Self::Challenge(key) => write!(f, "challenge:{}", key.as_str()),
            Self::Cancel => f.write_str("cancel"),
            Self::Answer { challenger, challenge, is_accepted } => {
                let kind = if *is_accepted { "accept" } else { "decline" };
                write!(f, "{kind}:{}:{challenge}", challenger.as_str())
            }
            Self::Report { game, moves, ending } => {
                write!(f, "report:{game}:{}:{ending}", write_moves(moves.as_ref()))
            }
            Self::Rest(is_resting) => write!(f, "rest:{is_resting}"),
            Self::Leave => f.write_str("leave"),
            Self::Admit(key) => write!(f, "admit:{}", key.as_str()),
            Self::Rename(key, name) => write!(f, "rename:{}:{}", key.as_str(), write_name(name)),
            Self::Remove(key) => write!(f, "remove:{}", key.as_str()),
            Self::Withdraw(key, is_out) => write!(f, "withdraw:{}:{is_out}", key.as_str()),
            Self::Door(is_open) => write!(f, "door:{is_open}"),
            Self::Start(Format { rounds, has_fair_starts }) => {
                write!(f, "start:{}:{has_fair_starts}", or_nothing(rounds))
            }
            Self::Round { opening, bye, pairs } => {
                write!(f, "round:{}:{}", write_moves(Some(opening)), or_nothing(bye))?;
                pairs.iter().try_for_each(|[first, second]| write!(f, ":{first}-{second}"))
            }
            Self::Rule { game, moves, outcome } => {
                write!(f, "rule:{game}:{}:{}", write_moves(moves.as_ref()), <&str>::from(outcome))
            }
            Self::Finish => f.write_str("finish"),
        }?;
        f.write_char(',')
    }
}
