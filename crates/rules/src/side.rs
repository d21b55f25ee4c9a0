//! Who wins and loses together.

use starhop_words::{Text, text};

use crate::{Rules, Seat};

/// A team, or without teams a single seat. Places count sides.
///
/// ```
/// use starhop_rules::{Rules, Seat};
///
/// let rules: Rules = "players=4,teams=opposite".parse()?;
/// let side = rules.side(Seat::FIRST);
/// let seats: Vec<usize> = rules.seats_of(side).map(Seat::number).collect();
/// assert_eq!(seats, [1, 3]);
/// assert_eq!(rules.sides().count(), 2);
/// # Ok::<(), starhop_rules::BadRules>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Side(u8);

impl Side {
    /// Its place in a list by side, from 0.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// What a team is called: "Team A". There are three at most; without teams, use the seat's name.
    pub fn label(self) -> Text {
        match self.0 {
            0 => text!("team-a"),
            1 => text!("team-b"),
            _ => text!("team-c"),
        }
    }

    /// The seat of this side that moves first.
    pub fn first_seat(self) -> Seat {
        Seat(self.0)
    }
}

impl Rules {
    /// Every side, in the order of their first seats.
    pub fn sides(&self) -> impl ExactSizeIterator<Item = Side> + Clone + use<> {
        (0..self.side_count()).map(Side)
    }

    /// How many seats each side has.
    pub fn side_size(&self) -> usize {
        self.players() / self.sides().len()
    }

    /// The side that a seat plays for. The sides take turns around the table.
    pub fn side(&self, seat: Seat) -> Side {
        Side(seat.0 % self.side_count())
    }

    /// A side's seats, in turn order.
    pub fn seats_of(&self, side: Side) -> impl Iterator<Item = Seat> + Clone + use<> {
        let seats = side.0..self.players() as u8;
        seats.step_by(self.side_count().into()).map(Seat)
    }

    /// The other seats of a seat's side.
    pub fn partners(&self, seat: Seat) -> impl Iterator<Item = Seat> + Clone + use<> {
        let side = self.seats_of(self.side(seat));
        side.filter(move |&other| other != seat)
    }

    /// Whether two seats win and lose together.
    pub fn is_same_side(&self, seat: Seat, other: Seat) -> bool {
        self.side(seat) == self.side(other)
    }
}
