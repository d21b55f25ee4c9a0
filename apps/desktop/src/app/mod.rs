//! The window: its dialogs and the screen on show.

mod documents;
mod top_bar;

use eframe::egui::{
    CentralPanel, Context, Event, Frame, Margin, Panel, ThemePreference, Ui, Vec2, ViewportCommand,
};
use starhop_client::{Client, Session, Setup};
use starhop_store::Theme;
use starhop_words::{Language, say};

use crate::files::FileDialog;
use crate::hosting::Hosting;
use crate::menu::{self, Command};
use crate::nudges::Nudges;
use crate::screens::{Destination, Screen};
use crate::scripts::{self, InputMethodKeys};
use crate::settings::SettingsDialog;
use crate::theme::{self, palette};
use crate::{double_click, widgets};

enum Exit {
    To(Destination),
    Quit,
}

/// A way out of a game that waits for a yes, since something would be lost.
struct Leaving {
    exit: Exit,
    question: String,
}

pub struct App {
    client: Client,
    screen: Screen,
    file_dialog: Option<FileDialog>,
    settings_dialog: Option<SettingsDialog>,
    leaving: Option<Leaving>,
    /// Shown until it is dismissed.
    problem: Option<String>,
    /// Known from the first frame on.
    window_size: Option<Vec2>,
    fonts_for: Option<Language>,
    nudges: Nudges,
    hosting: Hosting,
}

impl App {
    pub fn new(client: Client) -> App {
        App {
            screen: Screen::home(&client),
            problem: client.settings_problem(),
            client,
            file_dialog: None,
            settings_dialog: None,
            leaving: None,
            window_size: None,
            fonts_for: None,
            nudges: Nudges::new(),
            hosting: Hosting::default(),
        }
    }

    pub fn play(&mut self, session: Session) {
        self.go_to(Destination::game(session));
    }

    pub fn join(&mut self, link: &str) {
        self.go_to(Destination::Online(link.to_owned()));
    }

    /// From now on, hosting opens nothing to a network.
    pub fn keep_hosting_local(&mut self) {
        self.hosting.stays_local = true;
    }

    pub fn session(&self) -> Option<&Session> {
        match &self.screen {
            Screen::Game(game) => Some(&game.session),
            _ => None,
        }
    }

    /// Builds one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let context = ui.ctx().clone();
        self.dress(&context);
        self.take_input(&context);
        self.follow_news(&context);
        self.check_closing(&context);

        let bare = Frame::new().fill(palette(ui).page);
        Panel::top("bar")
            .frame(bare.inner_margin(Margin::symmetric(14, 8)))
            .show_separator_line(false)
            .show(ui, |ui| {
                ui.horizontal(|ui| self.top_bar(ui));
                self.problem_banner(ui);
            });

        let has_dialog = self.file_dialog.is_some()
            || self.settings_dialog.is_some()
            || self.leaving.is_some()
            || self.hosting.has_dialog();
        let screen = CentralPanel::no_frame()
            .frame(bare)
            .show(ui, |ui| self.screen.show(ui, &self.client, has_dialog));
        if let Some(destination) = screen.inner {
            self.go_to(destination);
            context.request_repaint();
        }

