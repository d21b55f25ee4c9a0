//! Positions from the middle of a race in which one move is clearly best, graded by how many levels find it.

use anyhow::Result;
use rayon::prelude::*;
use starhop_ai::coach::Analyst;
use starhop_ai::{Computer, Limits};
use starhop_rules::{Action, Game, Move, Position, Rules, Seat, Strength};

use super::puzzle::{GRADES, Puzzle};

/// So many games are played for each puzzle that is wanted.
const GAMES_A_PUZZLE: usize = 12;
const PLAYED_BY: usize = 12;
/// The armies are in touch between these entries.
const MIDDLE: std::ops::Range<usize> = 14..56;
/// Each search must agree that the best move leads the next by so many moves. The first ones only save time.
const TRIALS: [(u64, f32); 3] = [(3_000, 0.4), (30_000, 0.5), (600_000, 0.6)];
/// With a wider lead either way, the game is decided whatever is played.
const WIDEST_LEAD: f32 = 4.0;
const JURY: [usize; 6] = [2, 4, 6, 9, 11, 13];
const TRIES_A_JUROR: u64 = 8;

struct Find {
    position: Position,
    best: Move,
    /// In how many of the jury's tries it was found.
    found: usize,
}

fn level(number: usize) -> Computer {
    Computer::at(Strength::new(number).unwrap_or(Strength::STRONGEST))
}

fn clearly_best(game: &Game) -> Option<Move> {
    let mut clear = None;
    for (nodes, margin) in TRIALS {
        let lines = Analyst::new(game, 2)
            .think(&Limits::nodes(nodes), &mut |_| {})
            .lines;
        let [best, second] = &lines[..] else {
            return None;
        };
        if best.lead - second.lead < margin || best.lead.abs() > WIDEST_LEAD {
            return None;
        }
        if clear
            .replace(best.moves[0].clone())
            .is_some_and(|earlier| earlier != best.moves[0])
        {
            return None;
        }
    }
    clear
}

fn times_found(game: &Game, best: &Move) -> usize {
    let mut found = 0;
    for juror in JURY {
        for seed in 0..TRIES_A_JUROR {
            let chosen = level(juror).choose(game, seed, &Limits::default());
            found += usize::from(chosen.is_some_and(|chosen| chosen.ends() == best.ends()));
        }
    }
    found
}

/// The hardest of a game, so that no puzzle gives away another.
fn find_in_game(seed: u64) -> Result<Option<Find>> {
    let mut game = Game::new(Rules::default());
    let mut finds = Vec::new();
    while game.entries().len() < MIDDLE.end
        && let Some(chosen) = level(PLAYED_BY).choose(&game, seed, &Limits::default())
    {
        let position = *game.position();
        let afresh = Game::from_position(position);
        if MIDDLE.contains(&game.entries().len())
            && position.turn() == Seat::FIRST
            && let Some(best) = clearly_best(&afresh)
        {
            let found = times_found(&afresh, &best);
            finds.push(Find {
                position,
                best,
                found,
            });
        }
        game.play(Action::Move((&chosen).into()))?;
    }
    Ok(finds.into_iter().min_by_key(|find| find.found))
}

/// The finds are ranked from easy to hard, and each grade takes the hardest of its fifth.
pub(super) fn dig(seed: u64, a_grade: usize) -> Result<Vec<Puzzle>> {
    let games = (GRADES * a_grade * GAMES_A_PUZZLE) as u64;
    let bar = crate::progress::bar(games, "games");
    let search = |game| {
        bar.inc(1);
        find_in_game((seed << 32) + game).transpose()
    };
    let mut finds: Vec<Find> = (0..games)
        .into_par_iter()
        .filter_map(search)
        .collect::<Result<_>>()?;
    finds.sort_by_key(|find| find.found);
    let mut puzzles = Vec::new();
    let fifths = finds.chunks(finds.len().div_ceil(GRADES).max(1));
    for (fifth, grade) in fifths.zip((1..=GRADES).rev()) {
        let kept = &fifth[..a_grade.min(fifth.len())];
        let found: usize = kept.iter().map(|find| find.found).sum();
        let tries = kept.len() * JURY.len() * TRIES_A_JUROR as usize;
        println!(
            "grade {grade}: {} puzzles, found in {}% of the levels' tries",
            kept.len(),
            100 * found / tries.max(1)
        );
        puzzles.extend(
            kept.iter()
                .map(|find| Puzzle::of_best_move(grade, &find.position, &find.best)),
        );
    }
    Ok(puzzles)
}
