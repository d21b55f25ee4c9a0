//! The window: its top bar, its shortcuts, its dialogs and the screen on show.

use std::path::Path;

use eframe::egui::{
    Align, Button, CentralPanel, Context, Event, Frame, Key, KeyboardShortcut, Layout, Margin,
    Modifiers, Panel, RichText, Sense, ThemePreference, Ui, Vec2, ViewportCommand,
};
use starhop_client::{Client, Session, Setup};
use starhop_format::Record;
use starhop_store::Theme;

use crate::files::{Errand, FileDialog, Outcome};
use crate::screens::{Online, Screen};
use crate::theme::{self, palette};
use crate::{board, settings};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Command {
    NewGame,
    File(Errand),
    Copy,
    Paste,
    Settings,
    Quit,
}

const MENU: [(Command, &str, Key); 8] = [
    (Command::NewGame, "New game…", Key::N),
    (Command::File(Errand::Open), "Open…", Key::O),
    (Command::File(Errand::Save), "Save as…", Key::S),
    (Command::File(Errand::Export), "Export a picture…", Key::E),
    (Command::Copy, "Copy game as text", Key::C),
    (Command::Paste, "Paste a game", Key::V),
    (Command::Settings, "Settings…", Key::Comma),
    (Command::Quit, "Quit", Key::Q),
];

pub struct App {
    client: Client,
    screen: Screen,
    file_dialog: Option<FileDialog>,
    /// The name being typed, while the settings are open.
    settings: Option<String>,
    /// Shown until it is dismissed.
    problem: Option<String>,
    window: Option<Vec2>,
}

impl App {
    pub fn new(client: Client) -> App {
        App {
            screen: Screen::home(&client),
            problem: client.settings_problem(),
            client,
            file_dialog: None,
            settings: None,
            window: None,
        }
    }

    pub fn play(&mut self, session: Session) {
        self.screen = Screen::game(session);
    }

    pub fn join(&mut self, link: &str) {
        self.screen = Screen::Online(Box::new(Online::at(&self.client, link)));
    }

    pub fn session(&self) -> Option<&Session> {
        if let Screen::Game(game) = &self.screen {
            Some(&game.session)
        } else {
            None
        }
    }

    pub(crate) fn open_file(&mut self, path: &Path) {
        self.problem = self.open(starhop_store::read_record(path)).err();
    }

    fn open(&mut self, read: Result<Record, impl ToString>) -> Result<(), String> {
        read.map(|record| self.play(self.client.open(record)))
            .map_err(|error| starhop_table::printable(&error.to_string()))
    }

    fn notify(&mut self, text: &str) {
        if let Screen::Game(game) = &mut self.screen {
            game.session.notify(text);
        }
    }

    fn allows(&self, command: Command) -> bool {
        self.session().is_some()
            || !matches!(
                command,
                Command::Copy | Command::File(Errand::Save | Errand::Export)
            )
    }

    fn run(&mut self, command: Command, context: &Context) {
        match command {
            Command::NewGame => self.screen = Screen::new_game(Setup::last(&self.client)),
            Command::File(errand) => self.file_dialog = Some(FileDialog::new(errand)),
            Command::Copy => {
                self.session()
                    .into_iter()
                    .for_each(|session| context.copy_text(session.text()));
                self.notify("The game was copied as text.");
            }
            Command::Paste => context.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::Settings => self.settings = Some(self.client.settings().name.clone()),
            Command::Quit => context.send_viewport_cmd(ViewportCommand::Close),
        }
    }

    fn take_input(&mut self, context: &Context) {
        if let Some(path) = context.input(|input| {
            input
                .raw
                .dropped_files
                .first()
                .map(|file| file.path().to_owned())
        }) {
            self.open_file(&path);
        }
        let is_typing = context.text_edit_focused();
        for event in context
            .input(|input| input.events.clone())
            .into_iter()
            .filter(|_| !is_typing)
        {
            match event {
                Event::Copy if self.allows(Command::Copy) => self.run(Command::Copy, context),
                Event::Paste(text) if text.trim_start().starts_with("http") => self.join(&text),
                Event::Paste(text) => {
                    self.problem = self
                        .open(Record::from_bytes(text.as_bytes()))
                        .err()
                        .map(|reason| format!("The pasted text is not a game: {reason}"));
                }
                _ => {}
            }
        }
        // The system turns the keys for copy and paste into the events above.
        for (command, _, key) in MENU
            .into_iter()
            .filter(|(command, ..)| !matches!(command, Command::Copy | Command::Paste))
        {
            if self.allows(command)
                && context.input_mut(|input| input.consume_key(Modifiers::COMMAND, key))
            {
                self.run(command, context);
            }
        }
    }

