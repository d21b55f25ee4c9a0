//! Seeded starting points for matches and benchmarks.

use std::ops::ControlFlow;

use anyhow::{Context, Result};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;
use starhop_rules::{Action, Game, Move, Rules};

fn forward_moves(game: &Game) -> Vec<Move> {
    let course = game.rules().course(game.position().turn());
    let mut forward = Vec::new();
    let _ = game.visit_moves(|legal| {
        if let Some((from, to)) = legal.ends()
            && course.distance(to) < course.distance(from)
        {
            forward.push(legal);
        }
        ControlFlow::<()>::Continue(())
    });
    forward
}

/// A game after some random moves that each bring a piece nearer its target.
pub(crate) fn opening(rules: Rules, plies: usize, seed: u64) -> Result<Game> {
    let mut game = Game::new(rules);
    let mut rng = Pcg64Mcg::seed_from_u64(seed);
    for _ in 0..plies {
        let moves = forward_moves(&game);
        let chosen = moves.choose(&mut rng).context("the opening is too long")?;
        game.play(Action::Move(chosen.into()))?;
    }
    Ok(game)
}
