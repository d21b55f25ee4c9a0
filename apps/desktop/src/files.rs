//! The dialog for opening and saving. It has its own path field, since the system's chooser may be
//! missing.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, channel};

use eframe::egui::{Context, Id, Modal, Ui};
use starhop_picture::Kind;
use starhop_store::typed_path;
use starhop_words::{Language, say};

use crate::widgets::{field, muted, primary, problem, was_entered};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Errand {
    Open,
    Save,
    Export,
    Animate,
}

impl Errand {
    fn heading(self) -> String {
        match self {
            Errand::Open => say!("desktop-file-open-heading"),
            Errand::Save => say!("desktop-file-save-heading"),
            Errand::Export => say!("desktop-file-export-heading"),
            Errand::Animate => say!("desktop-file-animate-heading"),
        }
    }

    fn verb(self) -> String {
        match self {
            Errand::Open => say!("desktop-file-open"),
            Errand::Save => say!("desktop-file-save"),
            Errand::Export | Errand::Animate => say!("desktop-file-export"),
        }
    }

    fn kind_of_file(self) -> String {
        match self {
            Errand::Open | Errand::Save => say!("desktop-file-kind-game"),
            Errand::Export | Errand::Animate => say!("desktop-file-kind-picture"),
        }
    }

    /// The usual one first.
    fn extensions(self) -> &'static [&'static str] {
        match self {
            Errand::Open | Errand::Save => &["hop"],
            Errand::Export => &["png", "svg"],
            Errand::Animate => &["gif"],
        }
    }

    /// What to draw if the file's name does not say. With nothing, it is a record.
    pub(crate) fn usual_picture(self) -> Option<Kind> {
        match self {
            Errand::Open | Errand::Save => None,
            Errand::Export => Some(Kind::Svg),
            Errand::Animate => Some(Kind::Gif),
        }
    }

    fn suggested_name(self) -> String {
        if self == Errand::Open {
            return String::new();
        }
        format!("{}.{}", say!("desktop-file-stem"), self.extensions()[0])
    }

    /// Blocks until the system's chooser closes.
    fn ask_the_system(self) -> Option<PathBuf> {
        let chooser = rfd::FileDialog::new().add_filter(self.kind_of_file(), self.extensions());
        if self == Errand::Open {
            return chooser.pick_file();
        }
        chooser.set_file_name(self.suggested_name()).save_file()
    }
}

pub(crate) enum Outcome {
    Waiting,
    Cancelled,
    Chosen(PathBuf),
}

pub(crate) struct FileDialog {
    pub(crate) errand: Errand,
    pub(crate) problem: Option<String>,
    path: String,
    browsing: Option<Receiver<Option<PathBuf>>>,
    needs_focus: bool,
}

impl FileDialog {
    pub(crate) fn new(errand: Errand) -> FileDialog {
        FileDialog {
            errand,
            problem: None,
            path: format!("~/{}", errand.suggested_name()),
            browsing: None,
            needs_focus: true,
        }
    }

    pub(crate) fn show(&mut self, context: &Context) -> Outcome {
        if let Some(path) = self.browsed() {
            return Outcome::Chosen(path);
        }
        let modal = Modal::new(Id::unique("file")).show(context, |ui| self.form(ui));
        if modal.should_close() {
            return Outcome::Cancelled;
        }
        modal.inner
    }

    fn form(&mut self, ui: &mut Ui) -> Outcome {
        ui.set_width(440.0);
        ui.heading(self.errand.heading());
        let hint = say!("desktop-file-path");
        let path = field(ui, &mut self.path, &hint, f32::INFINITY);
        if self.needs_focus {
            self.needs_focus = false;
            path.request_focus();
        }
        let replaces = self.errand != Errand::Open && self.typed().is_file();
        if replaces {
            muted(ui, &say!("desktop-file-exists"));
        }
        problem(ui, self.problem.as_deref());

        let verb = if replaces {
            say!("desktop-file-replace")
        } else {
            self.errand.verb()
        };
        let mut outcome = Outcome::Waiting;
        ui.horizontal(|ui| {
            if primary(ui, &verb).clicked() || (was_entered(&path) && !replaces) {
                outcome = Outcome::Chosen(self.typed());
            }
            if ui.button(say!("desktop-file-browse")).clicked() {
                self.browse(ui.ctx().clone());
            }
            if ui.button(say!("app-cancel")).clicked() {
                outcome = Outcome::Cancelled;
            }
        });
        outcome
    }

    fn browse(&mut self, context: Context) {
        let (sender, receiver) = channel();
        self.browsing = Some(receiver);
        let errand = self.errand;
        std::thread::spawn(Language::carried(move || {
            let _ = sender.send(errand.ask_the_system());
            context.request_repaint();
        }));
    }

    /// The file from the system's chooser, once it has answered.
    fn browsed(&mut self) -> Option<PathBuf> {
        let answer = self.browsing.as_ref()?.try_recv().ok()?;
        if answer.is_none() {
            self.problem = Some(say!("desktop-file-none-chosen"));
        }
        answer
    }

    fn typed(&self) -> PathBuf {
        typed_path(&self.path)
    }
}
