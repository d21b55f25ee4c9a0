//! The 121 holes of the star, their names and their geometry.

use std::fmt;
use std::str::FromStr;

use crate::{HoleSet, Unreadable};

/// The six directions as axial (q, r) offsets. Direction `d + 3` is the opposite of `d`.
pub(crate) const DIRECTIONS: [(i8, i8); 6] = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)];

const fn on_star(q: i8, r: i8) -> bool {
    let s = -q - r;
    (q >= -4 && r >= -4 && s >= -4) || (q <= 4 && r <= 4 && s <= 4)
}

/// Axial coordinates by index: rows upwards, each from right to left, which is the engine protocol's order.
pub(crate) static AXIAL: [(i8, i8); Hole::COUNT] = {
    let mut table = [(0, 0); Hole::COUNT];
    let (mut index, mut r) = (0, -8);
    while r <= 8 {
        let mut q = 8;
        while q >= -8 {
            if on_star(q, r) {
                table[index] = (q, r);
                index += 1;
            }
            q -= 1;
        }
        r += 1;
    }
    table
};

static BY_AXIAL: [[Option<Hole>; 17]; 17] = {
    let mut table = [[None; 17]; 17];
    let mut index = 0;
    while index < Hole::COUNT {
        let (q, r) = AXIAL[index];
        table[(q + 8) as usize][(r + 8) as usize] = Some(Hole(index as u8));
        index += 1;
    }
    table
};

/// One hole, named by a column letter and a row number: `m1` is the bottom tip and `m9` the centre.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Default)]
pub struct Hole(pub(crate) u8);

impl Hole {
    pub const COUNT: usize = 121;
    pub const CENTRE: Hole = Hole(60);

    pub fn all() -> impl DoubleEndedIterator<Item = Hole> + Clone {
        (0..Self::COUNT as u8).map(Hole)
    }

    /// The hole with this cell number of the engine protocol: 0 is `m1` and 120 is `m17`.
    pub fn from_index(index: usize) -> Option<Hole> {
        (index < Self::COUNT).then_some(Hole(index as u8))
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The hole in a column (0 is `a`) and a row (1 is the bottom).
    pub fn at(column: i32, row: i32) -> Option<Hole> {
        let (x, r) = (column.checked_sub(12)?, row.checked_sub(9)?);
        let twice_q = x.checked_sub(r)?;
        if twice_q % 2 == 0 {
            Self::from_axial(twice_q / 2, r)
        } else {
            None
        }
    }

    fn from_axial(q: i32, r: i32) -> Option<Hole> {
        *BY_AXIAL
            .get(usize::try_from(q + 8).ok()?)?
            .get(usize::try_from(r.checked_add(8)?).ok()?)?
    }

    #[inline]
    fn axial(self) -> (i32, i32) {
        let (q, r) = AXIAL[self.index()];
        (q.into(), r.into())
    }

    /// 0 for `a` to 24 for `y`. Neighbours in a row are two columns apart.
    #[inline]
    pub fn column(self) -> i32 {
        let (q, r) = self.axial();
        12 + 2 * q + r
    }

    /// 1 at the bottom to 17 at the top.
    #[inline]
    pub fn row(self) -> i32 {
        self.axial().1 + 9
    }

    /// Where to draw the hole: the centre is the origin, y grows downwards, and neighbours are 1 apart.
    pub fn point(self) -> (f32, f32) {
        (
            (self.column() - 12) as f32 / 2.0,
            (9 - self.row()) as f32 * 0.75_f32.sqrt(),
        )
    }

    /// The number of steps to another hole on an empty board.
    #[inline]
    pub fn distance(self, other: Hole) -> u32 {
        let ((q, r), (other_q, other_r)) = (self.axial(), other.axial());
        let (dq, dr) = (q - other_q, r - other_r);
        dq.unsigned_abs()
            .max(dr.unsigned_abs())
            .max((dq + dr).unsigned_abs())
    }

    /// The hole `steps` away in a straight line.
    #[inline]
    pub(crate) fn along(self, direction: usize, steps: i32) -> Option<Hole> {
        let ((q, r), (dq, dr)) = (self.axial(), DIRECTIONS[direction]);
        Self::from_axial(q + i32::from(dq) * steps, r + i32::from(dr) * steps)
    }

    pub fn neighbours(self) -> impl Iterator<Item = Hole> {
        (0..6).filter_map(move |direction| self.along(direction, 1))
    }

    /// The hole that a hop from here to `to` passes over, if the two lie on a line an even distance apart.
    pub fn halfway_to(self, to: Hole) -> Option<Hole> {
        let (direction, steps) = self.line_to(to)?;
        if steps % 2 == 0 {
            self.along(direction, steps / 2)
        } else {
            None
        }
    }

    /// The direction and the number of steps to a hole on the same line.
    pub(crate) fn line_to(self, to: Hole) -> Option<(usize, i32)> {
        let steps = self.distance(to) as i32;
        (0..6)
            .find(|&direction| steps > 0 && self.along(direction, steps) == Some(to))
            .map(|found| (found, steps))
    }

    /// Where this hole lands when the board is turned clockwise by sixths of a circle.
    pub fn turned(self, sixths: usize) -> Hole {
        let (q, r) = (0..sixths % 6).fold(self.axial(), |(q, r), _| (q + r, -q));
        Self::from_axial(q, r).unwrap_or(self)
    }

    /// The hole straight across the centre.
    #[inline]
    pub fn opposite(self) -> Hole {
        Hole(120 - self.0)
    }

    /// The hole at the same height on the other side of column `m`.
    pub fn mirrored(self) -> Hole {
        Self::at(24 - self.column(), self.row()).unwrap_or(self)
    }
}

impl fmt::Display for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}{}",
            char::from(b'a' + self.column() as u8),
            self.row()
        )
    }
}

impl fmt::Debug for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Hole {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        let mut characters = text.chars();
        let letter = characters
            .next()
            .filter(char::is_ascii_alphabetic)
            .ok_or(Unreadable::NotAMove)?;
        let digits = characters.as_str();
        if !(1..=3).contains(&digits.len()) || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(Unreadable::NotAMove);
        }
        let column = i32::from(letter.to_ascii_lowercase() as u8 - b'a');
        let hole = digits.parse().ok().and_then(|row| Self::at(column, row));
        hole.ok_or_else(|| Unreadable::NoSuchHole(text.to_ascii_lowercase()))
    }
}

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
    pub const ALL: [Point; 6] = [
        Self::South,
        Self::SouthWest,
        Self::NorthWest,
        Self::North,
        Self::NorthEast,
        Self::SouthEast,
    ];

    pub fn opposite(self) -> Point {
        Self::ALL[(self as usize + 3) % 6]
    }

    pub fn tip(self) -> Hole {
        Hole(0).turned(self as usize)
    }

    /// The ten holes of the point.
    pub fn holes(self) -> HoleSet {
        self.first(10)
    }

    /// The clockwise sixths of a turn that bring this point to the bottom.
    pub fn turn_to_bottom(self) -> usize {
        (6 - self as usize) % 6
    }

    /// The 10 or 15 holes nearest the tip.
    pub(crate) fn first(self, count: usize) -> HoleSet {
        let rows = if count > 10 { 5 } else { 4 };
        Hole::all()
            .filter(|hole| hole.distance(Hole(0)) < rows)
            .map(|hole| hole.turned(self as usize))
            .collect()
    }
}
