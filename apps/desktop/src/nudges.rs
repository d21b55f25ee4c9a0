//! Tells the player of their turn, a challenge or a clock, wherever they are looking.

use eframe::egui::{Context, UserAttentionType, ViewportCommand};
use starhop_client::{Alert, Client};
use starhop_words::say;

use crate::sound::Sound;

pub(crate) struct Nudges {
    chime: Sound,
    /// How many games the window's title says are waiting.
    titled: usize,
}

impl Nudges {
    pub(crate) fn new() -> Nudges {
        Nudges {
            chime: Sound::chime(),
            titled: 0,
        }
    }

    /// `on_screen` is the link of the game on show. Returns that of one to go to.
    pub(crate) fn poll(
        &mut self,
        context: &Context,
        client: &Client,
        on_screen: Option<&str>,
    ) -> Option<String> {
        let is_in_front = context.input(|input| input.viewport().focused) != Some(false);
        let mut summons = None;
        for alert in client.alerts() {
            let (text, is_plain_to_see) = match alert {
                Alert::Nudge {
                    text,
                    link,
                    is_urgent,
                } => (text, !is_urgent && on_screen == Some(&link)),
                Alert::Summons(link) => {
                    summons = Some(link);
                    (say!("news-game-found"), false)
                }
            };
            if client.settings().sound && !(is_in_front && is_plain_to_see) {
                self.chime.play();
            }
            if !is_in_front {
                context.send_viewport_cmd(ViewportCommand::RequestUserAttention(
                    UserAttentionType::Informational,
                ));
                notify(text);
            }
        }
        self.count_in_title(context, client.waiting_games(None).len());
        summons
    }

    fn count_in_title(&mut self, context: &Context, count: usize) {
        if std::mem::replace(&mut self.titled, count) == count {
            return;
        }
        let mut title = say!("app-name");
        if count > 0 {
            title = say!("news-title", count = count, title = title);
        }
        context.send_viewport_cmd(ViewportCommand::Title(title));
    }
}

/// The words are its heading, since its body would be read as markup. With no notification service it does nothing.
fn notify(text: String) {
    std::thread::spawn(move || {
        let _ = notify_rust::Notification::new()
            .appname(&say!("app-name"))
            .icon("starhop")
            .summary(&text)
            .show();
    });
}
