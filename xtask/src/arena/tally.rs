//! The first engine's results so far.

use std::fmt;

use starhop_rules::{Game, Side};

use crate::statistics::{INTERVAL_ERRORS, Pairs};

/// How one side did in one game.
pub(super) struct Outcome {
    place: usize,
    /// 1 for first place alone, and a share of that in a tie.
    first: f64,
}

impl Outcome {
    pub(super) fn of(game: &Game, side: Side) -> Outcome {
        let place_of = |side: Side| game.place(side.first_seat()).unwrap_or(0);
        let winners = game.rules().sides().filter(|&side| place_of(side) == 1);
        let place = place_of(side);
        Outcome {
            place,
            first: f64::from(place == 1) / winners.count().max(1) as f64,
        }
    }

    fn half_points(&self) -> usize {
        (2.0 * self.first) as usize
    }
}

#[derive(Default)]
pub(super) struct Tally {
    /// Filled only where there are two sides.
    pub(super) pairs: Pairs,
    has_pairs: bool,
    games: f64,
    firsts: f64,
    places: f64,
}

impl Tally {
    /// Takes in one opening, played once from each side.
    pub(super) fn add(&mut self, outcomes: &[Outcome]) {
        if let [one, other] = outcomes {
            self.pairs.add([one.half_points(), other.half_points()]);
            self.has_pairs = true;
        }
        for outcome in outcomes {
            self.games += 1.0;
            self.firsts += outcome.first;
            self.places += outcome.place as f64;
        }
    }

    /// Wilson's 95% interval for the share of first places.
    fn interval(&self) -> [f64; 2] {
        let imagined = INTERVAL_ERRORS * INTERVAL_ERRORS;
        let spread = self.firsts * (self.games - self.firsts) / self.games + imagined / 4.0;
        let centre = self.firsts + imagined / 2.0;
        let margin = INTERVAL_ERRORS * spread.sqrt();
        [centre - margin, centre + margin].map(|end| end / (self.games + imagined))
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.has_pairs {
            return self.pairs.fmt(f);
        }
        let [low, high] = self.interval();
        write!(
            f,
            "first in {:.1}% of {} games (95%: {:.1} to {:.1}), mean place {:.2}",
            100.0 * self.firsts / self.games,
            self.games,
            100.0 * low,
            100.0 * high,
            self.places / self.games
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_third_of_ninety_games_has_wilsons_interval() {
        let mut tally = Tally::default();
        for _ in 0..30 {
            tally.add(&[1, 2, 3].map(|place| Outcome {
                place,
                first: f64::from(place == 1),
            }));
        }
        assert_eq!(
            tally.to_string(),
            "first in 33.3% of 90 games (95%: 24.5 to 43.6), mean place 2.00"
        );
    }
}
