//! One section of a server's page.

use eframe::egui::{Align, Label, Layout, RichText, Sense, Ui, UiBuilder, vec2};
use starhop_client::local_time;
use starhop_protocol::portal::{PortalButton, PortalRow, PortalSection, PortalTarget};
use starhop_words::say;

use super::figures;
use crate::invitation;
use crate::screens::rating_graph;
use crate::theme::{card, palette};
use crate::widgets::{Emphasis, muted, primary, section, tile};

const TILES_IN_A_ROW: usize = 3;
const LEAD_WIDTH: f32 = 30.0;

pub(super) fn show(
    ui: &mut Ui,
    shown: &PortalSection,
    link_base: &str,
    pressed: &mut Option<PortalTarget>,
) {
    if !shown.heading.is_empty() {
        section(ui, &shown.heading);
    }
    if !shown.note.is_empty() {
        muted(ui, &shown.note);
    }
    if let Some(time) = shown.time.as_deref().and_then(local_time) {
        ui.label(RichText::new(time).size(19.0));
    }
    if !shown.buttons.is_empty() {
        ui.horizontal_wrapped(|ui| buttons(ui, shown.buttons.iter(), pressed));
    }
    if let Some(path) = &shown.invitation {
        let side = (ui.available_width() * 0.3).min(ui.clip_rect().height() * 0.5);
        invitation::show(ui, &format!("{link_base}{path}"), side, |_| {});
    }
    figures::boards(ui, &shown.boards, pressed);
    if let Some(grid) = &shown.grid {
        figures::grid(ui, grid);
    }
    figures::bracket(ui, &shown.bracket, pressed);
    if shown.graph.len() > 1 {
        rating_graph::show(ui, &shown.graph, &say!("stats-history"));
    }
    if shown.is_tiled {
        return tiles(ui, &shown.rows, pressed);
    }
    for one in &shown.rows {
        row(ui, one, pressed);
    }
}

fn buttons<'a>(
    ui: &mut Ui,
    buttons: impl Iterator<Item = &'a PortalButton>,
    pressed: &mut Option<PortalTarget>,
) {
    for button in buttons {
        let response = if button.is_marked {
            primary(ui, &button.label)
        } else {
            ui.button(&button.label)
        };
        if response.clicked() {
            *pressed = Some(button.target.clone());
        }
    }
}

fn tiles(ui: &mut Ui, rows: &[PortalRow], pressed: &mut Option<PortalTarget>) {
    let gap = ui.spacing().item_spacing.x;
    let size = vec2(
        (ui.available_width() + gap) / TILES_IN_A_ROW as f32 - gap,
        68.0,
    );
    for side_by_side in rows.chunks(TILES_IN_A_ROW) {
        ui.horizontal(|ui| {
            for row in side_by_side {
                if tile(
                    ui,
                    size,
                    &row.title,
                    &row.detail,
                    Emphasis::chosen_if(row.is_marked),
                )
                .clicked()
                {
                    pressed.clone_from(&row.target);
                }
            }
        });
    }
}

fn row(ui: &mut Ui, row: &PortalRow, pressed: &mut Option<PortalTarget>) {
    let sense = if row.target.is_some() {
        Sense::click()
    } else {
        Sense::hover()
    };
    let drawn = ui.scope_builder(UiBuilder::new().sense(sense), |ui| {
        let mut frame = card(ui).inner_margin(vec2(14.0, 8.0));
        if row.is_marked || (row.target.is_some() && ui.response().hovered()) {
            frame.stroke.color = palette(ui).accent;
        }
        ui.style_mut().interaction.selectable_labels = false;
        frame.show(ui, |ui| ui.horizontal(|ui| row_contents(ui, row, pressed)));
    });
    if drawn.response.accessible_name(&row.title).clicked() {
        pressed.clone_from(&row.target);
    }
}

/// The words get whatever room the buttons and the value leave.
fn row_contents(ui: &mut Ui, row: &PortalRow, pressed: &mut Option<PortalTarget>) {
    ui.set_min_height(38.0);
    if !row.lead.is_empty() {
        ui.add_sized(
            vec2(LEAD_WIDTH, 38.0),
            Label::new(RichText::new(&row.lead).weak()),
        );
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        buttons(ui, row.buttons.iter().rev(), pressed);
        ui.label(RichText::new(&row.value).size(19.0));
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            if row.detail.is_empty() {
                ui.add_space(8.0);
            }
            ui.add(Label::new(RichText::new(&row.title).size(17.0)).truncate());
            if !row.detail.is_empty() {
                ui.add(Label::new(RichText::new(&row.detail).weak().size(13.0)).wrap());
            }
        });
    });
}
