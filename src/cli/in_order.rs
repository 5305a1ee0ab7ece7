//! Numbered jobs on all cores, with their results in order.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;

use anyhow::Result;

/// Calls `work` for each number below `count`, and `deliver` with the results, lowest number first.
///
/// Each thread has a state of its own. Once `deliver` fails, the threads stop after their jobs.
pub fn in_order<State: Default, T: Send>(
    count: usize,
    work: impl Fn(&mut State, usize) -> T + Sync,
    mut deliver: impl FnMut(usize, T) -> Result<()>,
) -> Result<()> {
    let (taken, work) = (&AtomicUsize::new(0), &work);
    rayon::in_place_scope(|scope| {
        let (sender, results) = mpsc::channel();
        scope.spawn_broadcast(move |_, _| {
            let mut state = State::default();
            loop {
                let number = taken.fetch_add(1, Ordering::Relaxed);
                if number >= count || sender.send((number, work(&mut state, number))).is_err() {
                    break;
                }
            }
        });
        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (number, result) in results {
            early.insert(number, result);
            while let Some(result) = early.remove(&due) {
                deliver(due, result)?;
                due += 1;
            }
        }
        Ok(())
    })
}
