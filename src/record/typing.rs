//! What keyboards, chat apps and spreadsheets add to a text.

use std::borrow::Cow;

/// After a digit, it makes the emoji of a key.
pub const KEYCAP: char = '\u{20e3}';
/// It asks for the emoji form of the character before it.
pub const AS_EMOJI: char = '\u{fe0f}';

/// A mark of no width, such as those that set the direction of writing.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// `text` without invisible marks, and with ASCII for the full-width forms of an input method.
pub fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let narrow = |c| match c {
        '！'..='～' => char::from((u32::from(c) - u32::from('！')) as u8 + b'!'),
        '、' => ',',
        '−' => '-',
        _ => c,
    };
    text.chars().filter(|&c| !is_invisible(c)).map(narrow).collect()
}

/// Whether a spreadsheet, a JSON list or a word processor may have put this around a word.
pub fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '“' | '”' | '‘' | '’' | '`')
}

/// The items of what may be a list: without the separators, brackets and quotes.
pub fn fields(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_separator = |c: char| {
        c.is_whitespace()
            || is_quote(c)
            || matches!(c, ',' | ';' | '[' | ']' | '(' | ')' | '{' | '}' | '→' | KEYCAP | AS_EMOJI)
    };
    text.split(is_separator).filter(|field| !field.is_empty())
}

/// The lines that are not blank, trimmed, whatever ends them.
pub fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty())
}

pub fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}
