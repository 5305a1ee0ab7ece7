//! A board as people and programs write it down: letters, numbers or emoji, with or without a frame.

use super::cells::{self, is_cell_letter};
use super::typing::{AS_EMOJI, KEYCAP, fields, is_number};
use crate::game::Setup;
use crate::rules::{MAX_SIDE, Player, Settings};

const BARS: [char; 2] = ['|', '│'];
const FRAME: &str = "|│║[](){},;'\"/`";
const HEADINGS: [&str; 3] = ["123456789", "012345678", "abcdefghijklmnopqrstuvwxyz"];
/// Chat apps' names for emoji, an empty box, and the end of a matrix's row.
const SPELLINGS: [(&str, &str); 10] = [
    (":red_circle:", "🔴"),
    (":yellow_circle:", "🟡"),
    (":white_circle:", "⚪"),
    (":black_circle:", "⚫"),
    (":blue_circle:", "🔵"),
    (":large_blue_circle:", "🔵"),
    (":black_large_square:", "⬛"),
    (":white_large_square:", "⬜"),
    ("[ ]", "[.]"),
    ("],", "\n"),
];

/// The position in a text, if it is a grid of at least `fewest_rows`. The size and the players grow
/// from `settings` as needed.
pub(crate) fn read(text: &str, mut settings: Settings, fewest_rows: usize) -> Option<Setup> {
    let mut text = matrix_in(text).unwrap_or(text).to_ascii_lowercase();
    for (spelling, cell) in SPELLINGS {
        text = text.replace(spelling, cell);
    }
    let mut rows = rows(&text)?;
    if rows.len() == 1 || text.matches('[').count() == 1 {
        rows = folded(&rows.concat(), &settings).unwrap_or(rows);
    }
    remove_row_numbers(&mut rows);
    let (board, width) = (cells::board(&rows), rows[0].len());
    if rows.len() < fewest_rows || !is_board(&rows, &board, &settings) {
        return None;
    }
    // One row that is far too long is a flat list with a cell too many or too few.
    let is_flat = rows.len() == 1 && width > 2 * settings.cols;
    if !is_flat && (width != settings.cols || rows.len() > settings.rows) {
        (settings.rows, settings.cols) = (rows.len(), width);
    }
    let marks = board.chars().filter_map(Player::from_mark);
    settings.players =
        marks.fold(settings.players, |most, player| most.max(player.number().into()));
    Some(Setup { settings, board, turn: None })
}

/// The list in `array([…])`, `board = […]` or `{"board": […]}`.
fn matrix_in(text: &str) -> Option<&str> {
    let (start, end) = (text.find('[')?, text.rfind(']')?);
    text.get(start..=end).filter(|_| text[..start].trim_end().ends_with(['(', ':', '=']))
}

/// The symbols of each row, without the borders, the headings and the words above and below.
fn rows(text: &str) -> Option<Vec<Vec<char>>> {
    // Any more are too many, even with a border under each.
    let lines = text.split(['\n', '\r', '/']).filter_map(row).take(3 * MAX_SIDE);
    let mut rows: Vec<_> = lines.collect();
    // Dashes are empty cells, unless they are a rule above or below rows of another width.
    let is_rule = |row: &[char]| row.iter().all(|&c| c == '-');
    let is_caption = |row: &[char]| {
        let mut others = row.iter().filter(|&&c| c.is_alphabetic() && !is_cell_letter(c));
        others.next().is_some_and(|first| others.any(|other| other != first))
    };
    let width = rows.iter().find(|row| !is_rule(row) && !is_caption(row))?.len();
    let has_caption = rows.iter().any(|row| is_caption(row));
    rows.retain(|row| row.len() == width || !is_rule(row) && !is_caption(row));
    (!has_caption || rows.len() > 1).then_some(rows)
}

