//! A race in which the seat to move plays for its side.
//!
//! A side is home when its last seat is, so a line is judged mostly by the partner who is behind. A
//! seat that is ahead then spends its spare moves on ladders for the others, and on hindering rivals.

use rand::RngExt;
use rand_pcg::Pcg64Mcg;
use starhop_rules::Side;

use super::sift::sift;
use super::track::{FINISHED, OWN, Track, USUAL_MOVES};
use crate::ends::Ends;
use crate::request::Request;
use crate::scored::Scored;
use crate::search::{Progress, Score, UNIT};

const CANDIDATES: usize = 16;
/// A playout goes this many rounds on before it is judged.
const ROUNDS: usize = 2;
/// How much every partner's progress counts besides the slowest's. It keeps a leader going.
const EVERYONE_PERCENT: Score = 20;
/// A partner who is less than this ahead of another may yet be the slowest.
const CLOSE_BEHIND: Score = 550;
/// What holding back the best rival side is worth, against one's own side's progress.
const RIVAL_PERCENT: Score = 30;
/// Guesses lie closer together than a duel's scores, so the same variety would drown them.
const VARIETY_DIVISOR: Score = 5;

/// The most seats of a race.
const MOST_RUNNERS: usize = 6;

/// By runner, the value of where it stands, less a unit for each move that the line has taken it.
type Values = [Score; MOST_RUNNERS];

/// Chooses among the moves that look best for the side.
pub(crate) fn search_for_side(
    track: &Track<'_>,
    moves: &[Ends],
    request: &mut Request<'_>,
) -> Progress {
    let mut guesses: Vec<Scored<Ends>> = moves.iter().map(|&ends| guess(track, ends)).collect();
    for guess in &mut guesses {
        guess.score += request
            .rng
            .random_range(0..=request.variety / VARIETY_DIVISOR);
    }
    guesses.sort_unstable_by(|a, b| b.cmp(a));
    guesses.truncate(CANDIDATES);
    sift(
        guesses.into_iter(),
        request,
        |first, rng| play_out(track, first, rng),
        Ends::path,
    )
}

/// A move's worth with no look ahead.
fn guess(track: &Track<'_>, ends: Ends) -> Scored<Ends> {
    let mut after = track.clone();
    after.shift(OWN, ends);
    let mut values = [FINISHED; MOST_RUNNERS];
    for (number, runner) in after.runners.iter().enumerate() {
        if runner.is_racing {
            values[number] = after.standing(number);
        }
    }
    values[OWN] -= UNIT;
    Scored {
        score: worth(track, &values),
        choice: ends,
    }
}

/// A move's worth after some more rounds, in which each seat of the side takes its highest value.
fn play_out(start: &Track<'_>, first: Ends, rng: &mut Pcg64Mcg) -> Score {
    let mut track = start.clone();
    let side = track.runners[OWN].side;
    let count = track.runners.len();
    let mut values = [FINISHED; MOST_RUNNERS];
    let mut moves = Vec::with_capacity(USUAL_MOVES);
    let mut rivals_moves = Vec::with_capacity(USUAL_MOVES);
    for turn in 0..=ROUNDS * count {
        let number = turn % count;
        if !track.runners[number].is_racing {
            continue;
        }
        if turn == 0 {
            track.shift(OWN, first);
        } else if track.runners[number].side == side {
            track.list_candidates(number, &mut moves);
            if let Some(best) = track.values(number, &moves).into_iter().max() {
                track.shift(number, best.choice);
            }
        } else {
            track.move_as_rival(number, &mut rivals_moves, rng);
        }
        let standing = track.standing(number);
        let moves_made = (turn / count + 1) as Score;
        values[number] = standing - UNIT * moves_made;
        track.runners[number].is_racing = standing != FINISHED;
    }
    worth(start, &values)
}

/// What these values are worth to the side of the seat to move.
fn worth(track: &Track<'_>, values: &Values) -> Score {
    let own_side = track.runners[OWN].side;
    let racing = track.runners.iter().filter(|runner| runner.is_racing);
    let best_rival = racing
        .filter(|runner| runner.side != own_side)
        .map(|rival| side_value(track, values, rival.side))
        .max();
    side_value(track, values, own_side) - best_rival.unwrap_or(FINISHED) * RIVAL_PERCENT / 100
}

fn side_value(track: &Track<'_>, values: &Values, side: Side) -> Score {
    let members = (track.runners.iter().zip(values))
        .filter(|(runner, _)| runner.side == side && runner.is_racing)
        .map(|(_, &value)| value);
    let total: Score = members.clone().sum();
    let slowest = members.reduce(smooth_minimum).unwrap_or(FINISHED);
    (EVERYONE_PERCENT * total + (100 - EVERYONE_PERCENT) * slowest) / 100
}

/// The lesser of two values, and a little less the closer they are.
fn smooth_minimum(one: Score, other: Score) -> Score {
    let closeness = (CLOSE_BEHIND - (one - other).abs()).max(0);
    one.min(other) - closeness * closeness / (4 * CLOSE_BEHIND)
}
