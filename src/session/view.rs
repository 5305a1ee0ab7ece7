//! All that the page draws, and what its dialogs ask for.

use serde::Serialize;
use tsify::Tsify;

use super::{
    Allowed, ClubView, Job, ListedPuzzle, LiveView, Menu, PlayScreen, PlayView, PuzzleSet,
    PuzzleView, Rung, Screen, Session, Sign, StudyView, Task,
};
use crate::Game;
use crate::live::{Act, Entry};
use crate::store::{DeviceSetting, Liveness};
use crate::view::{Effect, State};

#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum ScreenView {
    Play(PlayView),
    Live(LiveView),
    Club(ClubView),
    Study(StudyView),
    Puzzle(PuzzleView),
    Editor,
}

#[derive(Serialize, Tsify)]
pub struct Call {
    pub live: LiveView,
    pub state: State,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct View {
    pub screen: ScreenView,
    /// How many screens wait under this one. The lowest is the player's game.
    pub depth: usize,
    pub is_over_club: bool,
    pub state: State,
    pub signs: Vec<Sign>,
    pub allowed: Allowed,
    pub is_muted: bool,
    pub wants_hints: bool,
    pub shows_threats: bool,
    /// Whether the last game from the New game form had one.
    pub wants_fair_start: bool,
    /// The link to ask for hints about, if they are to show.
    pub hints: Option<String>,
    pub jobs: Vec<Job>,
    pub has_computer_failed: bool,
    /// Whether a room or a club is open, whichever screen is shown.
    pub is_in_room: bool,
    /// That game, if it is marked and waits under this screen.
    pub calling: Option<Call>,
    pub needs_relays: bool,
    /// The live games that are not shown, in which it is this player's turn or there is other news.
    pub live_turns: usize,
    pub live_news: usize,
    /// It changes whenever the list of stored games may have.
    pub revision: u32,
}

impl Session {
    pub fn view(&self) -> View {
        let (screen, context, store) = (self.screen(), &self.context, &self.context.store);
        let (game, allowed, wants_hints) =
            (screen.game(), screen.allowed(context), store.is_on(DeviceSetting::Hints));
        let is_thinking = matches!(screen, Screen::Play(play) if play.thinker().is_some());
        let has_hints = wants_hints && allowed.hints && !is_thinking && !game.status().is_over();
        let others = store.live_games().filter(|(id, _)| screen.game_id() != Some(id));
        let others: Vec<_> = others.filter_map(|(_, labels)| labels.liveness()).collect();
        let count = |liveness| others.iter().filter(|&&each| each == liveness).count();
        let shows_threats = allowed.hints && store.is_on(DeviceSetting::Threats);
        let threats = if shows_threats { Sign::of_threats(game) } else { Vec::new() };
        let mut jobs = screen.jobs();
        jobs.retain(|job| job.task == Task::Wait || !context.has_computer_failed);
        View {
            screen: screen.view(context),
            depth: self.screens.len() - 1,
            is_over_club: matches!(self.screens[..], [.., Screen::Club(_), _]),
            state: State::new(game),
            signs: threats.into_iter().chain(screen.signs()).collect(),
            shows_threats,
            wants_fair_start: store.is_on(DeviceSetting::FairStart),
            allowed,
            is_muted: store.is_on(DeviceSetting::Muted),
            wants_hints,
            hints: (has_hints && !context.has_computer_failed).then(|| game.link()),
            jobs,
            has_computer_failed: context.has_computer_failed,
            is_in_room: self.screens.iter().any(|each| each.room().or(each.club()).is_some()),
            calling: self.call(),
            needs_relays: !others.is_empty() || context.rooms.has_members(),
            live_turns: count(Liveness::Turn),
            live_news: count(Liveness::News),
            revision: store.revision,
        }
    }

    fn call(&self) -> Option<Call> {
        let rooms = &self.context.rooms;
        let room = &rooms.peer(self.screens[0].room().filter(|_| self.screens.len() > 1)?)?.room;
        room.attention()?;
        Some(Call { live: LiveView::of_room(room, rooms.now()), state: State::new(self.game()) })
    }

    /// What a press on a column would do to the board as it is shown.
    pub fn preview(&self, column: usize) -> Option<Effect> {
        Effect::planned(self.shown(), column)
            .ok()
            .filter(|_| self.screen().allowed(&self.context).play)
    }

    /// What the New game form begins with.
    pub fn proposal(&self) -> Game {
        PlayScreen::proposal(self.local_start(), &self.context.store)
    }

    pub fn ladder(&self) -> Vec<Rung> {
        Rung::all(&self.context.store)
    }

    /// The name last given in a live game.
    pub fn player_name(&self) -> String {
        match self
            .context
            .store
            .setting(DeviceSetting::Name)
            .and_then(|name| Act::read(&name.value))
        {
            Some(Act::Join(name)) => name,
            _ => String::new(),
        }
    }

    pub fn puzzle_menu(&self) -> Menu {
        self.context.puzzles.menu(self.rules(), &self.context.store)
    }

    pub fn puzzles_of(&self, set: PuzzleSet) -> Vec<ListedPuzzle> {
        self.context.puzzles.list(set, self.rules(), &self.context.store)
    }
}
