//! What only an online game has: its link, its spectators and its chat.

use eframe::egui::style::ScrollAnimation;
use eframe::egui::{Align, Id, Rect, RichText, ScrollArea, Ui, UiBuilder, vec2};
use starhop_client::{Intent, OnlineView};
use starhop_words::say;

use crate::widgets::{buttons_in, field, muted, primary, was_entered};

/// The chat follows new lines only while its end is in sight.
#[derive(Default)]
pub(super) struct Talk {
    pub(super) draft: String,
    /// The number of the newest line that has been in sight.
    last_read: Option<u64>,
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
        ui.horizontal(|ui| link_and_audience(ui, online));
        if online.open_seats > 0 && !online.terms.is_empty() {
            muted(ui, &online.terms);
        }
        if !online.chat.is_empty() {
            self.chat(ui, online, (room * 0.25).max(54.0));
        }
        if !online.may_chat {
            return;
        }
        // With an id of its own, the field keeps the focus when something appears above it.
        let line = ui.scope_builder(UiBuilder::new().scope_id(Id::unique("chat line")), |ui| {
            field(ui, &mut self.draft, &say!("app-chat-prompt"), f32::INFINITY)
        });
        if was_entered(&line.inner) && !self.draft.trim().is_empty() {
            intents.push(Intent::Chat(std::mem::take(&mut self.draft)));
            self.wants_the_end = true;
            line.inner.request_focus();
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
                let line = say!("app-chat-line", name = &line.name, text = &line.text);
                ui.label(RichText::new(line).size(14.0));
            }
            if std::mem::take(&mut self.wants_the_end) {
                ui.scroll_to_cursor_animation(Some(Align::BOTTOM), ScrollAnimation::none());
            }
        });

        let newest = online.chat.last().map(|line| line.number);
        let hidden_below =
            shown.content_size.y - shown.inner_rect.height() - shown.state.clamped_offset().y;
        if hidden_below < 1.0 {
            self.last_read = newest;
        }
        if self.last_read != newest {
            self.offer_the_end(ui, shown.inner_rect);
        }
    }

    fn offer_the_end(&mut self, ui: &mut Ui, chat: Rect) {
        let foot = Rect::from_min_max(chat.left_bottom() - vec2(0.0, 30.0), chat.right_bottom());
        if primary(&mut buttons_in(ui, foot), &say!("desktop-chat-new")).clicked() {
            self.wants_the_end = true;
        }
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
