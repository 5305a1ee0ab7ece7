//! The push-up solver beside a plain search, and its draw proofs: `cargo bench --bench push_up`.

mod baseline;
#[path = "../../tests/native/naive.rs"]
#[expect(dead_code, reason = "only its random games are used")]
mod naive;

use std::time::{Duration, Instant};

use upfour::search::{Budget, DEFAULT_TABLE_BYTES, Solver, Verdict};
use upfour::{Game, Settings, Tie};

const PLIES: u32 = 21;

fn measure(
    name: &str,
    settings: Settings,
    games: impl Iterator<Item = Game>,
) -> anyhow::Result<()> {
    let mut solver = Solver::new(&settings, DEFAULT_TABLE_BYTES)?.without_book();
    let mut baseline = baseline::Search::new(settings.tie == Tie::PusherWins);
    let (mut ours, mut theirs) = (Duration::ZERO, Duration::ZERO);
    let (mut open, mut proofs) = (0, Vec::new());
    for game in games {
        solver.clear();
        let start = Instant::now();
        let verdict = solver.verdict(&game, Some(PLIES), &mut Budget::unlimited())?;
        ours += start.elapsed();
        baseline.clear();
        let start = Instant::now();
        let expected = baseline.verdict(&game.move_string(), PLIES.into());
        theirs += start.elapsed();
        assert_eq!(verdict.to_string(), expected, "{}", game.link());

        if verdict == Verdict::Unknown(PLIES) {
            solver.clear();
            let start = Instant::now();
            let verdict = solver.verdict(
                &game,
                None,
                &mut Budget::until(|_| start.elapsed().as_secs() >= 10),
            )?;
            proofs.extend((!matches!(verdict, Verdict::Unknown(_))).then(|| start.elapsed()));
            open += 1;
        }
    }
    proofs.sort();
    let ratio = theirs.as_secs_f64() / ours.as_secs_f64();
    let (median, slowest) = (proofs.get(open / 2), proofs.last());
    println!(
        "{name}, {}: {ours:.2?} against {theirs:.2?} to {PLIES} plies, ratio {ratio:.1}",
        settings.tie
    );
    println!(
        "  {} of {open} undecided positions settled: median {median:.1?}, slowest {slowest:.1?}",
        proofs.len()
    );
    Ok(())
}

fn main() -> anyhow::Result<()> {
    let files = [
        (Tie::PusherWins, include_str!("../../tests/data/push-up-pusher-wins.txt")),
        (Tie::PusherLoses, include_str!("../../tests/data/push-up-pusher-loses.txt")),
    ];
    for (tie, file) in files {
        let settings = Settings { tie, ..Settings::default() };
        let start = Game::new(settings)?;
        let moves = file.lines().filter_map(|line| line.split(' ').next());
        measure(
            "known positions",
            settings,
            moves.map(|moves| start.clone().with_moves(moves).unwrap()),
        )?;
        let mut random = fastrand::Rng::with_seed(3);
        measure(
            "seeded positions",
            settings,
            (0..300).map(|_| naive::random_game(settings, random.usize(2..16), &mut random)),
        )?;
    }
    Ok(())
}
