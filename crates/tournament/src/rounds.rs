//! From the start, round by round, to the end.

use std::cmp::Reverse;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;
use starhop_words::{Text, text};

use crate::entrant::{Entrant, Status};
use crate::history::History;
use crate::pairing::Pairing;
use crate::terms::System;
use crate::tournament::{Stage, Tournament};

const FEWEST_SWISS_ROUNDS: usize = 3;

impl Tournament {
    /// Also pairs the first round. A tournament that has begun is left as it is.
    pub fn start(&mut self) -> Result<(), Text> {
        if self.stage != Stage::Open {
            return Ok(());
        }
        if self.lacks_players() {
            return Err(text!("tournament-too-few"));
        }
        let mut seeding = self.entrants_where(|entrant| !entrant.is_gone());
        seeding.shuffle(&mut self.lots());
        seeding.sort_by_key(|&number| Reverse(self.entrants[number].rating));
        self.seeding = seeding;
        self.stage = Stage::Running;
        self.pair_round();
        Ok(())
    }

    pub(crate) fn lots(&self) -> Pcg64 {
        Pcg64::seed_from_u64(self.seed.wrapping_add(self.round as u64))
    }

    /// How many rounds there will be, if that is known.
    pub fn planned_rounds(&self) -> Option<usize> {
        if self.terms.rounds.is_some() || self.stage == Stage::Open {
            return self.terms.rounds;
        }
        match self.terms.system {
            System::Knockout => Some(self.bracket_rounds()),
            System::Swiss => {
                let field = self.seeding.len() + self.latecomers().len();
                let to_find_a_winner = field.next_power_of_two().ilog2() as usize;
                let to_meet_everyone = field.next_multiple_of(2).saturating_sub(1);
                let most = if field == 2 {
                    FEWEST_SWISS_ROUNDS
                } else {
                    to_meet_everyone
                };
                Some(to_find_a_winner.max(FEWEST_SWISS_ROUNDS).min(most))
            }
            System::RoundRobin | System::DoubleRoundRobin => {
                let is_on_schedule = self.terms.is_duel() && self.round <= self.scheduled_rounds();
                let has_newcomers = self.latecomers().iter().any(|entrant| !entrant.is_gone());
                (is_on_schedule && !has_newcomers).then(|| self.scheduled_rounds())
            }
        }
    }

    /// Those who were not there at the start, and who play or have played.
    fn latecomers(&self) -> Vec<&Entrant> {
        let seeds = self.seeds();
        let has_played = |number| {
            self.pairings
                .iter()
                .any(|pairing| pairing.seat_of(number).is_some())
        };
        let unseeded = self
            .entrants
            .iter()
            .enumerate()
            .filter(|&(number, _)| seeds[number] == usize::MAX);
        unseeded
            .filter(|&(number, entrant)| !entrant.is_gone() || has_played(number))
            .map(|(_, entrant)| entrant)
            .collect()
    }

    pub fn is_between_rounds(&self) -> bool {
        self.stage == Stage::Running && !self.pairings.iter().any(Pairing::is_pending)
    }

    /// Whether nothing is left to play.
    pub fn is_complete(&self) -> bool {
        if !self.is_between_rounds() {
            return false;
        }
        if self.is_knockout() {
            return self.round >= self.bracket_rounds();
        }
        if self.field_size() < 2 {
            return true;
        }
        match self.terms.system.cycles() {
            Some(_) if self.terms.rounds.is_none() => {
                self.owed_meetings(&History::of(self)).is_empty()
            }
            _ => self
                .planned_rounds()
                .is_some_and(|rounds| self.round >= rounds),
        }
    }

    /// Whether too few could play for a round to be worth pairing. A knockout goes on by forfeits.
    pub fn lacks_players(&self) -> bool {
        let is_under_way = self.is_knockout() && self.stage == Stage::Running;
        !is_under_way && self.entrants_where(Entrant::is_available).len() < 2
    }

    pub fn next_round(&mut self) -> Result<(), Text> {
        self.check_not_ended()?;
        if !self.is_between_rounds() || self.is_complete() {
            return Err(text!("tournament-round-not-over"));
        }
        if self.lacks_players() {
            return Err(text!("tournament-too-few"));
        }
        self.pair_round();
        Ok(())
    }

    fn pair_round(&mut self) {
        self.round += 1;
        if self.is_knockout() {
            return self.mend_bracket();
        }
        let history = History::of(self);
        let tables = if !self.terms.is_duel() {
            self.larger_tables(&history)
        } else if self.terms.system == System::Swiss {
            self.swiss_tables(&history)
        } else {
            self.round_robin_tables(&history)
        };
        for table in tables {
            self.add_pairing(self.round, table, 0);
        }
        for entrant in &mut self.entrants {
            if entrant.status == Status::SitsOut {
                entrant.status = Status::Playing;
            }
        }
    }

    /// Those who can play: by points, and then as they were seeded.
    pub(crate) fn field_in_order(&self, history: &History) -> Vec<usize> {
        let seeds = self.seeds();
        let mut field = self.entrants_where(Entrant::is_available);
        field.sort_by_key(|&number| (Reverse(history.of_entrant(number).points), seeds[number]));
        field
    }

    /// By entrant. Whoever came late is behind all the others.
    pub(crate) fn seeds(&self) -> Vec<usize> {
        let mut seeds = vec![usize::MAX; self.entrants.len()];
        for (seed, &number) in self.seeding.iter().enumerate() {
            seeds[number] = seed;
        }
        seeds
    }

    /// Games that have no result yet do not count.
    pub fn end(&mut self) {
        self.stage = Stage::Ended;
        for pairing in &mut self.pairings {
            pairing.is_void |= pairing.is_pending();
        }
    }
}
