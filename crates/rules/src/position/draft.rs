//! A position in the making.

use std::fmt;

use super::text::{BadPosition, CAPTURE_PIECES};
use super::{Piece, Position};
use crate::{Hole, HoleSet, Preset, Rules, Seat};

/// A board that pieces are put on and taken off freely. [`Draft::build`] says whether it could be played from.
///
/// ```
/// use starhop_rules::{Draft, Piece, Position, Rules, Seat};
///
/// let mut draft = Draft::from(Position::start(Rules::default()));
/// draft.set("m1".parse()?, None);
/// assert!(draft.build().is_err());
///
/// draft.set("m9".parse()?, Some(Piece::Of(Seat::FIRST)));
/// assert_eq!(draft.build()?.distance_left(Seat::FIRST), 102);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draft(Position);

impl From<Position> for Draft {
    fn from(position: Position) -> Draft {
        Draft(position)
    }
}

impl Draft {
    /// A board with nothing on it.
    pub fn empty(rules: Rules) -> Draft {
        let mut draft = Draft(Position::empty(rules));
        draft.share_out_missing_pieces();
        draft
    }

    /// Reads position text, however many pieces it has and wherever they stand.
    pub fn parse(rules: Rules, text: &str) -> Result<Draft, BadPosition> {
        Position::parse_unchecked(rules, text).map(Draft)
    }

    /// Like [`Draft::parse`], but text that is plainly of another table changes the rules to suit it.
    pub fn pasted(rules: Rules, text: &str) -> Result<Draft, BadPosition> {
        let own = Draft::parse(rules, text);
        let presets = [rules, Rules::default(), Rules::new(Preset::Capture)];
        let tables = presets
            .into_iter()
            .flat_map(|rules| (1..=Seat::MOST).map(move |players| rules.for_players(players)));
        let mut readings = [rules]
            .into_iter()
            .chain(tables)
            .filter_map(|rules| Position::parse(rules, text).ok());
        readings
            .find(has_a_piece_for_each_seat)
            .map(Draft)
            .map_or(own, Ok)
    }

    /// The rules that it is checked against.
    pub fn rules(&self) -> &Rules {
        self.0.rules()
    }

    /// The seat to move.
    pub fn turn(&self) -> Seat {
        self.0.turn()
    }

    /// What stands in a hole, if anything does.
    pub fn piece(&self, hole: Hole) -> Option<Piece> {
        self.0.piece(hole)
    }

    /// The kinds of piece that these rules have.
    pub fn kinds(&self) -> Vec<Piece> {
        if self.rules().is_capture() {
            return vec![Piece::Neutral];
        }
        self.rules().seats().map(Piece::Of).collect()
    }

    /// How many of a kind are on the board.
    pub fn count(&self, piece: Piece) -> usize {
        match piece {
            Piece::Of(seat) => self.0.army(seat).len(),
            Piece::Neutral => self.0.occupied().len(),
        }
    }

    /// The pieces that a seat has taken in Capture.
    pub fn bin(&self, seat: Seat) -> u32 {
        self.0.bin(seat)
    }

    /// Puts a piece in a hole, or empties it. A hole or a kind that the rules lack changes nothing.
    pub fn set(&mut self, hole: Hole, piece: Option<Piece>) {
        let is_known = piece.is_none_or(|piece| self.kinds().contains(&piece));
        if !is_known || !self.rules().star().contains(hole) {
            return;
        }
        let position = &mut self.0;
        position.occupied = position.occupied.without(hole);
        for army in &mut position.armies {
            *army = army.without(hole);
        }
        if piece.is_some() {
            position.occupied |= HoleSet::from(hole);
        }
        if let Some(Piece::Of(seat)) = piece {
            position.armies[seat.index()] |= HoleSet::from(hole);
        }
        self.share_out_missing_pieces();
    }

    /// Puts a piece in a hole, or takes it out if it is there already.
    pub fn toggle(&mut self, hole: Hole, piece: Piece) {
        let is_there = self.piece(hole) == Some(piece);
        self.set(hole, (!is_there).then_some(piece));
    }

    /// A seat that is not at the table changes nothing.
    pub fn set_turn(&mut self, seat: Seat) {
        self.0 = self.0.with_turn(seat);
    }

    /// In Capture, gives a seat one piece from the fullest other bin.
    pub fn add_to_bin(&mut self, seat: Seat) {
        let rivals = self.rules().seats().filter(|&other| other != seat);
        if let Some(giver) = rivals.max_by_key(|&other| self.bin(other))
            && self.bin(giver) > 0
            && seat.index() < self.rules().players()
        {
            self.0.bins[giver.index()] -= 1;
            self.0.bins[seat.index()] = self.0.bins[seat.index()].saturating_add(1);
        }
    }

    /// The same board under other rules. If those begin with other pieces, it is their start instead.
    pub fn under(self, rules: Rules) -> Draft {
        let start = Position::start(rules);
        let old_start = Position::start(*self.rules());
        let is_alike = rules.players() == self.rules().players()
            && rules
                .seats()
                .all(|seat| start.army(seat) == old_start.army(seat))
            && start.occupied() == old_start.occupied();
        if is_alike {
            Draft(Position { rules, ..self.0 })
        } else {
            Draft(start)
        }
    }

    /// The position, or what is wrong with it.
    pub fn build(self) -> Result<Position, BadPosition> {
        self.0.checked()
    }

    /// Every piece of Capture is somewhere, so those that are off the board go to the emptiest bins.
    fn share_out_missing_pieces(&mut self) {
        if !self.rules().is_capture() {
            return;
        }
        let missing = CAPTURE_PIECES.saturating_sub(self.0.occupied.len());
        let players = self.rules().players();
        let bins = &mut self.0.bins[..players];
        let taken: usize = bins.iter().map(|&bin| usize::from(bin)).sum();
        for _ in taken..missing {
            if let Some(emptiest) = bins.iter_mut().min() {
                *emptiest += 1;
            }
        }
        for _ in missing..taken {
            if let Some(fullest) = bins.iter_mut().max() {
                *fullest -= 1;
            }
        }
    }
}

/// A seat with no pieces is legal, as one that has left, but seldom meant.
fn has_a_piece_for_each_seat(position: &Position) -> bool {
    let rules = position.rules();
    rules.is_capture() || rules.seats().all(|seat| !position.army(seat).is_empty())
}

/// As position text.
impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bins_follow_a_capture_board() {
        let mut draft = Draft::from(Position::start(Rules::new(Preset::Capture)));
        for name in ["k9", "o9", "i9"] {
            draft.toggle(name.parse().unwrap(), Piece::Neutral);
        }
        draft.add_to_bin(Seat::FIRST);
        assert!(draft.build().unwrap().to_string().ends_with(" 1 3,0"));
    }

    #[test]
    fn pasted_text_brings_its_own_table() {
        for rules in ["players=3", "players=1", "capture,players=5", "classic"] {
            let start = Position::start(rules.parse().unwrap());
            let pasted = Draft::pasted("players=6".parse().unwrap(), &start.to_string());
            assert_eq!(pasted.unwrap().build(), Ok(start), "{rules}");
        }
    }
}
