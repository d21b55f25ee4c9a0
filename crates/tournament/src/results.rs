//! Results: from the server's games, and from the organiser.

use starhop_words::{Text, text};

use crate::entrant::{Kind, Status};
use crate::pairing::{ABSENT, Pairing, Venue};
use crate::tournament::{Stage, Tournament};

impl Tournament {
    /// Takes in a game that has ended on the server, unless the organiser has had the last word already.
    pub fn game_ended(&mut self, number: usize, places: Vec<usize>) {
        let pairing = &mut self.pairings[number];
        pairing.venue = Venue::Played;
        if !pairing.is_pending() {
            return;
        }
        for (&seated, &place) in pairing.entrants.iter().zip(&places) {
            let entrant = &mut self.entrants[seated];
            if place == ABSENT && entrant.kind == Kind::Person && !entrant.is_gone() {
                entrant.status = Status::Away;
            }
        }
        pairing.places = Some(places);
        self.mend_bracket();
    }

    /// Enters or corrects a result. Only the order of the places matters, and [`ABSENT`].
    pub fn enter_result(&mut self, number: usize, places: Vec<usize>) -> Result<(), Text> {
        let pairing = self
            .pairings
            .get(number)
            .filter(|pairing| !pairing.is_void && !pairing.is_bye());
        let pairing = pairing.ok_or_else(|| text!("tournament-no-such-pairing"))?;
        let seats = pairing.entrants.len();
        if places.len() != seats || places.iter().any(|&place| place > seats) {
            return Err(text!("tournament-bad-places", count = seats));
        }
        let places = Some(ranked(&places));
        if pairing.places == places {
            return Ok(());
        }
        let mut corrected = self.clone();
        corrected.pairings[number] = Pairing {
            places,
            is_corrected: pairing.places.is_some() || pairing.venue != Venue::Elsewhere,
            ..pairing.clone()
        };
        corrected.excuse(pairing, number);
        corrected.mend_bracket();
        self.check_sequel(&corrected, pairing)?;
        if self.stage == Stage::Ended {
            corrected.end();
        }
        *self = corrected;
        Ok(())
    }

    /// Whoever did come after all is no longer away. `before` is what the pairing with this number was.
    fn excuse(&mut self, before: &Pairing, number: usize) {
        let places = before
            .places
            .iter()
            .flatten()
            .zip(self.pairings[number].places.iter().flatten());
        for (&seated, (&old, &new)) in before.entrants.iter().zip(places) {
            let entrant = &mut self.entrants[seated];
            if old == ABSENT && new != ABSENT && entrant.status == Status::Away {
                entrant.status = Status::Playing;
            }
        }
    }

    /// Someone who has left loses a game for two on a wooden board. The server resigns those that it hosts.
    pub(crate) fn forfeit_on_board(&mut self, leaver: usize) {
        for pairing in &mut self.pairings {
            if pairing.awaits_organiser()
                && pairing.entrants.len() == 2
                && let Some(seat) = pairing.seat_of(leaver)
            {
                pairing.places = Some(if seat == 0 { vec![2, 1] } else { vec![1, 2] });
            }
        }
        self.mend_bracket();
    }

    /// A correction in a knockout may not unmake a later round's result, nor call for a game after the end.
    fn check_sequel(&self, corrected: &Tournament, changed: &Pairing) -> Result<(), Text> {
        for (before, after) in self.pairings.iter().zip(&corrected.pairings) {
            let was_decided =
                before.round > changed.round && before.places.is_some() && !before.is_bye();
            if was_decided && after.is_void && !before.is_void {
                return Err(text!("tournament-played-on"));
            }
        }
        let is_replay = |pairing: &Pairing| {
            pairing.is_pending() && pairing.round == changed.round && pairing.slot == changed.slot
        };
        if self.stage == Stage::Ended && corrected.pairings.iter().any(is_replay) {
            return Err(text!("tournament-needs-winner"));
        }
        Ok(())
    }
}

/// Each place becomes one more than the number who came ahead.
fn ranked(places: &[usize]) -> Vec<usize> {
    let rank = |&own: &usize| {
        let ahead = places
            .iter()
            .filter(|&&other| other != ABSENT && other < own);
        if own == ABSENT {
            ABSENT
        } else {
            ahead.count() + 1
        }
    };
    places.iter().map(rank).collect()
}
