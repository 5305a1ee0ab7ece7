//! The address of a screen.

pub(super) use crate::record::Route;

impl Route<'_> {
    pub fn fragment(self, link: &str) -> String {
        match self {
            Self::Game | Self::Live | Self::Club { is_wall: false } => link.into(),
            Self::Club { is_wall: true } => format!("wall=1&{link}"),
            Self::Study(number) => format!("review={number}&{link}"),
            Self::Editor => format!("edit=1&{link}"),
            Self::Puzzle { start, set, goal: 0 } => format!("puzzle={start}&set={set}&{link}"),
            Self::Puzzle { start, set, goal } => {
                format!("puzzle={start}&set={set}&goal={goal}&{link}")
            }
            Self::Lesson(index) => format!("lesson={}&{link}", index + 1),
        }
    }
}
