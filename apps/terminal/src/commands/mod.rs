//! The commands. Results go to standard output, and everything else to standard error.

mod analyse;
mod engine;
mod library;
mod matches;
mod play;
mod position;
mod reading;
mod review;
mod writing;

use anyhow::Result;

use crate::arguments::{Arguments, Command};
use crate::tui;
pub use engine::CcpRequest;
use starhop_words::Language;
use writing::print;

impl Arguments {
    /// Carries out the command, or opens the terminal app if there is none.
    pub fn run(self) -> Result<()> {
        let Some(command) = self.command else {
            return tui::run(self.ascii, |_| {});
        };
        if command.is_for_programs() {
            return Language::ENGLISH.speak(|| command.run(self.ascii));
        }
        command.run(self.ascii)
    }
}

impl Command {
    /// What programs read is the same in every language.
    fn is_for_programs(&self) -> bool {
        match self {
            Command::Engine => true,
            Command::Show { json, .. } | Command::Stats { json, .. } => *json,
            Command::Analyse(options) => options.json,
            Command::Match(options) => options.json,
            Command::Review(options) => options.json,
            _ => false,
        }
    }

    fn run(self, ascii: bool) -> Result<()> {
        match self {
            Command::Play(options) => play::play(&options, ascii),
            Command::Join(options) => play::join(&options, ascii),
            Command::Study(source) => play::study(&source, ascii),
            Command::Analyse(options) => print(|out| analyse::run(&options, out)),
            Command::Engine => engine::run(),
            Command::Show { game, json } => print(|out| position::show(&game, json, out)),
            Command::Moves(game) => print(|out| position::moves(&game, out)),
            Command::Perft { depth, game } => print(|out| position::perft(&game, depth, out)),
            Command::Best(options) => print(|out| position::best(&options, out)),
            Command::Solve { game, movetime } => print(|out| position::solve(&game, movetime, out)),
            Command::Render { game, output } => print(|out| position::render(&game, &output, out)),
            Command::Match(options) => print(|out| matches::run(&options, out)),
            Command::Review(options) => print(|out| review::run(&options, out)),
            Command::Games(options) => print(|out| library::list(&options, out)),
            Command::Stats { player, json } => {
                print(|out| library::stats(player.as_deref(), json, out))
            }
            Command::Import { file } => print(|out| library::import(&file, out)),
            Command::Export { id, file } => print(|out| library::export(id, &file, out)),
            Command::Delete { id } => library::delete(id),
        }
    }
}
