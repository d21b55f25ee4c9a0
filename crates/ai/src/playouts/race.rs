//! A race of three to six in which the seat to move plays for itself.
//!
//! So much changes between a seat's turns that a search which trusts one line gains little. The
//! network has learned which ladders last, and playouts from each candidate do the rest.

use rand_pcg::Pcg64Mcg;

use super::sift::sift;
use super::track::{FINISHED, OWN, Track, USUAL_MOVES};
use crate::ends::Ends;
use crate::request::Request;
use crate::scored::Scored;
use crate::search::{Progress, Score, UNIT};

const CANDIDATES: usize = 16;
/// A playout goes this many rounds on before it is judged.
const ROUNDS: i32 = 2;

/// Chooses among the moves of the highest value.
pub(crate) fn search_race(
    track: &Track<'_>,
    moves: &[Ends],
    request: &mut Request<'_>,
) -> Progress {
    let mut valued = track.values(OWN, moves);
    valued.sort_unstable_by(|a, b| b.cmp(a));
    let can_finish = valued.first().is_some_and(|best| best.score == FINISHED);
    valued.truncate(if can_finish { 1 } else { CANDIDATES });
    // A playout starts from the move's value, so the choice carries that along.
    let guesses = valued.into_iter().map(|first| Scored {
        score: first.score,
        choice: first,
    });
    sift(
        guesses,
        request,
        |first, rng| play_out(track.clone(), first, rng),
        |first| first.choice.path(),
    )
}

/// The value of a move after some more rounds, in which the seat to move takes the highest value.
fn play_out(mut track: Track<'_>, first: Scored<Ends>, rng: &mut Pcg64Mcg) -> Score {
    let mut chosen = first;
    let mut moves = Vec::with_capacity(USUAL_MOVES);
    let mut rivals_moves = Vec::with_capacity(USUAL_MOVES);
    for round in 0..ROUNDS {
        if chosen.score == FINISHED {
            return -UNIT * round;
        }
        track.shift(OWN, chosen.choice);
        for number in OWN + 1..track.runners.len() {
            if track.runners[number].is_racing {
                track.move_as_rival(number, &mut rivals_moves, rng);
            }
        }
        track.list_candidates(OWN, &mut moves);
        let pass = Scored {
            score: chosen.score,
            choice: Ends::default(),
        };
        chosen = track.values(OWN, &moves).into_iter().max().unwrap_or(pass);
    }
    chosen.score - UNIT * ROUNDS
}
