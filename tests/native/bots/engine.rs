use std::io::{BufRead, BufReader, Write};

use crate::tool::{command, upfour};

/// The answers, without the count of nodes.
fn answers(options: &str, commands: impl AsRef<[u8]>) -> Vec<String> {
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
        assert_eq!(
            ask("position startpos moves 1\nsetoption name seed value 2\nisready"),
            "readyok"
        );
        assert!(ask("stop").starts_with("bestmove "));
        assert_eq!(ask("query p1turn"), "response false");
    }
    drop(input);
    assert!(engine.wait().unwrap().success());
}

#[test]
fn every_option_that_it_declares_can_be_set() {
    let greeting = answers("--rows 5", "ugi");
    assert!(greeting.contains(&"option name rows type spin default 5 min 1 max 200".into()));
    assert_eq!(greeting.last().unwrap(), "ugiok");
    let mut commands = String::new();
    for option in greeting.iter().filter_map(|line| line.strip_prefix("option name ")) {
        let words: Vec<_> = option.split(' ').collect();
        for [kind, value] in words.array_windows() {
            if matches!(*kind, "default" | "var" | "min") {
                commands += &format!("setoption name {} value {value}\n", words[0]);
            }
        }
    }
    assert!(commands.lines().count() > 30, "{commands}");
    assert_eq!(answers("", commands + "isready"), ["readyok"]);
}

#[test]
fn an_option_does_what_its_flag_does() {
    let searches = "position startpos moves 4\ngo\n".repeat(12);
    let options = "setoption name Level value beginner\nsetoption name Seed value 9\n\
        setoption name Rules value classic\nsetoption name Move Cap value 30\n\
        setoption name cols value 9\nsetoption name Hash value 1\n";
    let by_flags = answers("--level beginner --seed 9 --rules classic --cols 9", &searches);
    assert_eq!(answers("", format!("{options}{searches}")), by_flags);
    assert_ne!(answers("--level beginner --rules classic --cols 9", &searches), by_flags);

    let turn_after = |option| {
        answers("", format!("position startpos moves 4\nsetoption name {option}\nquery p1turn"))
    };
    assert_eq!(turn_after("rows value 6"), ["response false"]);
    assert_eq!(turn_after("rows value 5"), ["response true"]);
    for (option, cause) in [
        ("ponder value true", "there is no option \"ponder\""),
        ("rows value 0", "rows must be a whole number from 1 to 200, not \"0\""),
        ("players value 3", "UGI is for games of two players"),
        ("hash value 0", "hash must be 1 to 65536 MiB"),
        ("threads value 2", "threads must be 1"),
        ("level", "the form is setoption name NAME value VALUE"),
    ] {
        assert_eq!(turn_after(option), [&format!("info string error: {cause}"), "response false"]);
    }
}

#[test]
fn it_goes_on_after_a_line_that_it_cannot_read() {
    let long_line = "isready ".repeat(2 << 20);
    let input = [b"caf\xe9\nisready\ngo \xff\n", long_line.as_bytes(), b"\r\nisready"].concat();
    let expected = [
        "info string error: \"caf\u{fffd}\" is not a command",
        "readyok",
        "info string error: go has no limit \"\u{fffd}\"",
        "bestmove none",
        "info string error: a line has at most 8 MiB",
        "readyok",
    ];
    assert_eq!(answers("--level casual", input), expected);
}
