use upfour::session::{Command, Course, Event, Problem, Source, StorageFault};

use super::tab::Browser;

fn lines(moves: &[&str]) -> Vec<String> {
    moves.iter().map(|moves| format!("rules=push-up&moves={moves}")).collect()
}

#[test]
fn a_second_tab_only_adds_a_branch() {
    let browser = Browser::default();
    let mut first = browser.open("rules=push-up");
    first.play("445566");
    let mut second = browser.open("");
    second.undo(4).play("1");
    assert_eq!([first.reload().moves(), second.reload().moves()], ["445566", "441"]);
    assert_eq!(browser.games(), [lines(&["441", "445566"])]);
}

#[test]
fn two_tabs_that_write_at_once_both_keep_their_moves() {
    let browser = Browser::default();
    let mut first = browser.open("moves=4");
    let mut second = browser.open("");
    first.race(first.press(0));
    second.race(second.press(6));
    first.hear();
    assert_eq!(browser.games()[0].len(), 2);
}

#[test]
fn a_link_to_an_earlier_point_shows_it_and_stores_nothing() {
    let browser = Browser::default();
    let mut tab = browser.open("moves=4");
    tab.play("5").send(Command::NewGame("rules=classic")).play("12");
    let before = browser.values();
    assert_eq!(tab.follow("moves=4").moves(), "4|5");
    assert_eq!(browser.open("moves=4").reload().moves(), "4|5");
    assert_eq!(tab.walk(-1).moves(), "12");
    assert_eq!(tab.walk(1).send(Command::Review).reload().send(Command::Leave).moves(), "4|5");
    assert_eq!(browser.open("").moves(), "12");
    assert_eq!(browser.values(), before);
}

#[test]
fn a_link_into_any_line_of_a_stored_game_adds_no_game() {
    for (setup, lines) in
        [("", ["1234", "1275", "12771", "6"]), ("cols=13&", ["1,12,3,4", "1,13,2", "1,1", "11,2"])]
    {
        let browser = Browser::default();
        let mut tab = browser.open(&format!("{setup}rules=push-up"));
        for line in
            lines.map(|line| upfour::Game::from_link(&format!("{setup}moves={line}")).unwrap())
        {
            tab.undo(9);
            line.moves().for_each(|made| _ = tab.send(tab.press(made.cell.col)));
        }
        let before = browser.values();
        lines.iter().for_each(|line| _ = browser.open(&format!("{setup}moves={line}")));
        assert_eq!(browser.values(), before);
    }
}

#[test]
fn only_a_reply_or_a_long_shared_opening_continues_my_game() {
    let browser = Browser::default();
    browser.open("rules=push-up").play("4").follow("moves=4453");
    assert_eq!(browser.games(), [lines(&["4453"]), lines(&["4"])]);
    assert_eq!(browser.open("").moves(), "4");

    browser.open("moves=47").play("1212").follow("moves=471212777");
    assert_eq!(browser.games(), [lines(&["471212777"]), lines(&["4453"])]);
    assert_eq!(browser.open("").moves(), "471212777");
}

#[test]
fn a_fully_undone_game_reopens_with_its_redo() {
    let browser = Browser::default();
    let mut tab = browser.open("rules=push-up");
    let file = tab.play("45").undo(2).session.export_game();
    assert_eq!(
        [tab.reload().moves(), browser.open("").moves(), browser.open("rules=push-up").moves()],
        ["|45"; 3]
    );
    assert_eq!(Browser::default().open("").send(Command::Import(&file)).moves(), "|45");
    assert_eq!(tab.send(Command::NewGame("")).moves(), "");
    assert_eq!(browser.open("").moves(), "");
}

#[test]
fn a_file_imported_twice_is_one_game() {
    let with_lines = Browser::default().open("moves=123").undo(1).play("7").session.export_game();
    for (file, expected) in
        [(&*with_lines, lines(&["127", "123"])), ("upfour 1\nmoves=123\n1\n", lines(&["123"]))]
    {
        let browser = Browser::default();
        let mut tab = browser.open("");
        let shown = tab.send(Command::Import(file)).moves();
        assert_eq!(tab.send(Command::NewGame("")).send(Command::Import(file)).moves(), shown);
        assert_eq!(browser.games(), [expected]);
    }
}

