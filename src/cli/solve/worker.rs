//! What each of `solve`'s threads does.

use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use indicatif::HumanCount;

use super::queue::{Job, Queue};
use super::{Options, wording};
use crate::cli::progress;
use crate::rules::words::excerpt;
use crate::search::{Budget, Solver};

/// A search shows its progress once it has run this long.
const PATIENCE: Duration = Duration::from_millis(500);

pub fn work(mut solver: Solver, queue: &Queue, options: &Options) {
    let separator = if options.analyze { "\t" } else { " " };
    while let Some(job) = queue.take() {
        let fields = match wording::ending(&job.request.game) {
            Some(ending) => vec![ending],
            None => search(&mut solver, &job, queue, options),
        };
        queue.answer(&job, format!("{}{separator}{}", job.request.echo, fields.join(separator)));
    }
}

/// The fields of the answer. The search stops early if another thread has given one.
fn search(solver: &mut Solver, job: &Job, queue: &Queue, options: &Options) -> Vec<String> {
    if options.cold {
        solver.clear();
    }
    let (game, start) = (&job.request.game, *job.started.get_or_init(Instant::now));
    let limit = options.time_limit(game.settings().rules);
    let (mut reported, mut bar) = (0, None);
    let mut budget = Budget::until(|nodes| {
        queue.mark_long(job);
        let news = nodes - std::mem::replace(&mut reported, nodes);
        let (all_nodes, elapsed) = (job.nodes.fetch_add(news, Relaxed) + news, start.elapsed());
        if elapsed > PATIENCE && bar.is_none() {
            bar = queue.spotlight.try_lock().ok().map(|on| (progress::bar("{spinner} {msg}"), on));
        }
        if let Some((bar, _)) = &bar {
            let (echo, nodes) = (excerpt(&job.request.echo), HumanCount(all_nodes));
            bar.set_message(format!("{echo}: {nodes} nodes, {} s", elapsed.as_secs()));
        }
        job.is_answered() || limit.is_some_and(|limit| elapsed >= limit)
    });
    let verdicts = if options.analyze {
        solver.verdicts(game, options.max_plies, &mut budget)
    } else {
        solver.verdict(game, options.max_plies, &mut budget).map(|verdict| vec![Some(verdict)])
    };
    let (elapsed, nodes) = (start.elapsed(), budget.spent());
    drop(budget);

    let mut fields: Vec<_> = match verdicts {
        Ok(verdicts) => {
            verdicts.into_iter().map(|verdict| wording::verdict(game, verdict)).collect()
        }
        // The game has as many moves as a game may have.
        Err(refusal) => vec![format!("over: {refusal}")],
    };
    if options.stats {
        fields.push((job.nodes.load(Relaxed) + nodes - reported).to_string());
        fields.push(format!("{:.3}", elapsed.as_secs_f64() * 1e6));
    }
    fields
}
