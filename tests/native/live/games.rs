//! Seats, moves, agreements and breaches, one at a time.

use upfour::live::{Breach, Ending, Intent, Invitation, clean_name};
use upfour::session::Problem;

use super::world::{World, key};

#[test]
fn each_moves_only_their_own_discs_and_later_visitors_watch() {
    let mut world = World::pair("rules=classic", None);
    let watcher = world.add_device();
    world.wait(1000);
    for tab in [1, watcher, 0, 0, watcher] {
        world.act(tab, Intent::Move(tab));
    }
    world.wait(1000);
    assert_eq!([0, 1, watcher].map(|tab| world.moves(tab)), ["1"; 3]);
    assert_eq!([0, 1, watcher].map(|tab| world.room(tab).me()), [Some(0), Some(1), None]);
    assert_eq!(world.room(watcher).own_log().text(), "");
}

#[test]
fn eight_people_take_turns() {
    let mut world = World::new("players=8&cols=9", 2, None, 1, 1);
    (0..7).for_each(|_| _ = world.add_device());
    world.wait(5000);
    world.play("123456789");
    assert!((0..8).all(|tab| world.moves(tab) == "123456789"));
    assert_eq!(world.room(0).round().side(0).number(), 3);
}

#[test]
fn a_friend_joins_and_answers_while_the_host_is_away() {
    let mut world = World::new("rules=classic", 0, None, 1, 1);
    world.play("4");
    world.close(0);
    let friend = world.add_device();
    world.wait(1000);
    world.play("5");
    world.close(friend);
    let host = world.open_tab(0);
    world.wait(1000);
    assert_eq!((&*world.moves(host), world.room(host).is_my_turn()), ("45", true));
}

#[test]
fn a_move_that_crosses_a_takeback_stands() {
    let mut world = World::pair("rules=classic", None);
    world.play("445");
    world.act(0, Intent::TakeBack);
    world.act(1, Intent::Move(0));
    world.wait(1000);
    assert_eq!([world.moves(0), world.moves(1)], ["4451"; 2]);
    assert_eq!(world.room(1).proposal(), None);

    world.act(0, Intent::TakeBack);
    world.wait(1000);
    world.act(1, Intent::Accept);
    world.wait(1000);
    assert_eq!([world.moves(0), world.moves(1)], ["44"; 2]);
}

#[test]
fn a_rematch_swaps_sides_and_keeps_the_score() {
    let mut world = World::pair("rules=classic", None);
    world.play("1212121");
    for tab in [0, 1] {
        world.act(tab, Intent::Rematch);
        world.wait(1000);
    }
    assert!(world.room(1).is_my_turn());
    world.act(1, Intent::Draw);
    world.wait(1000);
    world.act(0, Intent::Accept);
    world.wait(1000);
    let series = world.room(0).series;
    assert_eq!(
        (&series.wins[..], series.draws, series.round.ending),
        (&[1, 0][..], 1, Some(Ending::Agreed))
    );
}

#[test]
fn each_breach_stops_the_game_by_name_and_keeps_its_moves() {
    let forge = |change: &dyn Fn(&str, u16) -> String| {
        let mut world = World::pair("rules=classic", None);
        world.play("445");
        world.close(1);
        let forged = change(world.room(1).own_log().text(), world.room(1).round().check);
        world.forge(key(2), &forged, 0..1);
        world.wait(1000);
        assert!(world.moves(0).starts_with("445"));
        match world.room(0).ending() {
            Some(Ending::Stopped { culprit: 1, breach, .. }) => breach,
            other => panic!("{other:?}"),
        }
    };
    assert_eq!(forge(&|log, check| format!("{log}move:3:8:0:{check:x},")), Breach::Illegal);
    assert_eq!(forge(&|log, _| format!("{log}flag:2,")), Breach::Illegal);
    assert_eq!(
        forge(&|log, check| format!("{log}move:3:1:0:{check:x},move:4:1:0:0,")),
        Breach::OutOfTurn
    );
    assert_eq!(forge(&|log, _| log.replace("move:1:4", "move:1:3")), Breach::Contradictory);
    assert_eq!(forge(&|log, check| format!("{log}move:3:1:0:{:x},", check ^ 1)), Breach::Diverged);
    assert_eq!(forge(&|log, _| format!("{log}move:x,")), Breach::Unreadable);
    assert_eq!(forge(&|log, _| format!("{log}{}", "say:0,".repeat(4000))), Breach::Oversized);
}

#[test]
fn either_players_copy_restores_a_game_that_relays_forgot() {
    for device in [0, 1] {
        let mut world = World::pair("rules=classic", None);
        world.play("44556");
        [0, 1].into_iter().for_each(|tab| world.close(tab));
        world.network.relays[0].store.clear();
        world.open_tab(device);
        world.wait(2000);
        let watcher = world.add_device();
        world.wait(2000);
        assert_eq!((&*world.moves(watcher), world.room(watcher).me()), ("44556", None));
    }
}

#[test]
fn a_full_log_refuses_a_move_and_can_still_resign() {
    let mut world = World::pair("rows=1&repetitions=0&fullBoard=play-on&connect=7", None);
    for made in 0.. {
        if world.step(made % 2, Intent::Move(0)).wait(2000).room(0).round().point() == made {
            break;
        }
    }
    assert!((2200..3000).contains(&world.moves(0).len()), "{}", world.moves(0).len());
    world.act(0, Intent::Resign);
    world.wait(3000);
    assert_eq!([0, 1].map(|tab| world.room(tab).ending()), [Some(Ending::Resigned(0)); 2]);
}

#[test]
fn an_invitation_opens_as_people_send_it_and_is_refused_when_cut_or_changed() {
    let world = World::new("rules=classic&rows=8", 1, Some((300, 3)), 1, 1);
    let (invitation, link) = (world.room(0).invitation, world.invitation);
    for sent in
        [link.to_uppercase(), format!("{link})."), format!(" {link}\n"), invitation.link_for("ab")]
    {
        assert_eq!(Invitation::read(&sent).unwrap().0, invitation, "{sent}");
    }
    let cut = (6..link.len()).map(|end| link[..end].to_owned());
    for broken in cut.chain([
        link.replace("clock=300", "clock=900"),
        link.replace("side=2", "side=0"),
        link.replace("live=2", "live=1"),
    ]) {
        assert_eq!(Invitation::read(&broken), Err(Problem::BrokenInvitation), "{broken}");
    }
    let newer = Invitation::read(&link.replace("live=2-", "live=3-"));
    assert_eq!(newer, Err(Problem::NewerFormat { text: "3".into() }));
}

#[test]
fn a_name_is_short_and_plain() {
    assert_eq!(clean_name(" An\u{202e}n\n"), "Ann");
    assert_eq!(clean_name(&"é".repeat(500)), "é".repeat(20));
}
