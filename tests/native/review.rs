//! Grades, accuracy and the deciding move.

#[path = "../../benches/review/games.rs"]
mod games;

use upfour::search::{Budget, GameReview, Hint, Mistake, Verdict};
use upfour::{Accuracy, Game, Grade, Judged, Level, Player};

use self::games::between_levels;
use crate::computer::computer;
use crate::game;
use crate::short_wins::verdict_within;

fn reviewed(game: &Game, nodes: u64) -> GameReview {
    computer(game.settings()).review_game(game, || Budget::nodes(nodes)).unwrap()
}

#[test]
fn a_blunder_in_a_lost_position_decides_and_a_lost_proof_is_a_quiet_note() {
    let review = reviewed(&game("rules=classic&moves=4621365"), u64::MAX);
    let (blunder, yellow) = (review.moves[5], review.accuracy[1]);
    assert_eq!((blunder.grade, blunder.mistake), (Some(Grade::Blunder), Some(Mistake::Chance)));
    assert!(review.deciding == Some(6) && yellow.0 == Player::O && yellow.1.percent < 60);

    let first = reviewed(&game("rules=classic&moves=3"), u64::MAX);
    assert_eq!((first.moves[0].mistake, first.moves[0].grade), (Some(Mistake::Win), None));
    assert_eq!(first.deciding, None);
}

#[test]
fn every_plain_blunder_has_a_grade() {
    for start in ["rules=classic", "rules=push-up", "rules=classic&cols=9&connect=5"].map(game) {
        let mut plain = 0;
        for number in 0..16 {
            let mut game = between_levels(&start, &[Level::Beginner, Level::Casual], 3, number);
            for review in reviewed(&game, 60_000).moves.into_iter().rev() {
                let played = game.undo().unwrap().cell.col;
                let open =
                    (0..game.settings().cols).filter(|&col| game.preview(game.turn(), col).is_ok());
                let open: Vec<_> = open.collect();
                let mut within = |col, plies| verdict_within(&mut game, col, plies);
                let is_plain = match within(played, 4) {
                    Some(Verdict::Win(_)) => false,
                    Some(Verdict::Loss(..=2)) => {
                        open.iter().any(|&col| !matches!(within(col, 5), Some(Verdict::Loss(_))))
                    }
                    _ => open.iter().any(|&col| matches!(within(col, 3), Some(Verdict::Win(_)))),
                };
                assert!(!is_plain || review.grade.is_some(), "{played} in {}", game.link());
                plain += usize::from(is_plain);
            }
        }
        assert!(plain > 4, "{} had only {plain}", start.link());
    }
}

#[test]
fn under_any_budget_no_more_is_stated_than_the_solver_proves() {
    let start = game("rules=classic");
    let played =
        (0..4).map(|number| between_levels(&start, &[Level::Casual, Level::Strong], 5, number));
    let others = ["rules=classic&moves=4334542464", "rules=classic&rows=5&cols=6&moves=33421662"];
    let (mut proofs, mut guesses) = (0, 0);
    for game in played.chain(others.map(game)) {
        let exact = reviewed(&game, u64::MAX).moves;
        for nodes in [0, 300, 10_000, 150_000] {
            for (review, exact) in reviewed(&game, nodes).moves.into_iter().zip(&exact) {
                let is_true =
                    matches!(review.played, Hint::Estimate(_)) || review.played == exact.played;
                assert!(is_true, "{nodes} nodes in {}", game.link());
                if review.proved && matches!(review.mistake, Some(Mistake::Win | Mistake::Draw)) {
                    assert!(matches!(exact.mistake, Some(Mistake::Win | Mistake::Draw)));
                }
                *if review.proved { &mut proofs } else { &mut guesses } += 1;
            }
        }
    }
    assert!(proofs > 50 && guesses > 50, "{proofs} and {guesses}");
}

#[test]
fn a_proof_is_carried_to_the_move_before() {
    // Yellow's last move leaves Red a win in two.
    let game = game("rules=classic&cols=9&connect=5&moves=334455");
    let mut computer = computer(game.settings());
    let unproved = computer.review(&game, &mut Budget::nodes(0)).unwrap().played;
    computer.hints(&game, &mut Budget::nodes(300_000)).unwrap();
    let carried = computer.review(&game, &mut Budget::nodes(0)).unwrap().played;
    assert!(matches!(unproved, Hint::Estimate(_)));
    assert_eq!(carried, Hint::Proof(Verdict::Loss(4)));
}

#[test]
fn accuracy_needs_a_move_and_is_full_only_without_a_grade() {
    let best = Judged { best_chance: 0.01, chance: 0.01, grade: None };
    let blunder = Judged { chance: 0.0, grade: Some(Grade::Blunder), ..best };
    let percent =
        |count| Accuracy::of(vec![best; count].into_iter().chain([blunder])).unwrap().percent;
    assert_eq!(Accuracy::of([]), None);
    assert_eq!(Accuracy::of([best; 300]), Some(Accuracy { percent: 100, mistakes: 0 }));
    assert_eq!([percent(20), percent(3000)], [86, 99]);
}
