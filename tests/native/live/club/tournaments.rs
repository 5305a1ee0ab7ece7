use upfour::club::{ClubIntent, Format, Holdup, Order, Outcome};
use upfour::live::{EndingKind, Intent};
use upfour::session::{ClubCommand, NetworkCommand, Page};

use super::super::world::{World, key};
use super::{ROUND_ROBIN, swiss};

fn round(world: &mut World, tab: usize) -> (usize, bool) {
    let tournament = world.inside(tab).tournament.unwrap();
    (tournament.round, tournament.is_over)
}

#[test]
fn a_round_robin_of_five_runs_by_itself() {
    let mut world = World::classic_club(5);
    world.order(Order::Start(ROUND_ROBIN)).order(Order::Start(ROUND_ROBIN));
    for number in 1..=5 {
        assert_eq!(round(&mut world, 0), (number, false));
        assert_eq!((1..=5).filter(|&tab| world.is_playing(tab)).count(), 4);
        world.resign_games().wait(11_000);
    }
    assert_eq!(round(&mut world, 3), (5, true));
    assert_eq!(world.scores(3), "Ann 4, Bob 3, Cy 2, Di 1, Ed 0");
    let tie_breaks: Vec<_> = world.inside(3).standings.iter().map(|row| row.tie_break).collect();
    assert_eq!(tie_breaks, [6.0, 3.0, 1.0, 0.0, 0.0]);
}

#[test]
fn a_swiss_gives_byes_takes_latecomers_and_leaves_out_who_is_withdrawn_or_away() {
    let mut world = World::classic_club(5);
    world.order(Order::Start(swiss(3)));
    assert_eq!(world.inside(0).tournament.unwrap().bye.as_deref(), Some("Ed"));
    let late = world.join("Late");
    world.ask(5, ClubIntent::Rest(true)).order(Order::Withdraw(key(5), true));
    world.resign_games().wait(11_000);
    assert_eq!(
        [1, 2, 3, 4, 5, late].map(|tab| world.is_playing(tab)),
        [true, true, true, false, false, true]
    );
    world.resign_games().tell(1, NetworkCommand::Page(Page::Closed));
    world.close(1);
    let seen = world.wait(11_000).inside(0);
    assert!(seen.games.iter().all(|game| !game.names.contains(&"Ann".into())));
    assert_eq!((seen.games.len(), seen.tournament.unwrap().bye.is_some()), (1, true));
}

#[test]
fn a_fair_start_is_played_from_each_side() {
    let mut world = World::classic_club(2);
    world.order(Order::Start(Format { has_fair_starts: true, ..ROUND_ROBIN }));
    let first = (world.tab(1).session.game().start().clone(), world.view(1).me);
    assert!(!first.0.is_usual());
    assert!(!world.resign_games().is_playing(1), "the ending is shown first");
    world.wait(4000);
    assert_eq!((world.tab(1).session.game().start().clone(), 3 - world.view(1).me), first);
    assert_eq!(world.resign_games().wait(2000).scores(0), "Ann 2, Bob 0");
}

#[test]
fn the_organiser_sets_an_abandoned_games_result_or_goes_on_without_it() {
    let mut world = World::classic_club(4);
    world.order(Order::Start(ROUND_ROBIN)).close(4);
    let abandoned =
        world.games(0).into_iter().find(|game| game.names.contains(&"Di".into())).unwrap();
    assert_eq!(abandoned.names[0], "Ann");
    assert_eq!(round(world.step(3, Intent::Resign).wait(20_000), 0), (1, false));
    world.order(Order::Rule(abandoned.label.clone(), Outcome::First));
    assert_eq!(world.view(1).ending.unwrap().kind, EndingKind::Ruled);
    assert_eq!(round(world.wait(6000), 0), (2, false));
    world.order(Order::Rule(abandoned.label, Outcome::Draw));
    assert_eq!(world.scores(0), "Bob 1, Ann 0.5, Di 0.5, Cy 0");

    let mut world = World::classic_club(6);
    world.order(Order::Start(swiss(3))).step(2, Intent::Resign).step(4, Intent::Resign);
    world.order(Order::NextRound(1)).order(Order::NextRound(1));
    assert_eq!((round(&mut world, 0), world.games(0).len()), ((2, false), 5));
}

