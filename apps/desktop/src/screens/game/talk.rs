//! What only an online game has: its link, its spectators and its chat.

use eframe::egui::{RichText, ScrollArea, Ui};
use starhop_client::{Intent, OnlineView};
use starhop_words::say;

use crate::widgets::{field, muted, primary, was_entered};

/// `room` is the height of the whole side, of which the chat takes a share.
pub(super) fn show(
    ui: &mut Ui,
    online: &OnlineView,
    room: f32,
    typed: &mut String,
    intents: &mut Vec<Intent>,
) {
    ui.set_width(ui.available_width());
    ui.horizontal(|ui| link_and_audience(ui, online));
    if !online.chat.is_empty() {
        chat(ui, online, (room * 0.25).max(36.0));
    }
    if !online.may_chat {
        return;
    }
    let line = field(ui, typed, &say!("app-chat-prompt"), f32::INFINITY);
    if was_entered(&line) && !typed.trim().is_empty() {
        intents.push(Intent::Chat(std::mem::take(typed)));
        line.request_focus();
    }
}

fn link_and_audience(ui: &mut Ui, online: &OnlineView) {
    let button = if online.open_seats > 0 {
        primary(ui, &say!("desktop-copy-invitation"))
    } else {
        ui.button(say!("desktop-copy-link"))
    };
    if button.on_hover_text(&online.link).clicked() {
        ui.ctx().copy_text(online.link.clone());
    }
    if online.spectators > 0 {
        muted(ui, &say!("app-spectators", count = online.spectators));
    }
}

fn chat(ui: &mut Ui, online: &OnlineView, height: f32) {
    let area = ScrollArea::vertical()
        .id_salt("chat")
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink(false)
        .stick_to_bottom(true);
    area.show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for line in online.chat.iter() {
            let line = say!("app-chat-line", name = &line.name, text = &line.text);
            ui.label(RichText::new(line).size(14.0));
        }
    });
}
