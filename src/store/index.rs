//! Ordering and finding games by their labels and their text. Reading their moves would take
//! too long with thousands stored.

use std::cmp::Reverse;

use super::{DeviceSetting, GAMES, Labels, STUDIES, Store, TAILS};
use crate::{Record, Rules};

const DAY: u64 = 24 * 60 * 60 * 1000;
/// Twice as long as relays are asked to keep an event.
const LIVE_FOR: u64 = 60 * DAY;
/// The time in which a friend may yet ask for a rematch, or say something.
const AFTERMATH: u64 = 3 * DAY;

/// The labels of a save's game, and the rest from its link on.
fn split(save: &str) -> (&str, &str) {
    save.split_at(save.find(" rules=").map_or(save.len(), |at| at + 1))
}

fn labels_in(save: &str) -> Labels {
    Labels::read(split(save).0.split(' '))
}

/// The link of the line in play.
fn link_in(save: &str) -> &str {
    split(save).1.split([' ', '\n']).next().unwrap_or_default()
}

/// A game that was played comes before one that was only looked at.
fn recency(labels: &Labels) -> (bool, u64) {
    (!labels.is_unplayed, labels.stamp)
}

impl Store {
    pub(super) fn index_all(&mut self) {
        let games = self.texts(GAMES.any.prefix);
        self.index = games.map(|(id, save)| (id.into(), labels_in(save))).collect();
        let tails: Vec<_> = self.texts(TAILS.any.prefix).map(|(id, _)| TAILS.key(id)).collect();
        tails.iter().for_each(|key| self.reindex(key));
    }

    /// To be called after the text of any key has changed.
    pub(super) fn reindex(&mut self, key: &str) {
        let id = GAMES.id_in(key).or_else(|| TAILS.id_in(key)?.split('/').next());
        self.revision += u32::from(id.or(STUDIES.id_in(key)).is_some());
        let Some(id) = id else { return };
        let Some(mut labels) = self.text(&GAMES.key(id)).map(labels_in) else {
            self.index.remove(id);
            return;
        };
        for tail in self.tails(id).iter().filter_map(|tail| self.text(&TAILS.key(tail))) {
            let tail = labels_in(tail);
            labels.merge(&tail, tail.stamp > labels.stamp);
        }
        self.index.insert(id.into(), labels);
    }

    pub fn labels(&self, id: &str) -> Option<&Labels> {
        self.index.get(id)
    }

    pub fn has_games(&self) -> bool {
        !self.index.is_empty()
    }

    /// The stamp for a change now: after every other, whatever the clock says.
    pub fn next_stamp(&self) -> u64 {
        let unstarted = self.setting(DeviceSetting::Unstarted).map_or(0, |known| known.rank);
        let stamps = self.index.values().map(|labels| labels.stamp);
        self.now().max(stamps.fold(unstarted, u64::max).saturating_add(1))
    }

    /// The game that a visit resumes, but for those `passed` over, with its stamp if it was played.
    pub fn latest(&self, passed: &[String]) -> Option<(String, Option<u64>)> {
        let others =
            self.index.iter().filter(|(id, labels)| labels.live.is_none() && !passed.contains(id));
        let (id, labels) = others.max_by_key(|(_, labels)| recency(labels))?;
        Some((id.clone(), (!labels.is_unplayed).then_some(labels.stamp)))
    }

    /// Whether it is a room's present game, of which there may be news.
    pub fn is_watched(&self, labels: &Labels) -> bool {
        let live = labels.live.as_ref().filter(|live| live.liveness.is_some());
        let span = if labels.is_over { AFTERMATH } else { LIVE_FOR };
        live.is_some_and(|live| self.now().saturating_sub(live.stamp) < span)
    }

    pub fn live_games(&self) -> impl Iterator<Item = (&str, &Labels)> {
        let games = self.index.iter().map(|(id, labels)| (id.as_str(), labels));
        games.filter(|(_, labels)| self.is_watched(labels))
    }

    /// The ids of all games and of the studies that have none: the unfinished first, then the latest.
    pub fn ids(&self) -> Vec<&str> {
        let games = self.index.iter();
        let games = games.map(|(id, labels)| ((!labels.is_over, labels.time, labels.stamp), &**id));
        let studies =
            self.texts(STUDIES.any.prefix).filter(|(id, _)| !self.index.contains_key(*id));
        let time = |id| self.find(STUDIES, id).map_or(0, |study| study.time);
        let mut all: Vec<_> =
            games.chain(studies.map(|(id, _)| ((false, time(id), 0), id))).collect();
        all.sort_unstable_by_key(|&ranked| Reverse(ranked));
        all.into_iter().map(|(_, id)| id).collect()
    }

    /// The id of each game that was not live, with the link of its line in play.
    pub(super) fn lines(&self) -> impl Iterator<Item = (&str, &str)> {
        let is_local =
            |(id, _): &(&str, _)| self.labels(id).is_some_and(|known| known.live.is_none());
        self.texts(GAMES.any.prefix).filter(is_local).map(|(id, save)| (id, link_in(save)))
    }

    /// The game that was played last by these rules, and not live.
    pub fn latest_by(&self, rules: Rules) -> Option<&str> {
        let prefix = format!("rules={rules}");
        let fitting = self.lines().filter(|(_, link)| link.starts_with(&prefix));
        let played = fitting.filter_map(|(id, _)| {
            Some((self.labels(id).filter(|own| !own.is_unplayed)?.stamp, id))
        });
        played.max().map(|(_, id)| id)
    }

    /// The latest game whose line in play ends with that of a link, or else goes through it.
    pub fn game_through(&self, linked: &Record) -> Option<&str> {
        let (link, is_wide) = (linked.link(), linked.start().settings().cols > 9);
        let fitting = self.lines().filter_map(|(id, line)| {
            let rest = line.strip_prefix(&link)?;
            let rank = (rest.is_empty(), recency(self.labels(id)?));
            (rest.is_empty() || rest.starts_with(',') || !is_wide).then_some((rank, id))
        });
        fitting.max().map(|(_, id)| id)
    }
}
