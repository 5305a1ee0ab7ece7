//! What storage has refused travels in the tab's history, and so outlives a reload.

use std::collections::HashMap;

use super::transfer::records_of;
use super::{Store, kind_of};
use crate::record::SaveFile;

/// No record has this in its text.
const SPACE: &str = "^";

impl Store {
    /// What could not be stored, a word for each record.
    pub fn unsaved(&self) -> SaveFile {
        let texts = self.unsaved.iter();
        let notes = texts.map(|(key, text)| (key.clone(), text.replace([' ', '\n'], SPACE)));
        SaveFile { games: Vec::new(), notes: notes.collect() }
    }

    /// Takes back what [`Self::unsaved`] gave, on this visit or an earlier one.
    pub fn recover(&mut self, file: SaveFile) {
        for (key, text) in records_of(file, &HashMap::new()).unwrap_or_default() {
            let kind = kind_of(&key).filter(|_| !self.deleted.contains(&key));
            if let Some(Ok(text)) =
                kind.map(|kind| (kind.rewrite)(&text.replace(SPACE, " "), false))
            {
                let _ = self.put_text(&key, text);
            }
        }
    }
}
