//! Games that come and go by file or clipboard.

use std::path::Path;

use eframe::egui::Context;
use starhop_format::Record;
use starhop_protocol::study::DraftEdit;
use starhop_rules::{Draft, Rules};
use starhop_store::StoreError;
use starhop_table::printable;
use starhop_words::say;

use super::App;
use crate::files::{Errand, Outcome};
use crate::screens::{Destination, Screen};

impl App {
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

    pub(super) fn copy(&mut self, context: &Context) {
        if let Some(session) = self.session() {
            context.copy_text(session.text());
            self.notify(&say!("desktop-copied-game"));
        }
    }

    pub(super) fn paste(&mut self, text: &str) {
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

    pub(super) fn show_file_dialog(&mut self, context: &Context) {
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

/// A record with a slip in it may hold an address too, but in a tag or a comment.
fn is_message_with_link(text: &str) -> bool {
    text.contains("://") && !text.contains("\"]") && !text.contains('{')
}
