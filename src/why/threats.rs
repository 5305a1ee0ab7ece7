//! The moves and the cells with which a player would win.

use crate::{Cell, Direction, Game, Line, Player, Rules, Settings, Status};

/// A move that would win at once.
#[cfg_attr(not(feature = "search"), expect(dead_code, reason = "only reasons show its cells"))]
pub(crate) struct Threat {
    pub col: usize,
    /// As [`traced_back`] gives them, for the position before the move.
    pub cells: Vec<Cell>,
}

/// The moves with which `player` would win if it were their turn.
pub(crate) fn threats(game: &Game, player: Player) -> Vec<Threat> {
    let Settings { rules, players, tie, .. } = *game.settings();
    let threat = |(col, lines): (usize, Vec<_>)| {
        (tie.judge(&lines, player, players) == Some(Status::Won(player)))
            .then(|| Threat { col, cells: traced_back(cells_of(&lines, player), &[col], rules) })
    };
    lines_of_moves(game, player).filter_map(threat).collect()
}

/// For each column that is not full, the lines that a move of `player` would make, for anyone.
pub(crate) fn lines_of_moves(
    game: &Game,
    player: Player,
) -> impl Iterator<Item = (usize, Vec<Line<Player>>)> {
    let mut grid = game.grid().clone();
    (0..game.settings().cols).filter_map(move |col| {
        let change = grid.plan(player, col)?;
        grid.apply(&change);
        let lines = grid.lines_from(&change, game.settings().connect);
        grid.revert(&change);
        Some((col, lines))
    })
}

/// In classic, each empty cell that would complete a line of `player`, with that line.
pub(crate) fn winning_cells(game: &Game, player: Player) -> Vec<(Cell, Vec<Cell>)> {
    let Settings { rows, cols, .. } = *game.settings();
    let empty = (0..cols).flat_map(|col| {
        // A higher cell touches no disc.
        let beside = (col.saturating_sub(1)..cols.min(col + 2)).map(|col| game.grid().height(col));
        let top = rows.min(beside.max().unwrap_or(0) + 1);
        (game.grid().height(col)..top).map(move |row| Cell { row, col })
    });
    empty.filter_map(|cell| Some((cell, line_through(game, player, cell)?))).collect()
}

pub(super) fn cells_of(lines: &[Line<Player>], owner: Player) -> Vec<Cell> {
    lines.iter().filter(|line| line.owner == owner).flat_map(Line::cells).collect()
}

/// Where the discs of `cells` were before `moves`, each once.
///
/// In classic that is the same cells, empty or not. In push-up the discs yet to come are left out.
pub(super) fn traced_back(cells: Vec<Cell>, moves: &[usize], rules: Rules) -> Vec<Cell> {
    let mut earlier = Vec::new();
    for Cell { row, col } in cells {
        let lifts = moves.iter().filter(|&&pushed| pushed == col && rules == Rules::PushUp).count();
        let cell = row.checked_sub(lifts).map(|row| Cell { row, col });
        earlier.extend(cell.filter(|cell| !earlier.contains(cell)));
    }
    earlier
}

/// The line that a disc of `player` in this empty cell of the board would complete, in reach or not.
pub(super) fn line_through(game: &Game, player: Player, cell: Cell) -> Option<Vec<Cell>> {
    Direction::ALL.into_iter().find_map(|direction| {
        let (up, right) = direction.step();
        let mut cells = vec![cell];
        for sign in [-1, 1] {
            let along = |steps: isize| Cell {
                row: cell.row.wrapping_add_signed(sign * steps * up),
                col: cell.col.wrapping_add_signed(sign * steps * right),
            };
            cells.extend((1..).map(along).take_while(|&at| game.grid().get(at) == Some(player)));
        }
        (cells.len() >= game.settings().connect).then_some(cells)
    })
}
