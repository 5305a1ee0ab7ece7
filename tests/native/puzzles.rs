//! The puzzles, judged by solvers that share no code with the one that found them.

#[path = "../../benches/push_up/baseline.rs"]
#[expect(dead_code, reason = "its table is never cleared here")]
mod baseline;

use serde_json::Value;
use upfour::search::{Budget, Solver, Verdict};
use upfour::{Game, Player, Rules, Tie, parse_moves};

use crate::game;
use crate::short_wins::verdict_within;

/// The baseline proves no draws. It looks two moves past a solution, and at most this far.
const BASELINE_PLIES: u64 = 16;

const PUBLISHED: &str = include_str!("../../www/puzzles/puzzles.json");

struct Judges {
    classic: connect_four_ai::Solver,
    pusher_wins: baseline::Search,
    pusher_loses: baseline::Search,
}

impl Judges {
    /// The plies to the end of a game that `winner` can force within `most`.
    fn plies_to_win(&mut self, game: &Game, winner: Player, most: u64) -> Option<u64> {
        let is_winners_turn = game.turn() == winner;
        if game.status().is_over() {
            (game.status().winner() == Some(winner)).then_some(0)
        } else if game.settings().rules == Rules::Classic {
            let position = connect_four_ai::Position::from_moves(&game.move_string()).unwrap();
            let score = self.classic.solve(&position) * if is_winners_turn { 1 } else { -1 };
            let score = u64::try_from(score).ok().filter(|&score| score > 0)?;
            let last_move = 43 - 2 * score + u64::from(winner == Player::O);
            Some(last_move - game.moves().len() as u64)
        } else {
            let search = match game.settings().tie {
                Tie::PusherLoses => &mut self.pusher_loses,
                _ => &mut self.pusher_wins,
            };
            let verdict = search.verdict(&game.move_string(), most);
            verdict.strip_prefix(if is_winners_turn { "win " } else { "loss " })?.parse().ok()
        }
    }

    /// The mover's moves to a forced win that begins with `col`.
    fn moves_to_win(&mut self, game: &Game, col: usize, plies: u64) -> Option<u64> {
        let mut next = game.clone();
        next.play(col).ok()?;
        Some((self.plies_to_win(&next, game.turn(), plies)? + 1).div_ceil(2))
    }

    /// Classic has an independent proof. Only our own solver proves draws in push-up.
    fn check_draw(&mut self, game: &Game, col: usize, prover: &mut Solver) {
        let mut next = game.clone();
        next.play(col).unwrap();
        let is_drawn = match game.settings().rules {
            Rules::Classic => [Player::X, Player::O]
                .iter()
                .all(|&player| self.plies_to_win(&next, player, 0).is_none()),
            Rules::PushUp => {
                prover.verdict(&next, None, &mut Budget::unlimited()) == Ok(Verdict::Draw)
            }
        };
        assert!(is_drawn, "{}", next.link());
    }

    /// Each move after the first must bring the win exactly one ply nearer.
    fn check_line(&mut self, mut game: Game, line: &[usize]) {
        let winner = game.turn();
        for (&col, left) in line.iter().zip((0..line.len() as u64).rev()) {
            game.play(col).unwrap();
            assert_eq!(self.plies_to_win(&game, winner, left), Some(left), "{}", game.link());
        }
    }
}

/// The rating by the manual's formula, if the first move is also the best looking.
fn least_rating(mut game: Game, line: &[usize]) -> u64 {
    let mut safe_counts = Vec::new();
    for &played in line {
        let is_safe = |&col: &usize| {
            game.preview(game.turn(), col).is_ok()
                && !matches!(verdict_within(&mut game, col, 2), Some(Verdict::Loss(_)))
        };
        safe_counts.push((0..7).filter(is_safe).count() as u64);
        game.play(played).unwrap();
    }
    let later_quiet = safe_counts.iter().skip(3).step_by(2).filter(|&&count| count > 1).count();
    600 + 150 * (line.len().div_ceil(2) as u64 - 2)
        + 40 * (safe_counts[0] - 2)
        + 150 * u64::from(safe_counts[1] > 1)
        + 60 * later_quiet as u64
        + 100 * u64::from(game.settings().rules == Rules::PushUp)
}

fn theme(game: &Game, solution: usize) -> &'static str {
    let mut next = game.clone();
    let ejects = next.play(solution).unwrap().ejected.is_some();
    let hands_over = (0..7).any(|reply| {
        let mut end = next.clone();
        end.play(reply).is_ok() && end.status().winner() == Some(game.turn())
    });
    match (ejects, hands_over) {
        _ if game.settings().tie == Tie::PusherLoses => "no-copycats",
        (true, _) => "ejection",
        (_, true) => "handover",
        _ => "line",
    }
}

/// Those that win at once, or in a defence do not lose within its moves.
fn right_moves(game: &mut Game, puzzle: &Value) -> Vec<usize> {
    let plies = 2 * puzzle["moves"].as_u64().unwrap() as u32 + u32::from(puzzle["theme"] == "save");
    let is_right = |&col: &usize| match puzzle["theme"] == "line" {
        _ if game.preview(game.turn(), col).is_err() => false,
        true => verdict_within(game, col, 1) == Some(Verdict::Win(1)),
        false => !matches!(verdict_within(game, col, plies), Some(Verdict::Loss(_))),
    };
    (0..7).filter(is_right).collect()
}

