//! The settings dialog.

use eframe::egui::{Context, Grid, Id, Modal, Ui};
use starhop_client::Client;
use starhop_store::{Animation, Settings, Theme};

use crate::widgets::{field, primary, problem};

const THEMES: [(Theme, &str); 3] = [
    (Theme::System, "System"),
    (Theme::Light, "Light"),
    (Theme::Dark, "Dark"),
];

type Switch = fn(&mut Settings) -> &mut bool;

const SWITCHES: [(&str, Switch); 4] = [
    ("Move sounds", |settings| &mut settings.sound),
    ("Name the holes", |settings| &mut settings.coordinates),
    ("Warn me of a marble left behind", |settings| {
        &mut settings.straggler_warning
    }),
    ("Turn the board to each person at this screen", |settings| {
        &mut settings.follow_turn
    }),
];

fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    title: &str,
    current: T,
    options: &[(T, &str)],
) -> Option<T> {
    ui.label(title);
    let row = ui.horizontal(|ui| {
        options
            .iter()
            .filter(|(value, label)| ui.selectable_label(*value == current, *label).clicked())
            .last()
    });
    ui.end_row();
    row.inner.map(|&(value, _)| value)
}

/// `name` is the name as it is being typed. Returns whether the dialog stays open.
pub(crate) fn show(context: &Context, client: &Client, name: &mut String) -> bool {
    let mut now = client.settings().clone();
    let modal = Modal::new(Id::unique("settings")).show(context, |ui| {
        ui.set_width(400.0);
        ui.heading("Settings");
        Grid::new("choices").spacing([16.0, 8.0]).show(ui, |ui| {
            if let Some(theme) = choice(ui, "Theme", now.theme, &THEMES) {
                client.change_settings(|settings| settings.theme = theme);
            }
            if let Some(speed) = choice(
                ui,
                "Animation",
                now.animation,
                &Animation::ALL.map(|speed| (speed, speed.title())),
            ) {
                client.change_settings(|settings| settings.animation = speed);
            }
            ui.label("Name");
            if field(ui, name, "Your name", 240.0).changed() {
                client.set_name(name);
            }
        });
        for (label, switch) in SWITCHES {
            if ui.checkbox(switch(&mut now), label).changed() {
                let is_on = *switch(&mut now);
                client.change_settings(|settings| *switch(settings) = is_on);
            }
        }
        problem(ui, client.settings_problem().as_deref());
        primary(ui, "Done").clicked()
    });
    !(modal.inner || modal.should_close())
}
