//! Putting finished online games in the library.

use std::collections::HashSet;

use starhop_career::assess;
use starhop_format::Record;
use starhop_protocol::{Claim, ClaimKind, PublishedGame};
use starhop_rules::Seat;
use starhop_store::{StoreError, dated, note_end_time};

use crate::client::Client;
use crate::net::replica;

// How the keys of the library's notes begin. A game's link follows.
const KEPT: &str = "kept:";
const HINTED: &str = "hinted:";

impl Client {
    /// The links of the online games already dealt with, so that a deleted one stays deleted.
    pub(crate) fn kept_links(&self) -> HashSet<String> {
        self.keys_under(KEPT)
    }

    /// By id, since a link changes when its server moves to https.
    fn has_kept(&self, game_id: &str) -> bool {
        let ending = format!("/g/{game_id}");
        self.kept_links().iter().any(|link| link.ends_with(&ending))
    }

    /// An app works its hints out itself, and tells the server of them only in a rated game.
    pub(crate) fn note_online_hint(&self, link: &str) -> Result<(), StoreError> {
        self.set_note(&format!("{HINTED}{link}"), "")
    }

    pub(crate) fn was_hinted(&self, link: &str) -> bool {
        self.note(&format!("{HINTED}{link}")).is_some()
    }

    /// Puts an online game in the library, once, if it has a result and I played in it.
    pub(crate) fn keep(
        &self,
        link: &str,
        published: &PublishedGame,
        my_id: Option<&str>,
    ) -> Result<(), StoreError> {
        if published.game.report.ended.is_none() || self.has_kept(&published.game.id) {
            return Ok(());
        }
        let Some(me) = my_id else {
            return Ok(());
        };
        let own_seats = own_seats(published, me);
        let has_played = !own_seats.is_empty();
        if !has_played && published.game.host != me {
            return Ok(());
        }
        if has_played
            && !published.called_off
            && let Ok(mut record) = replica(published, 0)
        {
            if record.tag("Date").is_none() {
                record = dated(record);
            }
            if self.was_hinted(link) && record.hints() == 0 {
                record.note_hint();
            }
            self.make_own(&mut record, &own_seats);
            self.library(|library| library.keep(link, &record))?;
            self.note_solitaire(&record)?;
        }
        // The note also keeps the lobby from fetching the game again.
        self.set_note(&format!("{KEPT}{link}"), "")
    }

    /// Readies a record to count towards my own career, and nobody else's.
    fn make_own(&self, record: &mut Record, own_seats: &[Seat]) {
        record.set_own_seats(own_seats);
        // The server was given a stand-in for a name, which is not who I am here.
        if self.settings().name.is_empty() {
            for &seat in own_seats {
                record.table.rename(seat, "");
            }
        }
        if record.lone_person().is_some() {
            assess(record);
            note_end_time(record);
        }
    }

    /// The library's id for a game that has been kept.
    pub(crate) fn kept_id(&self, link: &str) -> Option<i64> {
        let slot = self.library(|library| library.kept(link)).ok()??;
        Some(slot.id)
    }
}

/// Also those in which the computer stands in for me.
fn own_seats(published: &PublishedGame, me: &str) -> Vec<Seat> {
    let mut numbers = Vec::new();
    for (number, seat) in (1..).zip(&published.game.seats) {
        let is_mine = |claim: &Claim| {
            claim.seat == number && claim.kind == ClaimKind::Replaced && claim.player == me
        };
        if seat.player.as_deref() == Some(me) || published.claims.iter().any(is_mine) {
            numbers.push(number);
        }
    }
    numbers.into_iter().filter_map(Seat::from_number).collect()
}
