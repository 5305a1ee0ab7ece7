//! Lessons: each is a position, and the one column that completes it.

use super::PuzzleSet;

pub struct Lesson {
    pub set: PuzzleSet,
    pub link: &'static str,
    pub column: usize,
}

const fn lesson(set: PuzzleSet, link: &'static str, column: usize) -> Lesson {
    Lesson { set, link, column }
}

/// An address names a lesson by its place here, so new ones go at the end.
pub const LESSONS: &[Lesson] = &[
    lesson(PuzzleSet::Lessons, "rules=push-up&moves=4434", 3),
    lesson(PuzzleSet::Lessons, "rules=push-up&moves=34444445", 3),
    lesson(PuzzleSet::Lessons, "rules=push-up&moves=33445561", 5),
    lesson(PuzzleSet::PushUpTactics, "rules=push-up&moves=224354", 2),
    lesson(PuzzleSet::PushUpTactics, "rules=push-up&moves=5534664563", 3),
    lesson(PuzzleSet::PushUpTactics, "rules=push-up&moves=4256245623", 2),
    lesson(PuzzleSet::PushUpTactics, "rules=push-up&moves=22143431255", 2),
    lesson(PuzzleSet::ClassicTactics, "rules=classic&moves=3322", 3),
    lesson(PuzzleSet::ClassicTactics, "rules=classic&moves=246235555566", 2),
    lesson(PuzzleSet::ClassicTactics, "rules=classic&moves=7727532161162555515164464144664222", 6),
];
