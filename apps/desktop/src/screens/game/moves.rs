//! The move list, and the buttons that step through it.

use eframe::egui::{
    Align, Align2, Button, FontId, Layout, Pos2, Rect, Response, RichText, Role, ScrollArea, Sense,
    Shape, Stroke, Ui, WidgetInfo, pos2, vec2,
};
use starhop_client::{Intent, View};
use starhop_format::style::Emblem;
use starhop_words::say;

use crate::board::chip;
use crate::double_click::repeatable;
use crate::theme::palette;
use crate::widgets::Lines;

const ROW_HEIGHT: f32 = 26.0;
const INDENT: f32 = 12.0;
/// Deeper variations are indented no further, or their moves would have no room.
const DEEPEST_INDENT: usize = 6;
const LEAST_COMMENT_WIDTH: f32 = 20.0;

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
            view.can_step_on()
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

/// What a row shows.
pub(super) struct Row<'a> {
    /// For a screen reader.
    pub(super) name: String,
    pub(super) round: Option<usize>,
    pub(super) emblem: Emblem,
    pub(super) text: &'a str,
    pub(super) comment: &'a str,
    /// How many variations it lies in.
    pub(super) depth: usize,
}

impl MoveList {
    pub(super) fn show(&mut self, ui: &mut Ui, view: &View, intents: &mut Vec<Intent>) {
        let clicked = self.show_rows(ui, view.shown, view.moves.len(), |index| {
            game_row(view, index)
        });
        intents.extend(clicked.map(|index| Intent::Show(index + 1)));
    }

    /// Only the rows in sight are built. `shown` counts from 1. Returns the index of the one that was clicked.
    pub(super) fn show_rows<'a>(
        &mut self,
        ui: &mut Ui,
        shown: usize,
        count: usize,
        row_at: impl Fn(usize) -> Row<'a>,
    ) -> Option<usize> {
        let mut area = ScrollArea::vertical()
            .id_salt("moves")
            .auto_shrink(false)
            .min_scrolled_height(0.0);
        let height = ui.available_height();
        let has_changed = shown != self.last_shown || height != self.last_height;
        // The area bounds an offset by its size in the frame before, so it is told twice.
        let must_scroll = has_changed || self.has_just_scrolled;
        self.has_just_scrolled = has_changed;
        if must_scroll {
            ui.ctx().request_repaint();
            self.last_shown = shown;
            self.last_height = height;
            let centred = shown as f32 * ROW_HEIGHT - height / 2.0;
            let farthest = count as f32 * ROW_HEIGHT - height;
            area = area.vertical_scroll_offset(centred.min(farthest).max(0.0));
        }
        // A jump past the old end would count as a pull, and the list would spring back from it.
        ui.spacing_mut().scroll.kinetic.rubber_band = false;
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut clicked = None;
        area.show_rows(ui, ROW_HEIGHT, count, |ui, in_sight| {
            for index in in_sight {
                if row(ui, &row_at(index), index + 1 == shown).clicked() {
                    clicked = Some(index);
                }
            }
        });
        clicked
    }
}

fn game_row(view: &View, index: usize) -> Row<'_> {
    let entry = &view.moves[index];
    let begins_round = index == 0 || view.moves[index - 1].round != entry.round;
    Row {
        name: say!("desktop-move", name = view.move_name(index), move = &entry.text),
        round: begins_round.then_some(entry.round),
        emblem: view.picture.emblem(entry.seat),
        text: &entry.text,
        comment: "",
        depth: 0,
    }
}

fn row(ui: &mut Ui, row: &Row<'_>, is_shown: bool) -> Response {
    let palette = palette(ui);
    let size = vec2(ui.available_width(), ROW_HEIGHT);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_shown, &row.name));

    let painter = ui.painter();
    if is_shown {
        painter.rect_filled(rect, 7, palette.accent.gamma_multiply(0.18));
    } else if response.hovered() || response.has_focus() {
        painter.rect_filled(rect, 7, palette.well);
    }
    let mut left = rect.left();
    for _ in 0..row.depth.min(DEEPEST_INDENT) {
        left += INDENT;
        painter.vline(
            left,
            rect.y_range(),
            Stroke::new(2.0, palette.accent.gamma_multiply(0.4)),
        );
    }
    let at = |x: f32| pos2(left + x, rect.center().y);
    if let Some(round) = row.round {
        let font = FontId::proportional(12.5);
        painter.text(at(26.0), Align2::RIGHT_CENTER, round, font, palette.muted);
    }
    chip(painter, at(42.0), 8.0, Some(row.emblem));
    let lines_from = |left_centre: Pos2| Lines {
        ui,
        left_centre,
        width: rect.right() - left_centre.x - 6.0,
    };
    let text_width = lines_from(at(58.0)).paint(0.0, row.text, 14.5, palette.ink);
    let aside = lines_from(at(66.0 + text_width));
    if aside.width > LEAST_COMMENT_WIDTH {
        aside.paint(0.0, row.comment, 12.5, palette.muted);
    }
    response
}
