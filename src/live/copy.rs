//! A room as one word of stored text, which a device's tabs share. `docs/storage.md` describes it.

use super::pace::Pace;
use super::timing::Timing;
use super::unseen::Seen;
use super::{Act, Entry, Identity, Invitation, Key, Ledger, Room, Series};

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
        let text = [
            FORMAT,
            &self.invitation.link(),
            &self.ledger.identity.secret,
            self.ledger.key().as_str(),
            &Act::Join(self.name.clone()).to_string(),
            &self.ledger.confirmed.to_string(),
            &join(&self.timing.numbers()),
            &join(&self.ledger.pace.0),
            &breach.unwrap_or_default(),
            &join(&self.seen.0),
        ]
        .join("|");
        text + &self.ledger.write_logs()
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
        let ledger = Ledger::read(identity, confirmed, parts)?;
        let mut room = Self::of_ledger(Invitation::read(link).ok()?.0, ledger, &name);
        room.timing = Timing::from_numbers(&numbers(timing)?)?;
        room.ledger.pace = Pace(numbers(pace)?);
        room.breach = match Act::read(breach) {
            Some(Act::Stop(person, breach)) if person < room.series.people.len() => {
                Some((person, breach))
            }
            _ => None,
        };
        room.seen = seen.unwrap_or_else(|| Seen::of(&room));
        Some(room)
    }

    /// Whether a stored room has a log whose key begins with `prefix`. This is far cheaper than reading it.
    pub fn has_stored_log(text: &str, prefix: &str) -> bool {
        text.split('|').any(|part| part.starts_with(prefix))
    }

    /// The invitation of a stored room, if it is for a club's game. No other is parsed.
    pub fn stored_club_invitation(text: &str) -> Option<Invitation> {
        let link = text.split('|').nth(1).filter(|link| link.contains("&guest="))?;
        Some(Invitation::read(link).ok()?.0)
    }

    /// Two stored copies as one, the same in either order.
    pub fn merge(&mut self, other: &Self) {
        self.ledger.merge(&other.ledger);
        self.breach = self.breach.max(other.breach);
        self.merge_measures(other);
        self.series = Series::replay(&self.invitation, &self.ledger.logs);
    }

    pub(super) fn merge_measures(&mut self, other: &Self) {
        self.timing = self.timing.max(other.timing);
        self.seen.merge(&other.seen);
    }
}
