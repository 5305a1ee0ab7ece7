use upfour::search::{Budget, Computer, Hint, Verdict};
use upfour::session::{
    Command, Course, Edit, Event, LESSONS, Phase, Problem, SignKind, StorageFault, Stroke, Task,
};
use upfour::why::Reason;
use upfour::{Cell, Level, Player};

use super::screens::{lost_game, work};
use super::tab::{Browser, Tab};

const COMMENT: &str = "Trap & <b>Bait</b> = 100%,\nend game 四";

/// The list of moves, with a variation's depth before its first move and each comment in brackets.
fn list(tab: &Tab) -> String {
    let review = tab.session.sight().review.unwrap();
    let mut depth = 0;
    let moves = review.moves.iter().map(|each| {
        let is_break = each.starts_line || std::mem::replace(&mut depth, each.depth) != each.depth;
        depth = each.depth;
        let opening =
            if is_break { format!(" {}", ">".repeat(each.depth as usize)) } else { String::new() };
        let comment =
            if each.comment.is_empty() { String::new() } else { format!("[{}]", each.comment) };
        format!("{opening}{}{comment}", each.column + 1)
    });
    moves.collect()
}

fn signs(tab: &Tab, kind: SignKind) -> Vec<(usize, usize, usize)> {
    let all = tab.session.sight().signs.unwrap().into_iter();
    all.filter(|sign| sign.kind == kind)
        .map(|sign| (sign.column + 1, sign.row + 1, sign.number))
        .collect()
}

fn annotated() -> (Browser, Tab) {
    let browser = Browser::default();
    let mut tab = browser.open("rules=classic");
    tab.play("4455").undo(2).play("33").send(Command::Review);
    tab.send(Command::GoTo(1)).play("12").undo(1).play("7");
    tab.send(Command::Edit(Edit::Comment(COMMENT))).send(Command::Edit(Edit::Title("My Study")));
    tab.send(Command::Edit(Edit::Mark(Cell { row: 1, col: 2 })));
    (browser, tab)
}

fn expect_annotated(tab: &mut Tab) {
    assert_eq!(list(tab), format!("44 >12 >>7[{COMMENT}] 3 >55 3"));
    assert_eq!(tab.send(Command::GoToListed(4)).moves(), "417");
    assert_eq!(signs(tab, SignKind::Marked), [(3, 2, 0)]);
    assert_eq!(tab.session.sight().review.unwrap().title, "My Study");
}

#[test]
fn links_files_and_storage_carry_the_whole_study_and_the_game_is_untouched() {
    let (browser, mut tab) = annotated();
    expect_annotated(&mut tab);
    expect_annotated(tab.reload());
    let link = tab.session.links().study.unwrap();
    assert!(!link.contains("game="));
    assert_eq!(Browser::default().open(&link).moves(), "417");
    expect_annotated(&mut Browser::default().open(&link));
    let file = tab.session.export_game();
    expect_annotated(Browser::default().open("").send(Command::Import(&file.to_uppercase())));
    let all = tab.session.export_all().0;
    expect_annotated(Browser::default().open("").send(Command::Import(&all)));
    assert_eq!(tab.send(Command::Leave).moves(), "4433");
    expect_annotated(browser.open("").send(Command::Review));
}

#[test]
fn a_study_of_the_first_format_opens_whole() {
    let file = include_str!("../../data/study-1.txt");
    expect_annotated(Browser::default().open("").send(Command::Import(file)));
}

#[test]
fn a_promoted_line_stays_so_and_a_deleted_one_comes_back_only_when_played() {
    let (browser, mut tab) = annotated();
    tab.send(Command::Edit(Edit::Promote));
    assert!(list(&tab).starts_with("41 >43 >>55 >3 7["));
    tab.send(Command::GoTo(2)).send(Command::Edit(Edit::Delete));
    assert_eq!((list(&tab), tab.moves()), ("443 >55 3".into(), "4|433".into()));
    assert!(!tab.session.links().study.unwrap().contains("comment"));
    tab.send(Command::GoToListed(3)).send(Command::Edit(Edit::Delete));
    let mut later = browser.open("");
    assert_eq!(list(later.send(Command::Review)), "4433");
    assert!(list(later.send(Command::GoTo(1)).play("1")).contains(COMMENT));
}

#[test]
fn two_tabs_an_old_address_and_a_file_lose_no_comment() {
    let (browser, mut first) = annotated();
    let (old, file) = (first.session.fragment(), first.session.export_game());
    let mut second = browser.open(&old);
    first.send(Command::GoTo(1)).send(Command::Edit(Edit::Comment("one")));
    second.send(Command::Edit(Edit::Comment("two"))).play("6");
    for tab in [first.hear(), second.hear(), &mut browser.open(&old)] {
        assert_eq!(list(tab), "4[one]4 >12 >>7[two]6 3 >55 3");
    }
    assert!(list(first.send(Command::Import(&file))).contains(&format!("7[two\n{COMMENT}]6")));
}

