//! What the store needs from outside.

use serde::Serialize;
use tsify::Tsify;

/// Why nothing can be stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum StorageFault {
    Blocked,
    Full,
}

/// A clock, chance, and a storage that other tabs write to as well.
pub trait Device {
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    /// Days since 1970, by the local calendar.
    fn today(&self) -> u32;
    /// A number that no other tab or browser is likely to draw.
    fn random(&mut self) -> u64;
    /// The keys that begin with `prefix`, without it, and their values. A blocked storage has none.
    fn entries(&self, prefix: &str) -> Vec<(String, String)>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&mut self, key: &str, value: &str) -> Result<(), StorageFault>;
    fn remove(&mut self, key: &str);
}
