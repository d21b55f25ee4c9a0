//! One thread's search below the root.
//!
//! `alpha` and `beta` bound the scores that matter. A scout is a search with nothing between them,
//! which is cheap because it asks only whether a move is better than the best so far.
//!
//! A node's helpers are always inlined, so that all of it is compiled for the CPU at hand.

use std::sync::LazyLock;

use super::estimates::Estimates;
use super::history::History;
use super::model::{Code, Model};
use super::move_stack::MoveStack;
use super::transposition::{Bound, Entry, TranspositionTable};
use super::tuning::Tuning;
use crate::limits::Budget;
use crate::network::{PRIORITY_ONE, accelerated};
use crate::score::{INFINITE, MOST_PLIES, Score, UNIT, is_decisive, is_loss};

/// Reductions are worked out in hundredths of a ply.
const PLY: i32 = 100;
const LOGARITHMS: usize = 64;
/// With fewer plies left, a short list of moves will do. Nearly all lists are made there.
const THOROUGH_DEPTH: i32 = 5;
/// About how often a budget of nodes is looked at before it is spent, at the least.
const FEWEST_LOOKS: u64 = 16;

/// Ten times the natural logarithm of each index.
static LOG_TENTHS: LazyLock<[i32; LOGARITHMS]> =
    LazyLock::new(|| std::array::from_fn(|n| (10.0 * (n.max(1) as f64).ln()) as i32));

/// How little is expected of a move.
#[derive(Clone, Copy)]
pub(super) struct Lateness {
    /// The moves tried before it.
    pub(super) number: usize,
    /// How far its priority is below the highest.
    pub(super) gap: i32,
}

impl Lateness {
    const FIRST: Lateness = Lateness { number: 0, gap: 0 };
}

pub(super) struct Worker<'a, M> {
    pub(super) model: M,
    pub(super) tuning: Tuning,
    pub(super) budget: &'a Budget,
    pub(super) nodes: u64,
    pub(super) stopped: bool,
    /// One less than the nodes between looks at the budget, which are a power of two.
    look_mask: u64,
    table: &'a TranspositionTable,
    estimates: &'a Estimates,
    history: History,
    /// By ply, the move that last caused a cutoff there.
    killers: [Option<Code>; MOST_PLIES],
    moves: MoveStack,
    /// Kept here so that no node pays for the check that it has been made.
    log_tenths: &'static [i32; LOGARITHMS],
}

/// A budget of few nodes is looked at often, or small ones would all come to the same.
fn look_interval(budget: &Budget) -> u64 {
    (budget.nodes / FEWEST_LOOKS).next_power_of_two()
}

impl<'a, M: Model> Worker<'a, M> {
    pub(super) fn new(
        model: M,
        tuning: Tuning,
        table: &'a TranspositionTable,
        estimates: &'a Estimates,
        budget: &'a Budget,
    ) -> Self {
        Worker {
            model,
            tuning,
            budget,
            nodes: 0,
            stopped: false,
            look_mask: look_interval(budget).min(M::CLOCK_INTERVAL) - 1,
            table,
            estimates,
            history: History::new(),
            killers: [None; MOST_PLIES],
            moves: MoveStack::new(),
            log_tenths: &LOG_TENTHS,
        }
    }

    /// The score of a move. Late moves get a shallow scout, and more only if they surprise.
    #[inline(always)]
    pub(super) fn try_move(
        &mut self,
        code: Code,
        lateness: Lateness,
        depth: i32,
        alpha: Score,
        beta: Score,
        ply: usize,
    ) -> Score {
        self.model.make(code);
        let is_scouted = lateness.number > 0 && depth > 1;
        let mut score = alpha + 1;
        if is_scouted {
            let reduction = self.reduction(lateness, depth, beta - alpha > 1);
            score = -self.search(depth - 1 - reduction, -alpha - 1, -alpha, ply + 1);
            if score > alpha && reduction > 0 {
                score = -self.search(depth - 1, -alpha - 1, -alpha, ply + 1);
            }
        }
        if !is_scouted || (alpha < score && score < beta) {
            score = -self.search(depth - 1, -beta, -alpha, ply + 1);
        }
        self.model.unmake();
        score
    }

    /// The plies that a late move's scout goes without.
    #[inline(always)]
    fn reduction(&self, lateness: Lateness, depth: i32, is_main_line: bool) -> i32 {
        let log_depth = self.log_tenths[depth as usize % LOGARITHMS];
        let log_number = self.log_tenths[(lateness.number + 1).min(LOGARITHMS - 1)];
        let mut hundredths = log_depth * log_number * self.tuning.late_reduction / (10 * 10);
        hundredths += lateness.gap * self.tuning.gap_reduction / i32::from(PRIORITY_ONE);
        if is_main_line {
            hundredths -= self.tuning.main_line_relief;
        }
        (hundredths / PLY).clamp(0, depth - 1)
    }

    #[inline(always)]
    fn search(&mut self, depth: i32, alpha: Score, beta: Score, ply: usize) -> Score {
        accelerated(
            #[inline(always)]
            move || self.search_node(depth, alpha, beta, ply),
        )
    }

