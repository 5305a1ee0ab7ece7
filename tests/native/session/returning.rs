use upfour::session::{
    Command, Destination, KnownPuzzle, Offer, OfferKind, Phase, PlayCommand, PuzzleCommand,
    PuzzleSet, Rung,
};
use upfour::{Level, Rules, Settings, fair_start};

use super::scoring::play_both;
use super::screens::work;
use super::tab::{Browser, Tab};

#[test]
fn the_ladder_counts_every_variant_and_offers_a_step_up_or_down() {
    let mut tab = Browser::default().open("rules=classic&seats=human,strong");
    for offer in [None, Some(Offer { kind: OfferKind::Easier, level: Some(Level::Casual) })] {
        play_both(tab.new_game("rules=classic&seats=human,strong"), "21717171");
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
    play_both(tab.open(Destination::Challenge { level: Level::Perfect, link: None }), "21717171");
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
    let mut tab = browser.open("rules=classic");
    let known = |(link, rating): (&str, i32), moves| KnownPuzzle {
        link: link.into(),
        moves,
        theme: "line".into(),
        idea: Some("double-threat".into()),
        solution: "326".into(),
        rating,
    };
    let others =
        [known(("rules=classic&moves=4", 2400), 8), known(("rules=push-up&moves=4455", 800), 2)];
    tab.send(Command::UsePuzzles(
        PUZZLES.map(|each| known(each, 2)).into_iter().chain(others).collect(),
    ));
    tab
}

pub fn solve(tab: &mut Tab, link: &str) {
    finish(tab.puzzle(link, ""));
    assert!(tab.is_solved(link));
}

fn finish(tab: &mut Tab) {
    let last = if work(tab.play("3")).moves().ends_with('2') { "6" } else { "2" };
    tab.play(last);
}

#[test]
fn only_the_first_try_at_a_puzzle_moves_the_rating_which_picks_the_next() {
    let browser = Browser::default();
    let mut tab = with_puzzles(&browser);
    let standing = || {
        let mut tab = with_puzzles(&browser);
        (tab.progress().rating, tab.set(PuzzleSet::Rated).session.position())
    };
    let (_, first) = standing();
    assert_eq!(first, PUZZLES[0].0);
    solve(&mut tab, &first);
    solve(&mut tab, &first);
    let (rating, harder) = standing();
    assert_eq!((rating, &*harder), (839, PUZZLES[2].0));

    work(tab.puzzle(&harder, "").send(Command::Puzzle(PuzzleCommand::Hint)));
    solve(&mut with_puzzles(&browser), &harder);
    assert_eq!(standing(), (805, PUZZLES[1].0.into()));
}

#[test]
fn the_daily_puzzle_is_short_and_its_streak_lasts_until_a_day_is_missed() {
    let browser = Browser::default();
    let mut streaks = Vec::new();
    for (day, is_played) in [(0, true), (1, true), (2, false), (3, true)] {
        browser.0.borrow_mut().days_on = day;
        let mut tab = with_puzzles(&browser);
        assert!(tab.set(PuzzleSet::Daily).session.position().ends_with("4455"));
        if is_played {
            finish(&mut tab);
        }
        streaks.push(tab.progress().streak);
    }
    assert_eq!(streaks, [1, 2, 2, 1]);
}

#[test]
fn a_daily_puzzle_keeps_its_day_through_midnight_and_counts_only_its_own_slips() {
    let browser = Browser::default();
    let mut tab = with_puzzles(&browser);
    let daily = tab.set(PuzzleSet::Daily).session.position();
    work(tab.puzzle(&daily, "classic").play("1"));
    let address = tab.set(PuzzleSet::Daily).session.fragment();
    browser.0.borrow_mut().days_on = 1;
    let mut later = with_puzzles(&browser);
    finish(later.follow(&address));
    assert_eq!((later.puzzle_view().progress.slips, later.progress().slips), (Some(0), None));
    finish(later.set(PuzzleSet::Daily));
    assert_eq!(later.progress().streak, 2);
}

#[test]
fn each_rule_set_has_its_own_puzzles_and_rating_and_both_go_on_from_the_common_ones() {
    let mut tab = with_puzzles(&Browser::default());
    tab.import("upfour 2 note ratings/puzzles 9:1000 note daily/20821 0 end");
    finish(tab.set(PuzzleSet::Daily));
    let classic = tab.progress();
    assert!(classic.rating > 1000 && classic.streak == 2);
    let push_up = tab.open(Destination::Rules(Rules::PushUp)).progress();
    assert_eq!((push_up.rating, push_up.streak, push_up.slips), (1000, 1, None));
    assert_eq!(tab.set(PuzzleSet::Daily).session.position(), "rules=push-up&moves=4455");
}

#[test]
fn the_switch_is_remembered_keeps_the_board_and_returns_to_an_unfinished_game() {
    let browser = Browser::default();
    let mut tab = browser.open("rows=8&tie=pusher-loses");
    tab.play("45").open(Destination::Rules(Rules::Classic));
    assert_eq!(browser.open("").session.fragment(), "rules=classic&rows=8");
    assert_eq!(tab.import("4453").session.position(), "rules=classic&rows=8&moves=4453");
    assert_eq!(tab.open(Destination::Rules(Rules::PushUp)).moves(), "45");
}

#[test]
fn a_level_takes_the_computers_seats_of_the_game_that_was_chosen() {
    for (link, expected) in [
        (None, "players=3&seats=expert,human,expert"),
        (Some("rules=classic&players=3"), "rules=classic&players=3&seats=human,expert,expert"),
    ] {
        let mut tab = Browser::default().open("players=3&seats=casual,human,casual");
        tab.open(Destination::Challenge { level: Level::Expert, link: link.map(Into::into) });
        assert!(tab.session.fragment().ends_with(expected), "{}", tab.session.fragment());
    }
}

#[test]
fn a_fair_start_counts_under_levels_and_is_played_again_from_the_other_side() {
    let start = fair_start(&Settings::classic(), 5).unwrap().as_start().unwrap().link();
    let mut tab = Browser::default().open("");
    tab.new_game(&format!("{start}&seats=human,beginner"));
    while !work(&mut tab).play_view().is_over {
        let game = tab.session.game();
        tab.send(tab.press((0..7).find(|&col| game.preview(game.turn(), col).is_ok()).unwrap()));
    }
    assert_eq!((tab.play_view().uncounted, tab.session.ladder()[0].lost), (None, 1));
    assert_eq!(tab.again().session.fragment(), format!("{start}&seats=beginner,human"));
    assert!(tab.session.view().wants_fair_start);
}

#[test]
fn on_one_device_a_start_changes_hands_and_the_score_stays_with_the_colours() {
    let mut tab = Browser::default().open("rules=classic&board=XXX.OO.&turn=X");
    let swapped = tab.play("4").again().session.fragment();
    assert_eq!(swapped, "rules=classic&board=OOO.XX.&turn=O");
    assert_eq!(tab.score(), [0, 1, 0]);
    assert_eq!(tab.play("4").again().score(), [0, 1, 1]);
    assert_eq!(tab.session.fragment(), "rules=classic&board=XXX.OO.&turn=X");
}

#[test]
fn levels_remembers_the_fair_start_that_new_game_gave_it() {
    let link = Some(fair_start(&Settings::classic(), 5).unwrap().as_start().unwrap().link());
    let mut tab = Browser::default().open("");
    tab.open(Destination::Challenge { level: Level::Strong, link });
    assert!(tab.session.view().wants_fair_start);
}

#[test]
fn an_address_earns_no_rating_for_a_retry_or_for_moves_that_it_holds() {
    for (address, moves) in [
        ("puzzle=4&set=retry&rules=classic&moves=4455", "3"),
        ("puzzle=4&set=rated&rules=classic&moves=445532", "6"),
    ] {
        let mut tab = with_puzzles(&Browser::default());
        assert_eq!(work(tab.follow(address).play(moves)).puzzle_view().phase, Phase::Solved);
        assert_eq!((tab.progress().rating, tab.is_solved(PUZZLES[0].0)), (800, false));
    }
}

#[test]
fn help_costs_rating_only_once_it_is_given() {
    for help in [PuzzleCommand::Hint, PuzzleCommand::ShowSolution] {
        let mut tab = with_puzzles(&Browser::default());
        tab.puzzle(PUZZLES[0].0, "rated").send(Command::Puzzle(help)).send(Command::ComputerFailed);
        assert_eq!(tab.progress().rating, 800);
        assert_eq!(work(tab.send(Command::RetryComputer)).progress().rating, 760);
    }
}

#[test]
fn a_try_counts_after_a_reload_whatever_another_tab_has_begun() {
    let browser = Browser::default();
    let mut tab = with_puzzles(&browser);
    work(tab.puzzle(PUZZLES[0].0, "rated").play("3"));
    browser.open("lesson=1").play("4");
    let finish = if tab.moves().ends_with('2') { "6" } else { "2" };
    assert!(tab.reload().play(finish).is_solved(PUZZLES[0].0));
}
