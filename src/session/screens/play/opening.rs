//! Which game a link, a history entry or the list opens. A game is known by its id, never by its moves.

use super::{FIRST_OPPONENT, PlayScreen};
use crate::record::SavedGame;
use crate::store::{Anchor, DeviceSetting, Labels, Store, StoredGame};
use crate::view::Problem;
use crate::{Game, Record, Seat};

/// The label by which a history entry says that its game came without an id.
const ANONYMOUS: &str = "anonymous";

impl PlayScreen {
    /// The game of a first visit.
    pub fn first() -> Self {
        let game = Game::new(Default::default()).expect("the defaults are valid");
        Self::new(game.seated(&FIRST_OPPONENT), Labels::default())
    }

    /// A game that is stored only once a move is made in it.
    pub(in crate::session) fn start(game: Game, store: &mut Store) -> Self {
        let mut screen = Self::new(game, Labels::default());
        screen.remember_opponent(store);
        screen.save(store);
        screen
    }

    /// The game that was set up last and never begun, with its stamp.
    pub(in crate::session) fn unstarted(store: &Store) -> Option<(u64, Self)> {
        let link = store.setting(DeviceSetting::Unstarted)?;
        Some((link.rank, Self::new(Game::from_link(&link.value).ok()?, Labels::default())))
    }

    /// A stored game where it was left.
    pub(in crate::session) fn of_stored(stored: StoredGame) -> Result<Self, Problem> {
        let game = stored.record.game()?;
        Ok(Self { anchor: Anchor::of_stored(&game), ..Self::new(game, stored.labels) })
    }

    /// A stored game at the place of `shown`, and the number of moves that were new to it.
    fn at(mut stored: StoredGame, shown: &Record) -> Result<(Self, usize), Problem> {
        let known = stored.record.move_count();
        let end = stored.record.end();
        stored.record.show(shown);
        stored.labels.is_over &= stored.record.end() == end;
        let new = stored.record.move_count() - known;
        let screen = Self::of_stored(stored)?;
        Ok((Self { anchor: screen.anchor.filter(|_| new == 0), ..screen }, new))
    }

    /// A stored game, at one of its lines if one is given, as the latest.
    pub(in crate::session) fn resume(
        stored: StoredGame,
        line: Option<Record>,
        store: &mut Store,
    ) -> Result<Self, Problem> {
        let line = line.filter(|line| line.start() == stored.record.start());
        let (mut screen, new) = match line {
            Some(line) => Self::at(stored, &line)?,
            None => (Self::of_stored(stored)?, 0),
        };
        screen.came_by_link(new);
        screen.save(store);
        Ok(screen)
    }

    /// Goes on from another point of a stored game, with nothing to redo.
    pub(in crate::session) fn branch(
        mut stored: StoredGame,
        mut game: Game,
        store: &mut Store,
    ) -> Self {
        game.clear_redo();
        let (game, known) = (game.seated(stored.record.seats()), stored.record.move_count());
        stored.record.follow(&game);
        let mut screen =
            Self::new(game, Labels { is_paused: false, is_over: false, ..stored.labels });
        screen.came_by_link(stored.record.move_count() - known);
        screen.save(store);
        screen
    }

    /// The game that a history entry holds. One that has been deleted since stays so.
    pub(in crate::session) fn of_place(
        place: SavedGame,
        store: &mut Store,
    ) -> Result<Self, Problem> {
        let is_anonymous = place.labels.iter().any(|label| label == ANONYMOUS);
        let place = StoredGame::from(place);
        let stored = place.labels.id.as_ref().and_then(|id| store.game(id).ok()?);
        let Some(mut stored) =
            stored.filter(|stored| stored.record.start() == place.record.start())
        else {
            return Ok(Self { is_anonymous, ..Self::new(place.record.game()?, place.labels) });
        };
        stored.labels.merge(&place.labels, false);
        stored.labels.is_paused = place.labels.is_paused;
        let (mut screen, new) = Self::at(stored, &place.record)?;
        if new > 0 {
            screen.put(store);
        }
        Ok(Self { is_anonymous, ..screen })
    }

    /// Shows a stored game at a line that came without an id.
    fn anonymous(stored: StoredGame, line: &Record) -> Result<Self, Problem> {
        Ok(Self { is_anonymous: true, ..Self::at(stored, line)?.0 })
    }

    /// The one game of a file, which has just been imported.
    pub(in crate::session) fn of_file(
        stored: StoredGame,
        file: StoredGame,
        store: &mut Store,
    ) -> Result<Self, Problem> {
        match file.labels.id.is_some() || StoredGame::is_placeholder(&stored.labels) {
            true => Self::resume(stored, Some(file.record), store),
            false => Self::anonymous(stored, &file.record),
        }
    }

    pub(in crate::session) fn of_link(link: &str, store: &mut Store) -> Result<Self, Problem> {
        let StoredGame { mut labels, record } = SavedGame::from_link(link)?.into();
        let is_anonymous = labels.id.is_none();
        let id = match &labels.id {
            Some(id) => store.id_for(id, record.start()),
            None if record.move_count() == 0 => return Ok(Self::new(record.game()?, labels)),
            None => match store.game_through(&record).map(|id| store.game(id)) {
                Some(Ok(Some(saved))) => return Self::anonymous(saved, &record),
                _ => store.placeholder_id(),
            },
        };
        (labels.id, labels.is_unplayed) = (Some(id.clone()), true);
        let start = Record::from(&Game::from(record.start().clone()));
        let mut stored =
            store.game(&id)?.unwrap_or(StoredGame { labels: labels.clone(), record: start });
        let known = stored.labels.clone();
        stored.labels.merge(&labels, false);
        let (mut screen, new) = Self::at(stored, &record)?;
        screen.came_by_link(new);
        if known.is_over && new > 0 {
            // A finished game stays at its end, and someone's other try is another line of it.
            store.put_game(&StoredGame {
                labels: Labels { stamp: 0, ..screen.labels.clone() },
                record,
            })?;
        } else if new > 0 || screen.labels.live != known.live {
            (screen.labels.time, screen.labels.is_paused) = (store.now(), false);
            screen.put(store);
        }
        Ok(Self { is_anonymous, ..screen })
    }

    /// Goes to the end of its line, if a file has made that longer.
    pub(in crate::session) fn extended(&self, store: &mut Store) -> Option<Self> {
        let stored = store.game(self.id().filter(|_| !self.is_anonymous)?).ok()??;
        let (mut screen, _) = Self::at(stored, &Record::from(&self.game)).ok()?;
        (screen.length() > self.length()).then(|| {
            screen.game.go_to(usize::MAX);
            screen.labels.is_paused = !screen.has_person();
            screen.save(store);
            screen
        })
    }

    /// This tab's own line of the game.
    pub(in crate::session) fn place(&self) -> SavedGame {
        let mut labels = self.labels.words();
        labels.extend(self.is_anonymous.then(|| ANONYMOUS.into()));
        SavedGame { labels, record: Record::from(&self.game) }
    }

    /// Notes that this many of the last moves were not made here.
    pub(super) fn came_by_link(&mut self, count: usize) {
        let last = self.length().saturating_sub(count.min(self.game.settings().players));
        for number in last..self.length() {
            self.labels.movers.add(Seat::Remote, self.game.start().mover(number));
        }
    }
}
