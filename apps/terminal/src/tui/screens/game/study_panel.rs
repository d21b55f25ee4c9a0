//! The panel beside a study: the lead, the engine's lines, and the moves with their variations.

use crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use starhop_client::{StudyView, View};
use starhop_protocol::study::{AnalysisInfo, StudyRow};
use starhop_rules::{Piece, Seat};
use starhop_words::say;

use super::messages::take_fitting;
use super::panel::{draw_rule, shortened};
use crate::tui::canvas::Canvas;
use crate::tui::hints::as_hint;
use crate::tui::input::Input;
use crate::tui::layout::{cells, rows_around};
use crate::tui::look::{ACCENT, BOLD, CHOSEN, Look, MUTED, PLAIN, piece_colour};

/// Deeper variations are indented no further, or their moves would have no room.
const DEEPEST_INDENT: usize = 4;
/// The round, the chip and a space.
const PREFIX_WIDTH: usize = 7;

/// Takes out of `waiting` the messages that it finds room for.
pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    view: &View,
    study: &StudyView,
    waiting: &mut Vec<Line<'_>>,
) {
    let engine_height = if study.lines_wanted == 0 {
        0
    } else {
        cells(study.lines_wanted + 1)
    };
    let messages = take_fitting(waiting, Size::new(area.width, area.height / 3), canvas.look);
    let messages_height = cells(canvas.look.height(&messages, area.width));
    let [engine_rule, engine, rule, messages_area, moves] = Layout::vertical([
        Constraint::Length(1),
        Constraint::Length(engine_height),
        Constraint::Length(1),
        Constraint::Length(messages_height),
        Constraint::Fill(1),
    ])
    .areas(area);

    draw_rule(canvas, engine_rule, &engine_caption(study));
    if let Some(analysis) = &study.analysis {
        draw_lines(canvas, engine, analysis);
    }
    draw_rule(canvas, rule, &view.title);
    canvas.text(messages_area, messages);
    let shown = rows_around(
        study.row.unwrap_or(0),
        study.rows.len(),
        moves.height.into(),
    );
    for (index, place) in shown.zip(moves.rows()) {
        let line = row_line(
            &study.rows[index],
            study.row == Some(index),
            view,
            place.width.into(),
            canvas.look,
        );
        canvas.line(place, line);
        canvas.on_click(place, Input::Row(index));
    }
}

fn engine_caption(study: &StudyView) -> String {
    match &study.analysis {
        Some(analysis) => say!(
            "terminal-study-engine",
            state = say!("study-depth", depth = analysis.depth)
        ),
        None if study.lines_wanted == 0 => say!(
            "terminal-study-engine",
            state = as_hint(say!("study-engine-off"))
        ),
        None => say!("study-engine"),
    }
}

fn draw_lines(canvas: &mut Canvas<'_>, area: Rect, analysis: &AnalysisInfo) {
    let mut rows = area.rows();
    if let Some(place) = rows.next() {
        canvas.line(place, lead_bar(analysis, place.width.into()));
    }
    for ((line, key), place) in analysis.lines.iter().zip('1'..).zip(rows) {
        let lead = format!("{:>6} ", line.label);
        let room = usize::from(place.width).saturating_sub(lead.len() + 1);
        let moves: Vec<String> = line
            .moves
            .iter()
            .map(|written| shortened(written, room))
            .collect();
        let line = Line::from(vec![
            Span::styled(key.to_string(), ACCENT),
            Span::styled(lead, BOLD),
            Span::raw(canvas.look.cut(&moves.join(" "), room)),
        ]);
        canvas.line(place, line);
        canvas.on_click(place, Input::Key(KeyCode::Char(key)));
    }
}

fn lead_bar(analysis: &AnalysisInfo, width: usize) -> Line<'static> {
    let style_of = |number: Option<usize>| match number.and_then(Seat::from_number) {
        Some(seat) => Style::new().fg(piece_colour(Piece::Of(seat))),
        None => MUTED,
    };
    let own = (analysis.bar_share * width as f32).round() as usize;
    Line::from(vec![
        Span::styled("█".repeat(own), style_of(Some(analysis.bar_seat))),
        Span::styled(
            "━".repeat(width.saturating_sub(own)),
            style_of(analysis.bar_rival),
        ),
    ])
}

fn row_line(
    row: &StudyRow,
    is_shown: bool,
    view: &View,
    width: usize,
    look: Look,
) -> Line<'static> {
    let indent = row.depth.min(DEEPEST_INDENT);
    let round = if row.begins_round || row.is_break {
        row.round.to_string()
    } else {
        String::new()
    };
    let seat = Seat::from_number(row.seat).unwrap_or(Seat::FIRST);
    let room = width.saturating_sub(PREFIX_WIDTH + indent);
    let mut line = Line::from(vec![
        Span::styled("│".repeat(indent), MUTED),
        Span::styled(format!("{round:>3}"), MUTED),
        look.chip(view.picture.emblem(seat)),
        Span::raw(" "),
        Span::styled(
            shortened(&row.text, room),
            if is_shown { CHOSEN } else { PLAIN },
        ),
    ]);
    if !row.comment.is_empty() {
        let room = width.saturating_sub(look.line_width(&line) + 1);
        line.push_span(Span::styled(
            format!(" {}", look.cut(&row.comment, room)),
            MUTED,
        ));
    }
    line
}
