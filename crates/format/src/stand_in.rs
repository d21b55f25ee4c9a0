//! The computer standing in for a person. The seat keeps the person's name, and its `StandIn` tag
//! lists the moves that were the computer's: `15-22 31-`.

use starhop_rules::{Seat, Strength};
use starhop_table::Player;

use crate::Record;

#[doc(hidden)]
impl Record {
    /// Gives a person's seat to the computer, from its next move on.
    pub fn begin_stand_in(&mut self, seat: Seat, strength: Strength) {
        let mut spans = self.stand_in_spans(seat);
        spans.push(format!("{}-", self.next_round(seat)));
        self.set_stand_in_spans(seat, &spans);
        // Seating them anew lets the standing offer lapse.
        self.table
            .seat_player(seat, self.table.player(seat).clone());
        self.table.set_strength(seat, strength);
    }

    /// Gives the seat back to a person.
    pub fn end_stand_in(&mut self, seat: Seat, person: Player) {
        self.table.seat_player(seat, person);
        self.fit_stand_in_spans(seat);
    }

    /// After moves were taken back, makes the tags true of those that are left.
    pub fn fit_tags_to_moves(&mut self) {
        for seat in self.game().rules().seats() {
            if self.has_stand_in(seat) && self.table.player(seat).is_person() {
                self.fit_stand_in_spans(seat);
            }
        }
        self.forget_termination();
        self.forget_assessment();
    }
}

impl Record {
    /// Whether the computer has stood in at this seat, now or earlier.
    pub(crate) fn has_stand_in(&self, seat: Seat) -> bool {
        self.tag(&tag_of(seat)).is_some()
    }

    /// Ends every span by the seat's last move, and drops those that hold none.
    fn fit_stand_in_spans(&mut self, seat: Seat) {
        let last_move = self.next_round(seat) - 1;
        let mut fitted = Vec::new();
        for span in self.stand_in_spans(seat) {
            let (first, last) = span.split_once('-').unwrap_or((&span, &span));
            let last = last.parse().unwrap_or(last_move).min(last_move);
            if first.parse::<usize>().is_ok_and(|first| first <= last) {
                fitted.push(format!("{first}-{last}"));
            }
        }
        self.set_stand_in_spans(seat, &fitted);
    }

    fn stand_in_spans(&self, seat: Seat) -> Vec<String> {
        let spans = self.tag(&tag_of(seat)).unwrap_or_default();
        spans.split_whitespace().map(str::to_owned).collect()
    }

    fn set_stand_in_spans(&mut self, seat: Seat, spans: &[String]) {
        if spans.is_empty() {
            self.remove_tag(&tag_of(seat));
        } else {
            self.set_tag(&tag_of(seat), &spans.join(" "));
        }
    }

    /// The number that a seat's next move will have.
    fn next_round(&self, seat: Seat) -> usize {
        let game = self.game();
        let mut last = usize::from(seat < game.start().turn());
        for (entry, round) in game.entries().iter().zip(game.rounds()) {
            if entry.turn == seat && entry.as_move().is_some() {
                last = round;
            }
        }
        last + 1
    }
}

fn tag_of(seat: Seat) -> String {
    format!("StandIn{seat}")
}
