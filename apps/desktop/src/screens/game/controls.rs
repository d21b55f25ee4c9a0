//! The session's controls as buttons.

use eframe::egui::{Button, Response, RichText, ScrollArea, TextWrapMode, Ui, Vec2};
use starhop_client::{Control, Intent, OnlineView, View};
use starhop_words::say;

use crate::double_click::repeatable;
use crate::widgets::primary;

const SEAT_MENU_HEIGHT: f32 = 420.0;

/// The controls that are pressed several times in a row on purpose.
const REPEATED: [Control; 4] = [
    Control::Undo,
    Control::Redo,
    Control::BackHop,
    Control::TurnBoard,
];

/// The controls that belong to the moment, and stand under the board.
const PROMPTED: [Control; 8] = [
    Control::Reclaim,
    Control::Join,
    Control::StopHere,
    Control::BackHop,
    Control::Resume,
    Control::NextExercise,
    Control::PlayFromHere,
    Control::BackToGame,
];

/// These keep their places while they cannot be used, so that buttons do not move under the pointer.
fn steady_controls(view: &View) -> &'static [Control] {
    if view.review.is_some() {
        &[]
    } else if view.study.is_some() {
        &[
            Control::Undo,
            Control::Redo,
            Control::Promote,
            Control::DeleteMove,
        ]
    } else if view.online.is_some() || view.is_exercise {
        &[Control::Undo]
    } else {
        &[Control::Undo, Control::Redo, Control::Hint]
    }
}

pub(super) fn button(label: &str) -> Button<'static> {
    Button::new(RichText::new(label).size(14.5))
}

/// The buttons at the side.
pub(super) fn show(ui: &mut Ui, view: &View, intents: &mut Vec<Intent>) {
    show_with(ui, view, intents, |_| {});
}

/// The same, with more after them.
pub(super) fn show_with(
    ui: &mut Ui,
    view: &View,
    intents: &mut Vec<Intent>,
    more: impl FnOnce(&mut Ui),
) {
    let steady = steady_controls(view);
    let is_other = |control: &&Control| !PROMPTED.contains(control) && !steady.contains(control);
    let others = view.controls.iter().filter(is_other);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(5.0);
        ui.spacing_mut().button_padding.x = 9.0;
        for &control in steady.iter().chain(others) {
            let button = ui.add_enabled(view.allows(control), button(control.label()));
            use_if_clicked(button, control, view, intents);
        }
        more(ui);
    });
}

/// The buttons under the board. The first stands out.
pub(super) fn show_prompted(ui: &mut Ui, view: &View, intents: &mut Vec<Intent>) {
    let possible = PROMPTED.into_iter().filter(|&control| view.allows(control));
    for (index, control) in possible.enumerate() {
        let button = if index == 0 {
            primary(ui, control.label())
        } else {
            ui.button(control.label())
        };
        use_if_clicked(button, control, view, intents);
    }
    if let Some(online) = &view.online {
        seat_menu(ui, online, intents);
    }
}

fn seat_menu(ui: &mut Ui, online: &OnlineView, intents: &mut Vec<Intent>) {
    if online.seat_changes.is_empty() {
        return;
    }
    ui.menu_button(say!("app-change-seats"), |ui| {
        ScrollArea::vertical()
            .max_height(SEAT_MENU_HEIGHT)
            .show(ui, |ui| {
                ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
                for change in &online.seat_changes {
                    if ui.button(change.label()).clicked() {
                        intents.push(Intent::ChangeSeat(change.clone()));
                    }
                }
            });
    });
}

fn use_if_clicked(button: Response, control: Control, view: &View, intents: &mut Vec<Intent>) {
    if !button.clicked() {
        return;
    }
    intents.push(Intent::Use(control));
    let asks_for_takeback = control == Control::Undo && view.online.is_some();
    if REPEATED.contains(&control) && !asks_for_takeback {
        repeatable(button);
    }
}
