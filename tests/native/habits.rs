//! What the levels make of a game's history.

#[path = "../../benches/computer/panel.rs"]
mod panel;

use upfour::search::{Budget, Solver, Verdict};
use upfour::{Game, Level};

use self::panel::{RULES, Rule, Strategy};
use crate::computer::computer;
use crate::game;
use crate::short_wins::verdict_within;

#[test]
fn a_copier_loses_under_no_copycats() {
    let mut computer = computer(game("tie=pusher-loses").settings());
    let copier = Strategy { rule: Rule::Copy, is_careful: false };
    for (level, games, least) in
        [(Level::Casual, 40, 28), (Level::Strong, 20, 19), (Level::Expert, 6, 6)]
    {
        let [wins, ..] = copier.results(&mut computer, level, 0..games);
        assert!(wins >= least, "{level} won {wins} of {games}");
    }
}

#[test]
fn no_strategy_turns_the_lower_levels_upside_down() {
    let mut computer = computer(game("tie=pusher-loses").settings());
    for rule in RULES {
        for strategy in [false, true].map(|is_careful| Strategy { rule, is_careful }) {
            let points = [Level::Beginner, Level::Casual, Level::Strong].map(|level| {
                let [wins, draws, _] = strategy.results(&mut computer, level, 0..12);
                2 * wins + draws
            });
            assert!(points.is_sorted() && points[2] >= 22, "{strategy:?}: {points:?}");
        }
    }
}

/// The games in which X plays seeded columns and O copies, up to X's turn.
fn copied_games(count: u64) -> impl Iterator<Item = Game> {
    (0..count).filter_map(|seed| {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut game = game("tie=pusher-loses");
        for _ in 0..random.usize(3..9) {
            let col = random.usize(..7);
            game.play(col).and_then(|_| game.play(col)).ok()?;
        }
        (!game.status().is_over()).then_some(game)
    })
}

#[test]
fn a_habit_tempts_no_level_into_a_loss_that_it_can_see() {
    let mut dangers = 0;
    for (seed, mut game) in (0..).zip(copied_games(150)) {
        let mut computer = computer(game.settings());
        for (level, plies) in [(Level::Casual, 2), (Level::Strong, 5)] {
            let loses =
                |col| matches!(verdict_within(&mut game, col, plies), Some(Verdict::Loss(_)));
            let losing = [0, 1, 2, 3, 4, 5, 6].map(loses);
            if losing.contains(&true) && losing.contains(&false) {
                let col = computer.choose(&game, level, seed, &mut Budget::unlimited()).unwrap();
                assert!(!losing[col], "{level} played {col} in {}", game.link());
                dangers += 1;
            }
        }
    }
    assert!(dangers > 50, "{dangers} dangers are too few to tell");
}

#[test]
fn a_habit_does_not_tempt_perfect_out_of_a_draw() {
    // Every other push loses, too late for a plan's own check to see.
    for (moves, only_safe) in [("1444466", 4), ("144446655", 4), ("1444444", 3)] {
        let game = game(&format!("tie=pusher-loses&moves={moves}"));
        let budget = &mut Budget::unlimited();
        let mut solver = Solver::new(game.settings(), 32 << 20).unwrap();
        assert_eq!(solver.verdict_of_move(&game, only_safe, None, budget), Ok(Verdict::Draw));
        assert_eq!(
            computer(game.settings()).choose(&game, Level::Perfect, 1, budget),
            Ok(only_safe)
        );
    }
}

#[test]
fn a_level_leaves_a_cycle_while_other_columns_are_open() {
    // Two pushes bring each of the full columns back, and no plan beats copying under this rule.
    for moves in ["444444", "44444444", "333333444444"] {
        let game = game(&format!("moves={moves}"));
        let mut computer = computer(game.settings());
        for level in [Level::Casual, Level::Strong, Level::Expert] {
            let mut choose = |seed| computer.choose(&game, level, seed, &mut Budget::unlimited());
            let repeats = (0..10).filter(|&seed| game.grid().is_column_full(choose(seed).unwrap()));
            assert_eq!(repeats.count(), 0, "{level} after {moves}");
        }
    }
}

#[test]
fn planning_obeys_the_budget() {
    for game in copied_games(6) {
        let mut computer = computer(game.settings());
        for nodes in [0, 300, 3000, 30_000, 90_000, 800_000] {
            for level in [Level::Casual, Level::Strong, Level::Expert, Level::Perfect] {
                let mut budget = Budget::nodes(nodes);
                computer.choose(&game, level, nodes, &mut budget).unwrap();
                // One move of a search for wins is counted as a whole.
                assert!(budget.spent() <= nodes + 6 * 4, "{level} in {}", game.link());
            }
        }
    }
}
