//! Iterative-deepening principal variation search, written once for every kind of game in `models`.

mod estimates;
mod history;
mod model;
mod move_stack;
mod root;
mod transposition;
mod tuning;
mod worker;

use std::sync::mpsc;
use std::thread;

use crate::limits::{Budget, Stop};
use estimates::Estimates;
pub(crate) use model::{CODE_MASK, Code, Model, Ranked};
use root::Finished;
pub use root::Progress;
pub(crate) use root::RootMove;
pub(crate) use transposition::TranspositionTable;
pub(crate) use tuning::ByDepth;
pub use tuning::{Dial, Tuning};
use worker::Worker;

/// Searches `roots`, which is not empty. Extra threads search the same tree, and share what they find.
pub(crate) fn search<M: Model>(
    model: &M,
    tuning: Tuning,
    roots: &[RootMove],
    table: &TranspositionTable,
    threads: usize,
    budget: &Budget,
    report: &mut dyn FnMut(&Progress),
) -> Progress {
    // Helpers go on until the main thread has spent the real budget.
    let helper_budget = Budget {
        stop: Stop::default(),
        nodes: u64::MAX,
        ..budget.clone()
    };
    let estimates = &Estimates::new(threads);
    let finished = &Finished::default();
    thread::scope(|scope| {
        // Nothing is sent. The channel closes when every helper has started and dropped its end.
        let (starting, all_started) = mpsc::channel::<()>();
        let mut helpers = Vec::new();
        for number in 1..threads {
            let starting = starting.clone();
            let mut helper = Worker::new(model.clone(), tuning, table, estimates, &helper_budget);
            let spawned = thread::Builder::new().spawn_scoped(scope, move || {
                drop(starting);
                root::deepen(&mut helper, roots, finished, number, &mut |_| {})
            });
            // If the thread cannot be made, the search is only slower.
            if let Ok(helper) = spawned {
                helpers.push(helper);
            }
        }
        drop(starting);
        // A new thread may queue behind this one for milliseconds. Waiting for it gets each a core
        // of its own.
        let _ = all_started.recv();

        let mut worker = Worker::new(model.clone(), tuning, table, estimates, budget);
        let mut best = root::deepen(&mut worker, roots, finished, 0, report);
        helper_budget.stop.stop();
        for helper in helpers {
            if let Ok(other) = helper.join() {
                best = combined(best, other);
            }
        }
        best
    })
}

/// The deeper of two threads' results, with the nodes of both.
fn combined(first: Progress, second: Progress) -> Progress {
    let nodes = first.nodes + second.nodes;
    let deeper = if second.depth > first.depth {
        second
    } else {
        first
    };
    Progress { nodes, ..deeper }
}
