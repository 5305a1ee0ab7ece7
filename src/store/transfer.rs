//! Records on their way to another browser.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;
use tsify::Tsify;

use super::labels::is_id;
use super::migration::{self, STAND_IN};
use super::{
    ALL, GAMES, Labels, Mergeable, RATINGS, RESULTS, STUDIES, Scope, StorageFault, Store,
    StoredGame, Study, kind_of,
};
use crate::record::{SaveFile, SavedGame};
use crate::view::Problem;

/// What a file added to the store, or changed in it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct ImportSummary {
    pub games: usize,
    pub studies: usize,
    /// Those of games that were deleted.
    pub results: usize,
    pub has_puzzles: bool,
    /// The rating, if it is now the file's.
    pub rating: Option<u16>,
    /// The studies in which both sides had changed the same thing.
    pub conflicts: usize,
    /// Why some of it lives only in this tab.
    pub fault: Option<StorageFault>,
    /// The id of the file's game or study, if that is all that it holds.
    #[serde(skip)]
    pub only: Option<String>,
}

/// A file has the moves of a live game, and never its seat.
fn exported(mut game: StoredGame) -> SavedGame {
    game.labels.live.iter_mut().for_each(|live| live.liveness = None);
    game.into()
}

/// A program that reads only games finds a study's main line in this.
fn stand_in(id: &str, study: &Study) -> SavedGame {
    let mut record = study.record.clone();
    record.set_place(study.outline().main_end(), 0);
    let labels = Labels { id: Some(id.into()), time: study.time, ..Labels::default() };
    SavedGame { labels: [labels.words(), vec![STAND_IN.into()]].concat(), record }
}

/// A game without an id gets one from its moves, or that of a stored game with just that line.
fn identify(game: &mut StoredGame, lines: &HashMap<String, String>) -> String {
    let link = game.record.link_with(&game.record.line());
    let known = lines.get(&link).filter(|_| game.record.other_lines().len() == 0);
    let id = || known.cloned().unwrap_or_else(|| StoredGame::derived_id(&link));
    game.labels.is_unplayed |= game.labels.id.is_none();
    game.labels.id.get_or_insert_with(id).clone()
}

/// The keys and the texts of a file's records, in today's formats. The games come first.
pub(super) fn records_of(
    file: SaveFile,
    lines: &HashMap<String, String>,
) -> Result<Vec<(String, String)>, Problem> {
    let mut all = BTreeMap::from_iter(file.notes.iter().cloned());
    let mut records = Vec::new();
    for saved in file.games {
        let is_stand_in = saved.labels.iter().any(|label| label == STAND_IN);
        let mut game = StoredGame::from(saved);
        let (key, text) = (GAMES.key(&identify(&mut game, lines)), game.write());
        records.extend((!is_stand_in).then(|| (key.clone(), text.clone())));
        all.insert(key, text);
    }
    for (key, text) in file.notes {
        match migration::is_old(&key) {
            true => records.extend(migration::convert(&key, &all)?),
            false => records.push((key, text)),
        }
    }
    Ok(records)
}

impl Store {
    /// A game with its study, or a study by itself.
    pub fn export_one(
        &self,
        id: &str,
        game: Option<StoredGame>,
        study: Option<&Study>,
    ) -> SaveFile {
        let game = game.map(exported).or_else(|| Some(stand_in(id, study?)));
        let notes = study.map(|study| (STUDIES.key(id), study.write()));
        SaveFile { games: Vec::from_iter(game), notes: Vec::from_iter(notes) }
    }

    /// All that belongs to the player, and the number of games and studies that cannot be read.
    pub fn export_all(&self) -> (SaveFile, usize) {
        let (mut file, mut unreadable) = (SaveFile::default(), 0);
        for id in self.ids() {
            let (game, study) = (self.game(id), self.get(STUDIES, id));
            unreadable += usize::from(game.is_err() || study.is_err());
            let one = self.export_one(id, game.ok().flatten(), study.ok().flatten().as_ref());
            file.games.extend(one.games);
            file.notes.extend(one.notes);
        }
        let is_done = |prefix| [GAMES.any.prefix, STUDIES.any.prefix].contains(&prefix);
        for kind in ALL.iter().filter(|kind| kind.scope == Scope::Player && !is_done(kind.prefix)) {
            let texts =
                self.texts(kind.prefix).filter(|(_, text)| (kind.rewrite)(text, false).is_ok());
            file.notes.extend(texts.map(|(id, text)| ([kind.prefix, id].concat(), text.into())));
        }
        (file, unreadable)
    }

    /// Merges a file. If any of its records is damaged, it adds none.
    pub fn import(&mut self, file: SaveFile) -> Result<ImportSummary, Problem> {
        let lines = self.lines().map(|(id, link)| (link.into(), id.into())).collect();
        let mut checked = Vec::new();
        for (key, text) in records_of(file, &lines)? {
            if STUDIES.id_in(&key).is_some_and(|id| !is_id(id)) {
                return Err(Problem::Damaged);
            }
            if let Some(kind) = kind_of(&key).filter(|kind| kind.scope == Scope::Player) {
                checked.push(((kind.rewrite)(&text, true)?, key));
            }
        }
        let (mut imported, mut ids) = (ImportSummary::default(), Vec::new());
        for (text, key) in checked {
            ids.push(self.import_record(&key, text, &mut imported)?);
        }
        ids.dedup();
        imported.only = ids.pop().flatten().filter(|_| ids.is_empty());
        self.flush();
        imported.fault = self.fault.filter(|_| !self.unsaved.is_empty());
        Ok(imported)
    }

    /// Gives the id that a game or a study has here.
    fn import_record(
        &mut self,
        key: &str,
        text: String,
        sum: &mut ImportSummary,
    ) -> Result<Option<String>, Problem> {
        if let Some(id) = GAMES.id_in(key) {
            let mut game = StoredGame::parse(&text)?;
            let id = self.id_for(id, game.record.start());
            game.labels.id = Some(id.clone());
            game.labels.live.iter_mut().for_each(|live| live.liveness = None);
            // While a game is live here, its room alone says how it stands.
            let is_live = self.labels(&id).and_then(Labels::liveness).is_some();
            sum.games += usize::from(!is_live && self.put_game(&game)?);
            return Ok(Some(id));
        }
        if let Some(id) = STUDIES.id_in(key) {
            let study = Study::parse(&text)?;
            let id = self.id_for(id, study.record.start());
            if self.put(STUDIES, &id, &study)? {
                sum.studies += 1;
                sum.conflicts += usize::from(
                    self.find(STUDIES, &id).is_some_and(|all| all.first_conflict().is_some()),
                );
            }
            return Ok(Some(id));
        }
        match self.put_text(key, text).unwrap_or(false) {
            false => {}
            true if RESULTS.id_in(key).is_some() => sum.results += 1,
            true if let Some(id) = RATINGS.id_in(key) => {
                sum.rating = self.find(RATINGS, id).map(|new| new.value)
            }
            true => sum.has_puzzles = true,
        }
        Ok(None)
    }
}
