//! What holds in a rated game between people, and in one that a pool has made.

use starhop_career::{GameKind, check_fair};
use starhop_protocol::SeatRating;
use starhop_rules::Position;
use starhop_table::Millis;
use starhop_words::text;

use super::holder::Holder;
use super::hosted::Hosted;
use super::state::Origin;
use crate::error::{Answer, ApiError};
use crate::ids::PlayerId;
use crate::ratings::RatedResult;

/// With more than this on the clock, being away is normal.
pub(crate) const UNHURRIED: Millis = 60 * 60_000;
/// With any less, each player has this long for their first move.
const FIRST_MOVE: Millis = 60_000;

impl Hosted {
    /// Makes a new game a rated one, or says why it cannot be.
    pub(super) fn make_rated(&mut self) -> Answer<()> {
        let rules = *self.game().rules();
        if self.table().time_control().is_none() {
            return Err(ApiError::invalid(text!("api-rated-needs-clock")));
        }
        check_fair(&rules).map_err(ApiError::invalid)?;
        if *self.game().start() != Position::start(rules) {
            return Err(ApiError::invalid(text!("api-rated-set-up")));
        }
        let has_computer = self.seats().any(|(_, holder)| *holder == Holder::Computer);
        let own_seats = self.seats_where(|_, holder| holder.person() == Some(self.host()));
        let seats_each = if self.state.sets_each {
            rules.side_size()
        } else {
            1
        };
        if has_computer || own_seats.count() > seats_each {
            return Err(ApiError::invalid(text!("api-rated-seats")));
        }
        self.state.is_rated = true;
        Ok(())
    }

    /// Whether walking away from it now would call it off, and cost nobody anything.
    pub(super) fn is_on_trial(&self) -> bool {
        let is_strict = self.state.is_rated || self.state.origin == Origin::Pool;
        is_strict && !self.is_competing() && !self.is_over() && !self.table().has_everyone_moved()
    }

    /// When the person to move runs out of time, or has kept a game on trial or a tournament waiting too long.
    pub(super) fn deadline(&self) -> Option<Millis> {
        let deadlines = [
            self.table().deadline(),
            self.first_move_deadline(),
            self.forfeit_deadline(),
        ];
        deadlines.into_iter().flatten().min()
    }

    fn first_move_deadline(&self) -> Option<Millis> {
        let is_unhurried = self.table().time_control()?.base() > UNHURRIED;
        if is_unhurried || !self.is_on_trial() || !self.is_full() {
            return None;
        }
        Some(self.state.moved_at.max(self.state.seated_at) + FIRST_MOVE)
    }

    /// By seat. Empty unless the game is rated.
    pub(super) fn seat_ratings(&self) -> Vec<Option<SeatRating>> {
        if !self.state.is_rated {
            return Vec::new();
        }
        let rating_of = |player: &PlayerId| {
            let (_, rating) = self
                .state
                .ratings
                .iter()
                .find(|(owner, _)| owner == player)?;
            Some(rating.clone())
        };
        self.seats()
            .map(|(seat, _)| rating_of(self.owner(seat)?))
            .collect()
    }

    /// `None` unless the game is rated and has a result.
    pub(super) fn rated_result(&self) -> Option<RatedResult> {
        if !self.state.is_rated || self.record.is_called_off() {
            return None;
        }
        if self.is_competing() && !self.has_every_side_moved() {
            return None;
        }
        let rules = self.game().rules();
        let mut sides = Vec::new();
        for side in rules.sides() {
            let people = rules
                .seats_of(side)
                .map(|seat| self.person_in(seat).cloned());
            let mut people: Vec<PlayerId> = people.collect::<Option<_>>()?;
            // With several sets each, they are all one.
            people.dedup();
            sides.push((people, self.game().place(side.first_seat())?));
        }
        Some(RatedResult {
            kind: GameKind::of(rules),
            sides,
        })
    }
}
