//! A menu for one field of a [`Setup`].

use eframe::egui::{ComboBox, Ui};
use starhop_client::{Field, Setup};
use starhop_words::say;

const MENU_HEIGHT: f32 = 420.0;

pub(super) fn field_menu(ui: &mut Ui, menu: ComboBox, setup: &mut Setup, row: Field) {
    let menu = menu
        .width(190.0)
        .height(MENU_HEIGHT)
        .selected_text(setup.value(row));
    let shown = menu.show_ui(ui, |ui| {
        for (label, choice) in setup.choices(row) {
            ui.selectable_value(setup, choice, label);
        }
    });
    let name = say!(
        "desktop-field",
        title = setup.title(row),
        value = setup.value(row)
    );
    shown.response.accessible_name(name);
}
