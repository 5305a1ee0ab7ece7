use upfour::session::{Event, ImportSummary, Problem, PuzzleSet, Source, StorageFault};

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
    let mut first = browser.open("rules=push-up");
    first.play("4");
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
    tab.play("5").new_game("rules=classic").play("12");
    let before = browser.values();
    assert_eq!(tab.follow("moves=4").moves(), "4|5");
    assert_eq!(browser.open("moves=4").reload().moves(), "4|5");
    assert_eq!(tab.walk(-1).moves(), "12");
    assert_eq!(tab.walk(1).review().reload().leave().moves(), "4|5");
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
        let mut links = Vec::new();
        for line in
            lines.map(|line| upfour::Game::from_link(&format!("{setup}moves={line}")).unwrap())
        {
            tab.undo(9);
            line.moves().for_each(|made| _ = tab.send(tab.press(made.cell.col)));
            links.push(tab.link());
        }
        let before = browser.values();
        links.iter().for_each(|link| _ = browser.open(link));
        assert_eq!(browser.values(), before);
    }
}

#[test]
fn a_fully_undone_game_reopens_with_its_redo() {
    let browser = Browser::default();
    let mut tab = browser.open("rules=push-up");
    let file = tab.play("45").undo(2).session.export_shown();
    assert_eq!(
        [tab.reload().moves(), browser.open("").moves(), browser.open(&tab.link()).moves()],
        ["|45"; 3]
    );
    assert_eq!(Browser::default().open("").import(&file).moves(), "|45");
    assert_eq!(tab.new_game("").moves(), "");
    assert_eq!(browser.open("").moves(), "");
}

#[test]
fn a_file_imported_twice_is_one_game() {
    let with_lines = Browser::default().open("moves=123").undo(1).play("7").session.export_shown();
    for (file, expected) in
        [(&*with_lines, lines(&["127", "123"])), ("upfour 1\nmoves=123\n1\n", lines(&["123"]))]
    {
        let browser = Browser::default();
        let mut tab = browser.open("");
        let shown = tab.import(file).moves();
        assert_eq!(tab.new_game("").import(file).moves(), shown);
        assert_eq!(browser.games(), [expected]);
    }
}

#[test]
fn everything_moves_to_another_browser_and_merges_there() {
    let (phone, desk) = (Browser::default(), Browser::default());
    let mut tab = phone.open("rules=push-up");
    tab.play("1717171").again().play("1717171").again().play("22");
    tab.delete(&tab.session.list(1..2).games[0].id).follow("lesson=1").play("4");
    let (file, unreadable) = tab.session.export_all();
    assert_eq!(unreadable, 0);

    let mut other = desk.open("rules=push-up");
    other.play("7");
    let added =
        ImportSummary { games: 2, results: 1, has_puzzles: true, ..ImportSummary::default() };
    assert_eq!(other.import(&file).imported(), added);
    assert_eq!(other.import(&file).imported(), ImportSummary::default());
    assert_eq!((other.moves(), other.score()), ("7".into(), vec![0, 2, 0]));
    let lessons = other.session.puzzles_of(PuzzleSet::Lessons);
    assert_eq!(Vec::from_iter(lessons.iter().map(|each| each.is_solved)), [true, false, false]);

    other.follow(&tab.leave().link()).play("3");
    tab.play("4").import(&other.session.export_all().0);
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
    assert!(matches!(tab.import(file).events[..], [Event::Unopened { source: Source::Text, .. }]));
    assert_eq!(browser.games().len(), 0);
}

#[test]
fn no_game_is_deleted_unasked_and_the_unfinished_come_first() {
    let browser = Browser::default();
    let mut tab = browser.open("rules=push-up");
    tab.play("3").new_game("");
    for _ in 0..40 {
        tab.play("1717171").again();
    }
    let games = browser.games();
    assert_eq!((games.len(), &games[0], tab.score()), (41, &lines(&["3"]), vec![0, 40, 0]));
}

#[test]
fn a_deleted_game_stays_deleted_after_back_and_reload() {
    let browser = Browser::default();
    let mut tab = browser.open("moves=12");
    let id = tab.follow("moves=77").session.list(1..2).games.remove(0).id;
    tab.delete(&id).walk(-1).reload();
    assert_eq!(browser.games(), [lines(&["77"])]);
}

#[test]
fn what_storage_refuses_lives_in_the_tab_until_it_can_be_stored() {
    for fault in [StorageFault::Blocked, StorageFault::Full] {
        let browser = Browser::default();
        browser.fail(Some(fault));
        let mut tab = browser.open("rules=push-up");
        assert!(tab.events.contains(&Event::Unsaved { fault }));
        tab.play("12").new_game("").play("345").undo(1).follow("lesson=2");
        assert_eq!(tab.reload().moves(), "34444445");
        assert_eq!(tab.leave().moves(), "34|5");
        browser.fail(None);
        tab.play("6");
        assert_eq!(browser.games(), [lines(&["346", "345"]), lines(&["12"])]);
    }
}

#[test]
fn a_game_from_a_newer_release_is_never_written_over() {
    let browser = Browser::default();
    let mut tab = browser.open("rules=push-up");
    tab.play("12");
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

#[test]
fn a_move_in_a_long_game_writes_only_its_tail_and_no_line_is_lost() {
    let moves = "1234567".repeat(300);
    let (browser, setup) = (Browser::default(), "rules=push-up&connect=9&repetitions=0");
    let mut first = browser.open(&format!("game=long&{setup}&moves={moves}"));
    let (whole, mut second) = (browser.values()["upfour/record/long"].clone(), browser.open(""));
    first.play("11").undo(1).play("2");
    second.race(second.press(2));
    assert_eq!(browser.values()["upfour/record/long"], whole);
    assert!(browser.values().iter().all(|(key, text)| key.contains("record") || text.len() < 1500));

    let ends = |browser: &Browser| {
        let mut ends = Vec::from_iter(
            browser
                .games()
                .concat()
                .iter()
                .map(|link| link.split_once(&moves).unwrap().1.to_owned()),
        );
        ends.sort();
        ends
    };
    assert_eq!(first.hear().reload().moves(), format!("{moves}12"));
    assert_eq!(ends(&browser), ["11", "12", "3"]);
    let elsewhere = Browser::default();
    elsewhere.open("").import(&first.session.export_all().0);
    assert_eq!(ends(&elsewhere), ["11", "12", "3"]);

    assert_eq!(first.undo(700).reload().session.game().moves().len(), 1402);
    assert_eq!(ends(&browser), ["11", "12", "3"]);
    first.delete("long");
    assert!(browser.values().keys().all(|key| key.contains("setting")));
}
