//! One game, replayed from the players' acts. The order in which they arrived makes no difference.
//!
//! Only the player to move can add a step, so steps never cross, and none is ever dropped.

use xxhash_rust::xxh3::xxh3_128_with_seed;

use super::{Act, Breach, Invitation, Person, Proposal};
use crate::{Game, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// By the rules.
    OnBoard,
    Agreed,
    Resigned(Person),
    OutOfTime(Person),
    /// Two players resigned or ran out of time, each before hearing of the other.
    Crossed,
    /// This player was said to be out of time, and their device knows better.
    Disputed(Person),
    /// This player gave up their seat before all were taken, or as a rematch began.
    Left(Person),
    /// A club has settled it.
    Ruled,
    Stopped {
        culprit: Person,
        breach: Breach,
        /// Whose word it is, if the logs do not show it.
        witness: Option<Person>,
    },
}

/// A point of the game. Times are in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub person: Person,
    /// The time for it. A player's clock runs once they have made a step that counts.
    pub time: Option<u32>,
    /// What the others say that they have spent since this player's last step.
    pub others_time: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub game: Game,
    /// The host's place in the turn order.
    offset: usize,
    /// One for each point, the present one included.
    pub turns: Vec<Turn>,
    pub check: u16,
    /// Each person's time, as it stood at the last step.
    pub times: Vec<u32>,
    /// The people whose next step waits for messages that have not come.
    pub waiting: Vec<Person>,
    /// Those of the present point, the first to ask before the others.
    pub proposals: Vec<(Person, Proposal)>,
    pub declined: Vec<(Person, Option<Proposal>)>,
    pub ending: Option<Ending>,
}

/// How a game's clocks work while it is replayed.
struct Clocks {
    /// The first point at which a step starts its player's clock.
    first_point: Option<usize>,
    increment: u32,
    follow_takebacks: bool,
    /// For each move on the board, its player and their time before it.
    before_moves: Vec<(Person, u32)>,
}

impl Clocks {
    /// Until the host has moved with every seat given out, someone may not know that the game is on.
    fn new(invitation: &Invitation, number: usize, host: &[Act]) -> Self {
        let is_first_version = invitation.version == 1;
        let mut seated = host.splitn(invitation.players(), |act| matches!(act, Act::Admit(_)));
        let first_point = match seated.nth(invitation.players() - 1) {
            _ if is_first_version || number > 0 || invitation.guest.is_some() => Some(0),
            acts => acts.and_then(|acts| acts.iter().find_map(Act::step)),
        };
        Self {
            first_point: invitation.clock.and(first_point),
            increment: invitation.clock.map_or(0, |clock| 1000 * clock.increment),
            follow_takebacks: !is_first_version,
            before_moves: Vec::new(),
        }
    }

    fn run_after(&self, last_step: Option<usize>) -> bool {
        self.first_point.is_some_and(|first| last_step >= Some(first))
    }
}

impl Round {
    /// `acts` has each seated person's acts in this game, which is the `number`th from 0.
    pub fn replay(invitation: &Invitation, number: usize, acts: &[&[Act]]) -> Self {
        let (players, clock) = (invitation.players(), invitation.clock);
        let mut round = Self {
            game: invitation.start.clone(),
            offset: (invitation.side + number) % players,
            turns: Vec::new(),
            check: 0,
            times: vec![clock.map_or(0, |clock| 1000 * clock.time); players],
            waiting: Vec::new(),
            proposals: Vec::new(),
            declined: Vec::new(),
            ending: None,
        };
        let breach = round.take_steps(acts, Clocks::new(invitation, number, acts[0])).err();
        round.ending = round.ending.or_else(|| round.concession(acts)).or(breach);
        let mut answers = Vec::new();
        for (person, act) in each(acts) {
            match *act {
                Act::Leave => _ = round.ending.get_or_insert(Ending::Left(person)),
                Act::Ruled if invitation.guest.is_some() => {
                    round.ending.get_or_insert(Ending::Ruled);
                }
                Act::Stop(culprit, breach) if culprit < players => {
                    round.ending.get_or_insert(Ending::Stopped {
                        culprit,
                        breach,
                        witness: Some(person),
                    });
                }
                Act::Propose { point, proposal, is_answer }
                    if point == round.point() && round.allows(proposal) =>
                {
                    if is_answer { &mut answers } else { &mut round.proposals }
                        .push((person, proposal))
                }
                Act::Decline { point, proposal } if point == round.point() => {
                    round.declined.push((person, proposal))
                }
                _ => {}
            }
        }
        round.proposals.extend(answers);
        round
    }

