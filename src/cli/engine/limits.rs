//! What a `go` command allows.

use std::time::Duration;

use anyhow::{Context, Result, bail};

use crate::rules::words::excerpt;
use crate::{Level, Player};

/// A move gets this part of what is on the clock, unless the referee says how many are left.
const MOVES_TO_GO: u64 = 15;
/// The most that is kept back for the answer to reach the referee. It is otherwise a fifth.
const RESERVE: Duration = Duration::from_millis(20);

pub struct Limits {
    time: Duration,
    nodes: u64,
    /// The best level that looks no deeper than was asked.
    pub level: Level,
    /// Whether the answer must wait for `stop`.
    pub is_infinite: bool,
}

fn level_of_depth(plies: u64) -> Level {
    match plies {
        ..2 => Level::Beginner,
        2..5 => Level::Casual,
        5..10 => Level::Strong,
        _ => Level::Perfect,
    }
}

impl Limits {
    pub fn read(words: &[&str], mover: Player) -> Result<Self> {
        let (mut milliseconds, mut nodes, mut depth) = (u64::MAX, u64::MAX, u64::MAX);
        let (mut clocks, mut increments, mut moves_to_go) = ([u64::MAX; 2], [0; 2], MOVES_TO_GO);
        let mut words = words.iter().copied();
        let mut is_infinite = false;
        while let Some(name) = words.next() {
            let limit = match name {
                "infinite" => {
                    is_infinite = true;
                    continue;
                }
                "movetime" => &mut milliseconds,
                "nodes" => &mut nodes,
                "depth" => &mut depth,
                "p1time" => &mut clocks[0],
                "p2time" => &mut clocks[1],
                "p1inc" => &mut increments[0],
                "p2inc" => &mut increments[1],
                "movestogo" => &mut moves_to_go,
                _ => bail!("go has no limit \"{}\"", excerpt(name)),
            };
            let number = words.next().and_then(|word| word.parse::<i64>().ok());
            // A clock that has run out may be negative.
            *limit = number.with_context(|| format!("{name} needs a whole number"))?.max(0) as u64;
        }
        let (clock, increment) = (clocks[mover.index()], increments[mover.index()]);
        let share = (clock / moves_to_go.max(1)).saturating_add(increment).min(clock / 2);
        let time = Duration::from_millis(milliseconds.min(share));
        let time = time - RESERVE.min(time / 5);
        Ok(Self { time, nodes, level: level_of_depth(depth), is_infinite })
    }

    pub fn are_reached(&self, time: Duration, nodes: u64) -> bool {
        time >= self.time || nodes >= self.nodes
    }
}
