//! The review: a study, the place in it, and what the computer says of it.

mod coaching;
mod editing;
mod judging;
mod teaching;
mod view;

pub use editing::Edit;
use serde::Deserialize;
use tsify::Tsify;
pub use view::StudyView;

use self::judging::{Judging, judged_part};
use super::demo::Demo;
use super::{Allowed, Behaviour, PlayScreen, PuzzleScreen, Reply, Transition};
use crate::record::Node;
use crate::session::route::Route;
use crate::session::{Answer, Context, Event, Job, ScreenView, Sign, SignKind, Task};
use crate::store::{ListedNode, Study};
use crate::view::{Hint, Verdict};
use crate::{Game, Player, Seat};

const EXPLAINING: f64 = 1500.0;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum StudyCommand {
    /// To the position after this many moves of the line shown.
    GoTo(usize),
    /// To a move of the list, by its index.
    GoToListed(usize),
    GoToSibling {
        is_next: bool,
    },
    /// The line that the reason is about, or the game again if a line is shown.
    ShowWhy,
    ShowBetter,
    /// Leaves for another line of the game.
    PlayOn,
    /// The mistake shown as a puzzle, or else the same.
    TryAgain,
    /// On the main line, and round again after the last.
    NextMistake,
    ShowAnswer,
    Edit(Edit),
}

pub struct StudyScreen {
    study: Study,
    /// That of its game, if it has one.
    id: String,
    /// The end of the game that was played. That is the main line, whatever else is tried.
    played: Option<Node>,
    /// The store's, when the study was last read from it.
    revision: u32,
    /// At the move shown, with the rest of `line` to redo.
    game: Game,
    /// The start, and the node of each move of `game`.
    line: Vec<Node>,
    main: Vec<Node>,
    listed: Vec<ListedNode>,
    /// The study's link, and the node of each number in it.
    written: (String, Vec<Node>),
    judging: Judging,
    demo: Option<Demo>,
    /// Whether another try has been asked for, and waits for the computer.
    wants_retry: bool,
    /// Whether it goes to the deciding move once that is known, as the player has gone nowhere.
    seeks_deciding: bool,
    /// That of the main line, which the board does not show if someone resigned.
    winner: Option<Player>,
    /// The sides whose mistakes are still to be kept for practice.
    learners: Vec<Player>,
    /// Whether the answers are hidden, until the reader has tried a move or asks.
    is_task: bool,
}

impl StudyScreen {
    fn position(&self) -> usize {
        self.game.moves().len()
    }

    fn node(&self) -> Node {
        self.line[self.position()]
    }

    /// What the position shown is worth to the player to move, by the move that follows if that says.
    fn outlook(&self) -> Option<Hint> {
        let next = self.line.get(self.position() + 1).and_then(|&node| self.judging.of(node));
        let is_proof = |hint: &Hint| hint.verdict != Verdict::Estimate;
        let best = next.map(|review| review.best);
        best.filter(is_proof).or(self.judging.outlook(self.node())).or(best)
    }

    /// The position shown as a puzzle, if it has a proved win.
    pub fn puzzle_fragment(&self) -> Option<String> {
        let win =
            self.outlook().filter(|best| best.verdict == Verdict::Win && self.demo.is_none())?;
        let route =
            Route::Puzzle { start: self.position(), set: "shared", goal: win.moves as usize };
        Some(route.fragment(&self.game.clone().seated(&[]).link()))
    }

    /// Along the line shown.
    fn go_to(&mut self, position: usize) -> Option<Event> {
        (self.wants_retry, self.seeks_deciding) = (false, false);
        self.is_task &= position == self.position();
        let moved = Event::going_to(&mut self.game, position);
        self.demo.take().map(|_| Event::Changed).or(moved)
    }

    /// To the next or the previous of the moves that could stand in place of the one shown.
    fn go_to_sibling(&mut self, is_next: bool) -> Option<Event> {
        let choices = self.study.outline().choices(self.study.tree().parent(self.node())?);
        let at = choices.iter().position(|&node| node == self.node())?;
        self.go_to_node(choices[(at + if is_next { 1 } else { choices.len() - 1 }) % choices.len()])
    }

