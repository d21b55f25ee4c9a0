//! Plays one game and values each position in moves ahead, by TD(λ) back from the solver's counts at the end.

use std::collections::VecDeque;
use std::ops::Range;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use starhop_ai::lab::{Judge, Searcher, runs_alone};
use starhop_ai::{Limits, solve};
use starhop_rules::{Action, Ending, Game, Hole, Position, Rules};

use super::gradient::ONE_MOVE;
use super::sample::Sample;

/// How much of a value comes from what happened next, and not from the search.
const LAMBDA: f32 = 0.75;
const SOLVER_NODES: u64 = 3_000;
const TABLE_BYTES: usize = 128 << 10;
const LARGEST_VALUE: f32 = 2_000.0;
/// How many careless moves begin a game.
const OPENING_MOVES: Range<usize> = 2..14;
/// How often a careless move is played, before and after the armies pass. Searches meet such positions too.
const CARELESS_IN_CONTACT: f64 = 0.06;
const CARELESS_ALONE: f64 = 0.12;
const CARELESS_NODES: u64 = 64;
const CARELESS_VARIETY: Range<i32> = 30..250;

/// The paths that take an army home.
type Finish = VecDeque<Vec<Hole>>;

struct Step {
    sample: Sample,
    score: Option<f32>,
    /// The mover's shortest known finish, once the armies have passed.
    moves_left: Option<usize>,
    careless: bool,
}

fn solve_finish(position: &Position) -> Option<Finish> {
    let solution = solve(position, &Limits::nodes(SOLVER_NODES)).ok()?;
    Some(solution.moves.into())
}

/// Once the armies have passed: the finish kept from the last move if it can go on, or else a new one.
fn current_finish(game: &Game, kept: Option<Finish>) -> Option<Finish> {
    if !runs_alone(game.position()) {
        return None;
    }
    if let Some(finish) = kept
        && let Some(next) = finish.front()
        && game.check(&next[..].into()).is_ok()
    {
        return Some(finish);
    }
    solve_finish(game.position())
}

/// Plays both sides of one game.
struct SelfPlay<'a> {
    searcher: Searcher<'a>,
    /// Without a network, scores are hand-made and not in moves, and only the opening is careless.
    is_trained: bool,
    nodes: u64,
    opening_moves: usize,
    rng: Pcg64Mcg,
}

impl SelfPlay<'_> {
    /// The best path, and its score if that comes from a search and can be learned from.
    fn best_move(&self, game: &Game, finish: &mut Option<Finish>) -> (Vec<Hole>, Option<f32>) {
        if let Some(path) = finish.as_mut().and_then(VecDeque::pop_front) {
            return (path, None);
        }
        let found = self.searcher.search(game, &Limits::nodes(self.nodes), 0, 0);
        let score = found.score as f32;
        let is_useful = self.is_trained && score.abs() < LARGEST_VALUE;
        (found.best, is_useful.then_some(score))
    }

    fn is_careless_now(&mut self, game: &Game, is_alone: bool) -> bool {
        let chance = if !self.is_trained {
            0.0
        } else if is_alone {
            CARELESS_ALONE
        } else {
            CARELESS_IN_CONTACT
        };
        game.move_count() < self.opening_moves || self.rng.random_bool(chance)
    }

    fn careless_move(&mut self, game: &Game) -> Vec<Hole> {
        let variety = self.rng.random_range(CARELESS_VARIETY);
        let seed = self.rng.random();
        let limits = Limits::nodes(CARELESS_NODES);
        self.searcher.search(game, &limits, variety, seed).best
    }
}

/// Returns nothing from a game that does not reach the goal in the ordinary way.
pub(super) fn play(rules: Rules, judge: Judge<'_>, nodes: u64, seed: u64) -> Vec<Sample> {
    let mut rng = Pcg64Mcg::seed_from_u64(seed);
    let mut player = SelfPlay {
        searcher: Searcher::new(judge, TABLE_BYTES),
        is_trained: !matches!(judge, Judge::Costs),
        nodes,
        opening_moves: rng.random_range(OPENING_MOVES),
        rng,
    };
    let mut game = Game::new(rules);
    let mut steps = Vec::new();
    let mut finishes = [None, None];
    while let Some(turn) = game.turn() {
        let finish = &mut finishes[turn.index()];
        *finish = current_finish(&game, finish.take());
        let moves_left = finish.as_ref().map(VecDeque::len);
        let (mut path, score) = player.best_move(&game, finish);
        let careless = player.is_careless_now(&game, moves_left.is_some());
        steps.push(Step {
            sample: Sample::new(game.position(), &path),
            score,
            moves_left,
            careless,
        });
        if careless {
            path = player.careless_move(&game);
            *finish = None;
        }
        if game.play(Action::Move(path[..].into())).is_err() {
            return Vec::new();
        }
    }
    value_steps(&game, steps)
}

/// The side to move wins a tie, which is worth half a move.
fn margin(own_left: usize, other_left: usize) -> f32 {
    ONE_MOVE * (other_left as f32 - own_left as f32) + ONE_MOVE / 2.0
}

/// The samples come out last move first.
fn value_steps(game: &Game, steps: Vec<Step>) -> Vec<Sample> {
    let end = game.position();
    if game.ending() != Some(Ending::Goal) || game.place(end.turn()) == Some(1) {
        return Vec::new();
    }
    let loser_left = match solve_finish(end) {
        Some(finish) => finish.len(),
        // A move gains about two holes.
        None => end.distance_left(end.turn()) as usize / 2 + 1,
    };
    // These two describe the position that follows a step, where the other side is to move.
    let mut next_left = Some(loser_left);
    let mut next_value = margin(loser_left, 0);
    let mut samples = Vec::new();
    for step in steps.into_iter().rev() {
        let value = match (step.moves_left.zip(next_left), step.score) {
            (Some((own, other)), _) => margin(own, other),
            (None, Some(score)) if step.careless => score,
            (None, Some(score)) => LAMBDA * -next_value + (1.0 - LAMBDA) * score,
            (None, None) => -next_value,
        };
        let mut sample = step.sample;
        sample.value = value.clamp(-LARGEST_VALUE, LARGEST_VALUE) as i16;
        samples.push(sample);
        next_left = step.moves_left;
        next_value = value;
    }
    samples
}
