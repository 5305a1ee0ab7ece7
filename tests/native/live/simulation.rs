//! Seeded games in which everything goes wrong for a while, and then nothing does.

use std::collections::BTreeMap;

use fastrand::Rng;
use rayon::prelude::*;
use upfour::live::{Act, Ending, Intent, Key, Party, Room};
use upfour::session::{Command, Destination, NetworkCommand};

use super::relay::Health;
use super::world::{World, key};

const GAMES: u64 = 10_000;
const LINKS: [&str; 5] = [
    "rules=push-up",
    "rules=classic&rows=4&cols=4&connect=3",
    "rows=3&cols=3&connect=3&tie=draw",
    "players=3&rows=4&cols=5&connect=3",
    "rules=classic&board=..XO...&turn=O",
];
const HEALTHS: [Health; 8] = [
    Health::Well,
    Health::Well,
    Health::Dead,
    Health::Hung,
    Health::RefusingEvents("rate-limited: slow down"),
    Health::Partial,
    Health::Guarded,
    Health::Limited(6, 60_000),
];

struct Trial {
    world: World,
    rng: Rng,
    /// The board that each mover saw their move make, by game and point.
    witnessed: BTreeMap<(usize, usize), Vec<(Key, String)>>,
    cheat: Option<usize>,
    /// Whether system clocks step. Without a game's clock, that resets the pace.
    has_steps: bool,
}

impl Trial {
    fn use_a_tab(&mut self, tab: usize) {
        let (world, rng) = (&mut self.world, &mut self.rng);
        let intent = match rng.u32(..100) {
            0 => Intent::Resign,
            1..3 => Intent::Draw,
            3..9 => Intent::TakeBack,
            9..12 => Intent::Decline,
            12..14 => Intent::Say(1),
            14..26 => Intent::Accept,
            26..40 => Intent::Rematch,
            _ => Intent::Move(rng.usize(..world.tab(tab).session.game().settings().cols + 1)),
        };
        let before = world.moves(tab);
        world.act(tab, intent);
        let is_own = |room: &Room| {
            let is_last = |act: &Act| matches!(*act, Act::Move { point, .. } if point + 1 == room.round().point());
            room.own_log().game(room.series.number).iter().any(is_last)
        };
        let has_moved = matches!(intent, Intent::Move(_)) && world.moves(tab) != before;
        if let Some(room) = has_moved.then(|| world.room(tab)).filter(is_own) {
            let at = (room.series.number, room.round().point());
            self.witnessed.entry(at).or_default().push((room.ledger.key(), world.moves(tab)));
        }
    }

    fn cheat(&mut self, tab: usize) {
        let (room, rng) = (self.world.room(tab), &mut self.rng);
        let (log, point, check) = (room.own_log().text(), room.round().point(), room.round().check);
        let column = if room.is_my_turn() { 99 } else { 1 };
        let forged = match rng.u32(..5) {
            0 => format!("{log}move:{point}:{column}:0:{check:x},"),
            1 => format!("{log}move:0:1:0:0,move:0:2:0:0,"),
            2 => format!("join:00,{log}"),
            3 => format!("{log}{}", "say:0,".repeat(5000)),
            _ => format!("{log}castle,"),
        };
        let (author, device) = (room.ledger.key(), self.world.windows[tab].device);
        let relays = 0..rng.usize(1..=self.world.network.relays.len());
        self.world.forge(author, &forged, relays);
        let own = |&tab: &usize| self.world.windows[tab].device == device;
        let own: Vec<_> = self.world.open_tabs().into_iter().filter(own).collect();
        own.into_iter().for_each(|tab| self.world.close(tab));
        self.cheat = Some(device);
    }

    fn disturb(&mut self, has_cheat: bool) {
        let (tabs, relay) =
            (self.world.open_tabs(), self.rng.usize(..self.world.network.relays.len()));
        let (tab, device) =
            (self.rng.choice(tabs.iter().copied()), self.rng.usize(..self.world.devices.len()));
        let (now, world) = (self.world.now, &mut self.world);
        match (self.rng.u32(..60), tab) {
            (0..3, _) => world.network.set_health(relay, self.rng.choice(HEALTHS).unwrap(), now),
            (3, _) => world.network.relays[relay].store.clear(),
            (4..6, Some(tab)) => world.close(tab),
            (6..10, _) if self.cheat != Some(device) && tabs.len() < 5 => {
                _ = world.open_tab(device)
            }
            (10, _) if world.devices.len() < 4 => _ = world.add_device(),
            (11, _) => world.forge(key(99), "move:0:1:0:0,move:1:1:0:0,resign:0,", relay..=relay),
            (12..14, Some(tab)) if has_cheat && self.cheat.is_none() => self.cheat(tab),
            (14, Some(tab)) => world.send(tab, Command::Open(Destination::Study)),
            (15, Some(tab)) => world.send(tab, Command::Leave),
            (16, Some(tab)) => world.tell(tab, NetworkCommand::Wake),
            (17, _) if self.has_steps => {
                world.devices[device].browser.0.borrow_mut().skew += self.rng.i64(-90_000..90_000)
            }
            _ => {}
        }
    }

