//! The panel beside the board: the seats, messages that had no room under the board, the moves or
//! the review, and the chat.

use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::{Line, Span};
use starhop_client::{OnlineView, ReviewView, View};
use starhop_words::say;

use super::cards;
use super::messages::{chat_lines, take_fitting};
use super::review_panel::{draw_review, draw_reviewing};
use crate::tui::canvas::Canvas;
use crate::tui::input::Input;
use crate::tui::layout::{cells, rows_around};
use crate::tui::look::{CHOSEN, Look, MUTED, PLAIN};

/// With messages waiting, the cards may take only this share of the panel's height.
const CROWDED_CARDS_SHARE: u16 = 3;
/// With the line above them: a few moves, or the graph and a few turning points.
const LEAST_MOVES_HEIGHT: u16 = 5;
const LEAST_REVIEW_HEIGHT: u16 = 10;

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
