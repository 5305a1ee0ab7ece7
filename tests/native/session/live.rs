//! Live games as they are stored, between two sessions and a relay that works.

use std::collections::BTreeMap;

use upfour::live::{Identity, Intent, Key, News, Order};
use upfour::session::{
    Command, Destination, EndingKind, Event, Guest, Host, LiveCommand, LiveView, NetworkCommand,
    RelayOrder, ScreenView, Stage,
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
    pub fn new(link: &str) -> Self {
        let browsers: [Browser; 2] = Default::default();
        let mut friends =
            Self { tabs: browsers.each_ref().map(|each| each.open("")), relay: BTreeMap::new() };
        let (link, secret) = (link.into(), Key::NOBODY);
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

    /// Goes to a game of their own, and lets the room say so.
    fn leave(&mut self, at: usize) {
        self.send(at, Command::Open(Destination::NewGame(String::new())));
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
        let mut friends = Friends::new("rules=classic");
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
    let mut friends = Friends::new("rules=classic");
    let file = friends.act(0, Intent::Move(3)).tabs[1].session.export_shown();
    assert!(friends.tabs[1].import(&file).session.view().is_in_room);
    assert_eq!(friends.act(1, Intent::Move(4)).tabs[0].moves(), "45");

    let browser = Browser::default();
    assert!(!browser.open("").import(&file).play("1").session.view().is_in_room);
    assert_eq!(browser.games(), [["rules=classic&moves=41"], ["rules=classic&moves=4"]]);
}

fn live_view(tab: &Tab) -> LiveView {
    let ScreenView::Live(view) = tab.session.view().screen else { panic!("no room is shown") };
    view
}

#[test]
fn a_resignation_can_be_taken_back_and_stands_when_another_game_is_opened() {
    let mut friends = Friends::new("rules=classic");
    for is_meant in [true, false, true] {
        friends.send(1, Command::Live(LiveCommand::Resign(is_meant)));
        assert_eq!(live_view(&friends.tabs[1]).is_resigning, is_meant);
    }
    assert_eq!(live_view(&friends.tabs[0]).ending, None);
    friends.leave(1);
    assert_eq!(live_view(&friends.tabs[0]).ending.map(|ending| ending.winner), Some(1));
}

#[test]
fn a_draw_offer_and_a_turn_in_a_rematch_are_marked_for_a_player_who_has_left() {
    let mut friends = Friends::new("rules=classic");
    let marks = |friends: &mut Friends| {
        friends.send(1, Command::Network(NetworkCommand::Wake));
        friends.tabs[1].session.view().live_turns
    };
    friends.leave(1);
    assert_eq!(marks(&mut friends), 0);
    assert_eq!(marks(friends.act(0, Intent::Draw)), 1);

    let mut friends = Friends::new("rules=classic");
    friends.act(0, Intent::Resign).act(1, Intent::Rematch).leave(1);
    assert_eq!(marks(&mut friends), 0);
    assert_eq!(marks(friends.act(0, Intent::Rematch)), 1);
}

#[test]
fn a_guest_who_opens_the_invitation_again_gets_their_seat_and_no_second() {
    let mut friends = Friends::new("players=3");
    let invitation = live_view(&friends.tabs[0]).invitation;
    assert_eq!(live_view(friends.tabs[0].follow(&invitation)).stage, Stage::Invited);
    assert_ne!(live_view(friends.tabs[1].follow(&invitation)).stage, Stage::Invited);
}
