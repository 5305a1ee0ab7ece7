use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::thread::sleep;
use std::time::Duration;

use crate::tool::{command, upfour};

fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("matches").join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

fn start_match(folder: &Path, bot: &str, options: &str) -> Child {
    let mut command = command("match --rules classic");
    command.arg(format!("ugi:{bot}")).args(options.split(' ')).current_dir(folder).spawn().unwrap()
}

/// Whether it succeeded, its output and its notes.
fn outcome(child: Child) -> (bool, String, String) {
    let output = child.wait_with_output().unwrap();
    let [printed, notes] =
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    (output.status.success(), printed, notes)
}

/// A bot that runs `on_go` for each move. It starts a child, and both keep the pipe `alive` open.
fn write_bot(folder: &Path, on_go: &str) -> std::thread::JoinHandle<()> {
    let script = format!(
        "exec 3>alive; sleep 600 >/dev/null 2>&1 &
        while read -r word rest; do
            case $word in ugi) echo ugiok;; isready) echo readyok;; go) {on_go};; esac
        done"
    );
    fs::write(folder.join("bot.sh"), script).unwrap();
    let pipe = folder.join("alive");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    std::thread::spawn(move || _ = fs::File::open(pipe).unwrap().read_to_end(&mut Vec::new()))
}

fn eventually(holds: impl Fn() -> bool) -> bool {
    (0..3000).any(|_| holds() || (sleep(Duration::from_millis(10)), false).1)
}

#[test]
fn a_bot_that_misbehaves_forfeits_and_leaves_no_process() {
    let cases = [
        ("sleep 600", 1000, "at move 1: it did not say bestmove within 1100 ms"),
        (
            "echo oops >&2; exit 3",
            30_000,
            "it ended (exit status: 3) before it said bestmove\n  oops",
        ),
        ("exec >&-", 30_000, "it closed its output before it said bestmove"),
        ("yes info", 30_000, "it printed more than 1 MiB"),
        ("cat /dev/zero", 30_000, "it printed more than 1 MiB"),
        ("echo bestmove 0", 30_000, "it played \"0\", but the columns are 1 to 7"),
        ("echo bestmove 1; echo bestmove 2", 30_000, "it played 1, but the column is full"),
    ];
    for (number, (on_go, margin, reason)) in cases.into_iter().enumerate() {
        let folder = folder(&format!("forfeit-{number}"));
        let watcher = write_bot(&folder, on_go);
        let options = format!("casual --games 1 --rows 1 --margin {margin}");
        let (succeeded, printed, notes) = outcome(start_match(&folder, "sh bot.sh", &options));
        assert!(succeeded && notes.contains(reason), "{on_go}: {notes}");
        assert!(notes.starts_with("game 1: ugi:sh bot.sh forfeits"), "{notes}");
        assert!(printed.ends_with("by forfeit: 0 won, 1 lost\n"), "{printed}");
        assert!(eventually(|| watcher.is_finished()), "{on_go} left a process");
    }
}

#[test]
fn an_interrupted_match_leaves_no_process() {
    for signal in ["INT", "TERM"] {
        let folder = folder(signal);
        let watcher = write_bot(&folder, "touch thinking; sleep 600");
        let tool = start_match(&folder, "sh bot.sh", "casual --games 1 --movetime 600000");
        assert!(eventually(|| folder.join("thinking").exists()));
        let kill = format!("kill -{signal} {}", tool.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert_eq!(outcome(tool), (false, "".into(), "upfour: the match was interrupted\n".into()));
        assert!(eventually(|| watcher.is_finished()), "{signal} left a process");
    }
}

#[test]
fn the_bot_of_the_manual_plays_whole_games_that_review_reads() {
    let folder = folder("manual");
    let (_, rest) = include_str!("../../../docs/bots.md").split_once("```javascript\n").unwrap();
    fs::write(folder.join("bot.mjs"), rest.split_once("```").unwrap().0).unwrap();
    let options = "beginner --games 6 --margin 30000 --start-time 30000 --save games.txt";
    let (succeeded, printed, notes) = outcome(start_match(&folder, "node bot.mjs", options));
    assert!(succeeded && notes.is_empty() && printed.contains("Elo"), "{printed}{notes}");

    let games = fs::read_to_string(folder.join("games.txt")).unwrap();
    assert_eq!(games.lines().filter(|link| crate::game(link).status().is_over()).count(), 6);
    assert_eq!(upfour("review --json", games).unwrap().lines().count(), 6);
}

#[test]
fn the_engine_plays_a_match() {
    let engine =
        format!("'{}' engine --rules classic --level strong", env!("CARGO_BIN_EXE_upfour"));
    let options = "beginner --games 4 --movetime 30000 --start-time 30000";
    let (succeeded, printed, notes) = outcome(start_match(&folder("engine"), &engine, options));
    assert!(succeeded && notes.is_empty(), "{notes}");
    assert!(printed.contains(": 4 won, 0 drawn, 0 lost, 100.0%\nElo difference: above -19,"));
}

#[test]
fn a_match_that_cannot_begin_says_why() {
    let folder = folder("refusals");
    fs::write(folder.join("notes.txt"), "mine").unwrap();
    for (bot, options, cause) in [
        ("./absent", "casual", "cannot start ugi:./absent"),
        ("", "casual", "a command must follow"),
        ("sh 'bot", "casual", "unclosed quote"),
        ("sh", "casual --players 3", "two players"),
        ("sh", "casual --save notes.txt", "not a list of games"),
    ] {
        let (succeeded, _, notes) = outcome(start_match(&folder, bot, options));
        assert!(!succeeded && notes.contains(cause), "{notes}");
    }
    assert_eq!(fs::read_to_string(folder.join("notes.txt")).unwrap(), "mine");
}

#[test]
fn the_elo_difference_follows_from_the_score() {
    // 90.75% is 400 log10(90.75 / 9.25) = 397, and its standard error of 2.03% is 42 of those.
    assert_eq!(
        upfour("match casual beginner --elo", "").unwrap(),
        "casual against beginner: 181 won, 1 drawn, 18 lost, 90.8%\n\
         Elo difference: +397 ± 82, with 95% confidence\n"
    );
}
