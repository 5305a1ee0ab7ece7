//! A link, and where it begins and ends in the message around it.

use super::link::PUNCTUATION;
use super::typing::{AS_EMOJI, KEYCAP, fields, is_number, is_quote};
use super::{Reader, SaveError, SavedGame, verdicts};
use crate::{Rules, Settings};

/// The first link in a text, if it has one.
pub fn link_in<'a>(text: &'a str, reader: Reader) -> Option<Result<&'a str, SaveError>> {
    let text = &text[start(text)?..];
    let (line, later) = text.split_once(['\n', '\r']).unwrap_or((text, ""));
    let line = line.trim_end();
    Some(without_message(line, reader).and_then(|link| {
        // The next line may be the end of a link that was wrapped, or may not.
        let next = later.split_whitespace().next().unwrap_or("");
        let may_go_on = is_moves(next) || next.contains('=') && !next.contains(['#', '?']);
        match link.len() == line.len() && may_go_on {
            true => Err(SaveError::Broken),
            false => Ok(link.trim_end_matches(|c| c == '#' || is_quote(c))),
        }
    }))
}

fn start(text: &str) -> Option<usize> {
    let equals = text.find('=')?;
    let is_fragment = |&at: &usize| {
        let ends_word = |c: char| c.is_whitespace() || c == '#';
        text[at + 1..].split(ends_word).next().is_some_and(|word| word.contains('='))
    };
    let fragment = text.match_indices('#').map(|(at, _)| at).find(is_fragment);
    if let Some(at) = fragment.or_else(|| text.find("pos=")) {
        let is_in_address = |c: char| c.is_ascii_graphic() && !is_quote(c) && !"#([<".contains(c);
        return Some(text[..at].trim_end_matches(is_in_address).len());
    }
    // A grid may have a rule of equals signs, and a matrix may be a line of a program.
    let is_grid = ["===", "[[", "([", "= ["].iter().any(|sign| text.contains(sign));
    let unquoted = text.len() - text.trim_start_matches(is_quote).len();
    (!is_grid).then(|| text[..equals].find('#').unwrap_or(unquoted))
}

/// A time or a date is not.
fn is_moves(word: &str) -> bool {
    let mut numbers = fields(word.trim_end_matches(PUNCTUATION)).peekable();
    numbers.peek().is_some() && numbers.all(is_number)
}

/// The link that begins a line. What follows it is a verdict or a message, unless it fits the link.
fn without_message<'a>(line: &'a str, reader: Reader) -> Result<&'a str, SaveError> {
    // Markdown and Slack write a link's label after these.
    let line = line.split([']', '|']).next().unwrap_or(line);
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let Some((before, value)) = word.rsplit_once('=') else { return Ok(line) };
    let name = before.rsplit(['&', '#', '?', ';']).next().unwrap_or(before);
    if name.eq_ignore_ascii_case("moves") || name == "pos" {
        let (at, mut settings) = (before.len() + 1, named(before, reader.link_defaults()));
        if name == "pos" {
            settings.rules = Rules::Classic;
        }
        let (moves, _) = verdicts::split(&line[at..], &settings, reader.is_by_line)?;
        let end = (at + moves.len() < line.len()).then_some(moves.len());
        if let Some(end) = end.or_else(|| emoji_in(value)) {
            return Ok(&line[..at + end]);
        }
        if rest.split_whitespace().next().is_some_and(is_moves) {
            return Ok(line);
        }
        if !rest.contains('=') {
            return Ok(word);
        }
    }
    let fits = || SavedGame::from_address(line, reader.link_defaults()).is_ok();
    Ok(if !rest.is_empty() && fits() { line } else { word })
}

/// `settings` with those that a link names. Whatever is wrong with it is found later.
fn named(link: &str, mut settings: Settings) -> Settings {
    let fragment = link.split_once('#').map_or(link, |(_, fragment)| fragment);
    for (name, value) in form_urlencoded::parse(fragment.as_bytes()) {
        let _ = name.parse().and_then(|setting| settings.set(setting, &value));
    }
    settings
}

/// Where an emoji, or a name for one like `:smile:`, follows some moves.
fn emoji_in(moves: &str) -> Option<usize> {
    let at = moves.find(|c: char| c == ':' || !c.is_ascii()).filter(|&at| at > 0)?;
    let is_emoji = match moves[at..].strip_prefix(':') {
        Some(name) => name.starts_with(char::is_alphabetic),
        None => !moves[at..]
            .starts_with(|c: char| c.is_alphanumeric() || [AS_EMOJI, KEYCAP].contains(&c)),
    };
    is_emoji.then_some(at)
}
