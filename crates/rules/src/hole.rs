//! The 121 holes of the star, their names and their geometry.
//!
//! Geometry is done in axial coordinates (q, r). The centre is (0, 0), q grows to the east and r to
//! the north-east.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::Unreadable;

/// East, north-east, north-west, west, south-west and south-east, as (q, r) offsets.
///
/// Elsewhere a direction is an index into this.
const OFFSETS: [(i8, i8); DIRECTIONS] = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)];
pub(crate) const DIRECTIONS: usize = 6;

/// The steps from the centre to the edge of the central hexagon.
pub(crate) const HEXAGON_RADIUS: i8 = 4;
/// The steps from the centre to a tip.
const RADIUS: i8 = 8;
/// How many values each coordinate takes.
const SPAN: usize = 2 * RADIUS as usize + 1;
const CENTRE_COLUMN: i32 = 12;
const CENTRE_ROW: i32 = 9;

/// A star is two triangles, one pointing up and one down, that overlap in a hexagon.
const fn on_star(q: i8, r: i8, hexagon_radius: i8) -> bool {
    let s = -q - r;
    let in_upward = q >= -hexagon_radius && r >= -hexagon_radius && s >= -hexagon_radius;
    let in_downward = q <= hexagon_radius && r <= hexagon_radius && s <= hexagon_radius;
    in_upward || in_downward
}

/// (q, r) by index: rows upwards, each from right to left, which is the engine protocol's order.
pub(crate) static AXIAL: [(i8, i8); Hole::COUNT] = {
    let mut table = [(0, 0); Hole::COUNT];
    let mut index = 0;
    let mut r = -RADIUS;
    while r <= RADIUS {
        let mut q = RADIUS;
        while q >= -RADIUS {
            if on_star(q, r, HEXAGON_RADIUS) {
                table[index] = (q, r);
                index += 1;
            }
            q -= 1;
        }
        r += 1;
    }
    table
};

static BY_AXIAL: [[Option<Hole>; SPAN]; SPAN] = {
    let mut table = [[None; SPAN]; SPAN];
    let mut index = 0;
    while index < Hole::COUNT {
        let (q, r) = AXIAL[index];
        table[(q + RADIUS) as usize][(r + RADIUS) as usize] = Some(Hole(index as u8));
        index += 1;
    }
    table
};

/// One hole, named by a column letter and a row number: `m1` is the bottom tip and `m9` the centre.
///
/// ```
/// use starhop_rules::Hole;
///
/// let tip: Hole = "m1".parse()?;
/// assert_eq!(tip.distance(Hole::CENTRE), 8);
/// assert_eq!(tip.neighbours().count(), 2);
/// assert_eq!(tip.opposite().to_string(), "m17");
/// # Ok::<(), starhop_rules::Unreadable>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Default)]
pub struct Hole(pub(crate) u8);

/// The straight way from one hole to another.
#[derive(Clone, Copy)]
pub(crate) struct Line {
    pub(crate) direction: usize,
    pub(crate) steps: i32,
}

impl Hole {
    /// The number of holes.
    pub const COUNT: usize = 121;
    /// `m9`.
    pub const CENTRE: Hole = Hole(60);

    /// Every hole, in the order of their indices.
    pub fn all() -> impl DoubleEndedIterator<Item = Hole> + Clone {
        (0..Self::COUNT as u8).map(Hole)
    }

    /// The hole with this cell number of the engine protocol: 0 is `m1` and 120 is `m17`.
    pub fn from_index(index: usize) -> Option<Hole> {
        (index < Self::COUNT).then_some(Hole(index as u8))
    }

    /// Its cell number, below [`Hole::COUNT`].
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The hole in a column (0 is `a`) and a row (1 is the bottom).
    pub fn at(column: i32, row: i32) -> Option<Hole> {
        let r = row.checked_sub(CENTRE_ROW)?;
        let twice_q = column.checked_sub(CENTRE_COLUMN)?.checked_sub(r)?;
        if twice_q % 2 != 0 {
            return None;
        }
        Self::from_axial(twice_q / 2, r)
    }

    fn from_axial(q: i32, r: i32) -> Option<Hole> {
        let by_r = BY_AXIAL.get(usize::try_from(q + i32::from(RADIUS)).ok()?)?;
        *by_r.get(usize::try_from(r.checked_add(RADIUS.into())?).ok()?)?
    }

