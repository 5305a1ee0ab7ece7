//! The screen that a fragment names.

use crate::rules::words;

/// Each is followed by the link of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route<'a> {
    Game,
    /// `review=7&`: a study, shown at the move with this number.
    Study(usize),
    /// `edit=1&`: a position that is being set up.
    Editor,
    /// `puzzle=24&set=classic&goal=3&`: the attempt at the puzzle that starts after this many moves.
    /// The goal is the moves that its win takes, or 0 if the address does not say.
    Puzzle {
        start: usize,
        set: &'a str,
        goal: usize,
    },
    /// `lesson=1&`: counted from 1 there, and from 0 here.
    Lesson(usize),
    /// `live=`: the link is the whole invitation.
    Live,
    /// `club=`: the link is the whole of the club's. `wall=1&` before it asks for the projector's screen.
    Club {
        is_wall: bool,
    },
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
        if let Some((number, link)) = number("review") {
            (Self::Study(number), link)
        } else if let Some((_, link)) = number("edit") {
            (Self::Editor, link)
        } else if let Some((start, rest)) = number("puzzle") {
            let (set, rest) = take("set", rest).unwrap_or(("", rest));
            let (goal, link) = take("goal", rest).unwrap_or(("", rest));
            (Self::Puzzle { start, set, goal: goal.parse().unwrap_or(0) }, link)
        } else if let Some((number, link)) = number("lesson") {
            (Self::Lesson(number.saturating_sub(1)), link)
        } else if let Some((_, link)) = number("wall") {
            (Self::Club { is_wall: true }, link)
        } else if take("club", fragment).is_some() {
            (Self::Club { is_wall: false }, fragment)
        } else if take("live", fragment).is_some() {
            (Self::Live, fragment)
        } else {
            (Self::Game, fragment)
        }
    }
}
