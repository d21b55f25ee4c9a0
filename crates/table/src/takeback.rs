//! What a takeback undoes: moves, and nothing that anyone else decided.

use starhop_rules::{Game, Move, Seat};

use crate::{Refusal, Standpoint, Table};

impl Table {
    /// The seat whose move a person's takeback would undo: the one of theirs that moved last.
    #[doc(hidden)]
    pub fn takeback_seat(&self, who: &Standpoint) -> Option<Seat> {
        let seats = self.contending_seats(who);
        let seat = seats.max_by_key(|&seat| self.before_last_move(seat))?;
        self.takeback_point(seat).is_ok().then_some(seat)
    }

    /// How many entries came before a seat's latest move, if it has moved. Nobody chooses to pass.
    pub(crate) fn before_last_move(&self, seat: Seat) -> Option<usize> {
        let mut entries = self.game().entries().iter();
        entries
            .rposition(|entry| entry.turn == seat && entry.as_move().and_then(Move::ends).is_some())
    }

    /// How many entries a seat's takeback goes back to, or why it cannot have one.
    pub(crate) fn takeback_point(&self, seat: Seat) -> Result<usize, Refusal> {
        let entries = self.before_last_move(seat);
        let entries = entries.ok_or(Refusal::NothingToTakeBack)?;
        let undone = self.game().entries().len() - entries;
        if self.game().is_home(seat) && undone > self.players().len() {
            return Err(Refusal::HomeTooLong);
        }
        // Only the sides still playing are asked, so nobody else may be brought back.
        for finisher in self.finishers() {
            if self.player(finisher).is_person()
                && !self.game().is_contending(finisher)
                && self.game().was_contending(finisher, entries)
            {
                return Err(Refusal::FinishedSince);
            }
        }
        Ok(entries)
    }

    /// The game without the moves after its first `entries` entries. Whoever has left stays out.
    pub(crate) fn taken_back(&self, entries: usize) -> Result<Game, Refusal> {
        let mut earlier = self.game().rewound(entries);
        for entry in self.game().entries().iter().skip(entries) {
            if entry.as_move().is_none() {
                earlier.play((&entry.action).into())?;
            }
        }
        Ok(earlier)
    }
}
