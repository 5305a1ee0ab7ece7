use upfour::session::{Goal, PuzzleSet, StorageFault};

use super::studies::expect_annotated;
use super::tab::{Browser, Values};

const CLASSIC: &str = "upfour/game/1ed2e8538cb2f";

fn sample() -> Values {
    serde_json::from_str(include_str!("../../data/stored-1.json")).unwrap()
}

/// The sample, and thirty older games that were won.
fn crowded() -> Values {
    let older = (0..30).flat_map(|id| {
        let game = (
            format!("upfour/game/{id}"),
            format!("{id}\nupfour 1\nrules=classic&rows=5&moves=1717171\n0\n"),
        );
        [game, (format!("upfour/result/rules=classic&rows=5#{id}"), "1".into())]
    });
    sample().into_iter().chain(older).collect()
}

fn assert_sample_is_whole(browser: &Browser, other_games: usize) {
    let games = browser.games();
    for link in [
        "rules=push-up&moves=1212121",
        "rules=classic&moves=4453",
        "rules=push-up&tie=pusher-loses&seats=human,casual&moves=4455",
        "rules=push-up&rows=8&cols=12&connect=5&players=3&moves=12,1,10,10",
    ] {
        assert_eq!(games.iter().filter(|lines| lines.contains(&link.into())).count(), 1, "{link}");
    }
    assert_eq!(games.len(), 4 + other_games);
    let mut tab = browser.open("rules=push-up");
    assert_eq!(tab.score(), [0, 1, 0]);
    assert!(tab.session.view().is_muted);
    assert!(tab.is_solved("rules=push-up&moves=773245735756555322555135"));
}

#[test]
fn format_1_opens_whole_wherever_its_upgrade_is_cut_off() {
    for writes in 0..=37 {
        let browser = Browser::with(crowded());
        browser.0.borrow_mut().writes_left = Some(writes);
        for _ in 0..2 {
            let mut tab = browser.open("");
            assert_eq!(tab.moves(), "44|55");
            browser.0.borrow_mut().writes_left = None;
            assert_sample_is_whole(&browser, 30);
            assert_eq!(tab.follow("rules=classic&rows=5").score(), [0, 30, 0]);
            assert_eq!(tab.follow("rules=classic&moves=445").moves(), "445|3");
        }
        assert_eq!(browser.values().keys().filter(|key| key.contains("/game/")).count(), 0);
    }
}

#[test]
fn what_a_tab_of_the_old_release_writes_later_is_merged_at_the_next_start() {
    let browser = Browser::with(sample());
    browser.open("");
    let overwritten = "1799070599000\nupfour 1\nrules=classic&moves=4457\n0\n";
    browser.0.borrow_mut().values.insert(CLASSIC.into(), overwritten.into());
    assert_eq!(browser.open("").moves(), "4457");
    assert_sample_is_whole(&browser, 0);
}

#[test]
fn the_storage_of_release_0_4_opens_whole_wherever_its_upgrade_is_cut_off() {
    let sample: Values = serde_json::from_str(include_str!("../../data/stored-2.json")).unwrap();
    for writes in 0..20 {
        let browser = Browser::with(sample.clone());
        browser.0.borrow_mut().writes_left = Some(writes);
        for _ in 0..2 {
            let mut tab = browser.open("");
            browser.0.borrow_mut().writes_left = None;
            assert_eq!((tab.moves(), tab.session.player_name()), ("4433".into(), "Ann".into()));
            assert!(tab.session.view().is_muted);
            assert_eq!((tab.progress().rating, tab.session.ladder()[1].won), (839, 1));
            let games = tab.session.list(0..9).games;
            let titles = Vec::from_iter(games.iter().filter_map(|game| game.title.as_deref()));
            assert_eq!((games.len(), titles), (5, vec!["My Study", "Corner"]));
            let endings = games.iter().filter_map(|game| game.live.as_ref());
            assert_eq!(
                endings.map(|live| live.ending.map(|ending| ending.winner)).max(),
                Some(Some(1))
            );
            expect_annotated(tab.review());
        }
    }
}

#[test]
fn format_1_opens_in_a_storage_that_takes_nothing_more() {
    let browser = Browser::with(sample());
    browser.fail(Some(StorageFault::Full));
    browser.open("");
    assert_eq!(browser.values(), sample());
    assert_sample_is_whole(&browser, 0);
}

#[test]
fn the_storage_of_release_0_5_opens_whole() {
    let browser =
        Browser::with(serde_json::from_str(include_str!("../../data/stored-3.json")).unwrap());
    let mut tab = browser.open("");
    assert_eq!(tab.moves(), "1234567".repeat(143) + "11");
    assert!(tab.session.view().is_muted);
    assert_eq!((tab.progress().rating, tab.session.ladder()[1].won), (839, 1));
    let games = tab.session.list(0..9).games;
    let live = games.iter().find_map(|game| game.live.as_ref()).unwrap();
    assert_eq!(
        (games.len(), live.names.concat(), live.ending.unwrap().winner),
        (4, "AnnBob".into(), 1)
    );
    expect_annotated(tab.resume(&games[1].id).review());
}

#[test]
fn practice_openings_and_each_rule_sets_progress_open_and_travel_in_a_file() {
    let stored =
        Browser::with(serde_json::from_str(include_str!("../../data/stored-4.json")).unwrap());
    let view = stored.open("").session.view();
    assert!(view.wants_fair_start && view.shows_threats);
    let imported = Browser::default();
    imported.open("").import(&stored.open("").session.export_all().0);
    for browser in [stored, imported] {
        let push_up = browser.open("rules=push-up").progress();
        assert_eq!((push_up.rating, push_up.streak), (771, 0));
        let mut tab = browser.open("rules=classic");
        let classic = tab.progress();
        assert_eq!((classic.rating, classic.streak, classic.slips), (912, 2, Some(2)));
        assert_eq!(tab.play_view().today.practice, 1);
        assert_eq!(tab.set(PuzzleSet::Opening).puzzle_view().goal, Goal::Keep(4));
        assert_eq!(tab.set(PuzzleSet::Practice).puzzle_view().goal, Goal::Improve(6));
        assert_eq!(tab.moves(), "46213");
    }
}
