//! Whole tournaments in which the organiser alone acts, and decides each game by lot.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use upfour::club::{Charter, Club, Format, Order, Outcome};
use upfour::live::{Invitation, Party};
use upfour::{Game, Settings};

use super::super::world::{guest, key};
use super::{ROUND_ROBIN, swiss};

fn played(players: usize, format: Format, seed: u64) -> Club {
    let terms =
        Invitation::new(key(seed), key(0), &Game::new(Settings::classic()).unwrap(), 0, None);
    let mut club =
        Club::found(Charter::new("", terms).unwrap(), guest(key(0), "").identity, "", false);
    (1..=players as u64).for_each(|number| assert!(club.hear(key(number), "join:,", 0)));
    let mut rng = Rng::with_seed(seed);
    club.order(Order::Start(format), &|_| true);
    for round in 1.. {
        let games = club.state.games.iter().filter(|game| game.is_on());
        let labels: Vec<_> = games.map(|game| game.label.clone()).collect();
        if labels.is_empty() {
            break;
        }
        for label in labels {
            let outcome =
                [Outcome::First, Outcome::First, Outcome::Second, Outcome::Draw][rng.usize(..4)];
            club.order(Order::Rule(label, outcome), &|_| true);
        }
        club.order(Order::NextRound(round), &|_| true);
    }
    club
}

/// The pairs that met, and the most by which anyone had one side more than the other.
fn meetings(club: &Club) -> (usize, i32) {
    let (mut pairs, mut balances) = (BTreeSet::new(), BTreeMap::new());
    for &[first, second] in club.state.games.iter().map(|game| &game.players) {
        assert!(pairs.insert((first.min(second), first.max(second))), "two met twice");
        *balances.entry(first).or_insert(0i32) += 1;
        *balances.entry(second).or_insert(0) -= 1;
    }
    (pairs.len(), balances.values().map(|balance| balance.abs()).max().unwrap())
}

#[test]
fn a_round_robin_takes_the_fewest_rounds_and_shares_out_the_sides() {
    for players in 2..=12 {
        let club = played(players, ROUND_ROBIN, 1);
        assert_eq!(meetings(&club), (players * (players - 1) / 2, 1 - players as i32 % 2));
        assert_eq!(club.state.tournaments[0].byes.len(), (players - 1) | 1);
    }
}

#[test]
fn in_a_swiss_all_play_each_round_nobody_twice_and_a_bye_comes_once() {
    for (players, seed) in
        [8, 9, 13, 20, 33, 63, 64].into_iter().flat_map(|n| [(n, 1), (n, 2), (n, 3)])
    {
        let rounds = 6.min(players / 2);
        let club = played(players, swiss(rounds), seed);
        let (pairs, imbalance) = meetings(&club);
        assert!(
            pairs == rounds * (players / 2) && imbalance <= 2,
            "{players}: {pairs}, {imbalance}"
        );
        let byes: BTreeSet<_> = club.state.tournaments[0].byes.iter().flatten().collect();
        assert_eq!(byes.len(), rounds * (players % 2));
    }
}

#[test]
fn a_swiss_pairs_equal_scores_and_breaks_ties_by_the_opponents_points() {
    let state = played(64, swiss(2), 5).state;
    let first_round = |member| {
        let (game, side) =
            state.games.iter().find_map(|game| Some((game, game.side_of(member)?))).unwrap();
        game.outcome.unwrap().half_points()[side]
    };
    let uneven = state.games[32..]
        .iter()
        .filter(|game| first_round(game.players[0]) != first_round(game.players[1]));
    assert!(uneven.count() <= 2);
    let rows = state.standings(Some(0));
    let points = |member| rows.iter().find(|row| row.member == member).unwrap().points();
    for row in &rows {
        let opponents =
            state.games.iter().filter_map(|game| Some(game.players[1 - game.side_of(row.member)?]));
        assert_eq!(row.tie_break_points(), opponents.map(points).sum::<f32>());
    }
    assert!(rows.is_sorted_by(|a, b| (a.half_points, a.tie_break) >= (b.half_points, b.tie_break)));
}
