//! A link, for those who can be sent it and for those who have a camera.

use eframe::egui::{Color32, Label, Rect, RichText, Ui, Vec2, vec2};
use starhop_client::qr_rows;
use starhop_words::say;

use crate::widgets::space;

pub(crate) fn qr_code(ui: &mut Ui, link: &str, side: f32) {
    let rows = qr_rows(link);
    // Whole pixels, or there would be seams between the modules.
    let pixels = (side * ui.pixels_per_point() / rows.len().max(1) as f32).floor();
    let module = pixels / ui.pixels_per_point();
    let area = space(ui, Vec2::splat(module * rows.len() as f32));
    ui.painter()
        .rect_filled(area.expand(module), 6, Color32::WHITE);
    for (y, row) in rows.iter().enumerate() {
        for (x, _) in row.iter().enumerate().filter(|&(_, &is_dark)| is_dark) {
            let corner = area.min + vec2(x as f32, y as f32) * module;
            ui.painter().rect_filled(
                Rect::from_min_size(corner, Vec2::splat(module)),
                0,
                Color32::BLACK,
            );
        }
    }
}

/// The code, and beside it the link and whatever `more` adds.
pub(crate) fn show(ui: &mut Ui, link: &str, side: f32, more: impl FnOnce(&mut Ui)) {
    ui.add_space(6.0);
    ui.horizontal_top(|ui| {
        ui.add_space(6.0);
        qr_code(ui, link, side);
        ui.add_space(12.0);
        ui.vertical(|ui| {
            ui.add(Label::new(RichText::new(link).size(17.0).strong()).wrap());
            if ui.button(say!("desktop-copy-link")).clicked() {
                ui.ctx().copy_text(link.to_owned());
            }
            more(ui);
        });
    });
    ui.add_space(6.0);
}