#[test]
fn a_win_on_time_against_a_closed_page_counts_once_the_organiser_has_seen_it() {
    let mut world = World::club("rules=classic", Some((60, 0)), 2, 1, 7);
    world.order(Order::Start(ROUND_ROBIN)).play("441").close(2);
    assert_eq!(world.wait(120_000).scores(0), "Ann 1, Bob 0");
    assert!(world.tab(0).session.export_club_games().0.contains("441"));
}

#[test]
fn games_go_on_without_the_organiser_and_the_next_round_waits_for_their_return() {
    let mut world = World::classic_club(4);
    world.order(Order::Start(ROUND_ROBIN)).close(0);
    world.resign_games().wait(300_000);
    assert_eq!(
        (round(&mut world, 1), world.inside(1).holdup),
        ((1, false), Some(Holdup::Organiser))
    );
    let tabs = [world.reload(0), world.reload(0)];
    world.wait(12_000);
    assert_eq!(tabs.map(|tab| round(&mut world, tab)), [(2, false); 2]);
    assert!((1..=4).all(|tab| world.is_playing(tab)));
    let reloaded = world.reload(1);
    assert!(world.wait(2000).is_playing(reloaded));
}

#[test]
fn a_member_is_sent_nothing_of_other_games_and_the_wall_shows_them_all() {
    let mut world = World::classic_club(4);
    world.order(Order::Start(ROUND_ROBIN)).tell_club(0, ClubCommand::Wall(true)).wait(2000);
    let label =
        world.games(0).into_iter().find(|game| game.names.contains(&"Bob".into())).unwrap().label;
    let club = world.invitation.clone();
    let before = world.windows[1].received[&club];
    for column in [0, 1, 2, 3, 4, 5] {
        world.act(2, Intent::Move(column));
        world.act(3, Intent::Move(column));
        world.wait(0);
    }
    assert_eq!((world.windows[1].received.len(), world.windows[1].received[&club]), (2, before));
    let discs =
        world.wait(1000).tab(0).session.club_board(&label).iter().filter(|&&cell| cell > 0).count();
    assert_eq!((discs, world.moves(2).len()), (6, 6));
}

#[test]
fn an_organiser_who_has_just_come_pairs_nobody_who_is_away() {
    let mut world = World::classic_club(3);
    [0, 3].into_iter().for_each(|tab| world.close(tab));
    let organiser = world.wait(60_000).reload(0);
    assert!(!world.wait(1000).inside(organiser).organising.unwrap().may_start);
    world.wait(3000).tell_club(organiser, ClubCommand::Order(Order::Start(swiss(1)))).wait(2000);
    assert!(world.is_playing(1) && world.is_playing(2));
}

#[test]
fn ending_a_tournament_closes_its_open_games_so_that_the_next_one_begins() {
    let mut world = World::classic_club(2);
    world.order(Order::Start(ROUND_ROBIN)).play("44").order(Order::Finish);
    assert_eq!(world.view(1).ending.unwrap().kind, EndingKind::Ruled);
    world.order(Order::Start(ROUND_ROBIN)).wait(4000);
    assert_eq!((world.is_playing(1), world.moves(1)), (true, "-".into()));
    assert_eq!(world.games(0)[1].outcome, Some(Outcome::Void));
}

#[test]
fn a_round_calls_off_the_challenges_of_those_whom_it_pairs() {
    let mut world = World::club("rules=classic", Some((60, 0)), 2, 1, 7);
    world.challenge(1, 2).play("441").order(Order::Start(ROUND_ROBIN)).wait(4000);
    assert_eq!((world.is_playing(1), world.moves(1)), (true, "-".into()));
    let outcomes: Vec<_> = world.wait(120_000).games(0).iter().map(|game| game.outcome).collect();
    assert_eq!(outcomes, [None, Some(Outcome::Void)]);
}
