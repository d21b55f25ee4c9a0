//! Draws a game: the board, the panel beside it, the lines under it and any box over it.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use starhop_client::{SideCard, View};
use starhop_rules::{Hole, Star};
use starhop_words::say;

use super::messages::{messages, take_fitting};
use super::typing::Typing;
use super::{cards, panel, study_panel};
use crate::columns::{right_aligned, widest};
use crate::tui::board::{self, Marks};
use crate::tui::canvas::Canvas;
use crate::tui::layout::body_and_foot;
use crate::tui::look::{ACCENT, BOLD, Look, MUTED};

/// The status and two lines of messages, unless the smallest board needs one of them.
const USUAL_FOOT_LINES: u16 = 3;
const MOST_FOOT_LINES: u16 = 6;
const LEAST_WIDTH_WITH_PANEL: u16 = 56;
const NARROWEST_PANEL: u16 = 24;
const WIDEST_PANEL: u16 = 40;
/// What the narrowest window has left beside the smallest board.
const STRIP_WIDTH: u16 = 10;
const TASK_HEIGHT: u16 = 14;
const MOST_PLACES: usize = 6;
const LEAST_PLACE_WIDTH: usize = 4;
const LONGEST_NAME: usize = 24;

pub(super) struct Scene<'a> {
    pub(super) view: &'a View,
    pub(super) cursor: Hole,
    pub(super) typing: &'a Typing,
}

impl Scene<'_> {
    /// Returns whether there is more to read than found room.
    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) -> bool {
        let view = self.view;
        let has_panel = area.width >= LEAST_WIDTH_WITH_PANEL;
        let side_width = if has_panel {
            (area.width / 4).clamp(NARROWEST_PANEL, WIDEST_PANEL)
        } else {
            STRIP_WIDTH
        };
        let [board, side, foot] = divide(area, side_width, view.picture.rules.star());
        let marks = Marks {
            cursor: self.cursor,
            destinations: &view.destinations,
        };
        board::draw_live(canvas, board, &view.picture, marks);
        if let Some(result) = &view.result
            && view.review.is_none()
        {
            canvas.popup(board, ending_lines(view, result, canvas.look));
        }

        let mut waiting = messages(view, self.typing, canvas.look);
        if view.is_exercise && !has_panel {
            waiting.push(Line::raw(&view.description));
        }
        self.draw_foot(canvas, foot, &mut waiting);
        if !has_panel {
            cards::draw_strip(canvas, side, &view.cards);
            let has_chat = view.online.iter().any(|online| !online.chat.is_empty());
            return has_chat || !waiting.is_empty();
        }
        if view.is_exercise {
            waiting.insert(0, Line::raw(&view.description));
            let task = side.centered_vertically(Constraint::Max(TASK_HEIGHT));
            let fitting = take_fitting(&mut waiting, task.as_size(), canvas.look);
            canvas.text(task, fitting);
        } else if let Some(study) = &view.study {
            study_panel::draw(canvas, side, view, study, &mut waiting);
        } else {
            panel::draw(canvas, side, view, &mut waiting);
        }
        !waiting.is_empty()
    }

    /// A question stands here, in place of the status, so that the board can be seen to answer it.
    fn draw_foot(&self, canvas: &mut Canvas<'_>, area: Rect, waiting: &mut Vec<Line<'_>>) {
        let [first_line, mut rest] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
        if self.typing.has_prompt() {
            self.typing.draw(canvas, first_line);
        } else if self.view.question.is_none() {
            canvas.line(first_line, status_line(self.view, canvas.look));
        } else {
            rest = area;
        }
        let mut fitting = take_fitting(waiting, rest.as_size(), canvas.look);
        if fitting.is_empty() && area.width < LEAST_WIDTH_WITH_PANEL {
            // With no panel to go to, the beginning of a message is better than nothing.
            fitting.extend(waiting.first().cloned());
        }
        canvas.text(rest, fitting);
    }
}

/// The board, what stands beside it, and the foot. They depend on the window alone, so that the
/// board keeps still as messages come and go.
fn divide(area: Rect, side_width: u16, star: Star) -> [Rect; 3] {
    let across =
        Layout::horizontal([Constraint::Fill(1), Constraint::Length(side_width)]).spacing(1);
    let [above_foot, _] = body_and_foot(area, USUAL_FOOT_LINES);
    let [room_for_board, _] = across.areas(above_foot);
    let spare_lines = area
        .height
        .saturating_sub(board::live_height(star, room_for_board));
    let [body, foot] = body_and_foot(area, spare_lines.min(MOST_FOOT_LINES));
    let [board, mut side] = across.areas(body);
    // A margin at the edge of the screen.
    side.width = side.width.saturating_sub(1);
    [board, side, foot]
}

fn status_line(view: &View, look: Look) -> Line<'_> {
    let mut line = Line::default();
    if let Some(mover) = view.mover() {
        line.push_span(look.chip(mover));
        line.push_span(" ");
    }
    line.push_span(Span::styled(&view.status, BOLD));
    line
}

fn ending_lines(view: &View, result: &str, look: Look) -> Vec<Line<'static>> {
    let mut sides = view.sides_by_place();
    if sides.is_empty() {
        // A game that was called off is nothing to celebrate.
        return vec![Line::styled(result.to_owned(), BOLD).centered()];
    }
    sides.truncate(MOST_PLACES);
    let heading = Line::styled(format!("★ {result} ★"), ACCENT).centered();
    let mut lines = vec![heading, Line::default()];
    let place_width = LEAST_PLACE_WIDTH.max(widest(sides.iter().map(|side| place_word(side))));
    for side in sides {
        let place = right_aligned(&place_word(side), place_width);
        let mut line = Line::from(Span::styled(format!(" {place} "), MUTED));
        line.extend(view.cards_of(side).map(|card| look.chip(card.emblem)));
        line.push_span(format!(" {}", look.cut(&side.name, LONGEST_NAME)));
        lines.push(line);
    }
    if !view.aftermath.is_empty() {
        lines.push(Line::default());
    }
    for sentence in &view.aftermath {
        lines.push(Line::raw(sentence.clone()).centered());
    }
    lines
}

fn place_word(side: &SideCard) -> String {
    match side.place {
        Some(place) => say!("place", place = place),
        None => String::new(),
    }
}
