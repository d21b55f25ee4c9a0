//! The form for a new game, local or online, beside a picture of its board.

use eframe::egui::text::LayoutJob;
use eframe::egui::{
    Align, ComboBox, FontId, Frame, Grid, Layout, Panel, Rect, Response, ScrollArea, Ui, UiBuilder,
    Vec2, vec2,
};
use starhop_client::{Client, Field, Lobby, Setup};
use starhop_format::style::Emblem;
use starhop_words::say;

use super::Destination;
use super::form_fields::field_menu;
use crate::board::{Board, diagram, seat_chip};
use crate::theme::palette;
use crate::widgets::{Emphasis, field, muted, plate, problem, split, tile, within};

const SCROLL_BAR: f32 = 14.0;
const TABLES_IN_A_ROW: usize = 5;
const TABLE_HEIGHT: f32 = 104.0;
const TABLE_CAPTION_HEIGHT: f32 = 34.0;
const GAP: f32 = 5.0;

pub(crate) struct NewGame {
    setup: Setup,
    server_key: String,
    /// Set once an online game has been asked for.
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

    pub(super) fn show(&mut self, ui: &mut Ui, client: &Client) -> Option<Destination> {
        let (form, preview) = split(ui, 520.0);
        self.preview(ui, preview);
        let starts = within(ui, form, |ui| {
            let starts = self.footer(ui);
            ScrollArea::vertical()
                .auto_shrink(false)
                .show(ui, |ui| self.form(ui));
            starts
        });
        if starts && !self.setup.is_online() {
            self.setup.remember(client);
            return Some(Destination::game(client.start(&self.setup)));
        }
        if starts {
            let lobby = self.lobby.get_or_insert_with(|| Lobby::new(client));
            lobby.create(&self.setup, &self.server_key);
        }
        self.lobby.as_mut()?.poll().map(Destination::game)
    }

    fn preview(&self, ui: &mut Ui, area: Rect) {
        let (picture, caption) = area.shrink(8.0).split_top_bottom_at_y(area.bottom() - 84.0);
        diagram(ui, picture, &self.setup.picture());

        let rules = self.setup.rules();
        let warning = rules.warning().map(|warning| warning.to_string());
        let centred = Layout::top_down(Align::Center);
        ui.scope_builder(UiBuilder::new().max_rect(caption).layout(centred), |ui| {
            if !rules.is_capture() {
                ui.label(self.setup.table().explanation().to_string());
            }
            muted(ui, &self.setup.rules_label().to_string());
            problem(ui, warning.as_deref());
        });
    }

    /// Returns whether the game is to start.
    fn footer(&self, ui: &mut Ui) -> bool {
        let panel = Panel::bottom("start")
            .frame(Frame::new().inner_margin(vec2(0.0, 6.0)))
            .show_separator_line(false);
        let footer = panel.show(ui, |ui| {
            if let Some(lobby) = &self.lobby {
                if lobby.is_busy() {
                    muted(ui, &say!("app-asking-server"));
                }
                problem(ui, lobby.problem());
            }
            let size = vec2(ui.available_width() - SCROLL_BAR, 46.0);
            if self.lobby.as_ref().is_some_and(Lobby::is_busy) {
                ui.disable();
            }
            tile(ui, size, &say!("app-start-game"), "", Emphasis::Primary)
        });
        footer.inner.clicked()
    }

    fn form(&mut self, ui: &mut Ui) {
        if self.setup.is_online() {
            ui.heading(say!("app-new-online-game"));
        } else {
            ui.heading(say!("app-new-game"));
        }
        if self.setup.offers_rules() {
            self.presets(ui);
            self.tables(ui);
        }
        ui.add_space(4.0);

        let mut main_fields = self.setup.main_fields();
        main_fields.retain(|&row| row != Field::Preset && row != Field::Table);
        self.fields(ui, "main", &main_fields);
        if let Some(outlook) = self.setup.outlook() {
            muted(ui, &outlook);
        }
        if self.setup.offers_rules() {
            ui.collapsing(say!("app-house-rules"), |ui| {
                self.fields(ui, "options", &self.setup.option_fields());
            });
        }
        if self.setup.is_online() {
            field(ui, &mut self.server_key, &say!("desktop-server-key"), 260.0);
        }
    }

