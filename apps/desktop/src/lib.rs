//! The `starhop-desktop` program. It lays out, draws and animates; the game itself is a `starhop-client` session.
//!
//! This is a library only so that tests and packaging can reach it.
#![doc(hidden)]

mod app;
mod board;
mod files;
mod screens;
mod settings;
mod sound;
mod theme;
mod widgets;

use std::path::PathBuf;

use eframe::egui::ViewportBuilder;
use starhop_client::{Client, Time};
use starhop_store::Settings;

pub use app::App;

const SMALLEST_WINDOW: [f32; 2] = [720.0, 540.0];
const LARGEST_WINDOW: f32 = 8_000.0;

/// Chinese Checkers on the desktop.
#[derive(clap::Parser)]
#[command(
    name = "starhop-desktop",
    version,
    after_help = "STARHOP_HOME overrides the folder for saved games and settings."
)]
pub struct Arguments {
    /// A .hop record to open, or the link of an online game
    game: Option<PathBuf>,
}

impl Arguments {
    pub fn run(self) -> Result<(), String> {
        let folder = starhop_store::data_folder().map_err(|error| error.to_string())?;
        let saved = Settings::load(&folder).unwrap_or_default().window;
        let size = [0, 1].map(|side| saved[side].max(SMALLEST_WINDOW[side]).min(LARGEST_WINDOW));
        let viewport = ViewportBuilder::default()
            .with_app_id("starhop")
            .with_inner_size(size)
            .with_min_inner_size(SMALLEST_WINDOW);
        let options = eframe::NativeOptions {
            viewport: viewport.with_icon(board::icon()),
            ..Default::default()
        };
        let create = |creation: &eframe::CreationContext<'_>| {
            let context = creation.egui_ctx.clone();
            let mut app = App::new(Client::new(folder, Time::running(), move || {
                context.request_repaint()
            }));
            match self
                .game
                .as_deref()
                .map(|game| (game, game.to_str().filter(|text| text.contains("://"))))
            {
                Some((_, Some(link))) => app.join(link),
                Some((path, None)) => app.open_file(path),
                None => {}
            }
            Ok(Box::new(app) as Box<dyn eframe::App>)
        };
        eframe::run_native("Starhop", options, Box::new(create)).map_err(|error| {
            // The library puts its own source location before the cause.
            let cause = error.to_string().rsplit(": ").next().unwrap_or_default().to_owned();
            format!("cannot open a window ({cause}).\nWithout a display, play in the terminal: run starhop.")
        })
    }
}
