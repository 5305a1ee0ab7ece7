//! Boards that no game reaches.

use upfour::search::{Budget, Solver, Verdict, classic_score};
use upfour::{Game, Player, Position, Settings, Setup};

use super::{Plain, can_win, score};
use crate::game;

/// A board with `empties` empty cells and no win in one. Disc counts and the mover are random.
pub fn quiet_set_up(settings: Settings, empties: usize, random: &mut fastrand::Rng) -> Game {
    let Settings { rows, cols, .. } = settings;
    let quiet_game = |marks: &[Vec<char>], turn| {
        let lines: Vec<String> = marks.iter().map(|row| row.iter().collect()).collect();
        let setup = Setup { settings, board: lines.join("/"), turn: Some(turn) };
        let mut game = Game::from(Position::new(setup).ok()?);
        (!can_win(&mut game)).then_some(game)
    };
    loop {
        let mut marks = vec![vec!['.'; cols]; rows];
        let (share_of_x, mut discs) = (random.f32(), 0);
        for _ in 0..20 * rows * cols {
            if discs + empties == rows * cols {
                let turn = if random.bool() { Player::X } else { Player::O };
                return quiet_game(&marks, turn).unwrap();
            }
            let col = random.usize(..cols);
            let Some(row) = marks.iter().rposition(|row| row[col] == '.') else { continue };
            marks[row][col] = if random.f32() < share_of_x { 'X' } else { 'O' };
            if [Player::X, Player::O].iter().all(|&turn| quiet_game(&marks, turn).is_some()) {
                discs += 1;
            } else {
                marks[row][col] = '.';
            }
        }
    }
}

#[test]
fn agrees_with_a_plain_search() {
    let mut random = fastrand::Rng::with_seed(17);
    for (rows, cols, count) in
        [(6, 7, 50), (5, 5, 20), (4, 6, 20), (5, 9, 10), (7, 8, 10), (6, 10, 10)]
    {
        let settings = Settings { rows, cols, ..Settings::classic() };
        let mut solver = Solver::new(&settings, 16 << 20).unwrap();
        for _ in 0..count {
            let mut game = quiet_set_up(settings, random.usize(15..23), &mut random);
            assert_eq!(score(&mut solver, &game), Plain::score(&mut game), "{}", game.link());
        }
    }
}

#[test]
fn the_book_is_read_only_where_it_holds() {
    let settings = Settings::classic();
    let mut reader = Solver::new(&settings, 16 << 20).unwrap();
    let mut searcher = Solver::new(&settings, 16 << 20).unwrap().without_book();
    let mut random = fastrand::Rng::with_seed(18);
    for _ in 0..12 {
        let game = quiet_set_up(settings, random.usize(34..36), &mut random);
        assert_eq!(score(&mut reader, &game), score(&mut searcher, &game), "{}", game.link());
    }
    let from_book = reader.verdict(&game("rules=classic&turn=O"), None, &mut Budget::nodes(0));
    assert_eq!(from_book, Ok(Verdict::Win(41)));
}

#[test]
fn a_score_counts_from_the_winners_last_possible_disc() {
    // Of 39 empty cells the mover has 20 to play, and the other 19.
    for (turn, verdict, expected) in [("X", Verdict::Win(1), 20), ("O", Verdict::Loss(2), -19)] {
        let game = game(&format!("rules=classic&board=..XXX..&turn={turn}"));
        let mut solver = Solver::new(game.settings(), 1 << 20).unwrap();
        assert_eq!(solver.verdict(&game, None, &mut Budget::unlimited()), Ok(verdict));
        assert_eq!(classic_score(&game, verdict), Some(expected));
    }
}

#[test]
fn a_horizon_hides_exactly_the_later_wins() {
    let settings = Settings::classic();
    let mut solver = Solver::new(&settings, 1 << 20).unwrap();
    let mut random = fastrand::Rng::with_seed(19);
    for _ in 0..100 {
        let game = quiet_set_up(settings, random.usize(19..21), &mut random);
        let mut verdict = |plies| solver.verdict(&game, plies, &mut Budget::unlimited()).unwrap();
        let whole = verdict(None);
        for horizon in 0..19 {
            let is_seen = matches!(whole, Verdict::Win(n) | Verdict::Loss(n) if n <= horizon);
            let expected = if is_seen { whole } else { Verdict::Unknown(horizon) };
            assert_eq!(verdict(Some(horizon)), expected, "{}", game.link());
        }
    }
}
