use upfour::Level;
use upfour::search::{Budget, Computer, Hint, Verdict};
use upfour::session::{
    Command, Destination, Edit, EditorCommand, Event, LESSONS, Phase, Problem, PuzzleSet, SignKind,
    StudyCommand, Task,
};
use upfour::why::Reason;

use super::screens::work;
use super::tab::{Browser, Tab};

pub const COMMENT: &str = "Trap & <b>Bait</b> = 100%,\nend game 四";

/// The list of moves, with a variation's depth before its first move and each comment in brackets.
pub fn list(tab: &Tab) -> String {
    let review = tab.study_view();
    let mut depth = 0;
    let moves = review.moves.iter().map(|each| {
        let is_break = each.starts_line || std::mem::replace(&mut depth, each.depth) != each.depth;
        depth = each.depth;
        let opening =
            if is_break { format!(" {}", ">".repeat(each.depth as usize)) } else { String::new() };
        let comment = String::from_iter(each.comment.iter().map(|text| format!("[{text}]")));
        format!("{opening}{}{comment}", each.column + 1)
    });
    moves.collect()
}

pub fn signs(tab: &Tab, kind: SignKind) -> Vec<(usize, usize, usize)> {
    let all = tab.session.view().signs.into_iter();
    all.filter(|sign| sign.kind == kind)
        .map(|sign| (sign.column + 1, sign.row + 1, sign.number))
        .collect()
}

pub fn annotated() -> (Browser, Tab) {
    let browser = Browser::default();
    let mut tab = browser.open("rules=classic");
    tab.play("4455").undo(2).play("33").review();
    tab.go_to(1).play("12").undo(1).play("7");
    tab.comment(COMMENT).title("My Study");
    tab.edit(Edit::Mark { column: 2, row: 1 });
    (browser, tab)
}

pub fn expect_annotated(tab: &mut Tab) {
    assert_eq!(list(tab), format!("44 >12 >>7[{COMMENT}] 3 >55 3"));
    assert_eq!(tab.study(StudyCommand::GoToListed(4)).moves(), "417");
    assert_eq!(signs(tab, SignKind::Marked), [(3, 2, 0)]);
    assert_eq!(tab.study_view().title, ["My Study"]);
}

#[test]
fn links_files_and_storage_carry_the_whole_study_and_the_game_is_untouched() {
    let (browser, mut tab) = annotated();
    expect_annotated(&mut tab);
    expect_annotated(tab.reload());
    let link = tab.session.links().study.unwrap();
    assert_eq!(Browser::default().open(&link).moves(), "417");
    expect_annotated(&mut Browser::default().open(&link));
    let file = tab.session.export_shown();
    expect_annotated(Browser::default().open("").import(&file.to_uppercase()));
    let all = tab.session.export_all().0;
    expect_annotated(Browser::default().open("").import(&all));
    assert_eq!(tab.leave().moves(), "4433");
    expect_annotated(browser.open("").review());
}

#[test]
fn a_study_of_each_format_opens_whole() {
    for file in [include_str!("../../data/study-1.txt"), include_str!("../../data/study-2.txt")] {
        expect_annotated(Browser::default().open("").import(file));
    }
}

#[test]
fn a_promoted_line_stays_so_and_a_deleted_one_comes_back_only_when_played() {
    let browser = Browser::default();
    let mut tab = browser.open(&annotated().1.session.fragment());
    tab.edit(Edit::Promote);
    assert!(list(tab.reload()).starts_with("41 >43 >>55 >3 7["));
    tab.go_to(2).edit(Edit::Delete);
    assert_eq!((list(&tab), tab.moves()), ("443 >55 3".into(), "4|433".into()));
    assert!(!tab.session.links().study.unwrap().contains("ait"));
    tab.study(StudyCommand::GoToListed(3)).edit(Edit::Delete);
    let mut later = browser.open("");
    assert_eq!(list(later.resume(&tab.session.list(0..1).games[0].id)), "4433");
    assert!(list(later.go_to(1).play("1")).contains(COMMENT));
}

#[test]
fn the_game_that_was_played_is_always_the_main_line_of_its_review() {
    let mut tab = Browser::default().open("rules=classic");
    tab.play("4433").review().play("1177").go_to(4).play("562").edit(Edit::Promote);
    assert_eq!(list(&tab), "4433 >1177 >562");
    assert_eq!(list(tab.leave().play("562").review()), "44335 >1177 62");
    assert!(!tab.go_to(2).study_view().may_delete);
    assert_eq!(list(tab.edit(Edit::Delete).reload()), "44335 >1177 62");
    assert_eq!(list(&Browser::default().open(&tab.session.fragment())), "44335 >1177 62");
}

#[test]
fn a_study_follows_a_linked_game_that_is_then_played_on() {
    let mut tab = Browser::default().open("rules=classic&moves=44");
    tab.review().comment("mine").leave().play("5");
    assert_eq!((list(tab.review()), tab.session.list(0..9).total), ("44[mine]5".into(), 1));
}

