//! A server's address, and its games.

use eframe::egui::{Ui, vec2};
use starhop_client::{Client, Filters, Lobby, LobbyRow, Portal, Setup};
use starhop_words::say;

use super::{Destination, filters};
use crate::theme::card;
use crate::widgets::{
    Emphasis, buttons_in, field, muted, page, primary, problem, section, tile, was_entered,
};

pub(crate) struct Online {
    lobby: Lobby,
    name: String,
    /// The name in the settings, which changes when another player is taken up.
    saved_name: String,
    link: String,
    has_copied: bool,
}

impl Online {
    /// Goes to the link at once, unless the player has no name yet.
    pub(super) fn new(client: &Client, link: &str) -> Online {
        let name = client.settings().name.clone();
        let mut lobby = Lobby::new(client);
        if !link.is_empty() && !name.is_empty() {
            lobby.join(link);
        }
        Online {
            lobby,
            saved_name: name.clone(),
            name,
            link: link.trim().to_owned(),
            has_copied: false,
        }
    }

    pub(super) fn watching(client: &Client, link: &str) -> Online {
        let mut online = Online::new(client, "");
        online.link = link.to_owned();
        online.lobby.watch(link);
        online
    }

    pub(super) fn at_page(client: &Client, server: &str, path: &str) -> Online {
        let mut online = Online::new(client, "");
        online.link = server.to_owned();
        online.lobby.go_to_page(server, path);
        online
    }

    pub(super) fn show(&mut self, ui: &mut Ui, client: &Client) -> Option<Destination> {
        self.follow_saved_name(client);
        let mut next = None;
        page(ui, 840.0, |ui| {
            ui.heading(say!("app-online"));
            card(ui).show(ui, |ui| self.address(ui, client));
            if !self.lobby.is_connected() {
                return;
            }
            ui.horizontal_wrapped(|ui| {
                if primary(ui, &say!("app-new-online-game")).clicked() {
                    next = Some(Destination::new_game(Setup::online()));
                }
                for (path, label) in Portal::doors() {
                    if ui.button(label).clicked() {
                        next = Some(Destination::Portal(path.to_owned()));
                    }
                }
            });
            ui.horizontal(|ui| self.private_link(ui));
            self.other_players(ui);
            self.games(ui);
        });
        next.or_else(|| self.lobby.poll().map(Destination::game))
            .or_else(|| self.lobby.take_page().map(Destination::Portal))
    }

    /// Or "Connect" would give the new player the old one's name.
    fn follow_saved_name(&mut self, client: &Client) {
        let name = &client.settings().name;
        if *name != self.saved_name {
            self.saved_name.clone_from(name);
            self.name.clone_from(name);
        }
    }

    fn address(&mut self, ui: &mut Ui, client: &Client) {
        ui.set_width(ui.available_width());
        muted(ui, &say!("desktop-online-help"));
        ui.horizontal(|ui| {
            let name = field(ui, &mut self.name, &say!("app-your-name"), 150.0);
            let width = ui.available_width() - 110.0;
            let link = field(ui, &mut self.link, &say!("app-server-address"), width);
            let connect = primary(ui, &say!("desktop-online-connect"));
            if connect.clicked() || was_entered(&link) || was_entered(&name) {
                client.set_name(&self.name);
                self.lobby.join(&self.link);
            }
        });
        if self.lobby.is_busy() {
            muted(ui, &say!("app-asking-server"));
        }
        problem(ui, self.lobby.problem());
    }

    fn private_link(&mut self, ui: &mut Ui) {
        if let Some(link) = self.lobby.private_link()
            && ui
                .button(say!("desktop-online-copy-private-link"))
                .clicked()
        {
            ui.ctx().copy_text(link);
            self.has_copied = true;
        }
        if self.has_copied {
            muted(ui, &say!("desktop-online-copied-private-link"));
        }
    }

    /// Whoever this device has been on this server before.
    fn other_players(&mut self, ui: &mut Ui) {
        let names = self.lobby.other_players();
        if names.is_empty() {
            return;
        }
        ui.horizontal_wrapped(|ui| {
            for (index, name) in names.iter().enumerate() {
                if ui.button(say!("app-play-as", name = name)).clicked() {
                    self.lobby.play_as(index);
                }
            }
        });
    }

    fn games(&mut self, ui: &mut Ui) {
        if let Some(in_force) = self.lobby.filters()
            && let Some((facet, choice)) = filters::show(ui, in_force)
        {
            self.lobby.narrow(facet, choice);
        }
        let rows = self.lobby.rows().iter().cloned();
        let (mine, public): (Vec<LobbyRow>, Vec<LobbyRow>) = rows.partition(|row| row.is_mine);
        self.list(ui, &say!("desktop-online-my-games"), &mine);
        self.list(ui, &say!("desktop-online-public-games"), &public);
    }

    fn list(&mut self, ui: &mut Ui, title: &str, rows: &[LobbyRow]) {
        section(ui, title);
        if rows.is_empty() && self.lobby.filters().is_some_and(Filters::narrows) {
            muted(ui, &say!("app-no-game-matches"));
        } else if rows.is_empty() {
            muted(ui, &say!("desktop-online-no-games"));
        }
        for row in rows {
            self.row(ui, row);
        }
    }

    fn row(&mut self, ui: &mut Ui, row: &LobbyRow) {
        let size = vec2(ui.available_width(), 58.0);
        let about = say!(
            "desktop-online-game-about",
            state = &row.state,
            rules = &row.rules
        );
        let game = tile(ui, size, &row.players, &about, Emphasis::Plain);

        let mut buttons = buttons_in(ui, game.rect.shrink(12.0));
        if row.may_join && primary(&mut buttons, &say!("desktop-online-join")).clicked() {
            self.lobby.join(&row.link);
            return;
        }
        let label = if row.is_mine {
            say!("desktop-online-open")
        } else {
            say!("desktop-online-watch")
        };
        if buttons.button(label).clicked() || game.clicked() {
            self.lobby.watch(&row.link);
        }
    }
}
