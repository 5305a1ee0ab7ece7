//! A stored game. A merge keeps every move of both copies, at the place of the later.

use xxhash_rust::xxh3::xxh3_64;

use super::{GAMES, GameResult, Labels, Mergeable, RESULTS, STUDIES, Store, TAILS, believed};
use crate::record::{Node, SaveFile, SavedGame, Tree};
use crate::view::Problem;
use crate::{Game, Position, Record};

/// Of a longer game, about this many of the last moves are written at each move, and not all.
const TAIL: usize = 500;
/// It begins the id of a game that came without one. No other id begins so.
const GIVEN: char = 'x';

#[derive(Clone, Debug)]
pub struct StoredGame {
    pub labels: Labels,
    pub record: Record,
}

impl From<SavedGame> for StoredGame {
    fn from(SavedGame { labels, record }: SavedGame) -> Self {
        let mut labels = Labels::read(labels.iter().map(|label| &**label));
        let players = record.seats().len();
        if let Some(live) = &mut labels.live {
            live.names.truncate(players);
            live.ending.take_if(|ending| usize::from(ending.winner.max(ending.side)) > players);
        }
        Self { labels, record: record.with_endings() }
    }
}

impl From<StoredGame> for SavedGame {
    fn from(StoredGame { labels, record }: StoredGame) -> Self {
        Self { labels: labels.words(), record }
    }
}

impl StoredGame {
    /// An id that is the same wherever it is made from this text.
    pub fn derived_id(text: &str) -> String {
        format!("{GIVEN}{:x}", xxh3_64(text.to_ascii_lowercase().as_bytes()))
    }

    /// Whether a game came without an id, and nobody has played in it.
    pub fn is_placeholder(labels: &Labels) -> bool {
        labels.is_unplayed && labels.id.as_ref().is_some_and(|id| id.starts_with(GIVEN))
    }

    /// `other` has only the moves after `root`.
    fn merge_at(&mut self, root: Node, other: &Self) -> Result<(), Problem> {
        if self.record.start() != other.record.start() {
            return Err(Problem::Damaged);
        }
        let end =
            self.record.tree_mut().merge(root, other.record.tree())[other.record.end().index()];
        let place = |Self { labels, record }: &Self, end| {
            let seats: Vec<_> = record.seats().iter().map(|seat| seat.name()).collect();
            (self.record.tree().line(end), record.undone(), seats, labels.is_over, labels.is_paused)
        };
        let order = other.labels.stamp.cmp(&self.labels.stamp);
        let is_later =
            order.then_with(|| place(other, end).cmp(&place(self, self.record.end()))).is_gt();
        if is_later {
            self.record.set_place(end, other.record.undone());
            self.record.take_seats(&other.record);
        }
        self.labels.merge(&other.labels, is_later);
        Ok(())
    }
}

impl Mergeable for StoredGame {
    fn parse(text: &str) -> Result<Self, Problem> {
        Ok(SaveFile::read(text)?.first_game()?.into())
    }

    fn write(&self) -> String {
        SaveFile::from(SavedGame::from(self.clone())).write()
    }

    fn merge(&mut self, other: &Self) -> Result<(), Problem> {
        self.merge_at(Node::START, other)
    }

    fn check(&mut self) -> Result<(), Problem> {
        let has_ending = self.labels.live.as_ref().is_some_and(|live| live.ending.is_some());
        let mut game = self.record.checked_game()?;
        // A finished game that is being looked back over stays finished.
        game.go_to(if self.labels.is_over { usize::MAX } else { game.moves().len() });
        self.labels.is_over = game.status().is_over() || has_ending;
        for time in [&mut self.labels.time, &mut self.labels.stamp] {
            *time = believed(*time);
        }
        Ok(())
    }
}

/// The first moves of a long game's line, which are known to be stored.
#[derive(Clone, Copy)]
pub struct Anchor {
    count: usize,
    hash: u64,
}

impl Anchor {
    pub fn of_stored(game: &Game) -> Option<Self> {
        let count = (game.moves().len() / TAIL).checked_sub(1).filter(|&tails| tails > 0)? * TAIL;
        let hash =
            game.moves().take(count).fold(0, |hash, made| Tree::hash_after(hash, made.cell.col));
        Some(Self { count, hash })
    }

    fn holds(self, game: &Game) -> bool {
        let made = game.moves().len();
        made > self.count && made + game.undone_moves().len() < self.count + 3 * TAIL
    }
}

