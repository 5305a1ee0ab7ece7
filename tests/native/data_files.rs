//! `book`, `fit` and `train`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::tool::{command, finish};

const BOOK: &[u8] = include_bytes!("../../src/search/book/classic.bin");
const NETWORK: &[u8] = include_bytes!("../../src/search/classic/network.bin");

/// A new folder that holds just these files.
fn folder_with(name: &str, files: &[(&str, &[u8])]) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.join(name), bytes).unwrap());
    folder
}

/// Asserts that the folder holds just these files.
fn assert_holds(folder: &Path, files: &[(&str, &[u8])]) {
    assert_eq!(fs::read_dir(folder).unwrap().count(), files.len());
    for (name, bytes) in files {
        assert!(fs::read(folder.join(name)).unwrap() == *bytes, "{name} differs");
    }
}

fn run_in(folder: &Path, args: &str) -> Result<String, String> {
    finish(command(args).current_dir(folder).spawn().unwrap(), "")
}

/// The built-in book as it stood before its last plies, from 3 down, were solved.
fn unfinished_book() -> Vec<u8> {
    let mut rest = BOOK;
    let mut number = || leb128::read::unsigned(&mut rest).unwrap();
    let mut examined = [(); 13].map(|()| number());
    let mut steps: Vec<u64> = (0..number()).map(|_| number()).collect();
    let missing = examined[..=3].iter().sum::<u64>() as usize;
    examined[..=3].fill(0);
    steps[missing] += steps[..missing].iter().sum::<u64>();
    let kept = &steps[missing..];
    let mut bytes = Vec::new();
    for &number in examined.iter().chain(&[kept.len() as u64]).chain(kept) {
        leb128::write::unsigned(&mut bytes, number).unwrap();
    }
    // A score takes one byte.
    [&bytes, &rest[missing..]].concat()
}

#[test]
fn book_goes_on_to_the_built_in_book() {
    let unfinished = unfinished_book();
    assert!(unfinished.len() < BOOK.len() - 200);
    let folder = folder_with("book", &[("book.bin", &unfinished), ("book.partial", b"mine")]);
    run_in(&folder, "book book.bin --table 8").unwrap();
    assert_holds(&folder, &[("book.bin", BOOK), ("book.partial", b"mine")]);
}

#[test]
fn book_for_push_up_holds_the_costly_positions() {
    let folder = folder_with("push-up", &[]);
    run_in(&folder, "book new.bin --push-up pusher-loses --plies 0 --table 32").unwrap();
    // One position was examined. It is the one entry, with code 127, and is won in 21 plies.
    let book = [&[1][..], &[0; 12], &[1, 127, 21]].concat();
    assert_holds(&folder, &[("new.bin", &book)]);
}

#[test]
fn fit_writes_a_network_that_depends_on_its_rounds_alone() {
    let folder = folder_with("fit", &[("old.bin", NETWORK), ("old.partial", b"mine")]);
    let mut on_one_thread = command("fit new.bin --rounds 3,3");
    let output = on_one_thread.env("RAYON_NUM_THREADS", "1").current_dir(&folder).output().unwrap();
    let report = String::from_utf8(output.stderr).unwrap();
    let loss: f64 = report.split_whitespace().last().unwrap().parse().unwrap();
    // A guess among seven columns has a loss of ln 7.
    assert!(report.contains("round 2") && loss < 1.5, "{report}");

    let fitted = fs::read(folder.join("new.bin")).unwrap();
    assert!(fitted.len() == NETWORK.len() && fitted != NETWORK);
    run_in(&folder, "fit old.bin --rounds 3,3").unwrap();
    assert_holds(&folder, &[("new.bin", &fitted), ("old.bin", &fitted), ("old.partial", b"mine")]);
    run_in(&folder, "fit new.bin --rounds 3").unwrap();
    assert!(fs::read(folder.join("new.bin")).unwrap() != fitted);
}

#[test]
fn train_writes_a_network_that_depends_on_its_seed_and_not_on_the_threads() {
    let folder = folder_with("train", &[]);
    let trained = |seed, threads| {
        let mut train =
            command(&format!("train new.bin --rounds 1 --large-rounds 0 --seed {seed}"));
        let output = train.env("RAYON_NUM_THREADS", threads).current_dir(&folder).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        fs::read(folder.join("new.bin")).unwrap()
    };
    let network = trained(1, "1");
    assert_eq!(network.len(), include_bytes!("../../src/search/computer/mcts/network.bin").len());
    assert!(network == trained(1, "2") && network != trained(2, "2"));
}

/// With their default options these would work for minutes, so each is refused before the work.
#[test]
fn a_file_that_cannot_be_written_is_refused_and_nothing_is_lost() {
    let long_text = vec![b'a'; NETWORK.len()];
    let files: [(&str, &[u8]); 5] = [
        ("notes.txt", b"notes"),
        ("notes.partial", b"more notes"),
        ("long.txt", &long_text),
        ("book.bin", BOOK),
        ("network.bin", NETWORK),
    ];
    let folder = folder_with("refusals", &files);
    let cases = [
        ("fit notes.txt", "notes.txt is not a network"),
        ("fit long.txt", "long.txt is not a network"),
        ("fit book.bin", "book.bin is not a network"),
        ("train network.bin", "network.bin is not a network from `train`"),
        ("book notes.txt", "notes.txt is not a book"),
        ("book network.bin", "network.bin is not a book"),
        ("fit missing/new.bin", "cannot write missing/new.bin"),
        ("book missing/new.bin", "cannot write missing/new.bin"),
        ("book new.bin --push-up never", "tie must be one of"),
        ("fit .", ". is not a file"),
        ("fit network.bin --rounds 0", "invalid value '0'"),
        ("fit network.bin --rounds 9,0", "invalid value '0'"),
    ];
    for (args, cause) in cases {
        let message = run_in(&folder, args).unwrap_err();
        assert!(message.contains(cause), "{args}: {message}");
    }
    assert_holds(&folder, &files);
}
