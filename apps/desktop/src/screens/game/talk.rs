//! What only an online game has: its link, its spectators and its chat.

use eframe::egui::style::ScrollAnimation;
use eframe::egui::{Align, Id, RichText, ScrollArea, Ui, UiBuilder};
use starhop_client::{Intent, OnlineView, Partners};
use starhop_words::say;

use crate::widgets::{field, muted, primary, was_entered};

/// The chat follows new lines only while its end is in sight.
#[derive(Default)]
pub(super) struct Talk {
    pub(super) draft: String,
    /// Each audience has a field of its own, so that a secret is never sent to all by mistake.
    pub(super) partners_draft: String,
    /// Those for whom that draft was begun.
    draft_partners: Partners,
    /// The number of the newest line that has been in sight.
    last_read: Option<u64>,
    is_reading_back: bool,
    wants_the_end: bool,
}

impl Talk {
    /// `room` is the height of the whole side, of which the chat takes a share.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        online: &OnlineView,
        room: f32,
        intents: &mut Vec<Intent>,
    ) {
        ui.set_width(ui.available_width());
        let has_unread = self.last_read != newest(online);
        ui.horizontal(|ui| {
            link(ui, online);
            if self.is_reading_back && has_unread {
                self.wants_the_end |= primary(ui, &say!("desktop-chat-new")).clicked();
            } else if online.spectators > 0 {
                muted(ui, &say!("app-spectators", count = online.spectators));
            }
        });
        if !online.chat.is_empty() {
            self.chat(ui, online, (room * 0.25).max(54.0));
        }
        if online.may_chat
            && let Some(line) =
                entered_line(ui, "everyone", &mut self.draft, &say!("app-chat-prompt"))
        {
            intents.push(Intent::Chat(line));
            self.wants_the_end = true;
        }
        if self.partners_draft.is_empty() {
            self.draft_partners = online.partners.clone();
        }
        let prompt = online.partners.prompt();
        if online.may_chat_with_partners
            && let Some(line) = entered_line(ui, "partners", &mut self.partners_draft, &prompt)
        {
            intents.push(Intent::PartnerChat(line, self.draft_partners.clone()));
            self.wants_the_end = true;
        }
    }

    fn chat(&mut self, ui: &mut Ui, online: &OnlineView, height: f32) {
        let area = ScrollArea::vertical()
            .id_salt("chat")
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink(false)
            .stick_to_bottom(true);
        let shown = area.show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for line in online.chat.iter() {
                ui.label(RichText::new(online.chat_text(line)).size(14.0));
            }
            if std::mem::take(&mut self.wants_the_end) {
                ui.scroll_to_cursor_animation(Some(Align::BOTTOM), ScrollAnimation::none());
            }
        });

        let hidden_below =
            shown.content_size.y - shown.inner_rect.height() - shown.state.clamped_offset().y;
        self.is_reading_back = hidden_below >= 1.0;
        if !self.is_reading_back {
            self.last_read = newest(online);
        }
    }
}

/// A field to chat in. Returns its line, and clears it, when Enter is pressed.
fn entered_line(ui: &mut Ui, id: &str, draft: &mut String, prompt: &str) -> Option<String> {
    // With an id of its own, the field keeps the focus when something appears above it.
    let scope = UiBuilder::new().scope_id(Id::unique("chat line").with(id));
    let line = ui.scope_builder(scope, |ui| field(ui, draft, prompt, f32::INFINITY));
    if !was_entered(&line.inner) || draft.trim().is_empty() {
        return None;
    }
    line.inner.request_focus();
    Some(std::mem::take(draft))
}

fn newest(online: &OnlineView) -> Option<u64> {
    online.chat.last().map(|line| line.number)
}

fn link(ui: &mut Ui, online: &OnlineView) {
    let button = if online.open_seats > 0 {
        primary(ui, &say!("desktop-copy-invitation"))
    } else {
        ui.button(say!("desktop-copy-link"))
    };
    if button.on_hover_text(&online.link).clicked() {
        ui.ctx().copy_text(online.link.clone());
    }
}