    fn go_to_node(&mut self, node: Node) -> Option<Event> {
        let (line, from) = (self.study.outline().line_through(node), self.position());
        let tree = self.study.tree();
        let columns = || line[1..].iter().map(|&node| tree.column(node).index());
        let history = self.game.moves().chain(self.game.undone_moves());
        let shared = history.zip(columns()).take_while(|(made, col)| made.cell.col == *col).count();
        self.game.go_to(shared);
        self.game.clear_redo();
        let _ = self.game.play_all(columns().skip(shared), 1);
        self.line = line;
        // Only what comes from a file or a link has been played through beforehand.
        self.line.truncate(self.game.moves().len() + 1);
        self.game.go_to(from.min(shared));
        let moved = self.go_to(self.line.iter().position(|&each| each == node).unwrap_or(shared));
        if from > shared { Some(Event::Changed) } else { moved }
    }

    fn show_line(&mut self, wants_better: bool) -> Option<Event> {
        let why = self.judging.explanation(self.node())?;
        let is_better = wants_better || why.missed || why.refutation.is_empty();
        let is_wanted = self.demo.take().is_none() || wants_better;
        self.demo = is_wanted.then(|| Demo::new(self.game.clone(), why, is_better));
        Some(Event::Changed)
    }

    /// The judged moves of the main line, and then those of the line shown that are not among them.
    fn moves_to_judge(&self) -> Vec<Node> {
        let (main, mut moves) = (judged_part(&self.main), judged_part(&self.main).to_vec());
        if self.line.last() != self.main.last() {
            moves.extend(judged_part(&self.line).iter().filter(|node| !main.contains(node)));
        }
        moves
    }

    /// The move that a retry waits for comes first, and then the move shown if nothing else reaches it soon.
    fn next_to_judge(&self) -> Option<Node> {
        let is_variation = self.main.get(self.position()) != Some(&self.node());
        let is_early = self.position() > 0 && !judged_part(&self.line).contains(&self.node());
        let shown = Some(self.node())
            .filter(|&node| (is_variation || is_early) && self.judging.of(node).is_none());
        let awaited = self.awaited().filter(|_| self.wants_retry);
        awaited.or(shown).or_else(|| self.judging.next(self.moves_to_judge().into_iter()))
    }

    pub(super) fn apply(&mut self, command: StudyCommand, context: &mut Context) -> Reply {
        (self.seeks_deciding, self.is_task) = (false, false);
        Reply::Stay(match command {
            StudyCommand::GoTo(position) => self.go_to(position),
            StudyCommand::GoToListed(index) => self
                .listed
                .get(index)
                .map(|listed| listed.node)
                .and_then(|node| self.go_to_node(node)),
            StudyCommand::GoToSibling { is_next } => self.go_to_sibling(is_next),
            StudyCommand::ShowWhy => self.show_line(false),
            StudyCommand::ShowBetter => self.show_line(true),
            StudyCommand::Edit(edit) => self.edit(edit, &mut context.store),
            StudyCommand::TryAgain if let Some((game, column)) = self.before_mistake() => {
                self.demo = None;
                return Reply::Go(Transition::Push(PuzzleScreen::retry(game, column).into()));
            }
            StudyCommand::TryAgain | StudyCommand::PlayOn => {
                self.wants_retry = true;
                None
            }
            StudyCommand::NextMistake => self.next_mistake().and_then(|node| self.go_to_node(node)),
            StudyCommand::ShowAnswer => None,
        })
    }
}

impl Behaviour for StudyScreen {
    fn game(&self) -> &Game {
        self.demo.as_ref().map_or(&self.game, |demo| &demo.game)
    }

    fn allowed(&self, _: &Context) -> Allowed {
        let (undo, redo) = match &self.demo {
            Some(demo) => (true, demo.has_next()),
            None => (self.position() > 0, self.position() + 1 < self.line.len()),
        };
        Allowed {
            play: !self.game().status().is_over(),
            undo,
            redo,
            review: true,
            hints: !self.is_task,
        }
    }

