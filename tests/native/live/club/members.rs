use upfour::club::{Admission, Club, ClubIntent, MOST_MEMBERS, Order, Outcome};
use upfour::live::{EndingKind, Intent, Invitation};
use upfour::session::{
    ClubCommand, Command, Destination, Event, Founder, Host, Problem, ScreenView, Stage,
};

use super::super::relay::Health;
use super::super::world::{World, guest, key};
use super::ROUND_ROBIN;
use crate::session::tab::Browser;

#[test]
fn a_challenge_opens_both_boards_and_its_result_counts_for_everyone() {
    let mut world = World::classic_club(3);
    world.challenge(1, 2);
    assert_eq!([1, 2, 3].map(|tab| world.is_playing(tab)), [true, true, false]);
    assert!(world.inside(3).standings.iter().all(|row| !row.may_challenge));
    world.play("1212121").wait(1000);
    assert!(!world.view(1).may.rematch);
    for tab in 0..4 {
        assert_eq!(world.scores(tab), "Bob 1, Ann 0, Cy 0");
    }
    let label = world.games(3).remove(0).label;
    world.tell_club(3, ClubCommand::Open(label));
    assert!(matches!(world.screen(3), ScreenView::Study(_)));
    world.send(3, Command::Leave);
    assert!(matches!(world.screen(3), ScreenView::Club(_)));
    world.challenge(1, 2);
    assert_eq!(world.mover(), Some(1), "the second game is from the other side");
}

#[test]
fn a_challenge_can_be_declined_or_taken_back_and_two_that_cross_are_one_game() {
    let mut world = World::classic_club(2);
    let (ann, bob) = (key(2), key(3));
    world.ask(1, ClubIntent::Challenge(bob)).ask(2, ClubIntent::Decline(ann));
    assert_eq!(world.inside(1).challenged, Some(("Bob".into(), true)));
    world.ask(1, ClubIntent::Challenge(bob));
    assert_eq!(world.inside(2).challengers.len(), 1);
    world.ask(1, ClubIntent::Cancel).ask(2, ClubIntent::Accept(ann));
    assert!(world.games(0).is_empty());
    world.ask(1, ClubIntent::Challenge(bob)).ask(2, ClubIntent::Challenge(ann));
    assert_eq!(world.games(0).len(), 1);
}

#[test]
fn anyone_may_watch_but_only_its_players_play_and_a_watcher_stores_nothing() {
    let mut world = World::classic_club(3);
    let label = world.challenge(1, 2).play("44").games(3).remove(0).label;
    world.tell_club(3, ClubCommand::Open(label)).wait(2000).step(3, Intent::Move(0));
    assert_eq!((world.view(3).stage, world.moves(1)), (Stage::Watching, "44".into()));
    let watcher = world.reload(3);
    assert_eq!(world.wait(2000).play("5").moves(watcher), "445");
    assert_eq!(world.tab(watcher).session.list(0..9).total, 0);

    // A game's link lets a stranger watch that game, and no more.
    let link = world.view(1).invitation;
    assert!(!link.contains(&world.invitation.split_once("live=2-").unwrap().1[..32]));
    world.invitation = link;
    let stranger = world.add_device();
    assert_eq!(world.wait(2000).view(stranger).stage, Stage::Watching);
}

#[test]
fn members_with_one_name_are_told_apart_and_the_organiser_can_rename_and_remove() {
    let mut world = World::classic_club(1);
    for name in ["ann", "Ann (2)", "", "Org"] {
        world.join(name);
        world.wait(2000);
    }
    assert_eq!(world.scores(1), "Ann 0, ann (2) 0, Ann (2) (2) 0, #5 0, Org (2) 0");
    world.order(Order::Rename(key(3), " Annie ".into())).order(Order::Remove(key(5)));
    assert_eq!(world.scores(1), "Ann 0, Annie 0, Ann (2) 0, Org (2) 0");
    assert_eq!(world.inside(4).admission, Admission::Removed);
    world.order(Order::Remove(key(6))).order(Order::Rename(key(3), "Org (2)".into()));
    assert_eq!(world.scores(1), "Ann 0, Org (2) 0, Ann (2) 0");
    world.tell_club(1, ClubCommand::Order(Order::Remove(key(3)))).wait(2000);
    assert_eq!(world.inside(2).admission, Admission::In);
}

#[test]
fn only_the_organisers_log_can_pair_or_overrule_and_a_claim_alone_wins_nothing() {
    let mut world = World::classic_club(2);
    world.order(Order::Start(ROUND_ROBIN)).close(1);
    let lies =
        "join:416e6e,rule:t0:-:first,rule:t0:-:second,finish,door:false,report:t0:-:on-board:1:0,";
    world.forge(key(2), lies, 0..1);
    let seen = world.wait(60_000).inside(0);
    assert!(seen.is_open && !seen.tournament.unwrap().is_over);
    assert_eq!((seen.games[0].outcome, seen.games[0].is_in_doubt), (None, true));
}

#[test]
fn a_closed_door_and_a_full_club_say_so_and_let_in_once_there_is_a_place() {
    let mut world = World::classic_club(1);
    let late = world.order(Order::Door(false)).join("Late");
    assert_eq!(world.wait(2000).inside(late).admission, Admission::Closed);
    assert_eq!(world.order(Order::Door(true)).inside(late).admission, Admission::In);

    (100..98 + MOST_MEMBERS as u64).for_each(|number| world.forge(key(number), "join:41,", 0..1));
    let extra = world.wait(3000).join("Extra");
    assert_eq!(world.wait(2000).inside(extra).admission, Admission::Full);
    assert_eq!(world.order(Order::Remove(key(100))).inside(extra).admission, Admission::In);
}

