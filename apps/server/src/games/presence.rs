//! Who is at a game now, and who has been away for long.

use starhop_rules::Seat;
use starhop_table::Millis;

use super::holder::Holder;
use super::hosted::Hosted;
use crate::ids::PlayerId;

/// How long the seat to move must have been both away and silent before the computer may take it.
const ABANDONED_AFTER: Millis = 3 * 60_000;
/// With more than this on the clock, being away is normal, and the clock deals with leavers.
const UNHURRIED: Millis = 60 * 60_000;

struct Departure {
    player: PlayerId,
    at: Millis,
}

#[derive(Default)]
pub(super) struct Presence {
    /// One entry for each connection: its player, if it has said who it is.
    visitors: Vec<Option<PlayerId>>,
    /// When the person to move last closed a connection.
    departure: Option<Departure>,
}

impl Presence {
    pub(super) fn enter(&mut self, player: Option<PlayerId>) {
        self.visitors.push(player);
    }

    pub(super) fn leave(&mut self, player: Option<&PlayerId>, hosted: &Hosted, now: Millis) {
        let mut visitors = self.visitors.iter();
        if let Some(index) = visitors.position(|visitor| visitor.as_ref() == player) {
            self.visitors.swap_remove(index);
        }
        if let Some(player) = player
            && hosted.person_in(hosted.game().position().turn()) == Some(player)
        {
            self.departure = Some(Departure {
                player: player.clone(),
                at: now,
            });
        }
    }

    pub(super) fn is_connected(&self, player: &PlayerId) -> bool {
        let mut players = self.visitors.iter().flatten();
        players.any(|visitor| visitor == player)
    }

    /// The connections that do not belong to someone seated.
    pub(super) fn spectators(&self, hosted: &Hosted) -> usize {
        let players = self.visitors.iter().flatten();
        let seated = players.filter(|player| hosted.is_seated(player)).count();
        self.visitors.len() - seated
    }

    /// When the seat to move counts as abandoned, if its person stays away.
    pub(super) fn abandoned_at(&self, hosted: &Hosted) -> Option<Millis> {
        let seat = hosted.game().turn()?;
        let person = hosted.person_in(seat)?;
        if self.is_connected(person) {
            return None;
        }
        let moved_at = hosted.state.moved_at;
        let time_left = hosted.table().time_left(seat, moved_at);
        if time_left.is_some_and(|time| time > UNHURRIED) {
            return None;
        }
        let quiet_since = match &self.departure {
            Some(departure) if departure.player == *person => departure.at.max(moved_at),
            _ => moved_at,
        };
        Some(quiet_since + ABANDONED_AFTER)
    }

    /// Whether the seat to move is abandoned.
    pub(super) fn is_abandoned(&self, hosted: &Hosted, now: Millis) -> bool {
        self.abandoned_at(hosted).is_some_and(|time| time <= now)
    }

    /// Whether the computer could take a seat.
    pub(super) fn is_replaceable(&self, hosted: &Hosted, seat: Seat, now: Millis) -> bool {
        if !hosted.game().is_playing(seat) {
            return false;
        }
        let is_open = hosted.holder(seat).is_some_and(Holder::is_open);
        let is_to_move = hosted.game().turn() == Some(seat);
        is_open || (is_to_move && self.is_abandoned(hosted, now))
    }
}
