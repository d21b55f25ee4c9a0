//! The panel beside the board: the seats, messages that had no room under the board, the moves or
//! the review, and the chat.

use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::{Line, Span};
use starhop_ai::coach::Review;
use starhop_client::{OnlineView, ReviewView, View};
use starhop_words::say;

use super::cards::{self, progress_bar};
use super::messages::{chat_lines, take_fitting};
use crate::sparkline::sparkline;
use crate::tui::canvas::{Canvas, POINTER_WIDTH};
use crate::tui::cursor::Cursor;
use crate::tui::input::Input;
use crate::tui::layout::{cells, rows_around};
use crate::tui::look::{BOLD, CHOSEN, Look, MUTED, PLAIN};

/// A seat's marble with its margins.
const CHIP_WIDTH: usize = 3;
/// With messages waiting, the cards may take only this share of the panel's height.
const CROWDED_CARDS_SHARE: u16 = 3;
/// With the line above them: a few moves, or the graph and a few turning points.
const LEAST_MOVES_HEIGHT: u16 = 5;
const LEAST_REVIEW_HEIGHT: u16 = 10;
/// A larger table of Capture would leave no room for the turning points.
const MOST_ACCURACIES: usize = 6;

/// Takes out of `waiting` the messages that it finds room for.
pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, view: &View, waiting: &mut Vec<Line<'_>>) {
    let look = canvas.look;
    let chat_height = chat_height(area, view, look);
    let room_for_cards = room_for_cards(area.height, view, chat_height, !waiting.is_empty());
    let cards_area = Rect {
        height: room_for_cards,
        ..area
    };
    let cards_height = cells(cards::draw(canvas, cards_area, view));
    let room = area.height - cards_height;

    let room = room.saturating_sub(chat_height + 1);
    let messages = take_fitting(waiting, Size::new(area.width, room), look);
    let messages_height = cells(look.height(&messages, area.width));
    let [_, rule, messages_area, body, chat] = Layout::vertical([
        Constraint::Length(cards_height),
        Constraint::Length(1),
        Constraint::Length(messages_height),
        Constraint::Fill(1),
        Constraint::Length(chat_height),
    ])
    .areas(area);

    draw_rule(canvas, rule, &move_on_show(view));
    canvas.text(messages_area, messages);
    match &view.review {
        None => draw_moves(canvas, body, view),
        Some(ReviewView::Working(done, total)) => draw_reviewing(canvas, body, *done, *total),
        Some(ReviewView::Ready(review, point)) => draw_review(canvas, body, view, review, *point),
    }
    if let Some(online) = &view.online {
        draw_chat(canvas, chat, online);
    }
}

fn chat_height(area: Rect, view: &View, look: Look) -> u16 {
    let Some(online) = &view.online else {
        return 0;
    };
    if online.chat.is_empty() && online.spectators == 0 {
        return 0;
    }
    let wanted = look.height(&chat_lines(online, area.height.into()), area.width);
    let share = if view.review.is_some() { 6 } else { 3 };
    cells(wanted + 1).min(area.height / share)
}

/// The cards give way to what is below them, but teams keep a line for each seat and each heading.
fn room_for_cards(height: u16, view: &View, chat_height: u16, is_crowded: bool) -> u16 {
    let share = if is_crowded {
        height / CROWDED_CARDS_SHARE
    } else {
        height * 2 / 3
    };
    if !view.picture.rules.has_teams() {
        return share;
    }
    let least_body = if view.review.is_some() {
        LEAST_REVIEW_HEIGHT
    } else {
        LEAST_MOVES_HEIGHT
    };
    let spare = height.saturating_sub(chat_height + least_body);
    let compact = cells(view.cards.len() + view.sides.len());
    share.min(spare).max(compact.min(height / 2))
}

/// A line across the panel, with a caption in it unless that is empty.
pub(super) fn draw_rule(canvas: &mut Canvas<'_>, area: Rect, caption: &str) {
    let width = usize::from(area.width);
    canvas.line(area, Span::styled("─".repeat(width), MUTED));
    if !caption.is_empty() {
        let caption = format!(" {} ", canvas.look.cut(caption, width.saturating_sub(2)));
        canvas.line(area, Line::styled(caption, MUTED).centered());
    }
}

/// What the move is called that the list is looking back at, if it is.
fn move_on_show(view: &View) -> String {
    if view.review.is_none() && (1..view.moves.len()).contains(&view.shown) {
        view.move_name(view.shown - 1)
    } else {
        String::new()
    }
}

fn draw_moves(canvas: &mut Canvas<'_>, area: Rect, view: &View) {
    /// The round, the chip and a space.
    const PREFIX_WIDTH: usize = 7;
    let room = usize::from(area.width).saturating_sub(PREFIX_WIDTH);
    let is_looking_back = view.shown < view.moves.len();
    let mut round_above = None;
    let shown = rows_around(view.shown, view.moves.len(), area.height.into());
    for (index, place) in shown.zip(area.rows()) {
        let row = &view.moves[index];
        let round = if round_above == Some(row.round) {
            String::new()
        } else {
            row.round.to_string()
        };
        round_above = Some(row.round);
        let is_on_board = is_looking_back && index + 1 == view.shown;
        let style = if is_on_board { CHOSEN } else { PLAIN };
        let line = Line::from(vec![
            Span::styled(format!("{round:>3}"), MUTED),
            canvas.look.chip(view.picture.emblem(row.seat)),
            Span::raw(" "),
            Span::styled(shortened(&row.text, room), style),
        ]);
        canvas.line(place, line);
        canvas.on_click(place, Input::Row(index));
    }
}

/// A move as it is written, or only its ends if it is a chain too long for `room`.
pub(super) fn shortened(written: &str, room: usize) -> String {
    let holes: Vec<&str> = written.split('-').collect();
    if written.len() > room
        && let [from, _, .., to] = holes[..]
    {
        return say!(
            "terminal-game-long-move",
            from = from,
            to = to,
            hops = holes.len() - 1
        );
    }
    written.to_owned()
}

fn draw_reviewing(canvas: &mut Canvas<'_>, area: Rect, done: usize, total: usize) {
    let heading = Line::from(say!("terminal-review-working"));
    let bar = progress_bar(done as f32 / total as f32, area.width.into());
    canvas.text(area, vec![heading, bar]);
}

fn draw_review(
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
        let loss = format!(
            " -{}",
            starhop_words::Text::decimal(format!("{:.1}", point.loss))
        );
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
            Span::styled(format!("{lead:>+6.1}"), BOLD),
        ]));
    }
    lines
}

fn draw_chat(canvas: &mut Canvas<'_>, area: Rect, online: &OnlineView) {
    let watching = match online.spectators {
        0 => String::new(),
        count => say!("app-spectators", count = count),
    };
    let [rule, talk] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
    draw_rule(canvas, rule, &watching);
    let room = usize::from(talk.height);
    let lines = chat_lines(online, room);
    let too_old = canvas.look.height(&lines, talk.width).saturating_sub(room);
    canvas.text_from(talk, lines, too_old);
}
