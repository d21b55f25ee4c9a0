//! Draws a game: the board, the panel beside it, the lines under it and any box over it.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use starhop_client::{Card, View};
use starhop_rules::Hole;
use starhop_words::say;

use super::panel;
use super::typing::Typing;
use crate::columns::{right_aligned, widest};
use crate::tui::board::{self, Marks};
use crate::tui::canvas::Canvas;
use crate::tui::layout::body_and_foot;
use crate::tui::look::{ACCENT, ALARM, BOLD, Look, MUTED};
use crate::tui::prompt::Prompt;

/// Of the smallest board, with its letters.
const LEAST_BOARD_HEIGHT: u16 = 18;
const MOST_FOOT_LINES: u16 = 3;
const LEAST_WIDTH_WITH_PANEL: u16 = 56;
const NARROWEST_PANEL: u16 = 24;
const WIDEST_PANEL: u16 = 40;
const TASK_HEIGHT: u16 = 14;
const MOST_PLACES: usize = 6;
const LEAST_PLACE_WIDTH: usize = 4;
const LONGEST_NAME: usize = 24;

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    view: &View,
    cursor: Hole,
    prompt: Option<&Prompt<Typing>>,
) {
    let spare_lines = area.height.saturating_sub(LEAST_BOARD_HEIGHT);
    let [body, foot] = body_and_foot(area, spare_lines.min(MOST_FOOT_LINES));
    let [board, beside] = board_and_panel(body);
    let [status, notices] =
        Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(foot);

    let marks = Marks {
        cursor,
        destinations: &view.destinations,
    };
    board::draw_live(canvas, board, &view.picture, marks);
    if view.is_exercise {
        let task = beside.centered_vertically(Constraint::Max(TASK_HEIGHT));
        canvas.text(task, view.description.as_str());
    } else {
        panel::draw(canvas, beside, view);
    }
    match prompt {
        Some(prompt) => prompt.draw(canvas, status),
        None => draw_status(canvas, status, view),
    }
    canvas.text(notices, notice_lines(view));

    if let Some(question) = &view.question {
        canvas.popup(board, question_lines(question));
    } else if let Some(result) = &view.result
        && view.review.is_none()
    {
        canvas.popup(board, ending_lines(view, result, canvas.look));
    }
}

fn board_and_panel(area: Rect) -> [Rect; 2] {
    let panel_width = if area.width < LEAST_WIDTH_WITH_PANEL {
        0
    } else {
        (area.width / 4).clamp(NARROWEST_PANEL, WIDEST_PANEL)
    };
    Layout::horizontal([Constraint::Fill(1), Constraint::Length(panel_width)])
        .spacing(1)
        .areas(area)
}

fn draw_status(canvas: &mut Canvas<'_>, area: Rect, view: &View) {
    let mut line = Line::default();
    if let Some(mover) = view.cards.iter().find(|card| card.is_to_move) {
        line.push_span(canvas.look.chip(mover.seat));
    }
    line.push_span(" ");
    line.push_span(Span::styled(&view.status, BOLD));
    canvas.line(area, line);
}

/// The most urgent come first, since the last may not fit.
fn notice_lines(view: &View) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    if let Some(warning) = &view.warning {
        lines.push(Line::styled(warning, ALARM));
    }
    if let Some(notice) = &view.notice {
        lines.push(Line::styled(notice, ACCENT));
    }
    if let Some(online) = &view.online
        && online.open_seats > 0
    {
        let invitation = say!("terminal-game-invite", link = &online.link);
        lines.push(Line::styled(invitation, BOLD));
    }
    if let Some(comment) = &view.comment {
        lines.push(Line::styled(comment, MUTED));
    }
    lines
}

fn question_lines(question: &str) -> Vec<Line<'_>> {
    vec![Line::styled(question, BOLD).centered()]
}

fn ending_lines(view: &View, result: &str, look: Look) -> Vec<Line<'static>> {
    let mut cards = view.podium();
    if cards.is_empty() {
        // A game that was called off is nothing to celebrate.
        return vec![Line::styled(result.to_owned(), BOLD).centered()];
    }
    cards.truncate(MOST_PLACES);
    let heading = Line::styled(format!("★ {result} ★"), ACCENT).centered();
    let mut lines = vec![heading, Line::default()];
    let place_width = LEAST_PLACE_WIDTH.max(widest(cards.iter().map(|card| place_word(card))));
    for card in cards {
        let place = right_aligned(&place_word(card), place_width);
        lines.push(Line::from(vec![
            Span::styled(format!(" {place} "), MUTED),
            look.chip(card.seat),
            Span::raw(format!(" {}", look.cut(&card.name, LONGEST_NAME))),
        ]));
    }
    lines
}

fn place_word(card: &Card) -> String {
    match card.place {
        Some(place) => say!("place", place = place),
        None => String::new(),
    }
}
