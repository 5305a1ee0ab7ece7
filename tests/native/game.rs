use upfour::{
    Board, DrawReason, Game, MAX_MOVES, Player, Refusal, Settings, SparseBoard, Status,
    WinnerError, winner,
};

use crate::game;

#[test]
fn perft_matches_the_known_counts() {
    let cases: [(&str, usize, &[u64]); 4] = [
        ("rows=3&cols=3&connect=3", 0, &[1, 3, 9, 27, 81, 243, 657, 1767, 3966, 8292, 15882]),
        ("rows=2&cols=3&connect=3", 1, &[3, 9, 27, 81, 243, 693, 1962, 5292, 13914, 35496, 88308]),
        ("rows=4&cols=4", 7, &[16384, 64528, 254208]),
        ("rows=4&cols=4&rules=classic", 7, &[15540, 57504, 206904]),
    ];
    for (link, first_depth, counts) in cases {
        for (depth, &count) in (first_depth..).zip(counts) {
            assert_eq!(game(link).perft(depth), count, "{link} at depth {depth}");
        }
    }
    assert_eq!(game("rows=2&cols=1&repetitions=0").perft(200_000), 1);
}

#[test]
fn games_end_as_the_rules_say() {
    let cases = [
        ("", Status::NotStarted),
        ("moves=11223344", Status::Won(Player::O)),
        ("moves=11223344&tie=pusher-loses", Status::Won(Player::X)),
        ("moves=11223344&tie=draw", Status::Drawn(DrawReason::Tie)),
        ("rows=4&cols=6&moves=252633454611", Status::Won(Player::X)),
        ("moves=1111111111", Status::Drawn(DrawReason::Repetition)),
        ("moves=11111111&repetitions=2", Status::Drawn(DrawReason::Repetition)),
        ("moves=11111111111111&repetitions=0", Status::InProgress),
        ("moves=123&move-cap=3", Status::Drawn(DrawReason::MoveCap)),
        ("moves=1717171&move-cap=7", Status::Won(Player::X)),
        ("rows=1&cols=2&moves=12", Status::InProgress),
        ("rows=1&cols=2&moves=12&full-board=draw", Status::Drawn(DrawReason::FullBoard)),
        ("rules=classic&rows=1&cols=3&connect=2&moves=132", Status::Won(Player::X)),
    ];
    for (link, status) in cases {
        assert_eq!(game(link).status(), status, "{link}");
    }
}

#[test]
fn five_in_a_row_is_one_line() {
    let game = game("rules=classic&moves=112244553");
    assert_eq!(game.lines().iter().map(|line| line.length).collect::<Vec<_>>(), [5]);
}

#[test]
fn refusals_come_in_order() {
    let mut full = game("rules=classic&rows=1&moves=1");
    assert_eq!(full.drop(Player::X, 7), Err(Refusal::Column));
    assert_eq!(full.drop(Player::X, 0), Err(Refusal::Turn(Player::O)));
    assert_eq!(full.drop(Player::O, 0), Err(Refusal::Full));
    assert_eq!(game("moves=1717171").drop(Player::X, 7), Err(Refusal::Over));
}

#[test]
fn a_game_stops_at_the_limit() {
    let mut game = game("repetitions=0");
    (0..MAX_MOVES).for_each(|_| assert!(game.play(0).is_ok()));
    assert_eq!(game.play(0), Err(Refusal::Limit));
}

#[test]
fn winner_ignores_moves_after_the_end_and_names_a_bad_one() {
    assert_eq!(winner(Settings::classic(), [0, 1, 0, 1, 0, 1, 0, 1, 99]), Ok(Some(Player::X)));
    assert_eq!(
        winner(Settings::classic(), [0, 7]),
        Err(WinnerError::Refused { index: 1, refusal: Refusal::Column })
    );
}

/// Fails to compile otherwise.
const _: fn() = || {
    fn is_send_and_sync<T: Send + Sync>() {}
    is_send_and_sync::<(Game, Settings, Status, Refusal, Board, SparseBoard)>();
};

#[test]
fn undo_and_redo_stop_at_a_persons_turn() {
    let steps = |link: &str, undone: usize| {
        let mut game = game(link);
        (0..undone).for_each(|_| assert!(game.undo().is_ok()));
        (game.undo_steps(), game.redo_steps())
    };
    assert_eq!(steps("moves=1234", 2), (1, 1));
    assert_eq!(steps("seats=human,casual&moves=12345", 3), (2, 2));
    assert_eq!(steps("seats=human,casual&moves=12345", 1), (2, 1));
    assert_eq!(steps("seats=human,casual&moves=12345", 0), (1, 0));
    assert_eq!(steps("seats=casual,human&moves=1", 0), (0, 0));
    assert_eq!(steps("seats=casual,casual&moves=1234", 2), (1, 1));
    assert_eq!(steps("players=3&seats=casual,human,casual&moves=1234567", 3), (3, 3));
}
