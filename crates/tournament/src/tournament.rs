//! A tournament's state, and who is in it.

use serde::{Deserialize, Serialize};
use starhop_words::{Text, text};

use crate::entrant::{Entrant, Kind, Status};
use crate::pairing::{ABSENT, Pairing, Venue};
use crate::terms::{System, Terms};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Open,
    Running,
    Ended,
}

/// Its two lists only grow, so a number in either names the same thing for ever. They are stored apart from the rest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    pub terms: Terms,
    pub stage: Stage,
    /// The latest that has been paired, or 0.
    pub round: usize,
    /// Whether every game is played on a wooden board.
    pub is_on_boards: bool,
    /// For drawing lots.
    pub(crate) seed: u64,
    /// The entrants at the start, best first, and then those who have taken a knockout's byes.
    pub(crate) seeding: Vec<usize>,
    #[serde(skip)]
    pub entrants: Vec<Entrant>,
    #[serde(skip)]
    pub pairings: Vec<Pairing>,
}

impl Tournament {
    pub fn new(terms: Terms, seed: u64) -> Tournament {
        Tournament {
            terms,
            stage: Stage::Open,
            round: 0,
            is_on_boards: false,
            seed,
            seeding: Vec::new(),
            entrants: Vec::new(),
            pairings: Vec::new(),
        }
    }

    /// Whether stored parts fit together. Nothing else here may be asked of a tournament in which they do not.
    pub fn is_sound(&self) -> bool {
        let Terms {
            system,
            table,
            rounds,
        } = self.terms;
        let are_known =
            |numbers: &[usize]| numbers.iter().all(|&number| number < self.entrants.len());
        let fits = |pairing: &Pairing| {
            let seats = pairing.entrants.len();
            let has_every_place = pairing
                .places
                .as_ref()
                .is_none_or(|places| places.len() == seats);
            (1..=table).contains(&seats)
                && (1..=self.round).contains(&pairing.round)
                && has_every_place
                && are_known(&pairing.entrants)
        };
        let is_seeded = self.round == 0 || self.seeding.len() >= 2;
        Terms::new(system, table, rounds).is_ok()
            && is_seeded
            && are_known(&self.seeding)
            && self.pairings.iter().all(fits)
    }

    pub fn find(&self, id: &str) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.id == id)
    }

    pub fn is_knockout(&self) -> bool {
        self.terms.system == System::Knockout
    }

    pub(crate) fn entrants_where(&self, is_wanted: impl Fn(&Entrant) -> bool) -> Vec<usize> {
        (0..self.entrants.len())
            .filter(|&number| is_wanted(&self.entrants[number]))
            .collect()
    }

    /// How many have not left.
    pub fn field_size(&self) -> usize {
        self.entrants_where(|entrant| !entrant.is_gone()).len()
    }

    /// Those that are not void, with their numbers.
    pub fn counted(&self) -> impl DoubleEndedIterator<Item = (usize, &Pairing)> {
        self.pairings
            .iter()
            .enumerate()
            .filter(|(_, pairing)| !pairing.is_void)
    }

    pub fn check_not_ended(&self) -> Result<(), Text> {
        if self.stage == Stage::Ended {
            return Err(text!("tournament-is-over"));
        }
        Ok(())
    }

    /// Whether a newcomer could enter now, or why not.
    pub fn check_entry(&self) -> Result<(), Text> {
        self.check_not_ended()?;
        let most = self.terms.most_entrants();
        if self.entrants.len() >= most {
            return Err(text!("tournament-full", most = most));
        }
        if self.is_knockout() && self.stage == Stage::Running && !self.has_bye_to_take() {
            return Err(text!("tournament-bracket-full"));
        }
        let is_last_round =
            self.terms.system == System::Swiss && self.planned_rounds() == Some(self.round);
        if is_last_round && self.stage == Stage::Running {
            return Err(text!("tournament-last-round"));
        }
        Ok(())
    }

    /// Someone who has entered before is back in. Returns their number.
    pub fn enter(&mut self, mut entrant: Entrant) -> Result<usize, Text> {
        if let Some(number) = self.find(&entrant.id) {
            match self.entrants[number].status {
                Status::Removed => return Err(text!("tournament-you-were-removed")),
                Status::Withdrawn | Status::Away => self.set_status(number, Status::Playing)?,
                Status::Playing | Status::SitsOut => {}
            }
            return Ok(number);
        }
        self.check_entry()?;
        entrant.name = self.distinct(&entrant.name);
        self.entrants.push(entrant);
        let number = self.entrants.len() - 1;
        self.seed_late(number);
        Ok(number)
    }

    fn distinct(&self, name: &str) -> String {
        let namesakes: Vec<&str> = self
            .entrants
            .iter()
            .map(|entrant| entrant.name.as_str())
            .filter(|taken| taken.starts_with(name))
            .collect();
        let mut distinct = name.to_owned();
        let mut count = 1;
        while namesakes.contains(&distinct.as_str()) {
            count += 1;
            distinct = format!("{name} {count}");
        }
        distinct
    }

    pub fn set_status(&mut self, number: usize, status: Status) -> Result<(), Text> {
        self.check_not_ended()?;
        if self.is_knockout() && status == Status::SitsOut {
            return Err(text!("tournament-no-sitting-out"));
        }
        let needs_place = self.is_knockout() && self.round > 0 && !self.seeding.contains(&number);
        if status == Status::Playing && needs_place && !self.has_bye_to_take() {
            return Err(text!("tournament-bracket-full"));
        }
        self.entrants[number].status = status;
        match status {
            Status::Playing => self.seed_late(number),
            Status::Withdrawn | Status::Removed => self.forfeit_on_board(number),
            Status::SitsOut | Status::Away => {}
        }
        Ok(())
    }

    fn seed_late(&mut self, number: usize) {
        if self.is_knockout() && self.has_bye_to_take() && !self.seeding.contains(&number) {
            self.seeding.push(number);
            self.mend_bracket();
        }
    }

    /// Seats these entrants, or gives one a bye. Anyone who is not available forfeits, which only happens at a table of two.
    pub(crate) fn add_pairing(&mut self, round: usize, entrants: Vec<usize>, slot: usize) {
        let seated = || entrants.iter().map(|&number| &self.entrants[number]);
        let mut places = None;
        if entrants.len() == 1 {
            places = Some(vec![1]);
        } else if !seated().all(Entrant::is_available) {
            places = Some(
                seated()
                    .map(|entrant| if entrant.is_available() { 1 } else { ABSENT })
                    .collect(),
            );
        }
        let needs_board =
            self.is_on_boards || seated().any(|entrant| entrant.kind == Kind::Offline);
        let venue = if needs_board || places.is_some() {
            Venue::Elsewhere
        } else {
            Venue::Live
        };
        self.pairings.push(Pairing {
            round,
            entrants,
            places,
            venue,
            is_corrected: false,
            is_void: false,
            slot,
        });
    }
}
