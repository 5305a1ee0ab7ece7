//! The session's commands for live play, as the page sees them. Keys are in hexadecimal.

use wasm_bindgen::prelude::*;

use super::{Session, to_js};
use crate::live::{Clock, Identity, Intent, Key, News, PHRASES};
use crate::session::{Command, Guest, LiveCommand, later};

fn guest<'a>(secret: &str, key: &str, name: &'a str) -> Option<Guest<'a>> {
    Some(Guest { identity: Identity { secret: secret.into(), key: Key::read(key)? }, name })
}

#[wasm_bindgen]
#[allow(missing_docs, reason = "each is its `LiveCommand`")]
impl Session {
    fn live<'a>(&mut self, command: impl FnOnce() -> Option<LiveCommand<'a>>) {
        later(|| command().into_iter().for_each(|command| self.apply(Command::Live(command))));
    }

    fn hear(&mut self, room: &str, relay: usize, news: impl FnOnce() -> Option<News>) {
        self.live(|| Some(LiveCommand::News { room, relay, news: news()? }));
    }

    #[wasm_bindgen(js_name = useRelays)]
    pub fn use_relays(&mut self, count: usize) {
        self.live(|| Some(LiveCommand::Relays(count)));
    }

    /// `clock` is the time and the increment in seconds. `keys` are the room's secret, and the
    /// player's secret and public keys, with spaces between.
    pub fn invite(&mut self, link: &str, side: usize, clock: &[u32], keys: &str, name: &str) {
        self.live(|| {
            let (secret, own) = keys.split_once(' ')?;
            let (own, key) = own.split_once(' ')?;
            let (secret, host) = (Key::read(secret)?, guest(own, key, name)?);
            let clock = Clock::new(*clock.first()?, *clock.get(1)?);
            Some(LiveCommand::Invite { link, side, clock, secret, host })
        });
    }

    pub fn join(&mut self, secret: &str, key: &str, name: &str) {
        self.live(|| guest(secret, key, name).map(LiveCommand::Join));
    }

    pub fn act(
        &mut self,
        #[wasm_bindgen(
            unchecked_param_type = "'draw' | 'takeBack' | 'accept' | 'decline' | 'resign' | 'rematch' | 'return' | 'tick' | 'wake' | 'close' | 'reopen'"
        )]
        name: &str,
    ) {
        self.live(|| {
            Some(LiveCommand::Act(match name {
                "draw" => Intent::Draw,
                "takeBack" => Intent::TakeBack,
                "accept" => Intent::Accept,
                "decline" => Intent::Decline,
                "resign" => Intent::Resign,
                "rematch" => Intent::Rematch,
                "return" => return Some(LiveCommand::Return),
                "wake" => return Some(LiveCommand::Wake),
                "close" | "reopen" => return Some(LiveCommand::Attend(name == "reopen")),
                _ => return Some(LiveCommand::Tick),
            }))
        });
    }

    pub fn say(&mut self, phrase: usize) {
        self.live(|| Some(LiveCommand::Act(Intent::Say(phrase))));
    }

    #[wasm_bindgen(js_name = phraseCount)]
    pub fn phrase_count() -> usize {
        PHRASES
    }

    /// The name that the player last gave.
    #[wasm_bindgen(js_name = playerName)]
    pub fn player_name(&self) -> String {
        later(|| self.session.player_name())
    }

    #[wasm_bindgen(js_name = relayDid)]
    pub fn relay_did(
        &mut self,
        room: &str,
        relay: usize,
        #[wasm_bindgen(unchecked_param_type = "'open' | 'close' | 'list'")] what: &str,
    ) {
        self.hear(room, relay, || match what {
            "open" => Some(News::Opened),
            "list" => Some(News::Listed),
            _ => Some(News::Closed),
        });
    }

    #[wasm_bindgen(js_name = relayAnswered)]
    pub fn relay_answered(
        &mut self,
        room: &str,
        relay: usize,
        serial: u32,
        refusal: Option<String>,
    ) {
        self.hear(room, relay, || Some(News::Answered { serial, refusal }));
    }

    #[wasm_bindgen(js_name = relaySent)]
    pub fn relay_sent(
        &mut self,
        room: &str,
        relay: usize,
        author: &str,
        text: String,
        event: String,
        is_fresh: bool,
    ) {
        self.hear(room, relay, || {
            Some(News::Message { author: Key::read(author)?, text, event, is_fresh })
        });
    }

    #[wasm_bindgen(js_name = takeErrands, unchecked_return_type = "Errand[]")]
    pub fn take_errands(&mut self) -> JsValue {
        later(|| to_js(&self.session.take_errands()))
    }
}
