//! Capture among three or more, played out to the last hop.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use starhop_rules::{Game, Hole};

use super::sift::{Sieve, sift};
use crate::captures::{BriskLister, CHAINS_A_PIECE_AT_ROOT, Haul, Hauls, Layout, board_of};
use crate::request::Request;
use crate::score::{Score, UNIT};
use crate::scored::Scored;
use crate::search::Progress;

const CANDIDATES: usize = 32;
/// What one playout counts as against a limit on nodes.
const PLAYOUT_COST: u64 = 200;
/// Twice the usual difference between two candidates' playouts.
const SPREAD: Score = 8 * UNIT;
/// How many playouts a first guess counts as.
const GUESS_WEIGHT: i64 = 4;
/// The guess is also this much of every playout's score. Playouts are greedier than any good rival, and however many
/// there are, that does not average out.
const GUESS_PERCENT: Score = 50;
/// What a first guess takes off for each piece left to the next player, shared among so many rivals at most.
const LEFT_PIECE_COST: Score = 90;
const MOST_RIVALS_COUNTED: usize = 3;
/// A lead is measured mostly against the fullest other bin, and partly against the mean of them.
const FULLEST_BIN_WEIGHT: Score = 70;
const MEAN_BIN_WEIGHT: Score = UNIT - FULLEST_BIN_WEIGHT;

/// Chooses among the biggest hauls. The score estimates the seat's lead at the end.
pub(crate) fn search_capture(game: &Game, threads: usize, request: &mut Request<'_>) -> Progress {
    let position = game.position();
    let lister = BriskLister::new(game.rules());
    let captures = lister.captures();
    let board = board_of(position.occupied());
    let layout = lister.first_layout(board);
    let bins: Vec<Score> = game
        .rules()
        .seats_from(position.turn())
        .filter(|&seat| game.is_playing(seat))
        .map(|seat| position.bin(seat) as Score)
        .collect();
    let given = request.among.clone();
    let mut hauls: Vec<Haul> = given.iter().map(|path| Haul::along(board, path)).collect();
    if given.is_empty() {
        captures.list(board, CHAINS_A_PIECE_AT_ROOT, &mut hauls);
    }
    hauls.truncate(CANDIDATES);
    let guesses = guesses_for(&lister, &layout, &hauls, &bins);
    let sieve = Sieve {
        playout_cost: PLAYOUT_COST,
        guess_weight: GUESS_WEIGHT,
        spread: SPREAD,
        threads,
    };
    let score = |guess: Scored<Haul>, luck, hauls: &mut Hauls| {
        let at_end = play_out(&lister, layout, guess.choice, bins.clone(), luck, hauls);
        (GUESS_PERCENT * guess.score + (100 - GUESS_PERCENT) * at_end) / 100
    };
    let path = |haul: Haul| {
        let is_its_path = |path: &&Vec<Hole>| Haul::along(board, path) == haul;
        let known = given.iter().find(is_its_path).cloned();
        known.unwrap_or_else(|| captures.path(board, &haul))
    };
    sift(&sieve, &guesses, request, score, path)
}

/// Weighs each haul against the biggest that it leaves. The best comes first.
fn guesses_for(
    lister: &BriskLister,
    layout: &Layout,
    hauls: &[Haul],
    bins: &[Score],
) -> Vec<Scored<Haul>> {
    let lead_now = lead(bins[0], &bins[1..]);
    let rivals = bins.len() - 1;
    let left_piece_cost = LEFT_PIECE_COST / rivals.clamp(1, MOST_RIVALS_COUNTED) as Score;
    let mut replies = Hauls::default();
    let mut guesses = Vec::new();
    for &haul in hauls {
        lister.list(&lister.layout(haul.after, layout), &mut replies);
        let left = replies.last().map_or(0, |reply| reply.taken);
        let gain = UNIT * Score::from(haul.taken) - left_piece_cost * Score::from(left);
        guesses.push(Scored {
            score: lead_now + gain,
            choice: haul,
        });
    }
    guesses.sort_by_key(|guess| -guess.score);
    guesses
}

/// Plays on with everyone taking one of the biggest chains. `bins` are in turn order, from the seat
/// that takes `first`. Returns that seat's lead.
fn play_out(
    lister: &BriskLister,
    mut layout: Layout,
    first: Haul,
    mut bins: Vec<Score>,
    luck: u64,
    hauls: &mut Hauls,
) -> Score {
    let mut rng = Pcg64Mcg::seed_from_u64(luck);
    let mut haul = first;
    for seat in (0..bins.len()).cycle() {
        bins[seat] += Score::from(haul.taken);
        layout = lister.layout(haul.after, &layout);
        lister.list(&layout, hauls);
        let Some(biggest) = hauls.last() else {
            break;
        };
        let smaller = hauls.partition_point(|other| other.taken < biggest.taken);
        haul = hauls[rng.random_range(smaller..hauls.len())];
    }
    lead(bins[0], &bins[1..])
}

fn lead(own_bin: Score, other_bins: &[Score]) -> Score {
    let fullest = other_bins.iter().copied().max().unwrap_or(0);
    let total: Score = other_bins.iter().sum();
    let others = other_bins.len() as Score;
    UNIT * own_bin - FULLEST_BIN_WEIGHT * fullest - MEAN_BIN_WEIGHT * total / others
}
