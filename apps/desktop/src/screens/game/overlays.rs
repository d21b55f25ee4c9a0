//! What stands over the board: a question, or the ending.

use eframe::egui::{
    Align, Align2, Area, Color32, Id, Label, Layout, Order, Rect, RichText, Shadow, Ui, Vec2,
};
use starhop_client::{Control, Intent, SideCard, View};
use starhop_words::say;

use crate::board::{logo, seat_chip};
use crate::theme::card;
use crate::widgets::{ask, muted, primary, space};

const MOST_PLACES: usize = 6;

pub(super) fn show(
    ui: &Ui,
    board: Rect,
    view: &View,
    hides_ending: &mut bool,
    intents: &mut Vec<Intent>,
) {
    if let Some(question) = &view.question {
        if let Some(yes) = ask(ui.ctx(), question) {
            intents.push(Intent::Answer(yes));
        }
        return;
    }
    let Some(result) = &view.result else { return };
    if *hides_ending || view.review.is_some() {
        return;
    }
    let shadow = Shadow {
        offset: [0, 10],
        blur: 40,
        spread: 0,
        color: Color32::from_black_alpha(90),
    };
    let area = Area::new(Id::unique("ending"))
        .order(Order::Middle)
        .pivot(Align2::CENTER_CENTER)
        .fixed_pos(board.center());
    area.show(ui.ctx(), |ui| {
        let frame = card(ui).inner_margin(22).shadow(shadow);
        frame.show(ui, |ui| {
            ending(ui, view, result);
            ui.horizontal(|ui| ending_buttons(ui, view, hides_ending, intents));
        });
    });
}

fn ending(ui: &mut Ui, view: &View, result: &str) {
    ui.set_width(340.0);
    ui.vertical_centered(|ui| {
        let star = space(ui, Vec2::splat(44.0));
        logo(ui, star);
        ui.label(RichText::new(result).size(24.0));
    });
    for side in view.sides_by_place().into_iter().take(MOST_PLACES) {
        ui.horizontal(|ui| podium_row(ui, view, side));
    }
    ui.vertical_centered(|ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        for sentence in &view.aftermath {
            ui.label(sentence);
        }
    });
    ui.add_space(4.0);
}

fn podium_row(ui: &mut Ui, view: &View, side: &SideCard) {
    let place = side.place.map(|place| say!("place", place = place));
    ui.add_sized([34.0, 24.0], Label::new(place.unwrap_or_default()));
    for card in view.cards_of(side) {
        seat_chip(ui, Vec2::splat(24.0), 11.0, card.emblem);
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        muted(ui, &side.score);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(&side.name).truncate());
        });
    });
}

fn ending_buttons(ui: &mut Ui, view: &View, hides_ending: &mut bool, intents: &mut Vec<Intent>) {
    // A rematch at the same level is still among the buttons at the side.
    let (onward, label) = if view.allows(Control::NextGame) {
        (Control::NextGame, say!("control-next-game"))
    } else {
        (Control::Rematch, say!("desktop-ending-again"))
    };
    if view.allows(onward) && primary(ui, &label).clicked() {
        intents.push(Intent::Use(onward));
    }
    if view.allows(Control::Review) && ui.button(say!("desktop-ending-review")).clicked() {
        intents.push(Intent::Use(Control::Review));
    }
    if ui.button(say!("desktop-ending-board")).clicked() {
        *hides_ending = true;
    }
}
