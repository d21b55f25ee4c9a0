//! A change that borrows a game's move list, which is too long to copy for each move.

use parking_lot::Mutex;
use starhop_table::Millis;

use super::change::Change;
use super::hosted::Hosted;
use super::presence::Presence;

/// Unless it is kept, the lender gets its moves back as they were, even after a panic.
pub(super) struct Loan<'a> {
    /// The game as it was, but for its moves.
    pub(super) lender: &'a mut Hosted,
    /// It may only add moves.
    pub(super) change: Change<'a>,
    entries_lent: usize,
    is_kept: bool,
}

impl<'a> Loan<'a> {
    pub(super) fn new(
        lender: &'a mut Hosted,
        presence: &'a Mutex<Presence>,
        now: Millis,
    ) -> Loan<'a> {
        let unplayed = lender.game().rewound(0);
        let game = lender.record.table.exchange_game(unplayed);
        let entries_lent = game.entries().len();
        let mut copy = lender.clone();
        copy.record.table.exchange_game(game);
        Loan {
            lender,
            change: Change::new(copy, presence, now),
            entries_lent,
            is_kept: false,
        }
    }

    pub(super) fn has_moved(&self) -> bool {
        self.change.hosted.game().entries().len() > self.entries_lent
    }

    /// Puts the changed game in the lender's place.
    pub(super) fn keep(mut self) {
        std::mem::swap(self.lender, &mut self.change.hosted);
        self.is_kept = true;
    }
}

impl Drop for Loan<'_> {
    fn drop(&mut self) {
        if self.is_kept {
            return;
        }
        let has_moved = self.has_moved();
        let unplayed = self.lender.game().clone();
        let mut game = self.change.hosted.record.table.exchange_game(unplayed);
        if has_moved {
            game = game.rewound(self.entries_lent);
        }
        self.lender.record.table.exchange_game(game);
    }
}

#[cfg(test)]
mod tests {
    use std::panic::{AssertUnwindSafe, catch_unwind};

    use starhop_format::Record;
    use starhop_rules::Seat;
    use starhop_table::Command;

    use super::*;
    use crate::ids::PlayerId;

    #[test]
    fn a_panic_after_a_move_leaves_the_game_as_it_was() {
        let record = Record::from_bytes(b"j4-k5 j14-k13").unwrap();
        let mut hosted = Hosted::new(record, Vec::new(), PlayerId::random(), false, 0);
        let before = hosted.clone();
        let presence = Mutex::new(Presence::new(0));
        let mut had_moved = false;
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            let mut loan = Loan::new(&mut hosted, &presence, 0);
            let command = Command::Move("p4-o5".parse().unwrap());
            let table = &mut loan.change.hosted.record.table;
            table.apply(Seat::FIRST, command, 0).unwrap();
            had_moved = loan.has_moved();
            panic!("before the save");
        }));
        assert!(outcome.is_err() && had_moved);
        assert_eq!(hosted, before);
    }
}
