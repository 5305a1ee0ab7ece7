//! Who sits where, and the games that they have played. It follows from the logs alone.

use super::{Act, Invitation, Key, Log, Person, Round};
use crate::Game;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    /// The seated players.
    pub people: Vec<Key>,
    /// Those who have asked for a seat and are not admitted, the furthest into the game first.
    pub applicants: Vec<Key>,
    /// Of the present game, from 0.
    pub number: usize,
    pub round: Round,
    pub previous: Option<Game>,
    /// Each person's, the present game included.
    pub wins: Vec<u32>,
    pub draws: u32,
}

impl Series {
    pub fn replay(invitation: &Invitation, logs: &[(Key, Log)]) -> Self {
        let log_of = |key: Key| logs.iter().find(|log| log.0 == key).map(|(_, log)| log);
        let players = invitation.players();
        let mut people = vec![invitation.host];
        for act in log_of(invitation.host).map_or(&[][..], Log::acts) {
            if let Act::Admit(key) = act
                && people.len() < players
                && !people.contains(key)
            {
                people.push(*key);
            }
        }
        let mut asking: Vec<_> = logs
            .iter()
            .filter(|(key, log)| log.name().is_some() && !people.contains(key))
            .collect();
        let next = std::iter::from_fn(|| {
            let best =
                (0..asking.len()).max_by_key(|&at| (asking[at].1.acts().len(), asking[at].0));
            Some(asking.swap_remove(best?).0)
        });
        let applicants: Vec<_> = next.collect();
        // A friend need not wait for a host who is away, unless there is a choice to be made.
        if let (2, [_], [only]) = (players, &people[..], &applicants[..]) {
            people.push(*only);
        }

        let (mut wins, mut draws, mut previous, mut number) = (vec![0; players], 0, None, 0);
        loop {
            let acts_of = |&key: &Key| log_of(key).map_or(&[][..], |log| log.game(number));
            let acts: Vec<_> = people.iter().map(acts_of).collect();
            let round = Round::replay(invitation, number, &acts);
            round.winner().into_iter().for_each(|person| wins[person] += 1);
            draws += u32::from(round.is_drawn());
            let rematches = acts.iter().filter(|acts| acts.last() == Some(&Act::Rematch)).count();
            if round.ending.is_none() || rematches < players {
                return Self { people, applicants, number, round, previous, wins, draws };
            }
            (previous, number) = (Some(round.game), number + 1);
        }
    }

    pub fn person(&self, key: Key) -> Option<Person> {
        self.people.iter().position(|&seated| seated == key)
    }

    pub fn free_seats(&self) -> usize {
        self.wins.len() - self.people.len()
    }

    /// The seats that nobody has and nobody has asked for.
    pub fn open_seats(&self) -> usize {
        self.free_seats().saturating_sub(self.applicants.len())
    }
}
