use upfour::Level;
use upfour::session::{
    Command, Destination, KnownPuzzle, Offer, OfferKind, Phase, PlayCommand, PuzzleCommand, Rung,
};

use super::scoring::play_both;
use super::screens::work;
use super::tab::{Browser, Tab};

#[test]
fn the_ladder_counts_every_variant_and_offers_a_step_up_or_down() {
    let mut tab = Browser::default().open("rules=classic&seats=human,strong");
    for offer in [None, Some(Offer { kind: OfferKind::Easier, level: Some(Level::Casual) })] {
        play_both(tab.again(), "21717171");
        assert_eq!(tab.play_view().offer, offer);
    }
    assert_eq!(
        tab.send(Command::Play(PlayCommand::TakeOffer)).session.fragment(),
        "rules=classic&seats=human,casual"
    );

    play_both(tab.new_game("seats=strong,human"), "21717171");
    assert_eq!(tab.session.ladder()[2], Rung { level: Level::Strong, won: 1, drawn: 0, lost: 2 });
    assert_eq!(
        tab.send(Command::Play(PlayCommand::TakeOffer)).session.fragment(),
        "rules=push-up&seats=expert,human"
    );
    play_both(tab.open(Destination::Challenge(Level::Perfect)), "21717171");
    assert_eq!(tab.play_view().offer, None);
}

#[test]
fn only_a_draw_by_copying_under_the_default_rule_offers_no_copycats() {
    let offers =
        |link: &str| Browser::default().open(link).play_view().offer.map(|offer| offer.kind);
    assert_eq!(offers("moves=4444444444"), Some(OfferKind::NoCopycats));
    assert_eq!(offers("move-cap=9&moves=411227766"), Some(OfferKind::NoCopycats));
    for link in [
        "tie=pusher-loses&moves=4444444444",
        "move-cap=9&moves=412127676",
        "move-cap=1&moves=4",
        "rows=1&cols=2&full-board=draw&board=XO",
    ] {
        assert_eq!(offers(link), None, "{link}");
    }
}

/// In each, column 3 makes three in a row that is open at both ends.
pub const PUZZLES: [(&str, i32); 3] = [
    ("rules=classic&moves=4455", 790),
    ("rules=classic&rows=5&moves=4455", 500),
    ("rules=classic&rows=4&moves=4455", 900),
];

pub fn with_puzzles(browser: &Browser) -> Tab {
    let mut tab = browser.open("");
    let short = PUZZLES.map(|(link, rating)| KnownPuzzle { link: link.into(), moves: 2, rating });
    let long = KnownPuzzle { link: "rules=classic&moves=4".into(), moves: 8, rating: 2400 };
    tab.session.use_puzzles(short.into_iter().chain([long]).collect());
    tab
}

pub fn solve(tab: &mut Tab, link: &str) {
    work(tab.puzzle(link, "").play("3"));
    let finish = if tab.moves().ends_with('2') { "6" } else { "2" };
    assert!(tab.play(finish).session.is_solved(link));
}

#[test]
fn only_the_first_try_at_a_puzzle_moves_the_rating_which_picks_the_next() {
    let browser = Browser::default();
    let mut tab = with_puzzles(&browser);
    let standing =
        |tab: &Tab| (tab.session.progress().rating, tab.session.progress().rated.unwrap());
    let (_, first) = standing(&tab);
    assert_eq!(first, PUZZLES[0].0);
    solve(&mut tab, &first);
    solve(&mut tab, &first);
    let (rating, harder) = standing(&tab);
    assert_eq!((rating, &*harder), (839, PUZZLES[2].0));

    work(tab.puzzle(&harder, "").send(Command::Puzzle(PuzzleCommand::Hint)));
    solve(&mut with_puzzles(&browser), &harder);
    assert_eq!(standing(&with_puzzles(&browser)), (805, PUZZLES[1].0.into()));
}

#[test]
fn the_daily_puzzle_is_short_and_its_streak_lasts_until_a_day_is_missed() {
    let browser = Browser::default();
    let mut streaks = Vec::new();
    for (day, is_played) in [(0, true), (1, true), (2, false), (3, true)] {
        browser.0.borrow_mut().days_on = day;
        let mut tab = with_puzzles(&browser);
        let daily = tab.session.progress().daily.unwrap();
        assert!(daily.ends_with("4455"));
        if is_played {
            solve(&mut tab, &daily);
        }
        streaks.push(tab.session.progress().streak);
    }
    assert_eq!(streaks, [1, 2, 2, 1]);
}

#[test]
fn an_address_earns_no_rating_for_a_retry_or_for_moves_that_it_holds() {
    for (address, moves) in [
        ("puzzle=4&set=retry&rules=classic&moves=4455", "3"),
        ("puzzle=4&set=rated&rules=classic&moves=445532", "6"),
    ] {
        let mut tab = with_puzzles(&Browser::default());
        assert_eq!(work(tab.follow(address).play(moves)).puzzle_view().phase, Phase::Solved);
        assert_eq!(
            (tab.session.progress().rating, tab.session.is_solved(PUZZLES[0].0)),
            (800, false)
        );
    }
}

#[test]
fn help_costs_rating_only_once_it_is_given() {
    for help in [PuzzleCommand::Hint, PuzzleCommand::ShowSolution] {
        let mut tab = with_puzzles(&Browser::default());
        tab.puzzle(PUZZLES[0].0, "rated").send(Command::Puzzle(help)).send(Command::ComputerFailed);
        assert_eq!(tab.session.progress().rating, 800);
        assert_eq!(work(tab.send(Command::RetryComputer)).session.progress().rating, 760);
    }
}

#[test]
fn a_try_counts_after_a_reload_whatever_another_tab_has_begun() {
    let browser = Browser::default();
    let mut tab = with_puzzles(&browser);
    work(tab.puzzle(PUZZLES[0].0, "rated").play("3"));
    browser.open("lesson=1").play("4");
    let finish = if tab.moves().ends_with('2') { "6" } else { "2" };
    assert!(tab.reload().play(finish).session.is_solved(PUZZLES[0].0));
}
