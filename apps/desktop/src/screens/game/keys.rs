use eframe::egui::{Key, Modifiers, Ui};
use starhop_client::{Control, Heading, Intent, View};
use starhop_rules::Hole;

use super::Intents;
use super::surface::board_id;

/// With Shift first, since a shortcut without it also matches with it held.
const CONTROLS: [(Modifiers, Key, Control); 7] = [
    (
        Modifiers::COMMAND.plus(Modifiers::SHIFT),
        Key::Z,
        Control::Redo,
    ),
    (Modifiers::COMMAND, Key::Y, Control::Redo),
    (Modifiers::COMMAND, Key::Z, Control::Undo),
    (Modifiers::NONE, Key::H, Control::Hint),
    (Modifiers::NONE, Key::T, Control::TurnBoard),
    (Modifiers::NONE, Key::P, Control::Pause),
    (Modifiers::NONE, Key::Backspace, Control::BackHop),
];

const HEADINGS: [(Key, Heading); 4] = [
    (Key::ArrowUp, Heading::Up),
    (Key::ArrowDown, Heading::Down),
    (Key::ArrowLeft, Heading::Left),
    (Key::ArrowRight, Heading::Right),
];

/// The board takes the keys unless a text field has them. It takes the cursor keys unless another control does.
pub(super) fn read(ui: &Ui, view: &View, cursor: &mut Option<Hole>, intents: &mut Intents) {
    if ui.ctx().text_edit_focused() {
        return;
    }
    let pressed = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
    let plain = |key| pressed(Modifiers::NONE, key);
    for (_, _, control) in CONTROLS
        .into_iter()
        .filter(|&(modifiers, key, _)| pressed(modifiers, key))
    {
        intents.push(Intent::Use(
            if control == Control::Pause && view.allows(Control::Resume) {
                Control::Resume
            } else {
                control
            },
        ));
    }
    let history = [
        (Key::PageUp, Intent::Step(-1)),
        (Key::PageDown, Intent::Step(1)),
        (Key::Home, Intent::Show(0)),
        (Key::End, Intent::Show(usize::MAX)),
    ];
    intents.extend(
        history
            .into_iter()
            .chain([(Key::Escape, Intent::Cancel)])
            .filter(|(key, _)| plain(*key))
            .map(|(_, intent)| intent),
    );
    if ui
        .memory(|memory| memory.focused())
        .is_some_and(|focused| focused != board_id())
    {
        return;
    }
    let (before, first) = (
        *cursor,
        view.next_stop(Hole::CENTRE, false).unwrap_or(Hole::CENTRE),
    );
    for (_, heading) in HEADINGS.into_iter().filter(|&(key, _)| plain(key)) {
        *cursor = Some(cursor.map_or(first, |at| heading.from(at, view.picture.turn)));
    }
    if plain(Key::N) {
        *cursor = cursor.map_or(Some(first), |at| view.next_stop(at, false).or(Some(at)));
    }
    if *cursor != before {
        ui.memory_mut(|memory| memory.request_focus(board_id()));
    }
    intents.extend(cursor.filter(|_| plain(Key::Enter)).map(Intent::Go));
    intents.extend(cursor.filter(|_| plain(Key::Space)).map(Intent::Walk));
}
