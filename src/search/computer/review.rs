//! The one judge of a move that was played, and of a whole game.

use std::cmp::Reverse;

use super::analysis::Analysis;
use super::biases::MAX_WIDTH;
use super::forced_wins::centre_first;
use super::{Computer, Hint};
use crate::search::{Budget, SolveError, Verdict};
use crate::{Accuracy, Game, Grade, Judged, Level, Player, Rules};

/// The exact solver settles most moves in these, which then need no estimates.
const QUICK_NODES: u64 = 100_000;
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
    /// `misses` says whether the move played is shown not to win nearly as soon as in some plies.
    fn new(
        game: &Game,
        (played, chance): (Hint, f32),
        (best, best_chance): ((usize, Hint), f32),
        misses: impl Fn(u32) -> bool,
    ) -> Self {
        use Hint::{Estimate, Proof};
        use Verdict::{Draw, Loss, Win};
        let thrown = match (best.1, played) {
            (Proof(Win(_)), Proof(Draw | Loss(_))) => Some(Mistake::Win),
            (Proof(Win(plies)), Estimate(_)) if plies == 1 || misses(plies) => Some(Mistake::Win),
            (Proof(Draw), Proof(Loss(_))) => Some(Mistake::Draw),
            (Estimate(_), Proof(Loss(_))) => Some(Mistake::Chance),
            _ => None,
        };
        let may_win_too =
            matches!((best.1, played), (Proof(Win(_)), Estimate(_))) && thrown.is_none();
        let plain = plain_grade(best.1, played, game.settings().players as u32);
        let grade = Grade::of(best_chance - chance).max(plain.filter(|_| !may_win_too));
        let proved = matches!((best.1, played), (Proof(_), Proof(_)));
        let mistake = thrown.or(grade.and(Some(Mistake::Chance)));
        Self { played, best, mistake, chance, best_chance, grade, proved }
    }

    /// Of the move in `col` from the position of `game`.
    fn of_analysis(game: &Game, col: usize, analysis: &Analysis) -> Self {
        let (_, played) = analysis.hints().find(|hint| hint.0 == col).expect("it was played");
        let (chance, top) = (played.chance(game, col), analysis.best(Some(col)).1.outlook());
        // Of moves with one verdict, some are easier to go on from. The quickest win needs no excuse.
        let is_quickest_win =
            matches!(played, Hint::Proof(Verdict::Win(_))) && played.outlook() == top;
        let rivals = analysis
            .hints()
            .filter(|hint| !is_quickest_win && hint.1.outlook() == top && hint.0 != col)
            .take(MAX_WIDTH);
        let rivals = rivals.map(|(other, hint)| ((other, hint), hint.chance(game, other)));
        let own = (played.outlook() == top).then_some(((col, played), chance));
        let best = own.into_iter().chain(rivals).reduce(|a, b| if b.1 > a.1 { b } else { a });
        // The search may have stopped just short of the played move's own win.
        let round = game.settings().players as u32;
        let misses = |plies| analysis.proofs.rules_out_win(game, col, plies + round);
        Self::new(game, (played, chance), best.expect("some move is the best"), misses)
    }
}

impl Computer {
    /// Judges the last move of `game` against the best one.
    ///
    /// It uses what reviews of the moves next to it have proved, so a game is best taken from its end.
    pub fn review(&mut self, game: &Game, budget: &mut Budget) -> Result<Review, SolveError> {
        let mut before = game.clone();
        let col = before.undo()?.cell.col;
        let is_solved =
            game.settings().rules == Rules::Classic && Level::Perfect.is_flawless(game.start());
        if is_solved {
            self.check(&before)?;
            if let Some(review) =
                budget.limited(QUICK_NODES, |budget| self.by_proofs(&before, game, budget)).0
            {
                return Ok(review);
            }
            // Estimates come first, as the solver may use up the budget.
            self.analyse(&before, &|_| false, budget)?;
            if let Some(review) = self.by_proofs(&before, game, budget) {
                return Ok(review);
            }
        }
        let was_lost = matches!(self.proofs.of_last_move(&before), Some(Verdict::Win(_)));
        let review = Review::of_analysis(&before, col, self.analyse(&before, &|_| true, budget)?);
        Ok(Review {
            mistake: review.mistake.filter(|_| !was_lost || review.grade.is_some()),
            ..review
        })
    }

    /// Where every position can be proved, the two on each side of a move are enough. Along a game that
    /// is one proof a move, and not one for each column.
    fn by_proofs(&mut self, before: &Game, after: &Game, budget: &mut Budget) -> Option<Review> {
        let (solver, made) = (self.solver.ready()?, after.last_move()?);
        let mut prove = |game: &Game| {
            let known = self.proofs.of_last_move(game).map(Verdict::for_next_mover);
            let verdict = known.or_else(|| solver.proof(game, budget))?;
            self.proofs.learn(game, [], Some(verdict));
            Some(verdict)
        };
        let played = Verdict::of_last_move(after, made.disc)
            .or_else(|| prove(after).map(Verdict::for_previous_mover))?;
        let (best, col) = (prove(before)?, made.cell.col);
        let chance = Hint::Proof(played).chance(before, col);
        let chance_of = |col| Hint::Proof(best).chance(before, col);
        let (best_col, best_chance) = if best == played && best != Verdict::Draw {
            (col, chance)
        } else {
            let cols = before.settings().cols;
            let mut open: Vec<_> =
                (0..cols).filter(|&col| before.preview(made.disc, col).is_ok()).collect();
            open.sort_by_key(|&other| (other != col || best != played, centre_first(other, cols)));
            if best == Verdict::Draw {
                // Some draws are easier to hold than others.
                open.sort_by_cached_key(|&col| Reverse(chance_of(col).to_bits()));
            }
            solver.move_keeping(before, best, &open, budget).map(|col| (col, chance_of(col)))?
        };
        let best = ((best_col, Hint::Proof(best)), best_chance);
        Some(Review::new(before, (Hint::Proof(played), chance), best, |_| true))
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
