//! A server's page as lines, and the cursor that goes from one thing on it to another.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use starhop_protocol::portal::{PortalButton, PortalPage, PortalRow, PortalSection, PortalTarget};

use crate::tui::canvas::Canvas;
use crate::tui::input::Input;
use crate::tui::layout::{cells, rows_around};
use crate::tui::look::{ACCENT, BOLD, CHOSEN, Look, MUTED};
use crate::tui::record_page::rating_graph;

const GAP: usize = 1;
/// On a wider screen, a row's value would drift too far from its title.
const WIDEST: usize = 100;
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
    width: usize,
    look: Look,
    lines: Vec<Line<'static>>,
    stops: Vec<Stop>,
    chosen: usize,
}

impl Sheet {
    /// The cursor stays with its words while the page changes around it.
    pub(super) fn lay_out(&mut self, page: &PortalPage, path: &str, width: usize, look: Look) {
        let old = std::mem::take(self);
        *self = Sheet {
            path: path.to_owned(),
            width: width.min(WIDEST),
            look,
            ..Sheet::default()
        };
        self.add_buttons(&page.tabs, 0);
        self.add_words(Line::styled(page.about.clone(), MUTED));
        for section in &page.sections {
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
        self.chosen = nearest
            .unwrap_or(first_below_tabs)
            .min(self.stops.len().saturating_sub(1));
    }

    fn add_section(&mut self, section: &PortalSection) {
        self.lines.push(Line::default());
        self.add_words(Line::styled(section.heading.clone(), ACCENT));
        self.add_words(Line::raw(section.note.clone()));
        self.add_buttons(&section.buttons, 0);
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
