//! A room as one word of stored text, which a device's tabs share. `docs/storage.md` describes it.

use super::pace::Pace;
use super::timing::Timing;
use super::unseen::Seen;
use super::{Act, Identity, Invitation, Key, Log, Room, Series, Time};

const FORMAT: &str = "2";

fn join(numbers: &[u64]) -> String {
    numbers.iter().map(u64::to_string).collect::<Vec<_>>().join(",")
}

fn numbers(text: &str) -> Option<Vec<u64>> {
    text.split_terminator(',').map(|number| number.parse().ok()).collect()
}

impl Room {
    pub fn write(&self) -> String {
        let breach = self.breach.map(|(person, breach)| Act::Stop(person, breach).to_string());
        let mut text = [
            FORMAT,
            &self.invitation.link(),
            &self.identity.secret,
            self.identity.key.as_str(),
            &Act::Join(self.name.clone()).to_string(),
            &self.confirmed.to_string(),
            &join(&self.timing.numbers()),
            &join(&self.pace.0),
            &breach.unwrap_or_default(),
            &join(&self.seen.0),
        ]
        .join("|");
        let mut logs: Vec<_> = self.logs.iter().filter(|(_, log)| !log.acts().is_empty()).collect();
        logs.sort_by_key(|(key, _)| (*key != self.identity.key, *key));
        for (key, log) in logs {
            text.extend(["|", key.as_str(), log.text()]);
        }
        text
    }

    pub fn read(text: &str) -> Option<Self> {
        let mut parts = text.split('|');
        let [format, link, secret, key, name, confirmed, timing, pace, breach] =
            std::array::from_fn(|_| parts.next().unwrap_or_default());
        let seen = match format {
            "1" => None,
            FORMAT => Some(Seen(numbers(parts.next()?)?)),
            _ => return None,
        };
        let Act::Join(name) = Act::read(name)? else { return None };
        let identity = Identity { secret: secret.into(), key: Key::read(key)? };
        let mut room = Self::new(Invitation::read(link).ok()?.0, identity, &name);
        for part in parts {
            let (key, mut log) = (Key::read(part)?, Log::default());
            log.extend_to(&part[32..]).ok()?;
            if key == room.identity.key { room.logs[0].1 = log } else { room.logs.push((key, log)) }
        }
        room.series = Series::replay(&room.invitation, &room.logs);
        room.published = room.own_log().text().len();
        room.confirmed = confirmed.parse().ok()?;
        room.timing = Timing::from_numbers(&numbers(timing)?)?;
        room.pace = Pace(numbers(pace)?);
        room.breach = match Act::read(breach) {
            Some(Act::Stop(person, breach)) if person < room.series.people.len() => {
                Some((person, breach))
            }
            _ => None,
        };
        room.seen = seen.unwrap_or_else(|| Seen::of(&room));
        room.is_changed = false;
        Some(room)
    }

    /// Two stored copies as one, the same in either order. Of two logs with one author, the longer stays.
    pub fn merge(&mut self, other: &Self) {
        let own = self.own_log().clone();
        for (key, log) in &other.logs {
            let rank = |log: &Log| (log.text().len(), log.text().to_owned());
            match self.logs.iter_mut().find(|known| known.0 == *key) {
                Some((_, known)) if rank(log) > rank(known) => known.clone_from(log),
                Some(_) => {}
                None => self.logs.push((*key, log.clone())),
            }
        }
        let sent = [(&own, self.confirmed), (other.own_log(), other.confirmed)].into_iter();
        let kept = sent.filter(|(log, _)| self.own_log().text().starts_with(log.text()));
        self.confirmed = kept.map(|(_, confirmed)| confirmed).max().unwrap_or_default();
        self.breach = self.breach.max(other.breach);
        self.merge_measures(other);
        self.series = Series::replay(&self.invitation, &self.logs);
    }

    fn merge_measures(&mut self, other: &Self) {
        self.timing = self.timing.max(other.timing);
        self.pace.merge(&other.pace);
        self.seen.merge(&other.seen);
    }

    /// Takes in what another tab has stored, and says whether this player did something there.
    pub(super) fn catch_up(&mut self, stored: &Self, now: Time) -> bool {
        let (own, theirs) = (self.own_log().text(), stored.own_log().text());
        // Two tabs acted at once. What has not left this one yet gives way.
        let has_acted = !own.starts_with(theirs)
            && (theirs.starts_with(own) || theirs.starts_with(&own[..self.published]));
        if has_acted {
            self.logs[0].1 = stored.own_log().clone();
        }
        for (key, log) in &stored.logs[1..] {
            match self.logs.iter_mut().find(|known| known.0 == *key) {
                Some((_, known)) => _ = known.extend_to(log.text()),
                None => self.logs.push((*key, log.clone())),
            }
        }
        if self.own_log().text().starts_with(stored.own_log().text()) {
            self.confirmed = self.confirmed.max(stored.confirmed);
        }
        self.breach = self.breach.or(stored.breach);
        self.merge_measures(stored);
        self.replay(now);
        has_acted
    }
}