    fn top_bar(&mut self, ui: &mut Ui) {
        ui.visuals_mut().widgets.inactive.weak_bg_fill = palette(ui).page;
        ui.visuals_mut().widgets.inactive.bg_stroke.color = palette(ui).page;
        let (logo, _) = ui.allocate_exact_size(Vec2::splat(28.0), Sense::hover());
        board::logo(ui, logo);
        ui.label(RichText::new("Starhop").size(21.0));
        if !matches!(self.screen, Screen::Home(_)) && ui.button("Home").clicked() {
            self.screen = Screen::home(&self.client);
        }
        let mut chosen = None;
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            chosen = ui.button("Settings").clicked().then_some(Command::Settings);
            ui.menu_button("Game", |ui| {
                for (command, label, key) in MENU {
                    let shortcut = ui
                        .ctx()
                        .format_shortcut(&KeyboardShortcut::new(Modifiers::COMMAND, key));
                    if ui
                        .add_enabled(
                            self.allows(command),
                            Button::new(label).shortcut_text(shortcut),
                        )
                        .clicked()
                    {
                        chosen = Some(command);
                    }
                }
            });
        });
        chosen
            .into_iter()
            .for_each(|command| self.run(command, ui.ctx()));
    }

    fn dialogs(&mut self, context: &Context) {
        self.settings = self
            .settings
            .take()
            .and_then(|mut name| settings::show(context, &self.client, &mut name).then_some(name));
        let Some(mut dialog) = self.file_dialog.take() else {
            return;
        };
        let done = match (dialog.show(context), self.session()) {
            (Outcome::Waiting, _) => return self.file_dialog = Some(dialog),
            (Outcome::Chosen(path), _) if dialog.errand == Errand::Open => {
                self.open(starhop_store::read_record(&path))
            }
            (Outcome::Chosen(path), Some(session)) => {
                let saved = session
                    .save_as(&path)
                    .map_err(|error| format!("Not saved. {error}"));
                saved.map(|()| self.notify(&format!("Saved as {}.", path.display())))
            }
            _ => Ok(()),
        };
        dialog.problem = done.err();
        self.file_dialog = Some(dialog).filter(|dialog| dialog.problem.is_some());
    }

    /// Builds one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let context = ui.ctx().clone();
        if self
            .window
            .replace(context.content_rect().size() * context.zoom_factor())
            .is_none()
        {
            theme::install(&context);
            context.request_discard("the style has changed");
        }
        context.set_theme(match self.client.settings().theme {
            Theme::System => ThemePreference::System,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        });
        self.take_input(&context);
        let bare = Frame::new().fill(palette(ui).page);
        Panel::top("bar")
            .frame(bare.inner_margin(Margin::symmetric(14, 8)))
            .show_separator_line(false)
            .show(ui, |ui| {
                ui.horizontal(|ui| self.top_bar(ui));
                if let Some(problem) = self.problem.clone() {
                    theme::card(ui).show(ui, |ui| {
                        ui.horizontal_wrapped(|ui| {
                            crate::widgets::problem(ui, Some(&problem));
                            self.problem.take_if(|_| ui.button("Dismiss").clicked());
                        });
                    });
                }
            });
        let has_dialog = self.file_dialog.is_some() || self.settings.is_some();
        match CentralPanel::no_frame()
            .frame(bare)
            .show(ui, |ui| self.screen.show(ui, &self.client, has_dialog))
            .inner
        {
            Some(Ok(next)) => {
                self.screen = next;
                context.request_repaint();
            }
            Some(Err(error)) => self.problem = Some(error.to_string()),
            None => {}
        }
        self.dialogs(&context);
    }
}

impl eframe::App for App {
    /// Also runs while the window is hidden, so that computers and clocks go on.
    fn logic(&mut self, context: &Context, _: &mut eframe::Frame) {
        if let Screen::Game(game) = &mut self.screen {
            game.poll(context);
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        if let Some(size) = self.window {
            self.client
                .change_settings(|settings| settings.window = [size.x.round(), size.y.round()]);
        }
    }
}
