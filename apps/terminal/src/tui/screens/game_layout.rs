//! Draws a game: the board, the panel beside it and the lines under it.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span, Text};
use starhop_client::{Card, OnlineView, ReviewView, View};
use starhop_format::ordinal;
use starhop_rules::Hole;

use super::game::Typing;
use super::split_last_lines;
use crate::tui::board::Marks;
use crate::tui::canvas::{Canvas, Cursor, Input};
use crate::tui::look::{ACCENT, ALARM, BOLD, CHOSEN, MUTED};
use crate::tui::prompt::Prompt;
use crate::tui::sparkline;

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    view: &View,
    cursor: Hole,
    prompt: Option<&Prompt<Typing>>,
) {
    let (top, foot) = split_last_lines(area, (area.height - 18).min(3));
    let panel_width = if area.width < 56 {
        0
    } else {
        (area.width / 4).clamp(24, 40)
    };
    let [board, panel] = Layout::horizontal([Constraint::Fill(1), Constraint::Length(panel_width)])
        .spacing(1)
        .areas(top);
    canvas.board(
        board,
        &view.picture,
        Some(Marks {
            cursor,
            destinations: &view.destinations,
        }),
    );
    if view.is_exercise {
        canvas.text(
            panel.centered_vertically(Constraint::Max(14)),
            view.description.as_str(),
        );
    } else {
        draw_panel(
            canvas,
            Rect {
                width: panel.width.saturating_sub(1),
                ..panel
            },
            view,
        );
    }
    let [status, notice] =
        Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(foot);
    let mover = view
        .cards
        .iter()
        .find(|card| card.is_to_move)
        .map(|card| canvas.look.chip(card.seat));
    match prompt {
        Some(prompt) => prompt.draw(canvas, status),
        None => canvas.line(
            status,
            Line::from_iter(
                mover
                    .into_iter()
                    .chain([Span::raw(" "), Span::styled(view.status.as_str(), BOLD)]),
            ),
        ),
    }
    let invitation = view
        .online
        .as_ref()
        .filter(|online| online.open_seats > 0)
        .map(|online| format!("Invite a friend: {}", online.link));
    let said = [
        (&view.warning, ALARM),
        (&view.notice, ACCENT),
        (&invitation, BOLD),
        (&view.comment, MUTED),
    ];
    canvas.text(
        notice,
        Text::from_iter(
            said.into_iter()
                .filter_map(|(text, style)| Some(Line::styled(text.as_deref()?, style))),
        ),
    );
    if let Some(question) = &view.question {
        let inside = canvas.popup(board, 34, 4);
        canvas.text(
            inside,
            Text::from(vec![
                Line::styled(question.as_str(), BOLD),
                Line::default(),
                Line::styled("y yes   n no", ACCENT),
            ])
            .centered(),
        );
    } else if let Some(result) = view.result.as_ref().filter(|_| view.review.is_none()) {
        draw_ending(canvas, board, view, result);
    }
}

fn draw_ending(canvas: &mut Canvas<'_>, area: Rect, view: &View, result: &str) {
    let place = |card: &Card| {
        let place = Span::styled(
            format!("{:>4} ", card.place.map(ordinal).unwrap_or_default()),
            MUTED,
        );
        Line::from(vec![
            place,
            canvas.look.chip(card.seat),
            Span::raw(format!(" {:.24}", card.name)),
        ])
    };
    let places: Vec<Line<'_>> = view.podium().into_iter().take(6).map(place).collect();
    let heading = 2 + u16::from(result.len() > 30);
    let inside = canvas.popup(area, 34, places.len() as u16 + heading);
    canvas.text(
        inside,
        Line::styled(format!("★ {result} ★"), ACCENT).centered(),
    );
    canvas.text(split_last_lines(inside, places.len() as u16).1, places);
}

fn draw_panel(canvas: &mut Canvas<'_>, area: Rect, view: &View) {
    let lines_each = if view.cards.len() * 2 <= usize::from(area.height) * 2 / 3 {
        2
    } else {
        1
    };
    let shown = view
        .cards
        .len()
        .min(usize::from(area.height) * 2 / 3 / lines_each);
    let chat = view.online.as_ref().map_or(0, |online| {
        (online.chat.len() as u16 * 2 + 1).min(area.height / 3)
    });
    let parts = [
        Constraint::Length((shown * lines_each) as u16),
        Constraint::Length(1),
        Constraint::Fill(1),
        Constraint::Length(chat),
    ];
    let [cards, rule, body, talk] = Layout::vertical(parts).areas(area);
    let first = view
        .cards
        .iter()
        .position(|card| card.is_to_move)
        .unwrap_or(0)
        .saturating_sub(shown / 2)
        .min(view.cards.len() - shown);
    for (card, place) in view.cards[first..]
        .iter()
        .zip(cards.rows().step_by(lines_each))
    {
        draw_card(canvas, place, card, lines_each == 2);
    }
    canvas.line(rule, Span::styled("─".repeat(rule.width.into()), MUTED));
    match &view.review {
        Some(review) => draw_review(canvas, body, view, review),
        None => draw_moves(canvas, body, view),
    }
    view.online
        .iter()
        .for_each(|online| draw_chat(canvas, talk, online));
}

fn bar(progress: f32, width: usize) -> [Span<'static>; 2] {
    let filled = ((progress * width as f32).round() as usize).min(width);
    [
        Span::styled("━".repeat(filled), ACCENT),
        Span::styled("─".repeat(width - filled), MUTED),
    ]
}

