//! One visit to the review: a study, the place in it, and what the computer says of it.

mod by_node;
mod judging;
mod keeping;
mod retry;
mod study;
mod text;
mod view;

pub use keeping::{merge_notes, title_of};
pub use view::ReviewView;

use self::judging::{Judging, judged_part};
use self::study::{Listed, Study};
use super::demo::{Demo, Sign, SignKind};
use super::route::Route;
use super::{Answer, Event, Job, Task};
use crate::record::Node;
use crate::view::{Hint, Verdict};
use crate::{Cell, Game, Refusal};

const EXPLAINING: f64 = 1500.0;

/// A change to the study, at the move shown.
pub enum Edit<'a> {
    Promote,
    Delete,
    Comment(&'a str),
    Title(&'a str),
    /// Marks a cell, or takes its mark away.
    Mark(Cell),
}

pub struct Review {
    study: Study,
    /// The stored game that the study belongs to, and the study as it was last read or written there.
    id: Option<String>,
    stored: Option<String>,
    is_edited: bool,
    /// At the move shown, with the rest of `line` to redo.
    game: Game,
    /// The start, and the node of each move of `game`.
    line: Vec<Node>,
    main: Vec<Node>,
    listed: Vec<Listed>,
    /// The study's link, and the node of each number in it.
    written: (String, Vec<Node>),
    judging: Judging,
    demo: Option<Demo>,
    /// Whether another try has been asked for, and waits for the computer.
    pub wants_retry: bool,
}

impl Review {
    /// `game` is any with the study's start. The moves that it shares need not be played again.
    fn new(study: Study, node: Node, game: Game) -> Self {
        let mut review = Self {
            game: game.seated(study.record.seats()),
            study,
            id: None,
            stored: None,
            is_edited: false,
            line: Vec::new(),
            main: Vec::new(),
            listed: Vec::new(),
            written: Default::default(),
            judging: Judging::default(),
            demo: None,
            wants_retry: false,
        };
        review.take_stock(node);
        review
    }

    /// To be called after the study has changed. It shows a node, or the nearest that is not deleted.
    fn take_stock(&mut self, node: Node) -> Option<Event> {
        let study = &self.study;
        (self.main, self.listed) = (study.line_through(Node::START), study.list());
        self.written = study.write(false);
        let deleted = study.tree().ancestry(node).filter(|&node| study.is_deleted(node)).last();
        let nearest = deleted.and_then(|node| study.tree().ancestry(node).nth(1));
        self.go_to_node(nearest.unwrap_or(node))
    }

    pub fn position(&self) -> usize {
        self.game.moves().len()
    }

    fn node(&self) -> Node {
        self.line[self.position()]
    }

    pub fn shown(&self) -> &Game {
        self.demo.as_ref().map_or(&self.game, |demo| &demo.game)
    }

    /// With the id of its game, it is the address by which this browser comes back.
    pub fn fragment(&self, with_id: bool) -> String {
        let (link, nodes) = &self.written;
        let number = nodes.iter().position(|&node| node == self.node()).unwrap_or(0);
        let game = self.id.as_deref().filter(|_| with_id).unwrap_or_default();
        Route::Review { number, game }.fragment(link)
    }

    /// The link to the end of the line shown.
    pub fn whole_link(&self) -> String {
        self.game.link_after(self.line.len() - 1)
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

    pub fn signs(&self) -> Vec<Sign> {
        if let Some(demo) = &self.demo {
            return demo.signs();
        }
        let why = self.judging.explanation(self.node()).zip(self.game.last_move());
        let reason = why.into_iter().flat_map(|(why, played)| Sign::of_reason(why, played));
        let marks = self.study.notes.get(self.node()).into_iter().flat_map(|note| &note.marks);
        reason.chain(marks.map(|&cell| Sign::new(cell, SignKind::Marked))).collect()
    }

    /// Whether there is a step back, and one forward.
    pub fn steps(&self) -> [bool; 2] {
        match &self.demo {
            Some(demo) => [true, demo.has_next()],
            None => [self.position() > 0, self.position() + 1 < self.line.len()],
        }
    }

    pub fn step(&mut self, is_forward: bool) -> Option<Event> {
        match self.demo {
            Some(_) => Demo::step(&mut self.demo, is_forward),
            None if is_forward => self.go_to(self.position() + 1),
            None => self.go_to(self.position().saturating_sub(1)),
        }
    }

    /// Along the line shown.
    pub fn go_to(&mut self, position: usize) -> Option<Event> {
        self.wants_retry = false;
        let moved = Event::going_to(&mut self.game, position);
        self.demo.take().map(|_| Event::Changed).or(moved)
    }

    /// By the number that the view gives it.
    pub fn go_to_listed(&mut self, index: usize) -> Option<Event> {
        self.go_to_node(self.listed.get(index)?.node)
    }

    /// To the next or the previous of the moves that could stand in place of the one shown.
    pub fn go_to_sibling(&mut self, is_next: bool) -> Option<Event> {
        let choices = self.study.choices(*self.line.get(self.position().checked_sub(1)?)?);
        let at = choices.iter().position(|&node| node == self.node())?;
        self.go_to_node(choices[(at + if is_next { 1 } else { choices.len() - 1 }) % choices.len()])
    }

    fn go_to_node(&mut self, node: Node) -> Option<Event> {
        let (line, from) = (self.study.line_through(node), self.position());
        let tree = self.study.tree();
        let columns = || line[1..].iter().map(|&node| tree.column(node).index());
        let history = self.game.moves().chain(self.game.undone_moves());
        let shared = history.zip(columns()).take_while(|(made, col)| made.cell.col == *col).count();
        self.game.go_to(shared);
        self.game.clear_redo();
        let _ = self.game.play_all(columns().skip(shared), 1);
        self.line = line;
        // A stored study is not checked beforehand.
        self.line.truncate(self.game.moves().len() + 1);
        self.game.go_to(from.min(shared));
        let moved = self.go_to(self.line.iter().position(|&each| each == node).unwrap_or(shared));
        if from > shared { Some(Event::Changed) } else { moved }
    }

    /// Any move makes a variation, from the computer's line too.
    pub fn play(&mut self, column: usize) -> Result<Event, Refusal> {
        let shown = self.shown();
        shown.preview(shown.turn(), column)?;
        let base = self.demo.as_ref().map_or(self.position(), |demo| demo.base);
        let columns: Vec<_> = shown.moves().skip(base).map(|made| made.cell.col).collect();
        let mut node = self.line[base];
        for column in columns.into_iter().chain([column]) {
            node = self.study.add(node, column);
        }
        let known = self.listed.len();
        self.take_stock(node);
        self.is_edited |= self.listed.len() != known;
        Ok(Event::moved(&self.game))
    }

    pub fn edit(&mut self, edit: Edit) -> Option<Event> {
        let (node, settings) = (self.node(), *self.game.settings());
        let note = self.study.notes.entry(node);
        match edit {
            Edit::Delete if node != Node::START => note.is_deleted = true,
            Edit::Comment(text) => note.comment = text.into(),
            Edit::Mark(cell) if note.marks.contains(&cell) => {
                note.marks.retain(|&each| each != cell)
            }
            Edit::Mark(cell) if cell.row < settings.rows && cell.col < settings.cols => {
                note.marks.push(cell)
            }
            Edit::Promote => self.study.promote(node),
            Edit::Title(text) => self.study.title = text.into(),
            Edit::Delete | Edit::Mark(_) => return None,
        }
        self.is_edited = true;
        self.take_stock(node)
    }

    /// Shows the better line or the refutation of the move shown. Asked for again, it ends.
    pub fn show_line(&mut self, is_better: bool) -> Option<Event> {
        let why = self.judging.explanation(self.node())?;
        let is_shown = self.demo.take().is_some_and(|demo| demo.is_better == is_better);
        self.demo = (!is_shown).then(|| Demo::new(self.game.clone(), why, is_better));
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
        let is_aside = self.main.get(self.position()) != Some(&self.node());
        let is_early = self.position() > 0 && !judged_part(&self.line).contains(&self.node());
        let shown = Some(self.node())
            .filter(|&node| (is_aside || is_early) && self.judging.of(node).is_none());
        let awaited = self.awaited().filter(|_| self.wants_retry);
        awaited.or(shown).or_else(|| self.judging.next(self.moves_to_judge().into_iter()))
    }

    pub fn jobs(&self) -> Vec<Job> {
        let job = |task, node, milliseconds| {
            let moves = self.study.tree().line(node);
            Job::of_link(task, self.study.record.link_with(&moves), moves.len(), milliseconds)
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

    pub fn answer(&mut self, after: usize, answer: Answer) -> Option<Event> {
        let is_shown = after == self.position();
        match answer {
            Answer::Review(review) => {
                let is_asked = |&node: &Node| self.study.tree().ancestry(node).count() == after + 1;
                self.judging.record(self.next_to_judge().filter(is_asked)?, review);
            }
            Answer::Explanation(why) if is_shown => self.judging.explain(self.node(), why),
            Answer::Hints(hints) if is_shown => self.judging.record_outlook(self.node(), &hints),
            Answer::Waited => return self.demo.as_mut()?.waited(after),
            _ => {}
        }
        None
    }
}
