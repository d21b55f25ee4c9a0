//! The six points of the star.

use crate::{Hole, HoleSet};

/// `m1`.
const BOTTOM_TIP: Hole = Hole(0);
const HOLES_IN_A_POINT: usize = 10;

/// One of the star's six points, clockwise from the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Point {
    South,
    SouthWest,
    NorthWest,
    North,
    NorthEast,
    SouthEast,
}

impl Point {
    /// Every point, clockwise from the bottom.
    pub const ALL: [Point; 6] = [
        Self::South,
        Self::SouthWest,
        Self::NorthWest,
        Self::North,
        Self::NorthEast,
        Self::SouthEast,
    ];

    /// The point straight across the board.
    pub fn opposite(self) -> Point {
        match self {
            Self::South => Self::North,
            Self::SouthWest => Self::NorthEast,
            Self::NorthWest => Self::SouthEast,
            Self::North => Self::South,
            Self::NorthEast => Self::SouthWest,
            Self::SouthEast => Self::NorthWest,
        }
    }

    /// The point's outermost hole.
    pub fn tip(self) -> Hole {
        BOTTOM_TIP.turned(self.sixths_from_bottom())
    }

    /// The ten holes of the point.
    pub fn holes(self) -> HoleSet {
        self.nearest_tip(HOLES_IN_A_POINT)
    }

    /// The clockwise sixths of a turn that bring this point to the bottom.
    pub fn turn_to_bottom(self) -> usize {
        (6 - self.sixths_from_bottom()) % 6
    }

    /// The clockwise sixths of a turn that bring the bottom point here.
    #[inline]
    pub(crate) fn sixths_from_bottom(self) -> usize {
        self as usize
    }

    /// The 10 or 15 holes nearest the tip.
    pub(crate) fn nearest_tip(self, count: usize) -> HoleSet {
        let rows = if count > HOLES_IN_A_POINT { 5 } else { 4 };
        Hole::all()
            .filter(|hole| hole.distance(BOTTOM_TIP) < rows)
            .map(|hole| hole.turned(self.sixths_from_bottom()))
            .collect()
    }
}
