use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

pub fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_upfour"));
    command
        .args(args.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

fn spawn(args: &str) -> Child {
    command(args).spawn().unwrap()
}

/// Standard output on success, and otherwise standard error.
pub fn finish(mut child: Child, input: impl AsRef<[u8]>) -> Result<String, String> {
    // The tool may stop reading early.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

pub fn upfour(args: &str, input: impl AsRef<[u8]>) -> Result<String, String> {
    finish(spawn(args), input)
}

#[test]
fn the_worked_examples_hold() {
    let examples: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../data/examples.json")).unwrap();
    assert_eq!(examples.len(), 21);
    for example in examples {
        let joined = |field: &str, end: &str| -> String {
            example[field]
                .as_array()
                .unwrap()
                .iter()
                .map(|item| item.as_str().unwrap().to_owned() + end)
                .collect()
        };
        let output = upfour(joined("args", " ").trim(), joined("input", "\n"));
        assert_eq!(output, Ok(joined("output", "\n")), "{example}");
    }
}

#[test]
fn input_as_people_save_it_reads_like_clean_input() {
    let clean = upfour("run", "X 1\nO 2\nundo\n").unwrap();
    let utf16: Vec<u8> =
        "\u{feff}X 1\r\nO 2\r\nundo".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let variants: [&[u8]; 5] = [
        "\u{feff}x 1\r\n\r\n  DROP  o\t2 \r\nUndo".as_bytes(),
        b"X 1\rO 2\rundo\r",
        "X\u{a0}1\nO, 2\nundo".as_bytes(),
        b"\"X\",\"1\"\r\n\"O\";2\r\n'undo'\r\n",
        &utf16,
    ];
    for input in variants {
        assert_eq!(upfour("run", input).as_ref(), Ok(&clean));
    }
}

#[test]
fn answers_are_as_documented() {
    let cases = [
        ("perft 7 --rules Classic --rows 4 --cols 4", "", "15540\n"),
        ("init --rows -1", "", "INVALID_DIMENSIONS\n"),
        ("run --wins", "X 99999999999999999999999", "ERR:COLUMN\n"),
        ("winner", "[0,6,\n1,6,2,6,\n3]", "1\n"),
        ("winner", r#""0","6",'1',“6”,"2","6","3""#, "1\n"),
        ("solve --rules classic", r#""4455","-3""#, "4455 18\n"),
        ("solve --rules classic", "4,4,5,5 -3", "4455 18\n"),
        ("solve --rules classic --rows 4 --cols 4 --analyze", "1111", "1111\t-\t0\t0\t0\n"),
        ("solve --rules classic --no-book --seconds 0", "-", "- unknown\n"),
        ("solve", "55413774 WIN 9\n-", "55413774 win 9\n- draw\n"),
        ("solve --max-plies 8", "55413774", "55413774 unknown 8\n"),
        ("solve --rows 1 --cols 3 --connect 3 --analyze", "-", "-\tdraw\tdraw\tdraw\n"),
    ];
    for (args, input, output) in cases {
        assert_eq!(upfour(args, input), Ok(output.into()), "{args}");
    }
    let stats = upfour("solve --cold --stats", "55413774").unwrap();
    let words: Vec<_> = stats.split_whitespace().collect();
    assert!(
        words.len() == 5 && words[3].parse::<u64>().unwrap() > 0 && words[4].contains('.'),
        "{stats}"
    );
}

#[test]
fn errors_name_the_line_and_the_cause() {
    let long_line = "1".repeat(9 << 20);
    let cases = [
        ("run", "X 1\n\nhop", "line 3: \"hop\" is not a command"),
        ("run", "X 1\r\rhop\r", "line 3: \"hop\" is not a command"),
        ("run", "X 1\r\n\r\nhop", "line 3: \"hop\" is not a command"),
        ("run", "Z 1", "line 1: \"Z\" is not a player"),
        ("run", "X 1.5", "line 1: \"1.5\" is not a column number"),
        ("run missing.txt", "", "cannot open missing.txt"),
        ("run --players 9", "", "players must be a whole number from 2 to 8"),
        ("init --rows six", "", "rows must be a whole number"),
        ("winner", "0\n1 7", "line 2: move 3, column 7: the board has no such column"),
        ("winner", &long_line, "line 1: a line has at most 8 MiB"),
        ("solve", "44 5", "line 1: \"5\" may or may not be a move"),
        ("solve --rules classic", "4 4 8", "line 1: move 3 is \"8\""),
        ("solve --rows 20", "", "at most 128"),
        ("solve --players 3", "", "two players"),
    ];
    for (args, input, cause) in cases {
        let message = upfour(args, input).unwrap_err();
        assert!(message.contains(cause), "{args}: {message}");
    }
}

#[test]
fn a_cr_ends_a_line_in_a_long_file_and_in_a_conversation() {
    let padded = format!("0{}\r", " ".repeat(1 << 20));
    assert_eq!(upfour("winner", padded.repeat(9)), Ok("0\n".into()));

    let mut child = spawn("run --wins");
    let mut replies = BufReader::new(child.stdout.take().unwrap()).lines();
    for (request, reply) in [("X 1\r", "OK:-"), ("\nundo\r\n", "UNDO_OK"), ("redo\n", "REDO_OK:-")]
    {
        child.stdin.as_mut().unwrap().write_all(request.as_bytes()).unwrap();
        assert_eq!(replies.next().unwrap().unwrap(), reply);
    }
    assert_eq!(finish(child, "hop").map_err(|error| error.contains("line 4")), Err(true));
}

#[cfg(target_os = "linux")]
#[test]
fn too_little_memory_is_an_error() {
    let book = "book never-written.bin";
    for args in ["solve", "solve --rules classic", "match perfect casual", "puzzles", book] {
        let script = format!("ulimit -v 50000 && exec \"$0\" {args}");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_upfour")]).env("RAYON_NUM_THREADS", "1");
        let output = shell.current_dir(env!("CARGO_TARGET_TMPDIR")).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(
            message, "upfour: there is not enough memory for the solver's tables\n",
            "{args}"
        );
        assert_eq!(output.status.code(), Some(1));
    }
}

#[test]
fn a_closed_pipe_ends_the_tool_quietly() {
    let mut child = spawn("run");
    drop(child.stdout.take());
    assert_eq!(finish(child, "X 0\nO 0\n".repeat(50_000)), Ok(String::new()));
}
