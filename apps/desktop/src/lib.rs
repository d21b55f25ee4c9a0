//! The `starhop-desktop` program. It lays out, draws and animates; the game itself is a
//! `starhop-client` session.
//!
//! This is a library only so that tests and packaging can reach it.
#![doc(hidden)]

mod app;
mod board;
mod double_click;
mod files;
mod hosting;
mod invitation;
mod menu;
mod nudges;
mod screens;
mod scripts;
mod settings;
mod sound;
mod theme;
mod widgets;

use std::path::{Path, PathBuf};

use eframe::egui::{Context, ViewportBuilder};
use starhop_client::{Client, Time};
use starhop_store::Settings;
use starhop_words::say;

pub use app::App;

const SMALLEST_WINDOW: [f32; 2] = [720.0, 540.0];
const LARGEST_WINDOW: f32 = 8_000.0;

#[derive(clap::Parser)]
#[command(
    name = "starhop-desktop",
    version,
    about = say!("desktop-help-about"),
    after_help = say!("help-home-folder")
)]
pub struct Arguments {
    #[arg(help = say!("desktop-help-game"))]
    game: Option<PathBuf>,
}

impl Arguments {
    pub fn run(self) -> Result<(), String> {
        let folder = starhop_store::data_folder().map_err(|error| error.to_string())?;
        let options = eframe::NativeOptions {
            viewport: window(&folder),
            ..Default::default()
        };
        let create: eframe::AppCreator<'_> =
            Box::new(|creation| Ok(Box::new(self.app(folder, creation.egui_ctx.clone()))));
        eframe::run_native(&say!("app-name"), options, create).map_err(|error| {
            // The library puts its own source location before the cause.
            let error = error.to_string();
            let cause = error.rsplit(": ").next().unwrap_or_default();
            say!("desktop-no-window", cause = cause)
        })
    }

    fn app(&self, folder: PathBuf, context: Context) -> App {
        let client = Client::new(folder, Time::running(), move || context.request_repaint());
        client.follow_news();
        let mut app = App::new(client);
        if let Some(game) = &self.game {
            match game.to_str() {
                Some(link) if link.contains("://") => app.join(link),
                _ => app.open_file(game),
            }
        }
        app
    }
}

/// The window at the size that it last had.
fn window(folder: &Path) -> ViewportBuilder {
    let saved = Settings::load(folder).unwrap_or_default().window;
    // Unlike `clamp`, this also mends a size that is not a number.
    let size = [0, 1].map(|side| saved[side].max(SMALLEST_WINDOW[side]).min(LARGEST_WINDOW));
    ViewportBuilder::default()
        .with_app_id("starhop")
        .with_inner_size(size)
        .with_min_inner_size(SMALLEST_WINDOW)
        .with_icon(board::icon())
}