        if let Some(destination) = self.hosting.show(&context, &self.client) {
            self.go_to(destination);
        }
        self.show_settings_dialog(&context);
        self.show_file_dialog(&context);
        self.show_leaving_question(&context);
    }

    fn go_to(&mut self, destination: Destination) {
        let Some(question) = self.leaving_question() else {
            return self.open(destination);
        };
        let exit = Exit::To(destination);
        self.leaving = Some(Leaving { exit, question });
    }

    fn leaving_question(&self) -> Option<String> {
        self.session()?.leaving_question()
    }

    fn closing_question(&self) -> Option<String> {
        self.leaving_question().or_else(|| {
            self.hosting
                .is_on()
                .then(|| say!("hosting-closing-question"))
        })
    }

    /// Holds the window open if closing it would lose something.
    fn check_closing(&mut self, context: &Context) {
        if context.input(|input| input.viewport().close_requested())
            && let Some(question) = self.closing_question()
        {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            let exit = Exit::Quit;
            self.leaving = Some(Leaving { exit, question });
        }
    }

    fn show_leaving_question(&mut self, context: &Context) {
        let Some(leaving) = self.leaving.take() else {
            return;
        };
        match (widgets::ask(context, &leaving.question), leaving.exit) {
            (None, exit) => self.leaving = Some(Leaving { exit, ..leaving }),
            (Some(false), _) => {}
            (Some(true), Exit::To(destination)) => self.open(destination),
            (Some(true), Exit::Quit) => {
                // With the game and the server gone, there is nothing to ask about again.
                self.hosting.stop();
                self.open(Destination::Home);
                context.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    fn open(&mut self, destination: Destination) {
        match Screen::open(destination, &self.client) {
            Ok(screen) => self.screen = screen,
            Err(error) => self.problem = Some(error.to_string()),
        }
    }

    fn notify(&mut self, text: &str) {
        if let Screen::Game(game) = &mut self.screen {
            game.session.notify(text);
        }
    }

    /// Notes the window's size, and gives it its theme.
    fn dress(&mut self, context: &Context) {
        if self.window_size.is_none() {
            theme::install(context);
            double_click::install(context);
            context.add_plugin(InputMethodKeys::default());
            context.request_discard("the style has changed");
        }
        if self.fonts_for.replace(Language::spoken()) != Some(Language::spoken()) {
            scripts::install_fonts(context);
            context.request_repaint();
        }
        self.window_size = Some(context.content_rect().size() * context.zoom_factor());
        context.set_theme(match self.client.settings().theme {
            Theme::System => ThemePreference::System,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        });
    }

    fn run(&mut self, command: Command, context: &Context) {
        match command {
            Command::NewGame => self.go_to(Destination::new_game(Setup::last(&self.client))),
            Command::File(errand) => self.file_dialog = Some(FileDialog::new(errand)),
            Command::Copy => self.copy(context),
            Command::Paste => context.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::Settings => self.settings_dialog = Some(SettingsDialog::new(&self.client)),
            Command::Quit => context.send_viewport_cmd(ViewportCommand::Close),
        }
    }

    fn take_input(&mut self, context: &Context) {
        let dropped = context.input(|input| input.raw.dropped_files.first().cloned());
        if let Some(file) = dropped {
            self.open_file(file.path());
        }
        if !context.text_edit_focused() {
            for event in context.input(|input| input.events.clone()) {
                match event {
                    Event::Copy => self.copy(context),
                    Event::Paste(text) => self.paste(&text),
                    _ => {}
                }
            }
        }
        for command in menu::shortcuts(context, self.session().is_some()) {
            self.run(command, context);
        }
    }

    fn follow_news(&mut self, context: &Context) {
        let on_screen = self.session().and_then(Session::link);
        if let Some(link) = self
            .nudges
            .poll(context, &self.client, on_screen.as_deref())
        {
            self.go_to(Destination::Watch(link));
        }
        self.follow_tournament(context, on_screen.as_deref());
    }

    /// Goes to each new game of a tournament, and back to its standings.
    fn follow_tournament(&mut self, context: &Context, on_screen: Option<&str>) {
        match &mut self.screen {
            Screen::Portal(portal) if portal.is_projected() => return,
            Screen::Game(game) if context.input(|input| input.events.iter().any(is_press)) => {
                game.session.stay()
            }
            _ => {}
        }
        if let Some(link) = self.client.take_call(on_screen) {
            self.go_to(Destination::Watch(link));
        } else if let Screen::Game(game) = &mut self.screen
            && let Some(path) = game.session.due_page()
        {
            game.session.stay();
            self.go_to(Destination::Portal(path));
        }
    }

    fn show_settings_dialog(&mut self, context: &Context) {
        let Some(dialog) = &mut self.settings_dialog else {
            return;
        };
        let is_done = dialog.show(context, &self.client);
        if is_done {
            self.settings_dialog = None;
        }
        if self.fonts_for != Some(Language::spoken()) {
            self.reword();
        }
    }

    /// These screens keep words that were made earlier.
    fn reword(&mut self) {
        match &mut self.screen {
            Screen::Home(_) => self.open(Destination::Home),
            Screen::Library(_) => self.open(Destination::Library),
            Screen::Record(_) => self.open(Destination::Record),
            Screen::Online(_) => self.open(Destination::last_server(&self.client)),
            Screen::Portal(portal) => portal.reload(),
            _ => {}
        }
    }
}

fn is_press(event: &Event) -> bool {
    matches!(
        event,
        Event::Key { pressed: true, .. } | Event::PointerButton { pressed: true, .. }
    )
}

impl eframe::App for App {
    /// Also runs while the window is hidden, so that computers and clocks go on.
    fn logic(&mut self, context: &Context, _: &mut eframe::Frame) {
        if let Screen::Game(game) = &mut self.screen {
            game.poll(context);
        }
        self.follow_news(context);
        self.check_closing(context);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        if let Some(size) = self.window_size {
            let size = [size.x.round(), size.y.round()];
            self.client
                .change_settings(|settings| settings.window = size);
        }
    }
}
