//! Boards that no game reaches.

use upfour::search::{Budget, Verdict};

use super::{TIES, agrees_with_retrograde, minimax, solver};
use crate::classic_solver::set_up::quiet_set_up;
use crate::game;

#[test]
fn agrees_with_retrograde_analysis() {
    agrees_with_retrograde("rows=4&cols=4&board=.X..&turn=X&full-board=draw", 500);
    agrees_with_retrograde("rows=3&cols=4&connect=3&board=O..O&turn=O", 1000);
}

#[test]
fn agrees_with_the_real_game() {
    let mut random = fastrand::Rng::with_seed(20);
    for tie in TIES {
        let settings = *game(&format!("tie={tie}")).settings();
        let (mut solver, mut decided) = (solver(&settings), 0);
        for _ in 0..16 {
            let mut game = quiet_set_up(settings, random.usize(15..36), &mut random);
            let expected = minimax(&mut game, 6);
            decided += usize::from(expected != Verdict::Draw);
            let expected = if expected == Verdict::Draw { Verdict::Unknown(6) } else { expected };
            let verdict = solver.verdict(&game, Some(6), &mut Budget::unlimited());
            assert_eq!(verdict, Ok(expected), "{}", game.link());
        }
        assert!(decided > 3, "only {decided} were decided under {tie}");
    }
}
