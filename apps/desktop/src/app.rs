//! The window: its top bar, its dialogs and the screen on show.

use std::path::Path;

use eframe::egui::{
    Align, CentralPanel, Context, Event, Frame, Layout, Margin, Panel, RichText, ThemePreference,
    Ui, Vec2, ViewportCommand,
};
use starhop_client::{Client, Portal, Session, Setup};
use starhop_format::Record;
use starhop_protocol::study::DraftEdit;
use starhop_rules::{Draft, Rules};
use starhop_store::{StoreError, Theme};
use starhop_table::printable;
use starhop_words::{Language, say};

use crate::files::{Errand, FileDialog, Outcome};
use crate::hosting::Hosting;
use crate::menu::{self, Command};
use crate::nudges::Nudges;
use crate::screens::{Destination, Screen};
use crate::scripts::{self, InputMethodKeys};
use crate::settings::SettingsDialog;
use crate::theme::{self, palette};
use crate::{board, double_click, widgets};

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

    pub(crate) fn open_file(&mut self, path: &Path) {
        self.problem = self.try_to_open(path).err();
    }

    fn try_to_open(&mut self, path: &Path) -> Result<(), String> {
        let opened =
            starhop_store::open_records(path).and_then(|records| self.open_records(records));
        opened.map_err(|error| printable(&error.to_string()))
    }

    /// Several games go to the library.
    fn open_records(&mut self, records: Vec<Record>) -> Result<(), StoreError> {
        let session = self.client.open_all(records)?;
        self.go_to(session.map_or(Destination::Library, Destination::game));
        Ok(())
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

    fn copy(&mut self, context: &Context) {
        if let Some(session) = self.session() {
            context.copy_text(session.text());
            self.notify(&say!("desktop-copied-game"));
        }
    }

    fn paste(&mut self, text: &str) {
        if starhop_store::is_empty(text.as_bytes()) {
            self.problem = Some(say!("desktop-pasted-nothing"));
            return;
        }
        if let Screen::Editor(screen) = &mut self.screen {
            return screen.editor.edit(&DraftEdit::Paste {
                text: text.to_owned(),
            });
        }
        if let Ok(position) = Draft::pasted(Rules::default(), text).and_then(Draft::build) {
            return self.go_to(Destination::Editor(position.into()));
        }
        match Record::all_from_bytes(text.as_bytes()) {
            Ok(records) => {
                self.problem = self
                    .open_records(records)
                    .err()
                    .map(|error| error.to_string())
            }
            Err(_) if is_message_with_link(text) => self.join(text),
            Err(error) => {
                let reason = error.to_string();
                self.problem = Some(say!("desktop-pasted-no-game", reason = reason));
            }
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

    fn top_bar(&mut self, ui: &mut Ui) {
        let page = palette(ui).page;
        ui.visuals_mut().widgets.inactive.weak_bg_fill = page;
        ui.visuals_mut().widgets.inactive.bg_stroke.color = page;

        let logo = widgets::space(ui, Vec2::splat(28.0));
        board::logo(ui, logo);
        ui.label(RichText::new(say!("app-name")).size(21.0));
        let is_home = matches!(self.screen, Screen::Home(_));
        if !is_home && ui.button(say!("desktop-home")).clicked() {
            self.go_to(Destination::Home);
        }

        self.server_buttons(ui);

        let has_game = self.session().is_some();
        let menu = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            menu::show(ui, has_game)
        });
        if let Some(command) = menu.inner {
            self.run(command, ui.ctx());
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

    fn server_buttons(&mut self, ui: &mut Ui) {
        let may_host = matches!(self.screen, Screen::Home(_) | Screen::Online(_));
        let hosting = if self.hosting.is_on() {
            Some(say!("hosting-is-on"))
        } else {
            may_host.then(|| say!("hosting-start"))
        };
        if let Some(label) = hosting
            && ui.button(label).clicked()
        {
            self.hosting.open(&self.client);
        }
        if let Some(path) = self.session().and_then(Session::tournament_page)
            && ui.button(say!("tournament-standings")).clicked()
        {
            self.go_to(Destination::Portal(path));
        }
        let on_screen = self.session().and_then(Session::link);
        if let Some(link) = &on_screen
            && ui.button(say!("portal-players")).clicked()
        {
            self.go_to(Destination::Portal(Portal::table_path(link)));
        }
        let waiting = self.client.waiting_games(on_screen.as_deref());
        if let Some(link) = waiting.first()
            && widgets::primary(ui, &say!("news-next-game", count = waiting.len())).clicked()
        {
            self.go_to(Destination::Watch(link.clone()));
        }
        if self.client.is_seeking() && ui.button(say!("news-seeking")).clicked() {
            self.go_to(Destination::Portal("play".to_owned()));
        }
    }

    fn problem_banner(&mut self, ui: &mut Ui) {
        if self.problem.is_none() {
            return;
        }
        theme::card(ui).show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                widgets::problem(ui, self.problem.as_deref());
                if ui.button(say!("desktop-dismiss")).clicked() {
                    self.problem = None;
                }
            });
        });
    }

    fn show_settings_dialog(&mut self, context: &Context) {
        let Some(dialog) = &mut self.settings_dialog else {
            return;
        };
        let is_done = dialog.show(context, &self.client);
        if is_done {
            self.settings_dialog = None;
        }
        // These two keep words that were made earlier.
        if self.fonts_for != Some(Language::spoken()) {
            match &mut self.screen {
                Screen::Home(_) => self.open(Destination::Home),
                Screen::Portal(portal) => portal.reload(),
                _ => {}
            }
        }
    }

    fn show_file_dialog(&mut self, context: &Context) {
        let Some(mut dialog) = self.file_dialog.take() else {
            return;
        };
        match dialog.show(context) {
            Outcome::Cancelled => {}
            Outcome::Waiting => self.file_dialog = Some(dialog),
            Outcome::Chosen(path) => {
                if let Err(problem) = self.do_errand(dialog.errand, &path) {
                    dialog.problem = Some(problem);
                    self.file_dialog = Some(dialog);
                }
            }
        }
    }

    fn do_errand(&mut self, errand: Errand, path: &Path) -> Result<(), String> {
        if errand == Errand::Open {
            return self.try_to_open(path);
        }
        let Screen::Game(game) = &mut self.screen else {
            return Ok(());
        };
        game.session
            .export(path, errand.usual_picture())
            .map_err(|error| say!("app-not-saved", reason = error.to_string()))
    }
}

fn is_press(event: &Event) -> bool {
    matches!(
        event,
        Event::Key { pressed: true, .. } | Event::PointerButton { pressed: true, .. }
    )
}

/// A record with a slip in it may hold an address too, but in a tag or a comment.
fn is_message_with_link(text: &str) -> bool {
    text.contains("://") && !text.contains("\"]") && !text.contains('{')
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
