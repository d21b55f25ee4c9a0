//! A tournament as the server keeps it.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use starhop_format::SeatName;
use starhop_protocol::tournaments::Competition;
use starhop_rules::{Rules, Strength};
use starhop_table::{Millis, TimeControl};
use starhop_tournament::{Kind, Stage, Tournament, Venue};
use starhop_words::{Text, text};

use crate::games::{Contestant, Fixture};
use crate::ids::{GameId, PlayerId, TournamentId};
use crate::players::Person;

/// It is stored as JSON, so new fields need defaults.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Organised {
    pub(crate) id: TournamentId,
    pub(crate) name: String,
    pub(crate) organiser: PlayerId,
    /// For a full table.
    pub(super) rules: String,
    pub(super) clock: Option<String>,
    pub(crate) is_rated: bool,
    pub(super) is_public: bool,
    pub(super) pause: Millis,
    pub(crate) no_show: Millis,
    /// Unix time.
    pub(super) start_time: Option<i64>,
    /// Whether each next round waits for the organiser.
    pub(crate) is_held: bool,
    /// In server time. Set during a pause.
    pub(crate) next_round_at: Option<Millis>,
    /// That of the request that made it.
    pub(super) creation_nonce: Option<String>,
    /// Those of the latest commands, the oldest first.
    pub(super) nonces: Vec<String>,
    pub(crate) play: Tournament,
}

impl Organised {
    pub(crate) fn rules(&self) -> Rules {
        self.rules.parse().unwrap_or_default()
    }

    pub(crate) fn clock(&self) -> Option<TimeControl> {
        TimeControl::parse(self.clock.as_deref()?).ok()
    }

    /// `None` once it has begun.
    pub(crate) fn starts_at(&self) -> Option<Timestamp> {
        let time = self.start_time.filter(|_| self.play.stage == Stage::Open)?;
        Timestamp::from_second(time).ok()
    }

    /// `None` unless the pairing is played here.
    pub(crate) fn game_of(&self, pairing: usize) -> Option<GameId> {
        (self.play.pairings[pairing].venue != Venue::Elsewhere).then(|| self.id.game(pairing))
    }

    pub(crate) fn name_of(&self, entrant: usize) -> Text {
        let entrant = &self.play.entrants[entrant];
        match entrant.kind {
            // It has no name but the number that tells it from others at its level.
            Kind::Computer(level) => {
                let name = SeatName::ComputerAt(strength_at(level)).text();
                match entrant.name.split_once(' ') {
                    Some((_, number)) => text!("tournament-numbered", name = name, number = number),
                    None => name,
                }
            }
            _ if entrant.name.is_empty() => text!("portal-deleted-player"),
            _ => Text::from(&entrant.name),
        }
    }

    /// The numbers of the pairings whose games are not known to be over.
    pub(super) fn live_pairings(&self) -> Vec<usize> {
        let numbers = 0..self.play.pairings.len();
        numbers
            .filter(|&number| self.play.pairings[number].venue == Venue::Live)
            .collect()
    }

    /// Whether anything can happen in it without a request.
    pub(super) fn is_awake(&self) -> bool {
        self.starts_at().is_some()
            || self.next_round_at.is_some()
            || !self.live_pairings().is_empty()
    }

    /// A change may be followed by steps that a crash would leave undone.
    pub(super) fn needs_look_after_restart(&self) -> bool {
        self.is_awake()
            || (self.play.is_between_rounds() && !self.is_held)
            || self.play.is_complete()
    }

    pub(super) fn is_due(&self, now: Millis) -> bool {
        self.is_due_to_start() || self.next_round_at.is_some_and(|at| at <= now)
    }

    /// With too few players, it starts as soon as there are enough.
    fn is_due_to_start(&self) -> bool {
        self.starts_at()
            .is_some_and(|time| time <= Timestamp::now())
            && !self.play.lacks_players()
    }

    /// Takes the next step that needs no organiser: the start, a pause, a round or the end.
    pub(super) fn advance(&mut self, now: Millis) -> Result<(), Text> {
        if self.is_due_to_start() {
            self.play.start()?;
        }
        if self.play.is_complete() {
            self.play.end();
        }
        if self.is_held || !self.play.is_between_rounds() || self.play.lacks_players() {
            self.next_round_at = None;
        } else if *self.next_round_at.get_or_insert(now + self.pause) <= now {
            self.next_round_at = None;
            self.play.next_round()?;
        }
        Ok(())
    }

    pub(super) fn fixture(&self, number: usize) -> Fixture {
        let pairing = &self.play.pairings[number];
        let contestant = |&entrant: &usize| {
            let entrant = &self.play.entrants[entrant];
            match entrant.kind {
                Kind::Computer(level) => Contestant::Computer(strength_at(level)),
                _ => Contestant::Person(Person::guest(
                    entrant.id.clone().into(),
                    entrant.name.clone(),
                )),
            }
        };
        let rules = self.rules();
        Fixture {
            id: self.id.game(number),
            competition: Competition {
                id: self.id.to_string(),
                name: self.name.clone(),
                round: pairing.round,
                no_show: self.no_show,
            },
            rules: rules.for_players(pairing.entrants.len() * rules.side_size()),
            clock: self.clock(),
            is_public: self.is_public,
            is_rated: self.is_rated,
            sides: pairing.entrants.iter().map(contestant).collect(),
        }
    }
}

fn strength_at(level: usize) -> Strength {
    Strength::new(level).unwrap_or(Strength::WEAKEST)
}