    #[inline(always)]
    fn search_node(&mut self, depth: i32, alpha: Score, beta: Score, ply: usize) -> Score {
        let key = self.model.key();
        let is_leaf = depth <= 0 || ply >= MOST_PLIES || self.stopped;
        if !is_leaf {
            self.table.prefetch(key);
        }
        self.count_node();
        if let Some(score) = self.model.outcome(ply) {
            return score;
        }
        let banked = self.model.banked();
        let remembered = self.estimates.get(key);
        let estimate = match remembered {
            Some(to_come) => banked + to_come,
            None => self.evaluate(key),
        };
        if is_leaf {
            return estimate;
        }

        let is_scout = beta - alpha == 1;
        let known = self.table.get(key, ply).map(|entry| entry.raised(banked));
        let guess = known.map_or(estimate, |entry| entry.corrects(estimate));
        let mut shallower = depth;
        if is_scout {
            shallower = self.depth_deserved(guess, depth, beta);
            if let Some(entry) = known
                && entry.settles(shallower, beta)
            {
                return entry.score;
            }
            if shallower <= 0 {
                // Half way to the bound, and still on the guess's side of it.
                return (guess + beta) / 2 - Score::from(guess < beta);
            }
        }

        if remembered.is_some() {
            self.evaluate(key);
        }
        let mut table_move = known.map(|entry| entry.best);
        loop {
            let entry = self.search_moves(table_move, shallower, alpha, beta, ply);
            if !self.stopped {
                self.table.put(key, ply, entry.raised(-banked));
            }
            let is_as_expected = (entry.score >= beta) == (guess >= beta);
            if shallower == depth || is_as_expected {
                return entry.score;
            }
            shallower = depth;
            table_move = Some(entry.best);
        }
    }

    #[inline(always)]
    fn evaluate(&mut self, key: u64) -> Score {
        let estimate = accelerated(
            #[inline(always)]
            || self.model.evaluate(),
        );
        self.estimates.put(key, estimate - self.model.banked());
        estimate
    }

    #[inline(always)]
    fn count_node(&mut self) {
        self.nodes += 1;
        if self.nodes & self.look_mask == 0 && self.budget.is_spent(self.nodes) {
            self.stopped = true;
        }
    }

    /// The further a guess is from a scout's bound, the less likely a search is to cross it.
    #[inline(always)]
    fn depth_deserved(&self, guess: Score, depth: i32, beta: Score) -> i32 {
        if is_decisive(beta) {
            return depth;
        }
        let tuning = &self.tuning;
        let (distance, margin, reduction) = if guess >= beta {
            (guess - beta, tuning.ahead, tuning.ahead_reduction)
        } else {
            (beta - 1 - guess, tuning.behind, tuning.behind_reduction)
        };
        if distance >= margin.at(depth) {
            return 0;
        }
        (depth - distance * reduction / (UNIT * PLY)).clamp(1, depth)
    }

    #[inline(always)]
    fn search_moves(
        &mut self,
        table_move: Option<Code>,
        depth: i32,
        mut alpha: Score,
        beta: Score,
        ply: usize,
    ) -> Entry {
        let percent = if beta - alpha > 1 {
            self.tuning.main_line_percent
        } else {
            100
        };
        let width = (self.tuning.width.at(depth) * percent / (10 * 100)).max(1) as usize;
        let widest_gap = self.tuning.gap.at(depth) * percent / 100;
        let start = self.moves.len();
        let mut highest = None;
        let mut found = Entry {
            best: 0,
            score: -INFINITE,
            depth,
            bound: Bound::Upper,
        };
        for number in 0.. {
            // When every move so far loses, the saving one may be anywhere.
            let may_prune = !is_loss(found.score);
            if number >= width && may_prune {
                break;
            }
            let Some((code, lateness)) =
                self.next_move(start, number, table_move, &mut highest, depth, ply)
            else {
                break;
            };
            if lateness.gap > widest_gap && number > 0 && may_prune {
                break;
            }
            let score = self.try_move(code, lateness, depth, alpha, beta, ply);
            if score > found.score {
                found.best = code;
                found.score = score;
            }
            if score >= beta {
                found.bound = Bound::Lower;
                let tried = self.moves.between(start, start + number + 1);
                self.history.remember_cutoff(tried, ply, depth);
                self.killers[ply] = Some(code);
                break;
            }
            if score > alpha {
                alpha = score;
                found.bound = Bound::Exact;
            }
            if self.stopped {
                break;
            }
        }
        self.moves.truncate(start);
        found
    }

    /// The move to try after `number` others. `highest` is the highest priority, once the moves have been listed.
    #[inline(always)]
    fn next_move(
        &mut self,
        start: usize,
        number: usize,
        table_move: Option<Code>,
        highest: &mut Option<i32>,
        depth: i32,
        ply: usize,
    ) -> Option<(Code, Lateness)> {
        // The table's move is often the only one needed, so it goes first without a list if it can.
        if number == 0
            && let Some(code) = table_move
            && self.model.allows(code)
        {
            self.moves.push(code);
            return Some((code, Lateness::FIRST));
        }
        if highest.is_none() {
            self.moves.truncate(start);
            *highest = Some(self.list_moves(depth, ply));
            if let Some(code) = table_move {
                let is_listed = self.moves.bring_forward(start, code);
                if number == 0 && is_listed {
                    return Some((code, Lateness::FIRST));
                }
                // The moves that have been tried must come first, even one that a short list lacks.
                if number > 0 && !is_listed {
                    self.moves.push(code);
                    self.moves.bring_forward(start, code);
                }
            }
        }
        let next = self.moves.bring_best_forward(start + number)?;
        let gap = (*highest)? - next.priority();
        Some((next.code(), Lateness { number, gap }))
    }

    /// Puts the position's moves on the stack, ranked by the model and by what the search has seen.
    #[inline(always)]
    fn list_moves(&mut self, depth: i32, ply: usize) -> i32 {
        let killer = self.killers[ply];
        let is_thorough = depth >= THOROUGH_DEPTH;
        self.moves.add_all(&mut self.model, is_thorough, |code| {
            let mut bonus = self.history.priority(ply, code, self.tuning.history_weight);
            if Some(code) == killer {
                bonus += self.tuning.killer_priority;
            }
            bonus
        })
    }
}