#[test]
fn a_linked_study_is_stored_at_its_first_change_and_is_never_the_latest_game() {
    let browser = Browser::default();
    browser.open("").play("1");
    let mut tab = browser.open("review=0&rules=classic&board=..XO...");
    assert_eq!(tab.session.list(0..9).total, 1);
    tab.send(Command::Edit(Edit::Title("Corner"))).send(Command::Leave);
    let listed = tab.session.list(0..9).games.remove(1);
    assert_eq!((listed.is_study, listed.title.as_deref()), (true, Some("Corner")));
    assert_eq!(browser.open("").moves(), "1");
    assert_eq!(
        tab.send(Command::Resume { id: &listed.id, link: None })
            .session
            .sight()
            .review
            .unwrap()
            .title,
        "Corner"
    );
    tab.send(Command::Delete(&listed.id));
    assert!(!browser.values().keys().any(|key| key.contains("study")));
}

#[test]
fn a_comment_made_while_storage_was_full_is_there_after_a_reload() {
    let (browser, mut tab) = annotated();
    browser.fail(Some(StorageFault::Full));
    tab.send(Command::GoTo(1)).send(Command::Edit(Edit::Comment("kept")));
    browser.fail(None);
    assert!(list(tab.reload()).starts_with("4[kept]"));
    assert!(list(browser.open("").send(Command::Review)).starts_with("4[kept]"));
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
        let total = tab.session.sight().review.unwrap().total;
        tab.send(match rng.u8(..40) {
            0..6 => Command::GoToListed(rng.usize(..=total)),
            6 => Command::Edit(Edit::Promote),
            _ => tab.press(rng.usize(..12)),
        });
    }
    let copy = Browser::default().open(&tab.session.links().study.unwrap());
    assert_eq!((list(&copy), copy.moves()), (list(&tab), tab.moves()));
    let review = copy.session.sight().review.unwrap();
    assert!(review.total > 400 && review.moves.len() <= 150);
}

#[test]
fn a_mistake_has_a_reason_on_the_board_and_a_line_whose_numbers_rise_with_their_discs() {
    let mut tab = Browser::default().open("review=7&moves=2243541");
    let why = work(&mut tab).session.sight().review.unwrap().why.unwrap();
    assert_eq!((why.kind, &why.refutation[..]), (Reason::OpenThreat, &[4][..]));
    assert_eq!(signs(&tab, SignKind::Reason), [(2, 1, 0), (3, 1, 0), (4, 1, 0)]);
    assert_eq!(work(tab.send(Command::ShowLine { is_better: false })).moves(), "22435415");
    assert_eq!(tab.undo(2).session.sight().review.unwrap().demo, None);

    tab.send(Command::ShowLine { is_better: true })
        .send(Command::Redo)
        .send(Command::Redo)
        .send(Command::Redo);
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
    assert_eq!(tab.play("7").session.sight().review.unwrap().position, 10);
}

#[test]
fn my_mistakes_come_back_as_puzzles_and_then_the_review_does() {
    let (_, mut tab) = lost_game();
    let review = tab.session.sight().review.unwrap();
    assert_eq!(review.own_mistakes, review.marks[0].mistakes);
    assert!(review.own_mistakes > 0 && review.marks[0].accuracy < 100);
    for number in 1..=review.own_mistakes {
        let puzzle = tab.send(Command::RetryMistake).session.sight().puzzle.unwrap();
        assert_eq!(puzzle.retry, Some((number, review.own_mistakes)));
        let start = tab.moves();
        work(tab.play(&"14732265"[start.len()..=start.len()]));
        assert_eq!(tab.moves(), start);
        assert!(tab.session.sight().puzzle.unwrap().why.is_some());
        let better = work(tab.send(Command::Hint)).session.sight().puzzle.unwrap().hint.unwrap();
        assert_eq!(
            work(tab.send(tab.press(better))).session.sight().puzzle.unwrap().phase,
            Phase::Solved
        );
    }
    assert!(tab.send(Command::RetryMistake).session.sight().review.is_some());
}

#[test]
fn a_position_is_painted_analysed_shared_as_a_puzzle_and_played_on() {
    let mut tab = Browser::default().open("rules=classic");
    let paint = |col, player| Command::Stroke(Stroke::Paint(Cell { row: 5, col }, Some(player)));
    tab.send(Command::SetUp);
    (1..5).for_each(|col| _ = tab.send(paint(col, Player::O)));
    assert_eq!(tab.events, [Event::Refused { column: 4, problem: Problem::HasLine { player: 2 } }]);
    tab.undo(1).send(Command::Stroke(Stroke::Turn(Player::O)));
    assert_eq!(tab.reload().session.fragment(), "edit=1&rules=classic&board=.OO....&turn=O");

    let puzzle = work(tab.send(Command::Review)).session.links().puzzle.unwrap();
    assert_eq!(puzzle, "puzzle=0&set=shared&goal=2&rules=classic&board=.OO....&turn=O");
    let mut friend = Browser::default().open(&puzzle);
    work(friend.play("4"));
    assert_eq!(friend.session.links().puzzle, Some(puzzle));
    let finish = if friend.moves() == "41" { "5" } else { "1" };
    assert_eq!(friend.play(finish).session.sight().puzzle.unwrap().phase, Phase::Solved);

    tab.send(Command::SetUp).send(Command::PlayOn(Some(Level::Strong))).play("4");
    assert_eq!(tab.session.jobs()[0].task, Task::Choose);
    assert!(tab.session.fragment().ends_with("turn=O&seats=strong,human&moves=4"));
}

#[test]
fn each_lesson_on_tactics_has_one_right_answer() {
    for lesson in LESSONS.iter().filter(|lesson| lesson.course != Course::Lessons) {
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
