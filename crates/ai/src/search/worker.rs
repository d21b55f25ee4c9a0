//! One thread's search.

use std::sync::LazyLock;

use super::table::{Bound, Entry};
use super::{Code, MOST_PLIES, Model, Progress, Ranked, RootMove, Score, Table, WIN, is_decisive};
use crate::limits::Budget;

const TABLE_MOVE_FIRST: i32 = 60_000;
const HISTORY_LIMIT: i32 = 1 << 10;
const ASPIRATION: Score = 16;
/// Iterations after a forced result is found, in case pruning hid a quicker one.
const CONFIRMATIONS: i32 = 4;

/// Ten times the natural logarithm.
static LOG: LazyLock<[i32; 64]> =
    LazyLock::new(|| std::array::from_fn(|n| (10.0 * (n.max(1) as f64).ln()) as i32));

pub(super) struct Worker<'a, M> {
    model: M,
    table: &'a Table,
    budget: &'a Budget,
    nodes: u64,
    stopped: bool,
    /// By side and move: how often it has lately been best.
    history: Vec<i16>,
    /// The move lists of the current line, end to end.
    moves: Vec<Ranked>,
    log: &'static [i32; 64],
}

impl<'a, M: Model> Worker<'a, M> {
    pub(super) fn new(model: M, table: &'a Table, budget: &'a Budget) -> Self {
        let (history, moves) = (vec![0; 2 << 14], Vec::with_capacity(1024));
        Worker {
            model,
            table,
            budget,
            nodes: 0,
            stopped: false,
            history,
            moves,
            log: &LOG,
        }
    }

    /// Deepens until the budget is spent. Odd-numbered helpers run a ply ahead, so that the threads drift apart.
    pub(super) fn deepen(
        &mut self,
        roots: &[RootMove],
        number: usize,
        report: &mut dyn FnMut(&Progress),
    ) -> Progress {
        let mut roots = roots.to_vec();
        let mut progress = Progress {
            score: self.model.evaluate(),
            ..Progress::default()
        };
        let mut confirmations = 0;
        for depth in (1 + number as i32 % 2)..=self.budget.depth.clamp(1, MOST_PLIES as i32 - 1) {
            let score = self.aspire(&mut roots, depth, progress.score);
            progress = Progress {
                nodes: self.nodes,
                best: self.model.path(roots[0].code),
                ..progress
            };
            let Some(score) = score else { break };
            (progress.depth, progress.score) = (depth as u32, score);
            report(&progress);
            confirmations = if is_decisive(score) {
                confirmations + 1
            } else {
                0
            };
            if confirmations > CONFIRMATIONS {
                break;
            }
        }
        progress
    }

    /// Searches in a window around the last score, widening it until the result is inside.
    fn aspire(&mut self, roots: &mut [RootMove], depth: i32, guess: Score) -> Option<Score> {
        let mut reach = if depth >= 4 && M::PRUNING.margin.is_some() {
            ASPIRATION
        } else {
            2 * WIN
        };
        let (mut alpha, mut beta) = (guess - reach, guess + reach);
        loop {
            let score = self.search_root(roots, depth, alpha.max(-WIN - 1), beta.min(WIN + 1))?;
            reach *= 3;
            match score {
                _ if score <= alpha => alpha = score - reach,
                _ if score >= beta => beta = score + reach,
                _ => return Some(score),
            }
        }
    }

