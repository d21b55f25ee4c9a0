//! Colours and glyphs. Everything is drawn for a terminal with Unicode and 256 colours, and then
//! cut down to what this one has.
//!
//! The board brings its own dark background, so it reads the same in any terminal theme.

mod colours;
mod stand_ins;
mod widths;

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;
use starhop_format::style::{Emblem, Mark};
use starhop_rules::{Piece, Rules, Seat};
use starhop_words::Language;

pub use colours::Colours;
pub(super) use widths::Glyph;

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
}

const SEAT_LOOKS: [SeatLook; 6] = [
    SeatLook::new(202, 52),
    SeatLook::new(39, 17),
    SeatLook::new(220, 58),
    SeatLook::new(42, 22),
    SeatLook::new(212, 53),
    SeatLook::new(159, 23),
];

impl SeatLook {
    const fn new(marble: u8, target_tint: u8) -> SeatLook {
        SeatLook {
            marble: Color::Indexed(marble),
            target_tint: Color::Indexed(target_tint),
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

/// Which characters a terminal has, and how wide it makes them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Characters {
    #[default]
    Unicode,
    /// Unicode, with two columns for those of ambiguous width, such as `●` and `é`. Many Chinese,
    /// Japanese and Korean terminals are set so.
    WideUnicode,
    /// It does not read UTF-8, so nothing else may be sent to it.
    Ascii,
}

/// What the terminal may be asked to show. The default is all that the app can use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    /// Whether symbols must be plain ASCII even if letters need not be.
    pub ascii: bool,
    pub characters: Characters,
    pub colours: Colours,
}

impl Look {
    /// Whether symbols are drawn in ASCII.
    fn is_plain(self) -> bool {
        self.ascii || self.characters == Characters::Ascii
    }

    /// A terminal that is sent only ASCII can show only English.
    pub(super) fn keep_legible(self) {
        if self.characters == Characters::Ascii {
            Language::ENGLISH.choose();
        }
    }

    /// Whether a marble can be built of coloured blocks.
    pub(super) fn has_blocks(self) -> bool {
        self == Look::default()
    }

    pub(super) fn glyph(self, piece: Piece, rules: &Rules) -> char {
        match piece {
            Piece::Of(seat) => self.emblem(Emblem::of(rules, seat)),
            Piece::Neutral if self.is_plain() => 'o',
            Piece::Neutral => '●',
        }
    }

    /// There are too few narrow symbols for a wide terminal to tell partners apart by.
    pub(super) fn emblem(self, emblem: Emblem) -> char {
        let lacks_symbol = emblem.is_shared() && self.characters == Characters::WideUnicode;
        if self.is_plain() || lacks_symbol {
            emblem.ascii()
        } else {
            emblem.glyph()
        }
    }

    /// An empty hole of a seat's target: the outline of its marbles.
    pub(super) fn empty_target(self, emblem: Emblem) -> char {
        match emblem.mark() {
            _ if self.is_plain() => '_',
            Mark::Dot => '○',
            Mark::Triangle => '△',
            Mark::Square => '□',
            Mark::Diamond => '◇',
            Mark::Star => '☆',
            Mark::Cross => '┼',
        }
    }

    /// A seat's marble, to put beside its name.
    pub(super) fn chip(self, emblem: Emblem) -> Span<'static> {
        let style = BOLD.fg(piece_colour(Piece::Of(emblem.seat()))).bg(BOARD);
        Span::styled(format!(" {} ", self.emblem(emblem)), style)
    }

    /// Takes out what this look does without. Doing it last lets everything else be drawn one way.
    pub(super) fn restrict(self, buffer: &mut Buffer) {
        for cell in &mut buffer.content {
            cell.fg = self.colours.foreground(cell.fg);
            cell.bg = self.colours.background(cell.bg);
            if let Some(stand_in) = self.stand_in(cell.symbol()) {
                cell.set_char(stand_in);
            }
        }
    }

    /// What to show for one character with its accents, if it cannot be shown itself.
    fn stand_in(self, symbol: &str) -> Option<char> {
        if symbol.is_ascii() {
            return None;
        }
        let first = symbol.chars().next()?;
        let is_letter = first.is_alphabetic();
        match self.characters {
            Characters::Ascii => Some(stand_ins::ascii(first)),
            _ if self.ascii && !is_letter => Some(stand_ins::ascii(first)),
            Characters::WideUnicode => stand_ins::narrow(first),
            Characters::Unicode => None,
        }
    }
}
