//! Colours and glyphs. The board brings its own dark background, so it reads the same in any terminal theme.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;
use starhop_format::style::seat_style;
use starhop_rules::{Piece, Seat};

pub(super) const BOARD: Color = Color::Indexed(236);
pub(super) const ACCENT: Style = Style::new()
    .fg(Color::Indexed(166))
    .add_modifier(Modifier::BOLD);
pub(super) const MUTED: Style = Style::new().fg(Color::Indexed(244));
pub(super) const BOLD: Style = Style::new().add_modifier(Modifier::BOLD);
pub(super) const CHOSEN: Style = ACCENT.add_modifier(Modifier::REVERSED);
pub(super) const ALARM: Style = Style::new()
    .fg(Color::Indexed(160))
    .add_modifier(Modifier::BOLD);

/// By seat, from the 256 colours that every terminal has: the marble, and the tint of its target.
const SEAT_COLOURS: [(u8, u8); 6] = [
    (202, 52),
    (39, 17),
    (220, 58),
    (42, 22),
    (212, 53),
    (159, 23),
];

#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub ascii: bool,
    pub colour: bool,
}

pub(super) fn piece_colour(piece: Piece) -> Color {
    Color::Indexed(if let Piece::Of(seat) = piece {
        SEAT_COLOURS[seat.index() % 6].0
    } else {
        141
    })
}

pub(super) fn target_tint(seat: Seat) -> Color {
    Color::Indexed(SEAT_COLOURS[seat.index() % 6].1)
}

impl Look {
    pub(super) fn glyph(self, piece: Piece) -> char {
        match piece {
            Piece::Of(seat) if self.ascii => char::from(b'1' + (seat.index() % 6) as u8),
            Piece::Of(seat) => seat_style(seat).mark.glyph(),
            Piece::Neutral => {
                if self.ascii {
                    'o'
                } else {
                    '●'
                }
            }
        }
    }

    /// An empty hole of a seat's target: the outline of its marbles.
    pub(super) fn vacancy(self, seat: Seat) -> char {
        if self.ascii {
            '_'
        } else {
            ['○', '△', '□', '◇', '☆', '┼'][seat.index() % 6]
        }
    }

    /// A seat's marble, to put beside its name.
    pub(super) fn chip(self, seat: Seat) -> Span<'static> {
        let piece = Piece::Of(seat);
        Span::styled(
            format!(" {} ", self.glyph(piece)),
            Style::new().fg(piece_colour(piece)).bg(BOARD),
        )
    }

    /// Takes out what this look does without. Doing it last lets everything else be drawn one way.
    pub(super) fn restrict(self, buffer: &mut Buffer) {
        for cell in &mut buffer.content {
            if !self.colour {
                cell.set_fg(Color::Reset).set_bg(Color::Reset);
            }
            if let Some(symbol) = cell
                .symbol()
                .chars()
                .next()
                .filter(|symbol| self.ascii && !symbol.is_ascii() && !symbol.is_alphabetic())
            {
                cell.set_char(plain(symbol));
            }
        }
    }
}

fn plain(symbol: char) -> char {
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