    pub fn point(&self) -> usize {
        self.turns.len() - 1
    }

    pub fn turn(&self) -> Turn {
        self.turns[self.point()]
    }

    pub fn side(&self, person: Person) -> Player {
        Player::from_index((person + self.offset) % self.times.len())
    }

    pub fn person(&self, side: Player) -> Person {
        (side.index() + self.times.len() - self.offset) % self.times.len()
    }

    /// Of more than two, nobody wins when one gives up.
    pub fn winner(&self) -> Option<Person> {
        match self.ending? {
            Ending::OnBoard => self.game.status().winner().map(|side| self.person(side)),
            Ending::Resigned(loser) | Ending::OutOfTime(loser) if self.times.len() == 2 => {
                Some(1 - loser)
            }
            _ => None,
        }
    }

    pub fn is_drawn(&self) -> bool {
        matches!(self.ending, Some(Ending::OnBoard | Ending::Agreed | Ending::Crossed))
            && self.winner().is_none()
    }

    /// The takeback that gives a person their last move again.
    pub fn takeback_for(&self, person: Person) -> Option<Proposal> {
        let later = self.game.moves().rev().position(|made| made.disc == self.side(person))?;
        Some(Proposal::Back(later + 1))
    }

    pub fn is_backed_by_all(&self, proposal: Proposal) -> bool {
        (0..self.times.len()).all(|person| self.proposals.contains(&(person, proposal)))
    }

    pub fn is_declined(&self, proposal: Proposal) -> bool {
        self.declined.iter().any(|(_, declined)| declined.is_none_or(|one| one == proposal))
    }

    fn allows(&self, proposal: Proposal) -> bool {
        proposal.number() <= self.game.moves().len().min(self.times.len())
    }

    fn take_steps(&mut self, acts: &[&[Act]], mut clocks: Clocks) -> Result<(), Ending> {
        let stop = |culprit, breach| Ending::Stopped { culprit, breach, witness: None };
        let mut steps: Vec<_> = (acts.iter())
            .map(|acts| acts.iter().filter(|act| act.step().is_some()).peekable())
            .collect();
        // For each person, the sum of all times at their last step, and that step's point.
        let (mut spent, mut last) = (0u32, vec![(0, None); self.times.len()]);
        loop {
            let (person, point) = (self.person(self.game.turn()), self.turns.len());
            let (spent_then, last_point) = last[person];
            let time = clocks.run_after(last_point).then_some(self.times[person]);
            let others_time = spent - spent_then;
            self.turns.push(Turn { person, time, others_time });
            if self.game.status().is_over() {
                self.ending = Some(Ending::OnBoard);
            }
            if self.ending.is_some() {
                return Ok(());
            }
            let is_ready = |act: &&Act| act.step() == Some(point) && self.is_agreed(act, acts);
            let Some(step) = steps.get_mut(person).and_then(|steps| steps.next_if(is_ready)) else {
                break;
            };
            let took = self.take_step(step, &mut clocks).map_err(|breach| stop(person, breach))?;
            spent = spent.saturating_add(took);
            last[person] = (spent, Some(point));
        }
        for (person, steps) in steps.iter_mut().enumerate() {
            let Some(point) = steps.peek().and_then(|act| act.step()) else { continue };
            if self.turns.get(point).is_some_and(|turn| turn.person != person) {
                return Err(stop(person, Breach::OutOfTurn));
            } else if point < self.point() {
                return Err(stop(person, Breach::Contradictory));
            }
            self.waiting.push(person);
        }
        Ok(())
    }

