//! A game is known by its id, which its links carry.

use super::tab::{Browser, Tab};

fn classic(games: &[&[&str]]) -> Vec<Vec<String>> {
    let link = |moves: &&str| format!("rules=classic&moves={moves}");
    games.iter().map(|lines| lines.iter().map(link).collect()).collect()
}

/// Two friends make these moves in turn, and send each other the link after each.
fn play_by_links([first, second]: &mut [Tab; 2], moves: &str) {
    for (at, column) in moves.char_indices() {
        let (mover, friend) =
            if at % 2 == 0 { (&mut *first, &mut *second) } else { (&mut *second, &mut *first) };
        friend.follow(&mover.play(&column.to_string()).link());
    }
}

#[test]
fn a_move_from_a_link_without_an_id_never_joins_a_saved_game() {
    for is_played_here in [false, true] {
        let browser = Browser::default();
        let mut tab = browser.open("rules=classic");
        if is_played_here {
            tab.play("443533")
        } else {
            tab.follow("rules=classic&moves=443533")
        };
        assert_eq!(tab.follow("rules=classic&moves=4").reload().moves(), "4|43533");
        tab.play("1");
        assert_eq!(browser.games(), classic(&[&["41"], &["443533"]]));
        tab.delete(&tab.session.list(0..1).games[0].id);
        assert_eq!(browser.games(), classic(&[&["443533"]]));
    }
}

#[test]
fn a_link_without_an_id_is_kept_once_and_each_reply_to_it_is_a_game_of_its_own() {
    let (browser, link) = (Browser::default(), "rules=classic&moves=4");
    assert_eq!(browser.open(link).follow(link).link(), link);
    assert_eq!(browser.games(), classic(&[&["4"]]));
    let ours = browser.open(link).play("1").link();
    assert_eq!(browser.games(), classic(&[&["41"]]));
    assert_ne!(Browser::default().open(link).play("1").link(), ours);
}

#[test]
fn games_and_rematches_by_links_are_one_game_each_and_count_on_both_devices() {
    let browsers = [Browser::default(), Browser::default()];
    let mut tabs = browsers.each_ref().map(|browser| browser.open("rules=classic"));
    play_by_links(&mut tabs, "1212121");
    tabs[0].again();
    play_by_links(&mut tabs, "12121232");
    for (browser, tab) in browsers.iter().zip(&mut tabs) {
        assert_eq!(browser.games(), classic(&[&["12121232"], &["1212121"]]));
        assert_eq!(tab.score(), [0, 1, 1]);
    }
    assert_eq!(Browser::default().open(&tabs[0].link()).score(), [0, 0, 0]);
}

#[test]
fn an_id_with_other_settings_is_another_game() {
    let browser = Browser::default();
    let link = browser.open("rules=classic").play("44").link().replace("classic", "push-up");
    browser.open(&link).follow(&link).play("5");
    assert_eq!(browser.games(), [["rules=push-up&moves=445"], ["rules=classic&moves=44"]]);
}

#[test]
fn opening_an_old_game_makes_it_the_latest_and_keeps_its_date() {
    let browser = Browser::default();
    let mut tab = browser.open("rules=classic");
    let old = tab.play("44").new_game("").play("1").session.list(1..2).games.remove(0);
    browser.0.borrow_mut().days_on = 3;
    let date = |tab: &Tab| {
        tab.session.list(0..2).games.iter().find(|game| game.id == old.id).unwrap().time
    };
    assert_eq!(date(tab.resume(&old.id).undo(1)), old.time);
    assert_eq!(browser.open("").moves(), "4|4");
    assert_eq!(date(tab.play("5")), old.time + 3.0 * 86_400_000.0);
}

#[test]
fn the_library_reads_a_link_that_has_an_id() {
    let link = Browser::default().open("rules=classic").play("44").link();
    assert!(link.starts_with("game="));
    assert_eq!(crate::game(&link).link(), "rules=classic&moves=44");
}

#[test]
fn two_tabs_that_reply_to_the_same_link_without_an_id_make_two_games() {
    let browser = Browser::default();
    let [mut first, mut second] = [(); 2].map(|()| browser.open("rules=classic&moves=4"));
    first.play("1");
    second.reload().play("2");
    assert_eq!(browser.games(), classic(&[&["42"], &["41"]]));
}

#[test]
fn a_move_from_a_file_without_an_id_never_joins_a_saved_game() {
    let (browser, file) = (Browser::default(), "upfour 2 game rules=classic&moves=4 end");
    browser.open("").import(file).play("43533").import(file).play("1");
    assert_eq!(browser.games(), classic(&[&["41"], &["443533"]]));
}

#[test]
fn the_file_of_a_game_that_came_without_an_id_is_one_game() {
    let file = Browser::default().open("rules=classic&moves=4453").session.export_shown();
    assert_eq!(Browser::default().open("").import(&file).import(&file).session.list(0..9).total, 1);
}

#[test]
fn a_finished_game_stays_finished_when_it_is_looked_back_over_or_a_friend_tries_another_line() {
    let browser = Browser::default();
    let mut tab = browser.open("rules=classic");
    let link = tab.play("1212121").link();
    let listed = |tab: &Tab| tab.session.list(0..1).games.remove(0).line.unwrap().link;
    assert_eq!(listed(tab.undo(1)), "rules=classic&moves=1212121");
    assert_eq!(
        tab.follow(&Browser::default().open(&link).undo(2).play("1").link()).moves(),
        "121211"
    );
    assert_eq!(listed(&tab), "rules=classic&moves=1212121");
    assert_eq!(browser.games(), classic(&[&["1212121", "121211"]]));
}

#[test]
fn an_ending_that_names_no_player_of_the_game_is_passed_over() {
    let tab =
        Browser::default().open("game=a&names=41-42&ending=resigned:5:7&rules=classic&moves=445");
    assert_eq!(tab.play_view().live.unwrap().ending, None);
}
