//! The two sizes of board.

use crate::{Hole, HoleSet, Point};

/// The shape of a board. The small star is the middle of the full one, and its holes keep their names.
///
/// ```
/// use starhop_rules::{Point, Rules};
///
/// let star = "board=small".parse::<Rules>()?.star();
/// assert_eq!(star.holes().count(), 73);
/// assert_eq!(star.tip(Point::South).to_string(), "m3");
/// # Ok::<(), starhop_rules::BadRules>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Star {
    point_rows: u8,
}

impl Star {
    /// The 121 holes.
    pub const FULL: Star = Star { point_rows: 4 };
    /// The 73 holes of `board=small`.
    pub const SMALL: Star = Star { point_rows: 3 };

    /// The rows of a point, which are also the steps from the centre to the edge of the hexagon.
    pub fn point_rows(self) -> usize {
        self.point_rows.into()
    }

    /// Whether the board has this hole.
    pub fn contains(self, hole: Hole) -> bool {
        hole.is_on_star(self.point_rows as i8)
    }

    /// Its holes, in the order of their indices.
    pub fn holes(self) -> impl DoubleEndedIterator<Item = Hole> + Clone {
        Hole::all().filter(move |&hole| self.contains(hole))
    }

    /// The outermost hole of a point.
    pub fn tip(self, point: Point) -> Hole {
        let bottom = self.holes().next().unwrap_or_default();
        bottom.turned(point.sixths_from_bottom())
    }

    /// The holes of a point.
    pub(crate) fn point(self, point: Point) -> HoleSet {
        self.rows_from_tip(point, self.point_rows())
    }

    /// The triangle of so many rows that ends in a point's tip.
    pub(crate) fn rows_from_tip(self, point: Point, rows: usize) -> HoleSet {
        let tip = self.tip(point);
        self.holes()
            .filter(|hole| (hole.distance(tip) as usize) < rows)
            .collect()
    }
}

impl Point {
    /// The point's outermost hole on the full board.
    pub fn tip(self) -> Hole {
        Star::FULL.tip(self)
    }

    /// The ten holes of the point on the full board.
    pub fn holes(self) -> HoleSet {
        Star::FULL.point(self)
    }
}
