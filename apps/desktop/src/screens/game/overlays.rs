//! What stands over the board: a question, or the ending.

use eframe::egui::{Align2, Area, Id, Modal, Order, Rect, RichText, Sense, Shadow, Ui, Vec2};
use starhop_client::{Control, Intent, View};
use starhop_format::ordinal;
use starhop_rules::Piece;

use super::Intents;
use crate::board::{chip, logo};
use crate::theme::card;
use crate::widgets::{muted, primary};

pub(super) fn show(
    ui: &Ui,
    board: Rect,
    view: &View,
    hides_ending: &mut bool,
    intents: &mut Intents,
) {
    if let Some(question) = &view.question {
        let modal = Modal::new(Id::unique("question")).show(ui.ctx(), |ui| {
            ui.set_width(320.0);
            ui.label(RichText::new(question).size(19.0));
            ui.horizontal(|ui| [primary(ui, "Yes").clicked(), ui.button("No").clicked()])
                .inner
        });
        let [yes, no] = modal.inner;
        intents.extend((yes || no || modal.should_close()).then_some(Intent::Answer(yes)));
    } else if let Some(result) = view
        .result
        .as_ref()
        .filter(|_| !*hides_ending && view.review.is_none())
    {
        let shadow = Shadow {
            offset: [0, 10],
            blur: 40,
            spread: 0,
            color: eframe::egui::Color32::from_black_alpha(90),
        };
        Area::new(Id::unique("ending"))
            .order(Order::Middle)
            .pivot(Align2::CENTER_CENTER)
            .fixed_pos(board.center())
            .show(ui.ctx(), |ui| {
                card(ui)
                    .inner_margin(22)
                    .shadow(shadow)
                    .show(ui, |ui| *hides_ending = ending(ui, view, result, intents));
            });
    }
}

/// Returns whether the player wants to see the board.
fn ending(ui: &mut Ui, view: &View, result: &str, intents: &mut Intents) -> bool {
    ui.set_width(340.0);
    ui.vertical_centered(|ui| {
        let (star, _) = ui.allocate_exact_size(Vec2::splat(44.0), Sense::hover());
        logo(ui, star);
        ui.label(RichText::new(result).size(24.0));
    });
    for card in view.podium().into_iter().take(6) {
        ui.horizontal(|ui| {
            ui.add_sized(
                [34.0, 24.0],
                eframe::egui::Label::new(card.place.map(ordinal).unwrap_or_default()),
            );
            let (dot, _) = ui.allocate_exact_size(Vec2::splat(24.0), Sense::hover());
            chip(ui.painter(), dot.center(), 11.0, Piece::Of(card.seat));
            ui.label(format!("{:.22}", card.name));
            muted(ui, card.standing.split(',').next().unwrap_or_default());
        });
    }
    ui.add_space(4.0);
    let buttons = ui.horizontal(|ui| {
        let again = view.allows(Control::Rematch) && primary(ui, "Play again").clicked();
        let review = view.allows(Control::Review) && ui.button("Review it").clicked();
        intents.extend(
            [(again, Control::Rematch), (review, Control::Review)]
                .into_iter()
                .filter(|(chosen, _)| *chosen)
                .map(|(_, control)| Intent::Use(control)),
        );
        ui.button("See the board").clicked()
    });
    buttons.inner
}
