//! What only an online game has: its link, its spectators and its chat.

use eframe::egui::{RichText, ScrollArea, Ui};
use starhop_client::{Intent, OnlineView};

use super::Intents;
use crate::widgets::{field, muted, primary, was_entered};

pub(super) fn show(
    ui: &mut Ui,
    online: &OnlineView,
    room: f32,
    typed: &mut String,
    intents: &mut Intents,
) {
    ui.set_width(ui.available_width());
    ui.horizontal(|ui| {
        let button = if online.open_seats > 0 {
            primary(ui, "Copy invitation")
        } else {
            ui.button("Copy link")
        };
        if button.on_hover_text(&online.link).clicked() {
            ui.ctx().copy_text(online.link.clone());
        }
        if online.spectators > 0 {
            muted(ui, &format!("{} watching", online.spectators));
        }
    });
    if !online.chat.is_empty() {
        let height = (room * 0.25).max(36.0);
        ScrollArea::vertical()
            .id_salt("chat")
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink(false)
            .stick_to_bottom(true)
            .show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                online.chat.iter().for_each(|line| {
                    drop(
                        ui.label(RichText::new(format!("{}: {}", line.name, line.text)).size(14.0)),
                    )
                });
            });
    }
    if online.may_chat
        && let line = field(ui, typed, "Say something", f32::INFINITY)
        && was_entered(&line)
        && !typed.trim().is_empty()
    {
        intents.push(Intent::Chat(std::mem::take(typed)));
        line.request_focus();
    }
}
