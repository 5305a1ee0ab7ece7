//! The game in play, and the rules for its history, its seats and its result.

use xxhash_rust::xxh3::xxh3_128_with_seed;

use super::shelf::{Entry, Labels, Outcome, Shelf, setup_of};
use super::{Event, Job};
use crate::live::Invitation;
use crate::{Game, Level, Player, Record, Refusal, Seat};

/// The note that holds a game before its first move, which has no id yet: `TIME:LINK`.
const UNSTARTED: &str = "unstarted";
/// The note that holds the seats of the last game against the computer.
const OPPONENT: &str = "opponent";
const FIRST_OPPONENT: [Seat; 2] = [Seat::Human, Seat::Computer(Level::Casual)];

/// What a player has just done to the game. Anything else is looking, and stores nothing.
#[derive(Clone, Copy)]
enum Act {
    Moved { by_hand: Option<Player> },
    Undid { ending: Option<u32> },
    Redid,
    Rearranged,
}

/// How the table is in a live game, which its room and not the table plays and stores.
pub enum Visit {
    Invited(Box<Invitation>),
    /// By the id of the room.
    Member(String),
}

pub struct Table {
    pub id: Option<String>,
    pub game: Game,
    pub is_paused: bool,
    pub visit: Option<Visit>,
}

/// A hash of a finished game's moves.
fn ending(game: &Game) -> Option<u32> {
    game.status().is_over().then(|| xxh3_128_with_seed(game.move_string().as_bytes(), 0) as u32)
}

impl Table {
    pub fn new(id: Option<String>, game: Game, is_paused: bool) -> Self {
        let mut table = Self { id, game, is_paused, visit: None };
        table.wait_before_redo();
        table
    }

    /// The game of a first visit.
    pub fn first() -> Self {
        let Ok(game) = Game::new(Default::default()) else {
            unreachable!("the defaults are valid")
        };
        Self::new(None, game.seated(&FIRST_OPPONENT), false)
    }

    /// The game that was set up last and never begun, and when.
    pub fn unstarted(shelf: &Shelf) -> Option<(u64, Self)> {
        let (time, link) = shelf.note(UNSTARTED)?.split_once(':')?;
        Some((time.parse().ok()?, Self::new(None, Game::from_link(link).ok()?, false)))
    }

    pub fn start(game: Game, shelf: &mut Shelf) -> Self {
        let mut table = Self::new(None, game, false);
        table.remember_opponent(shelf);
        table.keep(Act::Rearranged, shelf);
        table
    }

    /// This tab's own line of the game.
    pub fn place(&self) -> Entry {
        let labels = Labels { id: self.id.clone(), is_paused: self.is_paused, ..Labels::default() };
        Entry { labels, record: Record::from(&self.game) }
    }

    /// The game, with people here in the seats of those elsewhere.
    pub fn local_game(&self) -> Game {
        if self.visit.is_some() { self.game.clone().seated(&[]) } else { self.game.clone() }
    }

    /// The moves made, and those that Redo would bring back.
    pub fn length(&self) -> usize {
        self.game.moves().len() + self.game.undone_moves().len()
    }

    pub fn seat_to_move(&self) -> Seat {
        self.game.seat(self.game.turn())
    }

    pub fn has_computer(&self) -> bool {
        self.game.seats().iter().any(|seat| seat.level().is_some())
    }

    pub fn has_person(&self) -> bool {
        self.game.seats().contains(&Seat::Human)
    }

    /// The computer's move would replace the line that Redo leads along, so it waits to be asked.
    fn wait_before_redo(&mut self) {
        if self.game.undone_moves().len() > 0 {
            self.is_paused = self.seat_to_move().level().is_some();
        }
    }

    pub fn job(&self) -> Option<Job> {
        let level = self.seat_to_move().level()?;
        (!self.is_paused && !self.game.status().is_over()).then(|| Job::choose(&self.game, level))
    }

    pub fn play(&mut self, seat: Seat, col: usize, shelf: &mut Shelf) -> Result<Event, Refusal> {
        let made = self.game.play(col)?;
        self.is_paused &= !self.has_person();
        self.keep(Act::Moved { by_hand: seat.level().is_none().then_some(made.disc) }, shelf);
        Ok(Event::moved(&self.game))
    }

