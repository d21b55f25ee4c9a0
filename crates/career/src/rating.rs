//! A person's Glicko-2 rating, game by game.

use std::cmp::Ordering;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2_rating_period};
use starhop_protocol::RatingInfo;

use crate::ladder::rating_of;
use crate::matching::first_level;
use crate::played::Played;

/// A level's rating is measured over hundreds of games.
const LEVEL_DEVIATION: f64 = 50.0;
/// With a wider deviation than this, a rating is provisional.
const SETTLED_DEVIATION: i32 = 110;
/// A beginner who loses every game to level 1 stops here.
pub(crate) const FLOOR: f64 = 100.0;
/// Each whole week without a rated game makes a rating less certain.
const MICROSECONDS_A_WEEK: i64 = 7 * 24 * 60 * 60 * 1_000_000;
/// By then no certainty is left to lose.
pub(crate) const MOST_IDLE_WEEKS: i64 = 1_200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rating {
    glicko: Glicko2Rating,
    /// Of the last rated game.
    time: Option<i64>,
}

impl Default for Rating {
    /// That of a newcomer's first opponent, and as uncertain as can be.
    fn default() -> Rating {
        let glicko = Glicko2Rating {
            rating: rating_of(first_level()),
            ..Glicko2Rating::new()
        };
        Rating { glicko, time: None }
    }
}

impl Rating {
    pub(crate) fn after(self, game: &Played) -> Rating {
        let idle = game.time.saturating_sub(self.time.unwrap_or(game.time));
        let mut glicko = self.glicko;
        for _ in 0..(idle / MICROSECONDS_A_WEEK).min(MOST_IDLE_WEEKS) {
            glicko = decay_deviation(&glicko);
        }
        glicko = glicko2_rating_period(&glicko, &outcomes(game), &Glicko2Config::new());
        glicko.rating = glicko.rating.max(FLOOR);
        Rating {
            glicko,
            time: Some(game.time),
        }
    }

    pub(crate) fn info(self) -> RatingInfo {
        let mut info = RatingInfo::default();
        info.rating = self.glicko.rating.round() as i32;
        info.deviation = self.glicko.deviation.round() as i32;
        info
    }

    pub(crate) fn is_provisional(self) -> bool {
        self.info().deviation > SETTLED_DEVIATION
    }
}

/// A game counts as one against each other side, at the mean rating of that side's computers.
fn outcomes(game: &Played) -> Vec<(Glicko2Rating, Outcomes)> {
    let rules = &game.sheet.rules;
    let mut outcomes = Vec::new();
    for side in rules.sides().filter(|&side| side != rules.side(game.seat)) {
        let seats = rules
            .seats_of(side)
            .map(|seat| &game.sheet.seats[seat.index()]);
        let total: f64 = seats.filter_map(|seat| seat.strength).map(rating_of).sum();
        let rival = Glicko2Rating {
            rating: total / rules.side_size() as f64,
            deviation: LEVEL_DEVIATION,
            ..Glicko2Rating::new()
        };
        let rivals_place = game.sheet.seats[side.first_seat().index()].place;
        let outcome = outcome_of(game.own().place.cmp(&rivals_place));
        outcomes.push((rival, outcome));
    }
    outcomes
}

/// `places` compares one's own with a rival's.
pub(crate) fn outcome_of(places: Ordering) -> Outcomes {
    match places {
        Ordering::Less => Outcomes::WIN,
        Ordering::Equal => Outcomes::DRAW,
        Ordering::Greater => Outcomes::LOSS,
    }
}
