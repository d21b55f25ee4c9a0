//! Hints that were taken, and the solitaire score that they forfeit.

use starhop_rules::{Ending, Position, Rules, Seat};

use crate::Record;

const TAG: &str = "Hints";

impl Record {
    /// Counts one more hint in the `Hints` tag.
    #[doc(hidden)]
    pub fn note_hint(&mut self) {
        self.set_tag(TAG, &self.hints().saturating_add(1).to_string());
    }

    #[doc(hidden)]
    pub fn hints(&self) -> u32 {
        let count = self.tag(TAG).and_then(|count| count.trim().parse().ok());
        count.unwrap_or(0)
    }

    /// The moves taken, if a person has crossed the whole board alone, with the usual marbles and
    /// hops and no hint. No other option can shorten that crossing.
    #[doc(hidden)]
    pub fn solitaire_score(&self) -> Option<usize> {
        let game = self.game();
        let rules = game.rules();
        let usual_start = Position::start(Rules::default().for_players(1));
        let is_usual = rules.players() == 1
            && !rules.long_hops()
            && game.start().army(Seat::FIRST) == usual_start.army(Seat::FIRST);
        let is_unaided = self.table.player(Seat::FIRST).is_person() && self.hints() == 0;
        let is_home = game.ending() == Some(Ending::Goal);
        (is_usual && is_unaided && is_home).then_some(game.move_count())
    }
}
