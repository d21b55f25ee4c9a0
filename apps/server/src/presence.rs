//! Who is at a game now, and who has been away for long.

use starhop_rules::Seat;
use starhop_table::Millis;

use crate::hosted::Hosted;

/// How long the seat to move must have been both away and silent before the computer may take it.
const ABANDONED_AFTER: Millis = 3 * 60_000;
/// With more than this on the clock, being away is normal, and the clock deals with leavers.
const UNHURRIED: Millis = 60 * 60_000;

#[derive(Default)]
pub(crate) struct Presence {
    /// One entry for each connection: its player, if it has said who it is.
    visitors: Vec<Option<String>>,
    /// When the person to move last closed a connection.
    left: Option<(String, Millis)>,
}

impl Presence {
    pub(crate) fn enter(&mut self, player: Option<String>) {
        self.visitors.push(player);
    }

    pub(crate) fn leave(&mut self, player: Option<&str>, game: &Hosted, now: Millis) {
        if let Some(at) = self
            .visitors
            .iter()
            .position(|visitor| visitor.as_deref() == player)
        {
            self.visitors.swap_remove(at);
        }
        if let Some(player) =
            player.filter(|&player| game.person_in(game.game().position().turn()) == Some(player))
        {
            self.left = Some((player.to_owned(), now));
        }
    }

    pub(crate) fn is_connected(&self, player: &str) -> bool {
        self.visitors
            .iter()
            .flatten()
            .any(|visitor| visitor == player)
    }

    /// The connections of players who have no seat. One that has not said who it is may be about to.
    pub(crate) fn spectators(&self, game: &Hosted) -> usize {
        let is_seated = |visitor: &Option<String>| {
            game.people()
                .any(|person| Some(person) == visitor.as_deref())
        };
        self.visitors
            .iter()
            .filter(|visitor| !is_seated(visitor))
            .count()
    }

    /// When the seat to move counts as abandoned, if its person stays away.
    pub(crate) fn abandoned_at(&self, game: &Hosted) -> Option<Millis> {
        let (seat, moved_at) = (game.game().turn()?, game.state.moved_at);
        let person = game
            .person_in(seat)
            .filter(|person| !self.is_connected(person))?;
        let left = self
            .left
            .as_ref()
            .filter(|(player, _)| player == person)
            .map_or(0, |&(_, time)| time);
        let is_hurried = game
            .record
            .table
            .time_left(seat, moved_at)
            .is_none_or(|time| time <= UNHURRIED);
        is_hurried.then_some(left.max(moved_at) + ABANDONED_AFTER)
    }

    pub(crate) fn is_replaceable(&self, game: &Hosted, seat: Seat, now: Millis) -> bool {
        let is_abandoned = game.game().turn() == Some(seat)
            && self.abandoned_at(game).is_some_and(|time| time <= now);
        game.game().is_playing(seat) && (game.is_open(seat) || is_abandoned)
    }
}
