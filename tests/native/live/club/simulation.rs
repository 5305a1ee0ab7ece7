//! A full club plays six rounds over wires that lose, repeat and delay, while people come and go.

use std::collections::BTreeSet;

use fastrand::Rng;
use upfour::club::{MOST_MEMBERS, Order, Outcome};
use upfour::live::Intent;
use upfour::session::ClubCommand;

use super::super::world::World;
use super::swiss;

const SECOND: u64 = 1000;
/// The organiser sets the result of a game that is still on after this long.
const PATIENCE: u64 = 150 * SECOND;

#[test]
fn sixty_four_members_end_with_the_same_standings() {
    let mut world = World::club("rules=classic&rows=3&cols=4&connect=3", None, MOST_MEMBERS, 1, 11);
    let mut rng = Rng::with_seed(11);
    world.wait(40 * SECOND).order(Order::Start(swiss(6)));
    world.network.noise = 0.03;
    // For each device its latest tab, and when it comes back if that is closed.
    let mut tabs: Vec<_> = (0..=MOST_MEMBERS).map(|tab| (tab, 0)).collect();
    let (mut round, mut since, mut absences) = (0, 0, 0);
    loop {
        assert!(world.now < 3600 * SECOND, "it is stuck in round {round}");
        for (device, (tab, back_at)) in tabs.iter_mut().enumerate() {
            if !world.windows[*tab].is_open {
                *tab = if world.now >= *back_at { world.reload(*tab) } else { *tab };
            } else if device > 0 && rng.u32(..1500) == 0 {
                world.close(*tab);
                (*back_at, absences) = (world.now + rng.u64(..400) * SECOND, absences + 1);
            } else if world.is_playing(*tab) {
                world.act(
                    *tab,
                    if rng.u32(..60) == 0 { Intent::Resign } else { Intent::Move(rng.usize(..4)) },
                );
            }
        }
        let organiser = tabs[0].0;
        if !world.wait(2 * SECOND).windows[organiser].is_open {
            continue;
        }
        let seen = world.inside(organiser);
        let tournament = seen.tournament.unwrap();
        if tournament.is_over {
            break;
        } else if tournament.round > round {
            (round, since) = (tournament.round, world.now);
            if round % 3 == 2 {
                world.wait(3 * SECOND).close(organiser);
                tabs[0].1 = world.now + 100 * SECOND;
            }
        } else if world.now - since > PATIENCE {
            for game in seen.games.into_iter().filter(|game| game.outcome.is_none()) {
                world.tell_club(
                    organiser,
                    ClubCommand::Order(Order::Rule(game.label, Outcome::Void)),
                );
            }
        }
    }
    world.network.noise = 0.0;
    let tabs: Vec<_> = (tabs.into_iter())
        .map(|(tab, _)| if world.windows[tab].is_open { tab } else { world.reload(tab) })
        .collect();
    tabs.iter().for_each(|&tab| _ = world.inside(tab));
    world.wait(150 * SECOND);
    let mut table = |tab| {
        let rows = world.inside(tab).standings.into_iter();
        rows.map(|row| (row.rank, row.name, row.points, row.tie_break)).collect::<Vec<_>>()
    };
    let expected = table(tabs[0]);
    tabs.iter().for_each(|&tab| assert_eq!(table(tab), expected));

    let games = world.games(tabs[0]);
    let pairs: BTreeSet<BTreeSet<_>> =
        games.iter().map(|game| game.names.iter().collect()).collect();
    let decided = games.iter().filter(|game| game.outcome != Some(Outcome::Void)).count();
    assert_eq!((round, expected.len(), pairs.len()), (6, MOST_MEMBERS, games.len()));
    assert!(
        absences > 5 && decided > 160,
        "{absences} absences, {decided} of {} games",
        games.len()
    );
}
