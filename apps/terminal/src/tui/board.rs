//! Draws a picture of the board as large as its area allows.

use ratatui::layout::{Constraint, Rect};
use ratatui::style::{Color, Modifier, Style};
use starhop_client::Picture;
use starhop_rules::{Choice, Hole, Piece, Point};

use super::canvas::{Canvas, Input};
use super::look::{BOARD, MUTED, piece_colour, target_tint};

/// Characters from one column to the next, and from one row to the next. Largest first.
const SCALES: [(u16, u16); 6] = [(5, 4), (4, 3), (3, 2), (2, 2), (2, 1), (1, 1)];
const LABEL_WIDTH: u16 = 3;
const WHITE: Color = Color::Indexed(231);

/// What a live game adds to a picture.
#[derive(Clone, Copy)]
pub(super) struct Marks<'a> {
    pub(super) cursor: Hole,
    pub(super) destinations: &'a [Choice],
}

struct Grid {
    area: Rect,
    step: (u16, u16),
    turn: usize,
}

impl Grid {
    fn fit(area: Rect, turn: usize, labelled: bool) -> Option<Grid> {
        let size = |(across, down): (u16, u16)| {
            (
                26 * across + 1 + if labelled { LABEL_WIDTH - 1 } else { 0 },
                16 * down + 1 + 2 * (down / 2) + u16::from(labelled),
            )
        };
        let step = SCALES
            .into_iter()
            .find(|&step| size(step).0 <= area.width && size(step).1 <= area.height)?;
        Some(Grid {
            area: area.centered(
                Constraint::Length(size(step).0),
                Constraint::Length(size(step).1),
            ),
            step,
            turn,
        })
    }

    fn x(&self, column: i32) -> u16 {
        self.area.right() - 1 - (25 - column as u16) * self.step.0
    }

    fn y(&self, row: i32) -> u16 {
        self.area.y + self.step.1 / 2 + (17 - row as u16) * self.step.1
    }

    fn centre(&self, hole: Hole) -> (u16, u16) {
        let shown = hole.turned(self.turn);
        (self.x(shown.column()), self.y(shown.row()))
    }

    /// The characters that belong to a hole.
    fn patch(&self, hole: Hole) -> Rect {
        let ((x, y), (across, down)) = (self.centre(hole), self.step);
        Rect::new(x - across, y - down / 2, 2 * across + 1, 1 + 2 * (down / 2))
    }
}

