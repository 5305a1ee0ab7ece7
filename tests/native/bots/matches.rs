use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::thread::sleep;
use std::time::Duration;

use upfour::search::Verdict;
use upfour::{Game, Status};

use crate::short_wins::verdict_within;
use crate::tool::{command, finish, upfour};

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

fn folder_with_the_manuals_bot(name: &str) -> PathBuf {
    let folder = folder(name);
    let (_, rest) = include_str!("../../../docs/bots.md").split_once("```javascript\n").unwrap();
    fs::write(folder.join("bot.mjs"), rest.split_once("```").unwrap().0).unwrap();
    folder
}

#[test]
fn the_bot_of_the_manual_answers_queries_as_the_engine_does() {
    let (mut random, mut commands) = (fastrand::Rng::with_seed(3), String::new());
    let mut games: Vec<_> = (0..60).map(|_| crate::game("rules=classic")).collect();
    for game in &mut games {
        while !game.status().is_over() {
            let _ = game.play(random.usize(..7));
        }
    }
    games.push(crate::game("rules=classic&moves=111111222222333333544444455555666666777777"));
    for game in games {
        let mut position = "position startpos".to_owned();
        let columns = game.moves().map(|made| format!(" {}", made.cell.col + 1));
        for (ply, column) in (0..).zip(columns.chain(["".into()])) {
            commands += &format!("{position}\nquery p1turn\nquery gameover\nquery result\n");
            position += &format!("{}{column}", if ply == 0 { " moves" } else { "" });
        }
    }
    let folder = folder_with_the_manuals_bot("queries");
    fs::write(folder.join("commands.txt"), commands).unwrap();
    let answers = |command: &mut Command| {
        let input = fs::File::open(folder.join("commands.txt")).unwrap();
        String::from_utf8(command.stdin(input).output().unwrap().stdout).unwrap()
    };
    let expected = answers(&mut command("engine --rules classic --level casual"));
    for result in ["p1win", "p2win", "draw"] {
        assert!(expected.contains(result), "no game ended as {result}");
    }
    assert_eq!(answers(Command::new("node").arg(folder.join("bot.mjs"))), expected);
}

#[test]
fn the_bot_of_the_manual_plays_whole_games_that_review_reads() {
    let folder = folder_with_the_manuals_bot("manual");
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
        ("sh", "casual --save notes.txt", "not a list of links"),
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
        "casual against beginner: 172 won, 0 drawn, 28 lost, 86.0%\n\
         Elo difference: +315 ± 69, with 95% confidence\n"
    );
}

/// What a match prints, and the games that it saves.
fn played(name: &str, options: &str) -> (String, Vec<Game>) {
    let folder = folder(name);
    let mut tool = command(&format!("match {options} --save games.txt"));
    let printed = finish(tool.current_dir(&folder).spawn().unwrap(), "").unwrap();
    let links = fs::read_to_string(folder.join("games.txt")).unwrap();
    (printed, links.lines().map(crate::game).collect())
}

#[test]
fn a_game_that_must_end_is_played_to_its_end() {
    // No line fits on these boards.
    for (settings, moves) in [
        ("--rules classic --rows 15 --cols 15 --connect 16", 225),
        ("--connect 8 --repetitions 0 --move-cap 300", 300),
    ] {
        let (printed, games) = played("must-end", &format!("random random --games 2 {settings}"));
        assert_eq!(printed, "random against random: 0 won, 2 drawn, 0 lost, 50.0%\n");
        assert!(games.iter().all(|game| game.status().is_over() && game.moves().len() == moves));
    }
}

#[test]
fn adjourned_games_are_reported_as_such() {
    for (options, moves) in [
        ("--connect 8 --repetitions 0", 200),
        ("--rows 10 --cols 10 --connect 11 --repetitions 0", 400),
        ("--rules classic --adjourn 5", 5),
    ] {
        let (printed, games) = played("adjourned", &format!("random random --games 3 {options}"));
        let note = format!("\nadjourned: 3 of the draws, unfinished after {moves} moves\n");
        assert!(printed.ends_with(&note), "{printed}");
        assert!(games.iter().all(|game| !game.status().is_over() && game.moves().len() == moves));
    }
}

#[test]
fn saving_keeps_the_earlier_games_and_those_of_other_matches() {
    let folder = folder("append");
    // As an editor may leave it.
    let earlier = "\u{feff}rules=classic&moves=44\r\n\r\nrules=push-up&moves=1";
    fs::write(folder.join("games.txt"), earlier).unwrap();
    let options = |seed| format!("random random --games 50 --seed {seed}");
    let matches = [1, 2, 3].map(|seed| {
        let mut tool = command(&format!("match {} --save games.txt", options(seed)));
        tool.current_dir(&folder).spawn().unwrap()
    });
    for tool in matches {
        finish(tool, "").unwrap();
    }

    let text = fs::read_to_string(folder.join("games.txt")).unwrap();
    let added = text.strip_prefix(earlier).unwrap().strip_prefix('\n').unwrap();
    let mut saved: Vec<_> = added.lines().collect();
    let alone = (1..=3).flat_map(|seed| played("alone", &options(seed)).1);
    let mut expected: Vec<_> = alone.map(|game| game.link()).collect();
    saved.sort();
    expected.sort();
    assert_eq!((saved.len(), saved), (150, expected.iter().map(String::as_str).collect()));
}

