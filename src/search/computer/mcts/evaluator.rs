//! What the search learns of a position when it first meets it.

use std::sync::Arc;

use ethnum::U256;
use multiversion::multiversion;

use super::bitboard::Bitboard;
use super::column::Column;
use super::endings::{Ending, list_moves};
use super::features::Features;
use super::network::{Activations, Network, softmax};
use super::patterns::Patterns;
use crate::{Game, Settings};

// What takes as long as a node of a budget.
const STEPS_PER_NODE: usize = 12;
const INPUTS_PER_NODE: usize = 10;

/// The network's opinion of a position.
#[derive(Default)]
pub(super) struct Evaluation {
    /// Each player's expected score. They add up to 1.
    pub values: Vec<f32>,
    /// For each column, how promising the move there is, as a logarithm.
    pub move_scores: Vec<f32>,
    /// What the network was told for each player that it judged, from the mover on.
    pub features: Vec<Features>,
}

/// Goes to the positions that follow from one, whatever the width of a column's word.
pub(super) trait Evaluator: Send + Sync {
    /// Goes to the position after these columns, and returns its key.
    fn go_to(&mut self, columns: &mut dyn Iterator<Item = usize>) -> u64;

    /// Lists the moves there, each with its ending if that is plain to see.
    fn list_moves(&mut self, moves: &mut Vec<(usize, Option<Ending>)>);

    /// Judges the position whose moves were last listed. A lead in open lines adds to a side's
    /// score, times `greed`.
    fn evaluate(&mut self, greed: f32, evaluation: &mut Evaluation);

    /// The work since the last call, in the nodes of a budget.
    fn take_work(&mut self) -> u64;
}

pub(super) fn evaluator(game: &Game, network: Arc<Network>) -> Box<dyn Evaluator> {
    match game.settings().rows as u32 {
        ..u16::BITS => Box::new(Scanner::<u16>::new(game, network)),
        u16::BITS..u32::BITS => Box::new(Scanner::<u32>::new(game, network)),
        _ => Box::new(Scanner::<U256>::new(game, network)),
    }
}

/// How promising each column looks to the network alone, as a logarithm.
pub fn move_scores(game: &Game) -> Vec<f32> {
    let (mut evaluator, mut evaluation) =
        (evaluator(game, Network::trained()), Evaluation::default());
    evaluator.list_moves(&mut Vec::new());
    evaluator.evaluate(0.0, &mut evaluation);
    evaluation.move_scores
}

struct Scanner<C: Column> {
    root: Bitboard<C>,
    board: Bitboard<C>,
    patterns: Patterns<C>,
    network: Arc<Network>,
    activations: Activations,
    work: usize,
}

impl<C: Column> Scanner<C> {
    fn new(game: &Game, network: Arc<Network>) -> Self {
        let root = Bitboard::new(game);
        let (board, patterns) = (root.clone(), Patterns::new(&root));
        Self { root, board, patterns, network, activations: Activations::default(), work: 0 }
    }
}

impl<C: Column> Evaluator for Scanner<C> {
    fn go_to(&mut self, columns: &mut dyn Iterator<Item = usize>) -> u64 {
        self.board.copy_from(&self.root);
        columns.for_each(|col| self.board.play(col));
        self.board.key()
    }

    fn list_moves(&mut self, moves: &mut Vec<(usize, Option<Ending>)>) {
        scan(self, moves);
        self.work += std::mem::take(&mut self.patterns.steps) * C::COST / STEPS_PER_NODE;
    }

    fn evaluate(&mut self, greed: f32, evaluation: &mut Evaluation) {
        evaluate(self, greed, evaluation);
        self.work += evaluation
            .features
            .iter()
            .map(|read| 2 + read.count() / INPUTS_PER_NODE)
            .sum::<usize>();
    }

    fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.work) as u64
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn scan<C: Column>(scanner: &mut Scanner<C>, moves: &mut Vec<(usize, Option<Ending>)>) {
    scanner.patterns.scan(&scanner.board);
    list_moves(&scanner.board, &scanner.patterns, moves);
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn evaluate<C: Column>(scanner: &mut Scanner<C>, greed: f32, evaluation: &mut Evaluation) {
    let Scanner { board, patterns, network, activations, .. } = scanner;
    let Evaluation { values, move_scores, features } = evaluation;
    let Settings { cols, players, .. } = board.settings;
    // Of two players, the one's score says all about the other's.
    features.resize_with(if players == 2 { 1 } else { players }, Features::default);
    values.clear();
    values.resize(players, 0.0);
    move_scores.resize(cols, 0.0);
    let mut player = board.turn;
    for features in features {
        features.read(board, patterns, player);
        let score =
            network.run(features, activations) + greed * (features.lines[0] - features.lines[1]);
        values[player] = if player == board.turn { score } else { -score };
        if player == board.turn {
            for (col, score) in move_scores.iter_mut().enumerate() {
                *score = network.move_score(activations, col);
            }
        }
        player = board.after(player);
    }
    softmax(values);
}
