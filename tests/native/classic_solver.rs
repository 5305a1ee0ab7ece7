pub mod set_up;
#[cfg(feature = "cli")]
mod solve;
pub mod threads;

use rustc_hash::FxHashMap;
use upfour::search::{Budget, Solver, Verdict, classic_score};
use upfour::{Game, Settings};

use crate::game;
use crate::naive::random_game;

fn searcher(settings: &Settings) -> Solver {
    Solver::new(settings, 16 << 20).unwrap().without_book()
}

fn score(solver: &mut Solver, game: &Game) -> i32 {
    classic_score(game, solver.verdict(game, None, &mut Budget::unlimited()).unwrap()).unwrap()
}

/// The score of each column, or `None` where it is full.
fn scores(solver: &mut Solver, game: &Game, mut budget: Budget) -> Vec<Option<i32>> {
    let verdicts = solver.verdicts(game, None, &mut budget).unwrap();
    verdicts.into_iter().map(|verdict| Some(classic_score(game, verdict?).unwrap())).collect()
}

/// Plain alpha-beta on the real game. It remembers positions as they are, and knows no theory.
#[derive(Default)]
struct Plain {
    bounds: FxHashMap<[u128; 2], (i32, i32)>,
}

impl Plain {
    fn score(game: &mut Game) -> i32 {
        let mut plain = Self::default();
        let mut reaches = |score| plain.reaches(game, [0; 2], score);
        if reaches(0) {
            (1..).find(|&score| !reaches(score)).unwrap() - 1
        } else {
            (1..).map(|loss| -loss).find(|&score| reaches(score)).unwrap()
        }
    }

    /// Whether the mover scores at least `target`. `added` has each side's discs since the root.
    fn reaches(&mut self, game: &mut Game, added: [u128; 2], target: i32) -> bool {
        let Settings { rows, cols, .. } = *game.settings();
        let empties = (rows * cols - game.grid().disc_count()) as i32;
        let (least, most) = *self.bounds.get(&added).unwrap_or(&(-empties / 2, (empties + 1) / 2));
        if !(least + 1..=most).contains(&target) {
            return target <= least;
        }
        let from_centre = (0..cols).map(|step| {
            if step % 2 == 0 { cols / 2 + step / 2 } else { cols / 2 - step.div_ceil(2) }
        });
        let reaches = can_win(game)
            || from_centre.into_iter().any(|col| {
                let Ok(made) = game.play(col) else { return false };
                let next = [added[1], added[0] | 1 << (col * rows + made.cell.row)];
                let is_full = game.status().is_over();
                let reaches =
                    if is_full { target <= 0 } else { !self.reaches(game, next, 1 - target) };
                game.undo().unwrap();
                reaches
            });
        self.bounds.insert(added, if reaches { (target, most) } else { (least, target - 1) });
        reaches
    }
}

fn can_win(game: &mut Game) -> bool {
    (0..game.settings().cols).any(|col| {
        game.play(col).is_ok() && (game.status().winner().is_some() & game.undo().is_ok())
    })
}

/// A random game in which nobody has had a win in one, so that its end is worth searching.
pub fn quiet_game(settings: Settings, plies: usize, random: &mut fastrand::Rng) -> Game {
    let mut game = Game::new(settings).unwrap();
    for _ in 0..200 * plies {
        if game.moves().len() == plies {
            break;
        }
        if game.play(random.usize(..settings.cols)).is_ok()
            && (game.status().is_over() || can_win(&mut game))
        {
            (0..random.usize(1..3)).for_each(|_| _ = game.undo());
        }
    }
    game
}

