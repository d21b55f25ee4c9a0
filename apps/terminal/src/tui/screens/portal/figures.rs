//! A tournament's QR code, boards and tables, as lines.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use starhop_client::{board_picture, qr_rows};
use starhop_protocol::portal::{PortalBoard, PortalGrid};

use crate::tui::board::draw_diagram;
use crate::tui::canvas::Canvas;
use crate::tui::layout::cells;
use crate::tui::look::{BOLD, Look, MUTED, PLAIN};

/// That of the smallest diagram, with a gap.
pub(super) const BOARD_WIDTH: usize = 31;
const BOARD_HEIGHT: u16 = 17;
const INK_ON_PAPER: Style = Style::new().fg(Color::Indexed(16)).bg(Color::Indexed(231));
/// The rank and the name.
const LEADING_COLUMNS: usize = 2;
const WIDEST_CELL: usize = 26;
const CELL_GAP: &str = "  ";

/// Two rows of modules make a line.
pub(super) fn qr_lines(link: &str) -> Vec<Line<'static>> {
    let line = |pair: &[Vec<bool>]| {
        let glyph = |(column, &upper): (usize, &bool)| match (
            upper,
            pair.get(1).is_some_and(|lower| lower[column]),
        ) {
            (true, true) => '█',
            (true, false) => '▀',
            (false, true) => '▄',
            (false, false) => ' ',
        };
        Line::from(Span::styled(
            pair[0].iter().enumerate().map(glyph).collect::<String>(),
            INK_ON_PAPER,
        ))
    };
    qr_rows(link).chunks(2).map(line).collect()
}

/// Side by side.
pub(super) fn board_lines(boards: &[PortalBoard], look: Look) -> Vec<Line<'static>> {
    let width = cells(BOARD_WIDTH);
    let mut buffer = Buffer::empty(Rect::new(0, 0, width * cells(boards.len()), BOARD_HEIGHT));
    let mut canvas = Canvas::new(&mut buffer, look);
    for (index, board) in boards.iter().enumerate() {
        if let Some(picture) = board_picture(board) {
            draw_diagram(
                &mut canvas,
                Rect::new(cells(index) * width, 0, width, BOARD_HEIGHT),
                &picture,
            );
        }
    }
    canvas.finish();
    let rows = buffer.content.chunks(buffer.area.width.max(1).into());
    rows.map(|row| {
        row.iter()
            .map(|cell| Span::styled(cell.symbol().to_owned(), cell.style()))
            .collect()
    })
    .collect()
}

/// A table that is too wide becomes several, each with the ranks and names. The first line of each has its headings.
pub(super) fn grid_blocks(grid: &PortalGrid, room: usize, look: Look) -> Vec<Vec<Line<'static>>> {
    let column_width = |(column, heading): (usize, &String)| {
        let cells = grid.lines.iter().filter_map(|line| line.cells.get(column));
        cells
            .chain([heading])
            .map(|cell| look.width(cell))
            .max()
            .unwrap_or(0)
            .min(WIDEST_CELL)
            .min(room / 3)
    };
    let widths: Vec<usize> = grid.columns.iter().enumerate().map(column_width).collect();
    let line = |cells: &[String], columns: &[usize], style| {
        let mut words = " ".to_owned();
        for &column in columns {
            let cell = look.cut(cells.get(column).map_or("", String::as_str), widths[column]);
            let padding = " ".repeat(widths[column].saturating_sub(look.width(&cell)));
            let parts = if column == 1 {
                [&cell, &padding]
            } else {
                [&padding, &cell]
            };
            words.extend([parts[0], parts[1], CELL_GAP]);
        }
        Line::styled(words.trim_end().to_owned(), style)
    };
    let block = |columns: Vec<usize>| {
        let mut lines = vec![line(&grid.columns, &columns, MUTED)];
        lines.extend(grid.lines.iter().map(|one| {
            line(
                &one.cells,
                &columns,
                if one.is_marked { BOLD } else { PLAIN },
            )
        }));
        lines
    };
    columns_by_block(&widths, room)
        .into_iter()
        .map(block)
        .collect()
}

fn columns_by_block(widths: &[usize], room: usize) -> Vec<Vec<usize>> {
    let width_of = |columns: &[usize]| {
        columns
            .iter()
            .map(|&column| widths[column] + CELL_GAP.len())
            .sum::<usize>()
    };
    let mut blocks: Vec<Vec<usize>> = Vec::new();
    for (column, width) in widths.iter().enumerate().skip(LEADING_COLUMNS) {
        match blocks.last_mut() {
            Some(block) if width_of(block) + width < room => block.push(column),
            _ => blocks.push((0..LEADING_COLUMNS).chain([column]).collect()),
        }
    }
    blocks
}
