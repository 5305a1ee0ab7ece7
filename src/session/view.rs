//! All that the page draws, and what its dialogs ask for.

use serde::Serialize;
use tsify::Tsify;

use super::{
    Allowed, Course, Job, KnownPuzzle, LESSONS, LiveView, PlayScreen, PlayView, Progress,
    PuzzleView, Rung, Screen, Session, Sign, StudyView, Task,
};
use crate::Game;
use crate::live::Act;
use crate::store::{DeviceSetting, Liveness};
use crate::view::{Effect, State};

#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum ScreenView {
    Play(PlayView),
    Live(LiveView),
    Study(StudyView),
    Puzzle(PuzzleView),
    Editor,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct View {
    pub screen: ScreenView,
    /// Whether the player's game waits under this screen.
    pub may_leave: bool,
    pub state: State,
    pub signs: Vec<Sign>,
    pub allowed: Allowed,
    pub is_muted: bool,
    pub wants_hints: bool,
    /// The link to ask for hints about, if they are to show.
    pub hints: Option<String>,
    pub jobs: Vec<Job>,
    pub has_computer_failed: bool,
    /// Whether the player's game is in a room, whichever screen is shown.
    pub is_in_room: bool,
    /// The live games that go on and are not shown, and those of them in which it is this player's turn.
    pub live_games: usize,
    pub live_turns: usize,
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
        let others: Vec<_> = others.map(|(_, labels)| labels.liveness()).collect();
        let mut jobs = screen.jobs();
        jobs.retain(|job| job.task == Task::Wait || !context.has_computer_failed);
        View {
            screen: screen.view(context),
            may_leave: self.screens.len() > 1,
            state: State::new(game),
            signs: screen.signs(),
            allowed,
            is_muted: store.is_on(DeviceSetting::Muted),
            wants_hints,
            hints: (has_hints && !context.has_computer_failed).then(|| game.link()),
            jobs,
            has_computer_failed: context.has_computer_failed,
            is_in_room: self.screens[0].room().is_some(),
            live_games: others.len(),
            live_turns: others.iter().filter(|&&each| each == Some(Liveness::Turn)).count(),
            revision: store.revision,
        }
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

    /// Tells of the site's puzzles, which come after the first download.
    pub fn use_puzzles(&mut self, known: Vec<KnownPuzzle>) {
        self.context.puzzles.known = known;
    }

    pub fn progress(&self) -> Progress {
        self.context.puzzles.progress(&self.context.store)
    }

    pub fn is_solved(&self, puzzle_link: &str) -> bool {
        self.context.puzzles.is_solved(puzzle_link, &self.context.store)
    }

    /// Each lesson's course, and whether it is done.
    pub fn lessons(&self) -> Vec<(Course, bool)> {
        LESSONS.iter().map(|lesson| (lesson.course, self.is_solved(lesson.link))).collect()
    }
}
