//! Putting finished online games in the library.

use std::collections::HashSet;

use starhop_protocol::{ClaimKind, PublishedGame};
use starhop_store::{StoreError, dated};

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

    /// An app works its hints out itself, so the server's record knows nothing of them.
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
        let has_played = has_played(published, me);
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
            if self.was_hinted(link) {
                record.note_hint();
            }
            self.library(|library| library.keep(link, &record))?;
            self.note_solitaire(&record)?;
        }
        // The note also keeps the lobby from fetching the game again.
        self.set_note(&format!("{KEPT}{link}"), "")
    }
}

fn has_played(published: &PublishedGame, me: &str) -> bool {
    let mut seats = published.game.seats.iter();
    let mut claims = published.claims.iter();
    seats.any(|seat| seat.player.as_deref() == Some(me))
        || claims.any(|claim| claim.kind == ClaimKind::Replaced && claim.player == me)
}
