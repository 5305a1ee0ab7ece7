//! A team of solvers on small tables.

use crate::classic_solver::threads::a_team_agrees;
use crate::game;
use crate::naive::play_on;

#[test]
fn verdicts_do_not_depend_on_the_threads() {
    let mut random = fastrand::Rng::with_seed(23);
    // The second has keys of 72 bits, and in the third, repetitions matter.
    for (link, plies) in [
        ("tie=pusher-loses", 2..8),
        ("rows=7&cols=9&tie=pusher-loses", 4..10),
        ("rows=3&cols=5&repetitions=2", 20..60),
    ] {
        let start = game(link);
        let random_game = || play_on(start.clone(), random.usize(plies.clone()), &mut random);
        a_team_agrees(start.settings(), std::iter::repeat_with(random_game), 8 << 20);
    }
}
