//! A board as people write it down: letters, digits or emoji, with or without a frame.

use crate::game::Setup;
use crate::rules::{Player, Settings};

const EMPTY: &str = ".-_·•0⚪⚫⬜⬛◯○🔵🟦";
const FIRST: &str = "xr1🔴🟥❌●";
const SECOND: &str = "oy2🟡🟨⭕";
const FRAME: &str = "|│║[](){},;'\"/`\u{fe0f}";
/// Chat apps' names for those emoji, and a matrix's second player.
const SPELLINGS: [(&str, &str); 6] = [
    (":red_circle:", "x"),
    (":yellow_circle:", "o"),
    (":white_circle:", "."),
    (":black_circle:", "."),
    (":blue_circle:", "."),
    (" -1", " o"),
];

fn mark(cell: char, zero: char) -> Option<char> {
    match cell.to_ascii_lowercase() {
        '0' => Some(zero),
        cell if EMPTY.contains(cell) => Some('.'),
        cell if FIRST.contains(cell) => Some('X'),
        cell if SECOND.contains(cell) => Some('O'),
        cell @ '3'..='8' => Player::from_number(cell as usize - '0' as usize).map(Player::mark),
        cell => Player::from_mark(cell).map(Player::mark),
    }
}

/// The cells of a line, unless it is a border or the columns' numbers.
fn cells(line: &str) -> Option<Vec<char>> {
    let is_cell = |c: &char| !c.is_whitespace() && !FRAME.contains(*c);
    let line = line.trim();
    let boxes = line
        .strip_prefix('|')
        .and_then(|line| line.strip_suffix('|'))
        .filter(|line| line.contains('|'));
    let cells: Vec<_> = match boxes {
        Some(boxes) => {
            boxes.split('|').map(|each| each.chars().find(is_cell).unwrap_or('.')).collect()
        }
        None => line.chars().filter(is_cell).collect(),
    };
    let digits: String = cells.iter().filter(|&&c| c != '\u{20e3}').collect();
    let is_heading =
        digits.len() > 2 && ["123456789", "012345678"].iter().any(|all| all.starts_with(&digits));
    let is_border = line.contains(['+', '=', '─', '═']) || line.starts_with("```");
    (!cells.is_empty() && !is_heading && !is_border).then_some(cells)
}

/// The position in a text, if all of it is a grid. The size and the players grow from `settings` as needed.
pub(crate) fn read(text: &str, mut settings: Settings) -> Option<Setup> {
    let mut text = text.replace("],", "\n").replace("[-1", " -1").replace(",-1", " -1");
    for (spelling, cell) in SPELLINGS {
        text = text.replace(spelling, cell);
    }
    let mut rows: Vec<_> = text.split(['\n', '\r', '/']).filter_map(cells).collect();
    // Dashes are empty cells, unless they are a rule above or below rows of another width.
    let width = rows.iter().find(|row| row.iter().any(|&c| c != '-'))?.len();
    rows.retain(|row| row.len() == width || row.iter().any(|&c| c != '-'));
    // Beside letters and dots, a zero is the letter O.
    let has = |wanted: &[char]| rows.iter().flatten().any(|cell| wanted.contains(cell));
    let zero = if has(&['x', 'X']) && has(&['.', '-', '_']) { 'O' } else { '.' };
    let mut board = String::new();
    for row in &rows {
        board.extend(row.iter().map(|&cell| mark(cell, zero)).collect::<Option<Vec<_>>>()?);
        board.push('/');
    }
    if !has_board_shape(&rows, &board) {
        return None;
    }
    let is_part = width == settings.cols && rows.len() <= settings.rows;
    if !is_part {
        (settings.rows, settings.cols) = (rows.len(), width);
    }
    let marks = board.chars().filter_map(Player::from_mark);
    settings.players =
        marks.fold(settings.players, |most, player| most.max(player.number().into()));
    Some(Setup { settings, board, turn: None })
}

/// A move string with a slip in it must not pass for a board.
fn has_board_shape(rows: &[Vec<char>], board: &str) -> bool {
    let has_digits = rows.iter().flatten().any(|cell| ('1'..='9').contains(cell));
    board.contains('.') && (rows.len() > 1 || !has_digits) || rows.len() > 2 && !has_digits
}
