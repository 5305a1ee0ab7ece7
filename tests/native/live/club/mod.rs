//! Clubs, through the sessions of their members. The organiser is device 0, in tab 0.

mod members;
mod pairing;
mod simulation;
mod tournaments;

use upfour::club::{ClubIntent, Format, Order};
use upfour::live::{Intent, Key};
use upfour::session::{
    ClubCommand, Command, Destination, Founder, Host, Inside, ListedClubGame, ScreenView,
};

use super::world::{World, guest, key};
use crate::session::tab::Browser;

const ROUND_ROBIN: Format = Format { rounds: None, has_fair_starts: false };
const NAMES: [&str; 6] = ["Org", "Ann", "Bob", "Cy", "Di", "Ed"];

fn swiss(rounds: usize) -> Format {
    Format { rounds: Some(rounds), has_fair_starts: false }
}

impl World {
    fn club(
        link: &str,
        clock: Option<(u32, u32)>,
        members: usize,
        relays: usize,
        seed: u64,
    ) -> Self {
        let mut world = Self::empty(relays, seed);
        let tab = world.visit(Browser::default(), "");
        let host = Host {
            guest: guest(key(1), "Org"),
            link: link.into(),
            side: 0,
            clock,
            secret: key(seed),
        };
        let founder = Founder { host, name: "Class 7b".into(), plays: false };
        world.send(tab, Command::Open(Destination::NewClub(founder)));
        let ScreenView::Club(view) = world.screen(tab) else { panic!("no club is shown") };
        world.invitation = view.link;
        for number in 1..=members {
            world
                .wait(1000)
                .join(&NAMES.get(number).map_or(format!("P{number}"), |&name| name.into()));
        }
        world.wait(5000);
        world
    }

    fn classic_club(members: usize) -> Self {
        Self::club("rules=classic", None, members, 1, 7)
    }

    fn join(&mut self, name: &str) -> usize {
        let tab = self.visit(Browser::default(), &self.invitation.clone());
        self.tell_club(tab, ClubCommand::Join(guest(self.key_of(tab), name)));
        tab
    }

    fn key_of(&self, tab: usize) -> Key {
        self.devices[self.windows[tab].device].key
    }

    fn screen(&self, tab: usize) -> ScreenView {
        self.windows[tab].tab.session.view().screen
    }

    fn is_at_a_board(&self, tab: usize) -> bool {
        matches!(self.screen(tab), ScreenView::Live(_))
    }

    /// Goes to the club, if another screen is shown.
    fn inside(&mut self, tab: usize) -> Inside {
        if !matches!(self.screen(tab), ScreenView::Club(_)) {
            let id = self.key_of(tab).as_str()[..12].into();
            self.send(tab, Command::Open(Destination::Club(id)));
        }
        let ScreenView::Club(view) = self.screen(tab) else { panic!("no club is shown") };
        view.inside.unwrap()
    }

    fn table(&mut self, tab: usize) -> Vec<(String, f32)> {
        self.inside(tab).standings.into_iter().map(|row| (row.name, row.points)).collect()
    }

    fn scores(&mut self, tab: usize) -> String {
        let rows: Vec<_> =
            self.table(tab).iter().map(|(name, points)| format!("{name} {points}")).collect();
        rows.join(", ")
    }

    fn games(&mut self, tab: usize) -> Vec<ListedClubGame> {
        self.inside(tab);
        self.tab(tab).session.club_games()
    }

    fn tell_club(&mut self, tab: usize, command: ClubCommand) -> &mut Self {
        self.send(tab, Command::Club(command));
        self
    }

    fn order(&mut self, order: Order) -> &mut Self {
        self.inside(0);
        self.tell_club(0, ClubCommand::Order(order)).wait(2000)
    }

    fn ask(&mut self, tab: usize, intent: ClubIntent) -> &mut Self {
        self.tell_club(tab, ClubCommand::Act(intent)).wait(2000)
    }

    /// The one who accepts moves first.
    fn challenge(&mut self, from: usize, to: usize) -> &mut Self {
        self.ask(from, ClubIntent::Challenge(self.key_of(to)));
        self.ask(to, ClubIntent::Accept(self.key_of(from)))
    }

    fn is_playing(&self, tab: usize) -> bool {
        matches!(self.screen(tab), ScreenView::Live(live) if live.may.resign)
    }

    /// In each game that is on, the one who came to the club later resigns.
    fn resign_games(&mut self) -> &mut Self {
        for tab in self.open_tabs().into_iter().rev() {
            if self.is_playing(tab) {
                self.step(tab, Intent::Resign);
            }
        }
        self
    }

    /// A new tab at the address of one that is closed.
    fn reload(&mut self, tab: usize) -> usize {
        let (device, address) = (self.windows[tab].device, self.tab(tab).session.fragment());
        self.close(tab);
        self.open_at(device, &address)
    }
}
