//! What holds for the table now, above the board.

use eframe::egui::{
    Align, Frame, Id, Layout, Margin, Rect, RichText, ScrollArea, Stroke, Ui, UiBuilder, vec2,
};
use starhop_client::View;

use crate::theme::palette;

const WIDEST: f32 = 640.0;
const SIDE_GAP: f32 = 24.0;
/// The most of the board's height that the news may take. More than that scrolls.
const SHARE: f32 = 0.25;

/// The board makes room over `seconds`, so that it does not jump from under the pointer.
pub(super) fn show(ui: &mut Ui, view: &View, seconds: f32) {
    let news = paragraph(view);
    let room = ui.available_rect_before_wrap();
    let mut height = 0.0;
    if !news.is_empty() {
        let width = (room.width() - 2.0 * SIDE_GAP).min(WIDEST);
        let corner = room.center_top() + vec2(-width / 2.0, 2.0);
        let area = Rect::from_min_size(corner, vec2(width, room.height() * SHARE));
        let builder = UiBuilder::new()
            .id_salt("news")
            .max_rect(area)
            .layout(Layout::top_down(Align::Center));
        let mut strip = ui.new_child(builder);
        banner(&mut strip, &news);
        height = strip.min_rect().bottom() - room.top();
    }
    let taken = ui
        .ctx()
        .animate_value_with_time(Id::unique("news"), height, seconds);
    ui.add_space(taken);
}

/// The sentences run on, since a line for each would take too much from the board.
fn paragraph(view: &View) -> String {
    let mut sentences: Vec<&str> = view.news.iter().map(String::as_str).collect();
    if let Some(online) = &view.online
        && online.open_seats > 0
        && !online.terms.is_empty()
    {
        sentences.push(&online.terms);
    }
    sentences.join(" ")
}

fn banner(ui: &mut Ui, news: &str) {
    let palette = palette(ui);
    let frame = Frame::new()
        .fill(palette.card.lerp_to_gamma(palette.accent, 0.12))
        .stroke(Stroke::new(1.0, palette.accent.gamma_multiply(0.5)))
        .corner_radius(12)
        .inner_margin(Margin::symmetric(12, 6));
    frame.show(ui, |ui| {
        let area = ScrollArea::vertical()
            .auto_shrink([false, true])
            .min_scrolled_height(0.0);
        area.show(ui, |ui| ui.label(RichText::new(news).size(14.5)));
    });
}
