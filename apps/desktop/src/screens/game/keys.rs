//! Playing by keyboard.

use eframe::egui::{Key, Modifiers, Ui};
use starhop_client::{Control, Heading, Intent, StudyIntent, View};
use starhop_rules::Hole;

use super::surface::board_id;

const COMMAND_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

/// With Shift first, since a shortcut without it also matches with it held.
const CONTROLS: [(Modifiers, Key, Control); 7] = [
    (COMMAND_SHIFT, Key::Z, Control::Redo),
    (Modifiers::COMMAND, Key::Y, Control::Redo),
    (Modifiers::COMMAND, Key::Z, Control::Undo),
    (Modifiers::NONE, Key::H, Control::Hint),
    (Modifiers::NONE, Key::T, Control::TurnBoard),
    (Modifiers::NONE, Key::P, Control::Pause),
    (Modifiers::NONE, Key::Backspace, Control::BackHop),
];

const INTENTS: [(Key, Intent); 5] = [
    (Key::PageUp, Intent::Step(-1)),
    (Key::PageDown, Intent::Step(1)),
    (Key::Home, Intent::Show(0)),
    (Key::End, Intent::Show(usize::MAX)),
    (Key::Escape, Intent::Cancel),
];

const HEADINGS: [(Key, Heading); 4] = [
    (Key::ArrowUp, Heading::Up),
    (Key::ArrowDown, Heading::Down),
    (Key::ArrowLeft, Heading::Left),
    (Key::ArrowRight, Heading::Right),
];

/// The board takes the keys unless a text field has them. It takes the cursor's keys unless another
/// control does.
pub(super) fn read(ui: &Ui, view: &View, cursor: &mut Option<Hole>, intents: &mut Vec<Intent>) {
    if ui.ctx().text_edit_focused() {
        return;
    }
    read_shortcuts(ui, view, intents);
    let focused = ui.memory(|memory| memory.focused());
    if focused.is_some_and(|focused| focused != board_id()) {
        return;
    }
    if view.study.is_some() && cursor.is_none() {
        read_study_arrows(ui, intents);
    }
    move_cursor(ui, view, cursor);
    let Some(hole) = *cursor else { return };
    if pressed(ui, Key::Enter) {
        intents.push(Intent::Go(hole));
    }
    if pressed(ui, Key::Space) {
        intents.push(Intent::Walk(hole));
    }
}

/// On a study the arrows go through the moves, until N has called up the cursor.
fn read_study_arrows(ui: &Ui, intents: &mut Vec<Intent>) {
    let arrows = [
        (Key::ArrowLeft, Intent::Step(-1)),
        (Key::ArrowRight, Intent::Step(1)),
        (Key::ArrowUp, Intent::Study(StudyIntent::Alternative(-1))),
        (Key::ArrowDown, Intent::Study(StudyIntent::Alternative(1))),
    ];
    for (key, intent) in arrows {
        if pressed(ui, key) {
            intents.push(intent);
            ui.memory_mut(|memory| memory.request_focus(board_id()));
        }
    }
}

fn read_shortcuts(ui: &Ui, view: &View, intents: &mut Vec<Intent>) {
    for (modifiers, key, control) in CONTROLS {
        if !ui.input_mut(|input| input.consume_key(modifiers, key)) {
            continue;
        }
        if control == Control::Pause && view.allows(Control::Resume) {
            intents.push(Intent::Use(Control::Resume));
        } else {
            intents.push(Intent::Use(control));
        }
    }
    for (key, intent) in INTENTS {
        if pressed(ui, key) {
            intents.push(intent);
        }
    }
}

fn move_cursor(ui: &Ui, view: &View, cursor: &mut Option<Hole>) {
    let before = *cursor;
    let first = view.next_stop(Hole::CENTRE, false).unwrap_or(Hole::CENTRE);
    for (key, heading) in HEADINGS {
        if pressed(ui, key) {
            *cursor = Some(match *cursor {
                Some(at) => heading.on(view.picture.rules.star(), at, view.picture.turn),
                None => first,
            });
        }
    }
    if pressed(ui, Key::N) {
        *cursor = Some(match *cursor {
            Some(at) => view.next_stop(at, false).unwrap_or(at),
            None => first,
        });
    }
    if *cursor != before {
        ui.memory_mut(|memory| memory.request_focus(board_id()));
    }
}

fn pressed(ui: &Ui, key: Key) -> bool {
    ui.input_mut(|input| input.consume_key(Modifiers::NONE, key))
}
