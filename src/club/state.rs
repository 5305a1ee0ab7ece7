//! A club's members, challenges, tournaments and games. They follow from the logs alone.

use rustc_hash::FxHashMap;

use super::game::Report;
use super::{Act, ClubGame, Member, Number, Tournament, roll};
use crate::live::{Key, Ledger};

/// A member's latest challenge, unless it is taken back or accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub from: Number,
    pub to: Number,
    pub(super) count: usize,
    pub is_declined: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub members: Vec<Member>,
    pub is_open: bool,
    pub challenges: Vec<Challenge>,
    pub tournaments: Vec<Tournament>,
    /// Those of tournaments come first, in the order of their pairing.
    pub games: Vec<ClubGame>,
}

impl State {
    pub(super) fn replay(organiser: Key, ledger: &Ledger<Act>) -> Self {
        let orders = ledger.acts_of(organiser);
        let is_open =
            orders.iter().rfind(|act| matches!(act, Act::Door(_))) != Some(&Act::Door(false));
        let members = roll::members(organiser, is_open, ledger);
        let (challenges, tournaments, games) = Default::default();
        let mut state = Self { members, is_open, challenges, tournaments, games };
        orders.iter().for_each(|act| state.follow(act));
        (0..state.members.len()).for_each(|number| state.add_challenges(number, ledger));
        state.settle_games(orders, ledger);
        let has_played = |number| state.games.iter().any(|game| game.players.contains(&number));
        roll::tell_apart(&mut state.members, has_played);
        state
    }

    pub fn number(&self, key: Key) -> Option<Number> {
        self.members.iter().position(|member| member.key == key)
    }

    pub fn game(&self, label: &str) -> Option<&ClubGame> {
        self.games.iter().find(|game| game.label == label)
    }

    /// The one that is under way.
    pub fn tournament(&self) -> Option<&Tournament> {
        self.tournaments.last().filter(|tournament| !tournament.is_over)
    }

    /// Whether a tournament is under way, and every game of its latest round has a result.
    pub fn is_between_rounds(&self) -> bool {
        let Some(tournament) = self.tournament() else { return false };
        let round = self.latest().zip(tournament.byes.len().checked_sub(1));
        self.games_of(self.latest()).all(|game| game.outcome.is_some() || game.round != round)
    }

    /// The games that a member has yet to finish.
    pub fn games_due(&self, member: Number) -> impl Iterator<Item = &ClubGame> {
        let is_due = move |game: &&ClubGame| {
            game.is_on() && game.side_of(member).is_some_and(|side| !game.has_report_of(side))
        };
        self.games.iter().filter(is_due)
    }

    fn follow(&mut self, act: &Act) {
        let index = self.tournaments.len().saturating_sub(1);
        let is_admitted =
            |&number: &Number| self.members.get(number).is_some_and(|m| m.is_admitted);
        match (act, self.tournaments.last_mut().filter(|tournament| !tournament.is_over)) {
            (&Act::Start(format), None) => self.tournaments.push(Tournament::new(format)),
            (Act::Finish, Some(tournament)) => tournament.is_over = true,
            (Act::Round { opening, bye, pairs }, Some(tournament)) => {
                let round = Some((index, tournament.byes.len()));
                tournament.byes.push(bye.filter(is_admitted));
                let is_sound =
                    |pair: &&[Number; 2]| pair.iter().all(is_admitted) && pair[0] != pair[1];
                for &[first, second] in pairs.iter().filter(is_sound) {
                    for leg in 0..tournament.format.legs() {
                        self.games.push(ClubGame {
                            label: format!("t{}", self.games.len()),
                            players: [[first, second], [second, first]][leg],
                            round,
                            opening: opening.clone(),
                            is_waiting: leg > 0,
                            ..ClubGame::default()
                        });
                    }
                }
            }
            _ => {}
        }
    }

    /// A challenge that is accepted is a game, even if it was taken back meanwhile.
    fn add_challenges(&mut self, from: Number, ledger: &Ledger<Act>) {
        let (challenger, mut standing) = (self.members[from].key, None);
        let mut counts = 0..;
        for act in ledger.acts_of(challenger) {
            standing = standing.filter(|_| !matches!(act, Act::Cancel | Act::Challenge(_)));
            let &Act::Challenge(key) = act else { continue };
            let count = counts.next().unwrap_or_default();
            let Some(to) = self.number(key).filter(|&to| to != from) else { continue };
            let has_answered = |is_accepted| {
                ledger.acts_of(key).contains(&Act::Answer {
                    challenger,
                    challenge: count,
                    is_accepted,
                })
            };
            if has_answered(true) {
                let label = format!("c{}{count}", &challenger.as_str()[..12]);
                let players = [[to, from], [from, to]][count % 2];
                self.games.push(ClubGame { label, players, ..ClubGame::default() });
            } else if !self.members[from].is_gone && !self.members[to].is_gone {
                standing = Some(Challenge { from, to, count, is_declined: has_answered(false) });
            }
        }
        self.challenges.extend(standing);
    }

    fn settle_games(&mut self, orders: &[Act], ledger: &Ledger<Act>) {
        let (mut rulings, mut reports) = (FxHashMap::default(), FxHashMap::default());
        for act in orders {
            if let Act::Rule { game, moves, outcome } = act {
                let (known, seen) = rulings.entry(game).or_insert((*outcome, None));
                (*known, *seen) = (*outcome, moves.as_deref().or(*seen));
            }
        }
        for (number, member) in self.members.iter().enumerate() {
            for act in ledger.acts_of(member.key) {
                if let Act::Report { game, moves, ending } = act {
                    reports.insert((game.as_str(), number), (moves, *ending));
                }
            }
        }
        let mut has_former_ended = true;
        for game in &mut self.games {
            game.reports = game.players.map(|number| {
                let &(moves, ending) = reports.get(&(game.label.as_str(), number))?;
                Some(Report { ending, moves: moves.clone() })
            });
            let gone = game.players.map(|number| self.members[number].is_gone);
            let is_closed = game.round.is_some_and(|(of, _)| self.tournaments[of].is_over);
            game.settle(rulings.get(&game.label).copied(), gone, is_closed);
            game.is_waiting &= !has_former_ended && game.outcome.is_none();
            has_former_ended = game.outcome.is_some();
        }
    }
}
