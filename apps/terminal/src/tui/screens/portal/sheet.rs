//! A server's page as lines, and the cursor that goes from one thing on it to another.

use crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use starhop_client::{Portal, local_time};
use starhop_protocol::portal::{
    PortalBoard, PortalButton, PortalGrid, PortalPage, PortalRow, PortalSection, PortalStage,
    PortalTarget,
};
use starhop_words::Text;

use super::figures::{BOARD_WIDTH, board_lines, grid_blocks, qr_lines};
use crate::tui::canvas::Canvas;
use crate::tui::input::Input;
use crate::tui::layout::{cells, rows_around};
use crate::tui::look::{ACCENT, BOLD, CHOSEN, Look, MUTED};
use crate::tui::record_page::rating_graph;

const GAP: usize = 1;
/// On a wider screen, a row's value would drift too far from its title.
const WIDEST: usize = 100;
/// With fewer lines, a QR code would push everything else out of sight.
const HEIGHT_FOR_CODE: u16 = 36;
const FOOTHOLD_RISE: usize = 10;
const WIDEST_CONTENDER: usize = 22;
const SCORE_WIDTH: usize = 8;
const LEAST_TITLE_WIDTH: usize = 12;

/// Something that the cursor can rest on. It is drawn over the lines.
struct Stop {
    line: usize,
    column: usize,
    words: Line<'static>,
    target: Option<PortalTarget>,
}

#[derive(Default)]
pub(super) struct Sheet {
    path: String,
    link_base: String,
    has_room_for_code: bool,
    width: usize,
    look: Look,
    lines: Vec<Line<'static>>,
    stops: Vec<Stop>,
    chosen: usize,
}

impl Sheet {
    /// The cursor stays with its words while the page changes around it.
    pub(super) fn lay_out(&mut self, page: &PortalPage, portal: &Portal, room: Size, look: Look) {
        let path = portal.path();
        let old = std::mem::take(self);
        *self = Sheet {
            path: path.to_owned(),
            link_base: portal.link_base(),
            has_room_for_code: look.has_blocks()
                && (page.is_projected || room.height >= HEIGHT_FOR_CODE),
            width: usize::from(room.width).min(if page.is_projected {
                usize::MAX
            } else {
                WIDEST
            }),
            look,
            ..Sheet::default()
        };
        self.add_buttons(&page.tabs, 0);
        self.add_words(Line::styled(page.about.clone(), MUTED));
        let mut sections: Vec<&PortalSection> = page.sections.iter().collect();
        if room.height < HEIGHT_FOR_CODE {
            // Boards would leave no room for anything after them.
            sections.sort_by_key(|section| !section.boards.is_empty());
        }
        for section in sections {
            self.add_section(section);
        }
        let first_below_tabs = page.tabs.len();
        let was_chosen = old
            .stops
            .get(old.chosen)
            .map(Stop::name)
            .filter(|_| old.chosen >= first_below_tabs || old.path == path);
        let namesakes = self
            .stops
            .iter()
            .enumerate()
            .filter(|(_, stop)| Some(stop.name()) == was_chosen);
        let nearest = namesakes
            .map(|(index, _)| index)
            .min_by_key(|index| index.abs_diff(old.chosen));
        // A stray Enter must not sit out a round, so only a button that is meant to be pressed is chosen for the reader.
        let is_rash = self
            .stops
            .get(first_below_tabs)
            .is_some_and(Stop::acts_at_once);
        let current_tab = page
            .tabs
            .iter()
            .position(|tab| tab.is_marked)
            .filter(|_| is_rash);
        self.chosen = nearest
            .or(current_tab)
            .unwrap_or(first_below_tabs)
            .min(self.stops.len().saturating_sub(1));
    }

