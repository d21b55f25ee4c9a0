//! The terminal app: a stack of screens over one client.

mod app;
mod board;
mod canvas;
mod cursor;
mod filter_bar;
mod hints;
mod input;
mod layout;
mod look;
mod prompt;
mod record_page;
mod screen;
mod screens;
mod scroll;
mod terminal;
mod typed_line;

pub use app::{App, Request};
pub use look::{Characters, Colours, Look};
pub(crate) use record_page::record_lines;
pub(crate) use terminal::run;
