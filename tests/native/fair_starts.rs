use std::collections::HashSet;

use upfour::search::{Budget, Solver, Verdict};
use upfour::{Game, Settings, fair_start};

use crate::computer::computer;
use crate::game;
use crate::short_wins::verdict_within;

const RULES: [&str; 4] = ["rules=classic", "", "tie=pusher-loses", "tie=draw"];

fn all_starts(link: &str) -> Vec<Game> {
    (0..240).map(|random| fair_start(game(link).settings(), random).unwrap()).collect()
}

/// Whether the mover wins within so many moves if each is answered by `habit`, or by a winning move.
fn beats(habit: fn(usize) -> usize, game: &Game, moves: u32) -> bool {
    let after = |game: &Game, col| {
        let mut next = game.clone();
        next.play(col).is_ok().then_some(next)
    };
    let has_won = |next: &Game| next.status().winner() == Some(game.turn());
    let wins_by = |col| {
        let attack = after(game, col)?;
        let answers = (0..7).filter_map(|col| after(&attack, col));
        if has_won(&attack) {
            return Some(true);
        }
        if answers.into_iter().any(|next| next.status().winner() == Some(attack.turn())) {
            return None;
        }
        let next = after(&attack, habit(col))?;
        Some(has_won(&next) || beats(habit, &next, moves - 1))
    };
    moves > 0 && (0..7).any(|col| wins_by(col) == Some(true))
}

#[test]
fn each_set_of_rules_has_over_two_hundred_positions() {
    for link in RULES {
        let starts = all_starts(link);
        assert!(starts.iter().all(|start| start.settings() == game(link).settings()));
        assert!(starts.iter().all(|start| (3..=5).contains(&start.moves().len())));
        assert!(starts.iter().map(Game::to_string).collect::<HashSet<_>>().len() > 200, "{link}");
    }
}

#[test]
fn a_sample_is_drawn_and_lost_by_either_player_who_copies_or_mirrors() {
    let mut random = fastrand::Rng::with_seed(26);
    let habits: [fn(usize) -> usize; 2] = [|col| col, |col| 6 - col];
    for link in RULES {
        let settings = *game(link).settings();
        let mut solver = Solver::new(&settings, 16 << 20).unwrap();
        for _ in 0..5 {
            let start = fair_start(&settings, random.u64(..)).unwrap();
            let verdict = solver.verdict(&start, None, &mut Budget::nodes(100_000_000));
            assert_eq!(verdict, Ok(Verdict::Draw), "{}", start.link());
            let mut moved = start.clone();
            moved.play(random.usize(..7)).unwrap();
            for (habit, game) in
                habits.into_iter().flat_map(|habit| [(habit, &start), (habit, &moved)])
            {
                assert!((1..=8).any(|moves| beats(habit, game, moves)), "{}", game.link());
            }
        }
    }
    // This is why the empty board will not do.
    assert!(!beats(habits[0], &game(""), 5));
}

#[test]
fn only_settings_that_keep_the_proof_have_them() {
    let start = |link| fair_start(game(link).settings(), u64::MAX);
    for link in ["rows=7", "cols=8", "connect=5", "players=3", "move-cap=30"] {
        assert_eq!(start(link), None, "{link}");
    }
    assert_eq!(fair_start(&Settings { repetitions: 1, ..Settings::default() }, 0), None);
    for (link, usual) in
        [("rules=classic&tie=draw", "rules=classic"), ("repetitions=0&full-board=draw", "")]
    {
        let (dealt, usual) = (start(link).unwrap(), start(usual).unwrap());
        assert_eq!(
            (dealt.settings(), dealt.move_string()),
            (game(link).settings(), usual.move_string())
        );
    }
}

#[test]
fn the_computer_deals_a_proved_start_if_there_is_one_and_else_an_even_one() {
    let deal = |link: &str, seed| {
        computer(game(link).settings()).fair_start(seed, &mut Budget::nodes(20_000_000)).unwrap()
    };
    let proved = all_starts("rules=classic");
    let dealt = deal("rules=classic", 1).unwrap();
    assert!(proved.iter().any(|start| start.link() == dealt.link()));

    for link in
        ["rows=8&cols=8&connect=5", "rules=classic&rows=7&cols=8", "players=3&rows=7&cols=9"]
    {
        let mut starts = [1, 2].map(|seed| deal(link, seed).unwrap());
        assert_ne!(starts[0].link(), starts[1].link());
        assert_eq!(deal(link, 1).unwrap().link(), starts[0].link());
        for start in &mut starts {
            let settings = *game(link).settings();
            assert_eq!(start.settings(), &settings);
            let hints = computer(&settings).hints(start, &mut Budget::nodes(300_000)).unwrap();
            let chances = (0..).zip(hints).map(|(col, hint)| hint.unwrap().chance(start, col));
            let edge = chances.fold(0.0, f32::max) - 1.0 / settings.players as f32;
            assert!(edge.abs() < 0.15, "{edge} in {}", start.link());
            let wins = |col| matches!(verdict_within(start, col, 4), Some(Verdict::Win(_)));
            assert!(!(0..settings.cols).any(wins));
            let odd = (0..settings.cols).filter(|&col| start.grid().height(col) % 2 == 1);
            assert!(odd.count() >= 3, "copying restores the pairs in {}", start.link());
        }
    }
    assert!(deal("cols=2", 1).is_none() && deal("connect=2", 1).is_none());
}

#[cfg(feature = "cli")]
#[test]
fn the_tool_writes_the_first_of_the_committed_openings_and_harms_no_other_file() {
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("fair-starts.txt");
    let write = || {
        crate::tool::command("fair-starts --count 2").arg(&path).output().unwrap().status.success()
    };
    std::fs::write(&path, "my notes").unwrap();
    assert!(!write());
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "my notes");

    std::fs::write(&path, "rules=classic 445\n").unwrap();
    assert!(write());
    let written = std::fs::read_to_string(&path).unwrap();
    assert_eq!(written.split_whitespace().count(), 3 * RULES.len());
    for (link, openings) in written.lines().filter_map(|line| line.split_once(' ')) {
        let known: Vec<_> = all_starts(link).iter().map(Game::move_string).collect();
        assert!(
            openings.split(' ').all(|moves| known.contains(&moves.into())),
            "{link} {openings}"
        );
    }
}
