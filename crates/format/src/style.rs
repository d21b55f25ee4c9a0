//! How seats look, shared by every picture of the board.

use std::f32::consts::TAU;

use starhop_rules::{Course, Hole, Rules, Seat, Side, Star};
use starhop_words::{Text, text};

#[allow(deprecated)]
pub use crate::released::star_outline;

/// The shape on a seat's marbles, which tells seats apart without colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Dot,
    Triangle,
    Square,
    Diamond,
    Star,
    Cross,
}

impl Mark {
    /// The corners of the shape around the origin, reaching about 1 from it, with y downwards.
    pub fn outline(self) -> Vec<(f32, f32)> {
        match self {
            Mark::Dot => polygon(20, 0.0, &[0.72]),
            Mark::Triangle => polygon(3, 0.0, &[1.05]),
            Mark::Square => polygon(4, 0.125, &[0.95]),
            Mark::Diamond => polygon(4, 0.0, &[1.1, 0.8]),
            Mark::Star => polygon(10, 0.0, &[1.15, 0.48]),
            Mark::Cross => cross(),
        }
    }

    /// The shape as a character, for a terminal.
    pub fn glyph(self) -> char {
        match self {
            Mark::Dot => '●',
            Mark::Triangle => '▲',
            Mark::Square => '■',
            Mark::Diamond => '◆',
            Mark::Star => '★',
            Mark::Cross => '✚',
        }
    }
}

/// What is drawn on a seat's marbles. Partners share a shape, and fill it differently.
///
/// ```
/// use starhop_format::style::Emblem;
/// use starhop_rules::{Rules, Seat};
///
/// let rules: Rules = "players=4,teams=opposite".parse()?;
/// let glyphs: String = rules.seats().map(|seat| Emblem::of(&rules, seat).glyph()).collect();
/// assert_eq!(glyphs, "●■◐◧");
/// # Ok::<(), starhop_rules::BadRules>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Emblem {
    seat: Seat,
    team: Option<Side>,
    /// How many partners come before the seat.
    rank: usize,
}

impl Emblem {
    /// The emblem that a seat has under these rules.
    pub fn of(rules: &Rules, seat: Seat) -> Emblem {
        let earlier = rules.partners(seat).filter(|&partner| partner < seat);
        Emblem {
            seat,
            team: rules.has_teams().then(|| rules.side(seat)),
            rank: earlier.count(),
        }
    }

    /// The seat, which gives the marble its colour.
    pub fn seat(self) -> Seat {
        self.seat
    }

    /// Whether the shape is a team's.
    pub fn is_shared(self) -> bool {
        self.team.is_some()
    }

    /// The shape.
    pub fn mark(self) -> Mark {
        match self.team.map(Side::index) {
            None => seat_style(self.seat).mark,
            Some(0) => Mark::Dot,
            Some(1) => Mark::Square,
            Some(_) => Mark::Triangle,
        }
    }

    /// The sizes at which to draw the shape, largest first: in ink, then in the marble's colour, and so by turns.
    pub fn layers(self) -> &'static [f32] {
        match self.rank {
            0 if !self.is_shared() => &[1.0],
            // A team's shape is larger, since it must be read at a glance.
            0 => &[1.3],
            1 if self.mark() == Mark::Triangle => &[1.65, 0.8],
            1 => &[1.65, 1.05],
            _ => &[1.8, 1.32, 0.7],
        }
    }

    /// The emblem as a character, for a terminal, where an outline means an empty hole.
    pub fn glyph(self) -> char {
        match (self.mark(), self.rank) {
            (Mark::Dot, 1) => '◐',
            (Mark::Dot, 2) => '◉',
            (Mark::Square, 1) => '◧',
            (Mark::Square, 2) => '▣',
            (Mark::Triangle, 1) => '◭',
            (mark, _) => mark.glyph(),
        }
    }

    /// The emblem in plain ASCII: the seat's digit, or a form of its team's letter.
    pub fn ascii(self) -> char {
        const LETTERS: [[char; 3]; 3] = [['A', 'a', '@'], ['B', 'b', '&'], ['C', 'c', '%']];
        match self.team {
            Some(team) => LETTERS[team.index()][self.rank],
            None => char::from(b'1' + (self.seat.index() % STYLES) as u8),
        }
    }
}

