//! A game on this device: its turns, its history and its seats.

mod offers;
mod opening;
mod result;

pub use offers::{Offer, OfferKind, Rung};
pub use result::Uncounted;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Allowed, Behaviour, Progress, Reply};
use crate::record::read_seats;
use crate::session::{Answer, Context, Event, Job, ScreenView};
use crate::store::{
    Anchor, DeviceSetting, GameEnding, Labels, LiveLabels, Movers, Store, StoredGame,
};
use crate::{Game, Level, Seat};

const FIRST_OPPONENT: [Seat; 2] = [Seat::Human, Seat::Computer(Level::Casual)];

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum PlayCommand {
    Pause(bool),
    SwapOpponent,
    Again,
    TakeOffer,
}

/// Who played a game between devices, and how it ended.
#[derive(Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct LiveGame {
    pub names: Vec<String>,
    pub ending: Option<GameEnding>,
}

impl LiveGame {
    /// The ending belongs to the end of the line.
    pub(in crate::session) fn new(live: &LiveLabels, game: &Game) -> Self {
        Self {
            names: live.names.clone(),
            ending: live.ending.filter(|_| game.undone_moves().len() == 0),
        }
    }
}

/// What is waiting for the player, besides live games.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Today {
    pub is_newcomer: bool,
    pub daily: Progress,
    /// The mistakes that are due.
    pub practice: usize,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct PlayView {
    pub is_paused: bool,
    pub may_pause: bool,
    pub may_swap: bool,
    pub is_over: bool,
    pub has_computer: bool,
    /// Whether the game has been stored, or is waiting to be.
    pub is_kept: bool,
    pub today: Today,
    /// The draws, and then each player's wins.
    pub score: Vec<u32>,
    pub uncounted: Option<Uncounted>,
    pub offer: Option<Offer>,
    pub live: Option<LiveGame>,
}

pub struct PlayScreen {
    game: Game,
    /// A game has no id before its first move.
    labels: Labels,
    /// Whether it came without an id. Then a saved game is only shown, and a move starts another.
    is_anonymous: bool,
    anchor: Option<Anchor>,
}

impl PlayScreen {
    fn new(game: Game, labels: Labels) -> Self {
        let mut screen = Self { game, labels, is_anonymous: false, anchor: None };
        // Earlier releases did not note a first move by the computer.
        let is_unexplained = screen.labels.movers == Movers::default() && screen.length() > 1;
        if screen.labels.is_unplayed || is_unexplained {
            screen.came_by_link(usize::MAX);
        }
        screen.wait_before_redo();
        screen
    }

    pub fn id(&self) -> Option<&str> {
        self.labels.id.as_deref()
    }

    /// The moves made, and those that Redo would bring back.
    fn length(&self) -> usize {
        self.game.moves().len() + self.game.undone_moves().len()
    }

    fn seat_to_move(&self) -> Seat {
        self.game.seat(self.game.turn())
    }

    fn has_computer(&self) -> bool {
        self.game.seats().iter().any(|seat| seat.level().is_some())
    }

    fn has_person(&self) -> bool {
        self.game.seats().contains(&Seat::Human)
    }

    fn live(&self) -> Option<LiveGame> {
        Some(LiveGame::new(self.labels.live.as_ref()?, &self.game))
    }

    fn is_over(&self) -> bool {
        self.game.status().is_over() || self.live().is_some_and(|live| live.ending.is_some())
    }

    fn may_pause(&self) -> bool {
        !self.is_over() && (self.labels.is_paused || !self.has_person())
    }

    fn may_swap(&self) -> bool {
        !self.is_over() && !self.may_pause() && self.game.settings().players == 2
    }

    /// The level that is to move now.
    pub fn thinker(&self) -> Option<Level> {
        self.seat_to_move().level().filter(|_| !self.labels.is_paused && !self.is_over())
    }

    /// The computer's move would replace the line that Redo leads along, so it waits to be asked.
    fn wait_before_redo(&mut self) {
        if self.game.undone_moves().len() > 0 {
            self.labels.is_paused = self.seat_to_move().level().is_some();
        }
    }

    /// The move counts that Undo and Redo lead to.
    fn stops(&self, context: &Context) -> [Option<usize>; 2] {
        let (made, undone) = (self.game.moves().len(), self.game.undone_moves().len());
        let [back, forward] = match context.has_computer_failed {
            true => [made.min(1), undone.min(1)],
            false => [self.game.undo_steps(), self.game.redo_steps()],
        };
        [(back > 0).then(|| made - back), (forward > 0).then(|| made + forward)]
    }

    /// Whether what is done here is done to the stored game.
    fn is_own(&self) -> bool {
        self.labels.id.is_some() && self.labels.live.is_none() && !self.is_anonymous
    }

    /// Takes the game that only keeps this very link, unless another tab has played in it.
    fn claim(&mut self, store: &Store) {
        let stored = self.id().and_then(|id| store.labels(id));
        let is_whole = self.game.undone_moves().len() == 0;
        self.is_anonymous &= !(is_whole && stored.is_some_and(StoredGame::is_placeholder));
    }

