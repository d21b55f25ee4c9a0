//! Opening and saving files.

use std::fs;
use std::path::Path;

use eframe::egui::{Event, ViewportCommand, ViewportEvent, ViewportId};
use starhop_client::{Client, Time};

use super::{assert_shows, showing};
use crate::support::screens::Desktop;
use crate::support::{Person, record, type_move};

/// Chooses a command of the menu, and types a path for it.
fn name_file(desktop: &mut Desktop, command: &str, path: &Path) {
    desktop.click("Game").click(command).settle();
    desktop.type_into("File path", &path.display().to_string());
}

#[test]
fn a_file_gets_the_name_that_was_typed() {
    let person = Person::new("");
    let file = |name: &str| person.folder.path().join(name);
    let read = |name: &str| fs::read_to_string(file(name)).unwrap();
    let bystanders = ["round.svg", "final.hop"];
    for name in bystanders {
        fs::write(file(name), "someone's work").unwrap();
    }
    let mut desktop = showing(&person, record("j4-k5"));
    name_file(&mut desktop, "Export a picture", &file("round.2"));
    desktop.click("Export");
    name_file(&mut desktop, "Save as", &file("final"));
    desktop.click("Save");
    assert!(read("round.2").starts_with("<svg"));
    assert!(read("final").contains("j4-k5"));
    assert_eq!(bystanders.map(read), ["someone's work"; 2]);

    name_file(&mut desktop, "Export a picture", &file("final"));
    assert_shows(desktop.click("Replace"), "holds a game's record");
    assert!(read("final").contains("1. j4-k5"));
}

#[derive(Debug)]
struct Dropped(std::path::PathBuf);

impl eframe::egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

#[test]
fn nothing_empty_takes_the_place_of_the_game_on_show() {
    let person = Person::new("");
    let path = person.folder.path().join("none.hop");
    fs::write(&path, "\u{FEFF}\r\n").unwrap();
    let mut desktop = showing(&person, record("j4-k5"));
    name_file(&mut desktop, "Open…", &path);
    assert_shows(desktop.click("Open"), "none.hop: it is empty");
    desktop.click("Cancel");

    desktop.0.event(Event::Paste(" \n".into()));
    assert_shows(desktop.settle(), "The pasted text is empty");
    let dropped = std::sync::Arc::new(Dropped(path));
    desktop.0.input_mut().dropped_files.push(dropped);
    assert_shows(desktop.settle(), "none.hop: it is empty");
    assert_eq!(desktop.view().moves.len(), 1);
}

#[test]
fn a_game_that_is_not_saved_is_not_left_without_a_question() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path().join("home");
    fs::write(&home, "in the way").unwrap();
    let client = Client::new(home, Time::frozen(), || {});
    let mut session = client.open(record(""));
    type_move(&mut session, "j4-k5");
    let question = session.leaving_question().unwrap();
    let mut desktop = Desktop::new(&client);
    desktop.0.state_mut().play(session);

    assert_shows(desktop.settle().click("Home").settle(), &question);
    assert_eq!(desktop.answer("No").view().moves.len(), 1);

    let window = desktop.0.input_mut().viewports.entry(ViewportId::ROOT);
    window.or_default().events.push(ViewportEvent::Close);
    desktop.0.step();
    let commands = &desktop.0.output().viewport_output[&ViewportId::ROOT].commands;
    assert!(commands.contains(&ViewportCommand::CancelClose));
    assert_shows(desktop.settle(), &question);
    assert!(desktop.answer("Yes").0.state().session().is_none());
}
