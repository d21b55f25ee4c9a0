//! The menus above a list of games that narrow it.

use eframe::egui::{ComboBox, Ui};
use starhop_client::{Facet, Filters, Labelled};

const MENU_WIDTH: f32 = 170.0;
const MENU_HEIGHT: f32 = 420.0;

/// Returns what to narrow the list by, if that has changed.
pub(super) fn show(ui: &mut Ui, filters: &Filters) -> Option<(Facet, Labelled)> {
    let mut chosen = None;
    ui.horizontal(|ui| {
        for facet in Facet::ALL {
            let in_force = filters.in_force(facet);
            let menu = ComboBox::from_id_salt(facet.name())
                .width(MENU_WIDTH)
                .height(MENU_HEIGHT)
                .selected_text(&in_force.label);
            let shown = menu.show_ui(ui, |ui| {
                for choice in filters.menu(facet) {
                    let is_in_force = choice.value == in_force.value;
                    if ui.selectable_label(is_in_force, &choice.label).clicked() {
                        chosen = Some((facet, choice));
                    }
                }
            });
            shown.response.accessible_name(&in_force.label);
        }
    });
    chosen
}
