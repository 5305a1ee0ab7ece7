//! Live games as they are stored, between two sessions and a relay that works.

use std::collections::BTreeMap;

use upfour::live::{Identity, Intent, Key, News, Order};
use upfour::session::{
    Command, Destination, EndingKind, Event, Guest, Host, LiveCommand, NetworkCommand, RelayOrder,
    ScreenView,
};

use super::tab::{Browser, Tab};

pub struct Friends {
    pub tabs: [Tab; 2],
    /// The latest message of each key.
    relay: BTreeMap<Key, String>,
}

fn guest(digit: &str, name: &str) -> Guest {
    let identity = Identity { secret: "5ec2e7".into(), key: Key::read(&digit.repeat(32)).unwrap() };
    Guest { identity, name: name.into() }
}

impl Friends {
    /// Ann has invited Bob, and is to move.
    pub fn new(browsers: &[Browser; 2]) -> Self {
        let mut friends =
            Self { tabs: browsers.each_ref().map(|each| each.open("")), relay: BTreeMap::new() };
        let (link, secret) = ("rules=classic".into(), Key::NOBODY);
        let host = Host { guest: guest("a", "Ann"), link, side: 0, clock: None, secret };
        friends.send(0, Command::Open(Destination::Invitation(host)));
        let ScreenView::Live(live) = friends.tabs[0].session.view().screen else {
            panic!("no room")
        };
        friends.tabs[1]
            .follow(&live.invitation)
            .send(Command::Live(LiveCommand::Join(guest("b", "Bob"))));
        (0..2).for_each(|at| friends.send(at, Command::Network(NetworkCommand::Relays(1))));
        friends
    }

    /// Gives a tab a command, and carries out all the orders that come of it.
    fn send(&mut self, at: usize, command: Command) {
        let events = std::mem::take(&mut self.tabs[at].send(command).events);
        for event in events {
            let Event::Relay(RelayOrder { room, key, order, .. }) = event else { continue };
            let message =
                |author, text| News::Message { author, text, event: "{}".into(), is_fresh: true };
            match order {
                Order::Connect { .. } => self.tell(at, &room, News::Opened),
                Order::Query { .. } => {
                    self.relay
                        .clone()
                        .into_iter()
                        .for_each(|(key, text)| self.tell(at, &room, message(key, text)));
                    self.tell(at, &room, News::Listed);
                }
                Order::Publish { serial, text, .. } => {
                    let author = Key::read(&key).unwrap();
                    self.relay.insert(author, text.clone());
                    self.tell(at, &room, News::Answered { serial, refusal: None });
                    self.tell(1 - at, &["b", "a"][at].repeat(12), message(author, text));
                }
                Order::Disconnect { .. } | Order::Forward { .. } => {}
            }
        }
    }

    fn tell(&mut self, at: usize, room: &str, news: News) {
        self.send(at, Command::Network(NetworkCommand::News { room: room.into(), relay: 0, news }));
    }

    pub fn act(&mut self, at: usize, intent: Intent) -> &mut Self {
        self.send(at, Command::Live(LiveCommand::Act(intent)));
        self
    }
}

fn expect_ending(tab: &mut Tab, kind: EndingKind, winner: u8) {
    let view = tab.play_view();
    let live = view.live.unwrap();
    assert_eq!(
        (live.names, live.ending.map(|ending| (ending.kind, ending.winner))),
        (vec!["Ann".into(), "Bob".into()], Some((kind, winner)))
    );
    assert!(view.is_over);
    assert_eq!(tab.play("1").moves(), "44");
}

#[test]
fn a_live_game_keeps_its_names_and_its_ending_in_a_file_in_a_link_and_after_a_rematch() {
    for (acts, kind, winner) in [
        (&[(1, Intent::Resign)][..], EndingKind::Resigned, 1),
        (&[(1, Intent::Draw), (0, Intent::Accept)], EndingKind::Agreed, 0),
    ] {
        let mut friends = Friends::new(&Default::default());
        friends.act(0, Intent::Move(3)).act(1, Intent::Move(3));
        acts.iter().for_each(|&(at, intent)| _ = friends.act(at, intent));
        let (file, link) = (friends.tabs[0].session.export_shown(), friends.tabs[1].link());
        expect_ending(Browser::default().open("").import(&file).reload(), kind, winner);
        expect_ending(Browser::default().open(&link).reload(), kind, winner);

        friends.act(0, Intent::Rematch).act(1, Intent::Rematch);
        friends.tabs[0].follow(&link);
        friends.tabs[1].import(&file);
        for tab in &mut friends.tabs {
            let games = tab.session.list(0..9).games;
            assert_eq!(Vec::from_iter(games.iter().map(|game| game.room.is_some())), [true, false]);
            expect_ending(tab.resume(&games[1].id), kind, winner);
        }
    }
}

#[test]
fn a_players_own_export_leaves_their_seat_and_gives_nobody_else_one() {
    let mut friends = Friends::new(&Default::default());
    let file = friends.act(0, Intent::Move(3)).tabs[1].session.export_shown();
    assert!(friends.tabs[1].import(&file).session.view().is_in_room);
    assert_eq!(friends.act(1, Intent::Move(4)).tabs[0].moves(), "45");

    let browser = Browser::default();
    assert!(!browser.open("").import(&file).play("1").session.view().is_in_room);
    assert_eq!(browser.games(), [["rules=classic&moves=41"], ["rules=classic&moves=4"]]);
}
