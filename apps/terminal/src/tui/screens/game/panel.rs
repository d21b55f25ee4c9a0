//! The panel beside the board: the seats, then the moves or the review, then the chat.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use starhop_ai::coach::Review;
use starhop_client::{Card, OnlineView, ReviewView, View};
use starhop_words::say;

use crate::columns::centred;
use crate::sparkline::sparkline;
use crate::tui::canvas::Canvas;
use crate::tui::cursor::Cursor;
use crate::tui::input::Input;
use crate::tui::layout::{cells, rows_around};
use crate::tui::look::{ACCENT, ALARM, BOLD, CHOSEN, Look, MUTED, PLAIN};

/// Puts a card's bar under its name, past the chip and the pointer.
const BAR_INDENT: &str = "    ";
/// Keeps the bars of one length while the figures beside them change.
const LEAST_FIGURES_WIDTH: usize = 10;

pub(super) fn draw(canvas: &mut Canvas<'_>, mut area: Rect, view: &View) {
    // A margin at the edge of the screen.
    area.width = area.width.saturating_sub(1);
    let room_for_cards = usize::from(area.height) * 2 / 3;
    let card_height = if view.cards.len() * 2 <= room_for_cards {
        2
    } else {
        1
    };
    let cards_shown = view.cards.len().min(room_for_cards / card_height);
    let chat_height = match &view.online {
        Some(online) => cells(online.chat.len() * 2 + 1).min(area.height / 3),
        None => 0,
    };
    let [cards, rule, body, chat] = Layout::vertical([
        Constraint::Length(cells(cards_shown * card_height)),
        Constraint::Length(1),
        Constraint::Fill(1),
        Constraint::Length(chat_height),
    ])
    .areas(area);

    let mover = view.cards.iter().position(|card| card.is_to_move);
    let shown = rows_around(mover.unwrap_or(0), view.cards.len(), cards_shown);
    for (card, line) in view.cards[shown]
        .iter()
        .zip(cards.rows().step_by(card_height))
    {
        draw_card(canvas, line, card, card_height == 2);
    }
    canvas.line(rule, Span::styled("─".repeat(rule.width.into()), MUTED));
    match &view.review {
        None => draw_moves(canvas, body, view),
        Some(ReviewView::Working(done, total)) => draw_reviewing(canvas, body, *done, *total),
        Some(ReviewView::Ready(review, point)) => draw_review(canvas, body, view, review, *point),
    }
    if let Some(online) = &view.online {
        draw_chat(canvas, chat, online);
    }
}

/// `progress` is from 0 to 1.
fn progress_bar(progress: f32, width: usize) -> Line<'static> {
    let filled = ((progress * width as f32).round() as usize).min(width);
    Line::from(vec![
        Span::styled("━".repeat(filled), ACCENT),
        Span::styled("─".repeat(width - filled), MUTED),
    ])
}

/// A card with a bar also takes the line below `line`.
fn draw_card(canvas: &mut Canvas<'_>, line: Rect, card: &Card, has_bar: bool) {
    canvas.line(line, card_heading(card, canvas.look));
    let figures = card_figures(card).right_aligned();
    if !has_bar {
        canvas.line(line, figures);
        return;
    }
    let below = Rect {
        y: line.y + 1,
        ..line
    };
    let taken = BAR_INDENT.len() + figures.width().max(LEAST_FIGURES_WIDTH);
    let mut bar = progress_bar(card.progress, usize::from(line.width).saturating_sub(taken));
    bar.spans.insert(0, Span::raw(BAR_INDENT));
    canvas.line(below, bar);
    canvas.line(below, figures);
}

fn card_heading(card: &Card, look: Look) -> Line<'_> {
    let pointer = if card.is_to_move { "▸" } else { " " };
    let name_style = if card.is_to_move { BOLD } else { PLAIN };
    let mut line = Line::from(vec![
        look.chip(card.seat),
        Span::styled(pointer, ACCENT),
        Span::styled(&card.name, name_style),
    ]);
    if card.is_away {
        let away = say!("terminal-game-away");
        line.push_span(Span::styled(format!(" {away}"), MUTED));
    }
    line
}