impl Canvas<'_> {
    pub(super) fn board(&mut self, area: Rect, picture: &Picture, marks: Option<Marks<'_>>) {
        let Some(grid) = Grid::fit(area, picture.turn, marks.is_some()) else {
            return;
        };
        Hole::all().for_each(|hole| {
            self.buffer
                .set_style(grid.patch(hole), Style::new().bg(BOARD))
        });
        for (hole, seat) in Hole::all().filter_map(|hole| Some((hole, picture.target_of(hole)?))) {
            self.buffer
                .set_style(grid.patch(hole), Style::new().bg(target_tint(seat)));
        }
        let flying = picture.flight.map(|flight| {
            (
                if flight.progress < 0.5 {
                    flight.from
                } else {
                    flight.to
                },
                flight.piece,
            )
        });
        for hole in Hole::all() {
            let piece = flying
                .filter(|&(at, _)| at == hole)
                .map(|(_, piece)| piece)
                .or(picture.piece(hole));
            match piece {
                Some(piece) if !picture.captures.contains(&hole) => self.marble(&grid, hole, piece),
                _ => self.vacancy(&grid, hole, picture, marks),
            }
            self.brackets(&grid, hole, picture, marks);
        }
        if let Some(marks) = marks {
            let narrowed = |patch: Rect| Rect {
                width: patch.width - 1,
                ..patch
            };
            Hole::all()
                .for_each(|hole| self.on_click(narrowed(grid.patch(hole)), Input::Hole(hole)));
            Hole::all()
                .map(|hole| (grid.centre(hole), hole))
                .for_each(|((x, y), hole)| self.on_click(Rect::new(x, y, 1, 1), Input::Hole(hole)));
            self.coordinates(&grid, marks.cursor);
        }
    }

    fn put(&mut self, (x, y): (u16, u16), text: &str, style: Style) {
        if self.buffer.area.contains((x, y).into()) {
            self.buffer.set_string(x, y, text, style);
        }
    }

    fn marble(&mut self, grid: &Grid, hole: Hole, piece: Piece) {
        let ((x, y), colour, glyph) = (
            grid.centre(hole),
            piece_colour(piece),
            self.look.glyph(piece),
        );
        let style = Style::new().fg(colour).add_modifier(Modifier::BOLD);
        if grid.step.0 < 3 || self.look.ascii || !self.look.colour {
            return self.put((x, y), &glyph.to_string(), style);
        }
        let (top, bottom, pad) = if grid.step.0 < 4 {
            ("▄▄▄", "▀▀▀", " ")
        } else {
            ("▗▄▄▄▖", "▝▀▀▀▘", "  ")
        };
        let left = x - pad.len() as u16;
        self.put((left, y - 1), top, style);
        self.put(
            (left, y),
            &format!("{pad}{glyph}{pad}"),
            Style::new().fg(Color::Indexed(16)).bg(colour),
        );
        self.put((left, y + 1), bottom, style);
        if grid.step.0 == 3 {
            self.put((x - 2, y), "▐", style);
            self.put((x + 2, y), "▌", style);
        }
    }

    fn vacancy(&mut self, grid: &Grid, hole: Hole, picture: &Picture, marks: Option<Marks<'_>>) {
        let destination = |hole: Hole| marks?.destinations.iter().find(|choice| choice.to == hole);
        let previewed = marks
            .and_then(|marks| destination(marks.cursor))
            .is_some_and(|choice| choice.path.contains(&hole));
        let traced = picture
            .traces
            .iter()
            .find(|trace| trace.path.contains(&hole));
        let bright = |colour| Style::new().fg(colour).add_modifier(Modifier::BOLD);
        let (glyph, style) = match (destination(hole), traced, picture.target_of(hole)) {
            _ if picture.captures.contains(&hole) => ('×', bright(Color::Indexed(203))),
            (Some(choice), ..) => {
                let style = bright(if previewed {
                    Color::Indexed(227)
                } else {
                    Color::Indexed(157)
                });
                (
                    if choice.can_stop { '+' } else { '~' },
                    style.add_modifier(Modifier::REVERSED),
                )
            }
            _ if picture.chain.contains(&hole) => ('◦', bright(WHITE)),
            _ if picture.advice.contains(&hole) => ('*', bright(Color::Indexed(120))),
            _ if picture.goals.contains(hole) => ('?', bright(Color::Indexed(227))),
            (_, Some(trace), _) => ('◦', bright(piece_colour(Piece::Of(trace.seat)))),
            (_, _, Some(seat)) => (
                self.look.vacancy(seat),
                Style::new().fg(Color::Indexed(248)),
            ),
            _ => ('·', Style::new().fg(Color::Indexed(246))),
        };
        self.put(grid.centre(hole), &glyph.to_string(), style);
    }

    /// The signs on either side of a hole. They need no colour.
    fn brackets(&mut self, grid: &Grid, hole: Hole, picture: &Picture, marks: Option<Marks<'_>>) {
        let would_take = marks.into_iter().flat_map(|marks| {
            marks
                .destinations
                .iter()
                .filter(move |choice| choice.to == marks.cursor)
        });
        let (left, right, colour) = match picture.traces.first() {
            _ if marks.is_some_and(|marks| marks.cursor == hole) => ("[", "]", WHITE),
            _ if picture.chain.last() == Some(&hole) => ("(", ")", WHITE),
            _ if would_take
                .flat_map(|choice| &choice.captures)
                .any(|&taken| taken == hole) =>
            {
                ("×", "×", Color::Indexed(203))
            }
            _ if picture.advice.first() == Some(&hole) => ("*", "*", Color::Indexed(120)),
            _ if picture.stragglers.contains(&hole) => ("!", "!", Color::Indexed(227)),
            _ if picture.goals.contains(hole) && picture.goals.len() < 10 => {
                ("{", "}", Color::Indexed(227))
            }
            Some(trace) if trace.path.last() == Some(&hole) => {
                ("‹", "›", piece_colour(Piece::Of(trace.seat)))
            }
            _ => return,
        };
        let ((x, y), reach) = (
            grid.centre(hole),
            [1, 1, 1, 2, 3, 3][usize::from(grid.step.0)],
        );
        let style = Style::new().fg(colour).add_modifier(Modifier::BOLD);
        self.put((x - reach, y), left, style);
        self.put((x + reach, y), right, style);
    }

    /// Edge labels hold only while rows are level. At other turns the tips are named, and the cursor always is.
    fn coordinates(&mut self, grid: &Grid, cursor: Hole) {
        self.put(
            (grid.area.right() - 4, grid.area.y),
            &format!("{:>3}", cursor.to_string()),
            Style::new().add_modifier(Modifier::BOLD),
        );
        if !grid.turn.is_multiple_of(3) {
            for tip in Point::ALL.map(Point::tip) {
                let ((x, y), shown) = (grid.centre(tip), tip.turned(grid.turn));
                let outwards = if shown.row() > 9 {
                    y.wrapping_sub(1 + grid.step.1 / 2)
                } else {
                    y + 1 + grid.step.1 / 2
                };
                self.put(
                    if shown.column() == 12 {
                        (x + grid.step.0 + 2, y)
                    } else {
                        (x - 1, outwards)
                    },
                    &tip.to_string(),
                    MUTED,
                );
            }
            return;
        }
        let flipped = |value: i32, most: i32| if grid.turn == 0 { value } else { most - value };
        (1..=17).for_each(|row| {
            self.put(
                (grid.area.x, grid.y(flipped(row, 18))),
                &format!("{row:>2}"),
                MUTED,
            )
        });
        for (column, letter) in (0..).zip('a'..='y') {
            self.put(
                (grid.x(flipped(column, 24)), grid.area.bottom() - 1),
                &letter.to_string(),
                MUTED,
            );
        }
    }
}
