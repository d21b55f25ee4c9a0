//! The six points of the star.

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

    /// The clockwise sixths of a turn that bring this point to the bottom.
    pub fn turn_to_bottom(self) -> usize {
        (6 - self.sixths_from_bottom()) % 6
    }

    /// The clockwise sixths of a turn that bring the bottom point here.
    #[inline]
    pub(crate) fn sixths_from_bottom(self) -> usize {
        self as usize
    }
}
