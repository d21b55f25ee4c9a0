//! A person's record as lines of text, for its screen and for `starhop stats`.

use ratatui::text::{Line, Span};
use starhop_client::{ResultRow, Statistics};
use starhop_protocol::RatingPoint;
use starhop_words::say;

use super::look::{ACCENT, BOLD, MUTED};
use crate::columns::{left_aligned, right_aligned, widest};
use crate::sparkline::BARS;

const GRAPH_ROWS: usize = 5;
/// A few games are spread out, but no further than this.
const WIDEST_GAME: usize = 4;
/// So that a steady rating looks steady.
const LEAST_RANGE: i32 = 100;
const AXIS_WIDTH: usize = 5;
const COUNT_WIDTH: usize = 7;
/// A longer label gets a line of its own.
const WIDEST_LABEL: usize = 34;

pub(crate) fn record_lines(statistics: &Statistics, width: usize) -> Vec<Line<'static>> {
    let record = statistics.record();
    let mut lines = figures(statistics);
    if record.results.games == 0 {
        lines.push(Line::default());
        lines.push(Line::raw(say!("stats-empty")));
        return lines;
    }
    if let Some(summary) = statistics.history_summary() {
        lines.push(Line::default());
        lines.push(Line::styled(say!("stats-history"), ACCENT));
        lines.extend(rating_graph(&record.history, width));
        lines.push(Line::styled(summary, MUTED));
    }
    let by_level = statistics.by_level();
    let by_kind = statistics.by_kind();
    let titles = [say!("stats-by-level"), say!("stats-by-kind")];
    let labels = by_level
        .iter()
        .chain(&by_kind)
        .map(|row| label_of(row).to_string());
    let room = width.saturating_sub(3 * COUNT_WIDTH).min(WIDEST_LABEL);
    let label_width = widest(labels.chain(titles.clone())).min(room);
    lines.extend(table(&titles[0], &by_level, label_width));
    lines.extend(table(&titles[1], &by_kind, label_width));
    lines.extend(fastest_wins(statistics));
    lines
}

fn figures(statistics: &Statistics) -> Vec<Line<'static>> {
    let figures = statistics.figures();
    let label_width = widest(figures.iter().map(|figure| &figure.label));
    let value_width = widest(figures.iter().map(|figure| &figure.value));
    let mut lines = Vec::new();
    for figure in figures {
        lines.push(Line::from(vec![
            Span::raw(left_aligned(&figure.label, label_width + 2)),
            Span::styled(left_aligned(&figure.value, value_width + 2), BOLD),
            Span::styled(figure.note, MUTED),
        ]));
    }
    lines
}

/// A column of bars for each game, or where there are too many for the last of several.
pub(super) fn rating_graph(history: &[RatingPoint], room: usize) -> Vec<Line<'static>> {
    if history.is_empty() {
        return Vec::new();
    }
    let most_width = room.saturating_sub(AXIS_WIDTH + 1).max(1);
    let width = most_width.min(history.len() * WIDEST_GAME);
    let rating_at = |column: usize| {
        history[((column + 1) * history.len() - 1) / width]
            .rating
            .rating
    };
    let ratings: Vec<i32> = (0..width).map(rating_at).collect();
    let highest = ratings.iter().copied().max().unwrap_or(0);
    let lowest = ratings
        .iter()
        .copied()
        .fold(highest - LEAST_RANGE, i32::min);
    // The lowest rating still gets the lowest bar.
    let steps = GRAPH_ROWS * BARS.len() - 1;
    let height = |rating: i32| 1 + (rating - lowest) as usize * steps / (highest - lowest) as usize;

    let mut lines = Vec::new();
    for row in (0..GRAPH_ROWS).rev() {
        let mark = match row {
            0 => lowest.to_string(),
            _ if row == GRAPH_ROWS - 1 => highest.to_string(),
            _ => String::new(),
        };
        let bars: String = ratings
            .iter()
            .map(|&rating| bar_in_row(height(rating), row))
            .collect();
        lines.push(Line::from(vec![
            Span::styled(format!("{mark:>AXIS_WIDTH$} "), MUTED),
            Span::raw(bars),
        ]));
    }
    lines
}

/// `height` is in eighths of a row, and rows count from the bottom.
fn bar_in_row(height: usize, row: usize) -> char {
    match height.saturating_sub(row * BARS.len()) {
        0 => ' ',
        eighths => BARS[eighths.min(BARS.len()) - 1],
    }
}

fn label_of(row: &ResultRow) -> Line<'static> {
    let mut label = Line::raw(row.label.clone());
    if !row.note.is_empty() {
        label.push_span(Span::styled(format!("  {}", row.note), MUTED));
    }
    label
}

fn table(title: &str, rows: &[ResultRow], label_width: usize) -> Vec<Line<'static>> {
    let headings = [say!("stats-won"), say!("stats-drawn"), say!("stats-lost")];
    let heading = Line::from(vec![
        Span::styled(left_aligned(title, label_width), ACCENT),
        Span::styled(in_columns(headings), MUTED),
    ]);
    let mut lines = vec![Line::default(), heading];
    for row in rows {
        let mut line = label_of(row);
        if line.width() > label_width {
            lines.push(std::mem::take(&mut line));
        }
        let counts = [row.results.won, row.results.drawn, row.results.lost];
        line.push_span(" ".repeat(label_width - line.width()));
        line.push_span(in_columns(counts.map(|count| count.to_string())));
        lines.push(line);
    }
    lines
}

fn in_columns(cells: [String; 3]) -> String {
    cells.map(|cell| right_aligned(&cell, COUNT_WIDTH)).concat()
}

fn fastest_wins(statistics: &Statistics) -> Vec<Line<'static>> {
    let wins = &statistics.record().fastest_wins;
    if wins.is_empty() {
        return Vec::new();
    }
    let mut lines = vec![
        Line::default(),
        Line::styled(say!("stats-fastest-wins"), ACCENT),
    ];
    for kind in wins.chunk_by(|one, other| one.rules == other.rules) {
        lines.push(Line::raw(kind[0].label.clone()));
        for win in kind {
            lines.push(Line::from(vec![
                Span::styled(
                    format!("  {} ", say!("count-moves", count = win.moves)),
                    BOLD,
                ),
                Span::styled(
                    say!(
                        "stats-fast-win",
                        against = &win.against,
                        date = starhop_words::Text::date(&win.date)
                    ),
                    MUTED,
                ),
            ]));
        }
    }
    lines
}
