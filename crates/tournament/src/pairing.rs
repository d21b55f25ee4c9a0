use std::fmt;
use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

use crate::terms::Terms;

/// The place of someone who did not come.
pub const ABSENT: usize = 0;

/// One table in one round, or a bye.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    /// From 1.
    pub round: usize,
    /// By seat, their numbers among the entrants. A bye has one.
    pub entrants: Vec<usize>,
    /// By seat, once there is a result. 1 is best.
    pub places: Option<Vec<usize>>,
    pub venue: Venue,
    /// The organiser has changed its result, or given one to a game on the server.
    pub is_corrected: bool,
    /// It no longer counts: a knockout's line-up has changed under it, or the tournament was cut short.
    pub is_void: bool,
    /// In a knockout, which of its round's matches it is a game of.
    pub slot: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Venue {
    /// On a wooden board, or nowhere.
    Elsewhere,
    /// It is to have a game on the server, and that is not known to be over.
    Live,
    /// Its game on the server is over.
    Played,
}

/// In parts so small that every share of a table's points is whole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(pub(crate) u64);

impl Points {
    pub(crate) const ONE: Points = Points(14_400);

    pub fn as_number(self) -> f64 {
        self.0 as f64 / Points::ONE.0 as f64
    }
}

impl AddAssign for Points {
    fn add_assign(&mut self, more: Points) {
        self.0 += more.0;
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hundredths = (self.as_number() * 100.0).round();
        write!(f, "{}", hundredths / 100.0)
    }
}

impl Pairing {
    pub fn is_bye(&self) -> bool {
        self.entrants.len() == 1
    }

    pub fn is_pending(&self) -> bool {
        self.places.is_none() && !self.is_void
    }

    /// Whether it is played on a wooden board, and has no result yet.
    pub fn awaits_organiser(&self) -> bool {
        self.is_pending() && self.venue == Venue::Elsewhere
    }

    pub fn seat_of(&self, entrant: usize) -> Option<usize> {
        self.entrants.iter().position(|&seated| seated == entrant)
    }

    /// 2 if one seat came ahead of the other, 1 if they were level, and otherwise 0.
    pub(crate) fn half_points(&self, seat: usize, other: usize) -> u64 {
        let Some(places) = &self.places else {
            return 0;
        };
        match (places[seat], places[other]) {
            (ABSENT, _) => 0,
            (_, ABSENT) => 2,
            (own, theirs) if own < theirs => 2,
            (own, theirs) => u64::from(own == theirs),
        }
    }

    pub(crate) fn other_seats(&self, seat: usize) -> impl Iterator<Item = usize> + use<> {
        (0..self.entrants.len()).filter(move |&other| other != seat)
    }

    /// A point for each player beaten, scaled so that a short table has as much to win as a full one.
    pub fn points(&self, seat: usize, terms: &Terms) -> Points {
        let most = (terms.table as u64 - 1) * Points::ONE.0;
        if !self.is_bye() {
            let beaten: u64 = self
                .other_seats(seat)
                .map(|other| self.half_points(seat, other))
                .sum();
            return Points(most * beaten / (2 * (self.entrants.len() as u64 - 1)));
        }
        if !terms.is_duel() {
            return Points(most / 2);
        }
        // In a round-robin everyone has as many games as anyone else.
        match terms.system.cycles() {
            Some(_) => Points(0),
            None => Points(most),
        }
    }

    /// The seat that came ahead of all the others.
    pub fn winning_seat(&self) -> Option<usize> {
        let mut seats = 0..self.entrants.len();
        seats.find(|&seat| {
            self.other_seats(seat)
                .all(|other| self.half_points(seat, other) == 2)
        })
    }
}
