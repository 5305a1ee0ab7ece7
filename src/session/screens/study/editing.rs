//! Opening, changing and storing a study. It is stored at its first change, under its game's id.

use serde::Deserialize;
use tsify::Tsify;

use super::StudyScreen;
use crate::record::{Node, SaveFile};
use crate::session::Event;
use crate::session::screens::Behaviour;
use crate::store::{Mergeable, STUDIES, Store, StoredGame, Study, Topic};
use crate::view::Problem;
use crate::{Cell, Game, Player, Record, Seat};

/// A change to the study, at the move shown.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Edit {
    Promote,
    Delete,
    Comment(String),
    Title(String),
    /// Marks a cell, or takes its mark away.
    Mark {
        column: usize,
        row: usize,
    },
    /// Keeps the versions that are shown of the title, the comment and the line, and drops the others.
    KeepShown,
}

impl StudyScreen {
    /// Shows a node of `study`, together with what is stored under its id. `game` is any with its start.
    fn new(
        mut study: Study,
        id: &str,
        node: Node,
        played: Option<&Record>,
        game: Game,
        store: &mut Store,
    ) -> Self {
        let id = store.id_for(id, game.start());
        let stored = store.game(&id).ok().flatten().map(|stored| stored.record);
        let mut end_of = |record: &Record| {
            study.record.tree_mut().merge(Node::START, record.tree())[record.end().index()]
        };
        let ends = stored.iter().chain(played).map(&mut end_of).collect::<Vec<_>>();
        study.author = store.device.random() >> 12;
        let mut screen = Self {
            game: game.seated(study.record.seats()),
            study,
            id,
            played: ends.last().copied(),
            revision: store.revision,
            line: Vec::new(),
            main: Vec::new(),
            listed: Vec::new(),
            written: Default::default(),
            judging: Default::default(),
            demo: None,
            wants_retry: false,
            seeks_deciding: false,
            winner: None,
            learners: Vec::new(),
            is_task: false,
        };
        screen.merge_stored(store);
        screen.take_stock(node);
        screen.meet_players(store);
        screen
    }

    /// Finds out who won the main line, and who of its players sat at this device.
    fn meet_players(&mut self, store: &Store) {
        let (labels, mut end) = (store.labels(&self.id), self.game.restarted());
        let _ = end
            .play_all(self.main[1..].iter().map(|&node| self.study.tree().column(node).index()), 1);
        let ending = labels.and_then(|labels| labels.live.as_ref()?.ending);
        let named = ending.and_then(|ending| Player::from_number(ending.winner.into()));
        self.winner = named.or(end.status().winner());
        let is_live = end.seats().contains(&Seat::Remote);
        let sat_here = |&player: &Player| match labels {
            _ if is_live => end.seat(player) == Seat::Human,
            Some(labels) => labels.movers.of(player).any(|seat| seat == Seat::Human),
            None => false,
        };
        self.learners = Player::all(end.settings().players).filter(sat_here).collect();
    }

    /// Of a game where it stands. One that has no id and no moves is a position to analyse.
    pub(in crate::session) fn of_game(game: Game, id: Option<&str>, store: &mut Store) -> Self {
        let (record, id) = (Record::from(&game), id.map_or_else(|| store.new_id(), Into::into));
        let node = record.tree().ancestry(record.end()).nth(record.undone()).unwrap_or(Node::START);
        let played = Some(&record).filter(|record| record.move_count() > 0);
        let (is_over, is_at_end) = (game.status().is_over(), record.undone() == 0);
        let screen = Self::new(Study::new(record.clone()), &id, node, played, game, store);
        Self { seeks_deciding: is_at_end && (is_over || screen.winner.is_some()), ..screen }
    }

    /// A stored study, at its first conflict or else at its start.
    pub(in crate::session) fn of_stored(id: &str, store: &mut Store) -> Result<Self, Problem> {
        let study = store.get(STUDIES, id)?.ok_or(Problem::Empty)?;
        let (game, node) = (study.record.game()?, study.first_conflict().unwrap_or(Node::START));
        Ok(Self::new(study, id, node, None, game, store))
    }

    /// A link is merged into the study with its id, if that is stored. One without an id gets one
    /// from its text, so that it is one study however often it is opened.
    pub(in crate::session) fn of_link(
        link: &str,
        number: usize,
        store: &mut Store,
    ) -> Result<Self, Problem> {
        let mut read = Study::read(link, 1)?;
        read.study.check()?;
        let game = read.study.record.game()?;
        let node = read.nodes.get(number).copied().unwrap_or(read.study.record.end());
        let id = store.id_for(
            &read.id.unwrap_or_else(|| StoredGame::derived_id(&format!("study {link}"))),
            game.start(),
        );
        let is_known = store.has(STUDIES, &id);
        if is_known {
            store.put(STUDIES, &id, &read.study)?;
        }
        let screen = Self::new(read.study, &id, node, None, game, store);
        Ok(if is_known { screen } else { screen.set_as_task() })
    }

