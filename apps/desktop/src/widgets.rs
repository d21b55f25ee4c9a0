//! The few controls that every screen is made of.

use eframe::egui::{
    Align2, Button, Color32, FontId, Key, Pos2, Rect, Response, RichText, Role, ScrollArea, Sense,
    Stroke, StrokeKind, TextEdit, Ui, UiBuilder, Vec2, WidgetInfo, text::LayoutJob,
    text::TextWrapping, vec2,
};

use crate::theme::palette;

pub(crate) fn primary(ui: &mut Ui, label: &str) -> Response {
    let palette = palette(ui);
    ui.add(
        Button::new(RichText::new(label).color(palette.on_accent))
            .fill(palette.accent)
            .stroke(Stroke::NONE),
    )
}

pub(crate) fn muted(ui: &mut Ui, text: &str) -> Response {
    ui.label(RichText::new(text).weak().size(14.0))
}

pub(crate) fn section(ui: &mut Ui, title: &str) {
    ui.add_space(6.0);
    ui.label(RichText::new(title).size(19.0));
}

pub(crate) fn problem(ui: &mut Ui, text: Option<&str>) {
    text.into_iter()
        .for_each(|text| drop(ui.colored_label(palette(ui).alarm, text)));
}

/// A line to type in, named by its hint.
pub(crate) fn field(ui: &mut Ui, text: &mut String, hint: &'static str, width: f32) -> Response {
    let edit = TextEdit::singleline(text)
        .hint_text(hint)
        .char_limit(1_000)
        .margin(vec2(9.0, 6.0));
    ui.add(edit.desired_width(width)).accessible_name(hint)
}

pub(crate) fn was_entered(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(Key::Enter))
}

/// One line of text from a left edge, cut short with an ellipsis at `width`.
pub(crate) fn line(ui: &Ui, left_centre: Pos2, width: f32, text: &str, size: f32, colour: Color32) {
    let mut job = LayoutJob::simple_singleline(text.to_owned(), FontId::proportional(size), colour);
    job.wrap = TextWrapping::truncate_at_width(width.max(1.0));
    let galley = ui.painter().layout_job(job);
    ui.painter().galley(
        Align2::LEFT_CENTER
            .anchor_size(left_centre, galley.size())
            .min,
        galley,
        colour,
    );
}

/// An empty card that acts as a button. The caller paints what is on it.
pub(crate) fn plate(
    ui: &mut Ui,
    size: Vec2,
    name: &str,
    fill: Color32,
    is_chosen: bool,
) -> Response {
    let ((rect, response), palette) = (ui.allocate_exact_size(size, Sense::click()), palette(ui));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    let is_lit = response.hovered() || response.has_focus();
    let edge = if is_chosen || is_lit {
        Stroke::new(2.0, palette.accent)
    } else {
        Stroke::new(1.0, palette.line)
    };
    let fill = if is_lit {
        fill.lerp_to_gamma(palette.ink, 0.06)
    } else {
        fill
    };
    ui.painter().rect(rect, 12, fill, edge, StrokeKind::Inside);
    response.on_hover_cursor(eframe::egui::CursorIcon::PointingHand)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Emphasis {
    Plain,
    Chosen,
    Primary,
}

/// A large button with a title and a line about it.
pub(crate) fn tile(
    ui: &mut Ui,
    size: Vec2,
    title: &str,
    about: &str,
    emphasis: Emphasis,
) -> Response {
    let palette = palette(ui);
    let (fill, ink, muted) = match emphasis {
        Emphasis::Primary => (palette.accent, palette.on_accent, palette.on_accent),
        _ => (palette.card, palette.ink, palette.muted),
    };
    let response = plate(ui, size, title, fill, emphasis == Emphasis::Chosen);
    let (left, width) = (response.rect.left_center() + vec2(14.0, 0.0), size.x - 24.0);
    line(
        ui,
        left - vec2(0.0, if about.is_empty() { 0.0 } else { 10.0 }),
        width,
        title,
        17.5,
        ink,
    );
    line(ui, left + vec2(0.0, 11.5), width, about, 13.0, muted);
    response
}

pub(crate) fn progress(ui: &Ui, rect: Rect, share: f32, colour: Color32) {
    ui.painter().rect_filled(rect, 3, palette(ui).well);
    ui.painter().rect_filled(
        Rect::from_min_size(rect.min, vec2(rect.width() * share, rect.height())),
        3,
        colour,
    );
}

/// Lays out `contents` in a centred column no wider than `width`.
pub(crate) fn column<T>(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let room = ui.available_rect_before_wrap();
    let rect = room.shrink2(vec2(((room.width() - width) / 2.0).max(12.0), 0.0));
    ui.scope_builder(UiBuilder::new().max_rect(rect), contents)
        .inner
}

/// A [`column`] that scrolls.
pub(crate) fn page<T>(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui) -> T) -> T {
    ScrollArea::vertical()
        .auto_shrink(false)
        .show(ui, |ui| column(ui, width, contents))
        .inner
}

/// A column of the given width, and the space beside it, together centred in the room there is.
pub(crate) fn split(ui: &Ui, width: f32) -> (Rect, Rect) {
    let room = ui.available_rect_before_wrap().shrink(12.0);
    let whole = Rect::from_center_size(
        room.center(),
        vec2(room.width().min(width + room.height()), room.height()),
    );
    whole.split_left_right_at_x(whole.left() + width)
}
