//! Telling apart the boards that one search meets.

use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::Game;

/// A hash of how a board differs from the one where a search began.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Fingerprint(u64);

impl Fingerprint {
    /// The fingerprint after `change`, which touches only `col`.
    pub fn after(self, game: &mut Game, col: usize, change: impl FnOnce(&mut Game)) -> Self {
        let hash = |game: &Game| {
            xxh3_64_with_seed(bytemuck::cast_slice(game.grid().column(col)), col as u64)
        };
        let before = hash(game);
        change(game);
        Self(self.0 ^ before ^ hash(game))
    }

    /// What `look` sees after a playable column is played. The move is taken back.
    pub fn trying<T>(
        self,
        game: &mut Game,
        col: usize,
        look: impl FnOnce(&mut Game, Self) -> T,
    ) -> T {
        let next = self.after(game, col, |game| {
            game.play(col).expect("the column is playable");
        });
        let seen = look(game, next);
        game.undo().expect("a move was played");
        seen
    }
}