    #[inline]
    fn axial(self) -> (i32, i32) {
        let (q, r) = AXIAL[self.index()];
        (q.into(), r.into())
    }

    pub(crate) fn is_on_star(self, hexagon_radius: i8) -> bool {
        let (q, r) = AXIAL[self.index()];
        on_star(q, r, hexagon_radius)
    }

    /// 0 for `a` to 24 for `y`. Neighbours in a row are two columns apart.
    #[inline]
    pub fn column(self) -> i32 {
        let (q, r) = self.axial();
        CENTRE_COLUMN + 2 * q + r
    }

    /// 1 at the bottom to 17 at the top.
    #[inline]
    pub fn row(self) -> i32 {
        let (_, r) = self.axial();
        CENTRE_ROW + r
    }

    /// Where to draw the hole: the centre is the origin, y grows downwards, and neighbours are 1 apart.
    pub fn point(self) -> (f32, f32) {
        let row_height = 0.75_f32.sqrt();
        let x = (self.column() - CENTRE_COLUMN) as f32 / 2.0;
        let y = (CENTRE_ROW - self.row()) as f32 * row_height;
        (x, y)
    }

    /// The number of steps to another hole on an empty board.
    #[inline]
    pub fn distance(self, other: Hole) -> u32 {
        let (q, r) = self.axial();
        let (other_q, other_r) = other.axial();
        let dq = q - other_q;
        let dr = r - other_r;
        dq.unsigned_abs()
            .max(dr.unsigned_abs())
            .max((dq + dr).unsigned_abs())
    }

    /// The hole `steps` away in a straight line.
    #[inline]
    pub(crate) fn along(self, direction: usize, steps: i32) -> Option<Hole> {
        let (q, r) = self.axial();
        let (dq, dr) = OFFSETS[direction];
        Self::from_axial(q + i32::from(dq) * steps, r + i32::from(dr) * steps)
    }

    /// The holes one step away: six, or fewer at an edge.
    pub fn neighbours(self) -> impl Iterator<Item = Hole> {
        (0..DIRECTIONS).filter_map(move |direction| self.along(direction, 1))
    }

    /// The hole that a hop from here to `to` passes over, if the two lie on a line an even distance apart.
    pub fn halfway_to(self, to: Hole) -> Option<Hole> {
        let line = self.line_to(to)?;
        if line.steps % 2 != 0 {
            return None;
        }
        self.along(line.direction, line.steps / 2)
    }

    /// The way to another hole, if it is straight.
    pub(crate) fn line_to(self, to: Hole) -> Option<Line> {
        let steps = self.distance(to) as i32;
        if steps == 0 {
            return None;
        }
        let direction =
            (0..DIRECTIONS).find(|&direction| self.along(direction, steps) == Some(to))?;
        Some(Line { direction, steps })
    }

    /// Where this hole lands when the board is turned clockwise by sixths of a circle.
    pub fn turned(self, sixths: usize) -> Hole {
        let (mut q, mut r) = self.axial();
        for _ in 0..sixths % 6 {
            let s = -q - r;
            r = -q;
            q = -s;
        }
        Self::from_axial(q, r).unwrap_or(self)
    }

    /// The hole straight across the centre.
    #[inline]
    pub fn opposite(self) -> Hole {
        Hole(Self::COUNT as u8 - 1 - self.0)
    }

    /// The hole at the same height on the other side of column `m`.
    pub fn mirrored(self) -> Hole {
        Self::at(2 * CENTRE_COLUMN - self.column(), self.row()).unwrap_or(self)
    }
}

impl fmt::Display for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Digit by digit, because a server writes every hole of a game's moves at each move.
        let row = self.row() as u8;
        f.write_char(char::from(b'a' + self.column() as u8))?;
        if row >= 10 {
            f.write_char('1')?;
        }
        f.write_char(char::from(b'0' + row % 10))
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
        let Some(letter) = characters.next().filter(char::is_ascii_alphabetic) else {
            return Err(Unreadable::NotAMove);
        };
        let digits = characters.as_str();
        if !(1..=3).contains(&digits.len()) || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(Unreadable::NotAMove);
        }
        let column = i32::from(letter.to_ascii_lowercase() as u8 - b'a');
        let hole = digits.parse().ok().and_then(|row| Self::at(column, row));
        hole.ok_or_else(|| Unreadable::NoSuchHole(text.to_ascii_lowercase()))
    }
}
