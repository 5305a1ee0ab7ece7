//! What the game's history says for and against each column.

use super::habit::Habit;
use super::plan::{Opponent, Planner};
use super::repeats::Repeats;
use crate::Game;
use crate::search::{Budget, Stopped};

/// On a wider board, only so many of the most liked columns are worth a closer look.
pub(super) const MAX_WIDTH: usize = 12;
/// For a habit that has foretold one answer, two, or more: what the quickest plan against it is
/// worth, and the fifths of a level's nodes that look for one.
const TRUST: [(i32, u64); 3] = [(20, 1), (60, 1), (160, 5)];
/// What a move that leads back to an earlier position costs.
const STALENESS: i32 = 30;

/// How a level makes use of a habit.
#[derive(Clone, Copy)]
pub(super) struct Planning {
    /// The answers that a habit must have foretold, at least one.
    pub evidence: usize,
    /// Its own moves in the longest plan.
    pub moves: u32,
    /// No move of a plan loses within this many plies, whatever the opponent does.
    pub safe_plies: u32,
    pub nodes: u64,
}

pub(super) struct Biases {
    /// For each column of the board, what to add to its score.
    pub points: Vec<i32>,
    pub habit: Option<Habit>,
}

impl Biases {
    /// Finds a habit and the columns that repeat, of some playable ones, as far as `nodes` go.
    pub fn without_plans(
        game: &mut Game,
        columns: &[usize],
        nodes: u64,
        budget: &mut Budget,
    ) -> Self {
        let mut biases = Self { points: vec![0; game.settings().cols], habit: None };
        if !columns.is_empty() && !budget.has_ended() {
            let _ = budget.limited(nodes, |budget| biases.look_back(game, columns, budget));
        }
        biases
    }

    /// Weighs those columns by the plans against the habit too.
    pub fn new(
        game: &mut Game,
        columns: &[usize],
        planning: Planning,
        budget: &mut Budget,
    ) -> Self {
        let mut biases = Self::without_plans(game, columns, planning.nodes, budget);
        biases.habit.take_if(|habit| habit.evidence < planning.evidence);
        let Some(habit) = biases.habit else { return biases };
        let (hope, fifths) = TRUST[habit.evidence.min(TRUST.len()) - 1];
        // A plan that beats a careful player beats a careless one too.
        for is_careful in [true, false] {
            if !biases.has_hope() {
                let planner = Planner::new(
                    game,
                    Opponent { habit, is_careful },
                    columns,
                    planning.safe_plies,
                );
                let _ = budget.limited(planning.nodes * fifths / 5, |budget| {
                    biases.add_hopes(game, planner, hope, planning.moves, budget)
                });
            }
        }
        biases
    }

    fn has_hope(&self) -> bool {
        self.points.iter().any(|&points| points > 0)
    }

    fn look_back(
        &mut self,
        game: &mut Game,
        columns: &[usize],
        budget: &mut Budget,
    ) -> Result<(), Stopped> {
        self.habit = Habit::notice(game, budget);
        let repeats = Repeats::new(game);
        for &col in columns {
            if repeats.follow(game, col, budget)? {
                self.points[col] = -STALENESS;
            }
        }
        Ok(())
    }

    /// Gives `hope` to the columns that begin the quickest plans, and half for each move more.
    fn add_hopes(
        &mut self,
        game: &mut Game,
        mut planner: Planner,
        mut hope: i32,
        longest: u32,
        budget: &mut Budget,
    ) -> Result<(), Stopped> {
        for moves in 1..=longest {
            for &col in planner.columns {
                if self.points[col] <= 0 && planner.begins_win(game, col, moves, budget)? {
                    self.points[col] = hope;
                }
            }
            if self.has_hope() {
                hope = (hope / 2).max(1);
            }
        }
        Ok(())
    }
}
