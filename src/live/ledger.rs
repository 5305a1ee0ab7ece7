//! The logs of a room as one device has them, and how much of its own has left it.

use serde::Deserialize;
use tsify::Tsify;

use super::log::Entry;
use super::pace::Pace;
use super::{Breach, Key, Log};

/// A player's keys, in hexadecimal.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Tsify)]
pub struct Identity {
    pub secret: String,
    pub key: Key,
}

#[derive(Clone, Debug)]
pub struct Ledger<A> {
    pub identity: Identity,
    /// This player's comes first.
    pub(crate) logs: Vec<(Key, Log<A>)>,
    /// The bytes of this player's log that a relay has taken, and that may have left this tab.
    pub(crate) confirmed: usize,
    pub(super) published: usize,
    pub(super) pace: Pace,
    /// Whether there is something new to store.
    pub is_changed: bool,
}

impl<A: Entry> Ledger<A> {
    pub fn new(identity: Identity) -> Self {
        let logs = vec![(identity.key, Log::default())];
        Self { identity, logs, confirmed: 0, published: 0, pace: Pace::default(), is_changed: true }
    }

    /// From the texts of [`Self::write_logs`].
    pub fn read<'a>(
        identity: Identity,
        confirmed: &str,
        logs: impl Iterator<Item = &'a str>,
    ) -> Option<Self> {
        let mut ledger = Self::new(identity);
        for text in logs {
            ledger.hear(Key::read(text)?, &text[32..]).ok()?;
        }
        let (confirmed, published) = (confirmed.parse().ok()?, ledger.own().text().len());
        Some(Self { confirmed, published, is_changed: false, ..ledger })
    }

    /// Each log after a bar and its author's key.
    pub fn write_logs(&self) -> String {
        let mut logs: Vec<_> = self.logs.iter().filter(|(_, log)| !log.acts().is_empty()).collect();
        logs.sort_by_cached_key(|(key, _)| (*key != self.key(), *key));
        logs.into_iter().flat_map(|(key, log)| ["|", key.as_str(), log.text()]).collect()
    }

    pub fn key(&self) -> Key {
        self.identity.key
    }

    pub fn own(&self) -> &Log<A> {
        &self.logs[0].1
    }

    pub fn log_of(&self, key: Key) -> Option<&Log<A>> {
        self.logs.iter().find(|log| log.0 == key).map(|(_, log)| log)
    }

    pub fn acts_of(&self, key: Key) -> &[A] {
        self.log_of(key).map_or(&[], Log::acts)
    }

    pub fn has_unsent(&self) -> bool {
        self.confirmed < self.own().text().len()
    }

    pub fn push(&mut self, act: A) {
        self.logs[0].1.push(act);
        self.is_changed = true;
    }

    /// Takes in a log that its author has signed, and says whether that was news.
    pub fn hear(&mut self, author: Key, text: &str) -> Result<bool, Breach> {
        let known = self.logs.iter().position(|log| log.0 == author);
        let mut first = Log::default();
        let is_news = known.map_or(&mut first, |at| &mut self.logs[at].1).extend_to(text)?;
        self.logs.extend(known.is_none().then_some((author, first)));
        Ok(is_news)
    }

    /// A relay has this many bytes of this player's log.
    pub fn confirm(&mut self, length: usize) {
        if length > self.confirmed {
            (self.confirmed, self.published) = (length, self.published.max(length));
            self.is_changed = true;
        }
    }

    /// Two stored copies as one, the same in either order. Of two logs with one author, the longer stays.
    pub fn merge(&mut self, other: &Self) {
        let own = self.own().clone();
        for (key, log) in &other.logs {
            let (text, known) = (log.text(), self.logs.iter_mut().find(|known| known.0 == *key));
            match known {
                Some((_, known)) if (text.len(), text) > (known.text().len(), known.text()) => {
                    known.clone_from(log)
                }
                Some(_) => {}
                None => self.logs.push((*key, log.clone())),
            }
        }
        let sent = [(&own, self.confirmed), (other.own(), other.confirmed)].into_iter();
        let kept = sent.filter(|(log, _)| self.own().text().starts_with(log.text()));
        self.confirmed = kept.map(|(_, confirmed)| confirmed).max().unwrap_or_default();
        self.pace.merge(&other.pace);
    }

    /// Takes in what another tab has stored, and says whether this player did something there.
    pub fn catch_up(&mut self, stored: &Self) -> bool {
        let (own, theirs) = (self.own().text(), stored.own().text());
        // Two tabs acted at once. What has not left this one yet gives way.
        let has_acted = !own.starts_with(theirs)
            && (theirs.starts_with(own) || theirs.starts_with(&own[..self.published]));
        if has_acted {
            self.logs[0].1 = stored.own().clone();
        }
        for (key, log) in &stored.logs[1..] {
            let _ = self.hear(*key, log.text());
        }
        if self.own().text().starts_with(stored.own().text()) {
            self.confirmed = self.confirmed.max(stored.confirmed);
        }
        self.pace.merge(&stored.pace);
        has_acted
    }
}
