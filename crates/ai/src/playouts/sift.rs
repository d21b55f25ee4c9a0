//! Finds the best of some choices by playing them out, in stages. Each stage has fewer candidates
//! than the last, and gives each twice the games.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use starhop_rules::Hole;

use crate::limits::Budget;
use crate::request::Request;
use crate::scored::Scored;
use crate::search::{Progress, Score};

/// What one quick game counts as against a limit on nodes.
const PLAYOUT_COST: u64 = 200;
const MOST_STAGES: u32 = 15;
/// How many of the candidates go on from one stage to the next.
const SURVIVING_PERCENT: usize = 80;
const FEWEST_SURVIVORS: usize = 3;

struct Candidate<T> {
    choice: T,
    total: i64,
    games: i64,
}

impl<T> Candidate<T> {
    /// The first guess counts as one game.
    fn new(guess: Scored<T>) -> Candidate<T> {
        Candidate {
            choice: guess.choice,
            total: guess.score.into(),
            games: 1,
        }
    }

    fn mean(&self) -> Score {
        (self.total / self.games) as Score
    }
}

/// The best of some choices, each given with a first guess at its score.
pub(super) fn sift<T: Copy>(
    guesses: impl Iterator<Item = Scored<T>>,
    request: &mut Request<'_>,
    play_out: impl Fn(T, &mut Pcg64Mcg) -> Score,
    path: impl Fn(T) -> Vec<Hole>,
) -> Progress {
    let mut field: Vec<Candidate<T>> = guesses.map(Candidate::new).collect();
    let budget = &request.budget;
    let stages = if request.is_forced(field.len()) {
        1
    } else {
        MOST_STAGES.min(budget.depth as u32)
    };
    let mut progress = Progress::default();
    while progress.depth < stages && !budget.is_spent(progress.nodes) {
        let games: u32 = 1 << progress.depth;
        for _ in 0..games {
            let luck = request.rng.random();
            let Some(scores) = play_each(&field, luck, &play_out, budget, &mut progress.nodes)
            else {
                break;
            };
            for (candidate, score) in field.iter_mut().zip(scores) {
                candidate.total += i64::from(score);
                candidate.games += 1;
            }
        }
        progress.depth += 1;
        field.sort_by_key(|candidate| -candidate.total);
        field.truncate((field.len() * SURVIVING_PERCENT / 100).max(FEWEST_SURVIVORS));
    }
    if let Some(best) = field.first() {
        progress.score = best.mean();
        progress.best = path(best.choice);
    }
    progress
}

/// One game's score for every candidate, unless the budget runs out first. All meet the same luck,
/// so that less of it is in their differences.
fn play_each<T: Copy>(
    field: &[Candidate<T>],
    luck: u64,
    play_out: &impl Fn(T, &mut Pcg64Mcg) -> Score,
    budget: &Budget,
    nodes: &mut u64,
) -> Option<Vec<Score>> {
    let mut scores = Vec::with_capacity(field.len());
    for candidate in field {
        if budget.is_spent(*nodes) {
            return None;
        }
        scores.push(play_out(
            candidate.choice,
            &mut Pcg64Mcg::seed_from_u64(luck),
        ));
        *nodes += PLAYOUT_COST;
    }
    Some(scores)
}