#[test]
fn a_linked_study_is_stored_at_its_first_change_and_is_never_the_latest_game() {
    let browser = Browser::default();
    browser.open("").play("1");
    let mut tab = browser.open("review=0&rules=classic&board=..XO...");
    assert_eq!(tab.session.list(0..9).total, 1);
    tab.title("Corner").leave();
    let listed = tab.session.list(0..9).games.remove(1);
    assert_eq!((listed.is_study, listed.title.as_deref()), (true, Some("Corner")));
    assert_eq!(browser.open("").moves(), "1");
    assert_eq!(tab.resume(&listed.id).study_view().title, ["Corner"]);
    tab.delete(&listed.id);
    assert!(!browser.values().keys().any(|key| key.contains("studies")));
}

#[test]
fn a_damaged_study_is_refused() {
    for part in ["branch=9:1", "branch=0:1111111", "comment=x:y", "mark=0:8.1"] {
        let tab = Browser::default().open(&format!("review=0&{part}&rules=classic&moves=4"));
        assert!(tab.events.iter().any(|event| matches!(event, Event::Unopened { .. })), "{part}");
    }
}

#[test]
fn a_random_tree_survives_its_link_and_is_listed_a_page_at_a_time() {
    let (mut tab, mut rng) =
        (Browser::default().open("review=0&cols=12&connect=12"), fastrand::Rng::with_seed(5));
    for _ in 0..600 {
        let total = tab.study_view().total;
        tab.send(match rng.u8(..40) {
            0..6 => Command::Study(StudyCommand::GoToListed(rng.usize(..=total))),
            6 => Command::Study(StudyCommand::Edit(Edit::Promote)),
            _ => tab.press(rng.usize(..12)),
        });
    }
    let copy = Browser::default().open(&tab.session.links().study.unwrap());
    assert_eq!((list(&copy), copy.moves()), (list(&tab), tab.moves()));
    let review = copy.study_view();
    assert!(review.total > 400 && review.moves.len() <= 150);
}

#[test]
fn a_mistake_has_a_reason_on_the_board_and_a_line_whose_numbers_rise_with_their_discs() {
    let mut tab = Browser::default().open("review=7&moves=2243541");
    let why = work(&mut tab).study_view().why.unwrap();
    assert_eq!((why.kind, &why.refutation[..]), (Reason::OpenThreat, &[4][..]));
    assert_eq!(signs(&tab, SignKind::Reason), [(2, 1, 0), (3, 1, 0), (4, 1, 0)]);
    assert_eq!(work(tab.study(StudyCommand::ShowWhy)).moves(), "22435415");
    assert_eq!(tab.undo(2).study_view().demo, None);

    tab.study(StudyCommand::ShowBetter).send(Command::Redo).send(Command::Redo).send(Command::Redo);
    let numbers = signs(&tab, SignKind::Number);
    assert_eq!(numbers.len(), 3);
    for (column, row, number) in numbers {
        assert_eq!(
            tab.session.shown().grid().column(column - 1)[row - 1].number(),
            2 - number as u8 % 2
        );
        assert_eq!(
            row,
            1 + why.better[number..3].iter().filter(|&&later| later == column - 1).count()
        );
    }
    assert_eq!(tab.play("7").study_view().position, 10);
}

#[test]
fn a_position_is_painted_analysed_shared_as_a_puzzle_and_played_on() {
    let mut tab = Browser::default().open("rules=classic");
    let paint = |column| Command::Editor(EditorCommand::Paint { column, row: 5, player: 2 });
    tab.open(Destination::Editor);
    (1..5).for_each(|col| _ = tab.send(paint(col)));
    assert_eq!(tab.events, [Event::Refused { column: 4, problem: Problem::HasLine { player: 2 } }]);
    tab.undo(1).send(Command::Editor(EditorCommand::Turn(2)));
    assert_eq!(tab.reload().session.fragment(), "edit=1&rules=classic&board=.OO....&turn=O");

    let puzzle = work(tab.review()).session.links().puzzle.unwrap();
    assert_eq!(puzzle, "puzzle=0&set=shared&goal=2&rules=classic&board=.OO....&turn=O");
    let mut friend = Browser::default().open(&puzzle);
    work(friend.play("4"));
    assert_eq!(friend.session.links().puzzle, Some(puzzle));
    let finish = if friend.moves() == "41" { "5" } else { "1" };
    assert_eq!(friend.play(finish).puzzle_view().phase, Phase::Solved);

    tab.open(Destination::Editor)
        .send(Command::Editor(EditorCommand::PlayOn { level: Some(Level::Strong) }))
        .play("4");
    assert_eq!(tab.session.view().jobs[0].task, Task::Choose);
    assert!(tab.session.fragment().ends_with("turn=O&seats=strong,human&moves=4"));
}

#[test]
fn each_lesson_on_tactics_has_one_right_answer() {
    for lesson in LESSONS.iter().filter(|lesson| lesson.set != PuzzleSet::Lessons) {
        let game = crate::game(lesson.link);
        let hints = Computer::new(game.settings(), 1 << 22)
            .hints(&game, &mut Budget::nodes(500_000))
            .unwrap();
        let rank = |hint: Hint| match hint {
            Hint::Proof(Verdict::Win(..=9)) => 2,
            Hint::Proof(Verdict::Loss(..=12)) => 0,
            _ => 1,
        };
        let taught = rank(hints[lesson.column].unwrap());
        let as_good = hints.iter().flatten().filter(|&&hint| rank(hint) >= taught).count();
        assert_eq!(as_good, 1, "{}: {hints:?}", lesson.link);
    }
}
