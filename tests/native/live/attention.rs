//! Nobody waits for the other by mistake.

use upfour::live::{Attention, Intent};
use upfour::session::{Command, Destination, EndingKind, LiveCommand, NetworkCommand, Page, Stage};

use super::world::World;

fn go_elsewhere(world: &mut World, tab: usize) {
    world.send(tab, Command::Open(Destination::NewGame(String::new())));
}

/// The games in which it is a tab's turn, and those with other news.
fn marks(world: &mut World, tab: usize) -> (usize, usize) {
    let view = world.tab(tab).session.view();
    (view.live_turns, view.live_news)
}

fn delete(world: &mut World, tab: usize) {
    let id = world.tab(tab).session.list(0..1).games.remove(0).id;
    world.send(tab, Command::Delete(id));
}

#[test]
fn what_needs_a_player_or_ends_their_game_is_marked_until_they_have_seen_it() {
    for (moves, intents, expected) in [
        ("", &[][..], (0, 0)),
        ("", &[Intent::Move(0)], (1, 0)),
        ("", &[Intent::Draw], (1, 0)),
        ("", &[Intent::Say(2)], (0, 1)),
        ("", &[Intent::Resign], (0, 1)),
        ("121212", &[Intent::Move(0)], (0, 1)),
        ("1212121", &[], (0, 0)),
        ("1212121", &[Intent::Rematch], (0, 1)),
        ("1212121", &[Intent::Rematch, Intent::Say(0)], (0, 1)),
    ] {
        let mut world = World::pair("rules=classic", None);
        world.play(moves).close(1);
        intents.iter().for_each(|&intent| _ = world.step(0, intent));
        world.devices[1].browser.0.borrow_mut().days_on = 2;
        let tab = world.open_at(1, "");
        assert_eq!(marks(world.wait(1000), tab), expected, "{moves} {intents:?}");

        let id = world.tab(tab).session.list(0..1).games.remove(0).id;
        world.send(tab, Command::Open(Destination::Stored { id, link: None }));
        let said = intents.iter().any(|intent| matches!(intent, Intent::Say(_)));
        assert_eq!(world.wait(3000).view(tab).phrase.is_some(), said);
        assert_eq!(world.wait(4000).view(tab).phrase, None);
        go_elsewhere(&mut world, tab);
        assert_eq!(marks(&mut world, tab), (expected.0, 0), "{moves} {intents:?}");
    }
}

#[test]
fn a_turn_in_a_rematch_is_marked_for_a_player_who_has_left() {
    let mut world = World::pair("rules=classic", None);
    go_elsewhere(world.step(0, Intent::Resign).step(1, Intent::Rematch), 1);
    assert_eq!(marks(world.wait(1000), 1), (0, 0));
    assert_eq!(marks(world.step(0, Intent::Rematch), 1), (1, 0));
}

#[test]
fn news_reaches_a_player_in_review_and_waits_for_a_hidden_tab() {
    let mut world = World::pair("rules=classic", None);
    world.play("1212121").send(1, Command::Open(Destination::Study));
    assert!(world.tab(1).session.view().calling.is_none());
    world.step(0, Intent::Rematch);
    assert!(world.tab(1).session.view().calling.unwrap().live.sides[0].wants_rematch);

    world.send(1, Command::Leave);
    world.tell(1, NetworkCommand::Page(Page::Hidden));
    let view = world.step(0, Intent::Say(3)).wait(60_000).view(1);
    assert_eq!((view.attention, view.phrase), (Some(Attention::News), Some((1, 3))));
    world.tell(1, NetworkCommand::Page(Page::Visible));
    assert_eq!((world.view(1).attention, world.view(1).phrase), (None, Some((1, 3))));
}

#[test]
fn a_resignation_can_be_taken_back_and_stands_when_another_game_is_opened() {
    let mut world = World::pair("rules=classic", None);
    for is_meant in [true, false, true] {
        world.send(1, Command::Live(LiveCommand::Resign(is_meant)));
        assert_eq!(world.wait(1000).view(1).is_resigning, is_meant);
    }
    assert_eq!(world.view(0).ending, None);
    go_elsewhere(&mut world, 1);
    assert_eq!(world.wait(1000).view(0).ending.map(|ending| ending.winner), Some(1));
    assert_eq!(marks(&mut world, 1), (0, 0));
}

#[test]
fn deleting_a_game_resigns_it_even_if_no_relay_answers_until_the_next_visit() {
    let mut world = World::pair("rules=classic", None);
    world.play("4").network.stalled.push(1);
    delete(&mut world, 1);
    assert_eq!(world.tab(1).session.list(0..9).total, 0);
    world.close(1);
    world.open_at(1, "");
    let view = world.wait(2000).view(0);
    assert_eq!(
        view.ending.map(|ending| (ending.kind, ending.winner)),
        Some((EndingKind::Resigned, 1))
    );
    assert_eq!((view.leaver, view.may.rematch), (2, false));
    let kept = world.devices[1].browser.values();
    assert!(!kept.keys().any(|key| key.contains("live") || key.contains("game")), "{kept:?}");
}

#[test]
fn deleting_a_finished_game_keeps_its_result_and_deleting_an_invitation_closes_it() {
    let mut world = World::pair("rules=classic", None);
    delete(world.step(0, Intent::Resign).step(0, Intent::Rematch), 1);
    let view = world.wait(1000).view(0);
    assert_eq!(
        (view.ending.unwrap().winner, view.leaver, view.sides[0].wants_rematch),
        (2, 2, false)
    );

    let mut world = World::new("rules=classic", 0, None, 1, 1);
    delete(world.wait(1000), 0);
    let friend = world.wait(1000).add_device();
    let view = world.wait(1000).view(friend);
    assert_eq!((view.stage, view.ending.unwrap().kind), (Stage::Watching, EndingKind::Left));
}

#[test]
fn of_three_players_the_one_who_asked_is_named() {
    let mut world = World::new("players=3", 0, None, 1, 1).filled(2);
    world.step(2, Intent::Draw).step(0, Intent::Accept);
    assert_eq!([0, 1, 2].map(|tab| world.view(tab).request.unwrap().side), [3; 3]);
}

#[test]
fn a_declined_draw_leaves_takebacks_and_a_draw_that_is_agreed_says_so() {
    let mut world = World::pair("rules=classic", None);
    world.play("445").step(0, Intent::Draw).step(1, Intent::Decline);
    assert_eq!(
        [0, 1].map(|tab| (world.view(tab).may.draw, world.view(tab).may.take_back)),
        [(false, true); 2]
    );
    assert_eq!(world.step(1, Intent::TakeBack).step(0, Intent::Accept).moves(0), "4");

    world.step(1, Intent::Draw).close(1);
    assert!(world.step(0, Intent::Accept).view(0).request.unwrap().is_agreed);
}

#[test]
fn a_guest_who_opens_the_invitation_again_gets_their_seat_and_no_second() {
    let mut world = World::new("players=3", 0, None, 1, 1).filled(1);
    let [host, guest] = [0, 1].map(|device| world.open_at(device, &world.invitation.clone()));
    assert_eq!((world.view(host).stage, world.view(guest).stage), (Stage::Invited, Stage::Playing));
}
