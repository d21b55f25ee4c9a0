//! Iterative-deepening principal variation search, written once for every kind of game in `models`.

mod estimates;
mod history;
mod model;
mod move_stack;
mod root;
mod transposition;
mod tuning;
mod worker;

use crate::crew::with_helpers;
use crate::limits::{Budget, Stop, StopOnDrop};
use estimates::Estimates;
pub(crate) use model::{CODE_MASK, Code, Model, Ranked};
use root::Deepest;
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
    let deepest = &Deepest::default();
    let lead = || {
        // A guard, since the caller's report may panic.
        let _dismissal = StopOnDrop(helper_budget.stop.clone());
        let mut worker = Worker::new(model.clone(), tuning, table, estimates, budget);
        root::deepen(&mut worker, roots, deepest, 0, report)
    };
    let help = |number| {
        let mut worker = Worker::new(model.clone(), tuning, table, estimates, &helper_budget);
        root::deepen(&mut worker, roots, deepest, number, &mut |_| {})
    };
    let (led, helped) = with_helpers(threads, lead, help);
    helped.into_iter().fold(led, combined)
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
