//! Matches on a panel of boards, which `upfour match` referees.

use std::process::{Command, Stdio};

use upfour::{Game, Level, Settings};

use crate::boards::{EXTREME, PANEL};
use crate::{LEVELS, Options};

const OPENING_MOVES: u32 = 2;

/// The first side's wins, draws, losses and score. Each side has so many milliseconds a move.
fn score(options: &Options, board: &str, sides: [&str; 2], times: [u32; 2]) -> String {
    let Options { games, seed, .. } = options;
    let numbers = format!(
        "games={games}&seed={seed}&opening={OPENING_MOVES}&level-movetime={}&opponent-movetime={}",
        times[0], times[1]
    );
    let output = Command::new(env!("CARGO_BIN_EXE_upfour"))
        .arg("match")
        .args(sides)
        .args(board.split('&').chain(numbers.split('&')).map(|pair| format!("--{pair}")))
        .stderr(Stdio::inherit())
        .output()
        .unwrap();
    assert!(output.status.success(), "the match on {board} failed");
    let text = String::from_utf8(output.stdout).unwrap();
    text.lines().next().and_then(|line| line.rsplit(": ").next()).unwrap().into()
}

pub fn of_levels(options: &Options) {
    println!("Each level against the one below");
    for board in options.boards(&[&PANEL, &EXTREME]) {
        print!("| {board} |");
        for [lower, higher] in LEVELS.array_windows() {
            if options.levels(&LEVELS).contains(higher) {
                let sides = [&*higher.to_string(), &lower.to_string()];
                print!(" {} |", score(options, board, sides, [options.movetime; 2]));
            }
        }
        println!();
    }
}

pub fn against_program(options: &Options) {
    let program = options.program.as_ref().expect("clap requires it");
    for level in options.levels(&[Level::Perfect]) {
        println!("{level} against {program}");
        for board in options.boards(&[&PANEL]) {
            let Settings { rules, rows, cols, connect, .. } =
                *Game::from_link(board).unwrap().settings();
            let program = format!("ugi:{program} {rules} {rows} {cols} {connect}");
            let times = [options.movetime, options.movetime * options.odds];
            println!(
                "| {board} | {} |",
                score(options, board, [&level.to_string(), &program], times)
            );
        }
    }
}
