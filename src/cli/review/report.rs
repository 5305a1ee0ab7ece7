//! A reviewed game, as JSON and as text. Columns and rows count from 1.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use super::marks::Marks;
use crate::why::Explanation;
use crate::{Game, Player};

#[derive(Serialize)]
pub struct Report {
    game: String,
    moves: Vec<Move>,
    accuracy: BTreeMap<char, u8>,
    deciding: Option<usize>,
}

#[derive(Serialize)]
struct Move {
    player: char,
    column: usize,
    chance: f32,
    grade: Option<&'static str>,
    mistake: Option<&'static str>,
    proved: bool,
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
    pub fn new(name: String, game: &Game, Marks { review, reasons }: Marks) -> Self {
        let moves = game.moves().zip(&review.moves).zip(reasons).map(|((made, found), why)| Move {
            player: made.disc.mark(),
            column: made.cell.col + 1,
            chance: (found.chance * 100.0).round() / 100.0,
            grade: found.grade.map(Into::into),
            mistake: found.mistake.map(Into::into),
            proved: found.proved,
            best: found.mistake.and(Some(found.best.0 + 1)),
            why: why.map(Why::from),
        });
        let accuracy = review.accuracy.iter().map(|(player, own)| (player.mark(), own.percent));
        Self {
            game: name,
            moves: moves.collect(),
            accuracy: accuracy.collect(),
            deciding: review.deciding,
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.moves.iter().filter(|made| made.mistake.is_some()).count() {
            1 => write!(f, "{}: 1 mistake", self.game)?,
            count => write!(f, "{}: {count} mistakes", self.game)?,
        }
        for (number, made) in (1..).zip(&self.moves) {
            let Move { player, column, mistake: Some(mistake), best: Some(best), .. } = made else {
                continue;
            };
            write!(f, "\n  move {number}: {player} played {column} and threw away a {mistake}; ")?;
            write!(f, "{} {best}", if made.proved { "better was" } else { "better looked" })?;
            let notes =
                made.grade.into_iter().chain((self.deciding == Some(number)).then_some("deciding"));
            if let notes @ [_, ..] = &Vec::from_iter(notes)[..] {
                write!(f, " ({})", notes.join(", "))?;
            }
            if let Some(why) = &made.why {
                write!(f, "\n    {why}")?;
            }
        }
        let unproved = (1..).zip(&self.moves).filter(|(_, made)| !made.proved);
        if let numbers @ [_, ..] =
            &Vec::from_iter(unproved.map(|(number, _)| usize::to_string(&number)))[..]
        {
            write!(f, "\n  not proved: move {}", numbers.join(" "))?;
        }
        let mut marks = Vec::from_iter(&self.accuracy);
        marks.sort_by_key(|&(&mark, _)| Player::from_mark(mark));
        let marks = marks.iter().map(|(player, percent)| format!("{player} {percent}"));
        match Vec::from_iter(marks).join(", ") {
            marks if marks.is_empty() => Ok(()),
            marks => write!(f, "\n  accuracy: {marks}"),
        }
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
