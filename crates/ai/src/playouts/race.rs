//! A race of three to six, with or without teams.
//!
//! So much changes between a seat's turns that a search which trusts one line gains little. The
//! other seats' moves are drawn like dice instead, each as often as the policy expects it.

use std::sync::LazyLock;

use rand::RngExt;

use super::sift::{Sieve, sift};
use super::track::{FINISHED, OWN, Track};
use super::worth::{MOST_RUNNERS, Regard, Sides, Values};
use crate::ends::Ends;
use crate::keys::{move_key, stirred};
use crate::network::{PRIORITY_ONE, Policy, accelerated};
use crate::request::Request;
use crate::score::{Score, UNIT};
use crate::scored::Scored;
use crate::search::Progress;

const CANDIDATES: usize = 16;
/// The rounds that a playout lasts, after its first move.
const ROUNDS: usize = 2;
/// How many of the policy's favourites the searching seat values at each of its later turns.
const OWN_LOOKS: usize = 4;
/// How many playouts a first guess counts as.
const GUESS_WEIGHT: i64 = 3;
/// Twice the usual difference between two candidates' playouts.
const SPREAD: Score = 150;
/// What one move of a playout counts as against a limit on nodes.
const MOVE_COST: u64 = 4;
/// Guesses lie closer together than a duel's scores, so the same variety would drown them.
const VARIETY_DIVISOR: Score = 2;
const DRAWS: usize = 256;

/// The Gumbel distribution in priorities. The move whose priority is highest once a draw is added to each is a fair
/// sample of the policy.
static GUMBEL: LazyLock<[i32; DRAWS]> = LazyLock::new(|| {
    std::array::from_fn(|draw| {
        let chance = (draw as f64 + 0.5) / DRAWS as f64;
        (-(-chance.ln()).ln() * f64::from(PRIORITY_ONE)) as i32
    })
});

/// Where a playout lists its moves.
#[derive(Default)]
struct Scratch {
    policy: Policy,
    moves: Vec<Scored<Ends>>,
}

/// Chooses among the moves that look best for the side of the seat to move.
pub(crate) fn search_race(
    track: &Track<'_>,
    moves: &[Ends],
    regard: Regard,
    threads: usize,
    request: &mut Request<'_>,
) -> Progress {
    let sides = Sides::new(track, regard);
    let mut guesses = Vec::with_capacity(moves.len());
    for &ends in moves {
        let chance = request
            .rng
            .random_range(0..=request.variety / VARIETY_DIVISOR);
        guesses.push(Scored {
            score: sides.guessed_worth(&standings_after(track, ends)) + chance,
            choice: ends,
        });
    }
    let finishes = |guess: &Scored<Ends>| track.value_after(OWN, guess.choice) == FINISHED;
    if guesses.iter().any(finishes) && !track.rules.has_teams() {
        guesses.retain(finishes);
    }
    guesses.sort_unstable_by(|a, b| b.cmp(a));
    guesses.truncate(CANDIDATES);
    let sieve = Sieve {
        playout_cost: MOVE_COST * (ROUNDS * track.runners.len()) as u64,
        guess_weight: GUESS_WEIGHT,
        spread: SPREAD,
        threads,
    };
    let play_out = |guess: Scored<Ends>, luck, scratch: &mut Scratch| {
        let values = accelerated(
            #[inline(always)]
            || play_out(track.clone(), guess.choice, luck, scratch),
        );
        sides.worth(&values)
    };
    sift(&sieve, &guesses, request, play_out, Ends::path)
}

/// The values after a move, with no look ahead.
fn standings_after(track: &Track<'_>, ends: Ends) -> Values {
    let mut after = track.clone();
    after.play(OWN, ends);
    let mut values = [FINISHED; MOST_RUNNERS];
    for (number, value) in values.iter_mut().enumerate().take(after.runners.len()) {
        *value = after.standing(number);
    }
    values[OWN] -= UNIT;
    values
}

/// The values after a move and some more rounds. Each runner's is taken just after its last move.
#[inline(always)]
fn play_out(mut track: Track<'_>, first: Ends, luck: u64, scratch: &mut Scratch) -> Values {
    let Scratch { policy, moves } = scratch;
    let count = track.runners.len();
    let last_turn = ROUNDS * count;
    let mut values = [FINISHED; MOST_RUNNERS];
    for turn in 0..=last_turn {
        let number = turn % count;
        if !track.runners[number].is_racing {
            continue;
        }
        let mut ends = first;
        if turn > 0 {
            track.list_moves(number, policy, moves);
            if number == OWN {
                track.value_likeliest(OWN, OWN_LOOKS, moves);
            } else {
                add_chance(moves, stirred(luck, turn as u64));
            }
            let best = moves.iter().max_by_key(|scored| scored.score);
            ends = best.map(|best| best.choice).unwrap_or_default();
        }
        track.play(number, ends);
        if turn + count > last_turn || !track.runners[number].is_racing {
            let moves_made = (turn / count + 1) as Score;
            values[number] = track.standing(number) - UNIT * moves_made;
        }
    }
    values
}

/// A move's draw depends only on the move and the luck. After two candidates a rival then plays alike, unless the
/// difference between them matters to it.
#[inline(always)]
fn add_chance(moves: &mut [Scored<Ends>], luck: u64) {
    let gumbel = &*GUMBEL;
    for scored in moves {
        let draw = stirred(luck, move_key(0, scored.choice));
        scored.score += gumbel[draw as usize % DRAWS];
    }
}
