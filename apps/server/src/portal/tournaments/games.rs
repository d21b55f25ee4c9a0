//! The tables of one round.

use starhop_protocol::portal::{PortalRow, PortalSection};
use starhop_tournament::{ABSENT, Pairing, Venue};
use starhop_words::{Text, text};

use super::shown::{Shown, Table};
use crate::portal::parts::{facts, list, marked_if, opponents, row, study_button, to_game};

impl Shown<'_> {
    pub(super) fn games_section(&self, round: usize) -> PortalSection {
        let tables = self.round(round);
        let (shown, parts) = self.part_of(&format!("games/{round}"), &tables);
        let with_buttons = |table: &Table<'_>| {
            let played = table
                .game
                .clone()
                .filter(|_| table.pairing.venue == Venue::Played);
            PortalRow {
                buttons: played
                    .map(study_button)
                    .into_iter()
                    .chain(self.result_button(table.number, table.pairing))
                    .collect(),
                ..self.table_row(table)
            }
        };
        let mut games = list(
            text!("tournament-round", round = round),
            shown.iter().map(with_buttons).collect(),
            text!("tournament-not-paired"),
        );
        if self.play.round > 1 {
            let round_button = |other: usize| {
                marked_if(
                    other == round,
                    other.into(),
                    self.to_view(&format!("games/{other}")),
                )
            };
            games
                .buttons
                .extend((1..=self.play.round).map(round_button));
        }
        games.buttons.extend(parts);
        games
    }

    pub(super) fn table_row(&self, table: &Table<'_>) -> PortalRow {
        let Table {
            sign,
            pairing,
            game,
            ..
        } = table;
        let mut details = vec![self.result_of(pairing, game.is_some())];
        if pairing.is_corrected {
            details.push(text!("tournament-corrected"));
        }
        PortalRow {
            lead: sign.to_string(),
            is_marked: self.own.is_some_and(|own| pairing.seat_of(own).is_some()),
            target: game.clone().map(to_game),
            ..row(opponents(self.names_at(pairing)), facts(details))
        }
    }

    pub(super) fn result_of(&self, pairing: &Pairing, is_played_here: bool) -> Text {
        let names = self.names_at(pairing);
        let places = match &pairing.places {
            _ if pairing.is_bye() => return text!("tournament-bye"),
            None if is_played_here => return text!("tournament-being-played"),
            None => return text!("tournament-on-a-board"),
            Some(places) => places,
        };
        let mut placed: Vec<(usize, Text)> = places.iter().copied().zip(names).collect();
        placed.sort_by_key(|&(place, _)| place);
        let (absent, present): (Vec<_>, Vec<_>) =
            placed.into_iter().partition(|&(place, _)| place == ABSENT);
        let mut told = match &present[..] {
            [] => return text!("tournament-nobody-came"),
            [(_, winner)] | [(_, winner), (2, _)] => {
                vec![text!("outcome-winner", name = winner.clone())]
            }
            [_, _] => vec![text!("outcome-draw")],
            _ => vec![Text::list(present.into_iter().map(|(place, name)| {
                text!(
                    "tournament-placed",
                    place = text!("place", place = place),
                    name = name
                )
            }))],
        };
        if !absent.is_empty() {
            told.push(text!(
                "tournament-did-not-come",
                names = Text::all_of(absent.into_iter().map(|(_, name)| name))
            ));
        }
        facts(told)
    }
}
