//! One game of a match.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::bot::{Bot, Fault};
use super::side::Side;
use super::{Options, interrupt};
use crate::search::{Budget, Computer, DEFAULT_TABLE_BYTES};
use crate::{Game, Level, Player};

const PROGRAM_MOVETIME: u32 = 100;

/// Sides are numbered as in [`Options::sides`].
pub struct Played {
    pub game: Game,
    pub winner: Option<usize>,
    pub forfeit: Option<(usize, Fault)>,
}

enum Contestant {
    Level(Level, Box<Computer>),
    Bot(Bot),
}

fn milliseconds(count: u32) -> Duration {
    Duration::from_millis(count.into())
}

impl Contestant {
    /// Each game has new ones, so that none depends on the games before it.
    fn new(side: &Side, game: &Game, options: &Options) -> Result<Self> {
        Ok(match side {
            Side::Level(level) => {
                Self::Level(*level, Computer::new(game.settings(), DEFAULT_TABLE_BYTES).into())
            }
            Side::Program { words, .. } => Self::Bot(
                Bot::start(words, milliseconds(options.start_time))
                    .with_context(|| format!("cannot start {side}"))?,
            ),
        })
    }

    /// The outer error ends the match, and the inner one the game.
    fn play(&mut self, game: &mut Game, seed: u64, options: &Options) -> Result<Result<(), Fault>> {
        match self {
            Self::Level(level, computer) => {
                let deadline = options.movetime.map(|time| Instant::now() + milliseconds(time));
                let is_late = || deadline.is_some_and(|deadline| Instant::now() >= deadline);
                let budget = &mut Budget::until(|_| interrupt::has_come() || is_late());
                game.play(computer.choose(game, *level, seed, budget)?)?;
                Ok(Ok(()))
            }
            Self::Bot(bot) => {
                let time = milliseconds(options.movetime.unwrap_or(PROGRAM_MOVETIME));
                Ok(bot.play(game, time, milliseconds(options.margin)))
            }
        }
    }
}

pub fn play_game(options: &Options, start: &Game, number: usize) -> Result<Played> {
    interrupt::check()?;
    let (players, cols) = (start.settings().players, start.settings().cols);
    let round = (number / players) as u64;
    let mut random = fastrand::Rng::with_seed(options.seed.rotate_left(32) ^ round);
    let side_of = |player: Player| usize::from(player.index() != number % players);
    let mut game = start.clone();
    let mut contestants = [None, None];
    while !game.status().is_over() && game.moves().len() < options.adjourn {
        if game.moves().len() < options.opening {
            // A full column only means another draw of lots.
            let _ = game.play(random.usize(..cols));
            continue;
        }
        let side = side_of(game.turn());
        let contestant = match &mut contestants[side] {
            Some(contestant) => contestant,
            absent => absent.insert(Contestant::new(options.sides()[side], &game, options)?),
        };
        let outcome = contestant.play(&mut game, random.u64(..), options)?;
        interrupt::check()?;
        if let Err(fault) = outcome {
            return Ok(Played { game, winner: Some(1 - side), forfeit: Some((side, fault)) });
        }
    }
    Ok(Played { winner: game.status().winner().map(side_of), game, forfeit: None })
}
