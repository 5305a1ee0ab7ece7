//! What relays are sent, and what is done about their refusals.

use upfour::live::{Connection, Intent, Time};
use upfour::session::{Command, Destination, Host, NetworkCommand, Page};

use super::relay::Health;
use super::world::{World, guest, key};

const MINUTE: Time = 60_000;
const HOUR: Time = 60 * MINUTE;

fn pair_on(healths: &[Health]) -> World {
    let mut world = World::new("rules=classic&rows=9&connect=7", 0, None, healths.len(), 7);
    (0..healths.len()).for_each(|relay| world.network.set_health(relay, healths[relay], 0));
    world.filled(1)
}

/// Two players who each think for this long. Gives the longest that a move took to arrive.
fn play_on(world: &mut World, moves: usize, thinking: Time) -> Time {
    let mut delay_of = |made: usize| {
        world.wait(thinking).act(made % 2, Intent::Move(made / 2 % 3 * 2 + made / 6 % 2));
        let sent_at = world.wait(0).now;
        while world.moves(1 - made % 2).len() <= made {
            assert!(world.wait(1000).now < sent_at + HOUR, "move {made} never arrives");
        }
        world.now - sent_at
    };
    (0..moves).map(&mut delay_of).max().unwrap()
}

#[test]
fn an_idle_game_stores_nothing_and_says_little_and_a_finished_one_is_silent() {
    for players in [2, 3, 8] {
        let mut world =
            World::new(&format!("players={players}"), 0, None, 2, 1).filled(players - 1);
        world.play("1").wait(2 * MINUTE).events.clear();
        world.wait(20 * MINUTE);
        assert!(world.events.iter().all(|&(.., kind)| kind == 24744));
        assert!((30..=40).contains(&world.events.len()), "{}", world.events.len());
        assert!(world.view(0).sides.iter().all(|side| !side.is_away));

        world.step(0, Intent::Resign).events.clear();
        world.wait(10 * MINUTE).tell(0, NetworkCommand::Page(Page::Closed));
        world.open_tab(1);
        assert_eq!(world.wait(MINUTE).events, []);
    }
}

#[test]
fn a_friend_is_away_at_once_if_their_page_says_so_and_soon_if_it_cannot() {
    let mut world = World::pair("rules=classic", None);
    let is_away = |world: &mut World, time| world.wait(time).view(0).sides[1].is_away;
    assert!(!is_away(&mut world, 5000));
    world.tell(1, NetworkCommand::Page(Page::Closed));
    assert!(is_away(&mut world, 1000));
    world.tell(1, NetworkCommand::Page(Page::Hidden));
    assert!(!is_away(&mut world, 1000));
    world.close(1);
    assert!(is_away(&mut world, 140_000));
}

#[test]
fn all_games_share_one_socket_and_nothing_stays_open_after_the_last() {
    let mut world = World::new("rules=classic", 0, None, 2, 1);
    for number in 10..14 {
        let (guest, link) = (guest(key(number), ""), String::new());
        let host = Host { guest, link, side: 0, clock: None, secret: key(number) };
        world.wait(1000).send(0, Command::Open(Destination::Invitation(host)));
    }
    let counts = |world: &World| {
        Vec::from_iter(
            world.network.relays.iter().map(|each| (each.connections, each.queries.len())),
        )
    };
    assert_eq!(counts(world.wait(HOUR)), [(1, 5); 2]);
    for game in world.tab(0).session.list(0..9).games {
        world.send(0, Command::Delete(game.id));
    }
    assert_eq!(counts(world.wait(HOUR)), [(1, 0); 2]);
    assert!(!world.tab(0).session.view().needs_relays);
}

#[test]
fn a_game_is_playable_on_six_events_a_minute_beside_a_relay_that_bans() {
    let six = Health::Limited(6, MINUTE);
    for (thinking, longest) in [(2000, MINUTE), (8000, MINUTE), (12_000, 0), (40_000, 0)] {
        let mut world = pair_on(&[six, Health::Limited(10, 15 * MINUTE)]);
        let delay = play_on(world.wait(MINUTE), 30, thinking);
        assert!(delay <= longest, "at {thinking} ms a move, one took {delay} ms");
        assert!(world.now < MINUTE + 30 * (thinking + 3000).max(13_000), "{} ms", world.now);
        assert!(!world.network.relays.iter().any(|relay| relay.has_banned()));
    }
}

