//! An opponent that knows only the rules: UCT with random playouts, for two players.

use upfour::{Game, Player};

const EXPLORATION: f64 = 1.0;
/// A playout that reaches this many moves is a draw.
const PLAYOUT_MOVES: usize = 200;

struct Node {
    /// The move that leads here, and who makes it.
    col: usize,
    mover: Player,
    children: Vec<usize>,
    visits: f64,
    score: f64,
}

pub fn random_column(game: &Game, random: &mut fastrand::Rng) -> usize {
    let mut draws = std::iter::repeat_with(|| random.usize(..game.settings().cols));
    draws.find(|&col| game.preview(game.turn(), col).is_ok()).unwrap()
}

/// The most visited column after so many playouts.
pub fn choose(game: &Game, playouts: u32, random: &mut fastrand::Rng) -> usize {
    let leaf = |col, mover| Node { col, mover, children: Vec::new(), visits: 0.0, score: 0.0 };
    let (start, mut game) = (game.moves().len(), game.clone());
    let mut nodes = vec![leaf(0, game.turn())];
    for _ in 0..playouts {
        let (mut at, mut path) = (0, vec![0]);
        while !game.status().is_over() && (at == 0 || nodes[at].visits > 0.0) {
            if nodes[at].children.is_empty() {
                for col in 0..game.settings().cols {
                    if game.preview(game.turn(), col).is_ok() {
                        let child = nodes.len();
                        nodes[at].children.push(child);
                        nodes.push(leaf(col, game.turn()));
                    }
                }
                random.shuffle(&mut nodes[at].children);
            }
            let doubt = nodes[at].visits.ln_1p();
            let bound = |child: &usize| match &nodes[*child] {
                Node { visits: 0.0, .. } => f64::INFINITY,
                Node { visits, score, .. } => {
                    score / visits + EXPLORATION * (doubt / visits).sqrt()
                }
            };
            at = *nodes[at].children.iter().max_by(|a, b| bound(a).total_cmp(&bound(b))).unwrap();
            game.play(nodes[at].col).unwrap();
            path.push(at);
        }
        while !game.status().is_over() && game.moves().len() < start + PLAYOUT_MOVES {
            game.play(random_column(&game, random)).unwrap();
        }
        for at in path {
            let node = &mut nodes[at];
            node.visits += 1.0;
            node.score += game.status().winner().map_or(0.5, |won| f64::from(won == node.mover));
        }
        while game.moves().len() > start {
            game.undo().unwrap();
        }
    }
    let children = nodes[0].children.iter().map(|&child| &nodes[child]);
    children.max_by(|a, b| a.visits.total_cmp(&b.visits)).unwrap().col
}
