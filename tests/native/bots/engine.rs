use std::io::{BufRead, BufReader, Write};

use crate::tool::{command, upfour};

/// The answers, without the count of nodes.
fn answers(options: &str, commands: &str) -> Vec<String> {
    let output = upfour(format!("engine {options}").trim(), commands).unwrap();
    output.lines().filter(|line| !line.starts_with("info nodes")).map(String::from).collect()
}

#[test]
fn each_kind_of_limit_gets_a_move() {
    for limit in ["", "movetime 50", "nodes 1", "depth 2", "infinite", "p1time 9 p2time -1 p2inc 5"]
    {
        let commands = format!("position startpos moves 1 7 1 7 1\ngo {limit}\n");
        assert_eq!(answers("--rules classic", &commands), ["bestmove 1"], "{limit}");
    }
}

#[test]
fn queries_follow_the_position() {
    let ask = |position: &str| {
        let commands = format!("{position}\nquery p1turn\nquery gameover\nquery result\n");
        answers("--rules classic --level casual", &commands).join(" ").replace("response ", "")
    };
    assert_eq!(ask("position startpos moves 4\nuginewgame"), "true false none");
    assert_eq!(ask("position fen XXX.OOO O"), "false false none");
    assert_eq!(ask("position fen XXX.OOO O moves 4"), "true true p2win");
    assert_eq!(ask("\u{feff}Position  FEN xxx.ooo x moves 4\r"), "false true p1win");
    let full = "position startpos moves 1\nquery result";
    assert_eq!(answers("--rules classic --rows 1 --cols 1", full), ["response draw"]);
}

#[test]
fn a_bad_command_is_named_and_changes_nothing() {
    let commands = "position startpos moves 4\nposition startpos moves 8\nposition fen X X\nfly\n\
        go movetime soon\nquery p1turn\nposition fen XXX.... X moves 4\ngo\nquit\nisready";
    let expected = [
        "info string error: move 1 is \"8\", but the columns are 1 to 7",
        "info string error: row 1 of the board must have 7 cells",
        "info string error: \"fly\" is not a command",
        "info string error: movetime needs a whole number",
        "bestmove none",
        "response false",
        "info string error: the game is over",
        "bestmove none",
    ];
    assert_eq!(answers("--level casual", commands), expected);
    assert!(upfour("engine --players 3", "").unwrap_err().contains("two players"));
}

#[test]
fn an_infinite_search_answers_isready_and_moves_only_after_stop() {
    let mut engine = command("engine").spawn().unwrap();
    let mut input = engine.stdin.take().unwrap();
    let lines = BufReader::new(engine.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut answers = lines.filter(|line| !line.starts_with("info"));
    let mut ask = |commands: &str| {
        writeln!(input, "{commands}").unwrap();
        answers.next().unwrap()
    };
    // The first search is long, and the second ends at once.
    for position in ["startpos moves 4 4", "fen XXX.OO. X"] {
        assert_eq!(ask(&format!("position {position}\ngo infinite\nisready")), "readyok");
        assert_eq!(ask("isready"), "readyok");
        assert!(ask("stop").starts_with("bestmove "));
    }
    drop(input);
    assert!(engine.wait().unwrap().success());
}
