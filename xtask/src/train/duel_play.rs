//! Plays one game and values each position in moves ahead, by TD(λ) back from the solver's counts at the end.

use std::collections::VecDeque;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use starhop_ai::lab::{Network, Searcher, runs_alone};
use starhop_ai::{Limits, solve};
use starhop_rules::{Action, Ending, Game, Hole, Position, Preset, Rules};

use super::Sample;

/// How much of a value comes from what happened next, and not from the search.
const LAMBDA: f32 = 0.75;
const SOLVER_NODES: u64 = 3_000;
const LARGEST_VALUE: f32 = 2_000.0;
/// How often a careless move is played, before and after the armies pass. Searches meet such positions too.
const CARELESS: [f64; 2] = [0.06, 0.12];

struct Step {
    sample: Sample,
    score: Option<f32>,
    /// The mover's shortest known finish, once the armies have passed.
    moves_left: Option<usize>,
    careless: bool,
}

fn finish(position: &Position) -> Option<VecDeque<Vec<Hole>>> {
    solve(position, &Limits::nodes(SOLVER_NODES))
        .ok()
        .map(|solution| solution.moves.into())
}

/// The side to move wins a tie, which is worth half a move.
fn margin(own_left: usize, other_left: usize) -> f32 {
    100.0 * (other_left as f32 - own_left as f32) + 50.0
}

pub(super) fn play(network: Option<&Network>, nodes: u64, seed: u64) -> Vec<Sample> {
    let (mut rng, searcher) = (
        Pcg64Mcg::seed_from_u64(seed),
        Searcher::new(network, 128 << 10),
    );
    let mut game = Game::new(Rules::new(Preset::Tournament));
    let (opening, mut steps, mut plans) = (rng.random_range(2..14), Vec::new(), [None, None]);
    while let Some(turn) = game.turn() {
        let (position, plan) = (*game.position(), &mut plans[turn.index()]);
        let playable = |plan: &VecDeque<Vec<Hole>>| {
            plan.front()
                .is_some_and(|path| game.check(&path[..].into()).is_ok())
        };
        *plan = if runs_alone(&position) {
            plan.take().filter(playable).or_else(|| finish(&position))
        } else {
            None
        };
        let moves_left = plan.as_ref().map(VecDeque::len);
        let (mut path, score) = match plan.as_mut().and_then(VecDeque::pop_front) {
            Some(path) => (path, None),
            None => {
                let found = searcher.search(&game, &Limits::nodes(nodes), 0, 0);
                // The hand-made scores of generation 0 are not in moves.
                (
                    found.best,
                    Some(found.score as f32)
                        .filter(|score| network.is_some() && score.abs() < LARGEST_VALUE),
                )
            }
        };
        let chance = if network.is_some() {
            CARELESS[usize::from(moves_left.is_some())]
        } else {
            0.0
        };
        let careless = game.move_count() < opening || rng.random_bool(chance);
        steps.push(Step {
            sample: Sample::new(&position, &path),
            score,
            moves_left,
            careless,
        });
        if careless {
            path = searcher
                .search(
                    &game,
                    &Limits::nodes(64),
                    rng.random_range(30..250),
                    rng.random(),
                )
                .best;
            *plan = None;
        }
        if game.play(Action::Move(path[..].into())).is_err() {
            return Vec::new();
        }
    }
    value(&game, steps)
}

fn value(game: &Game, steps: Vec<Step>) -> Vec<Sample> {
    let end = game.position();
    if game.ending() != Some(Ending::Goal) || game.place(end.turn()) == Some(1) {
        return Vec::new();
    }
    let loser_left = finish(end).map_or(end.distance_left(end.turn()) as usize / 2 + 1, |plan| {
        plan.len()
    });
    let (mut next_left, mut next_value) = (Some(loser_left), margin(loser_left, 0));
    let backwards = steps.into_iter().rev().map(|step| {
        next_value = match (step.moves_left.zip(next_left), step.score) {
            (Some((own, other)), _) => margin(own, other),
            (None, Some(score)) if step.careless => score,
            (None, Some(score)) => LAMBDA * -next_value + (1.0 - LAMBDA) * score,
            (None, None) => -next_value,
        };
        next_left = step.moves_left;
        let mut sample = step.sample;
        sample.value = next_value.clamp(-LARGEST_VALUE, LARGEST_VALUE) as i16;
        sample
    });
    backwards.collect()
}
