//! Draws the seats: who sits there, how far they have come and how much time they have.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use starhop_client::{Card, SideCard, View};
use starhop_rules::Piece;
use starhop_words::say;

use crate::tui::canvas::Canvas;
use crate::tui::layout::rows_around;
use crate::tui::look::{ACCENT, ALARM, BOLD, Look, MUTED, PLAIN, piece_colour};

/// The chip and the pointer, which stand before a name.
const INDENT: usize = 4;
/// Keeps the bars of one length while the figures beside them change.
const LEAST_FIGURES_WIDTH: usize = 10;
/// On a card of one line, the standing is left out before the name gets shorter than this.
const LEAST_NAME_WIDTH: usize = 8;

/// `progress` is from 0 to 1.
pub(super) fn progress_bar(progress: f32, width: usize) -> Line<'static> {
    let filled = ((progress * width as f32).round() as usize).min(width);
    Line::from(vec![
        Span::styled("━".repeat(filled), ACCENT),
        Span::styled("─".repeat(width - filled), MUTED),
    ])
}

/// Draws the cards on two lines each if that fits in `area`, and partners under their team's name.
/// Returns how many lines they took.
pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, view: &View) -> usize {
    let room = usize::from(area.height);
    let look = canvas.look;
    let width = usize::from(area.width);
    let teams = view
        .sides
        .iter()
        .filter(|side| side.label.is_some())
        .count();
    let has_headings = view.cards.len() + teams <= room;
    let has_bars = view.cards.len() * 2 + teams <= room;
    let mut lines = Vec::new();
    let mut movers_line = 0;
    for side in &view.sides {
        if has_headings {
            lines.extend(team_heading(side, width, look));
        }
        for card in view.cards_of(side) {
            if card.is_to_move {
                movers_line = lines.len();
            }
            if has_bars {
                lines.push(heading(card, width, look));
                lines.push(second_line(card, width, look));
            } else {
                lines.push(only_line(card, width, look));
            }
        }
    }
    let in_sight = rows_around(movers_line, lines.len(), room);
    let lines = lines[in_sight].to_vec();
    let height = lines.len();
    for (line, place) in lines.into_iter().zip(area.rows()) {
        canvas.line(place, line);
    }
    height
}

/// Draws only the seats' marbles and clocks, for a window too narrow for more.
pub(super) fn draw_strip(canvas: &mut Canvas<'_>, area: Rect, cards: &[Card]) {
    let look = canvas.look;
    for (card, place) in around_mover(cards, area.height.into())
        .iter()
        .zip(area.rows())
    {
        if let Some(clock) = &card.clock {
            let piece = Piece::Of(card.seat);
            let line = Line::from(vec![
                Span::styled(
                    look.emblem(card.emblem).to_string(),
                    BOLD.fg(piece_colour(piece)),
                ),
                Span::styled(format!(" {clock}"), clock_style(card)),
            ]);
            canvas.line(place, line);
        }
    }
}

fn around_mover(cards: &[Card], room: usize) -> &[Card] {
    let mover = cards.iter().position(|card| card.is_to_move);
    &cards[rows_around(mover.unwrap_or(0), cards.len(), room)]
}

fn team_heading(side: &SideCard, width: usize, look: Look) -> Option<Line<'static>> {
    let standing = format!(" {}", side.standing);
    let label = look.column(
        side.label.as_ref()?,
        width.saturating_sub(look.width(&standing)),
    );
    Some(Line::from(vec![
        Span::styled(label, BOLD),
        Span::styled(standing, BOLD),
    ]))
}

/// Exactly `width` wide.
fn heading(card: &Card, width: usize, look: Look) -> Line<'static> {
    let (pointer, name_style) = if card.is_out {
        (Span::styled("×", MUTED), MUTED)
    } else if card.is_to_move {
        (Span::styled("▸", ACCENT), BOLD)
    } else {
        (Span::raw(" "), PLAIN)
    };
    let away = if card.is_away && !card.is_out {
        format!(" {}", say!("terminal-game-away"))
    } else {
        String::new()
    };
    let room = width.saturating_sub(INDENT);
    let name = look.cut(&card.name, room.saturating_sub(look.width(&away)));
    let away = look.column(&away, room.saturating_sub(look.width(&name)));
    Line::from(vec![
        look.chip(card.emblem),
        pointer,
        Span::styled(name, name_style),
        Span::styled(away, MUTED),
    ])
}

/// A seat that is out has neither a race to run nor time to use.
fn second_line(card: &Card, width: usize, look: Look) -> Line<'static> {
    let mut line = Line::from(" ".repeat(INDENT));
    let room = width.saturating_sub(INDENT);
    if card.is_out {
        line.push_span(Span::styled(look.cut(&card.standing, room), MUTED));
        return line;
    }
    let clock = clock(card);
    let room = room.saturating_sub(clock.width());
    let standing = look.cut(&format!(" {}", card.standing), room);
    let figures_width = look.width(&standing) + clock.width();
    let gap = LEAST_FIGURES_WIDTH.saturating_sub(figures_width);
    let bar_width = room.saturating_sub(look.width(&standing) + gap);
    line.extend(progress_bar(card.progress, bar_width));
    line.push_span(" ".repeat(gap));
    line.push_span(Span::styled(standing, MUTED));
    line.push_span(clock);
    line
}

fn only_line(card: &Card, width: usize, look: Look) -> Line<'static> {
    let standing = Span::styled(format!(" {}", card.score), MUTED);
    let mut figures = Line::from(clock(card));
    let room_for_name = width.saturating_sub(INDENT + figures.width() + standing.width());
    if room_for_name >= LEAST_NAME_WIDTH && !card.is_away {
        figures.spans.insert(0, standing);
    }
    let mut line = heading(card, width.saturating_sub(figures.width()), look);
    line.extend(figures);
    line
}

/// With a space before it, or empty.
fn clock(card: &Card) -> Span<'static> {
    match &card.clock {
        Some(clock) if !card.is_out => Span::styled(format!(" {clock}"), clock_style(card)),
        _ => Span::default(),
    }
}

fn clock_style(card: &Card) -> Style {
    if card.is_out {
        MUTED
    } else if card.is_short_of_time {
        ALARM
    } else {
        BOLD
    }
}
