//! The site's puzzles, and which one comes next in each set.

use serde::Serialize;
use strum::VariantArray;
use tsify::Tsify;

use super::LESSONS;
use super::progress::{Progress, is_tried, rating};
use super::sets::{Goal, KnownPuzzle, PuzzleSet, rules_of};
use crate::session::worksheet::Diagram;
use crate::store::{OPENINGS, SOLVED, Store};
use crate::{Game, Rules};

/// A prime, so that the days visit every daily puzzle before any comes again.
const DAILY_STRIDE: usize = 7919;

/// A puzzle that can be opened.
pub struct Next {
    pub link: String,
    pub goal: Goal,
}

/// A set, as the menu offers it.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Choice {
    pub set: PuzzleSet,
    /// The position that it opens at.
    pub diagram: Diagram,
    pub solved: usize,
    /// Its puzzles, the mistakes that are due, or the moves that the opening now goes to.
    pub count: usize,
    pub is_theme: bool,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Menu {
    pub choices: Vec<Choice>,
    pub progress: Progress,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ListedPuzzle {
    pub link: String,
    pub goal: Goal,
    pub is_solved: bool,
}

/// The puzzles that the page has told of, as they are too many for the first download.
#[derive(Default)]
pub struct Collection {
    pub known: Vec<KnownPuzzle>,
    /// Those opened on this visit are passed over for the next rated puzzle, so that one can be skipped.
    pub(super) opened: Vec<String>,
}

/// The empty board on which the first player is proved to win.
fn opening_link(rules: Rules) -> &'static str {
    match rules {
        Rules::Classic => "rules=classic",
        Rules::PushUp => "rules=push-up&tie=pusher-loses",
    }
}

impl Collection {
    pub fn is_solved(&self, link: &str, store: &Store) -> bool {
        store.has(SOLVED, &link.to_ascii_lowercase())
    }

    pub fn has_begun_lessons(&self, store: &Store) -> bool {
        self.is_solved(LESSONS[0].link, store)
    }

    pub(super) fn find(&self, link: &str) -> Option<&KnownPuzzle> {
        self.known.iter().find(|known| known.link == link)
    }

    pub(in crate::session) fn of_set(
        &self,
        set: PuzzleSet,
        rules: Rules,
    ) -> impl Iterator<Item = &KnownPuzzle> + Clone {
        self.known.iter().filter(move |known| rules_of(&known.link) == rules && known.is_in(set))
    }

    pub(super) fn daily(&self, rules: Rules, day: u32) -> Option<&KnownPuzzle> {
        let mut all = self.of_set(PuzzleSet::Daily, rules);
        all.nth((day as usize * DAILY_STRIDE).checked_rem(all.clone().count())?)
    }

    /// The puzzles of a course or a theme, in their order.
    pub(in crate::session) fn list(
        &self,
        set: PuzzleSet,
        rules: Rules,
        store: &Store,
    ) -> Vec<ListedPuzzle> {
        let lessons = LESSONS.iter().enumerate();
        let lessons =
            lessons.filter(|(_, lesson)| lesson.set == set && rules_of(lesson.link) == rules);
        let lessons = lessons.map(|(index, lesson)| (lesson.link, Goal::Lesson(index)));
        let themed =
            self.of_set(set, rules).filter(|_| !matches!(set, PuzzleSet::Daily | PuzzleSet::Rated));
        let listed = |(link, goal): (&str, Goal)| ListedPuzzle {
            link: link.into(),
            goal,
            is_solved: self.is_solved(link, store),
        };
        lessons.chain(themed.map(|known| (&*known.link, known.goal()))).map(listed).collect()
    }

    /// Where a set begins, or what follows one of its puzzles.
    pub(in crate::session) fn next(
        &self,
        set: PuzzleSet,
        rules: Rules,
        after: Option<&str>,
        store: &Store,
    ) -> Option<Next> {
        let of_known = |known: &KnownPuzzle| Next { link: known.link.clone(), goal: known.goal() };
        match set {
            PuzzleSet::Daily => self.daily(rules, store.device.today()).map(of_known),
            PuzzleSet::Rated => {
                let (rating, _) = rating(rules, store);
                let is_fresh = |known: &&KnownPuzzle| {
                    !self.is_solved(&known.link, store) && !self.opened.contains(&known.link)
                };
                let fresh = self.of_set(set, rules).filter(is_fresh);
                let distance = |known: &&KnownPuzzle| {
                    (is_tried(&known.link, store), known.rating.abs_diff(rating))
                };
                fresh.min_by_key(distance).map(of_known)
            }
            PuzzleSet::Practice => {
                let is_open =
                    |link| Game::from_link(link).is_ok_and(|game| !game.status().is_over());
                let mut due = store.due_practice();
                let shown = due
                    .iter()
                    .position(|(_, link)| after.is_some_and(|own| own.eq_ignore_ascii_case(link)));
                // One that is skipped comes again after the others.
                shown.into_iter().for_each(|at| {
                    due.rotate_left(at + 1);
                    due.pop();
                });
                let (card, link) = due.into_iter().find(|(_, link)| is_open(link))?;
                Some(Next { link: link.into(), goal: Goal::Improve(usize::from(card.column) + 1) })
            }
            PuzzleSet::Opening => {
                let reached = store.find(OPENINGS, opening_link(rules)).unwrap_or(0);
                Some(Next {
                    link: opening_link(rules).into(),
                    goal: Goal::Keep(reached as usize + 1),
                })
            }
            _ => {
                let mut all = self.list(set, rules, store);
                let from =
                    all.iter().position(|each| Some(&*each.link) == after).map_or(0, |at| at + 1);
                let is_wanted = |each: &ListedPuzzle| {
                    !each.is_solved || (after.is_some() && matches!(each.goal, Goal::Lesson(_)))
                };
                let at = (from..all.len()).find(|&at| is_wanted(&all[at]));
                let at = at.or((after.is_none() && !all.is_empty()).then_some(0))?;
                let ListedPuzzle { link, goal, .. } = all.swap_remove(at);
                Some(Next { link, goal })
            }
        }
    }

    pub(in crate::session) fn menu(&self, rules: Rules, store: &Store) -> Menu {
        let choice = |&set: &PuzzleSet| {
            let (next, listed) =
                (self.next(set, rules, None, store)?, self.list(set, rules, store));
            Some(Choice {
                set,
                diagram: Diagram::new(&Game::from_link(&next.link).ok()?),
                solved: listed.iter().filter(|each| each.is_solved).count(),
                count: match next.goal {
                    Goal::Improve(_) => store.due_practice().len(),
                    Goal::Keep(moves) => moves,
                    _ => listed.len(),
                },
                is_theme: !listed.is_empty() && !matches!(next.goal, Goal::Lesson(_)),
            })
        };
        Menu {
            choices: PuzzleSet::VARIANTS.iter().filter_map(choice).collect(),
            progress: Progress::new(rules, store.device.today(), store),
        }
    }
}
