//! Who belongs to a club, and under which names.

use super::{Act, Number};
use crate::live::{Key, Ledger, clean_text};

/// Besides the organiser.
pub const MOST_MEMBERS: usize = 64;
/// A name that needs a number is cut to this, so that both fit where a name does.
const NUMBERED_NAME: usize = 15;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub key: Key,
    /// No other member has it.
    pub name: String,
    /// While the door is open, a member may challenge before the organiser's page has heard of them.
    pub is_admitted: bool,
    pub is_removed: bool,
    /// Removed, or by their own choice.
    pub is_gone: bool,
    /// From tournaments, by their own choice or by the organiser's.
    pub is_resting: bool,
    pub is_withdrawn: bool,
    /// Whether their log can take more games.
    pub has_room: bool,
}

impl Member {
    fn new(key: Key, is_admitted: bool, ledger: &Ledger<Act>) -> Self {
        let mut member = Self {
            key,
            name: String::new(),
            is_admitted,
            is_removed: false,
            is_gone: false,
            is_resting: false,
            is_withdrawn: false,
            has_room: ledger.log_of(key).is_none_or(|log| log.has_room_for_a_game()),
        };
        for (at, act) in ledger.acts_of(key).iter().enumerate() {
            match act {
                Act::Join(name) if at == 0 => member.name.clone_from(name),
                Act::Rest(is_resting) => member.is_resting = *is_resting,
                Act::Leave => member.is_gone = true,
                _ => {}
            }
        }
        member
    }

    pub fn can_be_paired(&self) -> bool {
        self.is_admitted && self.has_room && !(self.is_gone || self.is_resting || self.is_withdrawn)
    }
}

pub(super) fn free_places(members: &[Member]) -> usize {
    MOST_MEMBERS.saturating_sub(members[1..].iter().filter(|member| !member.is_gone).count())
}

/// Everyone who was ever admitted, in that order, and then those who have asked since.
pub(super) fn members(organiser: Key, is_open: bool, ledger: &Ledger<Act>) -> Vec<Member> {
    let mut members = vec![Member::new(organiser, true, ledger)];
    for act in ledger.acts_of(organiser) {
        let (Act::Admit(key) | Act::Rename(key, _) | Act::Remove(key) | Act::Withdraw(key, _)) =
            act
        else {
            continue;
        };
        match (act, members.iter_mut().find(|member| member.key == *key)) {
            (Act::Admit(_), None) => members.push(Member::new(*key, true, ledger)),
            (Act::Rename(_, name), Some(member)) => member.name.clone_from(name),
            (Act::Remove(_), Some(member)) => (member.is_removed, member.is_gone) = (true, true),
            (Act::Withdraw(_, is_out), Some(member)) => member.is_withdrawn = *is_out,
            _ => {}
        }
    }
    let mut asking: Vec<_> = (ledger.logs.iter())
        .filter(|(key, _)| is_open && members.iter().all(|member| member.key != *key))
        .filter(|(_, log)| matches!(log.acts().first(), Some(Act::Join(_))))
        .map(|&(key, _)| Member::new(key, false, ledger))
        .filter(|member| !member.is_gone)
        .collect();
    asking.sort_by_cached_key(|member| member.key);
    asking.truncate(free_places(&members));
    members.append(&mut asking);
    members
}

/// The first to come keeps a name, unless they went without playing. One who gives none is known by their number.
pub(super) fn tell_apart(members: &mut [Member], has_played: impl Fn(Number) -> bool) {
    let mut taken = rustc_hash::FxHashSet::default();
    for (number, member) in members.iter_mut().enumerate() {
        if member.name.is_empty() {
            member.name = format!("#{}", number + 1);
        }
        if member.is_gone && !has_played(number) {
            continue;
        }
        let (given, mut count) = (clean_text(&member.name, NUMBERED_NAME), 1);
        while !taken.insert(member.name.to_lowercase()) {
            count += 1;
            member.name = format!("{given} ({count})");
        }
    }
}
