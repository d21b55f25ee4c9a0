//! What happens in a game, as other subjects hear of it.

use starhop_rules::Seat;

use super::hosted::Hosted;
use crate::ids::{GameId, PlayerId};

/// An event's place among those of all games. None is used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct EventNumber(pub(super) i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EventKind {
    Created,
    /// A person or the computer took a seat in a game that already existed.
    Seated,
    /// Every seat is taken.
    Started,
    /// A seat is to move, in a new game or after any change to the move list. Only a game's latest
    /// turn is kept, and none once it is over.
    Turn,
    Ended,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Event {
    pub(crate) kind: EventKind,
    pub(crate) game: GameId,
    pub(crate) is_public: bool,
    pub(crate) revision: u64,
    /// The seat that was taken, or is to move.
    pub(crate) seat: Option<Seat>,
    /// The person in that seat, unless it is open or the computer's.
    pub(crate) player: Option<PlayerId>,
    /// Those who have a seat or are promised one. For a subscriber that has fallen behind, those who are now.
    pub(crate) people: Vec<PlayerId>,
}

/// An event that is on disk.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Announcement {
    pub(super) number: EventNumber,
    pub(super) event: Event,
}

impl Event {
    /// What happened in one change to a game. A new game has no `before`.
    pub(super) fn between(before: Option<&Hosted>, after: &Hosted) -> Vec<Event> {
        let mut events = Vec::new();
        let mut may_start = true;
        let mut have_moves_changed = true;
        if let Some(before) = before {
            may_start = !before.is_full() && !before.is_over();
            have_moves_changed = before.table().revision() != after.table().revision();
            for (seat, holder) in after.seats() {
                if before.holder(seat) != Some(holder) {
                    events.push(Event::new(EventKind::Seated, after, Some(seat)));
                }
            }
        } else {
            events.push(Event::new(EventKind::Created, after, None));
        }
        if may_start && after.is_full() {
            events.push(Event::new(EventKind::Started, after, None));
        }
        if have_moves_changed {
            events.push(match after.game().turn() {
                Some(seat) => Event::new(EventKind::Turn, after, Some(seat)),
                None => Event::new(EventKind::Ended, after, None),
            });
        }
        events
    }

    fn new(kind: EventKind, hosted: &Hosted, seat: Option<Seat>) -> Event {
        Event {
            kind,
            game: hosted.id.clone(),
            is_public: hosted.is_public,
            revision: hosted.table().revision(),
            seat,
            player: seat.and_then(|seat| hosted.person_in(seat)).cloned(),
            people: hosted.people(),
        }
    }
}
