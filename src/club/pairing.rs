//! Who meets whom in the next round, and who moves first. No two meet twice in a tournament.

use petgraph::algo::maximum_matching;
use petgraph::graph::UnGraph;

use super::{Number, State};

/// Two places in the list of entrants, the earlier first.
type Edge = (usize, usize);

#[derive(Debug, Default)]
pub(super) struct Pairing {
    /// Each in turn order.
    pub pairs: Vec<[Number; 2]>,
    pub bye: Option<Number>,
}

struct Entrant {
    number: Number,
    half_points: u32,
    opponents: Vec<Number>,
    /// Games as the first player, less those as the second.
    balance: i32,
    /// 1 if they were first in their last game, and -1 if second.
    last: i32,
}

impl Entrant {
    /// The higher, the more it is their turn to be second.
    fn leaning(&self) -> i32 {
        2 * self.balance + self.last
    }
}

fn most_pairs(edges: &[Edge]) -> usize {
    let edges = edges.iter().map(|&(one, other)| (one as u32, other as u32));
    maximum_matching(&UnGraph::<(), ()>::from_edges(edges)).len()
}

fn without(edges: &[Edge], gone: &[usize]) -> Vec<Edge> {
    edges.iter().copied().filter(|(a, b)| !gone.contains(a) && !gone.contains(b)).collect()
}

/// Takes each edge in its turn, unless that would leave someone else without an opponent.
fn choose(mut edges: Vec<Edge>) -> Vec<Edge> {
    let (wanted, mut chosen) = (most_pairs(&edges), Vec::new());
    while chosen.len() < wanted {
        let (one, other) = edges.remove(0);
        let rest = without(&edges, &[one, other]);
        if chosen.len() + 1 + most_pairs(&rest) == wanted {
            chosen.push((one, other));
            edges = rest;
        }
    }
    chosen
}

/// Of the latest tournament, among the members who are `ready`.
pub(super) fn pair(state: &State, is_ready: impl Fn(Number) -> bool) -> Pairing {
    let Some(tournament) = state.tournaments.last() else { return Pairing::default() };
    let mut entrants = entrants(state);
    if tournament.format.rounds.is_none() {
        entrants.sort_by_cached_key(|entrant| entrant.number);
        let edges = strangers(&entrants, &is_ready);
        return round_robin(&entrants, edges, tournament.byes.len());
    }
    entrants.retain(|entrant| is_ready(entrant.number));
    swiss(&entrants, strangers(&entrants, &is_ready), &tournament.byes)
}

/// Whether any two of these could still meet.
pub(super) fn can_pair(state: &State, is_ready: impl Fn(Number) -> bool) -> bool {
    !strangers(&entrants(state), &is_ready).is_empty()
}

/// In the order of the standings.
fn entrants(state: &State) -> Vec<Entrant> {
    let entrant = |number, half_points| {
        let mut entrant =
            Entrant { number, half_points, opponents: Vec::new(), balance: 0, last: 0 };
        for game in state.games_of(state.latest()) {
            let Some(side) = game.side_of(number) else { continue };
            entrant.opponents.push(game.players[1 - side]);
            entrant.last = [1, -1][side];
            entrant.balance += entrant.last;
        }
        entrant
    };
    let rows = state.standings(state.latest()).into_iter();
    let rows = rows.filter(|row| state.members[row.member].can_be_paired());
    rows.map(|row| entrant(row.member, row.half_points)).collect()
}

/// The pairs that have not met.
fn strangers(entrants: &[Entrant], is_ready: &impl Fn(Number) -> bool) -> Vec<Edge> {
    let ready: Vec<_> = (0..entrants.len()).filter(|&at| is_ready(entrants[at].number)).collect();
    let all = ready.iter().flat_map(|&one| ready.iter().map(move |&other| (one, other)));
    all.filter(|&(a, b)| a < b && !entrants[a].opponents.contains(&entrants[b].number)).collect()
}

/// The circle method, which takes the fewest rounds. Games that were missed are fitted in.
fn round_robin(entrants: &[Entrant], mut edges: Vec<Edge>, round: usize) -> Pairing {
    // Of an even number, the last stands outside the circle and meets whoever would sit out.
    let circle = entrants.len().saturating_sub(1) | 1;
    let round_of = |(a, b): Edge| if b == circle { 2 * a } else { a + b };
    edges.sort_by_cached_key(|&edge| (round_of(edge) + circle - round % circle) % circle);
    let seat = |(a, b): Edge| {
        let by_table = if b == circle { 2 * a < circle } else { (b - a) % 2 == 1 };
        let lead = entrants[a].balance - entrants[b].balance;
        let is_first = if lead.abs() > 2 { lead < 0 } else { by_table };
        if is_first { [a, b] } else { [b, a] }.map(|at| entrants[at].number)
    };
    Pairing { pairs: choose(edges).into_iter().map(seat).collect(), bye: None }
}

/// From the top down, each meets the nearest in points, and of those one who is due the other side.
fn swiss(entrants: &[Entrant], mut edges: Vec<Edge>, byes: &[Option<Number>]) -> Pairing {
    let most = most_pairs(&edges);
    let mut lowest: Vec<_> =
        (0..entrants.len()).rev().filter(|_| entrants.len() % 2 == 1).collect();
    lowest.sort_by_cached_key(|&at| {
        byes.iter().filter(|&&bye| bye == Some(entrants[at].number)).count()
    });
    let bye = lowest.into_iter().find(|&at| most_pairs(&without(&edges, &[at])) == most);
    edges = without(&edges, bye.as_slice());

    let is_lopsided = |&(a, b): &Edge| entrants[a].balance * entrants[b].balance >= 4;
    let even: Vec<_> = edges.iter().copied().filter(|edge| !is_lopsided(edge)).collect();
    let mut edges = if most_pairs(&even) == most { even } else { edges };
    edges.sort_by_key(|&(a, b)| {
        let (one, other) = (&entrants[a], &entrants[b]);
        (a, one.half_points - other.half_points, one.leaning() * other.leaning() > 0, b)
    });
    let seat = |(a, b): Edge| {
        let is_first = (entrants[a].leaning(), a % 4) < (entrants[b].leaning(), 2);
        if is_first { [a, b] } else { [b, a] }.map(|at| entrants[at].number)
    };
    let pairs = choose(edges).into_iter().map(seat).collect();
    Pairing { pairs, bye: bye.map(|at| entrants[at].number) }
}
