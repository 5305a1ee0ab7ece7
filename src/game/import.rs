//! A game from whatever a person pastes or opens.

use super::{Game, LinkError, MAX_LINK_BYTES, SaveError};

impl Game {
    /// Reads an exported game, a link or a move string. A move string takes this game's settings and seats.
    ///
    /// ```
    /// let current = upfour::Game::from_link("rules=classic&moves=1")?;
    /// assert_eq!(current.import("4 4, 5")?.link(), "rules=classic&moves=445");
    /// assert_eq!(current.import("https://example.org/#moves=7")?.link(), "rules=push-up&moves=7");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn import(&self, text: &str) -> Result<Self, SaveError> {
        if text.len() > MAX_LINK_BYTES {
            return Err(LinkError::TooLong.into());
        }
        let text = text.trim_start_matches('\u{feff}').trim();
        if text.is_empty() {
            Err(SaveError::Empty)
        } else if Self::format_of(text).is_some() {
            Self::from_save(text)
        } else if text.contains('=') {
            Ok(Self::from_link(text)?)
        } else {
            Ok(Self::from_link(&self.setup_link())?.with_moves(text).map_err(LinkError::from)?)
        }
    }
}