    fn view(&self, _: &Context) -> ScreenView {
        ScreenView::Study(self.study_view())
    }

    fn fragment(&self) -> String {
        let (link, nodes) = &self.written;
        let number = nodes.iter().position(|&node| node == self.node()).unwrap_or(0);
        Route::Study(number).fragment(&format!("game={}&{link}", self.id))
    }

    fn signs(&self) -> Vec<Sign> {
        if let Some(demo) = &self.demo {
            return demo.signs();
        }
        let why = self.judging.explanation(self.node()).filter(|_| !self.is_task);
        let why = why.zip(self.game.last_move());
        let reason = why.into_iter().flat_map(|(why, played)| Sign::of_reason(why, played));
        reason
            .chain(self.study.marks(self.node()).map(|cell| Sign::new(cell, SignKind::Marked)))
            .collect()
    }

    fn jobs(&self) -> Vec<Job> {
        let job = |task, node, milliseconds| {
            let moves = self.study.tree().line(node);
            Job {
                task,
                link: self.study.record.link_with(&moves),
                after: moves.len(),
                milliseconds,
                pause: 0,
            }
        };
        let (node, next) = (self.node(), self.next_to_judge());
        let is_unknown = self.outlook().is_none_or(|best| best.verdict == Verdict::Estimate);
        let wants_outlook = is_unknown && next.is_none() && !self.game.status().is_over();
        let outlook_time = self.judging.time_for_outlook(node).filter(|_| wants_outlook);
        let jobs = [
            self.demo.as_ref().and_then(Demo::job),
            self.judging.is_unexplained(node).then(|| job(Task::Explain, node, EXPLAINING)),
            next.and_then(|node| Some(job(Task::Review, node, self.judging.time_for(node)?))),
            outlook_time.map(|time| job(Task::Hints, node, time)),
        ];
        jobs.into_iter().flatten().collect()
    }

    fn play(&mut self, column: usize, context: &mut Context) -> Option<Event> {
        Some(self.add_move(column, &mut context.store))
    }

    fn step(&mut self, is_forward: bool, _: &mut Context) -> Option<Event> {
        match self.demo {
            Some(_) => Demo::step(&mut self.demo, is_forward),
            None if is_forward => self.go_to(self.position() + 1),
            None => self.go_to(self.position().saturating_sub(1)),
        }
    }

    fn answer(&mut self, after: usize, answer: Answer, _: &mut Context) -> Option<Event> {
        let is_shown = after == self.position();
        match answer {
            Answer::Review(review) => {
                let is_asked = |&node: &Node| self.study.tree().ancestry(node).count() == after + 1;
                self.judging.record(self.next_to_judge().filter(is_asked)?, review);
            }
            Answer::Explain(why) if is_shown => self.judging.explain(self.node(), why),
            Answer::Hints(hints) if is_shown => self
                .judging
                .record_outlook(self.node(), &Vec::from_iter(hints.into_iter().flatten())),
            Answer::Wait => return self.demo.as_mut()?.waited(after),
            _ => {}
        }
        None
    }

    fn catch_up(&mut self, Context { store, has_computer_failed, .. }: &mut Context) -> Reply {
        let Some(mut game) = self.wants_retry.then(|| self.retry(!*has_computer_failed)).flatten()
        else {
            self.keep_for_practice(store);
            return Reply::Stay(self.read_again(store).or_else(|| self.seek_deciding()));
        };
        game.clear_redo();
        let stored =
            store.game(&self.id).ok().flatten().filter(|stored| stored.labels.live.is_none());
        Reply::open(match stored.filter(|stored| stored.record.start() == game.start()) {
            Some(stored) => PlayScreen::branch(stored, game, store),
            None if game.seats().contains(&Seat::Remote) => {
                PlayScreen::start(game.seated(&[]), store)
            }
            None => PlayScreen::start(game, store),
        })
    }
}