    fn add_section(&mut self, section: &PortalSection) {
        self.lines.push(Line::default());
        self.add_words(Line::styled(section.heading.clone(), ACCENT));
        self.add_words(Line::raw(section.note.clone()));
        self.add_words(Line::styled(
            section
                .time
                .as_deref()
                .and_then(local_time)
                .unwrap_or_default(),
            BOLD,
        ));
        self.add_buttons(&section.buttons, 0);
        if let Some(path) = &section.invitation {
            self.add_invitation(&format!("{}{path}", self.link_base));
        }
        self.add_boards(&section.boards);
        if let Some(grid) = &section.grid {
            self.add_grid(grid);
        }
        for stage in &section.bracket {
            self.add_stage(stage);
        }
        self.lines.extend(rating_graph(&section.graph, self.width));
        let widest = |part: fn(&PortalRow) -> &str| {
            section
                .rows
                .iter()
                .map(|row| self.look.width(part(row)))
                .max()
                .unwrap_or(0)
        };
        let lead_width = widest(|row| &row.lead);
        let title_width = widest(|row| &row.title).min((self.width / 2).max(LEAST_TITLE_WIDTH));
        let value_width = widest(|row| &row.value);
        for row in &section.rows {
            self.add_row(row, [lead_width, title_width, value_width]);
        }
    }

    fn add_invitation(&mut self, link: &str) {
        self.add_words(Line::styled(link.to_owned(), BOLD));
        if self.has_room_for_code {
            self.lines.extend(qr_lines(link));
            self.add_foothold();
        }
    }

    fn add_boards(&mut self, boards: &[PortalBoard]) {
        for side_by_side in boards.chunks((self.width / BOARD_WIDTH).max(1)) {
            self.lines.push(Line::default());
            for (index, board) in side_by_side.iter().enumerate() {
                let names = self
                    .look
                    .cut(&format!(" {}", Text::list(&board.names)), BOARD_WIDTH - GAP);
                self.add_stop(
                    index * BOARD_WIDTH,
                    names.into(),
                    Some(PortalTarget::Game {
                        id: board.game.clone(),
                    }),
                );
            }
            let statuses = side_by_side
                .iter()
                .map(|board| self.look.column(&format!(" {}", board.status), BOARD_WIDTH));
            self.lines
                .push(Line::styled(statuses.collect::<String>(), MUTED));
            self.lines.extend(board_lines(side_by_side, self.look));
            self.add_foothold();
        }
    }

    /// The sheet scrolls with the cursor, which must be able to get into the middle of a picture.
    fn add_foothold(&mut self) {
        let line = self.lines.len().saturating_sub(FOOTHOLD_RISE);
        self.stops.push(Stop {
            line,
            column: self.width.saturating_sub(1),
            words: " ".into(),
            target: None,
        });
    }

    fn add_grid(&mut self, grid: &PortalGrid) {
        for block in grid_blocks(grid, self.width, self.look) {
            let mut lines = block.into_iter();
            self.lines.extend(lines.next());
            for line in lines {
                self.lines.push(Line::default());
                self.add_stop(0, line, None);
            }
        }
    }

    fn add_stage(&mut self, stage: &PortalStage) {
        self.add_words(Line::styled(stage.heading.clone(), MUTED));
        let width = (self.width / 3).min(WIDEST_CONTENDER);
        for contenders in &stage.matches {
            let mut words = Line::from(" ");
            for contender in contenders {
                let style = if contender.is_marked {
                    BOLD
                } else {
                    Default::default()
                };
                let cells = contender.cells.iter().zip([width, SCORE_WIDTH]);
                words.extend(cells.map(|(cell, width)| {
                    Span::styled(format!("{} ", self.look.column(cell, width)), style)
                }));
            }
            self.lines.push(Line::default());
            self.add_stop(
                0,
                words,
                contenders
                    .first()
                    .and_then(|contender| contender.target.clone()),
            );
        }
    }

    fn add_words(&mut self, words: Line<'static>) {
        if words.width() == 0 {
            return;
        }
        for row in self.look.wrap(&words, self.width) {
            let text: String = row.iter().map(|glyph| glyph.symbol).collect();
            self.lines.push(Line::styled(text, words.style));
        }
    }

    /// `widths` are those of the lead, the title and the value. What does not fit beside them goes below.
    fn add_row(&mut self, row: &PortalRow, widths: [usize; 3]) {
        let style = if row.is_marked {
            BOLD
        } else {
            Default::default()
        };
        let mut words = Line::from(" ");
        for (part, width) in [&row.lead, &row.title, &row.value].into_iter().zip(widths) {
            if width > 0 {
                words.push_span(Span::styled(
                    format!("{}  ", self.look.column(part, width)),
                    style,
                ));
            }
        }
        let is_beside = self.look.line_width(&words) + self.look.width(&row.detail) < self.width;
        if is_beside {
            words.push_span(Span::styled(row.detail.clone(), MUTED));
        }
        let end = self.look.line_width(&words) + GAP;
        self.lines.push(Line::default());
        self.add_stop(0, words, row.target.clone());
        self.add_buttons(&row.buttons, end);
        if !is_beside {
            self.add_words(Line::styled(row.detail.clone(), MUTED));
        }
    }

