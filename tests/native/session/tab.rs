//! Tabs that share a storage, each with a history, as `www/address.js` keeps it.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use upfour::Game;
use upfour::session::{
    Command, Destination, Device, Edit, Event, ImportSummary, PlayCommand, PlayView, Progress,
    PuzzleSet, PuzzleView, ScreenView, Session, StorageFault, StudyCommand, StudyView,
};

pub type Values = BTreeMap<String, String>;

#[derive(Default)]
pub struct Disk {
    pub values: Values,
    pub fault: Option<StorageFault>,
    /// The writes that succeed before the storage is full.
    pub writes_left: Option<usize>,
    pub days_on: u32,
    /// In milliseconds: the time since the start, the part of it spent asleep, and the clock's error.
    pub uptime: u64,
    pub slept: u64,
    pub skew: i64,
    draws: u64,
}

#[derive(Clone, Default)]
pub struct Browser(pub Rc<RefCell<Disk>>);

/// As in Chromium, a tab reads a copy of the storage, which other tabs' writes reach a moment later.
struct Connection(Browser, Rc<RefCell<Values>>);

impl Device for Connection {
    /// A clock that stands still must not blur which game is the latest.
    fn now(&self) -> u64 {
        let Disk { days_on, uptime, skew, .. } = *self.0.0.borrow();
        (1_800_000_000_000 + 86_400_000 * u64::from(days_on) + uptime).strict_add_signed(skew)
    }

    fn uptime(&self) -> u64 {
        let Disk { uptime, slept, .. } = *self.0.0.borrow();
        uptime - slept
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
            tab.send(Command::Open(Destination::Stored { id: id.into(), link: None }));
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
        let depth = self.session.view().depth;
        let is_visit = matches!(command, Command::Visit { .. });
        self.events = self.session.send(command);
        match self.session.view().depth {
            _ if is_visit => {}
            deeper if deeper > depth => self.push(),
            shallower => self.at = self.at.saturating_sub(depth - shallower),
        }
        self.history[self.at] = (self.session.fragment(), self.session.place());
        self
    }

    pub fn send(&mut self, command: Command) -> &mut Self {
        self.hear().race(command)
    }

    /// Lets the other tabs' writes reach this one.
    pub fn changed_keys(&mut self) -> Vec<String> {
        let present = &self.browser.0.borrow().values;
        if *present == *self.copy.borrow() {
            return Vec::new();
        }
        let known = self.copy.replace(present.clone());
        let keys: BTreeSet<_> = present.keys().chain(known.keys()).collect();
        keys.into_iter().filter(|&key| present.get(key) != known.get(key)).cloned().collect()
    }

    pub fn hear(&mut self) -> &mut Self {
        let changes = self.changed_keys().into_iter();
        changes.fold(self, |tab, key| tab.race(Command::StorageChanged { key: Some(key) }))
    }

    fn push(&mut self) {
        self.at += 1;
        self.history.truncate(self.at);
        self.history.push(Default::default());
    }

    pub fn press(&self, column: usize) -> Command {
        Command::Move { after: self.session.shown().moves().len(), column }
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
        self.race(Command::Visit { fragment: fragment.into(), place: None })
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
        self.race(Command::Visit { fragment, place: Some(place) })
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
        self.hear().play_view().score
    }

    pub fn open(&mut self, destination: Destination) -> &mut Self {
        self.send(Command::Open(destination))
    }

    pub fn new_game(&mut self, link: &str) -> &mut Self {
        self.open(Destination::NewGame(link.into()))
    }

    pub fn again(&mut self) -> &mut Self {
        self.send(Command::Play(PlayCommand::Again))
    }

    pub fn resume(&mut self, id: &str) -> &mut Self {
        self.open(Destination::Stored { id: id.into(), link: None })
    }

    pub fn puzzle(&mut self, link: &str, set: &str) -> &mut Self {
        let set = set.parse().unwrap_or(PuzzleSet::Shared);
        self.open(Destination::Puzzle { set, link: Some(link.into()) })
    }

    /// Where the player has got to in it.
    pub fn set(&mut self, set: PuzzleSet) -> &mut Self {
        self.open(Destination::Puzzle { set, link: None })
    }

    pub fn progress(&self) -> Progress {
        self.session.puzzle_menu().progress
    }

    pub fn is_solved(&self, link: &str) -> bool {
        self.browser.values().contains_key(&format!("upfour/solved/{link}"))
    }

    pub fn review(&mut self) -> &mut Self {
        self.open(Destination::Study)
    }

    pub fn leave(&mut self) -> &mut Self {
        self.send(Command::Leave)
    }

    pub fn import(&mut self, text: &str) -> &mut Self {
        self.send(Command::Import(text.into()))
    }

    pub fn delete(&mut self, id: &str) -> &mut Self {
        self.send(Command::Delete(id.into()))
    }

    pub fn study(&mut self, command: StudyCommand) -> &mut Self {
        self.send(Command::Study(command))
    }

    pub fn go_to(&mut self, position: usize) -> &mut Self {
        self.study(StudyCommand::GoTo(position))
    }

    pub fn edit(&mut self, edit: Edit) -> &mut Self {
        self.study(StudyCommand::Edit(edit))
    }

    pub fn comment(&mut self, text: &str) -> &mut Self {
        self.edit(Edit::Comment(text.into()))
    }

    pub fn title(&mut self, text: &str) -> &mut Self {
        self.edit(Edit::Title(text.into()))
    }

    /// The link that Share gives.
    pub fn link(&self) -> String {
        self.session.links().position.unwrap()
    }

    /// What the last command imported.
    pub fn imported(&self) -> ImportSummary {
        let imported =
            |event: &Event| if let Event::Imported(sum) = event { Some(sum.clone()) } else { None };
        self.events.iter().find_map(imported).unwrap_or_else(|| panic!("{:?}", self.events))
    }

    pub fn play_view(&self) -> PlayView {
        let ScreenView::Play(view) = self.session.view().screen else { panic!("no game is shown") };
        view
    }

    pub fn study_view(&self) -> StudyView {
        let ScreenView::Study(view) = self.session.view().screen else {
            panic!("no study is shown: {:?}", self.events)
        };
        view
    }

    pub fn puzzle_view(&self) -> PuzzleView {
        let ScreenView::Puzzle(view) = self.session.view().screen else {
            panic!("no puzzle is shown")
        };
        view
    }
}