#[test]
fn everything_moves_to_another_browser_and_merges_there() {
    let (phone, desk) = (Browser::default(), Browser::default());
    let mut tab = phone.open("rules=push-up");
    tab.play("1717171")
        .send(Command::PlayAgain)
        .play("1717171")
        .send(Command::PlayAgain)
        .play("22");
    tab.send(Command::Delete(&tab.session.list(1..2).games[0].id))
        .send(Command::Lesson(0))
        .play("4");
    let (file, unreadable) = tab.session.export_all();
    assert_eq!(unreadable, 0);

    let mut other = desk.open("rules=push-up");
    other.play("7");
    assert_eq!(other.send(Command::Import(&file)).events, [Event::Merged { count: 2 }]);
    assert_eq!(other.send(Command::Import(&file)).events, [Event::Merged { count: 0 }]);
    assert_eq!((other.moves(), other.score()), ("7".into(), vec![0, 2, 0]));
    assert_eq!(other.session.lessons()[..2], [(Course::Lessons, true), (Course::Lessons, false)]);

    other.follow("moves=22").play("3");
    tab.send(Command::Leave).play("4").send(Command::Import(&other.session.export_all().0));
    let mut games: Vec<_> = phone.games().into_iter().map(|lines| lines.len()).collect();
    games.sort();
    assert_eq!((games, tab.score()), (vec![1, 1, 2], vec![0, 2, 0]));
}

#[test]
fn a_file_with_one_bad_game_adds_none() {
    let browser = Browser::default();
    let file =
        "upfour 2 game id=a rules=push-up&moves=1 game id=b rules=push-up&moves=17171717 end";
    let mut tab = browser.open("");
    assert!(matches!(
        tab.send(Command::Import(file)).events[..],
        [Event::Unopened { source: Source::Text, .. }]
    ));
    assert_eq!(browser.games().len(), 0);
}

#[test]
fn no_game_is_deleted_unasked_and_the_unfinished_come_first() {
    let browser = Browser::default();
    let mut tab = browser.open("rules=push-up");
    tab.play("3").send(Command::NewGame(""));
    for _ in 0..40 {
        tab.play("1717171").send(Command::PlayAgain);
    }
    let games = browser.games();
    assert_eq!((games.len(), &games[0], tab.score()), (41, &lines(&["3"]), vec![0, 40, 0]));
}

#[test]
fn a_deleted_game_stays_deleted_after_back_and_reload() {
    let browser = Browser::default();
    let mut tab = browser.open("moves=12");
    let id = tab.follow("moves=77").session.list(1..2).games.remove(0).id;
    tab.send(Command::Delete(&id)).walk(-1).reload();
    assert_eq!(browser.games(), [lines(&["77"])]);
}

#[test]
fn what_storage_refuses_lives_in_the_tab_until_it_can_be_stored() {
    for fault in [StorageFault::Blocked, StorageFault::Full] {
        let browser = Browser::default();
        browser.fail(Some(fault));
        let mut tab = browser.open("rules=push-up");
        assert!(tab.events.contains(&Event::Unsaved { fault }));
        tab.play("12").send(Command::NewGame("")).play("345").undo(1).send(Command::Lesson(1));
        assert_eq!(tab.reload().moves(), "34444445");
        assert_eq!(tab.send(Command::Leave).moves(), "34|5");
        browser.fail(None);
        tab.play("6");
        assert_eq!(browser.games(), [lines(&["346", "345"]), lines(&["12"])]);
    }
}

#[test]
fn a_game_from_a_newer_release_is_never_written_over() {
    let browser = Browser::default();
    let mut tab = browser.open("moves=12");
    let key = browser.values().into_keys().find(|key| key.contains("record")).unwrap();
    browser.0.borrow_mut().values.insert(key.clone(), "upfour 3\n".into());
    let problem = Problem::NewerFormat { text: "3".into() };
    assert!(
        browser.open("").events.contains(&Event::Unopened { source: Source::LastGame, problem })
    );
    tab.play("3");
    assert_eq!(browser.values()[&key], "upfour 3\n");
    assert_eq!(browser.open("").moves(), "123");
}
