//! One game of a match. Sides are numbered as in [`Options::sides`].

use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::bot::{Bot, Fault};
use super::opening::random_opening;
use super::side::Side;
use super::{Options, interrupt};
use crate::search::{Budget, Computer, DEFAULT_TABLE_BYTES};
use crate::{Game, Level, Player};

const PROGRAM_MOVETIME: Duration = Duration::from_millis(100);

pub enum Outcome {
    Won {
        side: usize,
    },
    Drawn,
    /// The referee stopped a game that had no result.
    Adjourned,
    Forfeited {
        side: usize,
        fault: Fault,
    },
}

enum Contestant {
    Level(Level, Box<Computer>),
    Random,
    Bot(Bot),
}

impl Contestant {
    /// Each game has new ones, so that none depends on the games before it.
    fn new(side: &Side, game: &Game) -> Result<Self> {
        Ok(match side {
            Side::Level(level) => {
                Self::Level(*level, Computer::new(game.settings(), DEFAULT_TABLE_BYTES).into())
            }
            Side::Random => Self::Random,
            Side::Program { words, .. } => {
                Self::Bot(Bot::start(words).with_context(|| format!("cannot start {side}"))?)
            }
        })
    }

    /// The outer error ends the match, and the inner one the game.
    fn play(
        &mut self,
        game: &mut Game,
        seed: u64,
        time: Option<Duration>,
        margin: Duration,
    ) -> Result<Result<(), Fault>> {
        let col = match self {
            Self::Level(level, computer) => {
                let deadline = time.map(|time| Instant::now() + time);
                let is_late = || deadline.is_some_and(|deadline| Instant::now() >= deadline);
                let budget = &mut Budget::until(|_| interrupt::has_come() || is_late());
                computer.choose(game, *level, seed, budget)?
            }
            Self::Random => {
                let is_playable = |&col: &usize| game.preview(game.turn(), col).is_ok();
                let columns: Vec<_> = (0..game.settings().cols).filter(is_playable).collect();
                fastrand::Rng::with_seed(seed).choice(columns).context("no column is playable")?
            }
            Self::Bot(bot) => return Ok(bot.play(game, time.unwrap_or(PROGRAM_MOVETIME), margin)),
        };
        game.play(col)?;
        Ok(Ok(()))
    }
}

pub fn play_game(options: &Options, start: &Game, number: usize) -> Result<(Game, Outcome)> {
    interrupt::check()?;
    let players = start.settings().players;
    let round = (number / players) as u64;
    let mut random = fastrand::Rng::with_seed(options.seed.rotate_left(32) ^ round);
    let side_of = |player: Player| usize::from(player.index() != number % players);
    let mut game = random_opening(start, options.opening, &mut random)?;

    let [first, second] = options.sides();
    let mut contestants = [Contestant::new(first, &game)?, Contestant::new(second, &game)?];
    // Before any move, or a program that never answers could win by the other side's blunder.
    let mover = side_of(game.turn());
    for side in [mover, 1 - mover] {
        if let Contestant::Bot(bot) = &mut contestants[side]
            && let Err(fault) = bot.greet(options.start_time())
        {
            interrupt::check()?;
            return Ok((game, Outcome::Forfeited { side, fault }));
        }
    }

    while !game.status().is_over() {
        if game.moves().len() >= options.most_moves(start.settings()) {
            return Ok((game, Outcome::Adjourned));
        }
        let side = side_of(game.turn());
        let (time, margin) = (options.movetime(side), options.margin());
        let answer = contestants[side].play(&mut game, random.u64(..), time, margin)?;
        interrupt::check()?;
        if let Err(fault) = answer {
            return Ok((game, Outcome::Forfeited { side, fault }));
        }
    }
    let winner = game.status().winner();
    Ok((game, winner.map_or(Outcome::Drawn, |winner| Outcome::Won { side: side_of(winner) })))
}
