//! Released items that have a successor. Nothing in Starhop calls them.

use starhop_rules::{Seat, Star};
use starhop_words::say;

use crate::Record;
use crate::style::outline_of;

/// `1st`, `2nd` and so on.
#[deprecated(note = "it is English only; Starhop words places from its catalogue")]
pub fn ordinal(place: usize) -> String {
    say!("place", place = place)
}

/// [`outline_of`] the full board.
#[deprecated(note = "use `outline_of`")]
pub fn star_outline(margin: f32) -> [(f32, f32); 12] {
    outline_of(Star::FULL, margin)
}

impl Record {
    /// Use [`Record::seat_name`].
    #[deprecated(note = "use `Record::seat_name`")]
    pub fn name(&self, seat: Seat) -> String {
        self.seat_name(seat).to_string()
    }

    /// Use [`Record::heading`].
    #[deprecated(note = "use `Record::heading`")]
    pub fn title(&self) -> String {
        self.heading().to_string()
    }

    /// Use [`Record::outcome`].
    #[deprecated(note = "use `Record::outcome`")]
    pub fn result(&self) -> Option<String> {
        Some(self.outcome()?.text().to_string())
    }

    /// Use [`Record::blockade_text`].
    #[deprecated(note = "use `Record::blockade_text`")]
    pub fn blockade_notice(&self) -> Option<String> {
        Some(self.blockade_text()?.to_string())
    }
}
