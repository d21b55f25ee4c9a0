//! A server's form, and the recovery codes that it may answer with.

use eframe::egui::{ComboBox, Context, Id, Modal, RichText, Ui};
use starhop_client::{FormEntry, Portal, ShownCodes};
use starhop_words::say;

use crate::widgets::{field, muted, primary, problem, secret_field, was_entered};

const WIDTH: f32 = 380.0;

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
    ui.set_width(WIDTH);
    ui.label(RichText::new(&form.title).size(19.0));
    if !form.note.is_empty() {
        muted(ui, &form.note);
    }
    let is_untouched = form.entries.iter().all(|entry| entry.text.is_empty());
    for (index, entry) in form.entries.iter_mut().enumerate() {
        if show_entry(ui, entry, index == 0 && is_untouched) {
            answer = Some(true);
        }
    }
    problem(ui, trouble.as_deref());
    ui.horizontal(|ui| {
        let accept = if is_busy {
            say!("page-sending")
        } else {
            form.accept.clone()
        };
        if primary(ui, &accept).clicked() {
            answer = Some(true);
        }
        if ui.button(say!("app-cancel")).clicked() {
            answer = Some(false);
        }
    });
    answer
}

/// Returns whether Enter was pressed in it.
fn show_entry(ui: &mut Ui, entry: &mut FormEntry, wants_focus: bool) -> bool {
    let label = entry.input.label.clone();
    if let Some(chosen) = entry.chosen_label().map(str::to_owned) {
        muted(ui, &label);
        let menu = ComboBox::from_id_salt(&label)
            .width(WIDTH)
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
    let typed = if entry.is_secret() {
        secret_field(ui, &mut entry.text, &label, WIDTH)
    } else {
        field(ui, &mut entry.text, &label, WIDTH)
    };
    if wants_focus && ui.memory(|memory| memory.focused().is_none()) {
        typed.request_focus();
    }
    was_entered(&typed)
}
