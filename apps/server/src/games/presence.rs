//! Who is at a game now, and who has kept it waiting for long.

use starhop_rules::Seat;
use starhop_table::{Millis, Standpoint};

use super::holder::Holder;
use super::hosted::Hosted;
use super::rated::UNHURRIED;
use crate::ids::PlayerId;

/// How long someone must have been both away and silent before the others may act for them.
pub(super) const ABANDONED_AFTER: Millis = 3 * 60_000;
/// The same for someone who is connected, and has no clock to answer to: a page can stay open for ever.
const FORGOTTEN_AFTER: Millis = 24 * 60 * 60_000;

struct Departure {
    player: PlayerId,
    at: Millis,
}

pub(super) struct Presence {
    /// One entry for each connection: its player, if it has said who it is.
    visitors: Vec<Option<PlayerId>>,
    /// When the host and those seated last closed a connection.
    departures: Vec<Departure>,
    /// Nobody could be connected before this, so nobody was away either.
    server_started_at: Millis,
}

impl Presence {
    pub(super) fn new(server_started_at: Millis) -> Presence {
        Presence {
            visitors: Vec::new(),
            departures: Vec::new(),
            server_started_at,
        }
    }

    pub(super) fn enter(&mut self, player: Option<PlayerId>) {
        self.visitors.push(player);
    }

    /// Returns whether the table may come to wait for the one who left.
    pub(super) fn leave(
        &mut self,
        player: Option<&PlayerId>,
        hosted: &Hosted,
        now: Millis,
    ) -> bool {
        let mut visitors = self.visitors.iter();
        if let Some(index) = visitors.position(|visitor| visitor.as_ref() == player) {
            self.visitors.swap_remove(index);
        }
        let Some(player) = player else {
            return false;
        };
        let has_part = hosted.is_seated(player) || hosted.host() == player;
        if !has_part || hosted.is_over() {
            return false;
        }
        self.departures.retain(|earlier| earlier.player != *player);
        self.departures.push(Departure {
            player: player.clone(),
            at: now,
        });
        true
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

    /// When the others may act for whoever the table waits for, if nothing changes: the host while
    /// seats are open, and then the person to move.
    pub(super) fn patience_ends_at(&self, hosted: &Hosted) -> Option<Millis> {
        let seat = hosted.game().turn()?;
        if !hosted.is_full() {
            return Some(self.host_away_at(hosted));
        }
        let person = hosted.person_in(seat)?;
        let patience = patience(hosted, seat, self.is_connected(person))?;
        let waiting_since = self.last_sign_of(person, hosted).max(hosted.state.moved_at);
        Some(waiting_since + patience)
    }

    fn host_away_at(&self, hosted: &Hosted) -> Millis {
        let patience = if self.is_connected(hosted.host()) {
            FORGOTTEN_AFTER
        } else {
            ABANDONED_AFTER
        };
        self.last_sign_of(hosted.host(), hosted) + patience
    }

    /// Time in which the table was still changing hands counts against nobody.
    fn last_sign_of(&self, player: &PlayerId, hosted: &Hosted) -> Millis {
        let mut departures = self.departures.iter();
        let departure = departures.find(|departure| departure.player == *player);
        let left_at = departure.map_or(0, |departure| departure.at);
        left_at
            .max(hosted.state.seated_at)
            .max(self.server_started_at)
    }

    pub(super) fn has_patience_ended(&self, hosted: &Hosted, now: Millis) -> bool {
        self.patience_ends_at(hosted).is_some_and(|end| end <= now)
    }

    pub(super) fn is_host_away(&self, hosted: &Hosted, now: Millis) -> bool {
        !hosted.is_full() && self.has_patience_ended(hosted, now)
    }

    /// Whether the computer could take a seat.
    pub(super) fn is_replaceable(&self, hosted: &Hosted, seat: Seat, now: Millis) -> bool {
        if hosted.state.is_rated || hosted.is_competing() || !hosted.game().is_playing(seat) {
            return false;
        }
        if !hosted.is_full() {
            return hosted.holder(seat).is_some_and(Holder::is_open);
        }
        hosted.game().turn() == Some(seat) && self.has_patience_ended(hosted, now)
    }

    /// How a player stands to this game, given who is here.
    pub(super) fn standpoint(&self, hosted: &Hosted, player: &PlayerId, now: Millis) -> Standpoint {
        let replaceable = hosted.seats_where(|seat, _| self.is_replaceable(hosted, seat, now));
        let standpoint = hosted.standpoint(player);
        standpoint
            .with_replaceable(replaceable)
            .with_host_away(self.is_host_away(hosted, now))
    }
}

/// How long the table waits for the person to move. `None` leaves that to their running clock.
fn patience(hosted: &Hosted, seat: Seat, is_connected: bool) -> Option<Millis> {
    let table = hosted.table();
    let time_left = table.time_left(seat, hosted.state.moved_at);
    let is_unhurried = time_left.is_some_and(|time| time > UNHURRIED);
    if !is_connected && !is_unhurried {
        return Some(ABANDONED_AFTER);
    }
    match time_left {
        None => Some(FORGOTTEN_AFTER),
        Some(_) if table.deadline().is_some() => None,
        // No clock runs before the first move.
        Some(time) => Some(time.max(ABANDONED_AFTER)),
    }
}
