//! One thread's search.
//!
//! `alpha` and `beta` bound the scores that matter. A scout is a search with nothing between them,
//! which is cheap because it asks only whether a move is better than the best so far.

use std::sync::LazyLock;

use starhop_rules::Hole;

use super::history::History;
use super::model::{Code, Model, Ranked};
use super::score::{INFINITE, MOST_PLIES, Score, WIN, is_decisive, is_loss};
use super::transposition::{Bound, Entry, TranspositionTable};
use crate::limits::Budget;

/// Added to the priority of the transposition table's move, so that it is tried first.
const TABLE_MOVE_PRIORITY: i32 = 60_000;
/// An iteration first looks for a score this near the last one.
const ASPIRATION_REACH: Score = 16;
/// What the reach is multiplied by after each miss.
const ASPIRATION_GROWTH: Score = 3;
/// Shallower scores swing too much to be guessed.
const LEAST_ASPIRATION_DEPTH: i32 = 4;
/// Iterations after a forced result is found, in case pruning hid a quicker one.
const CONFIRMATIONS: i32 = 4;
/// Room for the move lists of a usual line.
const MOVE_STACK_CAPACITY: usize = 1024;
/// A reduction is the product of two logarithms in tenths and a factor in hundredths.
const REDUCTION_SCALE: i32 = 10 * 10 * 100;
const LOGARITHMS: usize = 64;

/// Ten times the natural logarithm of each index.
static LOG_TENTHS: LazyLock<[i32; LOGARITHMS]> =
    LazyLock::new(|| std::array::from_fn(|n| (10.0 * (n.max(1) as f64).ln()) as i32));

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
    /// The plies searched, or the length of the finish if the solver is playing.
    pub depth: u32,
    /// The positions looked at so far.
    pub nodes: u64,
    /// For the seat to move, in hundredths of a move ahead, or of a piece in Capture.
    pub score: i32,
    /// The best move so far: its path, or in a race its two ends. Empty for a pass.
    pub best: Vec<Hole>,
}

pub(super) struct Worker<'a, M> {
    model: M,
    table: &'a TranspositionTable,
    budget: &'a Budget,
    nodes: u64,
    stopped: bool,
    history: History,
    /// The move lists of the current line, end to end.
    moves: Vec<Ranked>,
    /// Kept here so that no node pays for the check that it has been made.
    log_tenths: &'static [i32; LOGARITHMS],
}

impl<'a, M: Model> Worker<'a, M> {
    pub(super) fn new(model: M, table: &'a TranspositionTable, budget: &'a Budget) -> Self {
        Worker {
            model,
            table,
            budget,
            nodes: 0,
            stopped: false,
            history: History::new(),
            moves: Vec::with_capacity(MOVE_STACK_CAPACITY),
            log_tenths: &LOG_TENTHS,
        }
    }

