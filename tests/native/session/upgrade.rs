use upfour::session::{Command, StorageFault};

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
    assert!(tab.session.sight().is_muted);
    assert!(tab.session.is_solved("rules=push-up&moves=773245735756555322555135"));
}

#[test]
fn format_1_opens_whole_wherever_its_upgrade_is_cut_off() {
    for writes in 0..=36 {
        let browser = Browser::with(crowded());
        browser.0.borrow_mut().writes_left = Some(writes);
        for _ in 0..2 {
            let mut tab = browser.open("");
            assert_eq!(tab.moves(), "44|55");
            while tab.session.upgrade() {}
            browser.0.borrow_mut().writes_left = None;
            assert_sample_is_whole(&browser, 30);
            assert_eq!(tab.follow("rules=classic&rows=5").score(), [0, 30, 0]);
            assert_eq!(tab.follow("rules=classic&moves=445").moves(), "445|3");
        }
        assert_eq!(browser.values().keys().filter(|key| key.contains("/game/")).count(), 20);
    }
}

#[test]
fn a_result_of_format_1_is_taken_back_and_restored() {
    let mut tab = Browser::with(sample()).open("moves=1212121");
    assert_eq!(tab.undo(1).score(), [0, 0, 0]);
    assert_eq!(tab.send(Command::Redo).score(), [0, 1, 0]);
}

#[test]
fn a_tab_of_the_old_release_loses_nothing_by_overwriting_or_dropping_games() {
    for is_upgraded in [false, true] {
        let browser = Browser::with(sample());
        let mut tab = browser.open("");
        while is_upgraded && tab.session.upgrade() {}
        let overwritten = "1799070599000\nupfour 1\nrules=classic&moves=4457\n0\n";
        browser.0.borrow_mut().values.insert(CLASSIC.into(), overwritten.into());
        if is_upgraded {
            browser.0.borrow_mut().values.remove("upfour/game/1314b63044dd2");
        } else {
            tab.hear();
        }
        assert_sample_is_whole(&browser, 0);
        assert_eq!(browser.open("").moves(), "4457");
    }
}

#[test]
fn format_1_opens_in_a_storage_that_takes_nothing_more() {
    let browser = Browser::with(sample());
    browser.fail(Some(StorageFault::Full));
    while browser.open("").session.upgrade() {}
    assert_eq!(browser.values(), sample());
    assert_sample_is_whole(&browser, 0);
}