impl Store {
    pub fn new_id(&mut self) -> String {
        format!("{:x}", self.device.random())
    }

    pub fn placeholder_id(&mut self) -> String {
        format!("{GIVEN}{}", self.new_id())
    }

    /// The id that a game or a study with this start has here: its own, unless that is taken.
    pub fn id_for(&self, id: &str, start: &Position) -> String {
        let id = &self.own_live_id(id).unwrap_or_else(|| id.into());
        let game = self.get(GAMES, id).map(|found| found.map(|game| game.record));
        let study = self.get(STUDIES, id).map(|found| found.map(|study| study.record));
        let fits = |found: Result<Option<Record>, _>| {
            found.is_ok_and(|record| record.is_none_or(|record| record.start() == start))
        };
        if fits(game) && fits(study) {
            return id.into();
        }
        let link = Game::from(start.clone()).link();
        self.id_for(&StoredGame::derived_id(&format!("{id}{link}")), start)
    }

    /// The ids of a game's tails, each after those that it may go on from.
    pub(super) fn tails(&self, id: &str) -> Vec<String> {
        let anchors = self.texts(&TAILS.key(&format!("{id}/")));
        let mut ids: Vec<_> = anchors.map(|(anchor, _)| format!("{id}/{anchor}")).collect();
        ids.sort();
        ids
    }

    /// A game with its tails, and the ids of those that fit it.
    fn joined(&self, id: &str) -> Result<Option<(StoredGame, Vec<String>)>, Problem> {
        let Some(mut game) = self.get(GAMES, id)? else { return Ok(None) };
        game.labels.id = Some(id.into());
        let mut tails = self.tails(id);
        tails.retain(|tail| {
            let hash =
                tail.rsplit_once('-').and_then(|(_, hash)| u64::from_str_radix(hash, 16).ok());
            let tree = game.record.tree();
            let root = tree.nodes().zip(tree.hashes()).find(|&(_, each)| Some(each) == hash);
            let found = root.zip(self.find(TAILS, tail));
            found.is_some_and(|((root, _), tail)| game.merge_at(root, &tail).is_ok())
        });
        Ok(Some((game, tails)))
    }

    pub fn game(&self, id: &str) -> Result<Option<StoredGame>, Problem> {
        Ok(self.joined(id)?.map(|(game, _)| game))
    }

    /// Merges a game into the stored one with its id, and says whether that changed it.
    pub fn put_game(&mut self, game: &StoredGame) -> Result<bool, Problem> {
        let id = game.labels.id.as_deref().ok_or(Problem::Damaged)?;
        if !self.tails(id).is_empty()
            && let Some((whole, tails)) = self.joined(id)?
        {
            self.put(GAMES, id, &whole)?;
            if !self.unsaved.contains_key(&GAMES.key(id)) {
                tails.iter().for_each(|tail| self.remove(TAILS, tail));
            }
        }
        self.put(GAMES, id, game)
    }

    /// [`Self::put_game`] for a game in play, at a cost that does not grow with its length.
    /// It must be told of every change to the line, and keeps `anchor` for the next call.
    pub fn put_line(
        &mut self,
        labels: Labels,
        game: &Game,
        anchor: &mut Option<Anchor>,
    ) -> Result<bool, Problem> {
        let id = labels.id.clone().unwrap_or_default();
        if let Some(Anchor { count, hash }) = anchor.filter(|anchor| anchor.holds(game))
            && self.has(GAMES, &id)
        {
            let tail = StoredGame { labels, record: Record::of_tail(game, count) };
            return self.put(TAILS, &format!("{id}/{count:07}-{hash:x}"), &tail);
        }
        *anchor = None;
        let is_changed = self.put_game(&StoredGame { labels, record: game.into() })?;
        *anchor = Anchor::of_stored(game);
        Ok(is_changed)
    }

    /// Deletes a game and its study. Its result stays in the score.
    pub fn delete(&mut self, id: &str) {
        self.refresh(&GAMES.key(id));
        let result = self.labels(id).and_then(|labels| labels.result.clone());
        self.remove(GAMES, id);
        self.tails(id).iter().for_each(|tail| self.remove(TAILS, tail));
        self.remove(STUDIES, id);
        self.delete_unmigrated(id);
        if let Some(GameResult { setup, winner, .. }) = result {
            let _ = self.put(RESULTS, &format!("{setup}#{id}"), &winner.into());
        }
    }
}
