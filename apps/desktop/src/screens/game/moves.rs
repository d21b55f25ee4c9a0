use eframe::egui::{
    Align, Align2, Button, FontId, Layout, Rect, RichText, Role, ScrollArea, Sense, Shape, Stroke,
    Ui, WidgetInfo, vec2,
};
use starhop_client::{Intent, View};
use starhop_rules::Piece;

use super::Intents;
use crate::board::chip;
use crate::theme::palette;
use crate::widgets::line;

const ROW_HEIGHT: f32 = 26.0;

pub(super) fn replay_controls(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let buttons = [
        ("Last move", Intent::Show(usize::MAX), 1.0, true),
        ("Next move", Intent::Step(1), 1.0, false),
        ("Previous move", Intent::Step(-1), -1.0, false),
        ("Start of the game", Intent::Show(0), -1.0, true),
    ];
    ui.horizontal(|ui| {
        ui.label(
            RichText::new(if view.review.is_some() {
                "Review"
            } else {
                "Moves"
            })
            .size(17.0),
        );
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            for (name, intent, direction, has_bar) in buttons {
                let is_enabled = if direction > 0.0 {
                    view.shown < view.moves.len()
                } else {
                    view.shown > 0
                };
                let button = ui
                    .add_enabled(is_enabled, Button::new("").min_size(vec2(32.0, 28.0)))
                    .accessible_name(name);
                let (at, ink) = (
                    |x: f32, y: f32| button.rect.center() + vec2(x * direction, y),
                    palette(ui).ink,
                );
                let stroke = Stroke::new(
                    1.8,
                    if is_enabled {
                        ink
                    } else {
                        ink.gamma_multiply(0.3)
                    },
                );
                ui.painter().add(Shape::line(
                    vec![at(-3.5, -5.0), at(1.5, 0.0), at(-3.5, 5.0)],
                    stroke,
                ));
                ui.painter().extend(
                    has_bar.then(|| Shape::line_segment([at(5.0, -5.5), at(5.0, 5.5)], stroke)),
                );
                intents.extend(button.clicked().then_some(intent));
            }
        });
    });
}

/// Only the rows in sight are built. `followed` is the move that the list last scrolled to, and its height then.
pub(super) fn list(ui: &mut Ui, view: &View, followed: &mut (usize, f32), intents: &mut Intents) {
    let (palette, mut area) = (
        palette(ui),
        ScrollArea::vertical()
            .id_salt("moves")
            .auto_shrink(false)
            .min_scrolled_height(0.0),
    );
    let room = ui.available_height();
    if std::mem::replace(followed, (view.shown, room)) != (view.shown, room) {
        let whole = view.moves.len() as f32 * ROW_HEIGHT;
        area = area.vertical_scroll_offset(
            (view.shown as f32 * ROW_HEIGHT - room / 2.0)
                .min(whole - room)
                .max(0.0),
        );
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    area.show_rows(ui, ROW_HEIGHT, view.moves.len(), |ui, rows| {
        for (index, row) in view
            .moves
            .iter()
            .enumerate()
            .skip(rows.start)
            .take(rows.len())
        {
            let (rect, response): (Rect, _) =
                ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
            let is_shown = index + 1 == view.shown;
            response.widget_info(|| {
                WidgetInfo::selected(
                    Role::Button,
                    true,
                    is_shown,
                    format!("Move {}, {}", index + 1, row.text),
                )
            });
            if is_shown || response.hovered() || response.has_focus() {
                ui.painter().rect_filled(
                    rect,
                    7,
                    if is_shown {
                        palette.accent.gamma_multiply(0.18)
                    } else {
                        palette.well
                    },
                );
            }
            if index == 0 || view.moves[index - 1].round != row.round {
                ui.painter().text(
                    rect.left_center() + vec2(26.0, 0.0),
                    Align2::RIGHT_CENTER,
                    row.round,
                    FontId::proportional(12.5),
                    palette.muted,
                );
            }
            chip(
                ui.painter(),
                rect.left_center() + vec2(42.0, 0.0),
                8.0,
                Piece::Of(row.seat),
            );
            line(
                ui,
                rect.left_center() + vec2(58.0, 0.0),
                rect.width() - 64.0,
                &row.text,
                14.5,
                palette.ink,
            );
            intents.extend(response.clicked().then_some(Intent::Show(index + 1)));
        }
    });
}
