//! Three tabs do things at random. Each game has a move cap of its own, by which the model knows it.

use std::collections::{BTreeMap, BTreeSet};

use upfour::Game;
use upfour::session::{Command, Event, StorageFault, StudyCommand};

use super::tab::{Browser, Tab, Values};

struct Model {
    random: fastrand::Rng,
    browser: Browser,
    tabs: Vec<Tab>,
    /// The link of every position that was on the board in a game.
    shown: BTreeSet<String>,
    /// Links and files of positions that were stored when they were taken.
    links: Vec<String>,
    files: Vec<String>,
    games_begun: usize,
    /// The tabs that may hold moves which storage refused.
    behind: BTreeSet<usize>,
}

fn games(mut values: Values) -> Values {
    values.retain(|key, _| key.starts_with("upfour/record/"));
    values
}

fn cap_of(link: &str) -> usize {
    Game::from_link(link).unwrap().settings().move_cap
}

impl Model {
    fn new(seed: u64) -> Self {
        let browser = Browser::default();
        let mut model = Self {
            random: fastrand::Rng::with_seed(seed),
            tabs: vec![browser.open("")],
            browser,
            shown: BTreeSet::new(),
            links: Vec::new(),
            files: Vec::new(),
            games_begun: 0,
            behind: BTreeSet::new(),
        };
        model.begin(0);
        model.tabs.extend([model.browser.open(""), model.browser.open("")]);
        model
    }

    fn fresh_link(&mut self) -> String {
        self.games_begun += 1;
        format!("rows=3&cols=4&connect=3&move-cap={}", 1000 + self.games_begun)
    }

    fn begin(&mut self, tab: usize) {
        let link = self.fresh_link();
        self.tabs[tab].new_game(&link).play("2");
    }

    fn is_failing(&self) -> bool {
        self.browser.0.borrow().fault.is_some()
    }

    fn settle(&mut self) {
        for index in (0..self.tabs.len()).cycle().take(2 * self.tabs.len()) {
            self.tabs[index].hear();
        }
    }

    /// Something that must leave the stored games as they are.
    fn look(&mut self, index: usize) {
        self.settle();
        let (before, tab) = (self.browser.values(), &mut self.tabs[index]);
        // A review also lists the lines that other tabs have played since it opened.
        let place = |tab: &Tab| {
            (tab.session.shown().link(), tab.session.fragment().split('=').next().map(String::from))
        };
        let on_board = place(tab);
        match self.random.usize(..8) {
            0 => assert_eq!(place(tab.reload()), on_board),
            1 => _ = tab.walk(-1),
            2 => _ = tab.walk(1),
            3 => _ = tab.review().go_to(self.random.usize(..5)),
            4 => _ = tab.puzzle("rules=classic&moves=4455", "").play("3"),
            5 => _ = tab.leave(),
            6 if self.behind.is_empty() => *tab = self.browser.open(""),
            _ => {
                if let Some(link) = self.random.choice(&self.links) {
                    assert_eq!(&tab.follow(link).session.fragment(), link);
                }
            }
        }
        if self.behind.is_empty() {
            assert_eq!(games(self.browser.values()), games(before));
        }
    }

    fn act(&mut self, index: usize) {
        let tab = &mut self.tabs[index];
        match self.random.usize(..20) {
            0..11 => {
                let press = tab.press(self.random.usize(..4));
                let has_moved =
                    tab.send(press).events.iter().any(|event| matches!(event, Event::Moved { .. }));
                if has_moved && tab.session.view().depth == 0 && tab.play_view().is_over {
                    assert_eq!(tab.score().iter().sum::<u32>(), 1);
                }
            }
            11..14 => _ = tab.undo(1),
            14 => _ = tab.send(Command::Redo),
            15 => _ = tab.study(StudyCommand::TryAgain).send(Command::ComputerFailed),
            16 => self.begin(index),
            17 => {
                let link = format!("{}&game=g{}&moves=12", self.fresh_link(), self.games_begun);
                self.tabs[index].follow(&link);
            }
            _ => {
                if let Some(file) = self.random.choice(&self.files) {
                    tab.import(file);
                }
            }
        }
    }

    fn step(&mut self) {
        let index = self.random.usize(..self.tabs.len());
        if self.is_failing() {
            self.behind.extend(0..self.tabs.len());
        }
        match self.random.usize(..100) {
            0 => self.browser.fail(Some(StorageFault::Full)),
            1..6 => self.recover(),
            6..12 if self.behind.is_empty() => {
                self.settle();
                for index in 0..2 {
                    let press = self.tabs[index].press(self.random.usize(..4));
                    self.tabs[index].race(press);
                }
                self.settle();
            }
            12..40 => self.look(index),
            _ => self.act(index),
        }
        for tab in self.tabs.iter().filter(|tab| !tab.session.game().move_string().starts_with('-'))
        {
            let link = tab.session.game().link();
            if self.shown.insert(link.clone()) && self.behind.is_empty() {
                self.links.push(tab.session.game_fragment());
                let is_covered = tab.session.view().depth > 0;
                self.files.push(if is_covered {
                    tab.session.export_all().0
                } else {
                    tab.session.export_shown()
                });
            }
        }
    }

    /// Storage works again, and each tab stores what it holds.
    fn recover(&mut self) {
        self.browser.fail(None);
        for index in std::mem::take(&mut self.behind) {
            self.tabs[index].reload();
        }
        self.settle();
    }

    fn check(mut self) {
        self.recover();
        let mut by_cap = BTreeMap::new();
        for lines in self.browser.games() {
            assert!(
                by_cap.insert(cap_of(&lines[0]), lines.clone()).is_none(),
                "{lines:?} is doubled"
            );
            let results: u32 = self.browser.open(&lines[0]).score().iter().sum();
            assert!(results <= 1, "{lines:?} counts {results} times");
        }
        for link in &self.shown {
            assert!(
                by_cap[&cap_of(link)].iter().any(|line| line.starts_with(link)),
                "{link} is gone"
            );
        }
        assert_eq!(by_cap.len(), self.games_begun);
    }
}

#[test]
fn no_move_goes_missing_no_game_is_doubled_and_each_result_counts_once() {
    for seed in 0..200 {
        println!("seed {seed}");
        let mut model = Model::new(seed);
        (0..200).for_each(|_| model.step());
        model.check();
    }
}
