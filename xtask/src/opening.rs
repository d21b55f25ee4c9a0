//! Seeded starting points for matches and benchmarks.

use std::ops::ControlFlow;

use anyhow::{Context, Result, bail};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use starhop_ai::Limits;
use starhop_ai::lab::{Judge, Searcher};
use starhop_rules::{Action, Game, Move, Rules};

/// Those that the engine protocol has unless it is given others.
pub(crate) const MATCH_RULES: &str = "tournament,goal=locked,limit=120,stall=draw";
/// A position of Capture can have millions.
const MOST_MOVES: usize = 500;
const MOVES_A_SEAT: usize = 3;
/// An opening of Capture is even if a search of so many nodes puts neither side ahead by more than this, in
/// hundredths of a piece.
const JUDGING_NODES: u64 = 20_000;
const LARGEST_EVEN_LEAD: i32 = 100;
const JUDGING_TABLE_BYTES: usize = 1 << 20;
const MOST_DRAWS: usize = 1_000;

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

/// Enough random moves to make every game different.
pub(crate) fn usual_plies(rules: &Rules) -> usize {
    MOVES_A_SEAT * rules.players()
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

/// An opening for a match. Random moves in Capture for two often give so much away that the same seat wins whoever
/// plays it, so there it is drawn again until it is even.
pub(crate) fn match_opening(rules: Rules, plies: usize, seed: u64) -> Result<Game> {
    if !rules.is_capture() || rules.players() != 2 || plies == 0 {
        return opening(rules, plies, seed);
    }
    let mut seeds = Pcg64Mcg::seed_from_u64(seed);
    for _ in 0..MOST_DRAWS {
        let game = opening(rules, plies, seeds.random())?;
        if lead_in(&game).abs() <= LARGEST_EVEN_LEAD {
            return Ok(game);
        }
    }
    bail!("no opening of {plies} moves is even")
}

fn lead_in(game: &Game) -> i32 {
    let searcher = Searcher::new(Judge::BuiltIn, JUDGING_TABLE_BYTES);
    searcher
        .search(game, &Limits::nodes(JUDGING_NODES), 0, 0)
        .score
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn matches_of_capture_begin_evenly_and_differently() {
        let rules: Rules = "capture".parse().unwrap();
        let is_even = |game: &Game| lead_in(game).abs() <= LARGEST_EVEN_LEAD;
        let mut positions = HashSet::new();
        for seed in 0..6 {
            let game = match_opening(rules, 6, seed).unwrap();
            assert!(is_even(&game));
            positions.insert(game.position().to_string());
        }
        assert_eq!(positions.len(), 6);
        assert!(!(0..6).all(|seed| is_even(&opening(rules, 6, seed).unwrap())));
    }
}
