//! Who sits where, and the games that they have played. It follows from the logs alone.

use std::cmp::Reverse;

use super::{Act, Invitation, Key, Log, Person, Round};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    /// The seated players.
    pub people: Vec<Key>,
    /// Those who have asked for a seat and are not admitted, the furthest into the game first.
    pub applicants: Vec<Key>,
    /// Of the present game, from 0.
    pub number: usize,
    pub round: Round,
    /// The games before it.
    pub earlier: Vec<Round>,
    /// Each person's, the present game included.
    pub wins: Vec<u32>,
    pub draws: u32,
}

impl Series {
    pub fn replay(invitation: &Invitation, logs: &[(Key, Log)]) -> Self {
        let log_of = |key: Key| logs.iter().find(|log| log.0 == key).map(|(_, log)| log);
        let players = invitation.players();
        let mut people = vec![invitation.host];
        people.extend(invitation.guest);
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
            .filter(|(_, log)| !log.has_left() || log.acts().iter().any(|act| act.step().is_some()))
            .collect();
        asking.sort_by_key(|(key, log)| Reverse((log.acts().len(), *key)));
        let applicants: Vec<_> = asking.into_iter().map(|(key, _)| *key).collect();
        // A friend need not wait for a host who is away, unless there is a choice to be made.
        if let (2, [_], [only]) = (players, &people[..], &applicants[..]) {
            people.push(*only);
        }

        let (mut wins, mut draws, mut earlier) = (vec![0; players], 0, Vec::new());
        loop {
            let number = earlier.len();
            let acts_of = |&key: &Key| log_of(key).map_or(&[][..], |log| log.game(number));
            let acts: Vec<_> = people.iter().map(acts_of).collect();
            let round = Round::replay(invitation, number, &acts);
            round.winner().into_iter().for_each(|person| wins[person] += 1);
            draws += u32::from(round.is_drawn());
            let rematches = acts.iter().filter(|acts| acts.last() == Some(&Act::Rematch)).count();
            if round.ending.is_none() || rematches < players || invitation.guest.is_some() {
                return Self { people, applicants, number, round, earlier, wins, draws };
            }
            earlier.push(round);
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