    /// Brings each better move to the front as it is found, so that an interrupted iteration still counts.
    fn search_root(
        &mut self,
        roots: &mut [RootMove],
        depth: i32,
        mut alpha: Score,
        beta: Score,
    ) -> Option<Score> {
        let mut best = -WIN;
        for number in 0..roots.len() {
            let RootMove { code, bonus } = roots[number];
            let bonus = if is_decisive(alpha) && number > 0 {
                0
            } else {
                bonus
            };
            let found = self.try_move(code, number, depth, alpha - bonus, beta - bonus, 0);
            if self.stopped {
                return None;
            }
            let score = if is_decisive(found) {
                found
            } else {
                found + bonus
            };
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

    /// Late moves get a shallow look with a null window, and more only if they surprise.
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
            let lateness = self.log[depth as usize % 64] * self.log[(number + 1).min(63)];
            let reduction = (lateness * M::PRUNING.reduction / 10_000
                - i32::from(beta - alpha > 1))
            .clamp(0, depth - 1);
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

    fn search(&mut self, depth: i32, alpha: Score, beta: Score, ply: usize) -> Score {
        self.nodes += 1;
        if self.nodes & M::PRUNING.clock_mask == 0 && self.budget.is_spent(self.nodes) {
            self.stopped = true;
        }
        if let Some(score) = self.model.outcome(ply) {
            return score;
        } else if depth <= 0 || ply >= MOST_PLIES || self.stopped {
            return self.model.evaluate();
        }
        let (key, is_scout) = (self.model.key(), beta - alpha == 1);
        let known = self.table.get(key, ply);
        if let Some(entry) = known.filter(|entry| is_scout && entry.depth >= depth)
            && entry.bound
                != if entry.score >= beta {
                    Bound::Upper
                } else {
                    Bound::Lower
                }
        {
            return entry.score;
        }
        let estimate = self.model.evaluate();
        if let Some((base, per_ply)) = M::PRUNING.margin.filter(|_| is_scout && !is_decisive(beta))
        {
            let margin = base + per_ply * depth;
            if estimate - margin >= beta || estimate + margin <= alpha {
                return (estimate + beta) / 2 - Score::from(estimate < beta);
            }
        }
        let entry = self.search_moves(known.map(|entry| entry.best), depth, alpha, beta, ply);
        if !self.stopped {
            self.table.put(key, ply, entry);
        }
        entry.score
    }

    fn search_moves(
        &mut self,
        first: Option<Code>,
        depth: i32,
        mut alpha: Score,
        beta: Score,
        ply: usize,
    ) -> Entry {
        let (start, side) = (self.moves.len(), (ply % 2) << 14);
        self.model.moves(&mut self.moves);
        for ranked in &mut self.moves[start..] {
            let history = i32::from(self.history[side | usize::from(ranked.code())])
                * M::PRUNING.history
                / 256;
            *ranked = ranked.raised(if Some(ranked.code()) == first {
                TABLE_MOVE_FIRST
            } else {
                history
            });
        }
        let width = (M::PRUNING.width.0 + M::PRUNING.width.1 * depth as usize)
            << usize::from(beta - alpha > 1);
        let mut best = Entry {
            best: 0,
            score: -WIN - 1,
            depth,
            bound: Bound::Upper,
        };
        for number in 0..self.moves.len() - start {
            // When every move so far loses, the saving one may be anywhere.
            if self.stopped || (number >= width && !(best.score < 0 && is_decisive(best.score))) {
                break;
            }
            let code = self.bring_next_forward(start + number);
            let score = self.try_move(code, number, depth, alpha, beta, ply);
            if score > best.score {
                (best.best, best.score) = (code, score);
            }
            if score >= beta {
                best.bound = Bound::Lower;
                self.remember_cutoff(start..start + number + 1, side, depth);
                break;
            } else if score > alpha {
                (alpha, best.bound) = (score, Bound::Exact);
            }
        }
        self.moves.truncate(start);
        best
    }

    #[inline]
    fn bring_next_forward(&mut self, at: usize) -> Code {
        let rest = &mut self.moves[at..];
        let next = rest.iter().copied().fold(rest[0], Ranked::max);
        rest.swap(
            0,
            rest.iter().position(|&ranked| ranked == next).unwrap_or(0),
        );
        next.code()
    }

    /// Rewards the last of the moves tried, which caused a cutoff, at the cost of the others.
    fn remember_cutoff(&mut self, tried: std::ops::Range<usize>, side: usize, depth: i32) {
        let reward = (24 * depth * depth).min(HISTORY_LIMIT / 3);
        for at in tried.clone() {
            let change = if at + 1 == tried.end { reward } else { -reward };
            let history = &mut self.history[side | usize::from(self.moves[at].code())];
            *history += (change - i32::from(*history) * reward / HISTORY_LIMIT) as i16;
        }
    }
}
