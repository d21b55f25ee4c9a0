//! Makes do with fewer than 256 colours.

use ratatui::style::Color;

/// The 256 colours hold a cube of six levels each of red, green and blue.
const CUBE_START: u8 = 16;
const CUBE_END: u8 = 231;
const LEVELS: u8 = 6;

/// How many colours a terminal has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Colours {
    None,
    /// Eight or sixteen.
    Few,
    /// At least 256.
    #[default]
    Many,
}

impl Colours {
    pub(super) fn foreground(self, colour: Color) -> Color {
        match (self, colour) {
            (Colours::Many, _) => colour,
            (Colours::Few, Color::Indexed(index @ CUBE_START..=CUBE_END)) => {
                nearest_hue(index - CUBE_START)
            }
            _ => Color::Reset,
        }
    }

    /// None of the first colours is faint enough to lie behind the others.
    pub(super) fn background(self, colour: Color) -> Color {
        match self {
            Colours::Many => colour,
            Colours::Few | Colours::None => Color::Reset,
        }
    }
}

/// White and the greys become the terminal's own colour for text, which shows on its background.
fn nearest_hue(in_cube: u8) -> Color {
    let red = in_cube / (LEVELS * LEVELS);
    let green = in_cube / LEVELS % LEVELS;
    let blue = in_cube % LEVELS;
    let brightest = red.max(green).max(blue);
    let is_strong = |level: u8| 3 * level > 2 * brightest;
    // The first eight colours are numbered by one bit each for red, green and blue.
    let index =
        u8::from(is_strong(red)) + 2 * u8::from(is_strong(green)) + 4 * u8::from(is_strong(blue));
    match index {
        1..=6 => Color::Indexed(index),
        _ => Color::Reset,
    }
}
