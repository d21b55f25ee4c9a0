//! The games that a load test plays.

use std::ops::ControlFlow;
use std::sync::Arc;

use anyhow::{Context, Result};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;
use starhop_ai::{Computer, Limits};
use starhop_rules::{Action, Game, Level, Preset, Rules};

const SCRIPTS: u64 = 40;
pub(super) const RACE_RULES: Preset = Preset::Tournament;
/// Under these, a game that gets nowhere still goes on.
pub(super) const WANDERING_RULES: Preset = Preset::Classic;
/// A little below the server's limit.
pub(super) const WANDERING_MOVES: u32 = 4_900;

/// The moves of a game.
pub(super) type Script = Arc<[String]>;

fn script_of(game: &Game) -> Script {
    let entries = game.entries().iter();
    entries.map(|entry| entry.action.to_string()).collect()
}

fn race(seed: u64) -> Result<Script> {
    let mut game = Game::new(Rules::new(RACE_RULES));
    while let Some(chosen) = Computer::new(Level::Easy).choose(&game, seed, &Limits::default()) {
        game.play(Action::Move((&chosen).into()))?;
    }
    Ok(script_of(&game))
}

fn wandering(seed: u64) -> Result<Script> {
    let mut game = Game::new(Rules::new(WANDERING_RULES));
    let mut rng = Pcg64Mcg::seed_from_u64(seed);
    for _ in 0..WANDERING_MOVES {
        let mut moves = Vec::new();
        let _ = game.visit_moves(|legal| {
            moves.push(legal);
            ControlFlow::<()>::Continue(())
        });
        let chosen = moves.choose(&mut rng).context("a random game ended")?;
        game.play(Action::Move(chosen.into()))?;
    }
    Ok(script_of(&game))
}

/// Whole games as people might play them.
pub(super) fn races() -> Result<Vec<Script>> {
    (0..SCRIPTS).map(race).collect()
}

/// Random moves, which go on for as long as a test needs.
pub(super) fn wanderings() -> Result<Vec<Script>> {
    (0..SCRIPTS).map(wandering).collect()
}
