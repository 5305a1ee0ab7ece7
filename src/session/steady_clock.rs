//! The time of live games. It follows the system's clock, which alone runs while the page is closed,
//! but not a step that it takes during a game with a clock. A device's tabs share it.

use crate::live::Time;
use crate::store::{DeviceSetting, Store};

/// Less than this is drift, or a browser that rounds its clocks.
const LEAST_STEP: u64 = 500;

#[derive(Default)]
pub struct SteadyClock {
    /// The system's time less the uptime, when they were last read.
    origin: Option<i64>,
    offset: i64,
    pub now: Time,
}

impl SteadyClock {
    /// Says whether the system's clock has stepped, which is also how sleep shows.
    pub fn read(&mut self, store: &mut Store, is_timing: impl FnOnce() -> bool) -> bool {
        let system = store.now();
        let origin = system as i64 - store.device.uptime() as i64;
        let step = self.origin.replace(origin).map_or(0, |former| origin - former);
        let has_stepped = step.unsigned_abs() >= LEAST_STEP;
        let stored = store.setting(DeviceSetting::ClockOffset);
        let stored = stored.and_then(|known| known.value.parse().ok()).unwrap_or(self.offset);
        // Where they differ, another tab has seen this step first.
        if has_stepped && stored == self.offset && is_timing() {
            self.offset -= step;
            store.set(DeviceSetting::ClockOffset, &self.offset.to_string());
        } else {
            self.offset = stored;
        }
        self.now = system.saturating_add_signed(self.offset);
        has_stepped
    }
}
