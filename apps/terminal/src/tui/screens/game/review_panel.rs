//! A review, in the panel beside the board.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use starhop_ai::coach::Review;
use starhop_client::View;
use starhop_words::{Text, say};

use super::cards::progress_bar;
use crate::sparkline::sparkline;
use crate::tui::canvas::{Canvas, POINTER_WIDTH};
use crate::tui::cursor::Cursor;
use crate::tui::layout::cells;
use crate::tui::look::{BOLD, Look, MUTED};

/// A seat's marble with its margins.
const CHIP_WIDTH: usize = 3;
/// A larger table of Capture would leave no room for the turning points.
const MOST_ACCURACIES: usize = 6;

pub(super) fn draw_reviewing(canvas: &mut Canvas<'_>, area: Rect, done: usize, total: usize) {
    let heading = Line::from(say!("terminal-review-working"));
    let bar = progress_bar(done as f32 / total as f32, area.width.into());
    canvas.text(area, vec![heading, bar]);
}

pub(super) fn draw_review(
    canvas: &mut Canvas<'_>,
    area: Rect,
    view: &View,
    review: &Review,
    point_on_show: Option<usize>,
) {
    let points = &review.turning_points;
    let mut lines = graph_lines(area, view, review, canvas.look);
    lines.push(accuracy_line(view, review, canvas.look));
    let heading = if points.is_empty() {
        say!("terminal-review-no-turning-points")
    } else {
        say!("terminal-review-turning-points")
    };
    lines.push(Line::styled(heading, MUTED));
    let top_height = cells(canvas.look.height(&lines, area.width));
    let [top, list] =
        Layout::vertical([Constraint::Length(top_height), Constraint::Fill(1)]).areas(area);
    canvas.text(top, lines);

    let look = canvas.look;
    let cursor = match point_on_show {
        Some(row) => Cursor { row },
        None => Cursor::NOWHERE,
    };
    canvas.list(list, points.len(), cursor, |row| {
        let point = &points[row];
        let loss = format!(" -{}", Text::decimal(format!("{:.1}", point.loss)));
        let room = usize::from(list.width).saturating_sub(POINTER_WIDTH + CHIP_WIDTH + loss.len());
        let name = look.column(&view.move_name(point.index), room);
        Line::from(vec![
            look.chip(view.picture.emblem(point.seat)),
            Span::raw(name),
            Span::raw(loss),
        ])
    });
}

fn accuracy_line(view: &View, review: &Review, look: Look) -> Line<'static> {
    let mut line = Line::from(Span::styled(say!("review-accuracy"), MUTED));
    for performance in review.seats.iter().take(MOST_ACCURACIES) {
        if let Some(accuracy) = performance.accuracy {
            line.push_span(look.chip(view.picture.emblem(performance.seat)));
            line.push_span(say!("review-percent", percent = accuracy));
        }
    }
    line
}

fn graph_lines(area: Rect, view: &View, review: &Review, look: Look) -> Vec<Line<'static>> {
    /// The chip before a graph and the figure after it.
    const TRIMMINGS_WIDTH: usize = 9;
    let width = usize::from(area.width).saturating_sub(TRIMMINGS_WIDTH);
    // Between two sides, one graph is the mirror of the other.
    let most_graphs = if view.sides.len() == 2 {
        1
    } else {
        area.height / 3
    };
    let leads_on_show = review.leads.get(view.shown);

    let heading = say!("terminal-review-leads", unit = review.unit);
    let mut lines = vec![Line::styled(heading, MUTED)];
    for side in view.sides.iter().take(most_graphs.into()) {
        let seat = side.seats[0];
        if side.label.is_some() {
            lines.push(Line::raw(look.cut(&side.name, area.width.into())));
        }
        let lead = leads_on_show.map_or(0.0, |leads| leads[seat.index()]);
        lines.push(Line::from(vec![
            look.chip(view.picture.emblem(seat)),
            Span::raw(sparkline(review, seat, width)),
            Span::styled(format!("{:>6}", Text::decimal(format!("{lead:+.1}"))), BOLD),
        ]));
    }
    lines
}
