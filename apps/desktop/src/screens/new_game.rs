use eframe::egui::{
    Align, ComboBox, Frame, Grid, Layout, Panel, ScrollArea, Sense, Ui, UiBuilder, Vec2, vec2,
};
use starhop_client::{Client, Field, Lobby, Setup};
use starhop_rules::Piece;

use super::Screen;
use crate::board::{chip, diagram};
use crate::widgets::{Emphasis, field, muted, problem, split, tile};

pub(crate) struct NewGame {
    setup: Setup,
    server_key: String,
    lobby: Option<Lobby>,
}

impl NewGame {
    pub(super) fn new(setup: Setup) -> NewGame {
        NewGame {
            setup,
            server_key: String::new(),
            lobby: None,
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, client: &Client) -> Option<Screen> {
        let (form, preview) = split(ui, 460.0);
        let (picture, caption) = preview
            .shrink(8.0)
            .split_top_bottom_at_y(preview.bottom() - 64.0);
        diagram(ui, picture, &self.setup.picture());
        ui.scope_builder(
            UiBuilder::new()
                .max_rect(caption)
                .layout(Layout::top_down(Align::Center)),
            |ui| {
                muted(ui, &self.setup.rules().summary());
                problem(ui, self.setup.rules().caution());
            },
        );
        let starts = ui.scope_builder(UiBuilder::new().max_rect(form), |ui| {
            let foot = Panel::bottom("start")
                .frame(Frame::new().inner_margin(vec2(0.0, 6.0)))
                .show_separator_line(false)
                .show(ui, |ui| {
                    problem(
                        ui,
                        self.lobby
                            .as_ref()
                            .map(|lobby| lobby.problem().unwrap_or("Asking the server…")),
                    );
                    tile(
                        ui,
                        vec2(ui.available_width() - 14.0, 46.0),
                        "Start the game",
                        "",
                        Emphasis::Primary,
                    )
                    .clicked()
                });
            ScrollArea::vertical()
                .auto_shrink(false)
                .show(ui, |ui| self.form(ui));
            foot.inner
        });
        if starts.inner && self.setup.is_online() {
            self.lobby
                .insert(Lobby::new(client))
                .create(&self.setup, &self.server_key);
        } else if starts.inner {
            self.setup.remember(client);
            return Some(Screen::game(client.start(&self.setup)));
        }
        self.lobby.as_mut()?.poll().map(Screen::game)
    }

    fn form(&mut self, ui: &mut Ui) {
        ui.heading(if self.setup.is_online() {
            "New online game"
        } else {
            "New game"
        });
        for (title, chosen) in self.setup.choices(Field::Preset) {
            let emphasis = if chosen == self.setup {
                Emphasis::Chosen
            } else {
                Emphasis::Plain
            };
            if tile(
                ui,
                vec2(ui.available_width() - 14.0, 50.0),
                &title,
                chosen.rules().preset().description(),
                emphasis,
            )
            .clicked()
            {
                self.setup = chosen;
            }
        }
        ui.add_space(4.0);
        self.fields(ui, "main", &self.setup.main_fields()[1..]);
        ui.collapsing("House rules", |ui| {
            self.fields(ui, "options", &self.setup.option_fields())
        });
        if self.setup.is_online() {
            field(ui, &mut self.server_key, "Server key, if it has one", 260.0);
        }
    }

    fn fields(&mut self, ui: &mut Ui, id: &str, fields: &[Field]) {
        Grid::new(id).min_col_width(92.0).show(ui, |ui| {
            for &row in fields {
                let title = self.setup.title(row);
                ui.horizontal(|ui| {
                    if let Field::Seat(seat) = row {
                        let (dot, _) = ui.allocate_exact_size(Vec2::splat(20.0), Sense::hover());
                        chip(ui.painter(), dot.center(), 10.0, Piece::Of(seat));
                    }
                    ui.label(&title);
                });
                let menu = ComboBox::from_id_salt(&title)
                    .width(190.0)
                    .selected_text(self.setup.value(row))
                    .show_ui(ui, |ui| {
                        for (label, chosen) in self.setup.choices(row) {
                            ui.selectable_value(&mut self.setup, chosen, label);
                        }
                    });
                menu.response
                    .accessible_name(format!("{title}: {}", self.setup.value(row)));
                if let Field::Seat(seat) = row
                    && let Some(mut name) = self.setup.name(seat).map(str::to_owned)
                    && field(ui, &mut name, "Name", 130.0).changed()
                {
                    self.setup.set_name(seat, &name);
                }
                ui.end_row();
            }
        });
    }
}
