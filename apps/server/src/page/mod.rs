//! The browser page: its files, built into the program, and its words.

mod files;
mod link;
mod qr;
mod routes;
mod words;

pub(crate) use routes::routes;
