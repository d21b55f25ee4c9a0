//! Finishes and Capture chains. Each is proved, and graded by the length of its answer.

use std::ops::{ControlFlow, RangeInclusive};

use anyhow::Result;
use starhop_ai::{Computer, Limits, solve};
use starhop_rules::{Action, Game, Level, Move, Position, Preset, Rules, Seat};

use super::puzzle::{GRADES, Puzzle};

/// Mining stops here even if a rare grade is not full.
const MOST_GAMES: u64 = 400;
const PLAYING_NODES: u64 = 1_000;
const SOLVER_NODES: u64 = 100_000;
const HOME_MOVES: RangeInclusive<usize> = 2..=6;
/// An army with further to go is not worth solving.
const MOST_DISTANCE_LEFT: u32 = 22;
/// A Capture position with this many chains is passed over.
const MOST_CHAINS: usize = 3_000;
/// The fewest pieces that the answer takes, by grade.
const LEAST_TAKEN: [usize; GRADES] = [3, 5, 7, 9, 11];

fn play_out(mut game: Game, level: Level, seed: u64) -> Result<Game> {
    let mut computer = Computer::new(level);
    while let Some(chosen) = computer.choose(&game, seed, &Limits::nodes(PLAYING_NODES)) {
        game.play(Action::Move((&chosen).into()))?;
    }
    Ok(game)
}

fn first_army_alone(position: &Position) -> Option<Position> {
    let text = position.with_turn(Seat::FIRST).to_string();
    Position::parse(Rules::default().for_players(1), &text.replace('2', ".")).ok()
}

/// Seat 1's army alone on the board, if its shortest finish eludes `hard`, or is very short and has a chain.
fn home_puzzle(position: &Position) -> Option<Puzzle> {
    let alone = first_army_alone(position)?;
    if alone.distance_left(Seat::FIRST) > MOST_DISTANCE_LEFT {
        return None;
    }
    let finish = solve(&alone, &Limits::nodes(SOLVER_NODES)).ok()?;
    let moves = finish.moves.len();
    if !finish.proved || !HOME_MOVES.contains(&moves) {
        return None;
    }
    let greedy = play_out(Game::from_position(alone), Level::Hard, 0).ok()?;
    let eludes_hard = greedy.move_count() > moves;
    let is_short_with_a_chain = moves <= 3 && finish.moves.iter().any(|path| path.len() > 2);
    if !eludes_hard && !is_short_with_a_chain {
        return None;
    }
    Some(Puzzle::of_pieces(
        "home",
        moves - 1,
        alone.occupied(),
        &finish.moves,
    ))
}

/// Every chain of a Capture position, unless there are too many.
fn all_chains(position: &Position) -> Option<Vec<Move>> {
    let mut chains = Vec::new();
    let listing = Game::from_position(*position).visit_moves(|chain| {
        chains.push(chain);
        if chains.len() < MOST_CHAINS {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    listing.is_continue().then_some(chains)
}

/// A Capture position in which few of many chains take the most.
fn take_puzzle(position: &Position) -> Option<Puzzle> {
    let chains = all_chains(position)?;
    let best = chains.iter().max_by_key(|chain| chain.path().len())?.path();
    let taken = best.len() - 1;
    let equally_good = chains
        .iter()
        .filter(|chain| chain.path().len() == best.len())
        .count();
    let grade = LEAST_TAKEN.iter().filter(|&&least| taken >= least).count();
    let is_sharp = equally_good <= 2 * grade && chains.len() >= 4 * taken;
    if grade == 0 || !is_sharp {
        return None;
    }
    Some(Puzzle::of_pieces(
        "take",
        grade,
        position.occupied(),
        &[best.to_vec()],
    ))
}

/// Where one kind of puzzle comes from.
pub(super) struct Mine {
    pub(super) kind: &'static str,
    preset: Preset,
    played_by: Level,
    find: fn(&Position) -> Option<Puzzle>,
}

pub(super) const MINES: [Mine; 2] = [
    Mine {
        kind: "home",
        preset: Preset::Tournament,
        played_by: Level::Expert,
        find: home_puzzle,
    },
    Mine {
        kind: "take",
        preset: Preset::Capture,
        played_by: Level::Easy,
        find: take_puzzle,
    },
];

impl Mine {
    /// One from each game at most, so that no puzzle gives away another.
    fn puzzle_of_game(
        &self,
        seed: u64,
        is_wanted: impl Fn(&Puzzle) -> bool,
    ) -> Result<Option<Puzzle>> {
        let game = play_out(Game::new(Rules::new(self.preset)), self.played_by, seed)?;
        let mut positions: Vec<Position> = game.positions().step_by(2).collect();
        // Easy ones lie late in a game, so every other game is searched from its end.
        if seed.is_multiple_of(2) {
            positions.reverse();
        }
        Ok(positions.iter().filter_map(self.find).find(is_wanted))
    }

    /// Up to so many of each grade.
    pub(super) fn dig(&self, seed: u64, a_grade: usize) -> Result<Vec<Puzzle>> {
        let bar = crate::progress::bar((GRADES * a_grade) as u64, "puzzles");
        let mut kept: Vec<Puzzle> = Vec::new();
        for game in 1..=MOST_GAMES {
            if kept.len() == GRADES * a_grade {
                break;
            }
            let has_room = |found: &Puzzle| {
                kept.iter()
                    .filter(|other| other.grade == found.grade)
                    .count()
                    < a_grade
            };
            if let Some(puzzle) = self.puzzle_of_game((seed << 32) + game, has_room)? {
                kept.push(puzzle);
                bar.inc(1);
            }
        }
        Ok(kept)
    }
}
