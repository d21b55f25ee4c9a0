//! The places at a table.

use std::fmt;

/// A place at the table. People count seats from 1; lists are indexed from 0.
///
/// ```
/// use starhop_rules::Seat;
///
/// let names = ["Ada", "Grace"];
/// let second = Seat::from_number(2).unwrap();
/// assert_eq!(names[second.index()], "Grace");
/// assert_eq!(second.to_string(), "2");
/// assert_eq!(Seat::from_number(0), None);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(pub(crate) u8);

impl Seat {
    /// Seat 1, which begins.
    pub const FIRST: Seat = Seat(0);
    /// The most seats of any game: Capture has one piece for each.
    pub const MOST: usize = 60;

    /// The seat with this number, from 1 to [`Seat::MOST`].
    pub fn from_number(number: usize) -> Option<Seat> {
        if !(1..=Self::MOST).contains(&number) {
            return None;
        }
        Some(Seat(number as u8 - 1))
    }

    /// The number that people know it by, from 1.
    pub fn number(self) -> usize {
        self.index() + 1
    }

    /// Its place in a list by seat, from 0.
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
