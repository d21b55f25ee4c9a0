//! Colours and glyphs, from the 256 colours that every terminal has.
//!
//! The board brings its own dark background, so it reads the same in any terminal theme.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;
use starhop_format::style::seat_style;
use starhop_rules::{Piece, Seat};

pub(super) const BOARD: Color = Color::Indexed(236);
const NEUTRAL_MARBLE: Color = Color::Indexed(141);

pub(super) const PLAIN: Style = Style::new();
pub(super) const BOLD: Style = Style::new().add_modifier(Modifier::BOLD);
pub(super) const ACCENT: Style = BOLD.fg(Color::Indexed(166));
pub(super) const ALARM: Style = BOLD.fg(Color::Indexed(160));
pub(super) const MUTED: Style = Style::new().fg(Color::Indexed(244));
pub(super) const CHOSEN: Style = ACCENT.add_modifier(Modifier::REVERSED);

/// How one seat is drawn.
struct SeatLook {
    marble: Color,
    target_tint: Color,
    /// An empty hole of its target: the outline of its marbles.
    outline: char,
    /// Its marble in plain ASCII.
    digit: char,
}

const SEAT_LOOKS: [SeatLook; 6] = [
    SeatLook::new(202, 52, '○', '1'),
    SeatLook::new(39, 17, '△', '2'),
    SeatLook::new(220, 58, '□', '3'),
    SeatLook::new(42, 22, '◇', '4'),
    SeatLook::new(212, 53, '☆', '5'),
    SeatLook::new(159, 23, '┼', '6'),
];

impl SeatLook {
    const fn new(marble: u8, target_tint: u8, outline: char, digit: char) -> SeatLook {
        SeatLook {
            marble: Color::Indexed(marble),
            target_tint: Color::Indexed(target_tint),
            outline,
            digit,
        }
    }

    /// Capture can have more seats than there are looks, and then they repeat.
    fn of(seat: Seat) -> &'static SeatLook {
        &SEAT_LOOKS[seat.index() % SEAT_LOOKS.len()]
    }
}

pub(super) fn piece_colour(piece: Piece) -> Color {
    match piece {
        Piece::Of(seat) => SeatLook::of(seat).marble,
        Piece::Neutral => NEUTRAL_MARBLE,
    }
}

pub(super) fn target_tint(seat: Seat) -> Color {
    SeatLook::of(seat).target_tint
}

/// What the terminal may be asked to show. [`App`](crate::App) has an example.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    /// Whether symbols must be plain ASCII. Letters are left as they are.
    pub ascii: bool,
    pub colour: bool,
}

impl Look {
    pub(super) fn glyph(self, piece: Piece) -> char {
        match piece {
            Piece::Of(seat) if self.ascii => SeatLook::of(seat).digit,
            Piece::Of(seat) => seat_style(seat).mark.glyph(),
            Piece::Neutral if self.ascii => 'o',
            Piece::Neutral => '●',
        }
    }

    /// An empty hole of a seat's target.
    pub(super) fn empty_target(self, seat: Seat) -> char {
        if self.ascii {
            '_'
        } else {
            SeatLook::of(seat).outline
        }
    }

    /// A seat's marble, to put beside its name.
    pub(super) fn chip(self, seat: Seat) -> Span<'static> {
        let piece = Piece::Of(seat);
        let style = Style::new().fg(piece_colour(piece)).bg(BOARD);
        Span::styled(format!(" {} ", self.glyph(piece)), style)
    }

    /// Takes out what this look does without. Doing it last lets everything else be drawn one way.
    pub(super) fn restrict(self, buffer: &mut Buffer) {
        for cell in &mut buffer.content {
            if !self.colour {
                cell.set_fg(Color::Reset).set_bg(Color::Reset);
            }
            if self.ascii
                && let Some(symbol) = cell.symbol().chars().next()
                && !symbol.is_ascii()
                && !symbol.is_alphabetic()
            {
                cell.set_char(nearest_ascii(symbol));
            }
        }
    }
}

fn nearest_ascii(symbol: char) -> char {
    match symbol {
        '·' | '…' | '▁' | '▂' => '.',
        '─' | '▃' | '▄' => '-',
        '━' | '▅' | '▆' => '=',
        '▇' | '█' => '#',
        '│' => '|',
        '╭' | '╮' | '╰' | '╯' => '+',
        '◦' => ':',
        '‹' | '←' => '<',
        '›' | '→' | '▸' => '>',
        '↑' => '^',
        '↓' => 'v',
        '×' | '✓' => 'x',
        '★' => '*',
        _ => '?',
    }
}
