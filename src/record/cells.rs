//! What each symbol of a grid stands for, which depends on the others.

use std::cmp::Reverse;

use crate::rules::Player;

const EMPTY: &str = ".-_·•0";
const FIRST: &str = "xr1🔴🟥❌●";
const SECOND: &str = "oy2🟡🟨⭕";
/// Chat games draw the empty cells with one of these, and may give another to a player.
const BACKDROPS: &str = "⬛⬜⚫⚪◯○🟦🔵";
const COLOURS: &str = "🔵🟦🟢🟩🟣🟪🟠🟧🟤🟫";

/// Whether some grid has this letter for a cell.
pub fn is_cell_letter(letter: char) -> bool {
    "ry".contains(letter.to_ascii_lowercase()) || Player::from_mark(letter).is_some()
}

/// Rows of lowercase symbols, top first, as a `Setup` has its board. An unknown symbol stays.
pub fn board(rows: &[Vec<char>]) -> String {
    let special = special_marks(rows);
    let mark = |symbol: char| match special.iter().find(|(known, _)| *known == symbol) {
        Some(&(_, mark)) => mark,
        None if EMPTY.contains(symbol) || BACKDROPS.contains(symbol) => '.',
        None if FIRST.contains(symbol) => 'X',
        None if SECOND.contains(symbol) => 'O',
        None => {
            let numbered =
                symbol.to_digit(10).and_then(|digit| Player::from_number(digit as usize));
            numbered.or(Player::from_mark(symbol)).map_or(symbol, Player::mark)
        }
    };
    rows.iter().flat_map(|row| row.iter().map(|&symbol| mark(symbol)).chain(['/'])).collect()
}

/// The symbols that do not have their usual meaning here, or have none, each with its mark.
fn special_marks(rows: &[Vec<char>]) -> Vec<(char, char)> {
    let count = |symbol: char| rows.iter().flatten().filter(|&&cell| cell == symbol).count();
    let has = |symbols: &str| rows.iter().flatten().any(|&cell| symbols.contains(cell));
    let mut marks = Vec::new();
    // Beside letters and dots a zero is the letter O, and beside a Y the letter is a hole.
    let is_zero_o = has("x") && has(".-_") && has("0");
    marks.extend(is_zero_o.then_some(('0', 'O')));
    marks.extend((has("y") && !has(EMPTY)).then_some(('o', '.')));

    let backdrop = if has(EMPTY) { None } else { backdrop(rows, count) };
    let named = [has(FIRST), has(SECOND) || is_zero_o];
    // Black and white are discs only for a player who has no other colour.
    let greys = if named == [true; 2] { "" } else { BACKDROPS };
    // Beside red or yellow, B is blue or black, and not the fourth player.
    let blue = has("ry").then_some('b');
    let mut discs = Vec::new();
    for symbol in greys.chars().chain(COLOURS.chars()).chain(blue) {
        if Some(symbol) != backdrop && !discs.contains(&symbol) && count(symbol) > 0 {
            discs.push(symbol);
        }
    }
    // Whoever has more discs moved first.
    discs.sort_by_cached_key(|&symbol| Reverse(count(symbol)));
    let mut free =
        Player::all(Player::MAX_COUNT).filter(|player| named.get(player.index()) != Some(&true));
    marks
        .extend(discs.into_iter().map(|symbol| (symbol, free.next().map_or(symbol, Player::mark))));
    marks
}

/// The symbol of the empty cells: the commonest one on which nothing rests. A full board has none.
fn backdrop(rows: &[Vec<char>], count: impl Fn(char) -> usize) -> Option<char> {
    let bears_nothing = |symbol: char| {
        let mut pairs = rows.array_windows().flat_map(|[above, below]| above.iter().zip(below));
        pairs.all(|(&above, &below)| below != symbol || above == symbol)
    };
    let found = BACKDROPS.chars().map(|symbol| (bears_nothing(symbol), count(symbol), symbol));
    let (is_on_top, cells, symbol) = found.filter(|&(_, cells, _)| cells > 0).max()?;
    let others = rows.iter().flatten().filter(|&&cell| cell != symbol);
    let is_one_other = others.clone().min() == others.clone().max();
    let is_full = !is_on_top && is_one_other && others.count().abs_diff(cells) <= 1;
    (!is_full).then_some(symbol)
}
