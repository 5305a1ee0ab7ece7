//! The verdicts that solvers and their test sets write after the moves.

use super::SaveError;
use super::typing::{fields, is_number, is_quote};
use crate::game::{MAX_DIGIT_COLS, parse_moves};
use crate::rules::words::{excerpt, list};
use crate::{Rules, Settings};

/// People write moves singly or in pairs, so a number that follows a longer run is not one of them.
const LONGEST_GROUP: usize = 2;

/// A line without its verdicts, and the rules that have such verdicts.
pub fn split<'a>(
    line: &'a str,
    settings: &Settings,
    is_by_line: bool,
) -> Result<(&'a str, Option<Rules>), SaveError> {
    let opening = line.len() - line.trim_start_matches(is_quote).len();
    let text = &line[opening..];
    let space = text.find(char::is_whitespace).filter(|&at| !text[..at].ends_with([',', ';']));
    let comma = text.find([',', ';']).filter(|&at| !text[..at].contains(char::is_whitespace));
    for (at, is_set_apart) in [(text.find(is_quote), true), (space, true), (comma, false)] {
        let Some((moves, tail)) = at.map(|at| text.split_at(at)) else { continue };
        let Some(count) = count_moves(moves, settings) else { continue };
        let Some(Tail { rules, words, has_whole_stats }) = Tail::read(tail, settings, count) else {
            continue;
        };
        let as_moves = || {
            let counts =
                words.iter().map(|word| Some(parse_moves(word, settings.cols).ok()?.len()));
            counts.sum::<Option<usize>>()
        };
        let unclear = || SaveError::Unclear(excerpt(words[0]));
        // The tool reads back what it wrote, however few the moves.
        let is_own = is_by_line && settings.rules == Rules::Classic;
        let is_verdict = match words[..] {
            _ if count == 0 || !words.iter().all(|word| is_number(word)) => true,
            // Each number of the line is a column.
            _ if !is_own && list(moves).count() == count && as_moves() == Some(words.len()) => {
                false
            }
            _ if count > LONGEST_GROUP && has_whole_stats && as_moves().is_some() => {
                return Err(unclear());
            }
            _ if count > LONGEST_GROUP => true,
            [_] if is_own && (is_set_apart || as_moves().is_none()) => true,
            [_] if as_moves().is_some_and(|more| more != count) => return Err(unclear()),
            _ => is_own && !has_whole_stats && tail.starts_with('\t') && as_moves().is_none(),
        };
        if is_verdict {
            return Ok((&line[..opening + moves.len()], rules));
        }
    }
    Ok((line, None))
}

/// Whether a word after a run of digits can only be their score.
pub fn is_sure_score(digits: &str, word: &str, settings: &Settings) -> bool {
    settings.cols <= MAX_DIGIT_COLS
        && digits.len() > LONGEST_GROUP
        && is_score(word, settings, digits.len())
}

/// A score counts the winner's unplayed discs.
fn is_score(word: &str, settings: &Settings, move_count: usize) -> bool {
    let most = (settings.rows * settings.cols + 1).saturating_sub(move_count) / 2;
    word.parse::<i8>().is_ok_and(|score| usize::from(score.unsigned_abs()) <= most)
}

/// The length of what looks like a move string.
fn count_moves(text: &str, settings: &Settings) -> Option<usize> {
    if text == "-" {
        return Some(0);
    }
    let length = |word: &str| if settings.cols <= MAX_DIGIT_COLS { word.len() } else { 1 };
    let count: Option<usize> = list(text).map(|word| is_number(word).then(|| length(word))).sum();
    count.filter(|&count| count > 0)
}

/// One verdict or one for each column, and perhaps the nodes and the time.
struct Tail<'a> {
    words: Vec<&'a str>,
    rules: Option<Rules>,
    /// Whether the time is a whole number, as Pascal Pons's solver writes it.
    has_whole_stats: bool,
}

impl<'a> Tail<'a> {
    fn read(text: &'a str, settings: &Settings, move_count: usize) -> Option<Self> {
        // Any more are too many.
        let words: Vec<_> = fields(text).take(2 * settings.cols + 3).collect();
        let is = |word: &str, name| word.eq_ignore_ascii_case(name);
        if is(words.first()?, "over:") {
            return Some(Self { words, rules: None, has_whole_stats: false });
        }
        let is_decimal = |word: &str| {
            word.split_once('.').is_some_and(|(whole, part)| is_number(whole) && is_number(part))
        };
        let (mut rest, has_whole_stats) = match &words[..] {
            [rest @ .., nodes, time] if is_number(nodes) && is_decimal(time) => (rest, false),
            [_, nodes, time] if is_number(nodes) && is_number(time) && settings.cols != 3 => {
                (&words[..1], true)
            }
            all => (all, false),
        };
        let may_be_full = move_count >= settings.rows || text.contains('\t');
        let (mut count, mut rules) = (0, None);
        while !rest.is_empty() {
            (rest, rules) = match rest {
                // In classic, `unknown` is a whole verdict, and a tab follows it.
                [word, plies, rest @ ..]
                    if ["win", "loss", "unknown"].iter().any(|name| is(word, name))
                        && is_number(plies)
                        && !text.contains("unknown\t") =>
                {
                    (rest, Some(Rules::PushUp))
                }
                [word, rest @ ..] if is(word, "draw") || is(word, "unknown") => (rest, rules),
                ["-", rest @ ..] if may_be_full => (rest, Some(Rules::Classic)),
                [word, rest @ ..] if is_score(word, settings, move_count) => {
                    (rest, Some(Rules::Classic))
                }
                _ => return None,
            };
            count += 1;
        }
        (count == 1 || count == settings.cols).then_some(Self { words, rules, has_whole_stats })
    }
}
