//! The one place that knows how earlier releases stored things. It turns them into today's records,
//! in the storage at each start, and in a file as it is imported.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    COMMON_RATING, DeviceSetting, GAMES, Labels, Mergeable, RATINGS, ROOMS, Ranked, SETTINGS,
    SOLVED, STUDIES, Store, StoredGame, Study, TRIED, starting_with,
};
use crate::view::Problem;
use crate::{Record, Seat};

/// The keys, and the beginnings of keys, that only earlier releases wrote.
const OLD_KEYS: [&str; 9] =
    ["game/", "study/", "rating", "muted", "hints", "no-copycats", "opponent", "name", "unstarted"];
/// The label of a game that only stood in for a study, and gave it its time.
pub(super) const STAND_IN: &str = "study";
/// Earlier releases joined the versions of a comment, and so could pass its limit this many times.
const MOST_VERSIONS: usize = 8;

type Texts = BTreeMap<String, String>;

/// A game of format 1 has its time on a line before the save. People are taken to have made their moves.
fn game(id: &str, text: &str) -> Result<Option<String>, Problem> {
    let (time, save) = text.split_once('\n').ok_or(Problem::Damaged)?;
    let mut game = StoredGame {
        labels: Labels::read([&*format!("id={id}"), &*format!("time={time}")]),
        record: Record::from_save(save)?,
    };
    for count in 0..game.record.move_count().min(game.record.seats().len()) {
        let player = game.record.start().mover(count);
        if game.record.seats()[player.index()] == Seat::Human {
            game.labels.movers.add(Seat::Human, player);
        }
    }
    game.check()?;
    Ok((game.record.move_count() > 0).then(|| game.write()))
}

fn study(id: &str, text: &str, all: &Texts) -> Result<String, Problem> {
    let mut study = Study::read(text, MOST_VERSIONS)?.study;
    study.check()?;
    study.time = all.get(&GAMES.key(id)).map_or(0, |save| Labels::read(save.split(' ')).time);
    Ok(study.write())
}

/// It rests on the puzzles beside it, and on at least as many as it takes to get so far from 800.
fn rating(text: &str, all: &Texts) -> Result<String, Problem> {
    let links =
        |prefix: &'static str| starting_with(all, prefix).map(|(key, _)| &key[prefix.len()..]);
    let met: BTreeSet<_> = links(SOLVED.any.prefix).chain(links(TRIED.any.prefix)).collect();
    let rank = (met.len() as u64).max(u32::parse(text)?.abs_diff(800).div_ceil(76).into());
    Ok(format!("{rank}:{text}"))
}

pub(super) fn is_old(key: &str) -> bool {
    OLD_KEYS.iter().any(|&old| key == old || (old.ends_with('/') && key.starts_with(old)))
}

/// Today's key and text for an old key among `all`, unless it holds nothing worth keeping.
pub(super) fn convert(key: &str, all: &Texts) -> Result<Option<(String, String)>, Problem> {
    let (mut parts, text) = (key.split('/'), &all[key]);
    Ok(match [parts.next(), parts.next()].map(Option::unwrap_or_default) {
        ["game", id] => game(id, text)?.map(|text| (GAMES.key(id), text)),
        ["study", id] => Some((STUDIES.key(id), study(id, text, all)?)),
        ["rating", _] => Some((RATINGS.key(COMMON_RATING), rating(text, all)?)),
        ["unstarted", _] => Some((
            SETTINGS.key(DeviceSetting::Unstarted.into()),
            Ranked::<String>::parse(text)?.write(),
        )),
        _ => Some((SETTINGS.key(key), format!("0:{text}"))),
    })
}

pub(super) fn is_stand_in(save: &str) -> bool {
    save.split(' ').any(|word| word == STAND_IN)
}

impl Store {
    /// An old key goes only once its record is stored, so this may be cut off at any point.
    pub(super) fn migrate(&mut self) {
        let keys = OLD_KEYS.iter().flat_map(|old| starting_with(&self.stored, old));
        let keys: Vec<String> =
            keys.filter(|(key, _)| is_old(key)).map(|(key, _)| key.into()).collect();
        for old in keys {
            match convert(&old, &self.stored) {
                Ok(Some((key, text))) => self.replace(&old, &key, text),
                Ok(None) => self.remove_key(&old),
                // It stays, and a copy is reported like any game that cannot be read.
                Err(_) if let Some(id) = old.strip_prefix("game/") => {
                    let save = self.stored[&old].trim_start_matches(|c: char| !c.is_alphabetic());
                    let _ = self.put_text(&GAMES.key(id), save.to_owned());
                }
                Err(_) => {}
            }
        }
        let ids = self.texts(STUDIES.any.prefix).map(|(id, _)| GAMES.key(id));
        let stand_ins: Vec<_> = ids.filter(|key| self.text(key).is_some_and(is_stand_in)).collect();
        stand_ins.iter().for_each(|key| self.remove_key(key));
        self.name_live_games();
    }

    fn replace(&mut self, old: &str, key: &str, text: String) {
        if self.put_text(key, text).is_ok() && !self.unsaved.contains_key(key) {
            self.remove_key(old);
        }
    }

    /// Live games had no names and no ending, but their rooms still know both.
    fn name_live_games(&mut self) {
        let has_nameless = |room: &str| {
            let mut games = self.texts(&GAMES.key(&format!("{room}g")));
            games.any(|(_, save)| !save.contains(" names="))
        };
        let ids = self.texts(ROOMS.any.prefix).filter(|(id, _)| has_nameless(id));
        let rooms: Vec<_> = ids.filter_map(|(id, _)| self.find(ROOMS, id)).collect();
        rooms.iter().for_each(|room| self.put_games_of(room));
    }

    /// A full storage may have kept a game under its old keys.
    pub(super) fn delete_unmigrated(&mut self, id: &str) {
        for key in [format!("game/{id}"), format!("study/{id}"), format!("study/{id}/copy")] {
            self.remove_key(&key);
        }
    }
}
