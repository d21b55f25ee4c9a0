//! Seeded starting points for matches and benchmarks.

use std::ops::ControlFlow;

use anyhow::{Context, Result};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;
use starhop_rules::{Action, Game, Move, Rules};

/// A position of Capture can have millions.
const MOST_MOVES: usize = 500;

/// In a race, the moves that bring a piece nearer its target.
fn opening_moves(game: &Game) -> Vec<Move> {
    let course = game.rules().course(game.position().turn());
    let is_forward = |(from, to)| course.distance(to) < course.distance(from);
    let mut moves = Vec::new();
    let _ = game.visit_moves(|legal| {
        if game.rules().is_capture() || legal.ends().is_some_and(is_forward) {
            moves.push(legal);
        }
        if moves.len() < MOST_MOVES {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    moves
}

/// Enough random moves to make every game different. In Capture, more would give so many pieces away that they settled
/// most games.
pub(crate) fn usual_plies(rules: &Rules) -> usize {
    let moves_each = if rules.is_capture() { 1 } else { 3 };
    moves_each * rules.players()
}

/// A game after some random moves.
pub(crate) fn opening(rules: Rules, plies: usize, seed: u64) -> Result<Game> {
    let mut game = Game::new(rules);
    let mut rng = Pcg64Mcg::seed_from_u64(seed);
    for _ in 0..plies {
        let moves = opening_moves(&game);
        let chosen = moves.choose(&mut rng).context("the opening is too long")?;
        game.play(Action::Move(chosen.into()))?;
    }
    Ok(game)
}
