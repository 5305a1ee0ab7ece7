//! Review, practice, threats and what a teacher hands out.

use upfour::Grade;
use upfour::session::{
    Command, Destination, EditorCommand, Event, Goal, Phase, Problem, PuzzleCommand, PuzzleSet,
    SignKind, Slip, Source, StudyCommand,
};

use super::returning::with_puzzles;
use super::scoring::play_both;
use super::screens::work;
use super::tab::{Browser, Tab};

/// Yellow, who is a person, lets Red make four on the bottom row with move 6.
fn reviewed(browser: &Browser) -> Tab {
    let mut tab = browser.open("rules=classic&seats=strong,human");
    play_both(&mut tab, "4621365");
    work(tab.review());
    tab
}

fn puzzle(tab: &mut Tab, command: PuzzleCommand) -> &mut Tab {
    work(tab.send(Command::Puzzle(command)))
}

#[test]
fn a_review_opens_at_the_deciding_move_unless_the_player_has_gone_elsewhere() {
    let mut tab = reviewed(&Browser::default());
    let view = tab.study_view();
    assert_eq!((view.position, view.is_deciding), (6, true));
    assert_eq!(view.judgement.unwrap().grade, Some(Grade::Blunder));
    assert!(view.marks[1].accuracy < 60 && view.why.unwrap().visible);
    assert_eq!(work(tab.leave().review().go_to(2)).study_view().position, 2);
    assert_eq!(work(tab.follow("rules=classic&moves=17172").review()).study_view().position, 5);
}

#[test]
fn a_retry_refuses_the_games_own_move_and_leads_back_to_the_review() {
    let mut tab = reviewed(&Browser::default());
    assert_eq!(tab.study(StudyCommand::TryAgain).moves(), "46213");
    assert_eq!(work(tab.play("6")).puzzle_view().slip, Some(Slip::SameMove));
    assert_eq!(work(tab.play("7")).puzzle_view().slip, Some(Slip::OtherColumn));
    assert_eq!(puzzle(&mut tab, PuzzleCommand::Hint).puzzle_view().hint, Some(4));
    assert_eq!(work(tab.play("5")).puzzle_view().phase, Phase::Solved);
    assert_eq!(puzzle(&mut tab, PuzzleCommand::Back).study_view().position, 6);
    let address = tab.study(StudyCommand::TryAgain).session.fragment();
    assert_eq!(tab.send(Command::Puzzle(PuzzleCommand::PlayOn)).session.view().depth, 0);
    assert_eq!(tab.moves(), "46213");
    assert_eq!(tab.follow(&address).play("6").puzzle_view().slip, Some(Slip::SameMove));
}

#[test]
fn a_mistake_comes_back_at_growing_intervals_in_any_browser_until_it_is_learnt() {
    let file = reviewed(&Browser::default()).session.export_all().0;
    let browser = Browser::default();
    browser.open("").import(&file);
    let mut days = Vec::new();
    for day in 0..80 {
        browser.0.borrow_mut().days_on = day;
        let mut tab = browser.open("");
        if tab.play_view().today.practice == 0 {
            continue;
        }
        assert_eq!(tab.set(PuzzleSet::Practice).moves(), "46213");
        // The second time, the first try is wrong.
        work(tab.play(if days.len() == 1 { "7" } else { "" }));
        assert_eq!(work(tab.play("5")).puzzle_view().phase, Phase::Solved);
        days.push(day);
    }
    assert_eq!(days, [0, 1, 2, 3, 6, 13, 34]);
}

#[test]
fn a_game_that_was_only_looked_at_gives_no_practice() {
    let mut tab = Browser::default().open("rules=classic&moves=4621365");
    assert_eq!(work(tab.review()).leave().play_view().today.practice, 0);
}

#[test]
fn the_opening_trainer_goes_a_move_deeper_after_each_clean_run() {
    let mut tab = with_puzzles(&Browser::default());
    assert_eq!(work(tab.set(PuzzleSet::Opening).play("3")).puzzle_view().slip, Some(Slip::NoWin));
    assert_eq!(work(tab.play("4")).puzzle_view().phase, Phase::Solved);
    assert_eq!(puzzle(&mut tab, PuzzleCommand::Next).puzzle_view().goal, Goal::Keep(1));
    work(tab.play("4"));
    assert_eq!(puzzle(&mut tab, PuzzleCommand::Next).puzzle_view().goal, Goal::Keep(2));
    let view = work(tab.play("4")).puzzle_view();
    assert_eq!((view.phase, tab.moves().len()), (Phase::Trying, 2));
    assert_eq!(puzzle(&mut tab, PuzzleCommand::ShowSolution).puzzle_view().phase, Phase::Shown);
}

