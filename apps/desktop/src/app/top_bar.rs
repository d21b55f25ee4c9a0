//! What stands above every screen.

use eframe::egui::{Align, Layout, RichText, Ui, Vec2};
use starhop_client::{Portal, Session};
use starhop_words::say;

use super::App;
use crate::screens::{Destination, Screen};
use crate::theme::{self, palette};
use crate::{board, menu, widgets};

impl App {
    pub(super) fn top_bar(&mut self, ui: &mut Ui) {
        let page = palette(ui).page;
        ui.visuals_mut().widgets.inactive.weak_bg_fill = page;
        ui.visuals_mut().widgets.inactive.bg_stroke.color = page;

        let logo = widgets::space(ui, Vec2::splat(28.0));
        board::logo(ui, logo);
        ui.label(RichText::new(say!("app-name")).size(21.0));
        let is_home = matches!(self.screen, Screen::Home(_));
        if !is_home && ui.button(say!("desktop-home")).clicked() {
            self.go_to(Destination::Home);
        }

        self.server_buttons(ui);

        let has_game = self.session().is_some();
        let menu = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let command = menu::show(ui, has_game);
            self.hosting_button(ui);
            command
        });
        if let Some(command) = menu.inner {
            self.run(command, ui.ctx());
        }
    }

    /// It stands apart from "Home", whose place it would otherwise take under the pointer.
    fn hosting_button(&mut self, ui: &mut Ui) {
        let may_host = matches!(self.screen, Screen::Home(_) | Screen::Online(_));
        let hosting = if self.hosting.is_on() {
            Some(say!("hosting-is-on"))
        } else {
            may_host.then(|| say!("hosting-start"))
        };
        if let Some(label) = hosting
            && ui.button(label).clicked()
        {
            self.hosting.open(&self.client);
        }
    }

    fn server_buttons(&mut self, ui: &mut Ui) {
        if let Some(path) = self.session().and_then(Session::tournament_page)
            && ui.button(say!("tournament-standings")).clicked()
        {
            self.go_to(Destination::Portal(path));
        }
        let on_screen = self.session().and_then(Session::link);
        if let Some(link) = &on_screen
            && ui.button(say!("portal-players")).clicked()
        {
            self.go_to(Destination::Portal(Portal::table_path(link)));
        }
        let waiting = self.client.waiting_games(on_screen.as_deref());
        if let Some(link) = waiting.first()
            && widgets::primary(ui, &say!("news-next-game", count = waiting.len())).clicked()
        {
            self.go_to(Destination::Watch(link.clone()));
        }
        if self.client.is_seeking() && ui.button(say!("news-seeking")).clicked() {
            self.go_to(Destination::Portal("play".to_owned()));
        }
    }

    pub(super) fn problem_banner(&mut self, ui: &mut Ui) {
        if self.problem.is_none() {
            return;
        }
        theme::card(ui).show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                widgets::problem(ui, self.problem.as_deref());
                if ui.button(say!("desktop-dismiss")).clicked() {
                    self.problem = None;
                }
            });
        });
    }
}
