//! The few controls that every screen is made of.

use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{
    Align, Align2, AreaState, Button, Color32, Context, CursorIcon, FontId, Id, Key, Layout, Modal,
    Pos2, Rect, Response, RichText, Role, ScrollArea, Sense, Stroke, StrokeKind, TextEdit, Ui,
    UiBuilder, Vec2, WidgetInfo, vec2,
};
use starhop_words::say;

use crate::double_click::repeatable;
use crate::theme::palette;

const LONGEST_TYPED_TEXT: usize = 1_000;

pub(crate) fn primary(ui: &mut Ui, label: &str) -> Response {
    let palette = palette(ui);
    let label = RichText::new(label).color(palette.on_accent);
    ui.add(Button::new(label).fill(palette.accent).stroke(Stroke::NONE))
}

pub(crate) fn muted(ui: &mut Ui, text: &str) -> Response {
    ui.label(RichText::new(text).weak().size(14.0))
}

/// Running text, with room between its lines.
pub(crate) fn paragraph(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).line_height(Some(23.0)));
}

pub(crate) fn section(ui: &mut Ui, title: &str) {
    ui.add_space(6.0);
    ui.label(RichText::new(title).size(19.0));
}

pub(crate) fn problem(ui: &mut Ui, text: Option<&str>) {
    if let Some(text) = text {
        ui.colored_label(palette(ui).alarm, text);
    }
}

/// A line to type in, named by its hint.
pub(crate) fn field(ui: &mut Ui, text: &mut String, hint: &str, width: f32) -> Response {
    line_of(ui, TextEdit::singleline(text), hint, width)
}

/// The same, for a password.
pub(crate) fn secret_field(ui: &mut Ui, text: &mut String, hint: &str, width: f32) -> Response {
    line_of(ui, TextEdit::singleline(text).password(true), hint, width)
}

fn line_of(ui: &mut Ui, edit: TextEdit<'_>, hint: &str, width: f32) -> Response {
    let edit = edit
        .hint_text(hint.to_owned())
        .char_limit(LONGEST_TYPED_TEXT)
        .margin(vec2(9.0, 6.0))
        .desired_width(width);
    repeatable(ui.add(edit)).accessible_name(hint)
}

pub(crate) fn was_entered(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(Key::Enter))
}

/// Two buttons. Returns which was clicked, if either.
pub(crate) fn yes_or_no(ui: &mut Ui, yes: &str, no: &str) -> Option<bool> {
    let (is_yes, is_no) = ui
        .horizontal(|ui| (primary(ui, yes).clicked(), ui.button(no).clicked()))
        .inner;
    (is_yes || is_no).then_some(is_yes)
}

/// Returns the answer, once there is one. Closing the question says no.
pub(crate) fn ask(context: &Context, question: &str) -> Option<bool> {
    let mut answer = None;
    // A click that was aimed at one question must not answer another that has taken its place.
    let id = Id::unique("question").with(question);
    let modal = Modal::new(id).show(context, |ui| {
        ui.set_width(320.0);
        ui.label(RichText::new(question).size(19.0));
        answer = yes_or_no(ui, &say!("desktop-yes"), &say!("desktop-no"));
    });
    if has_just_appeared(context, id) {
        return None;
    }
    if answer.is_none() && modal.should_close() {
        return Some(false);
    }
    answer
}

/// Another player's offer comes unbidden, and a click so soon was meant for the board beneath.
fn has_just_appeared(context: &Context, area: Id) -> bool {
    const SECONDS_TO_NOTICE: f64 = 0.5;
    let appeared = AreaState::load(context, area).and_then(|area| area.last_became_visible_at);
    let now = context.input(|input| input.time);
    appeared.is_some_and(|appeared| now - appeared < SECONDS_TO_NOTICE)
}

/// Takes room in the layout for the caller to paint in.
pub(crate) fn space(ui: &mut Ui, size: Vec2) -> Rect {
    let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
    rect
}

/// Paints single lines of text from one left edge, each cut short with an ellipsis at `width`.
pub(crate) struct Lines<'a> {
    pub(crate) ui: &'a Ui,
    pub(crate) left_centre: Pos2,
    pub(crate) width: f32,
}

impl Lines<'_> {
    /// The line's middle lies `drop` below `left_centre`. Returns its width.
    pub(crate) fn paint(&self, drop: f32, text: &str, size: f32, colour: Color32) -> f32 {
        let font = FontId::proportional(size);
        let mut job = LayoutJob::simple_singleline(text.to_owned(), font, colour);
        job.wrap = TextWrapping::truncate_at_width(self.width.max(1.0));
        let galley = self.ui.painter().layout_job(job);
        let anchor = self.left_centre + vec2(0.0, drop);
        let rect = Align2::LEFT_CENTER.anchor_size(anchor, galley.size());
        self.ui.painter().galley(rect.min, galley, colour);
        rect.width()
    }
}

/// An empty card that acts as a button. The caller paints what is on it.
pub(crate) fn plate(
    ui: &mut Ui,
    size: Vec2,
    name: &str,
    fill: Color32,
    is_chosen: bool,
) -> Response {
    let palette = palette(ui);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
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
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// A place for buttons on a plate, filled from its right edge.
pub(crate) fn buttons_in(ui: &mut Ui, rect: Rect) -> Ui {
    let layout = Layout::right_to_left(Align::Center);
    ui.new_child(UiBuilder::new().max_rect(rect).layout(layout))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Emphasis {
    Plain,
    Chosen,
    Primary,
}

impl Emphasis {
    pub(crate) fn chosen_if(is_chosen: bool) -> Emphasis {
        if is_chosen {
            Emphasis::Chosen
        } else {
            Emphasis::Plain
        }
    }
}

/// A large button with a title and a line about it.
pub(crate) fn tile(
    ui: &mut Ui,
    size: Vec2,
    title: &str,
    about: &str,
    emphasis: Emphasis,
) -> Response {
    let mut colours = palette(ui);
    if emphasis == Emphasis::Primary {
        colours.card = colours.accent;
        colours.ink = colours.on_accent;
        colours.muted = colours.on_accent;
    }
    let response = plate(ui, size, title, colours.card, emphasis == Emphasis::Chosen);
    let lines = Lines {
        ui,
        left_centre: response.rect.left_center() + vec2(14.0, 0.0),
        width: size.x - 24.0,
    };
    if about.is_empty() {
        lines.paint(0.0, title, 17.5, colours.ink);
    } else {
        lines.paint(-10.0, title, 17.5, colours.ink);
        lines.paint(11.5, about, 13.0, colours.muted);
    }
    response
}

pub(crate) fn progress(ui: &Ui, rect: Rect, share: f32, colour: Color32) {
    let done = Rect::from_min_size(rect.min, vec2(rect.width() * share, rect.height()));
    ui.painter().rect_filled(rect, 3, palette(ui).well);
    ui.painter().rect_filled(done, 3, colour);
}

/// Lays out `contents` in `rect`, apart from the flow around it.
pub(crate) fn within<T>(ui: &mut Ui, rect: Rect, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let builder = UiBuilder::new().max_rect(rect);
    ui.scope_builder(builder, contents).inner
}

/// Lays out `contents` in a centred column no wider than `width`.
pub(crate) fn column<T>(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let room = ui.available_rect_before_wrap();
    let margin = ((room.width() - width) / 2.0).max(12.0);
    within(ui, room.shrink2(vec2(margin, 0.0)), contents)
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
    let whole_width = room.width().min(width + room.height());
    let whole = Rect::from_center_size(room.center(), vec2(whole_width, room.height()));
    whole.split_left_right_at_x(whole.left() + width)
}
