//! Moves as people write them: columns by number or by letter, or cells like `d1`.

use super::typing::{fields, is_number, lines};
use super::{LinkError, Reader, SaveError, verdicts};
use crate::game::{Game, MAX_DIGIT_COLS, MovesError};
use crate::rules::words::excerpt;
use crate::{Rules, Settings};

/// The game of a text that is all moves, but for a verdict after them.
pub fn read(text: &str, reader: Reader) -> Result<Game, SaveError> {
    let settings = reader.like.settings();
    if lines(text).nth(1).is_some() {
        check_lines(text, settings)?;
        return play(text, reader.like, None);
    }
    let (moves, rules) = verdicts::split(text, settings, reader.is_by_line)?;
    // One may ask the tool what push-up's moves would come to in classic.
    let rules = rules.filter(|&rules| rules == Rules::Classic || !reader.is_by_line);
    let moves = moves.strip_suffix(['.', '!', '?', '。']).unwrap_or(moves);
    let is_move = |part: &str| !part.is_empty() && part.chars().all(char::is_alphanumeric);
    if moves.contains('-') && moves.split('-').map(str::trim).all(is_move) {
        return play(&moves.replace('-', ","), reader.like, rules);
    }
    play(moves, reader.like, rules)
}

/// Refuses lines that may each be a game, or may each begin with their own number.
fn check_lines(text: &str, settings: &Settings) -> Result<(), SaveError> {
    let unclear = |word| Err(SaveError::Unclear(excerpt(word)));
    let is_run = |word: &str| settings.cols <= MAX_DIGIT_COLS && word.len() > 2 && is_number(word);
    if fields(text).any(is_run) {
        return unclear(lines(text).nth(1).unwrap_or(text));
    }
    let is_numbered = lines(text).zip(1usize..).all(|(line, number)| {
        let mut words = fields(line);
        words.next().is_some_and(|first| first.parse() == Ok(number)) && words.next().is_some()
    });
    // Two pairs of moves begin with 1 and 2 often enough.
    if is_numbered && fields(text).nth(4).is_some() { unclear("1") } else { Ok(()) }
}

/// Plays a list of moves from the empty board, with the settings of `like` or under other `rules`.
pub fn play(text: &str, like: &Game, rules: Option<Rules>) -> Result<Game, SaveError> {
    if is_number(text) {
        return Ok(start(like, rules)?.with_moves(text)?);
    }
    let words = fields(text);
    words.clone().next().ok_or(SaveError::Empty)?;
    let is_lettered = |word: &str| {
        word.starts_with(|c: char| c.is_ascii_alphabetic())
            && word.bytes().all(|byte| byte.is_ascii_alphanumeric())
    };
    if words.clone().all(is_lettered) {
        return play_cells(words.flat_map(cells), like);
    }
    let moves: String = words.flat_map(|word| [" ", word]).collect();
    Ok(start(like, rules)?.with_moves(&moves)?)
}

fn start(like: &Game, rules: Option<Rules>) -> Result<Game, LinkError> {
    let rules = rules.unwrap_or(like.settings().rules);
    Ok(Game::new(Settings { rules, ..*like.settings() })?.seated(like.seats()))
}

/// Each letter of an ASCII word, with the digits after it.
fn cells(mut word: &str) -> impl Iterator<Item = &str> + Clone {
    std::iter::from_fn(move || {
        let digits = word.get(1..)?.bytes().take_while(u8::is_ascii_digit).count();
        let (cell, rest) = word.split_at(1 + digits);
        word = rest;
        Some(cell)
    })
}

fn play_cells<'a>(
    cells: impl Iterator<Item = &'a str> + Clone,
    like: &Game,
) -> Result<Game, SaveError> {
    // A pushed disc always enters at row 1.
    let is_dropped = cells.clone().any(|cell| !matches!(&cell[1..], "" | "1"));
    let mut game = start(like, is_dropped.then_some(Rules::Classic))?;
    let cols = game.settings().cols;
    for (number, cell) in (1..).zip(cells) {
        let col = usize::from(cell.as_bytes()[0].to_ascii_lowercase() - b'a');
        if col >= cols {
            return Err(MovesError::NotAColumn { number, text: excerpt(cell), cols }.into());
        }
        let made = game.play(col).map_err(|refusal| MovesError::Refused { number, refusal })?;
        let row = made.cell.row + 1;
        if cell.len() > 1 && cell[1..].parse() != Ok(row) {
            return Err(SaveError::WrongRow { number, text: excerpt(cell), row });
        }
    }
    Ok(game)
}
