//! The device's storage as this tab last saw it, and what it has failed to write there.

use rustc_hash::FxHashMap;

use crate::session::{Device, StorageFault};

/// Other sites may share the origin. Names here are keys without this.
pub const PREFIX: &str = "upfour/";

pub struct Mirror {
    pub device: Box<dyn Device>,
    stored: FxHashMap<String, String>,
    unsaved: FxHashMap<String, String>,
    /// Why the last write that failed did so.
    pub fault: Option<StorageFault>,
}

fn key(name: &str) -> String {
    [PREFIX, name].concat()
}

fn pairs(map: &FxHashMap<String, String>) -> impl Iterator<Item = (&str, &str)> {
    map.iter().map(|(name, value)| (name.as_str(), value.as_str()))
}

impl Mirror {
    pub fn new(device: Box<dyn Device>) -> Self {
        let mut mirror =
            Self { device, stored: Default::default(), unsaved: Default::default(), fault: None };
        // So that the player hears of a failing storage before there is a game to lose.
        mirror.fault = mirror.probe().err();
        mirror.reload();
        mirror
    }

    pub fn probe(&mut self) -> Result<(), StorageFault> {
        self.device.set(&key("probe"), "1").map(|()| self.device.remove(&key("probe")))
    }

    pub fn reload(&mut self) {
        self.stored = self.device.entries(PREFIX).into_iter().collect();
    }

    /// Reads one name again. If another tab has replaced its value, this returns the former one.
    pub fn refresh(&mut self, name: &str) -> Option<String> {
        let Some(value) = self.device.get(&key(name)) else {
            self.stored.remove(name);
            return None;
        };
        self.stored.insert(name.into(), value).filter(|former| *former != self.stored[name])
    }

    /// The stored value, then the unsaved one.
    pub fn copies(&self, name: &str) -> impl Iterator<Item = &str> {
        [self.stored.get(name), self.unsaved.get(name)].into_iter().flatten().map(String::as_str)
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.copies(name).last()
    }

    /// Every name with its value, the unsaved ones last. A name can come twice.
    pub fn all(&self) -> impl Iterator<Item = (&str, &str)> {
        pairs(&self.stored).chain(self.unsaved())
    }

    pub fn unsaved(&self) -> impl Iterator<Item = (&str, &str)> {
        pairs(&self.unsaved)
    }

    /// Stores a value, or gives it back.
    pub fn try_set(&mut self, name: &str, value: String) -> Result<(), (StorageFault, String)> {
        if let Err(fault) = self.device.set(&key(name), &value) {
            return Err((fault, value));
        }
        self.unsaved.remove(name);
        self.stored.insert(name.into(), value);
        Ok(())
    }

    /// Stores a value, or else holds it as unsaved. It says whether it was stored.
    pub fn set(&mut self, name: &str, value: String) -> bool {
        let Err((fault, value)) = self.try_set(name, value) else { return true };
        self.fault = Some(fault);
        self.unsaved.insert(name.into(), value);
        false
    }

    pub fn remove(&mut self, name: &str) {
        self.device.remove(&key(name));
        self.stored.remove(name);
        self.unsaved.remove(name);
    }
}
