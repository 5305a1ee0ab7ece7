//! A reviewed game, as JSON and as text. Columns and rows count from 1.

use std::fmt;

use serde::Serialize;

use super::marks::Mark;
use crate::Game;
use crate::why::Explanation;

#[derive(Serialize)]
pub struct Report {
    game: String,
    moves: Vec<Move>,
}

#[derive(Serialize)]
struct Move {
    player: char,
    column: usize,
    chance: f32,
    mistake: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    best: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<Why>,
}

#[derive(Serialize)]
struct Why {
    kind: &'static str,
    missed: bool,
    player: char,
    columns: Vec<usize>,
    row: Option<usize>,
    moves: usize,
    preparation: usize,
    refutation: Vec<usize>,
    better: Vec<usize>,
}

impl From<Explanation> for Why {
    fn from(found: Explanation) -> Self {
        let [columns, refutation, better] = [found.columns, found.refutation, found.better]
            .map(|columns| columns.into_iter().map(|col| col + 1).collect());
        Self {
            kind: found.reason.into(),
            missed: found.is_missed,
            player: found.player.mark(),
            row: found.row.map(|row| row + 1),
            moves: found.moves,
            preparation: found.preparation,
            columns,
            refutation,
            better,
        }
    }
}

impl Report {
    pub fn new(name: String, game: &Game, marks: Vec<Mark>) -> Self {
        let moves = game.moves().zip(marks).map(|(made, mark)| Move {
            player: made.disc.mark(),
            column: made.cell.col + 1,
            chance: (mark.chance * 100.0).round() / 100.0,
            mistake: mark.mistake.map(|(mistake, _)| mistake.into()),
            best: mark.mistake.map(|(_, best)| best + 1),
            why: mark.why.map(Why::from),
        });
        Self { game: name, moves: moves.collect() }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.moves.iter().filter(|made| made.mistake.is_some()).count() {
            1 => write!(f, "{}: 1 mistake", self.game)?,
            count => write!(f, "{}: {count} mistakes", self.game)?,
        }
        for (number, Move { player, column, mistake, best, why, .. }) in (1..).zip(&self.moves) {
            let (Some(mistake), Some(best)) = (mistake, best) else { continue };
            write!(f, "\n  move {number}: {player} played {column}")?;
            write!(f, " and threw away a {mistake}; better was {best}")?;
            if let Some(why) = why {
                write!(f, "\n    {why}")?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Why {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} for {}", self.kind, self.player)?;
        if let (Some(row), [column]) = (self.row, &self.columns[..]) {
            write!(f, " at column {column}, row {row}")?;
        }
        let (name, line) =
            if self.missed { ("missed", &self.better) } else { ("then", &self.refutation) };
        if !line.is_empty() {
            write!(f, "; {name}")?;
        }
        line.iter().try_for_each(|column| write!(f, " {column}"))
    }
}