/// A point at an angle clockwise from straight up, with y downwards.
fn polar(angle: f32, radius: f32) -> (f32, f32) {
    (angle.sin() * radius, -angle.cos() * radius)
}

/// Evenly spaced corners, which take the radii in turn. `rotation` is a fraction of a full turn.
fn polygon(corners: u8, rotation: f32, radii: &[f32]) -> Vec<(f32, f32)> {
    let mut outline = Vec::new();
    for (corner, &radius) in (0..corners).zip(radii.iter().cycle()) {
        let turns = f32::from(corner) / f32::from(corners) + rotation;
        outline.push(polar(turns * TAU, radius));
    }
    outline
}

fn cross() -> Vec<(f32, f32)> {
    let mut arm = [(-0.3, -0.95), (0.3, -0.95), (0.3, -0.3)];
    let mut outline = Vec::new();
    for _ in 0..4 {
        outline.extend(arm);
        // A quarter turn.
        arm = arm.map(|(x, y): (f32, f32)| (-y, x));
    }
    outline
}

/// How a seat's marbles look.
///
/// ```
/// use starhop_format::style::{Mark, seat_colour_name, seat_style};
/// use starhop_rules::Seat;
///
/// let second = Seat::from_number(2).expect("there is a seat 2");
/// assert_eq!(seat_style(second).mark, Mark::Triangle);
/// assert_eq!(seat_colour_name(second).to_string(), "Blue");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SeatStyle {
    /// The colour's name in English. Use [`seat_colour_name`].
    pub name: &'static str,
    /// Red, green and blue.
    pub colour: [u8; 3],
    /// The shape on each marble.
    pub mark: Mark,
    /// Whether the colour is light enough to need a dark mark.
    pub is_light: bool,
}

/// The colour of a Capture piece.
pub const NEUTRAL: [u8; 3] = [0x8E, 0x7C, 0xD8];

/// Past this many seats, the styles repeat.
const STYLES: usize = 6;

/// Hues after Okabe and Ito's colour-blind-safe set, which also differ in lightness. Past six
/// seats they repeat.
pub fn seat_style(seat: Seat) -> SeatStyle {
    let (colour, mark, is_light) = match seat.index() % STYLES {
        0 => ([0xDD, 0x4B, 0x1A], Mark::Dot, false),
        1 => ([0x1F, 0x6F, 0xD0], Mark::Triangle, false),
        2 => ([0xF2, 0xC8, 0x30], Mark::Square, true),
        3 => ([0x00, 0x9E, 0x73], Mark::Diamond, false),
        4 => ([0xE0, 0x8A, 0xBE], Mark::Star, true),
        _ => ([0x8F, 0xD6, 0xF7], Mark::Cross, true),
    };
    SeatStyle {
        name: seat_colour_name(seat).fixed(),
        colour,
        mark,
        is_light,
    }
}

/// The name of the colour that [`seat_style`] gives a seat.
pub fn seat_colour_name(seat: Seat) -> Text {
    match seat.index() % STYLES {
        0 => text!("colour-red"),
        1 => text!("colour-blue"),
        2 => text!("colour-yellow"),
        3 => text!("colour-green"),
        4 => text!("colour-pink"),
        _ => text!("colour-sky"),
    }
}

/// The twelve corners of a star around the holes, `margin` hole spacings outside their centres,
/// tips first.
pub fn outline_of(star: Star, margin: f32) -> [(f32, f32); 12] {
    let tip = star.point_rows() as f32 * 3.0_f32.sqrt() + 2.0 * margin;
    let notch = tip / 3.0_f32.sqrt();
    std::array::from_fn(|corner| {
        let angle = corner as f32 * 30.0_f32.to_radians();
        let radius = if corner % 2 == 0 { tip } else { notch };
        polar(angle, radius)
    })
}

/// The three corner holes of a seat's target.
pub fn target_corners(course: &Course) -> [Hole; 3] {
    let target = course.target();
    let mut corners = target.iter().filter(|hole| {
        let inside = hole.neighbours().filter(|&next| target.contains(next));
        inside.count() == 2
    });
    std::array::from_fn(|_| corners.next().unwrap_or(course.tip()))
}
