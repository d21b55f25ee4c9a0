//! The search for three or more seats: tries each candidate in many quick games, and drops the worst again and again.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use starhop_rules::{Game, Hole};

use crate::captures::{Captures, Haul, board_of};
use crate::engine::Request;
use crate::search::{Progress, Score};
use crate::throng::Throng;

const CAPTURE_CANDIDATES: usize = 32;
const RACE_CANDIDATES: usize = 16;
const CHAINS_A_PIECE: usize = 60;
const CHAINS_A_PIECE_AT_ROOT: usize = 1_000;
/// Playouts in a race go this many rounds on before the network judges them.
const RACE_ROUNDS: i32 = 2;
/// What one quick game counts as against a limit on nodes.
const PLAYOUT_COST: u64 = 200;
const MOST_STAGES: u32 = 15;

struct Candidate<T> {
    choice: T,
    total: i64,
    games: i64,
}

impl<T> Candidate<T> {
    fn mean(&self) -> Score {
        (self.total / self.games) as Score
    }
}

/// The best of some choices, each given with a first guess at its score. Each stage has twice the games of the last.
fn sift<T: Copy>(
    guesses: impl Iterator<Item = (Score, T)>,
    request: &mut Request<'_>,
    play_out: impl Fn(T, &mut Pcg64Mcg) -> Score,
    path: impl Fn(T) -> Vec<Hole>,
) -> Progress {
    let mut field: Vec<_> = guesses
        .map(|(guess, choice)| Candidate {
            choice,
            total: guess.into(),
            games: 1,
        })
        .collect();
    let (mut progress, budget) = (Progress::default(), &request.budget);
    let stages = if field.len() == 1 && request.only.is_none() {
        1
    } else {
        MOST_STAGES.min(budget.depth as u32)
    };
    while progress.depth < stages && !budget.is_spent(progress.nodes) {
        for _ in 0..1 << progress.depth {
            // Every candidate meets the same luck, so that less of it is in their differences.
            let (luck, mut scores) = (request.rng.random(), Vec::with_capacity(field.len()));
            while scores.len() < field.len() && !budget.is_spent(progress.nodes) {
                scores.push(play_out(
                    field[scores.len()].choice,
                    &mut Pcg64Mcg::seed_from_u64(luck),
                ));
                progress.nodes += PLAYOUT_COST;
            }
            if scores.len() < field.len() {
                break;
            }
            for (candidate, score) in field.iter_mut().zip(scores) {
                (candidate.total, candidate.games) =
                    (candidate.total + i64::from(score), candidate.games + 1);
            }
        }
        progress.depth += 1;
        field.sort_by_key(|candidate| -candidate.total);
        field.truncate((field.len() * 4 / 5).max(3));
    }
    (progress.score, progress.best) = field
        .first()
        .map(|best| (best.mean(), path(best.choice)))
        .unwrap_or_default();
    progress
}

/// Chooses among race moves, given by their ends. The score is less by 100 for each move still needed.
pub(crate) fn search_race(
    throng: &Throng<'_>,
    moves: &[(Hole, Hole)],
    request: &mut Request<'_>,
) -> Progress {
    let mut valued: Vec<_> = throng
        .values(moves)
        .into_iter()
        .zip(moves.iter().copied())
        .collect();
    valued.sort_unstable_by(|a, b| b.cmp(a));
    let count = if valued.first().is_some_and(|&(value, _)| value == 0) {
        1
    } else {
        RACE_CANDIDATES
    };
    let guesses = valued
        .into_iter()
        .take(count)
        .map(|chosen| (chosen.0, chosen));
    let path = |(_, (from, to))| {
        if from == to {
            Vec::new()
        } else {
            vec![from, to]
        }
    };
    sift(
        guesses,
        request,
        |chosen, rng| throng.play_out(chosen, RACE_ROUNDS, rng),
        path,
    )
}

/// Plays on with everyone taking one of the biggest chains. Returns the first seat's lead, mostly over the best bin.
fn play_out_capture(
    captures: &Captures,
    first: Haul,
    mut bins: Vec<Score>,
    rng: &mut Pcg64Mcg,
) -> Score {
    let (mut haul, mut hauls) = (first, Vec::new());
    for seat in (0..bins.len()).cycle() {
        bins[seat] += Score::from(haul.taken);
        captures.list(haul.after, CHAINS_A_PIECE, &mut hauls);
        let Some(biggest) = hauls.first() else { break };
        haul =
            hauls[rng.random_range(0..hauls.partition_point(|other| other.taken == biggest.taken))];
    }
    let rivals = &bins[1..];
    100 * bins[0]
        - 70 * rivals.iter().max().unwrap_or(&0)
        - 30 * rivals.iter().sum::<Score>() / rivals.len() as Score
}

pub(crate) fn search_capture(game: &Game, request: &mut Request<'_>) -> Progress {
    let (position, captures) = (game.position(), Captures::new(game.rules()));
    let playing = game
        .rules()
        .seats_from(position.turn())
        .filter(|&seat| game.is_playing(seat));
    let bins: Vec<Score> = playing.map(|seat| position.bin(seat) as Score).collect();
    let (board, mut hauls) = (board_of(position.occupied()), Vec::new());
    match request.only {
        Some(path) => hauls.push(Haul::along(board, path)),
        None => drop(captures.list(board, CHAINS_A_PIECE_AT_ROOT, &mut hauls)),
    }
    let guesses = hauls
        .into_iter()
        .take(CAPTURE_CANDIDATES)
        .map(|haul| (100 * Score::from(haul.taken), haul));
    sift(
        guesses,
        request,
        |haul, rng| play_out_capture(&captures, haul, bins.clone(), rng),
        |haul| captures.path(board, &haul),
    )
}
