//! A review: the graph of who was ahead, and the turning points.

use eframe::egui::{
    Align2, FontId, Pos2, Rect, RichText, Role, ScrollArea, Sense, Shape, Stroke, Ui, Vec2,
    WidgetInfo, lerp, pos2, vec2,
};
use starhop_ai::coach::{Review, TurningPoint};
use starhop_client::{Intent, ReviewView, View};
use starhop_rules::{Piece, Seat};
use starhop_words::{Text, say};

use crate::board::seat_chip;
use crate::theme::{palette, piece_colour};
use crate::widgets::{Emphasis, muted, progress, space, tile};

const MOST_LINES: usize = 6;
/// The graph reaches at least this far each way, so that a close game looks close.
const LEAST_REACH: f32 = 2.0;

pub(super) fn show(ui: &mut Ui, view: &View, review: &ReviewView, intents: &mut Vec<Intent>) {
    match review {
        ReviewView::Working(done, total) => {
            muted(ui, &say!("desktop-review-working"));
            let bar = space(ui, vec2(ui.available_width(), 7.0));
            progress(ui, bar, *done as f32 / *total as f32, palette(ui).accent);
        }
        ReviewView::Ready(review, shown) => {
            let area = ScrollArea::vertical()
                .id_salt("review")
                .auto_shrink(false)
                .min_scrolled_height(0.0);
            area.show(ui, |ui| {
                graph(ui, view, review, intents);
                accuracies(ui, view, review);
                habits(ui, view, intents);
                turning_points(ui, view, review, *shown, intents);
            });
        }
    }
}

fn accuracies(ui: &mut Ui, view: &View, review: &Review) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        muted(ui, &say!("review-accuracy"));
        for (performance, card) in review.seats.iter().zip(&view.cards) {
            if let Some(accuracy) = performance.accuracy {
                seat_chip(ui, Vec2::splat(20.0), 9.0, card.emblem);
                ui.label(say!("review-percent", percent = accuracy))
                    .on_hover_text(&card.name);
            }
        }
    });
}

fn habits(ui: &mut Ui, view: &View, intents: &mut Vec<Intent>) {
    for (number, habit) in view.habits.iter().enumerate() {
        ui.label(RichText::new(&habit.text).size(14.0));
        if ui
            .button(say!("review-lesson", title = habit.lesson.label()))
            .clicked()
        {
            intents.push(Intent::Lesson(number));
        }
    }
}

fn turning_points(
    ui: &mut Ui,
    view: &View,
    review: &Review,
    shown: Option<usize>,
    intents: &mut Vec<Intent>,
) {
    if review.turning_points.is_empty() {
        muted(ui, &say!("desktop-review-flawless"));
    }
    for (number, point) in review.turning_points.iter().enumerate() {
        let round = view.moves.get(point.index).map_or(0, |row| row.round);
        let title = say!("desktop-review-point", round = round, move = point.played.to_string());
        let size = vec2(ui.available_width(), 52.0);
        let emphasis = Emphasis::chosen_if(shown == Some(number));
        if tile(ui, size, &title, &describe_loss(view, point), emphasis).clicked() {
            intents.push(Intent::TurningPoint(number));
        }
    }
}

fn describe_loss(view: &View, point: &TurningPoint) -> String {
    let name = &view.cards[point.seat.index()].name;
    let amount = Text::decimal(format!("{:.1}", point.loss));
    if view.picture.rules.is_capture() {
        say!("desktop-review-lost-pieces", name = name, amount = amount)
    } else {
        say!("desktop-review-lost-moves", name = name, amount = amount)
    }
}

/// Who is ahead in the position on show, and by how much.
fn describe_lead(view: &View, review: &Review) -> Option<String> {
    // The sides' first seats come first, and carry their leads.
    let leads = review.leads.get(view.shown)?.iter().zip(&view.sides);
    let (lead, side) = leads.max_by(|(a, _), (b, _)| a.total_cmp(b))?;
    let amount = Text::decimal(format!("{lead:+.1}"));
    Some(if view.picture.rules.is_capture() {
        say!(
            "desktop-review-lead-pieces",
            name = &side.name,
            amount = amount
        )
    } else {
        say!(
            "desktop-review-lead-moves",
            name = &side.name,
            amount = amount
        )
    })
}

/// Each side's lead through the game. A click shows that moment.
fn graph(ui: &mut Ui, view: &View, review: &Review, intents: &mut Vec<Intent>) {
    let size = vec2(ui.available_width(), 120.0);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click_and_drag());
    let caption = describe_lead(view, review).unwrap_or_default();
    response.widget_info(|| {
        let name = say!("desktop-review-graph", lead = &caption);
        WidgetInfo::labeled(Role::Image, true, name)
    });

    let plot = Plot::new(rect, review);
    plot.paint(ui, view);
    if let Some(pointer) = response.interact_pointer_pos() {
        let index = plot.index_at(pointer);
        if index != view.shown {
            intents.push(Intent::Show(index));
        }
    }
    muted(ui, &caption);
}

/// A review's leads, scaled to fit a frame.
struct Plot<'a> {
    review: &'a Review,
    frame: Rect,
    area: Rect,
    last_index: f32,
    reach: f32,
}

impl Plot<'_> {
    fn new(frame: Rect, review: &Review) -> Plot<'_> {
        let sizes = review.leads.iter().flatten().map(|lead| lead.abs());
        Plot {
            review,
            frame,
            area: frame.shrink(8.0),
            last_index: review.leads.len().max(2) as f32 - 1.0,
            reach: sizes.fold(LEAST_REACH, f32::max),
        }
    }

    fn x(&self, index: usize) -> f32 {
        lerp(self.area.x_range(), index as f32 / self.last_index)
    }

    fn point(&self, index: usize, seat: Seat) -> Pos2 {
        let lead = self.review.leads[index][seat.index()];
        let rise = lead / self.reach * self.area.height() / 2.0;
        pos2(self.x(index), self.area.center().y - rise)
    }

    fn index_at(&self, pointer: Pos2) -> usize {
        let share = (pointer.x - self.area.left()) / self.area.width();
        (share * self.last_index).round() as usize
    }

    fn paint(&self, ui: &Ui, view: &View) {
        let palette = palette(ui);
        let painter = ui.painter();
        painter.rect_filled(self.frame, 9, palette.well);
        let level = Stroke::new(1.0, palette.muted.gamma_multiply(0.5));
        painter.hline(self.area.x_range(), self.area.center().y, level);
        let marker = Stroke::new(1.5, palette.muted);
        painter.vline(self.x(view.shown), self.frame.y_range(), marker);

        let stroke = |seat| Stroke::new(2.0, piece_colour(Piece::Of(seat)));
        for side in view.sides.iter().take(MOST_LINES) {
            let seat = side.seats[0];
            let points = (0..self.review.leads.len()).map(|index| self.point(index, seat));
            painter.add(Shape::line(points.collect(), stroke(seat)));
        }
        for point in &self.review.turning_points {
            let dot = self.point(point.index + 1, point.seat);
            painter.circle(dot, 3.5, palette.card, stroke(point.seat));
        }

        let scale = format!("+{:.0}", self.reach);
        let font = FontId::proportional(11.5);
        painter.text(
            self.area.left_top(),
            Align2::LEFT_TOP,
            scale,
            font,
            palette.muted,
        );
    }
}
