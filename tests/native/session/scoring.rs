use upfour::session::{Answer, Command, PlayCommand, Uncounted};
use upfour::{Level, Seat};

use super::tab::{Browser, Tab};

/// Plays the moves in turn, with the computer's as its answers.
pub fn play_both(tab: &mut Tab, moves: &str) {
    for (column, digit) in moves.bytes().map(|digit| usize::from(digit - b'1')).zip(moves.chars()) {
        match tab.session.view().jobs.pop() {
            Some(job) => {
                tab.send(Command::Answer { after: job.after, answer: Answer::Choose(column) })
            }
            None => tab.play(&digit.to_string()),
        };
    }
}

#[test]
fn a_result_counts_once_in_any_tab_and_looking_back_leaves_it() {
    let browser = Browser::default();
    let mut tab = browser.open("rules=push-up");
    tab.play("171717");
    let mut looking = browser.open("");
    assert_eq!(tab.play("1").score(), [0, 1, 0]);
    assert_eq!(looking.play("1").score(), [0, 1, 0]);
    assert_eq!(tab.undo(1).reload().score(), [0, 1, 0]);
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
    assert_eq!(tab.again().score(), [0, 0, 1], "a win follows its seat to the other side");
    assert_eq!(tab.send(Command::Play(PlayCommand::SwapOpponent)).score(), [0, 0, 0]);
    let mut later = browser.open("");
    assert_eq!(later.send(Command::Play(PlayCommand::SwapOpponent)).score(), [0, 0, 1]);
    assert_eq!(later.session.game().seats(), [Seat::Human, Seat::Computer(Level::Strong)]);
}

#[test]
fn a_win_over_a_computer_whose_moves_i_made_does_not_count() {
    let mut tab = Browser::default().open("seats=human,perfect");
    assert_eq!(tab.play("17").moves(), "1");
    tab.send(Command::ComputerFailed).play("717171");
    assert_eq!((tab.moves(), tab.score()), ("1717171".into(), vec![0, 0, 0]));
    assert_eq!(tab.again().session.view().jobs.len(), 1);

    let mut swapped = Browser::default().open("rules=push-up");
    assert_eq!(
        swapped.play("171717").send(Command::Play(PlayCommand::SwapOpponent)).play("1").score(),
        [0, 0, 0]
    );
}

#[test]
fn a_move_needs_the_right_seat_and_the_right_number() {
    let mut tab = Browser::default().open("seats=human,casual&moves=4");
    assert_eq!(tab.send(Command::Move { after: 1, column: 0 }).moves(), "4");
    for (after, moves) in [(0, "4"), (2, "4"), (1, "41"), (2, "41")] {
        assert_eq!(tab.send(Command::Answer { after, answer: Answer::Choose(0) }).moves(), moves);
    }
    assert_eq!(tab.send(Command::Move { after: 1, column: 0 }).moves(), "41");
}

fn ladder_wins(tab: &Tab) -> u32 {
    tab.session.ladder().iter().map(|rung| rung.won).sum()
}

#[test]
fn the_ladder_credits_only_wins_earned_against_the_level_and_says_why_not() {
    for (link, moves, reason) in [
        ("rules=classic&seats=human,perfect", "1212121", None),
        ("rules=classic&seats=human,perfect&moves=1", "212121", None),
        ("rules=classic&connect=2&seats=human,perfect", "171", Some(Uncounted::ShortLine)),
        ("rules=classic&board=XXX....&turn=X&seats=human,perfect", "4", Some(Uncounted::SetUp)),
        ("rules=classic&seats=human,perfect&moves=121212", "1", Some(Uncounted::NotTheLevel)),
        (
            "game=ab&rules=classic&seats=human,perfect&moves=12",
            "12121",
            Some(Uncounted::NotTheLevel),
        ),
        ("rules=classic&seats=human,perfect&moves=1212121", "", Some(Uncounted::NotPlayedHere)),
    ] {
        let mut tab = Browser::default().open(link);
        play_both(&mut tab, moves);
        let (view, wins) = (tab.reload().play_view(), ladder_wins(&tab));
        assert_eq!((view.uncounted, wins), (reason, u32::from(reason.is_none())), "{link}");
    }
}

#[test]
fn a_lower_levels_moves_earn_nothing_against_a_higher_one() {
    let mut tab = Browser::default().open("rules=classic&seats=human,beginner");
    play_both(&mut tab, "121212");
    let promoted = tab.link().replace("beginner", "perfect");
    assert_eq!(tab.follow(&promoted).play("1").play_view().uncounted, Some(Uncounted::NotTheLevel));
    assert_eq!(ladder_wins(&tab), 0);
}

#[test]
fn a_games_first_result_stands() {
    let mut tab = Browser::default().open("rules=classic&seats=human,strong");
    play_both(&mut tab, "12121272");
    assert_eq!(tab.undo(1).play("1").play_view().uncounted, Some(Uncounted::Replayed));
    assert_eq!((tab.score(), tab.play_view().offer), (vec![0, 0, 1], None));
}

#[test]
fn a_file_that_does_not_say_who_moved_earns_nothing() {
    for labels in ["", "id=a"] {
        let file =
            format!("upfour 2 game {labels} rules=classic&seats=human,perfect&moves=121212 end");
        let mut tab = Browser::default().open("");
        assert_eq!(tab.import(&file).play("1").play_view().uncounted, Some(Uncounted::NotTheLevel));
        assert_eq!(ladder_wins(&tab), 0);
    }
}
