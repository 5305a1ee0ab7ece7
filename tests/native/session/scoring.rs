use upfour::session::{Answer, Command};
use upfour::{Level, Seat};

use super::tab::{Browser, Tab};

/// Plays the moves in turn, with the computer's as its answers.
pub fn play_both(tab: &mut Tab, moves: &str) {
    for (column, digit) in moves.bytes().map(|digit| usize::from(digit - b'1')).zip(moves.chars()) {
        match tab.session.jobs().pop() {
            Some(job) => {
                tab.send(Command::Answer { after: job.after, answer: Answer::Column(column) })
            }
            None => tab.play(&digit.to_string()),
        };
    }
}

#[test]
fn a_result_counts_once_in_any_tab_and_undo_takes_it_back() {
    let browser = Browser::default();
    let mut tab = browser.open("rules=push-up");
    tab.play("171717");
    let mut looking = browser.open("");
    assert_eq!(tab.play("1").score(), [0, 1, 0]);
    assert_eq!(looking.play("1").score(), [0, 1, 0]);
    assert_eq!(tab.undo(1).score(), [0, 0, 0]);
    assert_eq!(tab.send(Command::Redo).reload().score(), [0, 1, 0]);
    assert_eq!(tab.follow("moves=17").send(Command::Redo).undo(2).score(), [0, 1, 0]);
    assert_eq!(browser.games().len(), 1);
}

#[test]
fn a_game_that_was_finished_elsewhere_does_not_count() {
    let mut tab = Browser::default().open("moves=1717171");
    assert_eq!(tab.undo(1).send(Command::Redo).score(), [0, 0, 0]);
}

#[test]
fn a_swap_shows_that_opponents_score_and_remembers_the_level_and_the_side() {
    let browser = Browser::default();
    let mut tab = browser.open("seats=strong,human");
    play_both(&mut tab, "1717171");
    assert_eq!(tab.send(Command::PlayAgain).score(), [0, 1, 0]);
    assert_eq!(tab.send(Command::SwapOpponent).score(), [0, 0, 0]);
    let mut later = browser.open("");
    assert_eq!(later.send(Command::SwapOpponent).score(), [0, 1, 0]);
    assert_eq!(later.session.game().seats(), [Seat::Computer(Level::Strong), Seat::Human]);
}

#[test]
fn a_win_over_a_computer_whose_moves_i_made_does_not_count() {
    let mut tab = Browser::default().open("seats=human,perfect");
    assert_eq!(tab.play("17").moves(), "1");
    tab.send(Command::ComputerFailed).play("717171");
    assert_eq!((tab.moves(), tab.score()), ("1717171".into(), vec![0, 0, 0]));
    assert_eq!(tab.send(Command::PlayAgain).play("1").session.jobs().len(), 1);

    let mut swapped = Browser::default().open("rules=push-up");
    assert_eq!(swapped.play("171717").send(Command::SwapOpponent).play("1").score(), [0, 0, 0]);
}

#[test]
fn a_move_needs_the_right_seat_and_the_right_number() {
    let mut tab = Browser::default().open("seats=human,casual&moves=4");
    let casual = Seat::Computer(Level::Casual);
    for (seat, after) in [
        (Seat::Human, 1),
        (Seat::Remote, 1),
        (Seat::Computer(Level::Strong), 1),
        (casual, 0),
        (casual, 2),
    ] {
        assert_eq!(tab.send(Command::Play { seat, after, column: 0 }).moves(), "4");
    }
    assert_eq!(tab.send(Command::Play { seat: casual, after: 1, column: 0 }).moves(), "41");
}
