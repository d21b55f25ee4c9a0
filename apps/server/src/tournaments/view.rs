//! A tournament as the API shows it.

use starhop_protocol::tournaments::{PairingInfo, StandingInfo, TournamentInfo};
use starhop_tournament::{ABSENT, Pairing, Stage, Standing};

use super::desk::Snapshot;
use super::organised::Organised;

impl Snapshot {
    pub(super) fn info(&self) -> TournamentInfo {
        let organised = &*self.organised;
        let play = &organised.play;
        let mut rounds = vec![Vec::new(); play.round];
        for (number, pairing) in play.counted() {
            rounds[pairing.round - 1].push(organised.pairing_info(number, pairing));
        }
        TournamentInfo {
            id: organised.id.to_string(),
            name: organised.name.clone(),
            organiser: organised.organiser.to_string(),
            system: play.terms.system.name().to_owned(),
            rules: organised.rules.clone(),
            clock: organised.clock.clone(),
            rated: organised.is_rated,
            public: organised.is_public,
            on_boards: play.is_on_boards,
            pause: organised.pause / 1_000,
            no_show: organised.no_show / 1_000,
            starts_at: organised.starts_at().map(|time| time.to_string()),
            started: play.round > 0,
            ended: play.stage == Stage::Ended,
            held: organised.is_held,
            planned_rounds: play.planned_rounds(),
            rounds,
            tie_breaks: play
                .tie_breaks()
                .iter()
                .map(|tie_break| tie_break.name().to_owned())
                .collect(),
            standings: self
                .standings
                .iter()
                .map(|standing| organised.standing_info(standing))
                .collect(),
        }
    }
}

impl Organised {
    fn pairing_info(&self, number: usize, pairing: &Pairing) -> PairingInfo {
        let players: Vec<String> = pairing
            .entrants
            .iter()
            .map(|&entrant| self.play.entrants[entrant].id.clone())
            .collect();
        let placed = players.iter().zip(pairing.places.iter().flatten());
        let absent: Vec<String> = placed
            .filter(|&(_, &place)| place == ABSENT)
            .map(|(id, _)| id.clone())
            .collect();
        let last = players.len() - absent.len() + 1;
        let shown = |&place: &usize| if place == ABSENT { last } else { place };
        PairingInfo {
            number,
            game: self.game_of(number).map(String::from),
            bye: pairing.is_bye(),
            places: pairing
                .places
                .as_ref()
                .map(|places| places.iter().map(shown).collect()),
            corrected: pairing.is_corrected,
            players,
            absent,
        }
    }

    fn standing_info(&self, standing: &Standing) -> StandingInfo {
        let entrant = &self.play.entrants[standing.entrant];
        StandingInfo {
            rank: standing.rank,
            player: entrant.id.clone(),
            name: self.name_of(standing.entrant).to_string(),
            status: entrant.status.name().to_owned(),
            points: standing.points.as_number(),
            tie_breaks: standing
                .tie_breaks
                .iter()
                .map(|points| points.as_number())
                .collect(),
            games: standing.games,
        }
    }
}
