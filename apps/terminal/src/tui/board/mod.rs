//! Draws a picture of the board as large as its area allows.

mod grid;
mod signs;

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use starhop_client::Picture;
use starhop_rules::{Hole, Piece, Point, Rules, Star};

use super::canvas::Canvas;
use super::input::Input;
use super::look::{BOARD, BOLD, MUTED, piece_colour, target_tint};
use grid::{Grid, columns, rows};
pub(super) use signs::Marks;

/// The colour of the glyph on a marble that is drawn large.
const BLACK: Color = Color::Indexed(16);

/// Draws a board to look at.
pub(super) fn draw_diagram(canvas: &mut Canvas<'_>, area: Rect, picture: &Picture) {
    if let Some(grid) = Grid::fit(picture.rules.star(), area, picture.turn, false) {
        Painter { canvas, grid }.holes(picture, None);
    }
}

/// Draws a board to play on: it has coordinates, and its holes can be clicked.
pub(super) fn draw_live(canvas: &mut Canvas<'_>, area: Rect, picture: &Picture, marks: Marks<'_>) {
    let Some(grid) = Grid::fit(picture.rules.star(), area, picture.turn, true) else {
        return;
    };
    let mut painter = Painter { canvas, grid };
    painter.holes(picture, Some(marks));
    painter.make_clickable();
    painter.coordinates(marks.cursor);
}

/// The lines that a board to play on takes, given this much room.
pub(super) fn live_height(star: Star, room: Rect) -> u16 {
    let least = rows(star).len() as u16 + 1;
    Grid::fit(star, room, 0, true).map_or(least, |grid| grid.area.height)
}

/// The marble to draw in a hole. One in flight is shown at the nearer end of its hop.
fn marble_at(hole: Hole, picture: &Picture) -> Option<Piece> {
    if picture.captures.contains(&hole) {
        return None;
    }
    if let Some(flight) = picture.flight {
        let nearer_end = if flight.progress < 0.5 {
            flight.from
        } else {
            flight.to
        };
        if nearer_end == hole {
            return Some(flight.piece);
        }
    }
    picture.piece(hole)
}

struct Painter<'a, 'buffer> {
    canvas: &'a mut Canvas<'buffer>,
    grid: Grid,
}

impl Painter<'_, '_> {
    fn put(&mut self, x: u16, y: u16, text: &str, style: Style) {
        if self.canvas.buffer.area.contains((x, y).into()) {
            self.canvas.buffer.set_string(x, y, text, style);
        }
    }

    fn tint(&mut self, hole: Hole, colour: Color) {
        let patch = self.grid.patch(hole);
        self.canvas.buffer.set_style(patch, Style::new().bg(colour));
    }

    fn holes(&mut self, picture: &Picture, marks: Option<Marks<'_>>) {
        // Patches overlap, so the targets are tinted only when the whole board is there.
        for hole in self.grid.star.holes() {
            self.tint(hole, BOARD);
        }
        for hole in self.grid.star.holes() {
            if let Some(seat) = picture.target_of(hole) {
                self.tint(hole, target_tint(seat));
            }
        }
        let hopped_over = picture.hopped_over();
        for hole in self.grid.star.holes() {
            match marble_at(hole, picture) {
                Some(piece) => self.marble(hole, piece, &picture.rules),
                None => {
                    let (glyph, style) = signs::vacancy(hole, picture, marks, self.canvas.look);
                    self.glyph(hole, glyph, style);
                }
            }
            if let Some((pair, style)) = signs::brackets(hole, picture, marks, &hopped_over) {
                self.brackets(hole, pair, style);
            }
        }
    }

    fn glyph(&mut self, hole: Hole, glyph: char, style: Style) {
        let centre = self.grid.centre(hole);
        self.put(centre.x, centre.y, &glyph.to_string(), style);
    }

    fn marble(&mut self, hole: Hole, piece: Piece, rules: &Rules) {
        let look = self.canvas.look;
        let glyph = look.glyph(piece, rules);
        let rim = BOLD.fg(piece_colour(piece));
        if self.grid.step.across < 3 || !look.has_blocks() {
            self.glyph(hole, glyph, rim);
            return;
        }
        let face = Style::new().fg(BLACK).bg(piece_colour(piece));
        let (x, y) = self.grid.centre(hole).into();
        if self.grid.step.across == 3 {
            self.put(x - 1, y - 1, "▄▄▄", rim);
            self.put(x - 2, y, "▐", rim);
            self.put(x - 1, y, &format!(" {glyph} "), face);
            self.put(x + 2, y, "▌", rim);
            self.put(x - 1, y + 1, "▀▀▀", rim);
        } else {
            self.put(x - 2, y - 1, "▗▄▄▄▖", rim);
            self.put(x - 2, y, &format!("  {glyph}  "), face);
            self.put(x - 2, y + 1, "▝▀▀▀▘", rim);
        }
    }

    fn brackets(&mut self, hole: Hole, [left, right]: [&str; 2], style: Style) {
        let centre = self.grid.centre(hole);
        let reach = (self.grid.step.across - 1).clamp(1, 3);
        self.put(centre.x - reach, centre.y, left, style);
        self.put(centre.x + reach, centre.y, right, style);
    }

    fn make_clickable(&mut self) {
        for hole in self.grid.star.holes() {
            let mut patch = self.grid.patch(hole);
            // The last column is the first of the neighbour's patch.
            patch.width -= 1;
            self.canvas.on_click(patch, Input::Hole(hole));
        }
        // Where the rows' patches overlap, a hole's centre is still its own.
        for hole in self.grid.star.holes() {
            let centre = self.grid.centre(hole);
            let centre = Rect::new(centre.x, centre.y, 1, 1);
            self.canvas.on_click(centre, Input::Hole(hole));
        }
    }

    /// Edge labels hold only while rows are level. At other turns the tips are named, and the
    /// cursor always is.
    fn coordinates(&mut self, cursor: Hole) {
        let area = self.grid.area;
        let name = format!("{:>3}", cursor.to_string());
        self.put(area.right() - 4, area.y, &name, BOLD);
        if self.grid.turn.is_multiple_of(3) {
            self.label_edges();
        } else {
            self.label_tips();
        }
    }

    fn label_edges(&mut self) {
        let area = self.grid.area;
        let is_upright = self.grid.turn == 0;
        // Upside down, each row and column stands as far past the middle as it stood before it.
        let shown = |line: u16, middle: i32| {
            if is_upright {
                line
            } else {
                2 * middle as u16 - line
            }
        };
        for row in rows(self.grid.star) {
            let y = self.grid.y(shown(row, Hole::CENTRE.row()));
            self.put(area.x, y, &format!("{row:>2}"), MUTED);
        }
        for column in columns(self.grid.star) {
            let x = self.grid.x(shown(column, Hole::CENTRE.column()));
            let letter = char::from(b'a' + column as u8);
            self.put(x, area.bottom() - 1, &letter.to_string(), MUTED);
        }
    }

    fn label_tips(&mut self) {
        let step = self.grid.step;
        let clearance = step.half_height() + 1;
        for tip in Point::ALL.map(|point| self.grid.star.tip(point)) {
            let name = tip.to_string();
            let shown = tip.turned(self.grid.turn);
            let (x, y) = self.grid.centre(tip).into();
            if shown.column() == Hole::CENTRE.column() {
                self.put(x + step.across + 2, y, &name, MUTED);
            } else if shown.row() > Hole::CENTRE.row() {
                self.put(x - 1, y.wrapping_sub(clearance), &name, MUTED);
            } else {
                self.put(x - 1, y + clearance, &name, MUTED);
            }
        }
    }
}
