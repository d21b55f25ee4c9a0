use eframe::egui::{Align, Layout, Ui, UiBuilder, vec2};
use starhop_client::{Client, Lobby, LobbyRow, Setup};

use super::Screen;
use crate::theme::card;
use crate::widgets::{Emphasis, field, muted, page, primary, problem, section, tile, was_entered};

pub(crate) struct Online {
    lobby: Lobby,
    name: String,
    link: String,
    has_copied: bool,
}

impl Online {
    pub(super) fn new(client: &Client) -> Online {
        let server = client.settings().server.clone();
        Online::at(client, &server)
    }

    /// Goes to a link at once, unless the player has no name yet.
    pub(crate) fn at(client: &Client, link: &str) -> Online {
        let (mut lobby, name) = (Lobby::new(client), client.settings().name.clone());
        if !link.is_empty() && !name.is_empty() {
            lobby.join(link);
        }
        Online {
            lobby,
            name,
            link: link.trim().to_owned(),
            has_copied: false,
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, client: &Client) -> Option<Screen> {
        let wants_new_game = page(ui, 720.0, |ui| {
            ui.heading("Play online");
            card(ui).show(ui, |ui| self.address(ui, client));
            self.lobby.is_connected() && self.games(ui)
        });
        if wants_new_game {
            Some(Screen::new_game(Setup::online()))
        } else {
            self.lobby.poll().map(Screen::game)
        }
    }

    fn address(&mut self, ui: &mut Ui, client: &Client) {
        ui.set_width(ui.available_width());
        muted(
            ui,
            "Paste an invitation, or give a server's address. Anyone can host one with starhop-server.",
        );
        ui.horizontal(|ui| {
            let name = field(ui, &mut self.name, "Your name", 150.0);
            let link = field(
                ui,
                &mut self.link,
                "Invitation or server address",
                ui.available_width() - 110.0,
            );
            if primary(ui, "Connect").clicked() || was_entered(&link) || was_entered(&name) {
                client.set_name(&self.name);
                self.lobby.join(&self.link);
            }
        });
        if self.lobby.is_busy() {
            muted(ui, "Asking the server…");
        }
        problem(ui, self.lobby.problem());
    }

    /// Returns whether a new game is wanted.
    fn games(&mut self, ui: &mut Ui) -> bool {
        let buttons = ui.horizontal(|ui| {
            let wants_new_game = primary(ui, "New online game").clicked();
            if let Some(link) = self
                .lobby
                .private_link()
                .filter(|_| ui.button("Copy my private link").clicked())
            {
                ui.ctx().copy_text(link);
                self.has_copied = true;
            }
            if self.has_copied {
                muted(ui, "Copied. Whoever opens it plays as you.");
            }
            wants_new_game
        });
        let (mine, public): (Vec<LobbyRow>, Vec<LobbyRow>) = self
            .lobby
            .rows()
            .iter()
            .cloned()
            .partition(|row| row.is_mine);
        for (title, rows) in [("My games", mine), ("Public games", public)] {
            section(ui, title);
            if rows.is_empty() {
                muted(ui, "None yet.");
            }
            rows.iter().for_each(|row| self.row(ui, row));
        }
        buttons.inner
    }

    fn row(&mut self, ui: &mut Ui, row: &LobbyRow) {
        let game = tile(
            ui,
            vec2(ui.available_width(), 58.0),
            &row.players,
            &format!("{} · {}", row.state, row.rules),
            Emphasis::Plain,
        );
        let mut buttons = ui.new_child(
            UiBuilder::new()
                .max_rect(game.rect.shrink(12.0))
                .layout(Layout::right_to_left(Align::Center)),
        );
        if row.has_free_seat && !row.is_mine && primary(&mut buttons, "Join").clicked() {
            self.lobby.join(&row.link);
        } else if buttons
            .button(if row.is_mine { "Open" } else { "Watch" })
            .clicked()
            || game.clicked()
        {
            self.lobby.watch(&row.link);
        }
    }
}
