//! Tabs that share a storage, each with a history, as `www/address.js` keeps it.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use upfour::session::{Command, Device, Event, Session, StorageFault};
use upfour::{Game, Seat};

pub type Values = BTreeMap<String, String>;

#[derive(Default)]
pub struct Disk {
    pub values: Values,
    pub fault: Option<StorageFault>,
    /// The writes that succeed before the storage is full.
    pub writes_left: Option<usize>,
    pub days_on: u32,
    draws: u64,
}

#[derive(Clone, Default)]
pub struct Browser(pub Rc<RefCell<Disk>>);

/// As in Chromium, a tab reads a copy of the storage, which other tabs' writes reach a moment later.
struct Connection(Browser, Rc<RefCell<Values>>);

impl Device for Connection {
    /// A clock that stands still must not blur which game is the latest.
    fn now(&self) -> u64 {
        1_800_000_000_000
    }

    fn today(&self) -> u32 {
        20_822 + self.0.0.borrow().days_on
    }

    fn random(&mut self) -> u64 {
        let mut disk = self.0.0.borrow_mut();
        disk.draws += 1;
        fastrand::Rng::with_seed(disk.draws ^ Rc::as_ptr(&self.0.0) as u64).u64(..)
    }

    fn entries(&self, prefix: &str) -> Vec<(String, String)> {
        let own = |(key, value): (&String, &String)| {
            Some((key.strip_prefix(prefix)?.into(), value.clone()))
        };
        self.1.borrow().iter().filter_map(own).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.1.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), StorageFault> {
        let mut disk = self.0.0.borrow_mut();
        disk.fault.map_or(Ok(()), Err)?;
        if let Some(left) = &mut disk.writes_left {
            *left = left.checked_sub(1).ok_or(StorageFault::Full)?;
        }
        disk.values.insert(key.into(), value.into());
        self.1.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.0.0.borrow_mut().values.remove(key);
        self.1.borrow_mut().remove(key);
    }
}

impl Browser {
    pub fn with(values: Values) -> Self {
        Self(Rc::new(RefCell::new(Disk { values, ..Disk::default() })))
    }

    pub fn values(&self) -> Values {
        self.0.borrow().values.clone()
    }

    pub fn fail(&self, fault: Option<StorageFault>) {
        self.0.borrow_mut().fault = fault;
    }

    fn load(
        &self,
        fragment: &str,
        place: Option<&str>,
    ) -> (Session, Vec<Event>, Rc<RefCell<Values>>) {
        let copy = Rc::new(RefCell::new(self.values()));
        let (session, events) =
            Session::arrive(Box::new(Connection(self.clone(), copy.clone())), fragment, place);
        (session, events, copy)
    }

    pub fn open(&self, fragment: &str) -> Tab {
        let (session, events, copy) = self.load(fragment, None);
        let history = vec![(session.fragment(), session.place())];
        Tab { browser: self.clone(), session, events, copy, history, at: 0 }
    }

    /// The links of the lines of each stored game, the one in play first and whole.
    pub fn games(&self) -> Vec<Vec<String>> {
        let mut tab = Self::with(self.values()).open("rules=classic&rows=1");
        let listing = tab.session.list(0..usize::MAX);
        let lines = |id: &str, tab: &mut Tab| {
            let others = tab.session.other_lines(id, 0..usize::MAX);
            tab.send(Command::Resume { id, link: None });
            let mut whole: Game = tab.session.game().clone();
            whole.go_to(usize::MAX);
            [whole.link()].into_iter().chain(others.into_iter().map(|line| line.link)).collect()
        };
        listing.games.iter().map(|game| lines(&game.id, &mut tab)).collect()
    }
}

pub struct Tab {
    browser: Browser,
    pub session: Session,
    /// Those of the last command.
    pub events: Vec<Event>,
    copy: Rc<RefCell<Values>>,
    history: Vec<(String, String)>,
    at: usize,
}

impl Tab {
    /// A command given before this tab has heard of the other tabs' last writes.
    pub fn race(&mut self, command: Command) -> &mut Self {
        let was_aside = self.session.allowed().leave;
        let is_visit = matches!(command, Command::Visit { .. });
        self.events = self.session.apply(command);
        match (was_aside, self.session.allowed().leave) {
            (false, true) if !is_visit => self.push(),
            (true, false) if !is_visit => self.at = self.at.saturating_sub(1),
            _ => {}
        }
        self.history[self.at] = (self.session.fragment(), self.session.place());
        self
    }

    pub fn send(&mut self, command: Command) -> &mut Self {
        self.hear().race(command)
    }

    pub fn hear(&mut self) -> &mut Self {
        let present = self.browser.values();
        let known = self.copy.replace(present.clone());
        for key in
            present.keys().chain(known.keys()).filter(|&key| present.get(key) != known.get(key))
        {
            self.race(Command::StorageChanged(Some(key)));
        }
        self
    }

    fn push(&mut self) {
        self.at += 1;
        self.history.truncate(self.at);
        self.history.push(Default::default());
    }

    pub fn press(&self, column: usize) -> Command<'static> {
        Command::Play { seat: Seat::Human, after: self.session.shown().moves().len(), column }
    }

    /// Columns from 1.
    pub fn play(&mut self, moves: &str) -> &mut Self {
        for digit in moves.bytes() {
            self.send(self.press(usize::from(digit - b'1')));
        }
        self
    }

    pub fn undo(&mut self, times: usize) -> &mut Self {
        (0..times).fold(self, |tab, _| tab.send(Command::Undo))
    }

    pub fn follow(&mut self, fragment: &str) -> &mut Self {
        self.hear().push();
        self.race(Command::Visit { fragment, place: None })
    }

    /// Back is -1, and Forward 1.
    pub fn walk(&mut self, steps: isize) -> &mut Self {
        self.hear();
        let Some(at) = self.at.checked_add_signed(steps).filter(|&at| at < self.history.len())
        else {
            return self;
        };
        self.at = at;
        let (fragment, place) = self.history[at].clone();
        self.race(Command::Visit { fragment: &fragment, place: Some(&place) })
    }

    pub fn reload(&mut self) -> &mut Self {
        self.hear();
        let (fragment, place) = &self.history[self.at];
        (self.session, self.events, self.copy) = self.browser.load(fragment, Some(place));
        self.history[self.at] = (self.session.fragment(), self.session.place());
        self
    }

    /// The moves on the board, and after a bar those that Redo would bring back.
    pub fn moves(&self) -> String {
        let game = self.session.shown();
        let digit = |made: upfour::Move| char::from(b'1' + made.cell.col as u8);
        let undone: String = game.undone_moves().map(digit).collect();
        game.moves().map(digit).collect::<String>()
            + if undone.is_empty() { "" } else { "|" }
            + &undone
    }

    pub fn score(&mut self) -> Vec<u32> {
        self.hear().session.sight().score
    }
}
