//! A field to type a move in.

use eframe::egui::{Key, Modifiers, Ui};
use starhop_client::{Intent, View};
use starhop_words::say;

use crate::widgets::{field, was_entered};

#[derive(Default)]
pub(super) struct TypedMove {
    text: String,
    /// The entries on show when it was sent. It is cleared once they change, so a refused move can be mended.
    sent_at: Option<usize>,
}

impl TypedMove {
    pub(super) fn show(&mut self, ui: &mut Ui, view: &View, intents: &mut Vec<Intent>) {
        let was_played = self
            .sent_at
            .take_if(|&mut shown| shown != view.shown)
            .is_some();
        if was_played {
            self.text.clear();
        }
        let is_called = !ui.ctx().text_edit_focused()
            && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Slash));
        let typed = field(
            ui,
            &mut self.text,
            &say!("desktop-type-move"),
            f32::INFINITY,
        );
        if typed.changed() {
            self.sent_at = None;
        }
        let is_entered = was_entered(&typed) && !self.text.trim().is_empty();
        if is_entered {
            self.sent_at = Some(view.shown);
            intents.push(Intent::Type(self.text.clone()));
        }
        if is_entered || is_called {
            typed.request_focus();
        }
        // There the arrow keys go through the moves.
        if was_played && view.study.is_some() {
            typed.surrender_focus();
        }
    }
}
