//! The screen that a fragment names.

use crate::rules::words;

/// Each is followed by the link of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route<'a> {
    Game,
    /// `review=7&`: the whole line, shown after this many moves.
    Review(usize),
    /// `puzzle=24&set=classic&`: the attempt at the puzzle that starts after this many moves.
    Puzzle {
        start: usize,
        set: &'a str,
    },
    /// `lesson=1&`: counted from 1 there, and from 0 here.
    Lesson(usize),
    /// `live=`: the link is the whole invitation.
    Live,
}

/// The value of `name` if the fragment begins with it, and what follows.
fn take<'a>(name: &str, fragment: &'a str) -> Option<(&'a str, &'a str)> {
    let (pair, rest) = fragment.split_once('&').unwrap_or((fragment, ""));
    let (given, value) = pair.split_once('=')?;
    words::same(given, name).then_some((value, rest))
}

impl<'a> Route<'a> {
    /// The route and the link. A route that cannot be read is left in the link, which names it.
    pub fn read(fragment: &'a str) -> (Self, &'a str) {
        let fragment = fragment.split_once('#').map_or(fragment, |(_, fragment)| fragment);
        let number = |name| {
            take(name, fragment)
                .and_then(|(value, rest)| Some((value.parse::<usize>().ok()?, rest)))
        };
        if let Some((at, link)) = number("review") {
            (Self::Review(at), link)
        } else if let Some((start, rest)) = number("puzzle") {
            let (set, link) = take("set", rest).unwrap_or(("", rest));
            (Self::Puzzle { start, set }, link)
        } else if let Some((number, link)) = number("lesson") {
            (Self::Lesson(number.saturating_sub(1)), link)
        } else if take("live", fragment).is_some() {
            (Self::Live, fragment)
        } else {
            (Self::Game, fragment)
        }
    }

    pub fn fragment(self, link: &str) -> String {
        match self {
            Self::Game | Self::Live => link.into(),
            Self::Review(at) => format!("review={at}&{link}"),
            Self::Puzzle { start, set } => format!("puzzle={start}&set={set}&{link}"),
            Self::Lesson(index) => format!("lesson={}&{link}", index + 1),
        }
    }
}
