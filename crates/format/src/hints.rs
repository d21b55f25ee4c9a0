//! Hints and takebacks, and the solitaire score that a hint forfeits.

use starhop_rules::{Ending, Position, Rules, Seat};

use crate::Record;

const HINTS: &str = "Hints";
const TAKEBACKS: &str = "Takebacks";

impl Record {
    /// Counts one more hint in the `Hints` tag.
    #[doc(hidden)]
    pub fn note_hint(&mut self) {
        self.count_one_more(HINTS);
    }

    #[doc(hidden)]
    pub fn hints(&self) -> u32 {
        self.count_in(HINTS)
    }

    /// Whether help could still change how a person is placed. Later it is not counted, or it would undo any loss.
    #[doc(hidden)]
    pub fn minds_help(&self) -> bool {
        let mut seats = self.game().rules().seats();
        seats.any(|seat| self.table.player(seat).is_person() && self.game().is_contending(seat))
    }

    /// Counts one more in the `Takebacks` tag, except in a solitaire, where it is fair.
    #[doc(hidden)]
    pub fn note_takeback(&mut self) {
        if self.minds_help() && self.game().rules().players() > 1 {
            self.count_one_more(TAKEBACKS);
        }
    }

    pub(crate) fn takebacks(&self) -> u32 {
        self.count_in(TAKEBACKS)
    }

    fn count_in(&self, tag: &str) -> u32 {
        let count = self.tag(tag).and_then(|count| count.trim().parse().ok());
        count.unwrap_or(0)
    }

    fn count_one_more(&mut self, tag: &str) {
        self.set_tag(tag, &self.count_in(tag).saturating_add(1).to_string());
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
