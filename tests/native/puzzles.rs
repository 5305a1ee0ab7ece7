//! The puzzles, judged by solvers that share no code with the one that found them.

#[path = "../../benches/push_up/baseline.rs"]
#[expect(dead_code, reason = "its table is never cleared here")]
mod baseline;

use serde_json::Value;
use upfour::search::{Budget, PushUpSolver, Verdict};
use upfour::{Game, Rules, Settings};

use crate::game;
use crate::short_wins::verdict_within;

/// The baseline proves no draws. It looks this far after a first move, past the longest solution.
const BASELINE_PLIES: u64 = 16;

struct Judges {
    classic: connect_four_ai::Solver,
    push_up: baseline::Search,
}

impl Judges {
    /// The mover's moves to a forced win that begins with `col`, where none comes at once.
    fn moves_to_win(&mut self, game: &Game, col: usize) -> Option<u64> {
        let mut next = game.clone();
        next.play(col).ok()?;
        assert_ne!(next.status().winner(), Some(game.turn()), "{}", next.link());
        if next.status().is_over() {
            None
        } else if game.settings().rules == Rules::Classic {
            let position = connect_four_ai::Position::from_moves(&next.move_string()).unwrap();
            let score =
                u64::try_from(-self.classic.solve(&position)).ok().filter(|&score| score > 0)?;
            Some((42 - game.moves().len() as u64).div_ceil(2) + 1 - score)
        } else {
            let verdict = self.push_up.verdict(&next.move_string(), BASELINE_PLIES);
            Some((verdict.strip_prefix("loss ")?.parse::<u64>().unwrap() + 1).div_ceil(2))
        }
    }
}

fn theme(game: &Game, solution: usize) -> &'static str {
    let mut next = game.clone();
    let ejects = next.play(solution).unwrap().ejected.is_some();
    let hands_over = (0..7).any(|reply| {
        let mut end = next.clone();
        end.play(reply).is_ok() && end.status().winner() == Some(game.turn())
    });
    match (ejects, hands_over) {
        (true, _) => "ejection",
        (_, true) => "handover",
        _ => "line",
    }
}

/// Checks each puzzle of a JSON list, and returns them.
fn judged(json: &str) -> Vec<Value> {
    let puzzles: Vec<Value> = serde_json::from_str(json).unwrap();
    let mut judges =
        Judges { classic: connect_four_ai::Solver::new(), push_up: baseline::Search::new(true) };
    let mut prover = PushUpSolver::new(&Settings::default(), 32 << 20).unwrap();
    for puzzle in &puzzles {
        let mut game = game(puzzle["link"].as_str().unwrap());
        let mut wins: Vec<_> =
            (0..7).filter_map(|col| Some((col, judges.moves_to_win(&game, col)?))).collect();
        if wins.len() > 1 {
            // The baseline knows no repetitions, which may turn a win into a draw.
            wins.retain(|&(col, moves)| verdict_within(&mut game, col, 2 * moves as u32).is_some());
        }
        let [(solution, moves)] = wins[..] else { panic!("{puzzle} has the wins {wins:?}") };
        assert_eq!(puzzle["moves"], moves, "{puzzle}");
        assert_eq!(puzzle["theme"], theme(&game, solution), "{puzzle}");
        assert_eq!(puzzle["rules"], game.settings().rules.to_string(), "{puzzle}");
        if game.settings().rules == Rules::PushUp {
            let verdicts = prover.verdicts(&game, None, &mut Budget::nodes(20_000_000)).unwrap();
            let fails = |verdict: &&Verdict| matches!(verdict, Verdict::Draw | Verdict::Loss(_));
            assert_eq!(verdicts.iter().filter(fails).count(), 6, "{puzzle} may have a slower win");
        }
    }
    puzzles
}

/// How many puzzles are classic, and how many are about an ejection and a handover.
fn counts(puzzles: &[Value]) -> [usize; 3] {
    [("rules", "classic"), ("theme", "ejection"), ("theme", "handover")]
        .map(|(field, text)| puzzles.iter().filter(|puzzle| puzzle[field] == text).count())
}

#[test]
fn every_puzzle_has_one_winning_move_and_its_stated_length() {
    let puzzles = judged(include_str!("../../www/puzzles/puzzles.json"));
    let [classic, ejections, handovers] = counts(&puzzles);
    assert!(classic >= 100 && puzzles.len() - classic >= 200 && ejections.min(handovers) >= 10);
}

#[cfg(feature = "cli")]
#[test]
fn the_tool_finds_true_puzzles() {
    let puzzles = judged(&crate::tool::upfour("puzzles --longest 2", "").unwrap());
    assert_eq!((puzzles.len(), counts(&puzzles)), (45, [15, 7, 7]));
    assert!(puzzles.iter().all(|puzzle| puzzle["moves"] == 2));
}
