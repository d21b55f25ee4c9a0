//! The settings dialog.

use eframe::egui::{ComboBox, Context, Grid, Id, Modal, Ui};
use starhop_client::Client;
use starhop_store::{Animation, Settings, Theme};
use starhop_words::say;

use crate::widgets::{field, primary, problem};

pub(crate) struct SettingsDialog {
    /// The name as it is being typed, before it is tidied and saved.
    name: String,
}

impl SettingsDialog {
    pub(crate) fn new(client: &Client) -> SettingsDialog {
        SettingsDialog {
            name: client.settings().name.clone(),
        }
    }

    /// Returns whether the player is done.
    pub(crate) fn show(&mut self, context: &Context, client: &Client) -> bool {
        let modal = Modal::new(Id::unique("settings")).show(context, |ui| {
            ui.set_width(400.0);
            ui.heading(say!("app-settings"));
            Grid::new("choices")
                .spacing([16.0, 8.0])
                .show(ui, |ui| self.choices(ui, client));
            switches(ui, client);
            problem(ui, client.settings_problem().as_deref());
            primary(ui, &say!("desktop-settings-done")).clicked()
        });
        modal.inner || modal.should_close()
    }

    fn choices(&mut self, ui: &mut Ui, client: &Client) {
        let current = client.settings().clone();

        ui.label(say!("app-language"));
        language_menu(ui, client);
        ui.end_row();

        ui.label(say!("app-theme"));
        let themes = [
            (Theme::System, say!("desktop-settings-theme-system")),
            (Theme::Light, say!("app-theme-light")),
            (Theme::Dark, say!("app-theme-dark")),
        ];
        if let Some(theme) = choice(ui, current.theme, &themes) {
            client.change_settings(|settings| settings.theme = theme);
        }
        ui.end_row();

        ui.label(say!("app-animation"));
        let speeds = Animation::ALL.map(|speed| (speed, speed.label().to_string()));
        if let Some(speed) = choice(ui, current.animation, &speeds) {
            client.change_settings(|settings| settings.animation = speed);
        }
        ui.end_row();

        ui.label(say!("app-player-name"));
        if field(ui, &mut self.name, &say!("app-your-name"), 240.0).changed() {
            client.set_name(&self.name);
        }
    }
}

fn language_menu(ui: &mut Ui, client: &Client) {
    let chosen = client.chosen_language();
    let languages = Client::languages();
    let name = languages
        .iter()
        .find(|(language, _)| *language == chosen)
        .map_or("", |(_, name)| name);
    let menu = ComboBox::from_id_salt("language")
        .width(240.0)
        .selected_text(name)
        .show_ui(ui, |ui| {
            for (language, name) in &languages {
                if ui.selectable_label(*language == chosen, name).clicked() {
                    client.set_language(*language);
                }
            }
        });
    menu.response.accessible_name(say!(
        "desktop-field",
        title = say!("app-language"),
        value = name
    ));
}

/// A row of options. Returns the one that was clicked.
fn choice<T: Copy + PartialEq>(ui: &mut Ui, current: T, options: &[(T, String)]) -> Option<T> {
    let mut chosen = None;
    ui.horizontal(|ui| {
        for (value, label) in options {
            if ui.selectable_label(*value == current, label).clicked() {
                chosen = Some(*value);
            }
        }
    });
    chosen
}

fn switches(ui: &mut Ui, client: &Client) {
    switch(ui, client, say!("desktop-settings-sound"), |settings| {
        &mut settings.sound
    });
    switch(
        ui,
        client,
        say!("desktop-settings-coordinates"),
        |settings| &mut settings.coordinates,
    );
    switch(
        ui,
        client,
        say!("desktop-settings-stragglers"),
        |settings| &mut settings.straggler_warning,
    );
    switch(
        ui,
        client,
        say!("desktop-settings-follow-turn"),
        |settings| &mut settings.follow_turn,
    );
}

fn switch(ui: &mut Ui, client: &Client, label: String, setting: fn(&mut Settings) -> &mut bool) {
    let mut is_on = *setting(&mut client.settings().clone());
    if ui.checkbox(&mut is_on, label).changed() {
        client.change_settings(|settings| *setting(settings) = is_on);
    }
}
