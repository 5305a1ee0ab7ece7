//! The one judge of a move that was played, and of a whole game.

use super::analysis::Analysis;
use super::{Computer, Hint};
use crate::search::{Budget, SolveError, Verdict};
use crate::{Accuracy, Game, Grade, Judged, Player};

/// Anyone can see a win or a loss that comes within this many rounds.
const PLAIN_ROUNDS: u32 = 2;

/// What a bad move threw away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Mistake {
    /// A proved win, for a move that is proved not to win, or not to win nearly as soon.
    Win,
    /// A proved draw.
    Draw,
    /// No proved result: the move has a grade, or it provably loses and another was not shown to.
    Chance,
}

/// The judgement of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Review {
    /// What the move was worth to its player.
    pub played: Hint,
    /// The best column, and what it was worth.
    pub best: (usize, Hint),
    /// What the move threw away, if anything. Without a grade, only a solver would notice that.
    pub mistake: Option<Mistake>,
    /// The mover's [chance](Hint::chance) after the move.
    pub chance: f32,
    /// The same after the best move.
    pub best_chance: f32,
    /// How bad the move was, if it was.
    pub grade: Option<Grade>,
    /// Whether `played` and `best` are both proofs.
    pub proved: bool,
}

impl From<&Review> for Judged {
    fn from(&Review { best_chance, chance, grade, .. }: &Review) -> Self {
        Self { best_chance, chance, grade }
    }
}

/// The judgement of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct GameReview {
    /// One for each move.
    pub moves: Vec<Review>,
    /// For each player who has moved, in turn order.
    pub accuracy: Vec<(Player, Accuracy)>,
    /// The number, from 1, of the move that cost a loser the most.
    pub deciding: Option<usize>,
}

/// The least grade of a move that walks into a short loss, or passes up a short win.
fn plain_grade(best: Hint, played: Hint, round: u32) -> Option<Grade> {
    use Hint::Proof;
    use Verdict::{Loss, Win};
    let plain = PLAIN_ROUNDS * round;
    match (best, played) {
        (Proof(Win(soon)), Proof(Win(late))) => (soon <= plain
            && late.div_ceil(round) > soon.div_ceil(round))
        .then_some(Grade::Inaccuracy),
        (Proof(Loss(late)), Proof(Loss(soon))) => {
            (soon <= plain && late >= soon + plain).then_some(Grade::Blunder)
        }
        (Proof(Win(soon)), _) | (_, Proof(Loss(soon))) if soon <= plain => Some(Grade::Blunder),
        _ => None,
    }
}

impl Review {
    /// Of the move in `col` from the position of `game`, which `was_lost` by an earlier proof.
    fn new(game: &Game, col: usize, analysis: &Analysis, was_lost: bool) -> Self {
        use Hint::{Estimate, Proof};
        use Verdict::{Draw, Loss, Win};
        let (_, played) = analysis.hints().find(|hint| hint.0 == col).expect("it was played");
        let (chance, top) = (played.chance(game, col), analysis.best(Some(col)).1.outlook());
        // Of moves with one verdict, some are easier to go on from.
        let rivals = analysis.hints().filter(|hint| hint.1.outlook() == top && hint.0 != col);
        let rivals = rivals.map(|(other, hint)| ((other, hint), hint.chance(game, other)));
        let own = (played.outlook() == top).then_some(((col, played), chance));
        let likeliest = own.into_iter().chain(rivals).reduce(|a, b| if b.1 > a.1 { b } else { a });
        let (best, best_chance) = likeliest.expect("some move is the best");

        let round = game.settings().players as u32;
        // The search may have stopped just short of the played move's own win.
        let misses = |plies| plies == 1 || analysis.proofs.rules_out_win(game, col, plies + round);
        let thrown = match (best.1, played) {
            (Proof(Win(_)), Proof(Draw | Loss(_))) => Some(Mistake::Win),
            (Proof(Win(plies)), Estimate(_)) if misses(plies) => Some(Mistake::Win),
            (Proof(Draw), Proof(Loss(_))) => Some(Mistake::Draw),
            (Estimate(_), Proof(Loss(_))) if !was_lost => Some(Mistake::Chance),
            _ => None,
        };
        let may_win_too =
            matches!((best.1, played), (Proof(Win(_)), Estimate(_))) && thrown.is_none();
        let plain = plain_grade(best.1, played, round).filter(|_| !may_win_too);
        let grade = Grade::of(best_chance - chance).max(plain);
        let proved = matches!((best.1, played), (Proof(_), Proof(_)));
        let mistake = thrown.or(grade.and(Some(Mistake::Chance)));
        Self { played, best, mistake, chance, best_chance, grade, proved }
    }
}

impl Computer {
    /// Judges the last move of `game`, by the hints for the position before it.
    ///
    /// It uses what reviews of the moves next to it have proved, so a game is best taken from its end.
    pub fn review(&mut self, game: &Game, budget: &mut Budget) -> Result<Review, SolveError> {
        let mut before = game.clone();
        let col = before.undo()?.cell.col;
        let was_lost = self.proofs.is_lost(&before);
        Ok(Review::new(&before, col, self.analyse(&before, &|_| true, budget)?, was_lost))
    }

    /// Judges every move of `game`, each within a budget of its own.
    pub fn review_game<'a>(
        &mut self,
        game: &Game,
        mut new_budget: impl FnMut() -> Budget<'a>,
    ) -> Result<GameReview, SolveError> {
        let (mut earlier, mut moves) = (game.clone(), Vec::new());
        while earlier.last_move().is_some() {
            moves.push(self.review(&earlier, &mut new_budget())?);
            earlier.undo()?;
        }
        moves.reverse();
        let judged = |is_wanted: &dyn Fn(Player) -> bool| -> Vec<(usize, Judged)> {
            let numbered = (1..).zip(game.moves().zip(&moves));
            let wanted = numbered.filter(|(_, (made, _))| is_wanted(made.disc));
            wanted.map(|(number, (_, review))| (number, review.into())).collect()
        };
        let accuracy = |player| {
            let own = judged(&|mover| mover == player).into_iter().map(|(_, made)| made);
            Some((player, Accuracy::of(own)?))
        };
        let winner = game.status().winner();
        Ok(GameReview {
            accuracy: Player::all(game.settings().players).filter_map(accuracy).collect(),
            deciding: Judged::costliest(judged(&|mover| {
                winner.is_some_and(|winner| winner != mover)
            })),
            moves,
        })
    }
}