/// A search of up to 10 plies uses no table, and one of up to 17 only the small one. The
/// deep ones here use both, and with them the keys that join mirror images and dead discs.
#[test]
fn agrees_with_a_plain_search_on_any_shape() {
    // Rows, columns, the most empty cells, and how many positions.
    let boards = [
        (6, 7, 22, 60),
        (4, 4, 16, 30),
        (4, 5, 20, 30),
        (5, 4, 20, 30),
        (4, 6, 23, 15),
        (6, 4, 23, 15),
        (5, 5, 23, 15),
        (5, 7, 23, 30),
        (7, 8, 23, 20),
        (7, 9, 23, 20),
        (1, 9, 9, 10),
        (2, 8, 16, 10),
        (3, 7, 21, 10),
        (9, 3, 23, 10),
        (12, 4, 23, 20),
        (63, 2, 30, 5),
        (127, 1, 127, 3),
        (1, 1, 1, 1),
    ];
    let mut random = fastrand::Rng::with_seed(7);
    for (rows, cols, most_empties, count) in boards {
        let settings = Settings { rows, cols, ..Settings::classic() };
        let mut solver = searcher(&settings);
        let mut deepest = 0;
        // One solver sees them all, so that a key which joins too much meets another's entry.
        for index in 0..count {
            let later = if index == 0 { 0 } else { random.usize(..most_empties / 2) };
            let mut game = quiet_game(settings, rows * cols - most_empties + later, &mut random);
            let empties = rows * cols - game.grid().disc_count();
            if empties <= most_empties {
                assert_eq!(score(&mut solver, &game), Plain::score(&mut game), "{}", game.link());
                deepest = deepest.max(empties);
            }
        }
        assert!(deepest + 2 >= most_empties, "{rows} by {cols}");
    }
}

#[test]
fn agrees_with_another_solver_in_the_middle_game() {
    let mut random = fastrand::Rng::with_seed(8);
    let (mut solver, mut peer) = (searcher(&Settings::classic()), connect_four_ai::Solver::empty());
    for _ in 0..300 {
        let game = quiet_game(Settings::classic(), random.usize(15..28), &mut random);
        let position = connect_four_ai::Position::from_moves(&game.move_string()).unwrap();
        let scores = scores(&mut solver, &game, Budget::unlimited());
        let expected = peer.get_all_move_scores(&position).map(|score| score.map(i32::from));
        assert_eq!(scores, expected, "{}", game.link());
    }
}

#[test]
fn the_book_agrees_with_the_search() {
    let settings = Settings::classic();
    let (mut reader, mut searcher) =
        (Solver::new(&settings, 1 << 20).unwrap(), searcher(&settings));
    let mut random = fastrand::Rng::with_seed(9);
    let mut looked_up = 0;
    for plies in [8].repeat(24).into_iter().chain([7, 7, 6, 5]) {
        let game = random_game(settings, plies, &mut random);
        let (mut with_book, mut without) = (Budget::unlimited(), Budget::unlimited());
        assert_eq!(
            reader.verdict(&game, None, &mut with_book),
            searcher.verdict(&game, None, &mut without),
            "{}",
            game.link()
        );
        looked_up += usize::from(with_book.spent() == 0 && without.spent() > 0);
    }
    assert!(looked_up > 10, "only {looked_up} positions were in the book");

    let openings = scores(&mut reader, &game("rules=classic"), Budget::nodes(0));
    assert_eq!(openings, [-2, -1, 0, 1, 0, -1, -2].map(Some));
}

#[test]
fn a_win_after_the_move_cap_is_a_draw() {
    for (link, expected) in [
        ("4455&move-cap=7", 18),
        ("4455&move-cap=6", 0),
        ("44553&move-cap=7", -18),
        ("44553&move-cap=6", 0),
    ] {
        let game = game(&format!("rules=classic&moves={link}"));
        assert_eq!(score(&mut searcher(game.settings()), &game), expected, "{link}");
    }
}

#[test]
fn a_stopped_search_leaves_the_solver_sound() {
    let game = game("rules=classic&moves=274552224131661");
    let mut solver = searcher(game.settings());
    for nodes in [0, 10, 100] {
        assert_eq!(solver.verdict(&game, None, &mut Budget::nodes(nodes)), Ok(Verdict::Unknown(0)));
    }
    assert_eq!(score(&mut solver, &game), score(&mut searcher(game.settings()), &game));
    let stopped = solver.verdict(
        &crate::game("rules=classic"),
        None,
        &mut Budget::until(|nodes| nodes > 20_000),
    );
    assert_eq!(stopped, Ok(Verdict::Unknown(0)));
}
