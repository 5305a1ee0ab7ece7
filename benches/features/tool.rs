//! The features that the tool has, each in a process of its own.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use upfour::{Game, Move, Setting};

use crate::timing::{BATCH, Times, median, medians, once};

fn spawn(game: &Game, words: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_upfour"));
    command.args(words.split(' '));
    for &setting in Setting::ALL {
        command.arg(format!("--{setting}={}", game.settings().get(setting)));
    }
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap()
}

/// The time of a whole command, unless it fails.
fn whole(game: &Game, words: &str, input: &str) -> Option<f64> {
    let succeeds = || {
        let mut child = spawn(game, words);
        // A command that refuses the settings reads nothing.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        child.wait_with_output().unwrap().status.success()
    };
    succeeds().then(|| median(succeeds))
}

/// An undo and a move, in a conversation with `run`.
fn conversation(game: &Game) -> [f64; 2] {
    let mut child = spawn(game, "run --wins");
    let mut input = child.stdin.take().unwrap();
    let mut replies = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut say = |lines: &[String]| {
        input.write_all(lines.concat().as_bytes()).unwrap();
        assert!(replies.by_ref().take(lines.len()).all(|reply| reply.unwrap().contains("OK")));
    };
    let command = |made: Move| format!("{} {}\n", made.disc.mark(), made.cell.col);
    let moves: Vec<_> = game.moves().map(command).collect();
    // In pieces, so that neither pipe fills.
    moves.chunks(1000).for_each(&mut say);
    let (undos, last) = (vec!["undo\n".to_owned(); BATCH], &moves[moves.len() - BATCH..]);
    let times = medians(|| [once(|| say(&undos)), once(|| say(last))]);
    drop(input);
    child.wait().unwrap();
    times.map(|time| time / BATCH as f64)
}

pub fn times(game: &Game) -> Times {
    let columns: String = game.moves().map(|made| format!("{} ", made.cell.col)).collect();
    let [undo, play] = conversation(game);
    let times = [
        ("start-up", whole(game, "init", "")),
        ("open", whole(game, "winner", &columns)),
        ("move", Some(play)),
        ("undo", Some(undo)),
        ("hints", whole(game, "solve --analyze --seconds 0.04", &game.move_string())),
    ];
    times.into_iter().filter_map(|(feature, time)| Some((feature, time?))).collect()
}