    /// From a column of the last line, or with 0 on a new one.
    fn add_buttons(&mut self, buttons: &[PortalButton], mut column: usize) {
        for button in buttons {
            let style = if button.is_marked {
                ACCENT
            } else {
                Default::default()
            };
            let words = Line::styled(format!("[ {} ]", button.label), style);
            let width = self.look.line_width(&words);
            if column == 0 || column + width > self.width {
                self.lines.push(Line::default());
                column = 0;
            }
            self.add_stop(column, words, Some(button.target.clone()));
            column += width + GAP;
        }
    }

    fn add_stop(&mut self, column: usize, words: Line<'static>, target: Option<PortalTarget>) {
        let line = self.lines.len() - 1;
        self.stops.push(Stop {
            line,
            column,
            words,
            target,
        });
    }

    fn chosen_line(&self) -> usize {
        self.stops.get(self.chosen).map_or(0, |stop| stop.line)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let shown = rows_around(self.chosen_line(), self.lines.len(), area.height.into());
        for (line, place) in self.lines[shown.clone()].iter().zip(area.rows()) {
            canvas.line(place, line.clone());
        }
        for (index, stop) in self
            .stops
            .iter()
            .enumerate()
            .filter(|(_, stop)| shown.contains(&stop.line))
        {
            let width = cells(self.look.line_width(&stop.words));
            let place = Rect::new(
                area.x + cells(stop.column),
                area.y + cells(stop.line - shown.start),
                width,
                1,
            )
            .intersection(area);
            if index == self.chosen {
                // Without colours, only the pointer shows it.
                let rest: String = stop.words.to_string().chars().skip(1).collect();
                canvas.line(place, Line::styled(format!("▸{rest}"), CHOSEN));
            } else {
                canvas.line(place, stop.words.clone());
            }
            canvas.on_click(place, Input::Row(index));
        }
    }

    /// Returns what has been pressed, if anything.
    pub(super) fn input(&mut self, input: &Input, page: &PortalPage) -> Option<PortalTarget> {
        let last = self.stops.len().checked_sub(1)?;
        let line = self.chosen_line();
        let first_on = |line| self.stops.iter().position(|stop| stop.line >= line);
        let above = self
            .stops
            .iter()
            .rfind(|stop| stop.line < line)
            .and_then(|stop| first_on(stop.line));
        self.chosen = match *input {
            Input::Key(KeyCode::Tab) => return next_tab(page, 1),
            Input::Key(KeyCode::BackTab) => {
                return next_tab(page, page.tabs.len().saturating_sub(1));
            }
            Input::Key(KeyCode::Up) | Input::Scroll(..0) => above.unwrap_or(0),
            Input::Key(KeyCode::Down) | Input::Scroll(_) => {
                first_on(line + 1).unwrap_or(self.chosen)
            }
            Input::Key(KeyCode::Left) => self.chosen.saturating_sub(1),
            Input::Key(KeyCode::Right) => last.min(self.chosen + 1),
            Input::Key(KeyCode::Home) => 0,
            Input::Key(KeyCode::End) => last,
            Input::Row(clicked) => last.min(clicked),
            _ => self.chosen,
        };
        let is_pressed = matches!(input, Input::Key(KeyCode::Enter) | Input::Row(_));
        self.stops[self.chosen]
            .target
            .clone()
            .filter(|_| is_pressed)
    }
}

impl Stop {
    fn acts_at_once(&self) -> bool {
        let is_request = matches!(&self.target, Some(PortalTarget::Request { request }) if request.form.is_none());
        is_request && self.words.style != ACCENT
    }

    /// Its words, without a row's detail, which may change.
    fn name(&self) -> String {
        let lasting = self.words.spans.iter().filter(|span| span.style != MUTED);
        lasting.map(|span| span.content.trim()).collect()
    }
}

fn next_tab(page: &PortalPage, step: usize) -> Option<PortalTarget> {
    let current = page.tabs.iter().position(|tab| tab.is_marked).unwrap_or(0);
    let next = (current + step).checked_rem(page.tabs.len())?;
    Some(page.tabs[next].target.clone())
}
