//! How well a player played, from the judgements of their moves.

/// What a review found of one move. An outlook runs from -1 (lost) to 1 (won).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judged {
    /// The outlook of the best move.
    pub best: f32,
    /// The outlook of the move played.
    pub played: f32,
    /// Whether the move was a mistake.
    pub is_mistake: bool,
}

/// One player's marks for a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Accuracy {
    /// From 0 to 100, and below 100 if there is a mistake.
    pub percent: u8,
    /// How many of the moves were mistakes.
    pub mistakes: usize,
}

impl Accuracy {
    /// The mean mark of one player's moves, or `None` if there are none.
    ///
    /// A mistake gets 0. Any other move gets 100, less 50 times the outlook that it gave up.
    ///
    /// ```
    /// use upfour::{Accuracy, Judged};
    ///
    /// let best = Judged { best: 0.5, played: 0.5, is_mistake: false };
    /// let loose = Judged { played: 0.1, ..best };
    /// let losing = Judged { played: -0.99, is_mistake: true, ..best };
    /// let marks = Accuracy::of([best, best, loose, losing]);
    /// assert_eq!(marks, Some(Accuracy { percent: 70, mistakes: 1 }));
    /// ```
    pub fn of(moves: impl IntoIterator<Item = Judged>) -> Option<Self> {
        let (mut count, mut mistakes, mut total) = (0.0, 0, 0.0);
        for Judged { best, played, is_mistake } in moves {
            count += 1.0;
            if is_mistake {
                mistakes += 1;
            } else {
                total += 100.0 - 50.0 * f64::from(best - played).clamp(0.0, 2.0);
            }
        }
        let most = if mistakes == 0 { 100 } else { 99 };
        (count > 0.0).then(|| Self { percent: most.min((total / count).round() as u8), mistakes })
    }
}
