//! A table of wins, draws and losses, each row with a bar of its shares.

use eframe::egui::{Align2, FontId, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};
use starhop_client::ResultRow;
use starhop_protocol::Tally;
use starhop_words::say;

use crate::theme::{card, palette};
use crate::widgets::{Lines, section};

const ROW_HEIGHT: f32 = 34.0;
const BAR_HEIGHT: f32 = 6.0;
/// Kept for the counts, at the right.
const COUNTS_WIDTH: f32 = 150.0;

pub(super) fn show(ui: &mut Ui, title: &str, rows: &[ResultRow]) {
    section(ui, title);
    card(ui).inner_margin(12).show(ui, |ui| {
        for row in rows {
            show_row(ui, row);
        }
    });
}

fn show_row(ui: &mut Ui, row: &ResultRow) {
    let Tally {
        won, drawn, lost, ..
    } = row.results;
    let counts = say!("stats-tally", won = won, drawn = drawn, lost = lost);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::hover());
    let name = say!("desktop-field", title = &row.label, value = &counts);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &name));
    let about = if row.note.is_empty() {
        &row.label
    } else {
        &row.note
    };
    response.on_hover_text(about);

    let palette = palette(ui);
    let (words, bar) = rect.split_top_bottom_at_y(rect.bottom() - BAR_HEIGHT - 4.0);
    let lines = Lines {
        ui,
        left_centre: words.left_center(),
        width: words.width() - COUNTS_WIDTH,
    };
    lines.paint(0.0, &row.label, 15.0, palette.ink);
    let font = FontId::proportional(13.0);
    ui.painter().text(
        words.right_center(),
        Align2::RIGHT_CENTER,
        counts,
        font,
        palette.muted,
    );

    let bar = Rect::from_min_size(bar.min, vec2(bar.width(), BAR_HEIGHT));
    let up_to = |games: usize| {
        let share = games as f32 / row.results.games.max(1) as f32;
        Rect::from_min_max(
            bar.min,
            pos2(bar.left() + share * bar.width(), bar.bottom()),
        )
    };
    ui.painter().rect_filled(bar, 3, palette.line);
    ui.painter().rect_filled(
        up_to(won + drawn),
        3,
        palette.line.lerp_to_gamma(palette.accent, 0.4),
    );
    ui.painter().rect_filled(up_to(won), 3, palette.accent);
}