    fn run(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let clock = Some((rng.choice([0, 0, 6, 20]).unwrap(), rng.u32(..3)));
        let mut world =
            World::new(rng.choice(LINKS).unwrap(), rng.usize(..3), clock, rng.usize(1..3), seed);
        world.network.noise = rng.choice([0.0, 0.03, 0.15]).unwrap();
        // Sometimes one too many, all at once.
        (rng.usize(..=1)..world.room(0).invitation.players()).for_each(|_| _ = world.add_device());
        let mut trial =
            Self { world, rng, witnessed: BTreeMap::new(), cheat: None, has_steps: seed % 4 == 1 };
        for _ in 0..45 {
            trial.disturb(seed.is_multiple_of(5));
            for tab in trial.world.open_tabs() {
                trial.use_a_tab(tab);
            }
            trial.world.wait(1000);
        }
        trial.calm_down();
        trial
    }

    /// Relays work again, and every honest device has one tab that it opens anew.
    fn calm_down(&mut self) {
        self.world.open_tabs().into_iter().for_each(|tab| self.world.close(tab));
        let world = &mut self.world;
        world.network.noise = 0.0;
        world.network.relays.iter_mut().for_each(|relay| relay.health = Health::Well);
        for device in (0..world.devices.len()).filter(|&device| Some(device) != self.cheat) {
            world.open_tab(device);
        }
        world.wait(100_000);
    }

    /// Gives how the last game ended.
    fn check(&self, seed: u64) -> Option<Ending> {
        let (world, tabs) = (&self.world, self.world.open_tabs());
        let mut untold: Vec<_> = tabs.iter().map(|&tab| world.room(tab)).collect();
        for (&tab, room) in tabs.iter().zip(&untold) {
            assert_eq!(world.moves(tab), room.round().game.move_string(), "seed {seed}");
        }
        untold.retain(|room| !matches!(room.ending(), Some(Ending::Stopped { .. })));
        assert!(
            self.cheat.is_some() || untold.len() == tabs.len(),
            "seed {seed}: honest players stopped"
        );
        let mut players = untold.iter().filter(|room| room.me().is_some() || self.cheat.is_none());
        let Some(first) = players.next() else { return world.room(tabs[0]).ending() };
        for room in players {
            assert_eq!(room.series.round, first.series.round, "seed {seed}");
            assert_eq!(room.series.people, first.series.people, "seed {seed}");
            assert_eq!(
                (&room.series.wins, room.series.number),
                (&first.series.wins, first.series.number)
            );
        }
        for room in untold.iter().filter(|room| room.me().is_some()) {
            assert!(!room.has_unsent(), "seed {seed}");
            let own = self
                .witnessed
                .iter()
                .flat_map(|(at, seen)| seen.iter().map(move |seen| (at, seen)));
            for (&at, (_, moves)) in own.filter(|(_, seen)| seen.0 == room.ledger.key()) {
                let present = (room.series.number, room.round().point());
                assert!(at <= present, "seed {seed}: a move was lost");
                assert!(at < present || *moves == room.round().game.move_string(), "seed {seed}");
            }
        }
        let seated = world.events.iter().filter(|event| first.series.people.contains(&event.1));
        let times: Vec<_> = seated.filter(|event| event.2 == 34744).map(|event| event.0).collect();
        assert!(
            self.has_steps || times.windows(57).all(|run| run[56] - run[0] >= 60_000),
            "seed {seed}: too many events"
        );
        first.ending()
    }
}

#[test]
fn everyone_ends_with_the_same_game_or_is_told_why_not() {
    let mut endings = BTreeMap::new();
    let (mut moves, mut rematches) = (0, 0);
    let play = |seed| {
        let trial = Trial::run(seed);
        let last_game = trial.witnessed.keys().last().map_or(0, |at| at.0);
        (format!("{:?}", trial.check(seed)), trial.witnessed.len(), last_game)
    };
    for (ending, made, last_game) in (0..GAMES).into_par_iter().map(play).collect::<Vec<_>>() {
        let kind =
            ending.trim_start_matches("Some(").split(['(', ')', ' ']).next().unwrap().to_owned();
        *endings.entry(kind).or_insert(0) += 1;
        moves += made;
        rematches += last_game;
    }
    println!("{moves} moves, {rematches} rematches, and these endings: {endings:?}");
    for kind in ["None", "OnBoard", "Agreed", "Resigned", "OutOfTime", "Crossed", "Stopped"] {
        assert!(endings.get(kind) > Some(&10), "the simulation hardly reaches {kind}");
    }
    assert!(moves > 50_000 && rematches > 1000);
}