#[test]
fn one_relays_refusals_slow_no_other() {
    for reason in ["rate-limited: slow down", "blocked: no", "error: disk full"] {
        let mut world = pair_on(&[Health::RefusingEvents(reason), Health::Well]);
        assert_eq!(play_on(&mut world, 30, 3000), 0);
        assert!(world.network.relays[0].refused.len() <= 6, "{reason}");
        assert_eq!((world.view(0).connection, world.view(0).refusal), (Connection::Sent, None));
    }
}

#[test]
fn each_refusal_has_its_own_wait_and_is_told_in_the_relays_words() {
    for (reason, minutes) in [
        ("rate-limited: you are noting too much, so try later", &[0, 0, 1, 2, 5, 10, 21, 41][..]),
        ("error: could not connect to the database", &[0, 1, 3, 7, 15, 31]),
        ("", &[0, 1, 3, 7, 15, 31]),
        ("auth-required: and then your key is not the right one", &[0, 0, 1, 3, 7, 15, 31]),
        ("invalid: event creation date is too far off from the current time", &[0, 5, 15, 35]),
        ("blocked: you are banned from posting here", &[0]),
        ("restricted: not allowed to write", &[0]),
        ("pow: difficulty 26 is less than 30", &[0]),
    ] {
        let mut world = pair_on(&[Health::Well]);
        world.close(1);
        world.network.set_health(0, Health::RefusingEvents(reason), world.now);
        let start = world.now;
        world.step(0, Intent::Move(3)).wait(59 * MINUTE);
        let tries = world.network.relays[0].refused.iter().map(|time| (time - start) / MINUTE);
        assert_eq!(Vec::from_iter(tries), minutes, "{reason}");
        let view = world.view(0);
        assert_eq!((view.connection, view.refusal.as_deref()), (Connection::Refused, Some(reason)));
        world.network.set_health(0, Health::Well, world.now);
        assert_eq!(world.wait(17 * MINUTE).view(0).connection, Connection::Sent, "{reason}");
    }
}

#[test]
fn a_refused_query_is_told_and_costs_no_new_socket() {
    let mut world = pair_on(&[Health::RefusingQueries("restricted: members only")]);
    assert_eq!(
        world.wait(30 * MINUTE).view(1).refusal.as_deref(),
        Some("restricted: members only")
    );
    let relay = &world.network.relays[0];
    assert_eq!((relay.connections, relay.refused.len()), (2, 2));
}

#[test]
fn a_relay_serves_that_wants_a_key_hides_app_data_or_refuses_greetings() {
    for health in [
        Health::Guarded,
        Health::Private,
        Health::RefusingGreetings("blocked: kind"),
        Health::RefusingGreetings("rate-limited: hush"),
    ] {
        let mut world = pair_on(&[health]);
        assert_eq!(play_on(world.wait(5 * MINUTE), 6, 3000), 0, "{health:?}");
        assert!(world.network.relays[0].refused.len() <= 2, "{health:?}");
        assert!(
            world.wait(5 * MINUTE).view(0).sides.iter().all(|side| !side.is_away),
            "{health:?}"
        );
    }
}

#[test]
fn a_relay_that_swallows_events_is_not_fed_for_ever() {
    let mut world = pair_on(&[Health::Swallowing, Health::Well]);
    world.wait(HOUR);
    assert!(world.events.iter().filter(|&&(.., kind)| kind == 34744).count() <= 14);
}

#[test]
fn a_relay_that_hangs_is_told_of_and_a_page_that_wakes_finds_a_dead_socket_soon() {
    let mut world = World::pair("rules=classic", None);
    world.network.set_health(0, Health::Hung, world.now);
    assert_eq!(world.step(0, Intent::Move(3)).view(0).connection, Connection::Sending);
    assert_eq!(world.wait(8000).view(0).connection, Connection::NoRelay);
    world.network.set_health(0, Health::Well, world.now);
    assert_eq!(world.wait(70_000).moves(1), "4");

    world.network.stalled.push(0);
    world.step(1, Intent::Move(3)).tell(0, NetworkCommand::Wake);
    world.wait(3000).network.stalled.clear();
    assert_eq!(world.wait(2000).moves(0), "44");
}

#[test]
fn a_limit_of_six_a_minute_costs_no_game_of_one_minute() {
    let mut world = World::new("rules=classic&rows=9&connect=7", 0, Some((60, 2)), 1, 7);
    world.network.set_health(0, Health::Limited(6, MINUTE), 0);
    let mut world = world.filled(1);
    play_on(&mut world, 20, 1000);
    assert_eq!(world.view(0).ending, None);
}
