use upfour::session::{
    Command, Event, ImportSummary, Problem, PuzzleCommand, Source, StorageFault,
};

use super::returning::{PUZZLES, solve, with_puzzles};
use super::screens::work;
use super::studies::list;
use super::tab::Browser;

#[test]
fn a_damaged_study_is_not_stored_and_does_not_block_the_good_one() {
    let file = |notes: &str| {
        format!(
            "upfour 2 game id=a rules=classic&moves=4433 note study/a {notes}&rules=classic&moves=4433 end"
        )
    };
    for damage in ["branch=4:93", "comment=9:hi", "branch=0:1111111"] {
        let browser = Browser::default();
        let mut tab = browser.open("");
        assert!(matches!(
            tab.import(&file(damage)).events[..],
            [Event::Unopened { source: Source::Text, .. }]
        ));
        assert!(browser.values().is_empty());

        // As release 0.4 stored it.
        browser
            .0
            .borrow_mut()
            .values
            .insert("upfour/study/a".into(), format!("{damage}&rules=classic&moves=4433"));
        assert_eq!(list(tab.reload().import(&file("comment=4:hi"))), "4433[hi]");
    }
}

#[test]
fn an_import_that_storage_refuses_says_so_and_is_stored_when_there_is_room() {
    let browser = Browser::default();
    let mut tab = browser.open("");
    browser.fail(Some(StorageFault::Full));
    let file = "upfour 2 game id=a rules=push-up&moves=1 game id=b rules=push-up&moves=2 end";
    assert_eq!(tab.import(file).imported().fault, Some(StorageFault::Full));
    assert!(
        tab.import("upfour 1\nmoves=3\n0")
            .events
            .contains(&Event::Unsaved { fault: StorageFault::Full })
    );
    browser.fail(None);
    tab.reload();
    assert_eq!(browser.games().len(), 3);
}

#[test]
fn the_rating_that_rests_on_more_puzzles_stays() {
    let mut solver = with_puzzles(&Browser::default());
    PUZZLES.iter().for_each(|(link, _)| solve(&mut solver, link));
    let (file, rating) = (solver.session.export_all().0, solver.progress().rating);
    for (file, rating, has_puzzles) in
        [(&*file, rating, true), ("upfour 2 note rating 962 end", 962, false)]
    {
        let mut tab = with_puzzles(&Browser::default());
        work(tab.puzzle(PUZZLES[0].0, "rated").send(Command::Puzzle(PuzzleCommand::Hint)));
        let hinted = tab.session.export_all().0;
        let added =
            ImportSummary { has_puzzles, rating: Some(rating as u16), ..ImportSummary::default() };
        assert_eq!(tab.import(file).imported(), added);
        assert_eq!(tab.import(&hinted).progress().rating, rating);
    }
}

#[test]
fn the_board_follows_an_import_that_extends_its_game() {
    let (mut here, mut there) =
        (Browser::default().open("rules=classic"), Browser::default().open(""));
    there.follow(&here.play("44").link()).play("55").new_game("").play("1");
    assert!(here.import(&there.session.export_all().0).events.contains(&Event::Changed));
    assert_eq!([here.moves(), here.reload().moves()], ["4455"; 2]);
}

#[test]
fn the_list_is_known_to_have_changed_when_another_tab_plays() {
    let browser = Browser::default();
    let mut tab = browser.open("");
    let before = tab.session.view().revision;
    browser.open("rules=classic").play("4");
    assert_ne!(tab.hear().session.view().revision, before);
    assert_eq!(tab.session.list(0..9).total, 1);
}

#[test]
fn games_without_ids_are_each_added_once() {
    let browser = Browser::default();
    let mut tab = browser.open("rules=classic");
    let games = (0..343).map(|at| {
        format!("game rules=classic&moves={}{}{} ", at / 49 + 1, at / 7 % 7 + 1, at % 7 + 1)
    });
    let file = format!("upfour 2 {} end", String::from_iter(games));
    assert_eq!(tab.play("445").import(&file).imported().games, 342);
    assert_eq!(tab.import(&file).imported(), ImportSummary::default());
    assert_eq!(tab.session.list(0..0).total, 343);
}

