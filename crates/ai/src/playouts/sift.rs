//! Finds the best of some choices by playing each out again and again, and dropping those that fall behind.

use std::sync::{Mutex, MutexGuard, PoisonError};

use rand::RngExt;
use starhop_rules::Hole;

use crate::crew::with_helpers;
use crate::keys::stirred;
use crate::limits::Budget;
use crate::request::Request;
use crate::score::Score;
use crate::scored::Scored;
use crate::search::Progress;

/// The depth is how often the number of games has doubled.
const MOST_DEPTH: i32 = 15;
const FEWEST_CANDIDATES: usize = 2;

/// How one kind of game is sifted.
pub(super) struct Sieve {
    /// What a playout counts as against a limit on nodes.
    pub(super) playout_cost: u64,
    /// How many playouts a first guess counts as.
    pub(super) guess_weight: i64,
    /// A candidate is dropped once it trails by this, over the square root of the games played.
    pub(super) spread: Score,
    pub(super) threads: usize,
}

#[derive(Clone, Copy)]
struct Candidate {
    /// Its place among the guesses.
    number: usize,
    total: i64,
}

/// What the threads share. Every candidate has played the same games.
#[derive(Clone)]
struct Field {
    /// The best first.
    candidates: Vec<Candidate>,
    /// With what the guesses count as.
    games: i64,
    games_begun: u64,
    nodes: u64,
}

impl Field {
    fn depth(&self, sieve: &Sieve) -> u32 {
        let games_played = self.games - sieve.guess_weight;
        (games_played + 1).ilog2()
    }

    /// Takes in a game's scores, by each candidate's number.
    fn record(&mut self, scores: &[Score], spread: Score) {
        self.games += 1;
        for candidate in &mut self.candidates {
            candidate.total += i64::from(scores[candidate.number]);
        }
        self.candidates.sort_by_key(|candidate| -candidate.total);
        let allowed = (f64::from(spread) * (self.games as f64).sqrt()) as i64;
        let best = self.candidates[0].total;
        let close = self
            .candidates
            .partition_point(|other| best - other.total <= allowed);
        self.candidates.truncate(close.max(FEWEST_CANDIDATES));
    }
}

struct Sifting<'a, F> {
    sieve: &'a Sieve,
    budget: &'a Budget,
    field: Mutex<Field>,
    most_games: u64,
    seed: u64,
    /// Gives the score of a candidate, by its number, under some luck.
    play_out: F,
}

impl<F> Sifting<'_, F> {
    fn field(&self) -> MutexGuard<'_, Field> {
        self.field.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Plays games until there have been enough or the budget is spent. In each, all candidates meet the same luck,
    /// so that less of it is in their differences.
    fn work<Scratch: Default>(&self, guess_count: usize, mut after_each_game: impl FnMut())
    where
        F: Fn(usize, u64, &mut Scratch) -> Score,
    {
        let mut scratch = Scratch::default();
        let mut scores = vec![0; guess_count];
        let mut playing = Vec::new();
        loop {
            let mut field = self.field();
            if field.games_begun >= self.most_games {
                return;
            }
            field.games_begun += 1;
            let luck = stirred(self.seed, field.games_begun);
            let mut nodes = field.nodes;
            playing.clone_from(&field.candidates);
            drop(field);

            for candidate in &playing {
                if self.budget.is_spent(nodes) {
                    return;
                }
                scores[candidate.number] = (self.play_out)(candidate.number, luck, &mut scratch);
                nodes += self.sieve.playout_cost;
            }
            let mut field = self.field();
            field.nodes += self.sieve.playout_cost * playing.len() as u64;
            field.record(&scores, self.sieve.spread);
            drop(field);
            after_each_game();
        }
    }
}

/// The best of some choices, each given with a first guess at its score, the best guess first. Each thread
/// has one `Scratch` for all its playouts to work in.
pub(super) fn sift<T: Copy + Sync, Scratch: Default>(
    sieve: &Sieve,
    guesses: &[Scored<T>],
    request: &mut Request<'_>,
    play_out: impl Fn(Scored<T>, u64, &mut Scratch) -> Score + Sync,
    path: impl Fn(T) -> Vec<Hole>,
) -> Progress {
    if guesses.is_empty() {
        return Progress::default();
    }
    let depth = if request.is_forced(guesses.len()) {
        1
    } else {
        request.budget.depth.min(MOST_DEPTH)
    };
    let candidates = guesses.iter().enumerate().map(|(number, guess)| Candidate {
        number,
        total: sieve.guess_weight * i64::from(guess.score),
    });
    let sifting = Sifting {
        sieve,
        budget: &request.budget,
        field: Mutex::new(Field {
            candidates: candidates.collect(),
            games: sieve.guess_weight,
            games_begun: 0,
            nodes: 0,
        }),
        most_games: (1 << depth) - 1,
        seed: request.rng.random(),
        play_out: |number: usize, luck, scratch: &mut Scratch| {
            play_out(guesses[number], luck, scratch)
        },
    };
    let progress_so_far = || {
        // A copy, so that no helper waits while a path is found.
        let field = sifting.field().clone();
        let best = field.candidates[0];
        Progress {
            depth: field.depth(sieve),
            nodes: field.nodes,
            score: (best.total / field.games) as Score,
            best: path(guesses[best.number].choice),
        }
    };
    let mut reported_depth = 0;
    let report_if_deeper = || {
        let depth = sifting.field().depth(sieve);
        if depth > reported_depth {
            let progress = progress_so_far();
            reported_depth = progress.depth;
            (request.report)(&progress);
        }
    };
    with_helpers(
        sieve.threads,
        || sifting.work(guesses.len(), report_if_deeper),
        |_| sifting.work(guesses.len(), || {}),
    );
    progress_so_far()
}
