//! Whom a line for partners is meant for.

use starhop_format::Record;
use starhop_protocol::PublishedGame;
use starhop_table::{Standpoint, printable};
use starhop_words::{Text, say};

/// The other people on my side at one moment, also those whose seat is only kept for them.
///
/// An app keeps those of the moment when a line was begun, so that it never reaches a former rival.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Partners {
    pub(crate) ids: Vec<String>,
    names: Vec<String>,
}

impl Partners {
    pub(crate) fn of(me: &Standpoint, record: &Record, game: &PublishedGame) -> Partners {
        let rules = record.game().rules();
        let mut partners = Partners::default();
        let Some(own) = rules.seats().find(|&seat| me.holds(seat)) else {
            return partners;
        };
        for seat in rules.partners(own).filter(|&seat| !me.holds(seat)) {
            let sitting = game.game.seats.get(seat.index());
            if let Some(claim) = game.claims.iter().find(|claim| claim.seat == seat.number()) {
                partners.ids.push(claim.player.clone());
                partners.names.push(printable(&claim.name));
            } else if let Some(id) = sitting.and_then(|state| state.player.clone()) {
                partners.ids.push(id);
                partners.names.push(record.player_name(seat).to_string());
            }
        }
        partners
    }

    /// "Ada and Cy", or `None` if there is nobody.
    pub(crate) fn names(&self) -> Option<Text> {
        let names = self.names.iter().map(|name| Text::from(name.as_str()));
        (!self.names.is_empty()).then(|| Text::all_of(names))
    }

    /// What to call the field in which a line for them is typed.
    pub fn prompt(&self) -> String {
        match self.names() {
            Some(names) => say!("app-partner-chat-prompt", names = names),
            None => say!("app-partner-chat-prompt-alone"),
        }
    }
}
