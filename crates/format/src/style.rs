//! How seats look, shared by every picture of the board.

use starhop_rules::{Course, Hole, Seat};

/// The shape on a seat's marbles, which tells seats apart without colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        let around = |corners: u8, start: f32, radius: &dyn Fn(u8) -> f32| {
            let corner = |index: u8| {
                let angle = (f32::from(index) / f32::from(corners) + start) * std::f32::consts::TAU;
                (angle.sin() * radius(index), -angle.cos() * radius(index))
            };
            (0..corners).map(corner).collect()
        };
        match self {
            Mark::Dot => around(20, 0.0, &|_| 0.72),
            Mark::Triangle => around(3, 0.0, &|_| 1.05),
            Mark::Square => around(4, 0.125, &|_| 0.95),
            Mark::Diamond => around(4, 0.0, &|index| if index % 2 == 0 { 1.1 } else { 0.8 }),
            Mark::Star => around(10, 0.0, &|index| if index % 2 == 0 { 1.15 } else { 0.48 }),
            Mark::Cross => {
                let arm = [(-0.3, -0.95), (0.3, -0.95), (0.3, -0.3)];
                (0..4)
                    .flat_map(|turns| arm.map(|point| (0..turns).fold(point, |(x, y), _| (-y, x))))
                    .collect()
            }
        }
    }

    pub fn glyph(self) -> char {
        ['●', '▲', '■', '◆', '★', '✚'][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SeatStyle {
    pub name: &'static str,
    pub colour: [u8; 3],
    pub mark: Mark,
    /// Whether the colour is light enough to need a dark mark.
    pub is_light: bool,
}

/// The colour of a Capture piece.
pub const NEUTRAL: [u8; 3] = [0x8E, 0x7C, 0xD8];

/// Hues after Okabe and Ito's colour-blind-safe set, which also differ in lightness. Past six seats they repeat.
pub fn seat_style(seat: Seat) -> SeatStyle {
    let (name, colour, mark, is_light) = [
        ("Red", [0xDD, 0x4B, 0x1A], Mark::Dot, false),
        ("Blue", [0x1F, 0x6F, 0xD0], Mark::Triangle, false),
        ("Yellow", [0xF2, 0xC8, 0x30], Mark::Square, true),
        ("Green", [0x00, 0x9E, 0x73], Mark::Diamond, false),
        ("Pink", [0xE0, 0x8A, 0xBE], Mark::Star, true),
        ("Sky", [0x8F, 0xD6, 0xF7], Mark::Cross, true),
    ][seat.index() % 6];
    SeatStyle {
        name,
        colour,
        mark,
        is_light,
    }
}

/// The twelve corners of a star around the holes, `margin` hole spacings outside their centres, tips first.
pub fn star_outline(margin: f32) -> [(f32, f32); 12] {
    let tip = 4.0 * 3.0_f32.sqrt() + 2.0 * margin;
    std::array::from_fn(|corner| {
        let (angle, radius) = (
            corner as f32 * 30.0_f32.to_radians(),
            [tip, tip / 3.0_f32.sqrt()][corner % 2],
        );
        (angle.sin() * radius, -angle.cos() * radius)
    })
}

/// The three corner holes of a seat's target.
pub fn target_corners(course: &Course) -> [Hole; 3] {
    let is_corner = |hole: &Hole| {
        hole.neighbours()
            .filter(|&next| course.target().contains(next))
            .count()
            == 2
    };
    let mut corners = course.target().iter().filter(is_corner);
    std::array::from_fn(|_| corners.next().unwrap_or(course.tip()))
}