    /// Searches one ply deeper each time, until the budget is spent.
    pub(super) fn deepen(
        &mut self,
        roots: &[RootMove],
        thread_number: usize,
        report: &mut dyn FnMut(&Progress),
    ) -> Progress {
        // Odd-numbered threads run a ply ahead, so that the threads drift apart.
        let first_depth = 1 + thread_number as i32 % 2;
        let last_depth = self.budget.depth.clamp(1, MOST_PLIES as i32 - 1);
        let mut roots = roots.to_vec();
        let mut progress = Progress {
            score: self.model.evaluate(),
            ..Progress::default()
        };
        let mut confirmations = 0;
        for depth in first_depth..=last_depth {
            let score = self.aspire(&mut roots, depth, progress.score);
            progress.nodes = self.nodes;
            progress.best = self.model.path(roots[0].code);
            let Some(score) = score else {
                break;
            };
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

    /// Searches in a window around the last score, widening it until the result is inside. Gives
    /// no score if the budget runs out first.
    fn aspire(&mut self, roots: &mut [RootMove], depth: i32, guess: Score) -> Option<Score> {
        let trusts_guess = depth >= LEAST_ASPIRATION_DEPTH && M::PRUNING.margin.is_some();
        let mut reach = if trusts_guess {
            ASPIRATION_REACH
        } else {
            2 * WIN
        };
        let mut alpha = guess - reach;
        let mut beta = guess + reach;
        loop {
            let score = self.search_root(roots, depth, alpha.max(-INFINITE), beta.min(INFINITE))?;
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

    /// Brings each better move to the front as it is found, so that an interrupted iteration still
    /// counts.
    fn search_root(
        &mut self,
        roots: &mut [RootMove],
        depth: i32,
        mut alpha: Score,
        beta: Score,
    ) -> Option<Score> {
        let mut best = -WIN;
        for number in 0..roots.len() {
            let RootMove { code, mut bonus } = roots[number];
            // Chance has no say between forced results.
            if is_decisive(alpha) && number > 0 {
                bonus = 0;
            }
            let mut score = self.try_move(code, number, depth, alpha - bonus, beta - bonus, 0);
            if self.stopped {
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

    /// The score of a move that has `number` tried before it. Late moves get a shallow scout, and
    /// more only if they surprise.
    #[inline]
    fn try_move(
        &mut self,
        code: Code,
        number: usize,
        depth: i32,
        alpha: Score,
        beta: Score,
        ply: usize,
    ) -> Score {
        self.model.make(code);
        let mut score = alpha + 1;
        if number > 0 && depth > 1 {
            let reduction = self.reduction(number, depth, beta - alpha > 1);
            score = -self.search(depth - 1 - reduction, -alpha - 1, -alpha, ply + 1);
            if score > alpha && reduction > 0 {
                score = -self.search(depth - 1, -alpha - 1, -alpha, ply + 1);
            }
        }
        if number == 0 || depth == 1 || (alpha < score && score < beta) {
            score = -self.search(depth - 1, -beta, -alpha, ply + 1);
        }
        self.model.unmake();
        score
    }

    /// The plies that a late move's scout goes without.
    #[inline]
    fn reduction(&self, number: usize, depth: i32, is_main_line: bool) -> i32 {
        let log_depth = self.log_tenths[depth as usize % LOGARITHMS];
        let log_number = self.log_tenths[(number + 1).min(LOGARITHMS - 1)];
        let mut plies = log_depth * log_number * M::PRUNING.reduction / REDUCTION_SCALE;
        if is_main_line {
            plies -= 1;
        }
        plies.clamp(0, depth - 1)
    }

    fn search(&mut self, depth: i32, alpha: Score, beta: Score, ply: usize) -> Score {
        self.count_node();
        if let Some(score) = self.model.outcome(ply) {
            return score;
        }
        if depth <= 0 || ply >= MOST_PLIES || self.stopped {
            return self.model.evaluate();
        }

        let is_scout = beta - alpha == 1;
        let key = self.model.key();
        let known = self.table.get(key, ply);
        if is_scout
            && let Some(entry) = known
            && entry.settles(depth, beta)
        {
            return entry.score;
        }

        let estimate = self.model.evaluate();
        if is_scout && Self::is_futile(estimate, depth, alpha, beta) {
            // Half way to the bound, and still on the estimate's side of it.
            return (estimate + beta) / 2 - Score::from(estimate < beta);
        }

        let table_move = known.map(|entry| entry.best);
        let entry = self.search_moves(table_move, depth, alpha, beta, ply);
        if !self.stopped {
            self.table.put(key, ply, entry);
        }
        entry.score
    }

    #[inline]
    fn count_node(&mut self) {
        self.nodes += 1;
        if self.nodes.is_multiple_of(M::PRUNING.clock_interval) && self.budget.is_spent(self.nodes)
        {
            self.stopped = true;
        }
    }

    /// Whether an estimate is too far outside the window for a search to bring it in.
    #[inline]
    fn is_futile(estimate: Score, depth: i32, alpha: Score, beta: Score) -> bool {
        let Some(margin) = M::PRUNING.margin else {
            return false;
        };
        let margin = margin.at(depth);
        !is_decisive(beta) && (estimate - margin >= beta || estimate + margin <= alpha)
    }

    fn search_moves(
        &mut self,
        table_move: Option<Code>,
        depth: i32,
        mut alpha: Score,
        beta: Score,
        ply: usize,
    ) -> Entry {
        let start = self.moves.len();
        self.push_moves(table_move, ply);
        let mut width = M::PRUNING.width.at(depth) as usize;
        let is_main_line = beta - alpha > 1;
        if is_main_line {
            width *= 2;
        }
        let mut found = Entry {
            best: 0,
            score: -INFINITE,
            depth,
            bound: Bound::Upper,
        };
        for number in 0..self.moves.len() - start {
            // When every move so far loses, the saving one may be anywhere.
            if self.stopped || (number >= width && !is_loss(found.score)) {
                break;
            }
            let code = self.bring_next_forward(start + number);
            let score = self.try_move(code, number, depth, alpha, beta, ply);
            if score > found.score {
                found.best = code;
                found.score = score;
            }
            if score >= beta {
                found.bound = Bound::Lower;
                let tried = &self.moves[start..start + number + 1];
                self.history.remember_cutoff(tried, ply, depth);
                break;
            }
            if score > alpha {
                alpha = score;
                found.bound = Bound::Exact;
            }
        }
        self.moves.truncate(start);
        found
    }

    /// Puts the position's moves on the stack, ranked by the model and by what the search has seen.
    #[inline]
    fn push_moves(&mut self, table_move: Option<Code>, ply: usize) {
        let start = self.moves.len();
        self.model.moves(&mut self.moves);
        for ranked in &mut self.moves[start..] {
            let code = ranked.code();
            let mut priority = self.history.priority(ply, code, M::PRUNING.history_weight);
            if Some(code) == table_move {
                priority = TABLE_MOVE_PRIORITY;
            }
            *ranked = ranked.raised(priority);
        }
    }

    /// Swaps the best untried move into place. Few are ever tried, so this is cheaper than a sort.
    #[inline]
    fn bring_next_forward(&mut self, at: usize) -> Code {
        let untried = &mut self.moves[at..];
        // Finding the maximum and then its place lets the first loop use vector instructions.
        let next = untried.iter().copied().fold(untried[0], Ranked::max);
        let place = untried.iter().position(|&ranked| ranked == next);
        untried.swap(0, place.unwrap_or(0));
        next.code()
    }
}
