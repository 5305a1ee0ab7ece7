//! How well a player played, from the chances that their moves gave up.

/// How fast a move's mark falls with the chance that it gave up. At a tenth it is 61, and at a half 8.
const STEEPNESS: f32 = 5.0;
/// A harmonic mean would follow one mark of nearly nothing all the way down.
const LOWEST_MARK: f32 = 10.0;

/// How bad a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[cfg_attr(
    feature = "bindings",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
#[strum(serialize_all = "kebab-case")]
pub enum Grade {
    /// It gave up a tenth of a game.
    Inaccuracy,
    /// A fifth.
    Mistake,
    /// Three tenths.
    Blunder,
}

impl Grade {
    /// The grade of a move that gave up this much expected score.
    pub fn of(given_up: f32) -> Option<Self> {
        let grades = [Self::Blunder, Self::Mistake, Self::Inaccuracy];
        grades.into_iter().find(|grade| given_up >= grade.least())
    }

    fn least(self) -> f32 {
        match self {
            Self::Inaccuracy => 0.1,
            Self::Mistake => 0.2,
            Self::Blunder => 0.3,
        }
    }
}

/// What a review found of one move. A chance is the mover's expected score, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judged {
    /// The chance after the best move.
    pub best_chance: f32,
    /// The chance after the move played.
    pub chance: f32,
    /// A plain blunder has its grade even where little chance was left to give up.
    pub grade: Option<Grade>,
}

impl Judged {
    fn given_up(self) -> f32 {
        (self.best_chance - self.chance).max(0.0)
    }

    /// Of some moves with their numbers, the number of the one that gave up the most. It is a graded
    /// one if there are any, and of equals the latest.
    pub fn costliest(moves: impl IntoIterator<Item = (usize, Self)>) -> Option<usize> {
        let costly =
            moves.into_iter().filter(|(_, made)| made.grade.is_some() || made.given_up() > 0.0);
        let cost = |made: Self| (made.grade.is_some(), made.given_up());
        let worse = |a: (usize, Self), b: (usize, Self)| if cost(a.1) > cost(b.1) { a } else { b };
        Some(costly.reduce(worse)?.0)
    }
}

/// One player's marks for a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Accuracy {
    /// From 0 to 100, and below 100 if a move has a grade.
    pub percent: u8,
    /// How many of the moves have a grade.
    pub mistakes: usize,
}

impl Accuracy {
    /// The harmonic mean of the marks of one player's moves, or `None` if there are none.
    ///
    /// ```
    /// use upfour::{Accuracy, Grade, Judged};
    ///
    /// let best = Judged { best_chance: 0.6, chance: 0.6, grade: None };
    /// let blunder = Judged { chance: 0.0, grade: Some(Grade::Blunder), ..best };
    /// let marks = Accuracy::of([best; 20].into_iter().chain([blunder]));
    /// assert_eq!(marks, Some(Accuracy { percent: 70, mistakes: 1 }));
    /// ```
    pub fn of(moves: impl IntoIterator<Item = Judged>) -> Option<Self> {
        let (mut count, mut mistakes, mut reciprocals) = (0.0, 0, 0.0);
        for made in moves {
            let cost = made.given_up().max(made.grade.map_or(0.0, Grade::least));
            reciprocals += 1.0 / (100.0 * (-STEEPNESS * cost).exp()).max(LOWEST_MARK);
            mistakes += usize::from(made.grade.is_some());
            count += 1.0;
        }
        let most = if mistakes == 0 { 100 } else { 99 };
        (count > 0.0)
            .then(|| Self { percent: most.min((count / reciprocals).round() as u8), mistakes })
    }
}
