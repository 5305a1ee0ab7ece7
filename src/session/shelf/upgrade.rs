//! Copying games of format 1 into format 2.
//!
//! They are read where they lie, so the copying may stop at any point. It guards them from a tab of
//! the old release, which overwrites moves and drops finished games.

use super::index::{greatest_first, is_over};
use super::score::loose_name;
use super::{Labels, OLD_GAME, RECORD, Shelf, name};

/// An old tab that finds its game gone stores it under a new id, so the latest stay where they are.
const LEFT_FOR_OLD_TABS: usize = 20;
/// A longer value would take too much room twice.
const LONGEST_LEFT: usize = 20_000;
/// The games of one step, which takes a few milliseconds.
const STEP: usize = 200;

pub struct Upgrade {
    id: String,
    keeps_original: bool,
}

impl Shelf {
    /// Upgrades some games, and says whether more are waiting.
    pub fn upgrade(&mut self) -> bool {
        let mut waiting = self.upgrades.take().unwrap_or_else(|| self.list_upgrades());
        for upgrade in waiting.split_off(waiting.len().saturating_sub(STEP)) {
            self.carry_out(&upgrade);
            self.reindex(&upgrade.id);
        }
        !self.upgrades.insert(waiting).is_empty()
    }

    fn list_upgrades(&self) -> Vec<Upgrade> {
        let time = |value| Labels::peek(value).time;
        let old = self.mirror.all().filter_map(|(name, value)| {
            name.strip_prefix(OLD_GAME).map(|id| (value.len() <= LONGEST_LEFT, time(value), id))
        });
        let needed = greatest_first(old.collect()).enumerate().filter_map(
            |(rank, (is_short, written, id))| {
                let keeps_original = is_short && rank < LEFT_FOR_OLD_TABS;
                let is_copied =
                    self.note(&name(RECORD, id)).is_some_and(|copy| time(copy) >= written);
                (!(keeps_original && is_copied)).then(|| Upgrade { id: id.into(), keeps_original })
            },
        );
        needed.collect()
    }

    fn carry_out(&mut self, Upgrade { id, keeps_original }: &Upgrade) {
        let Ok(Some(mut entry)) = self.load_fresh(id) else { return };
        let loose = entry.labels.outcome.as_ref().map(|outcome| loose_name(&outcome.setup, id));
        if entry.record.move_count() > 0 {
            entry.labels.is_over = is_over(&entry.record);
            if self.mirror.try_set(&name(RECORD, id), entry.write()).is_err() {
                return;
            }
        }
        if !keeps_original {
            loose
                .into_iter()
                .chain([name(OLD_GAME, id)])
                .for_each(|name| self.mirror.remove(&name));
        }
    }
}
