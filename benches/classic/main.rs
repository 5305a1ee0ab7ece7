//! The classic solver beside the `connect-four-ai` crate: `cargo bench --bench classic -- --help`.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::Parser;
use connect_four_ai::{Position, Solver as Peer, TTFlag, TranspositionTable};
use upfour::search::{Budget, DEFAULT_TABLE_BYTES, Solver, classic_score};
use upfour::{Game, Settings};

/// Each set's name, its usual size here, and the plies of the seeded positions that stand in for it.
const SETS: [(&str, usize, usize); 6] = [
    ("end-easy", 1000, 30),
    ("middle-easy", 1000, 24),
    ("middle-medium", 1000, 18),
    ("begin-easy", 1000, 14),
    ("begin-medium", 300, 12),
    ("begin-hard", 30, 7),
];

/// Solves each position with both solvers in turn: no book, one thread, a cleared 64 MiB table.
#[derive(Parser)]
struct Options {
    /// The folder with Pascal Pons's sets, as classic-SET.txt [default: seeded random positions]
    #[arg(long)]
    positions: Option<PathBuf>,
    /// Pass over this many positions at the start of each set
    #[arg(long, default_value_t = 0)]
    skip: usize,
    /// Only the sets whose names contain this
    filter: Option<String>,
    #[arg(long, hide = true)]
    bench: bool,
}

/// Random moves, none of which leaves a win in one.
fn random_position(plies: usize, random: &mut fastrand::Rng) -> String {
    let mut moves = String::new();
    while moves.len() < plies {
        moves.push(random.char('1'..='7'));
        if !Position::from_moves(&moves).is_ok_and(|position| !position.can_win_next()) {
            moves.truncate(moves.len().saturating_sub(random.usize(1..3)));
        }
    }
    moves
}

/// The peer's own reset only ages its entries. This writes them all, as our `clear` does.
fn clear(peer: &mut Peer) {
    for key in 0..TranspositionTable::MAX_SIZE as u64 {
        peer.transposition_table.put(key, 0, TTFlag::Exact, 0);
    }
    peer.reset();
}

fn timed<T>(total: &mut Duration, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = work();
    *total += start.elapsed();
    result
}

fn main() -> anyhow::Result<()> {
    let options = Options::parse();
    let mut solver = Solver::new(&Settings::classic(), DEFAULT_TABLE_BYTES)?.without_book();
    let mut peer = Peer::empty();

    println!("| set | positions | nodes | Upfour, ms | connect-four-ai, ms | ratio |");
    for (set, count, plies) in SETS {
        if options.filter.as_ref().is_some_and(|filter| !set.contains(filter)) {
            continue;
        }
        let mut random = fastrand::Rng::with_seed(plies as u64);
        let (name, lines) = match &options.positions {
            Some(folder) => {
                (set.into(), std::fs::read_to_string(folder.join(format!("classic-{set}.txt")))?)
            }
            None => (
                format!("{plies} random plies"),
                (0..options.skip + count)
                    .map(|_| random_position(plies, &mut random) + "\n")
                    .collect(),
            ),
        };
        let (mut ours, mut theirs, mut nodes, mut solved) = (Duration::ZERO, Duration::ZERO, 0, 0);
        for moves in lines
            .lines()
            .filter_map(|line| line.split_whitespace().next())
            .skip(options.skip)
            .take(count)
        {
            let game = Game::new(Settings::classic())?.with_moves(moves)?;
            let position = Position::from_moves(moves)?;
            let mut budget = Budget::unlimited();
            solver.clear();
            let verdict = timed(&mut ours, || solver.verdict(&game, None, &mut budget))?;
            clear(&mut peer);
            let score = timed(&mut theirs, || peer.solve(&position));
            assert_eq!(classic_score(&game, verdict), Some(score.into()), "{moves}");
            (nodes, solved) = (nodes + budget.spent(), solved + 1);
        }
        let [ours, theirs] = [ours, theirs].map(|time| time.as_secs_f64() * 1000.0 / solved as f64);
        println!(
            "| {name} | {solved} | {} | {ours:.4} | {theirs:.4} | {:.1} |",
            nodes / solved.max(1),
            theirs / ours
        );
    }
    Ok(())
}
