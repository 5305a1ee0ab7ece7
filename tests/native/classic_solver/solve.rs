//! The tool's `solve`.

use std::io::{BufRead, BufReader, Write};

use upfour::Settings;

use super::quiet_game;
use crate::tool::{command, finish, upfour};

#[test]
fn a_link_stands_for_moves_and_overrides_the_options() {
    let cases = [
        ("rules=classic&board=..XXX..&turn=O", "-19"),
        ("https://example.org/#moves=4455", "18"),
        ("#rules=push-up&moves=55413774", "win 9"),
        ("rows=4&cols=4", "0"),
        ("4455", "18"),
        ("1212121", "over: X won"),
        ("rows=1&cols=2&board=XO", "over: drawn"),
        ("44553", "-18"),
    ];
    let input: String = cases.iter().map(|(line, _)| format!("{line}\n")).collect();
    let output: String = cases.iter().map(|(line, answer)| format!("{line} {answer}\n")).collect();
    assert_eq!(upfour("solve --rules classic", input).as_ref(), Ok(&output));
    assert_eq!(upfour("solve --rules classic", &output), Ok(output));
}

#[test]
fn errors_name_the_line_and_the_cause() {
    let cases = [
        ("solve", "44\nboard=X....../.......", "line 2: a disc floats in column 1"),
        ("solve", "44\n\nplayers=3", "line 3: the solvers are for two players"),
        ("solve --max-plies 3", "rules=classic", "line 1: --max-plies is for push-up rules"),
        ("solve --threads 0", "", "invalid value '0'"),
        ("solve --table 0", "", "invalid value '0'"),
        ("solve --cold --threads 2", "", "--cold uses one thread"),
    ];
    for (args, input, cause) in cases {
        let message = upfour(args, input).unwrap_err();
        assert!(message.contains(cause), "{args}: {message}");
    }
}

#[test]
fn answers_keep_their_order_and_stand_before_an_error() {
    let mut random = fastrand::Rng::with_seed(24);
    let line = |_| quiet_game(Settings::classic(), random.usize(11..36), &mut random).move_string();
    let lines: Vec<_> = (0..200).map(line).collect();
    let expected = upfour("solve --rules classic --threads 1", lines.join("\n")).unwrap();
    assert!(expected.lines().map(|line| line.split(' ').next().unwrap()).eq(&lines));

    let mut child = command("solve --rules classic --threads 5 --table 1").spawn().unwrap();
    write!(child.stdin.take().unwrap(), "{}\n8\n44", lines.join("\n")).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((str::from_utf8(&output.stdout), output.status.code()), (Ok(&*expected), Some(1)));
}

#[test]
fn each_line_of_a_conversation_is_answered_at_once() {
    let mut child = command("solve --rules classic --no-book --threads 3").spawn().unwrap();
    let mut replies = BufReader::new(child.stdout.take().unwrap()).lines();
    // The last line would take hours.
    for (lines, reply) in [
        ("4455", "4455 18"),
        ("rows=5&cols=5", "rows=5&cols=5 0"),
        ("cols=9&moves=4455\ncols=9", "cols=9&moves=4455 24"),
    ] {
        writeln!(child.stdin.as_mut().unwrap(), "{lines}").unwrap();
        assert_eq!(replies.next().unwrap().unwrap(), reply);
    }
    child.kill().unwrap();
    child.wait().unwrap();
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = command("solve --rules classic").spawn().unwrap();
    drop(child.stdout.take());
    assert_eq!(finish(child, "4455\n".repeat(50_000)), Ok(String::new()));
}
