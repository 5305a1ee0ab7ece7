//! The tool reads games as the page does, a line each.

use std::io::Write;

use crate::tool::{command, upfour};

/// Standard output and standard error.
fn outputs(args: &str, input: &str) -> [String; 2] {
    let mut child = command(args).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        child.wait_with_output().unwrap()
    });
    [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap())
}

/// The `game` or the `error` of each of `review`'s answers.
fn reviewed(input: &str) -> Vec<String> {
    let [printed, _] = outputs("review --rules classic --json --movetime 0", input);
    let name = |line| {
        let object: serde_json::Value = serde_json::from_str(line).unwrap();
        object["game"].as_str().or(object["error"].as_str()).unwrap().to_owned()
    };
    printed.lines().map(name).collect()
}

#[test]
fn solve_answers_for_the_position_that_a_line_means() {
    let lines = [
        "4453,1",
        "4453;1",
        "44 53",
        "4 4 5 3",
        "４４５３",
        "d1 d2 e1 c1",
        "1. 4 4 2. 5 3",
        "[4,4,5,3]",
        "4453,,",
        "4453 -2 1980 305",
        "4453 win 17",
    ];
    let answers = upfour("solve --rules classic", lines.join("\n,,\n"));
    assert_eq!(answers, Ok("4453 -2\n".repeat(lines.len())));

    let cases = [
        ("4453,1", "rules=classic&moves=4453 -2"),
        ("d1 d2 e1 c1", "rules=classic&moves=4453 -2"),
        ("?pos=4453", "?pos=4453 -2"),
        ("see https://example.org/?pos=4453😀", "https://example.org/?pos=4453 -2"),
        ("puzzle=4&set=a&rules=classic&moves=44531", "puzzle=4&set=a&rules=classic&moves=44531 -2"),
        ("upfour 2\ngame rules=classic&moves=44531 undone=1\nend", "rules=classic&moves=4453 -2"),
        ("upfour 1\nrules=classic&moves=44531\n1", "rules=classic&moves=4453 -2"),
        ("5 5 4 1 3 7 7 4", "55413774 win 9"),
    ];
    let input: String = cases.iter().map(|(line, _)| format!("{line}\n")).collect();
    let output: String = cases.iter().map(|(_, answer)| format!("{answer}\n")).collect();
    assert_eq!(upfour("solve --table 8", input), Ok(output));
    let grid = upfour("solve --rules classic", "[[0,0,0,0,0,0,0],[0,0,1,1,1,0,0]]");
    assert_eq!(grid, Ok("rules=classic&board=..XXX..&turn=O -19\n".into()));
}

#[test]
fn solve_reads_all_that_it_writes() {
    let classic =
        "-\n1\n4\n12\n44\n4453\n444444\n1212121\nmoves=1\n?pos=41\nboard=..XXX..&turn=O\n";
    for (rules, input) in [
        ("--rules classic", classic),
        ("--max-plies 5", "-\n4\n44\n55413774\n1717171\nmoves=445566\n"),
        ("--rules classic --no-book --seconds 0", "4\n4453\n121212\n"),
        ("--rules classic --rows 2 --cols 10", "-\n10\n10,1\n10,1,2\n"),
    ] {
        let solve =
            |more: &str, input: &str| upfour(&format!("solve --table 8 {rules}{more}"), input);
        let plain = solve("", input).unwrap();
        let written = ["", " --analyze", " --stats", " --analyze --stats"]
            .map(|more| solve(more, input).unwrap());
        let written = written.concat();
        assert_eq!(solve("", &written), Ok(plain.repeat(4)), "{written}");
    }
}

#[test]
fn a_game_over_several_lines_is_refused_with_advice() {
    for (input, advice) in [
        ("⬛⬛⬛⬛⬛⬛⬛\n⬛⬛🔴🔵⬛⬛⬛", "line 1: this is one row of a grid"),
        ("[[0. 0. 0. 0. 0. 0. 0.]\n [0. 0. 1. 2. 0. 0. 0.]]", "line 1: this is one row of a grid"),
        ("1. 4 4\n2. 5 5", "write each game on one line"),
    ] {
        let message = upfour("solve --rules classic", input).unwrap_err();
        assert!(message.contains(advice), "{message}");
    }
}

