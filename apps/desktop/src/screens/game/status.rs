//! The bar under the board: whose turn it is, what to do, and the buttons for doing it.

use eframe::egui::{Align, FontId, Label, Layout, Margin, RichText, Ui, vec2};
use starhop_client::{Intent, View};

use super::controls;
use crate::board::seat_chip;
use crate::theme::{card, palette};
use crate::widgets::{column, problem};

/// Room for the status and two lines under it.
const USUAL_HEIGHT: f32 = 52.0;
const MOST_HEIGHT: f32 = 120.0;
/// The margins inside and around the card.
const SURROUND: f32 = 28.0;

/// It grows for as long as its words need more room.
#[derive(Default)]
pub(super) struct StatusBar {
    /// As the words were laid out in the last frame.
    words_height: f32,
}

impl StatusBar {
    pub(super) fn height(&self) -> f32 {
        self.inner_height() + SURROUND
    }

    fn inner_height(&self) -> f32 {
        self.words_height.clamp(USUAL_HEIGHT, MOST_HEIGHT)
    }

    pub(super) fn show(&mut self, ui: &mut Ui, view: &View, intents: &mut Vec<Intent>) {
        let height = self.inner_height();
        column(ui, 640.0, |ui| {
            let frame = card(ui).inner_margin(Margin::symmetric(14, 5));
            frame.show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.set_height(height);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    controls::show_prompted(ui, view, intents);
                    ui.with_layout(Layout::left_to_right(Align::Min), |ui| {
                        self.message(ui, view)
                    });
                });
            });
        });
        if self.inner_height() != height {
            ui.ctx().request_repaint();
        }
    }

    fn message(&mut self, ui: &mut Ui, view: &View) {
        if let Some(mover) = view.mover() {
            seat_chip(ui, vec2(30.0, USUAL_HEIGHT), 14.0, mover);
        }
        let words = ui.with_layout(Layout::top_down(Align::Min), |ui| words(ui, view));
        self.words_height = words.response.rect.height().floor();
    }
}

fn words(ui: &mut Ui, view: &View) {
    let aside = view.notice.as_ref().or(view.comment.as_ref());
    ui.spacing_mut().item_spacing.y = 0.0;
    let is_one_line = aside.is_none() && view.warning.is_none();
    if is_one_line {
        ui.add_space(15.0);
    }
    ui.add(Label::new(RichText::new(&view.status).size(17.0)).truncate());

    ui.style_mut().override_font_id = Some(FontId::proportional(13.5));
    if let Some(warning) = &view.warning {
        problem(ui, Some(warning));
    } else if let Some(aside) = aside {
        ui.colored_label(palette(ui).accent, aside);
    }
}
