//! Iterative-deepening principal variation search, written once for every kind of game in `models`.

mod table;
mod worker;

use starhop_rules::Hole;

use crate::limits::{Budget, Stop};
pub(crate) use table::Table;
use worker::Worker;

/// For the side to move. 100 is one move of a race, or one piece of Capture.
pub(crate) type Score = i32;

/// One move of a race, or one piece of Capture.
pub(crate) const UNIT: Score = 100;
/// The score of a win on the spot. Each ply before a win takes one off.
pub(crate) const WIN: Score = 30_000;
pub(crate) const MOST_PLIES: usize = 60;

pub(crate) fn is_decisive(score: Score) -> bool {
    score.abs() >= WIN - MOST_PLIES as Score - 1
}

/// A model's name for a move, below `1 << 14`.
pub(crate) type Code = u16;

/// A move with its priority in the high bits, so that the plain maximum is the one to try next.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Ranked(i32);

impl Ranked {
    #[inline]
    pub(crate) fn new(code: Code, priority: i32) -> Ranked {
        Ranked(priority << 14 | i32::from(code))
    }

    #[inline]
    pub(crate) fn code(self) -> Code {
        (self.0 & 0x3FFF) as Code
    }

    #[inline]
    fn raised(self, priority: i32) -> Ranked {
        Ranked(self.0 + (priority << 14))
    }
}

/// How boldly the search may prune one kind of game.
pub(crate) struct Pruning {
    /// How far the evaluation may be wrong: a base, and more for each ply of depth left.
    pub(crate) margin: Option<(Score, Score)>,
    /// How many moves are tried: a base, and more for each ply of depth left.
    pub(crate) width: (usize, usize),
    /// Late moves lose `ln(depth) * ln(number)` plies times this, in hundredths.
    pub(crate) reduction: i32,
    /// The weight of a move's past cutoffs in its priority, in 256ths.
    pub(crate) history: i32,
    /// The nodes between looks at the clock, less one: a power of two less one.
    pub(crate) clock_mask: u64,
}

/// A game as two sides that take turns.
pub(crate) trait Model: Clone + Send {
    const PRUNING: Pruning;

    fn key(&self) -> u64;
    /// The score if the game has ended, `ply` plies below the root.
    fn outcome(&self, ply: usize) -> Option<Score>;
    fn evaluate(&mut self) -> Score;
    /// Adds the moves worth searching, at least one. Called after `evaluate` on the same position.
    fn moves(&mut self, list: &mut Vec<Ranked>);
    fn make(&mut self, code: Code);
    fn unmake(&mut self);
    /// The holes of a move at the root, as the rules take them.
    fn path(&self, code: Code) -> Vec<Hole>;
}

/// A move to search at the root, with a bonus that varies play between games.
#[derive(Clone, Copy)]
pub(crate) struct RootMove {
    pub(crate) code: Code,
    pub(crate) bonus: Score,
}

/// The state of a search after an iteration.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    pub depth: u32,
    pub nodes: u64,
    /// For the seat to move, in hundredths of a move ahead, or of a piece in Capture.
    pub score: i32,
    /// The best move so far: its path, or in a race its two ends. Empty for a pass.
    pub best: Vec<Hole>,
}

/// Searches `roots`, which is not empty. Extra threads search the same tree and share only the table.
pub(crate) fn search<M: Model>(
    model: &M,
    roots: &[RootMove],
    table: &Table,
    threads: usize,
    budget: &Budget,
    report: &mut dyn FnMut(&Progress),
) -> Progress {
    let helping = &Budget {
        stop: Stop::default(),
        nodes: u64::MAX,
        ..budget.clone()
    };
    std::thread::scope(|scope| {
        let (starting, all_started) = std::sync::mpsc::channel::<()>();
        let spawn = move |number: usize| {
            let starting = starting.clone();
            let mut helper = Worker::new(model.clone(), table, helping);
            // If the thread cannot be made, the search is only slower.
            let help = move || {
                drop(starting);
                helper.deepen(roots, number, &mut |_| {})
            };
            std::thread::Builder::new().spawn_scoped(scope, help).ok()
        };
        let helpers: Vec<_> = (1..threads).filter_map(spawn).collect();
        // A new thread may queue behind this one for milliseconds. Waiting for it gets each a core of its own.
        let _ = all_started.recv();
        let mut best = Worker::new(model.clone(), table, budget).deepen(roots, 0, report);
        helping.stop.stop();
        for other in helpers.into_iter().filter_map(|helper| helper.join().ok()) {
            let nodes = best.nodes + other.nodes;
            best = Progress {
                nodes,
                ..if other.depth > best.depth {
                    other
                } else {
                    best
                }
            };
        }
        best
    })
}
