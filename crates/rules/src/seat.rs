use std::fmt;

/// A place at the table. People count seats from 1; lists are indexed from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(pub(crate) u8);

impl Seat {
    pub const FIRST: Seat = Seat(0);
    /// The most seats of any game: Capture has one piece for each.
    pub const MOST: usize = 60;

    pub fn from_number(number: usize) -> Option<Seat> {
        (1..=Self::MOST)
            .contains(&number)
            .then(|| Seat(number as u8 - 1))
    }

    pub fn number(self) -> usize {
        self.index() + 1
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}
