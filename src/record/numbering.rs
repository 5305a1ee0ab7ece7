//! Moves that are numbered, as on a score sheet: `1. 4 4 2. 5 5`.

use super::SaveError;
use super::typing::{is_number, is_quote};
use crate::rules::words::{excerpt, list};

const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];

/// The moves alone, if the text is such a list.
pub fn without_numbers(text: &str) -> Option<Result<String, SaveError>> {
    let (mut moves, mut count, mut awaits_move, mut wrong) = (String::new(), 0usize, false, None);
    for word in list(text).map(|word| word.trim_matches(is_quote)) {
        let word = match word.split_once(['.', ')', ':']).filter(|(number, _)| is_number(number)) {
            // Numbers with nothing between them are a matrix's: `0. 1. 2.`
            Some(_) if awaits_move => return None,
            Some((number, rest)) => {
                (count, awaits_move) = (count + 1, true);
                wrong = wrong.or((number.parse() != Ok(count)).then_some(word));
                rest
            }
            None if count == 0 => return None,
            None => word,
        };
        // Annotators praise and doubt a move with these.
        let word = word.trim_end_matches(['!', '?', '#']);
        if word.is_empty() || RESULTS.contains(&word) {
            continue;
        }
        if !word.chars().all(char::is_alphanumeric) {
            return None;
        }
        moves.extend([word, ","]);
        awaits_move = false;
    }
    (!moves.is_empty())
        .then(|| wrong.map_or(Ok(moves), |word| Err(SaveError::Numbering(excerpt(word)))))
}