    fn merge_stored(&mut self, store: &Store) {
        self.revision = store.revision;
        if let Some(stored) = store.find(STUDIES, &self.id) {
            // One with another start has been given another id.
            let _ = self.study.merge(&stored);
        }
    }

    /// Takes in what another tab or a file has changed.
    pub(super) fn read_again(&mut self, store: &Store) -> Option<Event> {
        let before = (self.revision != store.revision).then(|| self.written.0.clone())?;
        self.merge_stored(store);
        (self.study.to_text(false).0 != before).then(|| self.take_stock(self.node()))?
    }

    /// To be called after the study has changed. It shows a node, or the nearest that is not deleted.
    fn take_stock(&mut self, node: Node) -> Option<Event> {
        self.played.into_iter().for_each(|end| self.study.pin(end));
        let (tree, outline) = (self.study.tree(), self.study.outline());
        (self.main, self.listed) = (outline.line_through(Node::START), outline.list());
        self.written = self.study.to_text(false);
        let deleted = tree.ancestry(node).filter(|&node| outline.is_deleted(node)).last();
        self.go_to_node(deleted.and_then(|node| tree.parent(node)).unwrap_or(node))
    }

    fn save(&mut self, store: &mut Store) {
        match store.put(STUDIES, &self.id, &self.study) {
            // This write alone is no reason to read the study again.
            Ok(is_changed) => self.revision += u32::from(is_changed),
            // Another tab has put something under this id that cannot be read here.
            Err(_) => {
                self.id = store.new_id();
                self.save(store);
            }
        }
    }

    /// Any move makes a variation, from the computer's line too.
    pub(super) fn add_move(&mut self, column: usize, store: &mut Store) -> Event {
        (self.study.time, self.is_task) = (store.now(), false);
        let shown = self.game();
        if let Err(refusal) = shown.preview(shown.turn(), column) {
            return Event::refused(column, refusal);
        }
        let base = self.demo.as_ref().map_or(self.position(), |demo| demo.base);
        let columns: Vec<_> =
            shown.moves().skip(base).map(|made| made.cell.col).chain([column]).collect();
        let node = columns
            .into_iter()
            .fold(self.line[base], |node, column| self.study.add_move(node, column));
        let is_new = !self.listed.iter().any(|listed| listed.node == node);
        self.take_stock(node);
        if is_new {
            self.save(store);
        }
        Event::moved(&self.game)
    }

    fn is_on_main_line(&self) -> bool {
        self.main.get(self.position()) == Some(&self.node())
    }

    pub(super) fn may_delete(&self) -> bool {
        self.position() > 0 && !(self.played.is_some() && self.is_on_main_line())
    }

    /// Beside a game that was played, a line can only become the first of a variation's.
    pub(super) fn may_promote(&self) -> bool {
        let Some(listed) = self.listed.iter().find(|listed| listed.node == self.node()) else {
            return false;
        };
        listed.depth > u32::from(self.played.is_some())
    }

    pub(super) fn edit(&mut self, edit: Edit, store: &mut Store) -> Option<Event> {
        let (node, settings) = (self.node(), *self.game.settings());
        self.study.time = store.now();
        match edit {
            Edit::Promote if self.may_promote() => self.study.promote(node),
            Edit::Delete if self.may_delete() => self.study.delete_line(node),
            Edit::Comment(text) => self.study.write_text(node, Topic::Comment, &text),
            Edit::Title(text) => self.study.write_text(Node::START, Topic::Title, &text),
            Edit::Mark { column, row } if row < settings.rows && column < settings.cols => {
                self.study.toggle_mark(node, Cell { row, col: column })
            }
            Edit::KeepShown => {
                let all =
                    [(Node::START, Topic::Title), (node, Topic::Comment), (node, Topic::Deleted)];
                all.into_iter().for_each(|(node, topic)| self.study.keep_latest(node, topic))
            }
            _ => return None,
        }
        let event = self.take_stock(node);
        self.save(store);
        event
    }

    pub(in crate::session) fn export(&self, store: &Store) -> SaveFile {
        store.export_one(&self.id, store.game(&self.id).ok().flatten(), Some(&self.study))
    }
}
