//! What the seats' values are worth to one side.
//!
//! A side is home when its last seat is, so it is judged mostly by the partner who is behind. A
//! seat that is ahead then spends its spare moves on ladders for the others, and on hindering rivals.

use super::track::{FINISHED, OWN, Track};
use crate::score::Score;

/// The most seats of a race.
pub(super) const MOST_RUNNERS: usize = 6;

/// How much every partner's progress counts besides the slowest's. It keeps a leader going.
const EVERYONE_PERCENT: Score = 20;
/// How much the best rival side's value counts against a lone seat's.
const RIVAL_PERCENT: Score = 60;
/// The same against a team's, in which a seat's own progress counts for less.
const RIVAL_PERCENT_FOR_A_TEAM: Score = 30;
/// The most that it counts with no look ahead.
const RIVAL_PERCENT_IN_A_GUESS: Score = 30;
/// A seat or side that is less than this from another may yet change places with it.
const CLOSE: Score = 550;

/// By runner, its value, less a unit for each move that it has made since the search began.
pub(super) type Values = [Score; MOST_RUNNERS];

/// Whose progress a seat minds besides its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Regard {
    Nobody,
    Rivals,
    PartnersAndRivals,
}

/// The runners that are still racing, by side.
pub(super) struct Sides {
    own: Vec<usize>,
    rivals: Vec<Vec<usize>>,
    rival_percent: Score,
}

impl Sides {
    pub(super) fn new(track: &Track<'_>, regard: Regard) -> Sides {
        let rules = track.rules;
        let mut sides = Sides {
            own: vec![OWN],
            rivals: Vec::new(),
            rival_percent: match regard {
                Regard::Nobody => 0,
                Regard::Rivals => RIVAL_PERCENT,
                Regard::PartnersAndRivals => RIVAL_PERCENT_FOR_A_TEAM,
            },
        };
        for side in rules.sides() {
            let mut members = Vec::new();
            for (number, runner) in track.runners.iter().enumerate() {
                if runner.is_racing && rules.side(runner.seat) == side {
                    members.push(number);
                }
            }
            if !members.contains(&OWN) {
                sides.rivals.push(members);
            } else if regard == Regard::PartnersAndRivals {
                sides.own = members;
            }
        }
        sides.rivals.retain(|members| !members.is_empty());
        sides
    }

    /// The worth of the values at the end of a playout.
    pub(super) fn worth(&self, values: &Values) -> Score {
        self.lead(values, self.rival_percent)
    }

    /// The worth of the values just after a move.
    pub(super) fn guessed_worth(&self, values: &Values) -> Score {
        self.lead(values, self.rival_percent.min(RIVAL_PERCENT_IN_A_GUESS))
    }

    /// The own side's value, less this share of the best rival side's.
    fn lead(&self, values: &Values, rival_percent: Score) -> Score {
        let rivals = self.rivals.iter().map(|side| side_value(side, values));
        let best_rival = rivals.reduce(smooth_maximum).unwrap_or(FINISHED);
        side_value(&self.own, values) - best_rival * rival_percent / 100
    }
}

fn side_value(members: &[usize], values: &Values) -> Score {
    let values = members.iter().map(|&number| values[number]);
    let total: Score = values.clone().sum();
    let slowest = values.reduce(smooth_minimum).unwrap_or(FINISHED);
    (EVERYONE_PERCENT * total + (100 - EVERYONE_PERCENT) * slowest) / 100
}

/// The lesser of two values, and a little less the closer they are.
fn smooth_minimum(one: Score, other: Score) -> Score {
    let closeness = (CLOSE - (one - other).abs()).max(0);
    one.min(other) - closeness * closeness / (4 * CLOSE)
}

fn smooth_maximum(one: Score, other: Score) -> Score {
    -smooth_minimum(-one, -other)
}