#[test]
fn a_defence_is_solved_by_its_one_move() {
    for (address, wrong, right) in [
        ("puzzle=5&set=blocks&rules=classic&moves=17171", "2", "1"),
        ("puzzle=6&set=saves&moves=224354", "7", "3"),
    ] {
        let mut tab = Browser::default().open(address);
        assert_eq!(work(tab.play(wrong)).puzzle_view().slip, Some(Slip::Loses));
        assert_eq!(work(tab.play(right)).puzzle_view().phase, Phase::Solved);
    }
}

#[test]
fn a_puzzles_link_that_was_cut_short_is_refused() {
    let tab = Browser::default().open("puzzle=6&set=shared&rules=classic&moves=4455");
    assert!(
        tab.events.contains(&Event::Unopened { source: Source::Link, problem: Problem::CutShort })
    );
}

/// Each with its column and its row from 1, and its owner.
fn threats(link: &str) -> Vec<(SignKind, usize, usize, usize)> {
    let signs = Browser::default().open(link).send(Command::ToggleThreats).session.view().signs;
    signs.iter().map(|sign| (sign.kind, sign.column + 1, sign.row + 1, sign.number)).collect()
}

#[test]
fn threats_say_whose_they_are_and_are_off_in_a_puzzle() {
    use SignKind::*;
    assert_eq!(
        threats("rules=classic&moves=223344"),
        [(OddThreat, 1, 1, 1), (OddThreat, 5, 1, 1), (EvenThreat, 1, 2, 2), (EvenThreat, 5, 2, 2)]
    );
    assert_eq!(threats("board=OOO..../XXXO...&turn=X"), [(OwnPush, 4, 1, 1), (AnyPush, 4, 1, 2)]);
    assert_eq!(threats("puzzle=6&set=shared&rules=classic&moves=223344"), []);
}

const LESSON: &str = "review=0&title=Traps&comment=0:Win&comment=1:Both%20ends&rules=classic&board=...OO../...XX..&turn=X&moves=326";

#[test]
fn a_pupil_sees_the_task_and_no_answer_until_they_have_tried_or_ask() {
    for act in [Command::Move { after: 0, column: 0 }, Command::Study(StudyCommand::ShowAnswer)] {
        let mut tab = Browser::default().open(LESSON);
        assert_eq!(work(tab.send(Command::ToggleHints)).study_view().task.as_deref(), Some("Win"));
        assert_eq!(tab.session.view().hints, None);
        assert_eq!(tab.send(act).study_view().task, None);
    }
    assert_eq!(Browser::default().open("review=0&moves=44").study_view().task, None);
}

#[test]
fn a_worksheet_has_each_task_with_its_answer() {
    let sheet = Browser::default().open(LESSON).session.worksheet(None);
    let [only] = &sheet[..] else { panic!("{} exercises", sheet.len()) };
    assert_eq!(
        (&*only.task, &only.answer[..], &*only.remarks[0]),
        ("Win", &[2, 1, 5][..], "Both ends")
    );
    let sheet = with_puzzles(&Browser::default()).session.worksheet(Some(PuzzleSet::DoubleThreats));
    assert_eq!((sheet.len(), sheet[0].goal), (4, Some(Goal::Win(2))));
}

#[test]
fn the_editor_undoes_the_mover_erases_only_discs_and_is_returned_to() {
    let mut tab = Browser::default().open("rules=classic&moves=44");
    let start = tab.open(Destination::Editor).session.fragment();
    let edit = |command| Command::Editor(command);
    assert_eq!(
        tab.send(edit(EditorCommand::Paint { column: 3, row: 5, player: 0 })).session.fragment(),
        start
    );
    tab.send(edit(EditorCommand::Turn(1))).undo(1).send(edit(EditorCommand::Paint {
        column: 0,
        row: 0,
        player: 1,
    }));
    let painted = tab.session.fragment();
    assert!(painted.ends_with("turn=O"), "{painted}");
    assert_eq!(tab.review().walk(-1).session.fragment(), painted);
}
