//! A rough accuracy figure that is quick enough to work out after every game.

use starhop_rules::{Game, Seat};

use super::reviewer::Reviewer;

const NODES: u64 = 600;
/// Later entries are left out, so that no game takes long.
const MOST_ENTRIES: usize = 160;
/// Fewer moves say too little.
const FEWEST_ENTRIES: usize = 12;

/// A seat's accuracy by a shallow review, in a game of two that is long enough to tell.
#[doc(hidden)]
pub fn move_quality(game: &Game, seat: Seat) -> Option<u8> {
    if game.rules().players() != 2 || game.move_count() < FEWEST_ENTRIES {
        return None;
    }
    let reviewer = Reviewer::new(&game.rewound(MOST_ENTRIES));
    let mut reviewer = reviewer.with_most_nodes(NODES).of_seat_alone(seat);
    loop {
        if let Some(review) = reviewer.step() {
            return review.seats.get(seat.index())?.accuracy;
        }
    }
}