/// Checks each puzzle of a JSON list, and returns them.
fn judged(json: &str) -> Vec<Value> {
    let puzzles: Vec<Value> = serde_json::from_str(json).unwrap();
    let mut judges = Judges {
        classic: connect_four_ai::Solver::new(),
        pusher_wins: baseline::Search::new(true),
        pusher_loses: baseline::Search::new(false),
    };
    let mut provers = ["tie=pusher-wins", "tie=pusher-loses"]
        .map(|link| Solver::new(game(link).settings(), 32 << 20).unwrap());
    let mut natural_count = 0;
    for puzzle in &puzzles {
        let mut game = game(puzzle["link"].as_str().unwrap());
        let line = parse_moves(puzzle["solution"].as_str().unwrap(), 7).unwrap();
        assert_eq!(puzzle["rules"], game.settings().rules.to_string(), "{puzzle}");
        if puzzle["moves"] == 1 || puzzle["theme"] == "save" {
            assert_eq!(right_moves(&mut game, puzzle), line, "{puzzle}");
            if puzzle["theme"] == "save" {
                judges.check_draw(&game, line[0], &mut provers[0]);
            }
            continue;
        }
        let plies = BASELINE_PLIES.min(2 * puzzle["moves"].as_u64().unwrap() + 2);
        let mut wins: Vec<_> =
            (0..7).filter_map(|col| Some((col, judges.moves_to_win(&game, col, plies)?))).collect();
        if wins.len() > 1 {
            // The baseline knows no repetitions, which may turn a win into a draw.
            wins.retain(|&(col, moves)| verdict_within(&mut game, col, 2 * moves as u32).is_some());
        }
        let [(solution, moves)] = wins[..] else { panic!("{puzzle} has the wins {wins:?}") };
        assert_eq!(puzzle["moves"], moves, "{puzzle}");
        assert_eq!(puzzle["theme"], theme(&game, solution), "{puzzle}");
        assert_eq!((line[0], line.len().div_ceil(2) as u64), (solution, moves), "{puzzle}");
        judges.check_line(game.clone(), &line);
        let surplus = puzzle["rating"].as_i64().unwrap() - least_rating(game.clone(), &line) as i64;
        assert!(surplus == 0 || surplus == 150, "{puzzle} is rated {surplus} higher");
        natural_count += usize::from(surplus == 0);

        let is_no_copycats = game.settings().tie == Tie::PusherLoses;
        if is_no_copycats {
            let usual = crate::game(&format!("moves={}", game.move_string()));
            assert_eq!(
                judges.moves_to_win(&usual, solution, plies),
                None,
                "{puzzle} needs no tie rule"
            );
        }
        if game.settings().rules == Rules::PushUp {
            let prover = &mut provers[usize::from(is_no_copycats)];
            let verdicts = prover.verdicts(&game, None, &mut Budget::nodes(20_000_000)).unwrap();
            let fails = |verdict: &&Verdict| matches!(verdict, Verdict::Draw | Verdict::Loss(_));
            assert_eq!(
                verdicts.iter().flatten().filter(fails).count(),
                6,
                "{puzzle} may have a slower win"
            );
        }
    }
    assert!((1..puzzles.len()).contains(&natural_count), "{natural_count} look natural");
    puzzles
}

/// How many puzzles are classic, and how many have each special theme.
fn counts(puzzles: &[Value]) -> [usize; 4] {
    [("rules", "classic"), ("theme", "ejection"), ("theme", "handover"), ("theme", "no-copycats")]
        .map(|(field, text)| puzzles.iter().filter(|puzzle| puzzle[field] == text).count())
}

#[test]
fn every_puzzle_has_one_right_move_and_its_stated_solution() {
    let puzzles = judged(PUBLISHED);
    assert_eq!((puzzles.len(), counts(&puzzles)), (1511, [695, 65, 78, 49]));
}

#[cfg(feature = "cli")]
#[test]
fn the_tool_finds_true_puzzles() {
    let puzzles = judged(&crate::tool::upfour("puzzles --longest 2 --most 4", "").unwrap());
    assert_eq!((puzzles.len(), counts(&puzzles)), (44, [16, 4, 4, 4]));
    assert!(puzzles.iter().all(|puzzle| puzzle["moves"].as_u64() <= Some(2)));
}

#[cfg(feature = "cli")]
#[test]
fn the_tool_keeps_puzzles_and_refuses_what_is_none() {
    use crate::tool::{command, finish};

    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/kept-puzzles.json");
    let keeping = |json: &str| {
        std::fs::write(path, json).unwrap();
        finish(command("puzzles --longest 2 --most 4 --keep").arg(path).spawn().unwrap(), "")
    };
    let mut kept: Vec<Value> = serde_json::from_str(PUBLISHED).unwrap();
    let mut counts = std::collections::HashMap::new();
    kept.retain(|puzzle| {
        let kind = ["rules", "theme", "moves"].map(|field| puzzle[field].to_string());
        let count = counts.entry(kind).and_modify(|count| *count += 1).or_insert(1);
        *count <= 4 && puzzle["moves"].as_u64() <= Some(3)
    });
    // An order that no search would give.
    kept.reverse();
    kept.sort_by_key(|puzzle| puzzle["moves"].as_u64());
    let printed = keeping(&serde_json::to_string(&kept).unwrap()).unwrap();
    assert_eq!(serde_json::from_str::<Vec<Value>>(&printed).unwrap(), kept);
    for link in ["moves=44", "moves=8", "rows=9&moves=17172"] {
        let error = keeping(&format!(r#"[{{"link": "{link}"}}]"#)).unwrap_err();
        assert!(error.contains(link), "{error}");
    }
}
