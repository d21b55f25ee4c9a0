//! Moving a cursor over the board.

use starhop_rules::{Hole, Star};

/// Neighbours in a row are this many columns apart.
const COLUMNS_A_HOLE: i32 = 2;

/// A cursor key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Up,
    Down,
    Left,
    Right,
}

impl Heading {
    /// The next hole on screen from `at`, on a board turned by `turn` sixths.
    ///
    /// Up and down zigzag about a column, so that each undoes the other, and slide along a sloping
    /// edge.
    pub fn on(self, star: Star, at: Hole, turn: usize) -> Hole {
        let shown = at.turned(turn);
        let column = shown.column();
        let row = shown.row();
        let next = match self {
            Heading::Up => nearest_in_row(star, shown, row + 1),
            Heading::Down => nearest_in_row(star, shown, row - 1),
            Heading::Left => Hole::at(column - COLUMNS_A_HOLE, row),
            Heading::Right => Hole::at(column + COLUMNS_A_HOLE, row),
        };
        match next.filter(|&hole| star.contains(hole)) {
            Some(hole) => hole.turned(6 - turn % 6),
            None => at,
        }
    }
}

/// Of two holes equally near, odd rows lean to the left one and even rows to the right.
fn nearest_in_row(star: Star, from: Hole, row: i32) -> Option<Hole> {
    let lean = if from.row() % 2 == 1 { -1 } else { 1 };
    star.holes()
        .filter(|hole| hole.row() == row)
        .min_by_key(|hole| (2 * (hole.column() - from.column()) - lean).abs())
}
