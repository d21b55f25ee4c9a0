//! Measures, cuts and wraps text by the columns that it takes on this terminal.

use icu_properties::CodePointMapData;
use icu_properties::props::EastAsianWidth;
use ratatui::style::Style;
use ratatui::text::Line;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::{Characters, Look};

/// One character with its accents.
#[derive(Clone, Copy)]
pub(in crate::tui) struct Glyph<'a> {
    pub(in crate::tui) symbol: &'a str,
    pub(in crate::tui) style: Style,
    pub(in crate::tui) width: usize,
}

impl Glyph<'_> {
    pub(in crate::tui) fn width_of(glyphs: &[Glyph<'_>]) -> usize {
        glyphs.iter().map(|glyph| glyph.width).sum()
    }

    fn is_space(&self) -> bool {
        self.symbol == " "
    }
}

impl Look {
    fn symbol_width(self, symbol: &str) -> usize {
        let usual = symbol.width();
        if usual == 0 {
            return 0;
        }
        if self.stand_in(symbol).is_some() {
            return 1;
        }
        if self.characters == Characters::WideUnicode && symbol.starts_with(is_ambiguous) {
            return usual.max(2);
        }
        usual
    }

    pub(in crate::tui) fn width(self, text: &str) -> usize {
        let symbols = text.graphemes(true);
        symbols.map(|symbol| self.symbol_width(symbol)).sum()
    }

    pub(in crate::tui) fn line_width(self, line: &Line<'_>) -> usize {
        Glyph::width_of(&self.glyphs(line))
    }

    /// `text`, ending in an ellipsis if it has to be cut to fit in `width`.
    pub(in crate::tui) fn cut(self, text: &str, width: usize) -> String {
        if self.width(text) <= width {
            return text.to_owned();
        }
        let mut kept = String::new();
        let mut used = 0;
        for symbol in text.graphemes(true) {
            used += self.symbol_width(symbol);
            if used >= width {
                break;
            }
            kept.push_str(symbol);
        }
        kept + "…"
    }

    /// `text`, cut or filled with spaces to exactly `width`.
    pub(in crate::tui) fn column(self, text: &str, width: usize) -> String {
        let text = self.cut(text, width);
        let spare = width.saturating_sub(self.width(&text));
        text + &" ".repeat(spare)
    }

    /// As much of the end of `text` as fits in `width`.
    pub(in crate::tui) fn tail(self, text: &str, width: usize) -> &str {
        let mut used = 0;
        for (start, symbol) in text.grapheme_indices(true).rev() {
            used += self.symbol_width(symbol);
            if used > width {
                return &text[start + symbol.len()..];
            }
        }
        text
    }

    /// What there is to see in a line. Control characters are left out.
    pub(in crate::tui) fn glyphs<'a>(self, line: &'a Line<'_>) -> Vec<Glyph<'a>> {
        let mut glyphs = Vec::new();
        for grapheme in line.styled_graphemes(Style::new()) {
            let width = self.symbol_width(grapheme.symbol);
            if width > 0 {
                glyphs.push(Glyph {
                    symbol: grapheme.symbol,
                    style: grapheme.style,
                    width,
                });
            }
        }
        glyphs
    }

    /// A line in rows of at most `width`, broken at a space wherever there is one.
    pub(in crate::tui) fn wrap<'a>(self, line: &'a Line<'_>, width: usize) -> Vec<Vec<Glyph<'a>>> {
        let glyphs = self.glyphs(line);
        let mut rest = &glyphs[..];
        let mut rows = Vec::new();
        loop {
            let (row, later) = first_row(rest, width);
            rows.push(row.to_vec());
            if later.is_empty() {
                return rows;
            }
            rest = later;
        }
    }

    /// The rows that some lines take when they are wrapped.
    pub(in crate::tui) fn height(self, lines: &[Line<'_>], width: u16) -> usize {
        let heights = lines.iter().map(|line| self.wrap(line, width.into()).len());
        heights.sum()
    }
}

/// Splits off what fits in `width`. That is at least one glyph, so that wrapping ends.
fn first_row<'a, 'text>(
    glyphs: &'a [Glyph<'text>],
    width: usize,
) -> (&'a [Glyph<'text>], &'a [Glyph<'text>]) {
    let mut used = 0;
    let mut last_space = None;
    for (index, glyph) in glyphs.iter().enumerate() {
        if glyph.is_space() && index > 0 {
            last_space = Some(index);
        }
        used += glyph.width;
        if used > width {
            return match last_space {
                // Chinese and Japanese have no spaces, and break between any two characters.
                Some(space) if !is_ideographic(glyph) => (&glyphs[..space], &glyphs[space + 1..]),
                _ => glyphs
                    .split_at((index - usize::from(index > 1 && never_begins_row(glyph))).max(1)),
            };
        }
    }
    (glyphs, &[])
}

/// Closing punctuation takes the character before it along to the next row.
fn never_begins_row(glyph: &Glyph<'_>) -> bool {
    "。、，．：；！？）」』ー".contains(glyph.symbol)
}

fn is_ideographic(glyph: &Glyph<'_>) -> bool {
    glyph.symbol.width() > 1
}

fn is_ambiguous(character: char) -> bool {
    CodePointMapData::<EastAsianWidth>::new().get(character) == EastAsianWidth::Ambiguous
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wrapped(look: Look, text: &str, width: usize) -> Vec<String> {
        let line = Line::raw(text);
        let rows = look.wrap(&line, width);
        let row_text = |row: &Vec<Glyph<'_>>| row.iter().map(|glyph| glyph.symbol).collect();
        rows.iter().map(row_text).collect()
    }

    #[test]
    fn text_wraps_at_spaces_and_loses_nothing_without_them() {
        let look = Look::default();
        assert_eq!(wrapped(look, "a long hop", 6), ["a long", "hop"]);
        assert_eq!(wrapped(look, "marbles", 3), ["mar", "ble", "s"]);
        assert_eq!(wrapped(look, "A: 跳棋跳棋", 8), ["A: 跳棋", "跳棋"]);
        assert_eq!(wrapped(look, "跳棋", 0), ["跳", "棋"]);
        assert_eq!(wrapped(look, "跳棋好。", 6), ["跳棋", "好。"]);
        assert_eq!(wrapped(look, "", 5), [""]);
    }

    #[test]
    fn letters_of_ambiguous_width_are_measured_as_the_terminal_draws_them() {
        let wide = Look {
            characters: Characters::WideUnicode,
            ..Look::default()
        };
        assert_eq!(Look::default().width("Иван ●"), 6);
        assert_eq!(wide.width("Иван ●"), 10);
        assert_eq!(wide.column("Иван", 6), "Ив… ");
        assert_eq!(wide.tail("Иван", 5), "ан");
    }

    #[test]
    fn no_stand_in_is_ambiguous_itself() {
        let stand_ins = ('\0'..=char::MAX).filter_map(super::super::stand_ins::narrow);
        for stand_in in stand_ins {
            assert!(!is_ambiguous(stand_in), "{stand_in}");
            assert_eq!(stand_in.to_string().width(), 1, "{stand_in}");
        }
    }
}
