//! Short forced wins, by trying every sequence of moves.

use upfour::search::Verdict;
use upfour::{Game, Player};

fn forces_win(game: &mut Game, winner: Player, col: usize, plies: u32) -> Option<bool> {
    game.play(col).ok()?;
    let wins = if game.status().is_over() || plies == 1 {
        game.status().winner() == Some(winner)
    } else {
        let is_winners_turn = game.turn() == winner;
        let cols = 0..game.settings().cols;
        let mut replies = cols.filter_map(|col| forces_win(game, winner, col, plies - 1));
        if is_winners_turn { replies.any(|wins| wins) } else { replies.all(|wins| wins) }
    };
    game.undo().unwrap();
    Some(wins)
}

/// The mover's verdict for `col`, if after it some player can force a win within `plies`.
pub fn verdict_within(game: &mut Game, col: usize, plies: u32) -> Option<Verdict> {
    let players = (1..=game.settings().players).filter_map(Player::from_number);
    let (plies, winner) = (1..=plies)
        .flat_map(|plies| players.clone().map(move |winner| (plies, winner)))
        .find(|&(plies, winner)| forces_win(game, winner, col, plies) == Some(true))?;
    Some(if winner == game.turn() { Verdict::Win(plies) } else { Verdict::Loss(plies) })
}
