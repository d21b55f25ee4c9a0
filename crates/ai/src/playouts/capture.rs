//! Capture among three or more, played out to the last hop.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use starhop_rules::Game;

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
/// A lead is measured mostly against the fullest other bin, and partly against the mean of them.
const FULLEST_BIN_WEIGHT: Score = 70;
const MEAN_BIN_WEIGHT: Score = UNIT - FULLEST_BIN_WEIGHT;

/// Chooses among the biggest hauls. The score is the seat's lead at the end.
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
    let mut hauls = Vec::new();
    let only = request.only;
    if let Some(path) = only {
        hauls.push(Haul::along(board, path));
    } else {
        captures.list(board, CHAINS_A_PIECE_AT_ROOT, &mut hauls);
    }
    let guesses = hauls.into_iter().take(CANDIDATES).map(|haul| Scored {
        score: UNIT * Score::from(haul.taken),
        choice: haul,
    });
    let guesses: Vec<_> = guesses.collect();
    let sieve = Sieve {
        playout_cost: PLAYOUT_COST,
        guess_weight: 1,
        spread: SPREAD,
        threads,
    };
    sift(
        &sieve,
        &guesses,
        request,
        |haul, luck, hauls: &mut Hauls| play_out(&lister, layout, haul, bins.clone(), luck, hauls),
        |haul| match only {
            Some(path) => path.to_vec(),
            None => captures.path(board, &haul),
        },
    )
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