#[test]
fn a_link_that_is_cut_anywhere_is_refused_and_a_club_is_for_two() {
    let mut world = World::club("rules=classic", Some((60, 2)), 0, 1, 7);
    for end in "club=".len()..world.invitation.len() {
        let events = Browser::default().open(&world.invitation[..end]).events;
        let is_refusal =
            |event: &Event| matches!(event, Event::Unopened { problem: Problem::BrokenClub, .. });
        assert!(events.iter().any(is_refusal), "{}: {events:?}", &world.invitation[..end]);
    }
    let host = Host {
        guest: guest(key(9), ""),
        link: "players=3".into(),
        side: 0,
        clock: None,
        secret: key(9),
    };
    let founder = Founder { host, name: String::new(), plays: true };
    let events = world.tab(0).session.send(Command::Open(Destination::NewClub(founder)));
    assert!(matches!(events[0], Event::Unopened { problem: Problem::ClubPlayers, .. }));
}

#[test]
fn members_come_in_and_play_while_the_organiser_is_away() {
    let mut world = World::classic_club(1);
    world.close(0);
    let late = world.join("Late");
    world.wait(2000).challenge(1, late).play("1212121").wait(1000);
    assert_eq!(world.scores(1), "Late 1, Ann 0");
    let organiser = world.reload(0);
    assert_eq!(world.wait(2000).scores(organiser), "Late 1, Ann 0");
}

#[test]
fn a_club_outlives_a_relay_that_forgets_and_is_listed_until_it_is_left() {
    let mut world = World::classic_club(2);
    world.challenge(1, 2).play("1212121").wait(5000);
    (0..3).for_each(|tab| world.close(tab));
    world.network.set_health(0, Health::Dead, world.now);
    world.network.relays[0] = Default::default();
    let organiser = world.open_at(0, "");
    let listed = world.tab(organiser).session.clubs().remove(0);
    assert_eq!((&*listed.name, listed.members, listed.is_organiser), ("Class 7b", 3, true));
    assert_eq!(world.scores(organiser), "Bob 1, Ann 0");
    let newcomer = world.wait(5000).join("New");
    assert_eq!(world.wait(3000).scores(newcomer), "Bob 1, Ann 0, New 0");

    let id = world.tab(newcomer).session.clubs().remove(0).id;
    world.send(newcomer, Command::Delete(id));
    assert_eq!(world.wait(2000).scores(organiser), "Bob 1, Ann 0");
    assert!(!world.devices[3].browser.values().keys().any(|key| key.contains("club/")));
}

#[test]
fn deleting_a_game_resigns_it_and_being_removed_forfeits_it() {
    let mut world = World::classic_club(4);
    world.challenge(1, 2).challenge(3, 4);
    let id = world.tab(1).session.list(0..1).games.remove(0).id;
    world.send(1, Command::Delete(id));
    world.order(Order::Remove(key(5)));
    assert_eq!(world.view(3).ending.unwrap().kind, EndingKind::Ruled);
    assert_eq!(world.view(3).club.unwrap().ruling, Some(Outcome::Second));
    assert_eq!(world.wait(5000).scores(0), "Bob 1, Cy 1, Ann 0, Di 0");
    assert_eq!(world.tab(1).session.list(0..1).total, 0);
    let id = world.tab(3).session.clubs().remove(0).id;
    world.send(3, Command::Delete(id));
    assert_eq!(world.wait(2000).scores(0), "Bob 1, Cy 1, Ann 0, Di 0", "a win outlasts leaving");
}

#[test]
fn the_exports_keep_names_as_text_and_games_whole() {
    let mut world = World::classic_club(0);
    let (one, other) = (world.wait(1000).join("=1+1,\"x\""), world.wait(2000).join("3/4"));
    world.wait(3000).order(Order::Start(ROUND_ROBIN)).play("44").resign_games().wait(2000);
    assert!(world.is_at_a_board(one) && world.is_at_a_board(other));
    assert_eq!(
        world.tab(0).session.export_standings(),
        "\u{feff}Rank,Name,Points,Tie-break,Wins,Draws,Losses,Tournament\n\
         1,\"'=1+1,\"\"x\"\"\",1,0,1,0,0,1\n2,'3/4,0,0,0,0,1,1\n"
    );
    let (file, left_out) = world.tab(0).session.export_club_games();
    for player in [one, other] {
        world.send(player, Command::Import(file.clone()));
        assert_eq!(world.tab(player).session.list(0..9).total, 1, "their own game is not doubled");
    }
    let mut reader = Browser::default().open("");
    reader.send(Command::Import(file));
    let game = reader.session.list(0..1).games.remove(0);
    let live = game.live.unwrap();
    assert_eq!((left_out, game.line.unwrap().link), (0, "rules=classic&moves=44".into()));
    assert_eq!((live.names.len(), live.ending.unwrap().kind), (2, EndingKind::Resigned));
}

#[test]
fn a_club_and_a_game_in_the_first_format_open() {
    let sample = include_str!("stored-1.txt").lines().collect::<Vec<_>>();
    let club = Club::read(sample[0]).unwrap();
    assert_eq!(club.write(), sample[0]);
    assert_eq!((&*club.charter.name, club.state.members.len()), ("Class 7b", 4));
    let game = &club.state.games[0];
    assert_eq!(
        (game.outcome, club.replayed(game).unwrap().move_string()),
        (Some(Outcome::First), "1212121".into())
    );
    assert_eq!(club.invitation(game), Invitation::read(sample[1]).unwrap().0);
}