    /// In one row. The one in force is explained under it.
    fn presets(&mut self, ui: &mut Ui) {
        let choices = self.setup.choices(Field::Preset);
        let size = vec2(share_of_row(ui, choices.len()), 40.0);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            for (title, choice) in choices {
                let emphasis = Emphasis::chosen_if(choice == self.setup);
                let about = choice.rules().preset().explanation().to_string();
                if tile(ui, size, &title, "", emphasis)
                    .on_hover_text(about)
                    .clicked()
                {
                    self.setup = choice;
                }
            }
        });
        muted(ui, &self.setup.rules().preset().explanation().to_string());
    }

    fn tables(&mut self, ui: &mut Ui) {
        let size = vec2(share_of_row(ui, TABLES_IN_A_ROW), TABLE_HEIGHT);
        for row in self.setup.choices(Field::Table).chunks(TABLES_IN_A_ROW) {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = GAP;
                for (title, choice) in row {
                    if table_tile(ui, size, title, choice, *choice == self.setup).clicked() {
                        self.setup = choice.clone();
                    }
                }
            });
        }
    }

    fn fields(&mut self, ui: &mut Ui, id: &str, fields: &[Field]) {
        Grid::new(id).min_col_width(92.0).show(ui, |ui| {
            for (index, &row) in fields.iter().enumerate() {
                ui.horizontal(|ui| {
                    if let Field::Seat(seat) = row {
                        ui.spacing_mut().item_spacing.x = 5.0;
                        for seat in self.setup.seats_with(seat) {
                            let emblem = Emblem::of(&self.setup.rules(), seat);
                            seat_chip(ui, Vec2::splat(20.0), 10.0, emblem);
                        }
                    }
                    ui.label(self.setup.title(row));
                });
                field_menu(
                    ui,
                    ComboBox::from_id_salt((id, index)),
                    &mut self.setup,
                    row,
                );
                self.name_field(ui, row);
                ui.end_row();
            }
        });
    }

    /// Beside a seat that takes a name.
    fn name_field(&mut self, ui: &mut Ui, row: Field) {
        let Field::Seat(seat) = row else { return };
        let Some(name) = self.setup.name(seat) else {
            return;
        };
        let mut name = name.to_owned();
        if field(ui, &mut name, &say!("app-player-name"), 130.0).changed() {
            self.setup.set_name(seat, &name);
        }
    }
}

fn share_of_row(ui: &Ui, count: usize) -> f32 {
    (ui.available_width() - SCROLL_BAR + GAP) / count as f32 - GAP
}

/// A table's board as it begins, with its name underneath.
fn table_tile(ui: &mut Ui, size: Vec2, title: &str, choice: &Setup, is_chosen: bool) -> Response {
    let palette = palette(ui);
    let response = plate(ui, size, title, palette.card, is_chosen);
    let inside = response.rect.shrink(4.0);
    let (picture, caption) = inside.split_top_bottom_at_y(inside.bottom() - TABLE_CAPTION_HEIGHT);
    diagram(ui, picture, &choice.picture());
    Board::new(ui, picture, choice.rules(), 0.0).join_partners();

    let font = FontId::proportional(12.5);
    let mut words = LayoutJob::simple(title.to_owned(), font, palette.ink, caption.width());
    words.halign = Align::Center;
    let galley = ui.painter().layout_job(words);
    let top_centre = caption.center() - vec2(0.0, galley.size().y / 2.0);
    ui.painter().galley(top_centre, galley, palette.ink);
    response.on_hover_text(choice.table().explanation().to_string())
}
