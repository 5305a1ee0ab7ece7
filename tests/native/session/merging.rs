//! The store's one property: whichever way the same changes reach a browser, it ends with the same records.

use std::collections::BTreeSet;

use fastrand::Rng;
use upfour::session::{Command, Edit, StudyCommand};

use super::returning::with_puzzles;
use super::studies::list;
use super::tab::{Browser, Tab};

const START: &str =
    "upfour 2 game id=a rules=classic&connect=3&moves=12 game id=b rules=push-up&moves=3 end";

/// Three devices work apart on the same games and now and then exchange files. This gives all those
/// files, and at the end each device's last.
fn files(rng: &mut Rng) -> Vec<String> {
    let mut devices = [(); 3].map(|()| with_puzzles(&Browser::default()));
    devices.iter_mut().for_each(|tab| _ = tab.import(START));
    let mut files: Vec<String> = Vec::new();
    for step in 0..60 {
        let (tab, id, column) =
            (&mut devices[rng.usize(..3)], ["a", "b"][rng.usize(..2)], rng.usize(1..4).to_string());
        match rng.usize(..12) {
            0..2 => tab.resume(id).undo(rng.usize(..2)).play(&column),
            2 if let Some(file) = rng.choice(&files) => tab.import(file),
            3 => tab.follow(&format!("lesson={}", rng.usize(1..4))).play("4"),
            choice => {
                let total = tab.resume(id).review().study_view().total;
                tab.study(StudyCommand::GoToListed(rng.usize(..total)));
                match choice {
                    4 | 5 => tab.comment(&format!("Comment {step}")),
                    6 => tab.title(&format!("Title {step}")),
                    7 => tab.edit(Edit::Mark { column: rng.usize(..2), row: 0 }),
                    8 => tab.edit(Edit::Promote),
                    9 => tab.edit(Edit::Delete),
                    _ => tab.play(&column),
                }
            }
        };
        files.extend(rng.bool().then(|| tab.session.export_all().0));
    }
    files.extend(devices.iter().map(|tab| tab.session.export_all().0));
    files
}

/// Imports every file at least once, in any order, in three tabs that race, with writes that fail.
fn gather(files: &[String], rng: &mut Rng) -> Browser {
    let browser = Browser::default();
    let mut tabs = [(); 3].map(|()| browser.open("rules=classic&rows=1"));
    let mut order = Vec::from_iter(files.iter().chain(files.iter().filter(|_| rng.bool())));
    rng.shuffle(&mut order);
    for file in order {
        browser.0.borrow_mut().writes_left = (rng.u8(..3) == 0).then(|| rng.usize(..3));
        let tab = &mut tabs[rng.usize(..3)];
        match rng.u8(..4) {
            0 => tab.reload().import(file),
            1 => tab.import(file),
            _ => tab.race(Command::Import(file.clone())),
        };
        if rng.u8(..4) == 0 {
            settle(&browser, &mut tabs);
        }
    }
    settle(&browser, &mut tabs);
    browser
}

fn settle(browser: &Browser, tabs: &mut [Tab]) {
    browser.0.borrow_mut().writes_left = None;
    (0..3 * tabs.len()).for_each(|at| _ = tabs[at % tabs.len()].leave());
}

fn comments(tab: &mut Tab) -> BTreeSet<String> {
    let text = String::from_iter(["a", "b"].map(|id| list(tab.resume(id).review())));
    text.split(['[', ']']).filter(|part| part.starts_with("Comment")).map(Into::into).collect()
}

#[test]
fn any_interleaving_of_tabs_imports_repeats_and_failed_writes_ends_with_the_same_records() {
    for seed in 0..40 {
        let rng = &mut Rng::with_seed(seed);
        let (files, orderly) = (files(rng), Browser::default());
        let mut tab = orderly.open("rules=classic&rows=1");
        files.iter().for_each(|file| _ = tab.import(file));
        for _ in 0..2 {
            assert_eq!(gather(&files, rng).values(), orderly.values(), "seed {seed}");
        }

        let lines = orderly.games().concat();
        for file in &files {
            let alone = Browser::default();
            alone.open("").import(file);
            for line in alone.games().concat() {
                assert!(
                    lines.iter().any(|kept| kept.starts_with(&line)),
                    "seed {seed}: {line} is gone"
                );
            }
        }
    }
}

#[test]
fn no_comment_is_lost_that_nobody_has_replaced_or_deleted() {
    for seed in 0..40 {
        let (mut rng, mut written) = (Rng::with_seed(seed), BTreeSet::new());
        let mut devices = [(); 3].map(|()| Browser::default().open(""));
        devices.iter_mut().for_each(|tab| _ = tab.import(START));
        for step in 0..40 {
            let file = devices[rng.usize(..3)].session.export_all().0;
            let tab = &mut devices[rng.usize(..3)];
            if rng.u8(..3) == 0 {
                tab.import(&file);
                continue;
            }
            let total = tab.resume("a").review().study_view().total;
            tab.study(StudyCommand::GoToListed(rng.usize(..total)))
                .play(["", "1", "7"][rng.usize(..3)]);
            tab.study_view().comment.first().map(|replaced| written.remove(replaced));
            written.insert(format!("Comment {step}"));
            tab.comment(&format!("Comment {step}"));
        }
        let files = devices.each_ref().map(|tab| tab.session.export_all().0);
        assert_eq!(comments(&mut gather(&files, &mut rng).open("")), written, "seed {seed}");
    }
}
