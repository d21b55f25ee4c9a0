//! A server's form, and the recovery codes that it may answer with.

use eframe::egui::{ComboBox, Context, Id, Modal, RichText, ScrollArea, Ui};
use starhop_client::{FormEntry, Portal, ShownCodes};
use starhop_words::say;

use crate::widgets::{field, muted, primary, problem, secret_field, was_entered, yes_or_no};

const WIDTH: f32 = 380.0;
const COLUMN_WIDTH: f32 = 300.0;
const MOST_IN_ONE_COLUMN: usize = 4;
/// What a form's heading and buttons take.
const FRAME_HEIGHT: f32 = 190.0;

pub(super) fn show(context: &Context, portal: &mut Portal) {
    if let Some(codes) = &portal.codes {
        // Only its button closes it, since the codes are never shown again.
        if Modal::new(Id::unique("codes"))
            .show(context, |ui| show_codes(ui, codes))
            .inner
        {
            portal.go_back();
        }
    } else if portal.form.is_some() {
        let modal = Modal::new(Id::unique("form")).show(context, |ui| show_form(ui, portal));
        if modal.inner == Some(true) {
            portal.submit();
        } else if modal.inner == Some(false) || modal.should_close() {
            portal.go_back();
        }
    }
}

/// Returns whether they are done with.
fn show_codes(ui: &mut Ui, shown: &ShownCodes) -> bool {
    ui.set_width(WIDTH);
    ui.label(RichText::new(say!("portal-codes-title")).size(19.0));
    muted(ui, &shown.words);
    let codes = shown.codes.join("\n");
    ui.label(RichText::new(&codes).monospace().size(16.0));
    let buttons = ui.horizontal(|ui| {
        let is_done = primary(ui, &say!("page-done")).clicked();
        if ui.button(say!("page-copy")).clicked() {
            ui.ctx().copy_text(codes);
        }
        is_done
    });
    buttons.inner
}

/// Returns whether to send it or to close it, once that is decided.
fn show_form(ui: &mut Ui, portal: &mut Portal) -> Option<bool> {
    let trouble = portal.problem().map(str::to_owned);
    let is_busy = portal.is_busy();
    let form = portal.form.as_mut()?;
    let mut answer = None;
    let is_long = form.entries.len() > MOST_IN_ONE_COLUMN;
    let (across, width) = if is_long {
        (2, COLUMN_WIDTH)
    } else {
        (1, WIDTH)
    };
    ui.set_width(across as f32 * (width + 2.0 * ui.spacing().item_spacing.x));
    ui.label(RichText::new(&form.title).size(19.0));
    if !form.note.is_empty() {
        muted(ui, &form.note);
    }
    let mut wants_focus = form
        .entries
        .iter()
        .all(|entry| entry.text == entry.input.text);
    let room = ui.ctx().content_rect().height() - FRAME_HEIGHT;
    ScrollArea::vertical()
        .max_height(room)
        .min_scrolled_height(room)
        .show(ui, |ui| {
            for side_by_side in form.entries.chunks_mut(across) {
                ui.columns(across, |columns| {
                    for (ui, entry) in columns.iter_mut().zip(side_by_side) {
                        if show_entry(ui, entry, width, is_long, std::mem::take(&mut wants_focus)) {
                            answer = Some(true);
                        }
                    }
                });
            }
        });
    problem(ui, trouble.as_deref());
    let accept = if is_busy {
        say!("page-sending")
    } else {
        form.accept.clone()
    };
    yes_or_no(ui, &accept, &say!("app-cancel")).or(answer)
}

/// Returns whether Enter was pressed in it.
fn show_entry(
    ui: &mut Ui,
    entry: &mut FormEntry,
    width: f32,
    is_among_many: bool,
    wants_focus: bool,
) -> bool {
    let label = entry.input.label.clone();
    ui.spacing_mut().item_spacing.y = 2.0;
    if let Some(chosen) = entry.chosen_label().map(str::to_owned) {
        muted(ui, &label);
        let menu = ComboBox::from_id_salt(&label)
            .width(width)
            .truncate()
            .selected_text(&chosen);
        let shown = menu.show_ui(ui, |ui| {
            for (index, choice) in entry.input.choices.iter().enumerate() {
                ui.selectable_value(&mut entry.chosen, index, &choice.label);
            }
        });
        shown
            .response
            .accessible_name(say!("desktop-field", title = label, value = chosen));
        return false;
    }
    let example = entry.example();
    // Otherwise the label is the hint.
    let has_label = is_among_many || example.is_some() || !entry.input.text.is_empty();
    let typed = if entry.is_secret() {
        secret_field(ui, &mut entry.text, &label, width)
    } else if has_label {
        muted(ui, &label);
        field(ui, &mut entry.text, &example.unwrap_or_default(), width).accessible_name(&label)
    } else {
        field(ui, &mut entry.text, &label, width)
    };
    let is_entered = was_entered(&typed);
    if wants_focus && ui.memory(|memory| memory.focused().is_none()) {
        typed.request_focus();
    }
    is_entered
}
