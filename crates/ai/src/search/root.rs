//! The top of one thread's search: ever deeper iterations over the moves that may be played.

use std::sync::atomic::AtomicI32;
use std::sync::atomic::Ordering::Relaxed;

use starhop_rules::Hole;

use super::model::{Code, Model};
use super::worker::{Lateness, Worker};
use crate::score::{INFINITE, MOST_PLIES, Score, WIN, is_decisive};

/// What a window's reach is multiplied by after each miss.
const ASPIRATION_GROWTH: Score = 3;
/// Shallower scores swing too much to be guessed.
const LEAST_ASPIRATION_DEPTH: i32 = 4;
/// Iterations after a forced result is found, in case pruning hid a quicker one.
const CONFIRMATIONS: i32 = 4;

/// A move to search at the root, with a bonus that varies play between games.
#[derive(Clone, Copy)]
pub(crate) struct RootMove {
    pub(crate) code: Code,
    pub(crate) bonus: Score,
    /// How far its priority is below the highest.
    pub(crate) gap: i32,
}

/// The state of a search after an iteration.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The plies searched, or the length of the finish if the solver is playing.
    pub depth: u32,
    /// The positions looked at so far.
    pub nodes: u64,
    /// For the seat to move, in hundredths of a move ahead, or of a piece in Capture. In a race of three or more it
    /// only ranks the moves, and 0 is not level.
    pub score: i32,
    /// The best move so far: its path, or in a race its two ends. Empty for a pass.
    pub best: Vec<Hole>,
}

/// The deepest iteration that any thread has finished.
#[derive(Default)]
pub(super) struct Deepest(AtomicI32);

impl Deepest {
    /// Odd-numbered threads run a ply ahead, so that the threads do not all search the same nodes at once.
    fn next_depth(&self, thread_number: usize) -> i32 {
        self.0.load(Relaxed) + 1 + thread_number as i32 % 2
    }
}

/// Searches ever deeper, until the budget is spent.
pub(super) fn deepen(
    worker: &mut Worker<'_, impl Model>,
    roots: &[RootMove],
    deepest: &Deepest,
    thread_number: usize,
    report: &mut dyn FnMut(&Progress),
) -> Progress {
    let last_depth = worker.budget.depth.clamp(1, MOST_PLIES as i32 - 1);
    let mut roots = roots.to_vec();
    let mut progress = Progress {
        score: worker.model.evaluate(),
        ..Progress::default()
    };
    let mut confirmations = 0;
    let mut depth = 0;
    while depth < last_depth {
        depth = deepest.next_depth(thread_number).min(last_depth);
        let score = aspire(worker, &mut roots, depth, progress.score);
        progress.nodes = worker.nodes;
        progress.best = worker.model.path(roots[0].code);
        let Some(score) = score else {
            break;
        };
        deepest.0.fetch_max(depth, Relaxed);
        progress.depth = depth as u32;
        progress.score = score;
        report(&progress);
        if is_decisive(score) {
            confirmations += 1;
        } else {
            confirmations = 0;
        }
        if confirmations > CONFIRMATIONS {
            break;
        }
    }
    progress
}

/// Searches in a window around the last score, widening it until the result is inside. Gives no score if the budget
/// runs out first.
fn aspire(
    worker: &mut Worker<'_, impl Model>,
    roots: &mut [RootMove],
    depth: i32,
    guess: Score,
) -> Option<Score> {
    let mut reach = if depth >= LEAST_ASPIRATION_DEPTH {
        worker.tuning.aspiration.max(1)
    } else {
        2 * WIN
    };
    let mut alpha = guess - reach;
    let mut beta = guess + reach;
    loop {
        let score = search_root(
            worker,
            roots,
            depth,
            alpha.max(-INFINITE),
            beta.min(INFINITE),
        )?;
        reach *= ASPIRATION_GROWTH;
        if score <= alpha {
            alpha = score - reach;
        } else if score >= beta {
            beta = score + reach;
        } else {
            return Some(score);
        }
    }
}

/// Brings each better move to the front as it is found, so that an interrupted iteration still counts.
fn search_root(
    worker: &mut Worker<'_, impl Model>,
    roots: &mut [RootMove],
    depth: i32,
    mut alpha: Score,
    beta: Score,
) -> Option<Score> {
    let mut best = -WIN;
    for number in 0..roots.len() {
        let RootMove {
            code,
            mut bonus,
            gap,
        } = roots[number];
        // Chance has no say between forced results.
        if is_decisive(alpha) && number > 0 {
            bonus = 0;
        }
        let lateness = Lateness { number, gap };
        let mut score = worker.try_move(code, lateness, depth, alpha - bonus, beta - bonus, 0);
        if worker.stopped {
            return None;
        }
        if !is_decisive(score) {
            score += bonus;
        }
        best = best.max(score);
        if score > alpha {
            alpha = score;
            roots[..=number].rotate_right(1);
            if score >= beta {
                break;
            }
        }
    }
    Some(best)
}