/// The symbols of a line, unless it is a border or the columns' names.
fn row(line: &str) -> Option<Vec<char>> {
    let line = line.trim();
    let is_symbol =
        |c: &char| !c.is_whitespace() && !FRAME.contains(*c) && ![AS_EMOJI, KEYCAP].contains(c);
    // A row's number stands apart from the bars, which the cells of `1|2|1` do not.
    let numbered =
        line.split_once(' ').filter(|(first, _)| is_number(first) && line.ends_with(BARS));
    let boxes = numbered.map_or(line, |(_, rest)| rest.trim_start());
    let boxes = boxes.strip_prefix(BARS).and_then(|line| line.strip_suffix(BARS));
    let symbols: Vec<_> = match boxes.filter(|line| line.contains(BARS)) {
        Some(boxes) => {
            let symbol = |each: &str| number(each.trim()).or_else(|| each.chars().find(is_symbol));
            boxes.split(BARS).map(|each| symbol(each).unwrap_or('.')).collect()
        }
        None => {
            let words =
                fields(line).map(|word| word.trim_matches(BARS)).filter(|word| !word.is_empty());
            let numbers = words.map(|word| number(word).or_else(|| word.parse().ok()));
            let numbers = numbers.collect::<Option<Vec<_>>>().filter(|numbers| numbers.len() > 1);
            let symbols = numbers.unwrap_or_else(|| line.chars().collect());
            symbols.into_iter().filter(is_symbol).collect()
        }
    };
    let names = String::from_iter(&symbols);
    let is_heading = names.len() > 2 && HEADINGS.iter().any(|all| all.starts_with(&names));
    let is_border = line.contains(['+', '=', '─', '═']) || line.starts_with("```");
    (!symbols.is_empty() && !is_heading && !is_border).then_some(symbols)
}

/// The symbol for a matrix's `1`, `1.` or `1.0`. Its `-1` is the second player.
fn number(word: &str) -> Option<char> {
    let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
    match whole {
        _ if fraction.contains(|c| c != '0') => None,
        "-1" => Some('2'),
        "-0" => Some('0'),
        _ => whole.parse().ok().filter(char::is_ascii_digit),
    }
}

/// The rows of a flat list that has every cell of the present board or the usual one, as Kaggle's has.
fn folded(symbols: &[char], settings: &Settings) -> Option<Vec<Vec<char>>> {
    let fits = |size: &Settings| size.rows * size.cols == symbols.len();
    let size = [*settings, Settings::default()].into_iter().find(fits)?;
    Some(symbols.chunks(size.cols).map(Vec::from).collect())
}

/// Takes off a first or a last column that counts up or down, further than two players' discs could.
fn remove_row_numbers(rows: &mut [Vec<char>]) {
    for side in [|_: &[char]| 0, |row: &[char]| row.len() - 1] {
        let digits = rows.iter().map(|row| row[side(row)].to_digit(10).filter(|_| row.len() > 1));
        let Some(digits) = digits.collect::<Option<Vec<_>>>() else { continue };
        let steps = || digits.array_windows();
        if digits.len() > 3
            && (steps().all(|&[a, b]| a + 1 == b) || steps().all(|&[a, b]| a == b + 1))
        {
            rows.iter_mut().for_each(|row| _ = row.remove(side(row)));
        }
    }
}

/// A move string with a slip in it must not pass for a board, and nor must a sentence.
fn is_board(rows: &[Vec<char>], board: &str, settings: &Settings) -> bool {
    let has = |symbol| rows.iter().flatten().any(|&cell| cell == symbol);
    let (has_space, height) = (board.contains('.'), rows.len());
    if !board.chars().all(|mark| "./".contains(mark) || Player::from_mark(mark).is_some()) {
        // It is refused for that mark.
        return has_space && height > 1 && rows.iter().all(|row| row.len() == rows[0].len());
    }
    let Some(most) = ('1'..='8').rfind(|&digit| has(digit)) else {
        return has_space || height > 2;
    };
    let is_seated = most as usize - '0' as usize <= settings.players;
    let is_full = is_seated && (height, rows[0].len()) == (settings.rows, settings.cols);
    height > 1 && (has_space && (is_seated || ('1'..most).all(has)) || is_full)
}
