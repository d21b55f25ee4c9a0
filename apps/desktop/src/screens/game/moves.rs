//! The move list, and the buttons that step through it.

use eframe::egui::{
    Align, Align2, Button, FontId, Layout, Rect, Response, RichText, Role, ScrollArea, Sense,
    Shape, Stroke, Ui, WidgetInfo, vec2,
};
use starhop_client::{Intent, View};
use starhop_words::say;

use crate::board::chip;
use crate::double_click::repeatable;
use crate::theme::palette;
use crate::widgets::Lines;

const ROW_HEIGHT: f32 = 26.0;

#[derive(Clone, Copy)]
enum Arrow {
    First,
    Previous,
    Next,
    Last,
}

impl Arrow {
    const FROM_THE_RIGHT: [Arrow; 4] = [Arrow::Last, Arrow::Next, Arrow::Previous, Arrow::First];

    fn name(self) -> String {
        match self {
            Arrow::First => say!("desktop-moves-first"),
            Arrow::Previous => say!("app-previous-move"),
            Arrow::Next => say!("app-next-move"),
            Arrow::Last => say!("desktop-moves-last"),
        }
    }

    fn intent(self) -> Intent {
        match self {
            Arrow::First => Intent::Show(0),
            Arrow::Previous => Intent::Step(-1),
            Arrow::Next => Intent::Step(1),
            Arrow::Last => Intent::Show(usize::MAX),
        }
    }

    fn is_forwards(self) -> bool {
        matches!(self, Arrow::Next | Arrow::Last)
    }

    fn show(self, ui: &mut Ui, view: &View) -> Response {
        let is_enabled = if self.is_forwards() {
            view.shown < view.moves.len()
        } else {
            view.shown > 0
        };
        let button = Button::new("").min_size(vec2(32.0, 28.0));
        let response = ui.add_enabled(is_enabled, button);
        self.paint(ui, response.rect, is_enabled);
        repeatable(response).accessible_name(self.name())
    }

    fn paint(self, ui: &Ui, rect: Rect, is_enabled: bool) {
        let opacity = if is_enabled { 1.0 } else { 0.3 };
        let stroke = Stroke::new(1.8, palette(ui).ink.gamma_multiply(opacity));
        let direction = if self.is_forwards() { 1.0 } else { -1.0 };
        let at = |x: f32, y: f32| rect.center() + vec2(x * direction, y);
        let chevron = vec![at(-3.5, -5.0), at(1.5, 0.0), at(-3.5, 5.0)];
        ui.painter().add(Shape::line(chevron, stroke));
        if matches!(self, Arrow::First | Arrow::Last) {
            let bar = [at(5.0, -5.5), at(5.0, 5.5)];
            ui.painter().line_segment(bar, stroke);
        }
    }
}

pub(super) fn header(ui: &mut Ui, view: &View, intents: &mut Vec<Intent>) {
    let title = if view.review.is_some() {
        say!("app-review-heading")
    } else {
        say!("app-moves")
    };
    ui.horizontal(|ui| {
        ui.label(RichText::new(title).size(17.0));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            for arrow in Arrow::FROM_THE_RIGHT {
                if arrow.show(ui, view).clicked() {
                    intents.push(arrow.intent());
                }
            }
        });
    });
}

/// It scrolls to the move on show when that or its own height changes, and otherwise stays put.
#[derive(Default)]
pub(super) struct MoveList {
    last_shown: usize,
    last_height: f32,
    has_just_scrolled: bool,
}

impl MoveList {
    /// Only the rows in sight are built.
    pub(super) fn show(&mut self, ui: &mut Ui, view: &View, intents: &mut Vec<Intent>) {
        let mut area = ScrollArea::vertical()
            .id_salt("moves")
            .auto_shrink(false)
            .min_scrolled_height(0.0);
        let height = ui.available_height();
        let has_changed = view.shown != self.last_shown || height != self.last_height;
        // The area bounds an offset by its size in the frame before, so it is told twice.
        let must_scroll = has_changed || self.has_just_scrolled;
        self.has_just_scrolled = has_changed;
        if must_scroll {
            ui.ctx().request_repaint();
            self.last_shown = view.shown;
            self.last_height = height;
            let centred = view.shown as f32 * ROW_HEIGHT - height / 2.0;
            let farthest = view.moves.len() as f32 * ROW_HEIGHT - height;
            area = area.vertical_scroll_offset(centred.min(farthest).max(0.0));
        }
        // A jump past the old end would count as a pull, and the list would spring back from it.
        ui.spacing_mut().scroll.kinetic.rubber_band = false;
        ui.spacing_mut().item_spacing.y = 0.0;
        area.show_rows(ui, ROW_HEIGHT, view.moves.len(), |ui, in_sight| {
            for index in in_sight {
                if row(ui, view, index).clicked() {
                    intents.push(Intent::Show(index + 1));
                }
            }
        });
    }
}

fn row(ui: &mut Ui, view: &View, index: usize) -> Response {
    let palette = palette(ui);
    let entry = &view.moves[index];
    let is_shown = index + 1 == view.shown;
    let size = vec2(ui.available_width(), ROW_HEIGHT);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| {
        let name = say!("desktop-move", name = view.move_name(index), move = &entry.text);
        WidgetInfo::selected(Role::Button, true, is_shown, name)
    });

    let painter = ui.painter();
    if is_shown {
        painter.rect_filled(rect, 7, palette.accent.gamma_multiply(0.18));
    } else if response.hovered() || response.has_focus() {
        painter.rect_filled(rect, 7, palette.well);
    }
    let at = |x: f32| rect.left_center() + vec2(x, 0.0);
    let begins_round = index == 0 || view.moves[index - 1].round != entry.round;
    if begins_round {
        let font = FontId::proportional(12.5);
        painter.text(
            at(26.0),
            Align2::RIGHT_CENTER,
            entry.round,
            font,
            palette.muted,
        );
    }
    chip(
        painter,
        at(42.0),
        8.0,
        Some(view.picture.emblem(entry.seat)),
    );
    let lines = Lines {
        ui,
        left_centre: at(58.0),
        width: rect.width() - 64.0,
    };
    lines.paint(0.0, &entry.text, 14.5, palette.ink);
    response
}