#[test]
fn review_takes_studies_and_exports() {
    let study = "https://example.org/#review=1&title=Trap&branch=2:17&rules=classic&moves=4455";
    let report = upfour("review", study).unwrap();
    assert!(report.starts_with(&format!("{study}: 2 mistakes\n  move 3:")), "{report}");

    let export = include_str!("../data/study-2.txt");
    let two = "upfour 2\ngame rules=classic&moves=41 undone=2\ngame rules=classic&moves=42\nend";
    assert_eq!(
        reviewed(&format!("1\n{export}{two}\nupfour 2\ngame rules=classic&moves=43\n2\n")),
        [
            "1",
            "rules=classic&moves=4433",
            "rules=classic&moves=41",
            "rules=classic&moves=42",
            "line 12: it is damaged",
            "2"
        ]
    );
}

#[test]
fn an_oversized_line_costs_review_only_that_line() {
    let input = format!("1\n{}\n2\n", "4".repeat(9 << 20));
    assert_eq!(reviewed(&input), ["1", "line 2: a line has at most 8 MiB", "2"]);
}

#[test]
fn terminal_escapes_are_never_echoed() {
    let inputs = [
        "https://example.org/\u{1b}[2J#moves=4455",
        "https://example.org/\u{9b}2J\u{202e}#moves=4455",
        "moves=4455&names=\u{1b}[2J",
        "moves=%1b%5b2J",
        "rules=%c2%9b2J%e2%80%aex&moves=4",
        "%1b]0;title%07=1",
        "X \u{1b}c",
    ];
    for args in ["solve --table 1", "review", "review --json", "run", "winner", "engine"] {
        for input in inputs {
            let all = outputs(&format!("{args} --rules classic"), input).concat();
            assert!(!all.is_empty(), "{args}");
            assert!(
                !all.contains(|c: char| c.is_control() && c != '\n' || c == '\u{202e}'),
                "{args}: {all:?}"
            );
        }
    }
    assert!(outputs("solve --table 1", "moves=%1b")[1].contains("move 1 is \"\\u{1b}\""));
}

#[cfg(unix)]
#[test]
fn nor_are_those_of_a_bot() {
    let bot = r"ugi:sh -c 'while read -r word rest; do case $word in ugi) echo ugiok;; isready) echo readyok;;
        go) printf bestmove\\040\\033c\\n;; quit) exit;; esac; done'";
    let output = command("match --games 1").args([bot, "random"]).output().unwrap();
    let notes = String::from_utf8(output.stderr).unwrap();
    assert!(notes.contains("it played \"\\u{1b}c\"") && !notes.contains('\u{1b}'), "{notes:?}");
}

#[test]
fn assumed_rules_are_named_once_and_not_among_the_answers() {
    let note = "upfour: assuming --rules push-up; if discs drop from above, add --rules classic\n";
    for (args, input) in [
        ("solve --table 1", "55413774\nmoves=55413774"),
        ("review", "-\n-"),
        ("winner", "0 1"),
        ("run --wins", "Ｘ　１"),
    ] {
        let [answers, notes] = outputs(&format!("{args} --rules push-up"), input);
        assert_eq!(notes, "");
        assert_eq!(outputs(args, input), [answers, note.into()]);
    }
    assert_eq!(outputs("solve --table 1", "rules=push-up&moves=55413774\n?pos=4455")[1], "");
    assert_eq!(
        outputs("solve --rules classic", "4453 2\n4 4\n1 2"),
        [
            "4453 -2\n4 -1\n1 2\n",
            "upfour: line 2: 4 is taken for a score; if it is a move, leave out the space\n"
        ]
    );
}
