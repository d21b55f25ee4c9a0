//! The `starhop` program: the terminal app and the command line.
//!
//! This is a library only so that tests and packaging can reach it. The commands and flags are the
//! interface.
#![doc(hidden)]

mod arguments;
mod columns;
mod commands;
mod ending;
mod sparkline;
mod tui;

pub use arguments::Arguments;
pub use commands::CcpRequest;
pub use tui::{App, Characters, Colours, Look, Request};
