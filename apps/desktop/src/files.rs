//! The dialog for opening and saving. It has its own path field, since the system's chooser may be missing.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, channel};

use eframe::egui::{Context, Id, Modal};
use starhop_store::typed_path;

use crate::widgets::{field, muted, primary, problem, was_entered};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Errand {
    Open,
    Save,
    Export,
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
    is_new: bool,
}

impl FileDialog {
    pub(crate) fn new(errand: Errand) -> FileDialog {
        let path = ["~/", "~/game.hop", "~/game.svg"][errand as usize].to_owned();
        FileDialog {
            errand,
            problem: None,
            path,
            browsing: None,
            is_new: true,
        }
    }

    fn browse(&mut self, context: &Context) {
        let ((sender, chosen), errand, context) = (channel(), self.errand, context.clone());
        self.browsing = Some(chosen);
        std::thread::spawn(move || {
            let (kind, extension) = if errand == Errand::Export {
                ("SVG picture", "svg")
            } else {
                ("Starhop game", "hop")
            };
            let chooser = rfd::FileDialog::new().add_filter(kind, &[extension]);
            let chosen = if errand == Errand::Open {
                chooser.pick_file()
            } else {
                chooser
                    .set_file_name(format!("game.{extension}"))
                    .save_file()
            };
            let _ = sender.send(chosen);
            context.request_repaint();
        });
    }

    /// The typed path. A picture always gets its extension, since that is what makes it one.
    fn typed(&self) -> PathBuf {
        let path = typed_path(&self.path);
        match self.errand {
            Errand::Export => path.with_extension("svg"),
            Errand::Save if path.extension().is_none() => path.with_extension("hop"),
            _ => path,
        }
    }

    pub(crate) fn show(&mut self, context: &Context) -> Outcome {
        match self
            .browsing
            .as_ref()
            .and_then(|chosen| chosen.try_recv().ok())
        {
            Some(Some(path)) if self.errand == Errand::Export => {
                return Outcome::Chosen(path.with_extension("svg"));
            }
            Some(Some(path)) => return Outcome::Chosen(path),
            Some(None) => {
                self.problem = Some("No file was chosen. You can type its path instead.".into())
            }
            None => {}
        }
        let modal = Modal::new(Id::unique("file")).show(context, |ui| {
            ui.set_width(440.0);
            ui.heading(["Open a game", "Save the game", "Export a picture"][self.errand as usize]);
            let path = field(ui, &mut self.path, "File path", f32::INFINITY);
            if std::mem::take(&mut self.is_new) {
                path.request_focus();
            }
            let replaces = self.errand != Errand::Open && self.typed().is_file();
            if replaces {
                muted(ui, "A file of that name exists.");
            }
            problem(ui, self.problem.as_deref());
            let buttons = ui.horizontal(|ui| {
                let verb = if replaces {
                    "Replace"
                } else {
                    ["Open", "Save", "Export"][self.errand as usize]
                };
                let is_chosen = primary(ui, verb).clicked() || (was_entered(&path) && !replaces);
                if ui.button("Browse…").clicked() {
                    self.browse(context);
                }
                if ui.button("Cancel").clicked() {
                    Outcome::Cancelled
                } else if is_chosen {
                    Outcome::Chosen(self.typed())
                } else {
                    Outcome::Waiting
                }
            });
            buttons.inner
        });
        if modal.should_close() {
            Outcome::Cancelled
        } else {
            modal.inner
        }
    }
}