    fn make_move(&mut self, seat: Seat, column: usize, store: &mut Store) -> Event {
        self.claim(store);
        let made = match self.game.play(column) {
            Ok(made) => made,
            Err(refusal) => return Event::refused(column, refusal),
        };
        if !self.is_own() {
            let labels = Labels { id: Some(store.new_id()), ..Labels::default() };
            (self.labels, self.is_anonymous, self.anchor) = (labels, false, None);
            let earlier = self.game.moves().rev().skip(1).take(self.game.settings().players);
            earlier.for_each(|made| self.labels.movers.add(Seat::Remote, made.disc));
        }
        self.labels.movers.add(seat, made.disc);
        (self.labels.time, self.labels.is_over) = (store.now(), false);
        self.labels.is_paused &= !self.has_person();
        self.save(store);
        Event::moved(&self.game)
    }

    /// Makes this the game that a new visit resumes, at this place. One that is only shown stays as it is.
    fn save(&mut self, store: &mut Store) {
        if self.labels.id.is_none() && self.length() == 0 {
            store.set(DeviceSetting::Unstarted, &self.game.link());
        }
        if self.is_own() {
            self.labels.is_unplayed = false;
            if !self.put(store) {
                // What is stored under its id cannot be read, and is left as it is.
                self.labels.id = Some(store.new_id());
                self.put(store);
            }
        }
    }

    /// Says whether the store took it.
    fn put(&mut self, store: &mut Store) -> bool {
        self.labels.stamp = store.next_stamp();
        // Looking back over a finished game does not make it unfinished.
        self.labels.is_over |= self.is_over();
        self.count_result();
        store.put_line(self.labels.clone(), &self.game, &mut self.anchor).is_ok()
    }

    /// Gives the computer's seat to a person, or back to the level and the side that it last had.
    fn swap_opponent(&mut self, store: &mut Store) {
        self.claim(store);
        self.remember_opponent(store);
        let remembered =
            store.setting(DeviceSetting::Opponent).and_then(|names| read_seats(&names.value).ok());
        let seats = if self.has_computer() {
            &[]
        } else {
            remembered.as_deref().unwrap_or(&FIRST_OPPONENT)
        };
        if self.game.moves().len() == 0 {
            *self = Self::new(self.game.restarted(), Labels::default());
        }
        self.game = self.game.clone().seated(seats);
        self.labels.is_paused = false;
        self.wait_before_redo();
        self.save(store);
    }

    fn remember_opponent(&self, store: &mut Store) {
        if let [first, second] = self.game.seats()
            && self.has_computer()
            && self.has_person()
        {
            store.set(DeviceSetting::Opponent, &format!("{first},{second}"));
        }
    }

    pub(super) fn apply(&mut self, command: PlayCommand, context: &mut Context) -> Reply {
        let store = &mut context.store;
        match command {
            PlayCommand::Pause(is_paused) if self.may_pause() => {
                self.claim(store);
                self.labels.is_paused = is_paused;
                self.save(store);
                Reply::NOTHING
            }
            PlayCommand::SwapOpponent if self.may_swap() => {
                self.swap_opponent(store);
                Reply::Go(super::Transition::Leave)
            }
            PlayCommand::Again if self.is_over() => {
                Reply::open(Self::start(self.game.restarted().with_sides_moved_on(), store))
            }
            PlayCommand::TakeOffer if let Some(next) = self.take_offer(store) => Reply::open(next),
            _ => Reply::NOTHING,
        }
    }
}

impl Behaviour for PlayScreen {
    fn game(&self) -> &Game {
        &self.game
    }

    fn allowed(&self, context: &Context) -> Allowed {
        let [undo, redo] = self.stops(context).map(|stop| stop.is_some());
        let is_open = self.seat_to_move() == Seat::Human || context.has_computer_failed;
        Allowed {
            play: is_open && !self.is_over(),
            undo,
            redo,
            review: self.length() > 0,
            hints: true,
        }
    }

    fn view(&self, Context { store, puzzles, .. }: &Context) -> ScreenView {
        let (score, uncounted) = (store.score(&self.game), self.uncounted(store));
        ScreenView::Play(PlayView {
            is_paused: self.labels.is_paused,
            may_pause: self.may_pause(),
            may_swap: self.may_swap(),
            is_over: self.is_over(),
            has_computer: self.has_computer(),
            is_kept: self.labels.id.is_some(),
            today: Today {
                is_newcomer: !store.has_games() && !puzzles.has_begun_lessons(store),
                daily: Progress::new(self.game.settings().rules, store.device.today(), store),
                practice: store.due_practice().len(),
            },
            offer: self.offer(store),
            score,
            uncounted,
            live: self.live(),
        })
    }

    fn fragment(&self) -> String {
        if self.is_anonymous { self.game.link() } else { self.labels.link_to(&self.game) }
    }

    fn jobs(&self) -> Vec<Job> {
        self.thinker().map(|level| Job::choose(&self.game, level)).into_iter().collect()
    }

    fn play(&mut self, column: usize, context: &mut Context) -> Option<Event> {
        self.allowed(context).play.then(|| self.make_move(Seat::Human, column, &mut context.store))
    }

    fn step(&mut self, is_forward: bool, context: &mut Context) -> Option<Event> {
        let stop = self.stops(context)[usize::from(is_forward)]?;
        self.claim(&context.store);
        let event = Event::going_to(&mut self.game, stop);
        self.labels.is_paused = !self.has_person();
        self.wait_before_redo();
        self.save(&mut context.store);
        event
    }

    fn answer(&mut self, after: usize, answer: Answer, context: &mut Context) -> Option<Event> {
        let Answer::Choose(column) = answer else { return None };
        let level = self.thinker().filter(|_| after == self.game.moves().len())?;
        Some(self.make_move(Seat::Computer(level), column, &mut context.store))
    }
}