fn draw_card(canvas: &mut Canvas<'_>, line: Rect, card: &Card, has_two_lines: bool) {
    let pointer = Span::styled(if card.is_to_move { "▸" } else { " " }, ACCENT);
    let name = Span::styled(
        card.name.as_str(),
        if card.is_to_move {
            BOLD
        } else {
            Default::default()
        },
    );
    let away = Span::styled(if card.is_away { " (away)" } else { "" }, MUTED);
    canvas.line(
        line,
        Line::from(vec![canvas.look.chip(card.seat), pointer, name, away]),
    );
    let clock = card.clock.as_ref().map(|clock| {
        Span::styled(
            format!(" {clock}"),
            if card.is_short_of_time { ALARM } else { BOLD },
        )
    });
    let figures = Line::from_iter(
        [Span::styled(format!(" {}", card.standing), MUTED)]
            .into_iter()
            .chain(clock),
    );
    let below = Rect {
        y: line.y + u16::from(has_two_lines),
        ..line
    };
    if has_two_lines {
        let room = usize::from(line.width).saturating_sub(4 + figures.width().max(10));
        canvas.line(
            below,
            Line::from_iter(
                [Span::raw("    ")]
                    .into_iter()
                    .chain(bar(card.progress, room)),
            ),
        );
    }
    canvas.line(below, figures.right_aligned());
}

fn draw_moves(canvas: &mut Canvas<'_>, area: Rect, view: &View) {
    let height = usize::from(area.height);
    let first = view
        .shown
        .saturating_sub(height / 2)
        .min(view.moves.len().saturating_sub(height));
    for (index, line) in (first..view.moves.len()).zip(area.rows()) {
        let row = &view.moves[index];
        let begins_round = index == first || view.moves[index - 1].round != row.round;
        let round = Span::styled(
            if begins_round {
                format!("{:>3}", row.round)
            } else {
                "   ".into()
            },
            MUTED,
        );
        let holes: Vec<&str> = row.text.split('-').collect();
        let fits = row.text.len() + 7 <= line.width.into() || holes.len() < 3;
        let text = if fits {
            row.text.clone()
        } else {
            format!(
                "{}…{} ({} hops)",
                holes[0],
                holes[holes.len() - 1],
                holes.len() - 1
            )
        };
        let style = if index + 1 == view.shown && view.shown < view.moves.len() {
            CHOSEN
        } else {
            Default::default()
        };
        canvas.line(
            line,
            Line::from(vec![
                round,
                canvas.look.chip(row.seat),
                Span::raw(" "),
                Span::styled(text, style),
            ]),
        );
        canvas.on_click(line, Input::Row(index));
    }
}

fn draw_review(canvas: &mut Canvas<'_>, area: Rect, view: &View, review: &ReviewView) {
    let (review, shown) = match review {
        ReviewView::Working(done, total) => {
            let bar = Line::from_iter(bar(*done as f32 / *total as f32, area.width.into()));
            return canvas.text(area, vec![Line::from("Reviewing…"), bar]);
        }
        ReviewView::Ready(review, shown) => (review, shown),
    };
    let graphed = view.cards.iter().take(if view.cards.len() == 2 {
        1
    } else {
        usize::from(area.height / 3)
    });
    let graph = |card: &Card| {
        let lead = review
            .leads
            .get(view.shown)
            .map_or(0.0, |leads| leads[card.seat.index()]);
        let line = sparkline(review, card.seat, usize::from(area.width).saturating_sub(9));
        Line::from(vec![
            canvas.look.chip(card.seat),
            Span::raw(line),
            Span::styled(format!("{lead:>+6.1}"), BOLD),
        ])
    };
    let mut lines = vec![Line::styled(format!("Lead, in {}", review.unit), MUTED)];
    lines.extend(graphed.map(graph));
    lines.push(Line::styled(
        if review.turning_points.is_empty() {
            "No move cost much."
        } else {
            "Turning points"
        },
        MUTED,
    ));
    let [head, list] =
        Layout::vertical([Constraint::Length(lines.len() as u16), Constraint::Fill(1)]).areas(area);
    canvas.text(head, lines);
    let look = canvas.look;
    canvas.list(
        list,
        review.turning_points.len(),
        Cursor(shown.unwrap_or(usize::MAX)),
        |row| {
            let point = &review.turning_points[row];
            let round = view.moves.get(point.index).map_or(0, |row| row.round);
            Line::from(vec![
                look.chip(point.seat),
                Span::raw(format!(" move {round}: -{:.1}", point.loss)),
            ])
        },
    );
}

fn draw_chat(canvas: &mut Canvas<'_>, area: Rect, online: &OnlineView) {
    let width = usize::from(area.width).max(1);
    let mut lines = Vec::new();
    for said in &online.chat[online.chat.len().saturating_sub(area.height.into())..] {
        let characters: Vec<char> = format!("{}: {}", said.name, said.text).chars().collect();
        lines.extend(
            characters
                .chunks(width)
                .map(|chunk| Line::from(String::from_iter(chunk))),
        );
    }
    let watching = if online.spectators > 0 {
        format!(" {} watching ", online.spectators)
    } else {
        String::new()
    };
    let mut lines = lines.split_off(
        lines
            .len()
            .saturating_sub(usize::from(area.height).saturating_sub(1)),
    );
    lines.insert(0, Line::styled(format!("{watching:─^width$}"), MUTED));
    lines
        .into_iter()
        .zip(area.rows())
        .for_each(|(line, place)| canvas.line(place, line));
}
