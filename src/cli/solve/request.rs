//! A line of `solve`'s input, and the text of its answer.

use anyhow::{Context, Result, ensure};

use crate::cli::console::{is_quote, words};
use crate::rules::words::excerpt;
use crate::search::{Verdict, classic_score};
use crate::{Game, Rules, Setting, Settings};

pub struct Request {
    pub game: Game,
    /// The moves or the link, as the answer repeats them.
    pub echo: String,
}

impl Request {
    /// A move string or a link, then perhaps a verdict that is not looked at.
    pub fn read(line: &str, settings: Settings) -> Result<Self> {
        // Quotes mark the end of the moves, where a comma alone could not.
        let (position, rest) = match line.strip_prefix(is_quote) {
            Some(quoted) => quoted.split_once(is_quote).context("the quote is not closed")?,
            None => line.split_once(char::is_whitespace).unwrap_or((line, "")),
        };
        let linked = position.contains(['=', '#']).then(|| read_link(position, settings));
        let linked = linked.transpose()?;
        let rules = linked.as_ref().map_or(settings.rules, |game| game.settings().rules);
        ensure!(
            is_verdict(rest, rules),
            "\"{}\" after the moves is not a {rules} verdict; write the moves without spaces",
            excerpt(rest.trim())
        );
        if let Some(game) = linked {
            return Ok(Self { game, echo: position.into() });
        }
        let game = Game::new(settings)?.with_moves(position)?;
        Ok(Self { echo: game.move_string(), game })
    }

    /// The answer for a finished game.
    pub fn ending(&self) -> Option<String> {
        let status = self.game.status();
        let won = status.winner().map(|winner| format!("over: {winner} won"));
        won.or_else(|| status.is_over().then(|| "over: drawn".into()))
    }

    /// How the rules of the game write a verdict, or that a column is full.
    pub fn wording(&self, verdict: Option<Verdict>) -> String {
        match (verdict, self.game.settings().rules) {
            (None, _) => "-".into(),
            (Some(verdict), Rules::PushUp) => verdict.to_string(),
            (Some(verdict), Rules::Classic) => classic_score(&self.game, verdict)
                .map_or_else(|| "unknown".into(), |score| score.to_string()),
        }
    }
}

/// The game of a link, with `settings` for whatever it does not name.
fn read_link(link: &str, settings: Settings) -> Result<Game> {
    let fragment = link.split_once('#').map_or(link, |(_, fragment)| fragment);
    let pairs = form_urlencoded::parse(fragment.as_bytes());
    let named: Vec<Setting> = pairs.filter_map(|(name, _)| name.parse().ok()).collect();
    let others = Setting::ALL.iter().filter(|setting| !named.contains(setting));
    let others: String =
        others.map(|&setting| format!("{setting}={}&", settings.get(setting))).collect();
    Ok(Game::from_link(&format!("#{others}{fragment}"))?)
}

fn is_verdict(text: &str, rules: Rules) -> bool {
    let is_one_of =
        |word: &str, names: &[&str]| names.iter().any(|name| word.eq_ignore_ascii_case(name));
    let mut words = words(text);
    match [words.next(), words.next(), words.next()] {
        [None, ..] => true,
        [Some(word), ..] if is_one_of(word, &["over:"]) => true,
        [Some(word), None, _] => {
            is_one_of(word, &["draw", "unknown"])
                || (rules == Rules::Classic && word.parse::<i8>().is_ok())
        }
        [Some(word), Some(plies), None] => {
            is_one_of(word, &["win", "loss", "unknown"]) && plies.parse::<u32>().is_ok()
        }
        _ => false,
    }
}
