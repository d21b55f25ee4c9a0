//! Everything that a game has to say in sentences, and which of them find room.

use ratatui::layout::Size;
use ratatui::text::{Line, Span};
use starhop_client::{OnlineView, ReviewView, View};
use starhop_words::say;

use super::typing::Typing;
use crate::tui::look::{ACCENT, ALARM, BOLD, CHOSEN, Look, MUTED};

/// The most urgent come first.
pub(super) fn messages<'a>(view: &'a View, typing: &Typing, look: Look) -> Vec<Line<'a>> {
    let mut lines = Vec::new();
    if let Some(question) = &view.question {
        lines.push(Line::styled(question, CHOSEN));
    }
    if let Some(warning) = &view.warning {
        lines.push(Line::styled(warning, ALARM));
    }
    if let Some(notice) = &view.notice {
        lines.push(Line::styled(notice, ACCENT));
    }
    for unsent in typing.unsent_chat(look) {
        lines.push(Line::styled(unsent, ACCENT));
    }
    if let Some(online) = &view.online
        && online.open_seats > 0
    {
        let invitation = say!("terminal-game-invite", link = &online.link);
        lines.push(Line::styled(invitation, BOLD));
        if !online.terms.is_empty() {
            lines.push(Line::raw(&online.terms));
        }
    }
    for news in &view.news {
        lines.push(Line::styled(news, BOLD));
    }
    // They make way for a turning point, and for the list of the others.
    let is_at_turning_point = matches!(view.review, Some(ReviewView::Ready(_, Some(_))));
    for habit in view.habits.iter().filter(|_| !is_at_turning_point) {
        let lesson = say!("review-lesson", title = habit.lesson.label());
        lines.push(Line::from(vec![
            Span::raw(&habit.text),
            Span::styled(format!(" {lesson}"), BOLD),
        ]));
    }
    if let Some(comment) = &view.comment {
        lines.push(Line::styled(comment, MUTED));
    }
    lines
}

/// Takes out of `waiting` the messages that fit whole in `room`. A short one may pass a long one.
pub(super) fn take_fitting<'a>(
    waiting: &mut Vec<Line<'a>>,
    room: Size,
    look: Look,
) -> Vec<Line<'a>> {
    let mut rows_left = usize::from(room.height);
    let mut fitting = Vec::new();
    for message in std::mem::take(waiting) {
        let rows = look.wrap(&message, room.width.into()).len();
        if rows <= rows_left {
            rows_left -= rows;
            fitting.push(message);
        } else {
            waiting.push(message);
        }
    }
    fitting
}

pub(super) fn chat_lines(online: &OnlineView, most: usize) -> Vec<Line<'static>> {
    let latest = &online.chat[online.chat.len().saturating_sub(most)..];
    let mut lines = Vec::new();
    for said in latest {
        lines.push(Line::raw(online.chat_text(said)));
    }
    lines
}

/// A page with all that the game's own screen may have no room for.
pub(super) fn in_full<'a>(view: &'a View, typing: &Typing, look: Look) -> Vec<Line<'a>> {
    let mut lines = vec![
        Line::styled(&view.status, BOLD),
        Line::raw(&view.description),
    ];
    lines.extend(messages(view, typing, look));
    lines.push(Line::default());
    for side in &view.sides {
        if let Some(label) = &side.label {
            lines.push(Line::styled(format!("{label}  {}", side.standing), BOLD));
        }
        for card in view.cards_of(side) {
            let clock = card.clock.as_deref().unwrap_or_default();
            lines.push(Line::from(vec![
                Span::raw(&card.name),
                Span::styled(format!("  {}  {clock}", card.standing), MUTED),
            ]));
        }
    }
    if let Some(online) = &view.online {
        lines.push(Line::styled(&online.link, MUTED));
        lines.push(Line::default());
        lines.extend(chat_lines(online, usize::MAX));
    }
    lines
}
