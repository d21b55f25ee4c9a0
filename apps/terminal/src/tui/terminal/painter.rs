//! Sends frames to the terminal, so that no disagreement about a character's width can shift a row.
//!
//! A row's ASCII goes first, with gaps for the rest. Each other character is then put in its own
//! column, where at worst it covers its neighbour. Ratatui's backend trusts the widths, and cannot
//! name a colour in the way that a terminal with only eight understands.

use std::io::{self, Write, stdout};

use anstyle::{Ansi256Color, Effects, Reset, Style};
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::queue;
use crossterm::terminal::{Clear, ClearType};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};

const EFFECTS: [(Modifier, Effects); 2] = [
    (Modifier::BOLD, Effects::BOLD),
    (Modifier::REVERSED, Effects::INVERT),
];

#[derive(Default)]
pub(super) struct Painter {
    /// What the terminal shows, if that is known.
    shown: Option<(Buffer, Option<Position>)>,
}

impl Painter {
    /// Makes the next frame be sent whole.
    pub(super) fn forget(&mut self) {
        self.shown = None;
    }

    /// Sends the rows that have changed.
    pub(super) fn paint(&mut self, frame: Buffer, caret: Option<Position>) -> io::Result<()> {
        let next = (frame, caret);
        if self.shown.as_ref() == Some(&next) {
            return Ok(());
        }
        let (frame, _) = &next;
        let before = self.shown.take().map(|(before, _)| before);
        let before = before.filter(|before| before.area == frame.area);

        let mut pen = Pen::new()?;
        for y in 0..frame.area.height {
            if before.as_ref().map(|before| row(before, y)) != Some(row(frame, y)) {
                pen.row(y, row(frame, y))?;
            }
        }
        pen.finish(caret)?;
        self.shown = Some(next);
        Ok(())
    }
}

fn row(buffer: &Buffer, y: u16) -> &[Cell] {
    let width = usize::from(buffer.area.width);
    let start = usize::from(y) * width;
    &buffer.content[start..start + width]
}

/// Gathers one frame's output, to be sent in one piece.
struct Pen {
    bytes: Vec<u8>,
    style: Style,
}

impl Pen {
    fn new() -> io::Result<Pen> {
        let mut bytes = Vec::new();
        queue!(bytes, Hide)?;
        write!(bytes, "{Reset}")?;
        Ok(Pen {
            bytes,
            style: Style::new(),
        })
    }

    fn row(&mut self, y: u16, cells: &[Cell]) -> io::Result<()> {
        let last_used = cells.iter().rposition(|cell| *cell != Cell::EMPTY);
        let used = last_used.map_or(0, |last| last + 1);
        queue!(self.bytes, MoveTo(0, y))?;
        for cell in &cells[..used] {
            let symbol = cell.symbol();
            self.write(if symbol.is_ascii() { symbol } else { " " }, style(cell))?;
        }
        if used < cells.len() {
            self.write("", Style::new())?;
            queue!(self.bytes, Clear(ClearType::UntilNewLine))?;
        }
        for (x, cell) in (0..).zip(cells) {
            if !cell.symbol().is_ascii() {
                queue!(self.bytes, MoveTo(x, y))?;
                self.write(cell.symbol(), style(cell))?;
            }
        }
        Ok(())
    }

    fn write(&mut self, text: &str, style: Style) -> io::Result<()> {
        if style != self.style {
            write!(self.bytes, "{Reset}{style}")?;
            self.style = style;
        }
        self.bytes.write_all(text.as_bytes())
    }

    fn finish(mut self, caret: Option<Position>) -> io::Result<()> {
        self.write("", Style::new())?;
        if let Some(caret) = caret {
            queue!(self.bytes, MoveTo(caret.x, caret.y), Show)?;
        }
        let mut terminal = stdout().lock();
        terminal.write_all(&self.bytes)?;
        terminal.flush()
    }
}

fn style(cell: &Cell) -> Style {
    let mut style = Style::new()
        .fg_color(colour(cell.fg))
        .bg_color(colour(cell.bg));
    for (modifier, effect) in EFFECTS {
        if cell.modifier.contains(modifier) {
            style |= effect;
        }
    }
    style
}

/// The app names every colour by its number.
fn colour(colour: Color) -> Option<anstyle::Color> {
    let Color::Indexed(index) = colour else {
        return None;
    };
    let numbered = Ansi256Color(index);
    match numbered.into_ansi() {
        Some(basic) => Some(basic.into()),
        None => Some(numbered.into()),
    }
}
