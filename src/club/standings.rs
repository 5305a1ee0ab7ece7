//! Points, tie-breaks and ranks.

use std::cmp::Reverse;

use super::{ClubGame, Number, Outcome, State};

/// Spreadsheets take a cell that begins with one of these for a formula.
const FORMULA: [char; 4] = ['=', '+', '-', '@'];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub member: Number,
    /// From 1. Those whom nothing parts share one.
    pub rank: usize,
    pub half_points: u32,
    /// In quarter points: Buchholz in a Swiss, and else Sonneborn-Berger.
    pub tie_break: u32,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Standing {
    pub fn points(&self) -> f32 {
        self.half_points as f32 / 2.0
    }

    pub fn tie_break_points(&self) -> f32 {
        self.tie_break as f32 / 4.0
    }

    pub fn has_played(&self) -> bool {
        self.half_points + self.losses > 0
    }
}

impl State {
    /// The games of a tournament, or else those from challenges.
    pub fn games_of(&self, tournament: Option<usize>) -> impl Iterator<Item = &ClubGame> + Clone {
        self.games.iter().filter(move |game| game.round.map(|(of, _)| of) == tournament)
    }

    /// The tournament whose standings are the club's.
    pub fn latest(&self) -> Option<usize> {
        self.tournaments.len().checked_sub(1)
    }

    /// Without those who went before they played, and an organiser who does not play. A bye counts as a round of wins.
    pub fn standings(&self, index: Option<usize>) -> Vec<Standing> {
        let tournament = index.map(|index| &self.tournaments[index]);
        let mut rows: Vec<_> = (0..self.members.len())
            .map(|member| Standing { member, ..Standing::default() })
            .collect();
        let scores = self.games_of(index).filter_map(|game| {
            let outcome = game.outcome.filter(|&outcome| outcome != Outcome::Void)?;
            let ([first, second], [one, other]) = (game.players, outcome.half_points());
            Some([(first, second, one), (second, first, other)])
        });
        for (member, _, half_points) in scores.clone().flatten() {
            let row = &mut rows[member];
            row.half_points += half_points;
            *[&mut row.losses, &mut row.draws, &mut row.wins][half_points as usize] += 1;
        }
        let swiss = tournament.filter(|tournament| tournament.format.rounds.is_some());
        let legs = swiss.map_or(1, |swiss| swiss.format.legs() as u32);
        for &member in swiss.iter().flat_map(|swiss| swiss.byes.iter().flatten()) {
            rows[member].half_points += 2 * legs;
        }
        for (member, opponent, half_points) in scores.flatten() {
            let weight = if swiss.is_some() { 2 / legs } else { half_points };
            rows[member].tie_break += weight * rows[opponent].half_points;
        }
        let is_listed = |number: Number| {
            let member = &self.members[number];
            !member.is_gone && !(number == 0 && member.is_resting)
        };
        rows.retain(|row| row.has_played() || is_listed(row.member));
        let merit = |row: &Standing| Reverse((row.half_points, row.tie_break, row.wins));
        rows.sort_by_key(merit);
        for at in 0..rows.len() {
            rows[at].rank = 1 + rows.partition_point(|row| merit(row) < merit(&rows[at]));
        }
        rows
    }
}

/// Every tournament's standings, the latest first, or else those of the challenges.
pub fn standings_csv(state: &State) -> String {
    // Excel reads UTF-8 only after a byte-order mark.
    let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
    let mut write = |cells: [&str; 8]| writer.write_record(cells).expect("memory takes it");
    write(["Rank", "Name", "Points", "Tie-break", "Wins", "Draws", "Losses", "Tournament"]);
    let tournaments = (0..state.tournaments.len()).rev().map(Some);
    for index in tournaments.chain(state.tournaments.is_empty().then_some(None)) {
        for row in state.standings(index) {
            write([
                &row.rank.to_string(),
                &as_text(&state.members[row.member].name),
                &decimal(2 * row.half_points),
                &decimal(row.tie_break),
                &row.wins.to_string(),
                &row.draws.to_string(),
                &row.losses.to_string(),
                &index.map(|index| (index + 1).to_string()).unwrap_or_default(),
            ]);
        }
    }
    String::from_utf8(writer.into_inner().expect("memory takes it")).expect("it was given text")
}

fn decimal(quarters: u32) -> String {
    format!("{}{}", quarters / 4, ["", ".25", ".5", ".75"][quarters as usize % 4])
}

/// A name that a spreadsheet would run, or turn into a number or a date, gets an apostrophe.
fn as_text(name: &str) -> String {
    let is_risky = name.starts_with(FORMULA) || name.starts_with(|c: char| c.is_ascii_digit());
    [if is_risky { "'" } else { "" }, name].concat()
}