    fn is_agreed(&self, step: &Act, acts: &[&[Act]]) -> bool {
        let Act::Seal { point, proposal, .. } = *step else { return true };
        let consents = [false, true].map(|is_answer| Act::Propose { point, proposal, is_answer });
        let has_consented = |acts: &&&[Act]| acts.iter().any(|act| consents.contains(act));
        acts.iter().filter(has_consented).count() == self.times.len()
    }

    /// Gives the time that it took.
    fn take_step(&mut self, step: &Act, clocks: &mut Clocks) -> Result<u32, Breach> {
        let (Turn { person, time, .. }, mut took) = (self.turn(), 0);
        let deed = match *step {
            Act::Move { check, .. } | Act::Seal { check, .. } if check != self.check => {
                return Err(Breach::Diverged);
            }
            Act::Move { column, milliseconds, .. } => {
                let left = time.map(|time| time.checked_sub(milliseconds).ok_or(Breach::Illegal));
                let left = left.transpose()?;
                self.game.play(column).or(Err(Breach::Illegal))?;
                clocks.before_moves.push((person, self.times[person]));
                if let Some(left) = left {
                    self.times[person] = left.saturating_add(clocks.increment);
                }
                took = milliseconds;
                [0, column as u8]
            }
            Act::Seal { proposal, .. } if self.allows(proposal) => {
                let kept = self.game.moves().len() - proposal.number();
                self.game.go_to(kept);
                self.game.clear_redo();
                let undone = clocks.before_moves.drain(kept..).rev();
                for (person, time) in undone.filter(|_| clocks.follow_takebacks) {
                    self.times[person] = time;
                }
                self.ending = (proposal == Proposal::Draw).then_some(Ending::Agreed);
                [1, proposal.number() as u8]
            }
            _ => return Err(Breach::Illegal),
        };
        self.check = xxh3_128_with_seed(&deed, self.check.into()) as u16;
        Ok(took)
    }

    /// The ending by resignation or by time. A move that crossed it stays on the board.
    fn concession(&self, acts: &[&[Act]]) -> Option<Ending> {
        let ending_of = |(person, own): (Person, &&[Act])| match *own
            .iter()
            .find(|act| matches!(act, Act::Resign { .. } | Act::Flag { .. }))?
        {
            Act::Flag { point } => {
                let turn = self.turns.get(point)?;
                let has_moved_on = own.iter().any(|act| act.step() >= Some(point));
                let disputes =
                    acts.get(turn.person).is_some_and(|acts| acts.contains(&Act::Dispute));
                Some(if turn.time.is_none() || has_moved_on {
                    Ending::Stopped { culprit: person, breach: Breach::Illegal, witness: None }
                } else if disputes {
                    Ending::Disputed(turn.person)
                } else {
                    Ending::OutOfTime(turn.person)
                })
            }
            _ => Some(Ending::Resigned(person)),
        };
        let loser = |ending| match ending {
            Ending::Resigned(loser) | Ending::OutOfTime(loser) => Some(loser),
            _ => None,
        };
        let endings = acts.iter().enumerate().filter_map(ending_of);
        endings.reduce(|first, second| match (loser(first), loser(second)) {
            (Some(one), Some(other)) if one != other => Ending::Crossed,
            (None, Some(_)) if first != Ending::Crossed => second,
            _ => first,
        })
    }
}

fn each<'a>(acts: &[&'a [Act]]) -> impl Iterator<Item = (Person, &'a Act)> {
    acts.iter().enumerate().flat_map(|(person, acts)| acts.iter().map(move |act| (person, act)))
}
