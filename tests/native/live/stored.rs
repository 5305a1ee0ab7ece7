//! Live games as they are stored, exported, and opened by later releases.

use upfour::live::{Intent, Room};
use upfour::session::EndingKind;

use super::world::{World, guest, key};
use crate::session::tab::{Browser, Tab};

fn expect_ending(tab: &mut Tab, kind: EndingKind, winner: u8) {
    let view = tab.play_view();
    let live = view.live.unwrap();
    assert_eq!(
        (live.names, live.ending.map(|ending| (ending.kind, ending.winner))),
        (vec!["Ann".into(), "Bob".into()], Some((kind, winner)))
    );
    assert!(view.is_over);
    assert_eq!(tab.play("1").moves(), "44");
}

#[test]
fn a_live_game_keeps_its_names_and_its_ending_in_a_file_in_a_link_and_after_a_rematch() {
    for (acts, kind, winner) in [
        (&[(1, Intent::Resign)][..], EndingKind::Resigned, 1),
        (&[(1, Intent::Draw), (0, Intent::Accept)], EndingKind::Agreed, 0),
    ] {
        let mut world = World::pair("rules=classic", None);
        world.step(0, Intent::Move(3)).step(1, Intent::Move(3));
        acts.iter().for_each(|&(at, intent)| _ = world.step(at, intent));
        let (file, link) = (world.tab(0).session.export_shown(), world.tab(1).link());
        expect_ending(Browser::default().open("").import(&file).reload(), kind, winner);
        expect_ending(Browser::default().open(&link).reload(), kind, winner);

        world.step(0, Intent::Rematch).step(1, Intent::Rematch);
        world.tab(0).follow(&link);
        world.tab(1).import(&file);
        for tab in world.windows.iter_mut().map(|window| &mut window.tab) {
            let games = tab.session.list(0..9).games;
            assert_eq!(Vec::from_iter(games.iter().map(|game| game.room.is_some())), [true, false]);
            expect_ending(tab.resume(&games[1].id), kind, winner);
        }
    }
}

#[test]
fn a_players_own_export_leaves_their_seat_and_gives_nobody_else_one() {
    let mut world = World::pair("rules=classic", None);
    let file = world.step(0, Intent::Move(3)).tab(1).session.export_shown();
    assert!(world.tab(1).import(&file).session.view().is_in_room);
    assert_eq!(world.step(1, Intent::Move(4)).tab(0).moves(), "45");

    let browser = Browser::default();
    assert!(!browser.open("").import(&file).play("1").session.view().is_in_room);
    assert_eq!(browser.games(), [["rules=classic&moves=41"], ["rules=classic&moves=4"]]);
}

#[test]
fn a_room_of_each_format_opens_whole() {
    for sample in [include_str!("../../data/live-1.txt"), include_str!("../../data/live-2.txt")] {
        let room = Room::read(sample.trim()).unwrap();
        assert_eq!((room.me(), &*room.round().game.move_string()), (Some(1), "445"));
        assert_eq!(room.name_of(1), room.own_log().name().unwrap());
        assert!(room.is_my_turn() && !room.name_of(0).is_empty());
    }
}

/// Its events are of the kind that the earlier release has left on the relays, and still reads.
#[test]
fn an_invitation_of_version_1_goes_on() {
    let sample = include_str!("../../data/live-1.txt").trim();
    let mut world = World::empty(1, 1);
    world.invitation = sample.split('|').nth(1).unwrap().into();
    let host = Room::new(Room::read(sample).unwrap().invitation, guest(key(1), "").identity, "Ann");
    let stored = ("upfour/live/9e3779b97f4a".into(), host.write());
    world.visit(Browser::with([stored].into()), &format!("{}&me=9e3779b97f4a", world.invitation));
    let mut world = world.filled(1);
    assert_eq!(world.play("4455").moves(1), "4455");
    assert!(
        world.network.relays[0]
            .store
            .iter()
            .all(|event| event.kind == 30078 && event.text.starts_with("1 "))
    );
}
