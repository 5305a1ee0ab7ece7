//! Lessons: each is a position, and the one column that completes it.

use serde::Serialize;
use tsify::Tsify;

/// A run of lessons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Course {
    /// The push, for a newcomer.
    Lessons,
    PushUpTactics,
    ClassicTactics,
}

pub struct Lesson {
    pub course: Course,
    pub link: &'static str,
    pub column: usize,
}

const fn lesson(course: Course, link: &'static str, column: usize) -> Lesson {
    Lesson { course, link, column }
}

/// An address names a lesson by its place here, so new ones go at the end.
pub const LESSONS: &[Lesson] = &[
    lesson(Course::Lessons, "rules=push-up&moves=4434", 3),
    lesson(Course::Lessons, "rules=push-up&moves=34444445", 3),
    lesson(Course::Lessons, "rules=push-up&moves=33445561", 5),
    lesson(Course::PushUpTactics, "rules=push-up&moves=224354", 2),
    lesson(Course::PushUpTactics, "rules=push-up&moves=5534664563", 3),
    lesson(Course::PushUpTactics, "rules=push-up&moves=4256245623", 2),
    lesson(Course::PushUpTactics, "rules=push-up&moves=22143431255", 2),
    lesson(Course::ClassicTactics, "rules=classic&moves=3322", 3),
    lesson(Course::ClassicTactics, "rules=classic&moves=246235555566", 2),
    lesson(Course::ClassicTactics, "rules=classic&moves=7727532161162555515164464144664222", 6),
];