#[test]
fn a_file_brings_no_setting_and_no_seat() {
    let browser = Browser::default();
    let room = include_str!("../../data/live-1.txt").trim();
    let file =
        format!("upfour 2 note muted 1 note setting/hints 5:1 note live/3c6ef372fe94 {room} end");
    assert_eq!(browser.open("").import(&file).imported(), ImportSummary::default());
    assert!(browser.values().is_empty());
}

#[test]
fn a_link_or_a_file_keeps_to_the_limits_on_names_and_comments() {
    let refusal = |source, most| Event::Unopened { source, problem: Problem::LongText { most } };
    for (name, most) in [("title=", 100), ("comment=1:", 2000)] {
        let study = |length| format!("{name}{}&rules=classic&moves=4", "%c3%a9".repeat(length));
        let mut tab = Browser::default().open(&format!("review=0&{}", study(most)));
        assert!(tab.session.view().depth > 0);
        assert_eq!(
            tab.follow(&format!("review=0&{}", study(most + 1))).events,
            [refusal(Source::Link, most)]
        );
        let file = format!("upfour 2 note study/a {} end", study(9 * most));
        assert_eq!(tab.import(&file).events, [refusal(Source::Text, most)]);
    }
}

#[test]
fn a_rating_that_is_no_number_is_refused_and_a_date_that_no_clock_has_reached_is_dropped() {
    let browser = Browser::default();
    let mut tab = browser.open("rules=classic");
    let refusal = Event::Unopened { source: Source::Text, problem: Problem::Damaged };
    assert_eq!(tab.import("upfour 2 note ratings/puzzles 99:banana end").events, [refusal]);
    let game = format!("game id=a time={} rules=classic&moves=7", u64::MAX);
    tab.import(&format!("upfour 2 {game} note solved/a 1 end")).play("4455").undo(2).play("1");
    assert_eq!(
        (browser.open("").moves(), tab.session.list(1..2).games[0].time),
        ("441".into(), 0.0)
    );
}

#[test]
fn the_page_reads_what_the_library_reads() {
    for (text, link) in [
        ("1. d1 d2\n2. e1", "rules=classic&moves=445"),
        ("４４５３", "rules=push-up&moves=4453"),
        ("5554224333234511764415115 4", "rules=classic&moves=5554224333234511764415115"),
        ("see example.org/?pos=4453#", "rules=classic&moves=4453"),
        ("https://example.org/#moves=45👍\n10:32", "rules=push-up&moves=45"),
        ("OOO..../XXXX...", "rules=push-up&board=.OO..../OXXX...&turn=X&moves=1"),
    ] {
        let game = crate::game("").import(text).unwrap();
        let fragment = Browser::default().open("rules=push-up").import(text).session.fragment();
        assert_eq!(crate::game(&fragment), game, "{text}");
        assert_eq!(game.to_string(), crate::game(link).to_string(), "{text}");
    }
}

#[test]
fn the_games_that_a_match_saved_are_added() {
    let file =
        "rules=classic&moves=1212121\r\nrules=classic&moves=44\r\n\r\nrules=push-up&moves=7\r\n";
    let mut tab = Browser::default().open("");
    assert_eq!(tab.import(file).imported().games, 3);
    assert_eq!(tab.import(file).imported(), ImportSummary::default());
}

#[test]
fn the_library_opens_the_link_of_a_study_where_the_page_does() {
    let study =
        "title=Trap&branch=1:12&branch=2:55&branch=5:7&comment=9:hi&rules=classic&moves=4433";
    for number in 0..12 {
        let tab = Browser::default().open(&format!("review={number}&{study}"));
        let links = tab.session.links();
        for link in [format!("review={number}&{study}"), links.study.unwrap()] {
            let opened = crate::game("").import(&link).map(|game| game.link()).ok();
            assert_eq!(opened, links.position, "{link}");
        }
    }
}
