//! Mines puzzles from engine games. Each is proved, and graded by the length of its answer.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::Result;
use starhop_ai::{Computer, Limits, solve};
use starhop_rules::{
    Action, Game, Hole, HoleSet, Level, Move, Notation, Position, Preset, Rules, Seat,
};

const HOME_A_GRADE: usize = 32;
const TAKE_A_GRADE: usize = 20;
/// Mining stops here even if a rare grade is not full.
const MOST_GAMES: u64 = 400;

#[derive(clap::Args)]
pub(crate) struct Options {
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value = "crates/ai/puzzles.tsv")]
    out: PathBuf,
}

struct Puzzle {
    grade: usize,
    kind: &'static str,
    pieces: HoleSet,
    answer: Vec<Vec<Hole>>,
}

type Mine = fn(&Position) -> Option<Puzzle>;

fn play_out(mut game: Game, level: Level, seed: u64) -> Result<Game> {
    let mut computer = Computer::new(level);
    while let Some(chosen) = computer.choose(&game, seed, &Limits::nodes(1_000)) {
        game.play(Action::Move((&chosen).into()))?;
    }
    Ok(game)
}

/// Seat 1's army alone on the board, if its shortest finish is 2 to 6 moves and `hard` does not find it.
fn home_puzzle(position: &Position) -> Option<Puzzle> {
    let text = position
        .with_turn(Seat::FIRST)
        .to_string()
        .replace('2', ".");
    let alone = Position::parse(Rules::default().for_players(1), &text)
        .ok()
        .filter(|alone| alone.distance_left(Seat::FIRST) <= 22)?;
    let finish = solve(&alone, &Limits::nodes(100_000))
        .ok()
        .filter(|finish| finish.proved)?;
    let (moves, greedy) = (
        finish.moves.len(),
        play_out(Game::from_position(alone), Level::Hard, 0)
            .ok()?
            .move_count(),
    );
    let has_a_point =
        greedy > moves || (moves <= 3 && finish.moves.iter().any(|path| path.len() > 2));
    ((2..=6).contains(&moves) && has_a_point).then(|| Puzzle {
        grade: moves - 1,
        kind: "home",
        pieces: alone.occupied(),
        answer: finish.moves,
    })
}

/// A Capture position in which few chains take the most, found by listing them all.
fn take_puzzle(position: &Position) -> Option<Puzzle> {
    let mut chains: Vec<Move> = Vec::new();
    let listed = Game::from_position(*position).visit_moves(|chain| {
        chains.push(chain);
        if chains.len() < 3_000 {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    let best = chains
        .iter()
        .max_by_key(|chain| chain.path().len())
        .filter(|_| listed.is_continue())?;
    let (taken, equals) = (
        best.path().len() - 1,
        chains
            .iter()
            .filter(|chain| chain.path().len() == best.path().len()),
    );
    let grade = [3, 5, 7, 9, 11]
        .iter()
        .filter(|&&least| taken >= least)
        .count();
    let is_sharp = grade > 0 && equals.count() <= 2 * grade && chains.len() >= 4 * taken;
    is_sharp.then(|| Puzzle {
        grade,
        kind: "take",
        pieces: position.occupied(),
        answer: vec![best.path().to_vec()],
    })
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let (mut puzzles, mut seen) = (Vec::<Puzzle>::new(), HashSet::new());
    let bar = crate::progress::bar(5 * (HOME_A_GRADE + TAKE_A_GRADE) as u64, "puzzles");
    let mines: [(_, _, Mine); 2] = [
        (Preset::Tournament, HOME_A_GRADE, home_puzzle),
        (Preset::Capture, TAKE_A_GRADE, take_puzzle),
    ];
    for (preset, quota, mine) in mines {
        let (first, mut seed) = (puzzles.len(), options.seed << 32);
        while puzzles.len() - first < 5 * quota && seed % (1 << 32) < MOST_GAMES {
            seed += 1;
            let level = if preset == Preset::Capture {
                Level::Easy
            } else {
                Level::Expert
            };
            let game = play_out(Game::new(Rules::new(preset)), level, seed)?;
            let has_room = |puzzle: &Puzzle| {
                puzzles[first..]
                    .iter()
                    .filter(|kept| kept.grade == puzzle.grade)
                    .count()
                    < quota
            };
            // One from each game, so that no puzzle gives away another. Easy ones lie late in a game.
            let mut positions: Vec<Position> = game.positions().step_by(2).collect();
            if seed % 2 == 0 {
                positions.reverse();
            }
            let found = positions.iter().filter_map(mine).find(has_room);
            puzzles.extend(found.filter(|puzzle| seen.insert(puzzle.pieces)));
            bar.set_position(puzzles.len() as u64);
        }
    }
    println!("{} puzzles", puzzles.len());
    puzzles.sort_by_key(|puzzle| (puzzle.grade, puzzle.pieces.digest(0)));
    let line = |Puzzle {
                    grade,
                    kind,
                    pieces,
                    answer,
                }: &Puzzle| {
        let names: Vec<String> = Hole::all()
            .filter(|&hole| pieces.contains(hole))
            .map(|hole| hole.to_string())
            .collect();
        let answer: Vec<String> = answer
            .iter()
            .map(|path| Notation::from(&path[..]).to_string())
            .collect();
        format!(
            "p{:08x}\t{grade}\t{kind}\t{}\t{}\n",
            pieces.digest(1) >> 32,
            names.join(" "),
            answer.join(" ")
        )
    };
    Ok(std::fs::write(
        &options.out,
        puzzles.iter().map(line).collect::<String>(),
    )?)
}
