use eframe::egui::{
    Align2, FontId, Role, ScrollArea, Sense, Shape, Stroke, Ui, WidgetInfo, lerp, pos2, vec2,
};
use starhop_ai::coach::Review;
use starhop_client::{Intent, ReviewView, View};
use starhop_rules::Piece;

use super::Intents;
use crate::theme::{palette, piece_colour};
use crate::widgets::{Emphasis, muted, progress, tile};

pub(super) fn show(ui: &mut Ui, view: &View, review: &ReviewView, intents: &mut Intents) {
    let (review, shown) = match review {
        ReviewView::Ready(review, shown) => (review, shown),
        ReviewView::Working(done, total) => {
            muted(ui, &format!("Looking at move {done} of {total}…"));
            let (bar, _) = ui.allocate_exact_size(vec2(ui.available_width(), 7.0), Sense::hover());
            return progress(ui, bar, *done as f32 / *total as f32, palette(ui).accent);
        }
    };
    ScrollArea::vertical()
        .id_salt("review")
        .auto_shrink(false)
        .min_scrolled_height(0.0)
        .show(ui, |ui| {
            graph(ui, view, review, intents);
            if review.turning_points.is_empty() {
                muted(ui, "No move cost much. Well played.");
            }
            for (number, point) in review.turning_points.iter().enumerate() {
                let title = format!(
                    "{}. {}",
                    view.moves.get(point.index).map_or(0, |row| row.round),
                    point.played
                );
                let about = format!(
                    "{} lost {:.1} {}",
                    view.cards[point.seat.index()].name,
                    point.loss,
                    review.unit
                );
                let emphasis = if *shown == Some(number) {
                    Emphasis::Chosen
                } else {
                    Emphasis::Plain
                };
                let button = tile(
                    ui,
                    vec2(ui.available_width(), 52.0),
                    &title,
                    &about,
                    emphasis,
                );
                intents.extend(button.clicked().then_some(Intent::TurningPoint(number)));
            }
        });
}

/// Each seat's lead through the game. A click shows that moment.
fn graph(ui: &mut Ui, view: &View, review: &Review, intents: &mut Intents) {
    let ((rect, response), palette) = (
        ui.allocate_exact_size(vec2(ui.available_width(), 120.0), Sense::click_and_drag()),
        palette(ui),
    );
    let now = review
        .leads
        .get(view.shown)
        .into_iter()
        .flatten()
        .zip(&view.cards)
        .max_by(|a, b| a.0.total_cmp(b.0));
    let caption = now
        .map(|(lead, card)| format!("{}: {lead:+.1} {}", card.name, review.unit))
        .unwrap_or_default();
    response.widget_info(|| {
        WidgetInfo::labeled(
            Role::Image,
            true,
            format!("Graph of who was ahead. {caption}"),
        )
    });
    let (plot, last) = (rect.shrink(8.0), review.leads.len().max(2) as f32 - 1.0);
    let widest = review
        .leads
        .iter()
        .flatten()
        .fold(2.0_f32, |widest, lead| widest.max(lead.abs()));
    let at = |index: usize, lead: f32| {
        pos2(
            lerp(plot.x_range(), index as f32 / last),
            plot.center().y - lead / widest * plot.height() / 2.0,
        )
    };
    let painter = ui.painter();
    painter.rect_filled(rect, 9, palette.well);
    painter.hline(
        plot.x_range(),
        plot.center().y,
        Stroke::new(1.0, palette.muted.gamma_multiply(0.5)),
    );
    painter.vline(
        at(view.shown, 0.0).x,
        rect.y_range(),
        Stroke::new(1.5, palette.muted),
    );
    for card in view.cards.iter().take(6) {
        let points = review
            .leads
            .iter()
            .enumerate()
            .map(|(index, leads)| at(index, leads[card.seat.index()]));
        painter.add(Shape::line(
            points.collect(),
            Stroke::new(2.0, piece_colour(Piece::Of(card.seat))),
        ));
    }
    for point in &review.turning_points {
        let dot = at(
            point.index + 1,
            review.leads[point.index + 1][point.seat.index()],
        );
        painter.circle(
            dot,
            3.5,
            palette.card,
            Stroke::new(2.0, piece_colour(Piece::Of(point.seat))),
        );
    }
    painter.text(
        plot.left_top(),
        Align2::LEFT_TOP,
        format!("+{widest:.0}"),
        FontId::proportional(11.5),
        palette.muted,
    );
    let pointed = response
        .interact_pointer_pos()
        .map(|pointer| ((pointer.x - plot.left()) / plot.width() * last).round() as usize);
    intents.extend(
        pointed
            .filter(|&index| index != view.shown)
            .map(Intent::Show),
    );
    muted(ui, &caption);
}