#[test]
fn a_match_that_is_killed_has_saved_its_finished_games() {
    let folder = folder("killed");
    let mut tool = command("match casual casual --games 4000000000 --save games.txt");
    let mut tool = tool.current_dir(&folder).spawn().unwrap();
    let saved = || fs::read_to_string(folder.join("games.txt")).unwrap_or_default();
    let has_games = eventually(|| saved().lines().count() > 2);
    tool.kill().unwrap();
    tool.wait().unwrap();
    assert!(has_games && crate::game(saved().lines().next().unwrap()).moves().len() > 6);
}

#[test]
fn a_program_that_never_answers_loses_every_game() {
    for options in ["--rules classic --opening 12", "--opening 20", "--rules classic --adjourn 1"] {
        let (printed, _) = played("mute", &format!("ugi:false random --games 20 {options}"));
        assert!(printed.contains(": 0 won, 0 drawn, 20 lost"), "{options}: {printed}");
    }
}

#[test]
fn an_opening_is_shared_by_a_round_and_decides_nothing() {
    for (settings, players, plies) in [
        ("--rules classic", 2, 12),
        ("--rules classic", 2, 34),
        ("--tie pusher-loses", 2, 50),
        ("--players 3 --connect 3", 3, 9),
    ] {
        let options = format!("random random --games 30 --opening {plies} {settings}");
        let (_, mut games) = played("openings", &options);
        for game in &mut games {
            game.go_to(plies);
            assert_eq!((game.moves().len(), game.status()), (plies, Status::InProgress));
            let open: Vec<_> =
                (0..7).filter(|&col| game.preview(game.turn(), col).is_ok()).collect();
            let mut game = game.clone();
            let verdicts: Vec<_> =
                open.into_iter().map(|col| verdict_within(&mut game, col, 4)).collect();
            let can_win = verdicts.iter().any(|verdict| matches!(verdict, Some(Verdict::Win(_))));
            assert!(!can_win && verdicts.contains(&None), "{}", game.link());
        }
        let mut openings: Vec<_> = games.iter().map(Game::move_string).collect();
        assert!(openings.chunks(players).all(|round| round.iter().all(|moves| *moves == round[0])));
        openings.dedup();
        assert_eq!(openings.len(), 30 / players);
    }
}

#[test]
fn an_opening_that_must_decide_the_game_is_refused() {
    for (options, cause) in [
        ("--rules classic --opening 40", "no opening of length 40"),
        ("--connect 2 --opening 2", "no opening of length 2"),
        ("--move-cap 10 --opening 9", "no opening of length 9"),
        ("--opening 10 --adjourn 10", "--opening must be less than the 10 moves"),
    ] {
        let message = upfour(&format!("match random random {options}"), "").unwrap_err();
        assert!(message.contains(cause), "{options}: {message}");
    }
}

#[test]
fn each_side_has_its_own_time() {
    let script = "while read -r word rest; do case $word in
        ugi) echo ugiok;; isready) echo readyok;; go) echo $rest >$1; echo bestmove 1;;
        esac; done";
    for (options, expected) in [
        ("--movetime 7", [7, 7]),
        ("--movetime 7 --opponent-movetime 70", [7, 70]),
        ("--level-movetime 9", [9, 100]),
    ] {
        let folder = folder("times");
        fs::write(folder.join("bot.sh"), script).unwrap();
        let mut tool = command(&format!("match --games 1 --adjourn 2 --margin 30000 {options}"));
        tool.args(["ugi:sh bot.sh first", "ugi:sh bot.sh second"]).current_dir(&folder);
        finish(tool.spawn().unwrap(), "").unwrap();
        let heard = ["first", "second"].map(|side| fs::read_to_string(folder.join(side)).unwrap());
        assert_eq!(heard, expected.map(|time| format!("movetime {time}\n")));
    }
}

#[test]
fn random_plays_every_column_alike_and_loses_to_a_level() {
    let (_, games) = played("random", "random Random --games 700 --rules classic");
    for col in 0..7 {
        let opens_there = |game: &&Game| game.moves().next().unwrap().cell.col == col;
        let count = games.iter().filter(opens_there).count();
        assert!((60..140).contains(&count), "{count} games begin in column {col}");
    }
    let (printed, _) = played("random", "strong random --games 10 --rules classic");
    assert_eq!(printed, "strong against random: 10 won, 0 drawn, 0 lost, 100.0%\n");
}