    pub fn go_to(&mut self, move_count: usize, shelf: &mut Shelf) -> Option<Event> {
        let is_undo = move_count < self.game.moves().len();
        let act = if is_undo { Act::Undid { ending: ending(&self.game) } } else { Act::Redid };
        let event = Event::going_to(&mut self.game, move_count)?;
        self.is_paused = !self.has_person();
        self.wait_before_redo();
        self.keep(act, shelf);
        Some(event)
    }

    /// Goes on from another point of this game. Its result, if it has one, stands.
    pub fn branch(&mut self, game: Game, shelf: &mut Shelf) {
        (self.game, self.is_paused) = (game, false);
        self.keep(Act::Rearranged, shelf);
    }

    pub fn pause(&mut self, is_paused: bool, shelf: &mut Shelf) {
        self.is_paused = is_paused;
        self.keep(Act::Rearranged, shelf);
    }

    /// Gives the computer's seat to a person, or back to the level and the side that it last had.
    pub fn swap_opponent(&mut self, shelf: &mut Shelf) {
        self.remember_opponent(shelf);
        let remembered =
            shelf.note(OPPONENT).and_then(|names| crate::record::read_seats(names).ok());
        let seats = if self.has_computer() {
            &[]
        } else {
            remembered.as_deref().unwrap_or(&FIRST_OPPONENT)
        };
        if self.game.moves().len() == 0 {
            (self.id, self.game) = (None, self.game.restarted());
        }
        self.game = self.game.clone().seated(seats);
        self.is_paused = false;
        self.wait_before_redo();
        self.keep(Act::Rearranged, shelf);
    }

    fn remember_opponent(&self, shelf: &mut Shelf) {
        if let [first, second] = self.game.seats()
            && self.has_computer()
            && self.has_person()
        {
            shelf.set_note(OPPONENT, &format!("{first},{second}"));
        }
    }

    /// Makes this the game that a new visit resumes, at this place. A live game waits in the list.
    pub fn resume_here(&mut self, shelf: &mut Shelf) {
        if !self.id.as_ref().is_some_and(|id| shelf.is_live(id)) {
            self.keep(Act::Rearranged, shelf);
        }
    }

    fn keep(&mut self, act: Act, shelf: &mut Shelf) {
        let stored = self.id.as_ref().map_or(Ok(None), |id| shelf.load_fresh(id));
        let time = shelf.next_time(Self::unstarted(shelf).map_or(0, |(time, _)| time));
        let Entry { mut labels, mut record } = match stored {
            Ok(Some(entry)) if entry.record.start() == self.game.start() => entry,
            _ if self.length() == 0 => {
                return shelf.set_note(UNSTARTED, &format!("{time}:{}", self.game.link()));
            }
            Ok(None) => self.place(),
            // What lies under this id cannot be read, and is left as it is.
            _ => Entry { labels: Labels::default(), ..self.place() },
        };
        record.follow(&self.game);
        labels.time = time;
        labels.is_over = self.game.status().is_over();
        (labels.is_paused, labels.is_unplayed, labels.live) = (self.is_paused, false, None);
        self.count(act, &mut labels);
        self.id = Some(shelf.store(Entry { labels, record }));
    }

    /// A game's first result stands, unless Undo takes back that very ending.
    fn count(&self, act: Act, labels: &mut Labels) {
        let game = &self.game;
        let (ending, is_withdrawn) = match act {
            Act::Moved { by_hand } => {
                by_hand.into_iter().for_each(|player| labels.by_hand.add(player));
                let was_helped =
                    |player| game.seat(player).level().is_some() && labels.by_hand.has(player);
                let is_fair = !Player::all(game.settings().players).any(was_helped);
                let is_open = labels.outcome.as_ref().is_none_or(|outcome| outcome.is_withdrawn);
                if game.status().is_over() && is_fair && is_open {
                    let winner = game.status().winner().map_or(0, Player::number);
                    let (setup, ending) = (setup_of(game), ending(game));
                    labels.outcome = Some(Outcome { setup, winner, ending, is_withdrawn: false });
                }
                return;
            }
            Act::Undid { ending } => (ending, true),
            Act::Redid => (ending(game), false),
            Act::Rearranged => return,
        };
        if let Some((outcome, ending)) = labels.outcome.as_mut().zip(ending)
            && *outcome.ending.get_or_insert(ending) == ending
        {
            outcome.is_withdrawn = is_withdrawn;
        }
    }
}
