//! The people who share a library, and their careers.

use std::cmp::Reverse;

use starhop_career::{Career, Listed, Played, is_same_name, names_in, seat_of, viewpoint};
use starhop_rules::Rules;
use starhop_store::{FiledSheet, Library, StoreError};
use starhop_table::Player;

use crate::client::Client;
use crate::setup::Occupant;

/// Every saved game's scoresheet, as it stood when this was read.
#[derive(Default)]
pub(crate) struct Household {
    /// The name in the settings, which may be empty.
    owner: String,
    /// Oldest first.
    games: Vec<FiledSheet>,
}

impl Household {
    pub(crate) fn read(client: &Client) -> Result<Household, StoreError> {
        let mut games = client.library(Library::scoresheets)?;
        games.sort_by_key(|game| (game.time, game.id));
        let owner = client.settings().name.clone();
        Ok(Household { owner, games })
    }

    pub(crate) fn career(&self, name: &str) -> Career {
        let mut played = Vec::new();
        for game in &self.games {
            if let Some(seat) = seat_of(&game.sheet, name, &self.owner) {
                played.push(Played {
                    id: game.id.to_string(),
                    time: game.time,
                    day: game.day.clone(),
                    sheet: game.sheet.clone(),
                    seat,
                });
            }
        }
        Career::new(played)
    }

    /// Everyone who has finished a game: the owner, and then whoever has finished most. With nobody, the owner.
    pub(crate) fn people(&self) -> Vec<String> {
        let mut counts: Vec<(&str, usize)> = Vec::new();
        let finished = self
            .games
            .iter()
            .filter(|game| game.sheet.winners_text().is_some());
        for name in finished.flat_map(|game| names_in(&game.sheet, &self.owner)) {
            match counts
                .iter_mut()
                .find(|(known, _)| is_same_name(known, name))
            {
                Some((_, count)) => *count += 1,
                None => counts.push((name, 1)),
            }
        }
        if counts.is_empty() {
            return vec![self.owner.clone()];
        }
        counts.sort_by_key(|&(name, count)| (!is_same_name(name, &self.owner), Reverse(count)));
        counts
            .into_iter()
            .map(|(name, _)| name.to_owned())
            .collect()
    }

    /// Each game with its id, as a list of them sees it.
    pub(crate) fn listed(&self) -> impl Iterator<Item = (i64, Listed<'_>)> {
        self.games.iter().map(|game| {
            let seat = viewpoint(&game.sheet, &self.owner);
            (
                game.id,
                Listed {
                    sheet: &game.sheet,
                    seat,
                },
            )
        })
    }
}

impl Client {
    /// A library that cannot be read has no games to go by, and play goes on.
    pub(crate) fn career(&self, name: &str) -> Career {
        Household::read(self).unwrap_or_default().career(name)
    }

    /// Gives each [`Occupant::Matched`] the level that suits the person of this name.
    #[doc(hidden)]
    pub fn settle(&self, occupants: &[Occupant], rules: &Rules, name: &str) -> Vec<Occupant> {
        if !occupants.contains(&Occupant::Matched) {
            return occupants.to_vec();
        }
        let strength = self.career(&Player::typed(name).name).matched_level(rules);
        let settled = |&occupant: &Occupant| match occupant {
            Occupant::Matched => Occupant::Computer(strength),
            other => other,
        };
        occupants.iter().map(settled).collect()
    }
}
