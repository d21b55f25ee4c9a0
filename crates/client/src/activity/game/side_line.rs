//! Playing on from an earlier position, in a new game.

use starhop_format::SeatName;
use starhop_rules::{Game, Seat};

use super::state::{Play, STAND_IN};
use crate::activity::interface::Next;
use crate::setup::{Occupant, new_record};

impl Play {
    /// The game on show as a new one, with me in my own seat and computers in the others.
    pub(super) fn play_from_here(&mut self) -> Next {
        // Trying out moves against the same opponent is as good as a hint.
        if !self.is_solitaire() {
            self.note_help();
        }
        self.host.suspend();
        let game = self.board.shown().clone();
        let my_seat = self.my_seat_in(&game);
        let mut sitters = Vec::new();
        let rules = game.rules();
        let my_side = rules.side(my_seat);
        let has_every_set = self.host.sets_of(my_seat).len() == rules.seats_of(my_side).count();
        // A sitter for each side gives everyone several sets.
        let (my_seat, sitter_count) = if has_every_set {
            (my_side.first_seat(), rules.sides().len())
        } else {
            (my_seat, rules.players())
        };
        for seat in rules.seats().take(sitter_count) {
            if seat == my_seat {
                sitters.push(Occupant::Human);
            } else {
                let strength = self.table().strength(seat).unwrap_or(STAND_IN.into());
                sitters.push(Occupant::Computer(strength));
            }
        }
        let inherits_help = self.is_solitaire() && game.move_count() > 0 && self.has_had_help();
        let has_moves = !game.entries().is_empty();
        let mut record = new_record(game, &sitters, None, &self.own_name_at(my_seat));
        if has_moves && !self.is_solitaire() {
            record.note_new_players();
        }
        if inherits_help {
            record.note_hint();
        }
        Next::SideLine(Box::new(record))
    }

    /// Whose record a game at this seat goes into.
    pub(super) fn own_name_at(&self, seat: Seat) -> String {
        let is_mine = self.host.local().is_some() && self.host.standpoint().holds(seat);
        match &self.host.record().seat_names()[seat.index()] {
            SeatName::Given(name) if is_mine => name.clone(),
            _ => self.client.settings().name.clone(),
        }
    }

    /// Of several seats, the one under my name, or else the first to move. Someone with no seat
    /// left in this position gets the one to move.
    fn my_seat_in(&self, game: &Game) -> Seat {
        let me = self.host.standpoint();
        let to_move = game.position().turn();
        let mut mine: Vec<Seat> = game.rules().seats_from(to_move).collect();
        mine.retain(|&seat| me.holds(seat) && game.is_playing(seat));
        // An online game in the library has several people, of whom only one was me.
        let my_name = &self.client.settings().name;
        mine.sort_by_key(|&seat| self.table().player(seat).name != *my_name);
        mine.first().copied().unwrap_or(to_move)
    }
}
