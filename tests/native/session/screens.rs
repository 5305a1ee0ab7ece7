use upfour::search::{Budget, Computer};
use upfour::session::{
    Answer, Command, Hint, Phase, PlayCommand, Review, Slip, StudyCommand, Task,
};
use upfour::{Game, Level, why};

use super::scoring::play_both;
use super::tab::{Browser, Tab};

/// Does the session's jobs, as the worker would, until there are none.
pub fn work(tab: &mut Tab) -> &mut Tab {
    let mut computer = Computer::new(tab.session.shown().settings(), 1 << 20);
    while let Some(job) = tab.session.view().jobs.into_iter().next() {
        let (game, budget) = (Game::from_link(&job.link).unwrap(), &mut Budget::nodes(300_000));
        let answer = match job.task {
            Task::Wait => Answer::Wait,
            Task::Choose => {
                Answer::Choose(computer.choose(&game, Level::Perfect, 1, budget).unwrap())
            }
            Task::Hints => {
                Answer::Hints(Hint::of_columns(&game, computer.hints(&game, budget).unwrap()))
            }
            Task::Explain => {
                let review = computer.review(&game, budget).unwrap();
                let mut explain =
                    |_| why::explain(&mut computer, &game, &review, &mut Budget::nodes(300_000));
                Answer::Explain(review.mistake.map(|mistake| explain(mistake).unwrap().into()))
            }
            Task::Review => {
                let (review, mut before) = (computer.review(&game, budget).unwrap(), game);
                let col = before.undo().unwrap().cell.col;
                Answer::Review(Review::new(&before, col, review))
            }
        };
        tab.send(Command::Answer { after: job.after, answer });
    }
    tab
}

pub fn lost_game() -> (Browser, Tab) {
    let browser = Browser::default();
    let mut tab = browser.open("seats=human,strong");
    play_both(&mut tab, "14732265");
    work(tab.review());
    (browser, tab)
}

#[test]
fn trying_again_starts_before_the_mistake_and_adds_no_loss() {
    let (browser, mut tab) = lost_game();
    assert_eq!(tab.go_to(8).study(StudyCommand::PlayOn).moves(), "1473");
    play_both(&mut tab, "1275");
    assert!(tab.play_view().is_over);
    assert_eq!((tab.score(), browser.games().len()), (vec![0, 0, 1], 1));
}

#[test]
fn trying_again_at_once_waits_for_the_study_unless_the_computer_fails() {
    let mut tab = Browser::default().open("seats=human,strong&moves=14732265");
    assert!(tab.review().study(StudyCommand::PlayOn).session.view().depth > 0);
    assert_eq!(work(&mut tab).moves(), "1473");
    tab.follow("seats=human,strong&moves=14732265").review().study(StudyCommand::PlayOn);
    assert_eq!(tab.send(Command::ComputerFailed).moves(), "147322");
}

#[test]
fn a_review_is_a_place_that_reload_back_and_a_bookmark_keep() {
    let (browser, mut tab) = lost_game();
    let bookmark = tab.go_to(3).session.fragment();
    assert_eq!(tab.reload().moves(), "147|32265");
    assert_eq!(tab.walk(-1).moves(), "14732265");
    assert_eq!(tab.walk(1).moves(), "147|32265");
    tab.new_game("").play("7");

    let mut later = browser.open(&bookmark);
    assert_eq!(later.moves(), "147|32265");
    assert_eq!(later.leave().moves(), "7");
    assert_eq!(browser.open(&bookmark).study(StudyCommand::PlayOn).moves(), "14");
    assert_eq!(browser.games().len(), 2);
}

#[test]
fn a_puzzle_refuses_a_wrong_move_goes_on_after_a_reload_and_stores_no_game() {
    let (browser, link) = (Browser::default(), "rules=classic&moves=4455");
    let mut tab = browser.open("moves=12");
    tab.puzzle(link, "classic").play("1");
    let puzzle = work(&mut tab).puzzle_view();
    assert_eq!((tab.moves(), puzzle.slip), ("4455".into(), Some(Slip::NoWin)));

    work(tab.play("3").reload());
    let finish = if tab.moves() == "445532" { "6" } else { "2" };
    assert!(!tab.is_solved(link));
    assert_eq!(tab.play(finish).puzzle_view().phase, Phase::Solved);
    assert!(browser.open("").is_solved(link));
    assert_eq!(tab.walk(-1).walk(1).walk(-1).moves(), "12");
    assert_eq!(browser.games().len(), 1);
}

#[test]
fn hints_and_pause_survive_a_reload_and_a_new_visit() {
    let browser = Browser::default();
    let mut tab = browser.open("seats=casual,casual&moves=44");
    tab.send(Command::Play(PlayCommand::Pause(true))).send(Command::ToggleHints).review().leave();
    for tab in [tab.reload(), &mut browser.open("")] {
        let view = tab.session.view();
        assert!(tab.play_view().is_paused && view.hints.is_some() && view.jobs.is_empty());
    }
    assert_eq!(
        tab.send(Command::Play(PlayCommand::Pause(false))).reload().session.view().jobs.len(),
        1
    );
}
