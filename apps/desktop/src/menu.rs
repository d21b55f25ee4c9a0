//! The window's commands, as a menu and as shortcuts.

use eframe::egui::{Button, Context, Key, KeyboardShortcut, Modifiers, Ui};
use starhop_words::say;

use crate::files::Errand;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Command {
    NewGame,
    File(Errand),
    Copy,
    Paste,
    Settings,
    Quit,
}

const MENU: [(Command, Key); 9] = [
    (Command::NewGame, Key::N),
    (Command::File(Errand::Open), Key::O),
    (Command::File(Errand::Save), Key::S),
    (Command::File(Errand::Export), Key::E),
    (Command::File(Errand::Animate), Key::G),
    (Command::Copy, Key::C),
    (Command::Paste, Key::V),
    (Command::Settings, Key::Comma),
    (Command::Quit, Key::Q),
];

impl Command {
    fn label(self) -> String {
        match self {
            Command::NewGame => say!("desktop-menu-new-game"),
            Command::File(Errand::Open) => say!("desktop-menu-open"),
            Command::File(Errand::Save) => say!("desktop-menu-save"),
            Command::File(Errand::Export) => say!("desktop-menu-export"),
            Command::File(Errand::Animate) => say!("desktop-menu-animate"),
            Command::Copy => say!("desktop-menu-copy"),
            Command::Paste => say!("desktop-menu-paste"),
            Command::Settings => say!("desktop-menu-settings"),
            Command::Quit => say!("app-quit"),
        }
    }

    fn is_possible(self, has_game: bool) -> bool {
        match self {
            Command::Copy | Command::File(Errand::Save | Errand::Export | Errand::Animate) => {
                has_game
            }
            _ => true,
        }
    }
}

/// The commands whose shortcuts were pressed.
pub(crate) fn shortcuts(context: &Context, has_game: bool) -> Vec<Command> {
    let mut pressed = Vec::new();
    for (command, key) in MENU {
        // The system turns these two shortcuts into events of their own.
        let is_clipboard = matches!(command, Command::Copy | Command::Paste);
        if is_clipboard || !command.is_possible(has_game) {
            continue;
        }
        if context.input_mut(|input| input.consume_key(Modifiers::COMMAND, key)) {
            pressed.push(command);
        }
    }
    pressed
}

/// The buttons at the right of the top bar. Returns the command that was chosen.
pub(crate) fn show(ui: &mut Ui, has_game: bool) -> Option<Command> {
    let mut chosen = None;
    if ui.button(say!("app-settings")).clicked() {
        chosen = Some(Command::Settings);
    }
    ui.menu_button(say!("desktop-menu"), |ui| {
        for (command, key) in MENU {
            let shortcut = KeyboardShortcut::new(Modifiers::COMMAND, key);
            let shortcut = shortcut_name(ui.ctx(), &shortcut);
            let button = Button::new(command.label()).shortcut_text(shortcut);
            let is_possible = command.is_possible(has_game);
            if ui.add_enabled(is_possible, button).clicked() {
                chosen = Some(command);
            }
        }
    });
    chosen
}

fn shortcut_name(context: &Context, shortcut: &KeyboardShortcut) -> String {
    let name = context.format_shortcut(shortcut).replace("Comma", ",");
    name.replace("Ctrl", &say!("desktop-key-control"))
}