fn card_figures(card: &Card) -> Line<'static> {
    let mut line = Line::from(Span::styled(format!(" {}", card.standing), MUTED));
    if let Some(clock) = &card.clock {
        let style = if card.is_short_of_time { ALARM } else { BOLD };
        line.push_span(Span::styled(format!(" {clock}"), style));
    }
    line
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
            canvas.look.chip(row.seat),
            Span::raw(" "),
            Span::styled(shortened(&row.text, room), style),
        ]);
        canvas.line(place, line);
        canvas.on_click(place, Input::Row(index));
    }
}

/// A move as it is written, or only its ends if it is a chain too long for `room`.
fn shortened(written: &str, room: usize) -> String {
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
    let heading = if points.is_empty() {
        say!("terminal-review-no-turning-points")
    } else {
        say!("terminal-review-turning-points")
    };
    lines.push(Line::styled(heading, MUTED));
    let [top, list] =
        Layout::vertical([Constraint::Length(cells(lines.len())), Constraint::Fill(1)]).areas(area);
    canvas.text(top, lines);

    let look = canvas.look;
    let cursor = match point_on_show {
        Some(row) => Cursor { row },
        None => Cursor::NOWHERE,
    };
    canvas.list(list, points.len(), cursor, |row| {
        let point = &points[row];
        let round = view.moves.get(point.index).map_or(0, |row| row.round);
        let loss = format!("{:.1}", point.loss);
        let words = say!("terminal-review-turning-point", round = round, loss = loss);
        Line::from(vec![look.chip(point.seat), Span::raw(format!(" {words}"))])
    });
}

fn graph_lines(area: Rect, view: &View, review: &Review, look: Look) -> Vec<Line<'static>> {
    /// The chip before a graph and the figure after it.
    const TRIMMINGS_WIDTH: usize = 9;
    let width = usize::from(area.width).saturating_sub(TRIMMINGS_WIDTH);
    // Between two players, one graph is the mirror of the other.
    let most_graphs = if view.cards.len() == 2 {
        1
    } else {
        area.height / 3
    };
    let leads_on_show = review.leads.get(view.shown);

    let heading = say!("terminal-review-leads", unit = review.unit);
    let mut lines = vec![Line::styled(heading, MUTED)];
    for card in view.cards.iter().take(most_graphs.into()) {
        let lead = leads_on_show.map_or(0.0, |leads| leads[card.seat.index()]);
        lines.push(Line::from(vec![
            look.chip(card.seat),
            Span::raw(sparkline(review, card.seat, width)),
            Span::styled(format!("{lead:>+6.1}"), BOLD),
        ]));
    }
    lines
}

fn draw_chat(canvas: &mut Canvas<'_>, area: Rect, online: &OnlineView) {
    let width = usize::from(area.width).max(1);
    let watching = match online.spectators {
        0 => String::new(),
        count => format!(" {} ", say!("app-spectators", count = count)),
    };
    let mut places = area.rows();
    if let Some(top) = places.next() {
        canvas.line(top, Line::styled(centred(&watching, width, "─"), MUTED));
    }

    let room = usize::from(area.height).saturating_sub(1);
    let mut lines: Vec<String> = Vec::new();
    for said in last(&online.chat, room) {
        let whole = say!("app-chat-line", name = &said.name, text = &said.text);
        let characters: Vec<char> = whole.chars().collect();
        lines.extend(characters.chunks(width).map(String::from_iter));
    }
    for (line, place) in last(&lines, room).iter().zip(places) {
        canvas.line(place, line.as_str());
    }
}

/// The last `count` items, or all of them if there are fewer.
fn last<T>(items: &[T], count: usize) -> &[T] {
    &items[items.len().saturating_sub(count)..]
}
