//! Reading names as people type them, and quoting them back.

use strum::VariantArray;

/// The variant that `text` names, whatever its case, spaces, hyphens or underscores.
pub(crate) fn find<T: VariantArray + Copy + Into<&'static str>>(text: &str) -> Option<T> {
    T::VARIANTS.iter().copied().find(|&variant| same(variant.into(), text))
}

/// Whether two names differ only in case, spaces, hyphens or underscores.
pub(crate) fn same(a: &str, b: &str) -> bool {
    letters(a).eq(letters(b))
}

fn letters(text: &str) -> impl Iterator<Item = char> {
    let is_filler = |c: char| c.is_whitespace() || c == '-' || c == '_';
    text.chars().filter(move |&c| !is_filler(c)).map(|c| c.to_ascii_lowercase())
}

/// The items of a list, separated by commas, semicolons or white space.
pub(crate) fn list(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c == ',' || c == ';').filter(|item| !item.is_empty())
}

pub(crate) fn names<T: VariantArray + Copy + Into<&'static str>>() -> Vec<&'static str> {
    T::VARIANTS.iter().map(|&variant| variant.into()).collect()
}

/// The names of all variants, for a message.
pub(crate) fn choices<T: VariantArray + Copy + Into<&'static str>>() -> String {
    names::<T>().join(", ")
}

/// The start of `text`, short enough to quote in an error message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
