use starhop_words::{Text, text};

use crate::knockout::Contender;
use crate::pairing::Points;
use crate::terms::System;
use crate::tournament::Tournament;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TieBreak {
    /// The points of one's opponents. A table counts as the average of its others.
    Buchholz,
    /// The same, of those whom one has beaten, and half for those who were level.
    SonnebornBerger,
    Wins,
}

impl TieBreak {
    pub fn name(self) -> &'static str {
        match self {
            TieBreak::Buchholz => "buchholz",
            TieBreak::SonnebornBerger => "sonneborn_berger",
            TieBreak::Wins => "wins",
        }
    }

    pub fn label(self) -> Text {
        match self {
            TieBreak::Buchholz => text!("tournament-buchholz"),
            TieBreak::SonnebornBerger => text!("tournament-sonneborn-berger"),
            TieBreak::Wins => text!("tournament-wins"),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub entrant: usize,
    /// From 1. Those whom nothing separates share one.
    pub rank: usize,
    /// In a knockout, the rounds that they have come through.
    pub points: Points,
    /// As [`Tournament::tie_breaks`] lists them.
    pub tie_breaks: Vec<Points>,
    /// Those with a result, without byes.
    pub games: usize,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    points: Points,
    buchholz: Points,
    sonneborn_berger: Points,
    wins: Points,
    games: usize,
    was_paired: bool,
}

impl Tournament {
    /// In the order in which they decide.
    pub fn tie_breaks(&self) -> &'static [TieBreak] {
        match self.terms.system {
            System::Swiss => &[
                TieBreak::Buchholz,
                TieBreak::SonnebornBerger,
                TieBreak::Wins,
            ],
            System::RoundRobin | System::DoubleRoundRobin => {
                &[TieBreak::SonnebornBerger, TieBreak::Wins]
            }
            System::Knockout => &[],
        }
    }

    /// Best first, without those who left before they were ever paired.
    pub fn standings(&self) -> Vec<Standing> {
        let mut standings = Vec::new();
        for (entrant, tally) in self.tallies().into_iter().enumerate() {
            let value = |tie_break: &TieBreak| match tie_break {
                TieBreak::Buchholz => tally.buchholz,
                TieBreak::SonnebornBerger => tally.sonneborn_berger,
                TieBreak::Wins => tally.wins,
            };
            if tally.was_paired || !self.entrants[entrant].is_gone() {
                let tie_breaks = self.tie_breaks().iter().map(value).collect();
                standings.push(Standing {
                    entrant,
                    rank: 0,
                    points: tally.points,
                    tie_breaks,
                    games: tally.games,
                });
            }
        }
        standings.sort_by(|one, other| other.merit().cmp(&one.merit()));
        for place in 0..standings.len() {
            let is_level = place > 0 && standings[place - 1].merit() == standings[place].merit();
            standings[place].rank = if is_level {
                standings[place - 1].rank
            } else {
                place + 1
            };
        }
        standings
    }

    fn tallies(&self) -> Vec<Tally> {
        let points = self.points_by_entrant();
        let mut tallies: Vec<Tally> = points
            .iter()
            .map(|&points| Tally {
                points,
                ..Tally::default()
            })
            .collect();
        for (_, pairing) in self.counted() {
            for (seat, &entrant) in pairing.entrants.iter().enumerate() {
                let tally = &mut tallies[entrant];
                tally.was_paired = true;
                if pairing.is_pending() || pairing.is_bye() {
                    continue;
                }
                tally.games += 1;
                if pairing.winning_seat() == Some(seat) {
                    tally.wins += Points::ONE;
                }
                let others = pairing.entrants.len() as u64 - 1;
                for other in pairing.other_seats(seat) {
                    let theirs = points[pairing.entrants[other]].0;
                    tally.buchholz += Points(theirs / others);
                    tally.sonneborn_berger +=
                        Points(theirs * pairing.half_points(seat, other) / (2 * others));
                }
            }
        }
        tallies
    }

    fn points_by_entrant(&self) -> Vec<Points> {
        let mut points = vec![Points::default(); self.entrants.len()];
        if self.is_knockout() {
            for played in self.bracket().concat() {
                if let Contender::Entrant(winner) = played.winner {
                    points[winner] += Points::ONE;
                }
            }
            return points;
        }
        for (_, pairing) in self.counted() {
            for (seat, &entrant) in pairing.entrants.iter().enumerate() {
                points[entrant] += pairing.points(seat, &self.terms);
            }
        }
        points
    }
}

impl Standing {
    fn merit(&self) -> (Points, &[Points]) {
        (self.points, &self.tie_breaks)
    }
}
