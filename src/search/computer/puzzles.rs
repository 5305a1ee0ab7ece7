//! Finding positions with one right move.

use super::Computer;
use super::forced_wins::ForcedWins;
use crate::search::{Budget, Solver, Verdict};
use crate::why::threats::threats;
use crate::{Game, Settings, Tie};

/// A position that takes more nodes than this to settle is passed over.
const NODES: u64 = 300_000;

/// What a puzzle is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    /// Just a forced win.
    Line,
    /// The winning move ejects a disc.
    Ejection,
    /// The winning move makes a threat whose block would complete the winner's line.
    Handover,
    /// A push that makes lines for both players loses.
    NoCopycats,
    /// Every other move loses at once.
    Block,
    /// One move holds the draw, and every other loses within a few.
    Save,
}

/// A position in which exactly one move forces a win, and every other is proved not to. In a win in
/// one, no other wins at once. [`Theme::Block`] and [`Theme::Save`] have one move that defends.
#[derive(Clone, Debug)]
pub struct Puzzle {
    /// The position, with the solver of the puzzle to move.
    pub game: Game,
    /// The one right column.
    pub col: usize,
    /// The winner's own moves, against the longest defence. In a defence, those
    /// of the slowest win that a wrong move allows.
    pub moves: u32,
    /// What it is about.
    pub theme: Theme,
}

impl Puzzle {
    /// A win in one, or a threat to stop.
    fn in_one(game: &Game) -> Option<Self> {
        let (mover, mut trial) = (game.turn(), game.clone());
        let (columns, theme) = match &threats(game, mover)[..] {
            [] if threats(game, mover.next(2)).is_empty() => return None,
            [] => {
                let mut wins = ForcedWins::new(game.settings());
                let columns = 0..game.settings().cols;
                (
                    columns.filter(|&col| !wins.loses_at_once(&mut trial, col)).collect(),
                    Theme::Block,
                )
            }
            wins => (Vec::from_iter(wins.iter().map(|win| win.col)), Theme::Line),
        };
        let [col] = columns[..] else { return None };
        Some(Self { game: game.clone(), col, moves: 1, theme })
    }

    fn of_draw(game: &Game, exact: &mut Solver, budget: &mut Budget) -> Option<Self> {
        let (mut saving, mut slowest) = (None, 0);
        for col in (0..game.settings().cols).filter(|&col| game.preview(game.turn(), col).is_ok()) {
            match exact.verdict_of_move(game, col, None, budget).ok()? {
                Verdict::Loss(plies) => slowest = slowest.max(plies / 2),
                _ if saving.replace(col).is_some() => return None,
                _ => {}
            }
        }
        Some(Self { game: game.clone(), col: saving?, moves: slowest, theme: Theme::Save })
    }

    /// Looks for a win in one or a threat to stop, early in one random game.
    pub fn random_in_one(settings: &Settings, seed: u64) -> Option<Self> {
        let (mut random, mut game) = (fastrand::Rng::with_seed(seed), Game::new(*settings).ok()?);
        for _ in 0..random.usize(5..=settings.rows * settings.cols / 2) {
            game.play(random.usize(..settings.cols)).ok()?;
        }
        game.check_open().ok().and(Self::in_one(&game))
    }
}

impl Computer {
    /// The puzzle in a position, if it is one that `is_wanted`.
    pub fn puzzle(
        &mut self,
        game: &Game,
        is_wanted: impl FnOnce(&Puzzle) -> bool,
        budget: &mut Budget,
    ) -> Option<Puzzle> {
        self.check(game).ok()?;
        if let Some(puzzle) = Puzzle::in_one(game) {
            return Some(puzzle).filter(is_wanted);
        }
        let exact = self.solver.get(game, budget).ok()??;
        let (verdict, plies) = match exact.proof(game, budget)? {
            verdict @ Verdict::Win(plies @ 2..) => (verdict, plies),
            Verdict::Draw => return Puzzle::of_draw(game, exact, budget).filter(is_wanted),
            _ => return None,
        };
        let planned = |col| game.preview(game.turn(), col).ok();
        let columns: Vec<usize> =
            (0..game.settings().cols).filter(|&col| planned(col).is_some()).collect();
        let solution = exact.move_keeping(game, verdict, &columns, budget)?;
        let mut next = game.clone();
        next.play(solution).ok()?;
        let hands_over = |&reply: &usize| {
            let mut end = next.clone();
            end.play(reply).is_ok() && end.status().winner() == Some(game.turn())
        };
        let theme = match planned(solution)?.ejected {
            _ if game.settings().tie == Tie::PusherLoses => Theme::NoCopycats,
            Some(_) => Theme::Ejection,
            None if columns.iter().any(hands_over) => Theme::Handover,
            None => Theme::Line,
        };
        let puzzle =
            Some(Puzzle { game: game.clone(), col: solution, moves: plies.div_ceil(2), theme })
                .filter(is_wanted)?;
        let fails = |&col: &usize| {
            col == solution
                || matches!(
                    exact.verdict_of_move(game, col, None, budget),
                    Ok(Verdict::Draw | Verdict::Loss(_))
                )
        };
        columns.iter().all(fails).then_some(puzzle)
    }

    /// Looks for a puzzle at the end of one random game whose players avoid losing at once.
    pub fn random_puzzle(
        &mut self,
        seed: u64,
        is_wanted: impl FnOnce(&Puzzle) -> bool,
    ) -> Option<Puzzle> {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut game = Game::new(self.settings).ok()?;
        let mut wins = ForcedWins::new(&self.settings);
        let cells = self.settings.rows * self.settings.cols;
        for _ in 0..random.usize(cells / 4..=cells * 3 / 4) {
            let mut columns: Vec<usize> = (0..self.settings.cols).collect();
            random.shuffle(&mut columns);
            let col = columns.into_iter().find(|&col| !wins.loses_at_once(&mut game, col))?;
            game.play(col).ok()?;
        }
        // A mere block is found without thought.
        if wins.safe_moves(&mut game) < 2 {
            return None;
        }
        self.puzzle(&game, is_wanted, &mut Budget::nodes(NODES))
    }
}
