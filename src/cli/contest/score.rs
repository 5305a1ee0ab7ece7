//! The first side's results, and the difference in strength that they show.

use std::fmt;

use super::referee::Outcome;

/// The standard errors on each side of a 95% interval.
const INTERVAL_95: f64 = 1.96;

#[derive(Default)]
pub struct Score {
    /// Of each side.
    wins: [u32; 2],
    draws: u32,
    /// Those of `wins` that the other side forfeited.
    forfeits: [u32; 2],
    /// Those of `draws` that were not played to their end.
    pub adjourned: u32,
}

fn elo(share: f64) -> f64 {
    400.0 * (share / (1.0 - share)).log10()
}

impl Score {
    pub fn add(&mut self, outcome: &Outcome) {
        match *outcome {
            Outcome::Won { side } => self.wins[side] += 1,
            Outcome::Drawn => self.draws += 1,
            Outcome::Adjourned => {
                self.draws += 1;
                self.adjourned += 1;
            }
            Outcome::Forfeited { side, .. } => {
                self.wins[1 - side] += 1;
                self.forfeits[1 - side] += 1;
            }
        }
    }

    pub fn games(&self) -> u32 {
        self.wins[0] + self.wins[1] + self.draws
    }

    fn points(&self) -> f64 {
        f64::from(self.wins[0]) + f64::from(self.draws) / 2.0
    }

    /// The Elo difference, which is a scale for two players, and the forfeits if there were any.
    pub fn details(&self, players: usize) -> String {
        let elo = match players {
            2 => format!("Elo difference: {}, with 95% confidence", self.elo_difference()),
            _ => {
                format!("no Elo difference: an equal side wins 1 in {players} of the decided games")
            }
        };
        match self.forfeits {
            [0, 0] => elo,
            [won, lost] => format!("{elo}\nby forfeit: {won} won, {lost} lost"),
        }
    }

    fn elo_difference(&self) -> String {
        let games = f64::from(self.games());
        // With one kind of result there is no spread to go by. A rarer kind than this could hide.
        let unseen = 1.0 - 0.05_f64.powf(1.0 / games);
        match (self.wins, self.draws) {
            ([_, 0], 0) => format!("above {:+.0}", elo(1.0 - unseen)),
            ([0, _], 0) => format!("below {:+.0}", elo(unseen)),
            ([0, 0], _) => format!("+0 ± {:.0}", elo(0.5 + unseen / 2.0)),
            ([wins, _], draws) => {
                let share = self.points() / games;
                let variance = (f64::from(wins) + f64::from(draws) / 4.0) / games - share * share;
                let slope = 400.0 / (std::f64::consts::LN_10 * share * (1.0 - share));
                format!(
                    "{:+.0} ± {:.0}",
                    elo(share),
                    INTERVAL_95 * slope * (variance / games).sqrt()
                )
            }
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { wins: [wins, losses], draws, .. } = self;
        let percent = 100.0 * self.points() / f64::from(self.games());
        write!(f, "{wins} won, {draws} drawn, {losses} lost, {percent:.1}%")
    }
}
