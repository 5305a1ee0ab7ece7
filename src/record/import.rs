//! A game from whatever a person pastes or opens. The page, the facade and the tool all read here.

use super::route::Route;
use super::typing::{is_number, is_quote, lines, plain};
use super::{LinkError, MAX_LINK_BYTES, Record, SaveError, SaveFile, SavedGame};
use super::{finished, grid, message, notation, numbering, verdicts};
use crate::game::Game;
use crate::{Rules, Settings};

/// What a text turned out to be.
pub(crate) enum Imported {
    /// An export, or a list with a game on each line.
    File(SaveFile),
    /// An address or its fragment, without the message around it.
    Link(String),
    /// Moves or a grid.
    Game(Box<Game>),
}

#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    /// Moves and grids take its settings and seats.
    pub(super) like: &'a Game,
    /// Whether a text is one line of the tool's input, and not the whole of what someone pasted.
    pub(super) is_by_line: bool,
}

impl<'a> Reader<'a> {
    pub fn of_pastes(like: &'a Game) -> Self {
        Self { like, is_by_line: false }
    }

    /// Links take the settings that they do not name from `like` too.
    #[cfg(feature = "cli")]
    pub fn of_lines(like: &'a Game) -> Self {
        Self { like, is_by_line: true }
    }

    pub(super) fn link_defaults(self) -> Settings {
        if self.is_by_line { *self.like.settings() } else { Settings::default() }
    }

    pub fn read(self, text: &str) -> Result<Imported, SaveError> {
        if text.len() > MAX_LINK_BYTES {
            return Err(LinkError::TooLong.into());
        }
        if let Some(game) = self.clean_line(text) {
            return Ok(Imported::Game(game.into()));
        }
        if text.contains(|c: char| c.is_control() && !c.is_whitespace()) {
            return Err(SaveError::NotText);
        }
        // A study's words stay as their author wrote them.
        let text = if text.contains("review=") { text.into() } else { plain(text) };
        let text = text.trim_start_matches('\u{feff}').trim();
        if text.is_empty() {
            return Err(SaveError::Empty);
        }
        if let Some(file) = export(text).or_else(|| self.list(text)) {
            return file.map(Imported::File);
        }
        match message::link_in(text, self) {
            Some(link) => Ok(Imported::Link(link?.replace("&amp;", "&"))),
            None => Ok(Imported::Game(self.moves_or_grid(text)?.into())),
        }
    }

    /// The games of a text, each at the position that it shows.
    pub fn games(self, imported: Imported) -> Result<Vec<SavedGame>, SaveError> {
        Ok(match imported {
            Imported::File(file) => file.games,
            Imported::Link(link) => vec![SavedGame::from_address(&link, self.link_defaults())?],
            Imported::Game(game) => SaveFile::from(Record::from(&*game)).games,
        })
    }

    /// A short cut for the lines of a large test set: digits, and perhaps a space and a score.
    fn clean_line(self, text: &str) -> Option<Game> {
        let (moves, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        let is_scored = |score| verdicts::is_sure_score(moves, score, self.like.settings());
        let rules = match rest.strip_prefix(' ') {
            Some(score) if is_scored(score) => Some(Rules::Classic),
            _ if rest.is_empty() => None,
            _ => return None,
        };
        notation::play(moves, self.like, rules).ok()
    }

    /// The lines that `match --save` or `solve` wrote, if there are several.
    fn list(self, text: &str) -> Option<Result<SaveFile, SaveError>> {
        let is_game = |line: &str| {
            let word = line.trim_start_matches(is_quote).split_whitespace().next().unwrap_or("");
            let is_link = word.starts_with("rules=") || word.contains('#') && word.contains('=');
            is_link && Route::read(word).0 == Route::Game
                || verdicts::split(line, self.like.settings(), false)
                    .is_ok_and(|(moves, _)| (3..line.len()).contains(&moves.len()))
        };
        (lines(text).nth(1).is_some() && lines(text).all(is_game)).then(|| {
            let mut file = SaveFile::default();
            for line in lines(text) {
                file.games.extend(self.games(self.read(line)?)?);
            }
            Ok(file)
        })
    }

    fn moves_or_grid(self, text: &str) -> Result<Game, SaveError> {
        if let Some(moves) = numbering::without_numbers(text) {
            return notation::play(&moves?, self.like, None);
        }
        let played = notation::read(text, self);
        if played.is_ok() && lines(text).nth(1).is_none() {
            return played;
        }
        let settings = *self.like.settings();
        // The tool would take each row of a grid for a board of its own.
        let Some(setup) = grid::read(text, settings, if self.is_by_line { 2 } else { 1 }) else {
            return played;
        };
        // The ones and twos of a full board are moves too.
        let is_whole =
            setup.settings == settings && setup.board.matches('/').count() == settings.rows;
        if played.is_ok() && !is_whole {
            return played;
        }
        Ok(finished::game_at(setup).map_err(LinkError::from)?.seated(self.like.seats()))
    }
}

/// A save, even one that has lost its first line.
fn export(text: &str) -> Option<Result<SaveFile, SaveError>> {
    if SaveFile::format_of(text).is_some() {
        return Some(SaveFile::read(text));
    }
    if text.contains('#') {
        return None;
    }
    if text.get(..5).is_some_and(|start| start.eq_ignore_ascii_case("game ")) && text.contains('=')
    {
        return Some(SaveFile::read(&format!("upfour 2\n{text}")));
    }
    let (link, undone) = text.split_once(['\n', '\r'])?;
    let is_format_1 = link.contains('=')
        && !link.contains("==")
        && !link.contains("pos=")
        && is_number(undone.trim());
    is_format_1.then(|| Record::from_format_1(text).map(SaveFile::from))
}

impl Game {
    /// Reads an exported game, any link of the site or a message with one, moves or a grid. The last
    /// two take this game's settings and seats. Of several games it gives the first.
    ///
    /// ```
    /// let current = upfour::Game::from_link("rules=classic&moves=1")?;
    /// assert_eq!(current.import("4 4, 5")?.link(), "rules=classic&moves=445");
    /// assert_eq!(current.import("1. d1 d2 2. e1")?.link(), "rules=classic&moves=445");
    /// assert_eq!(current.import("https://example.org/#moves=7")?.link(), "rules=push-up&moves=7");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn import(&self, text: &str) -> Result<Self, SaveError> {
        let reader = Reader::of_pastes(self);
        match reader.read(text)? {
            Imported::Game(game) => Ok(*game),
            other => Ok(reader.games(other)?.first().ok_or(SaveError::Empty)?.record.game()?),
        }
    }
}
