//! The tests that cross crates and apps, in one program so that it links once.

mod architecture;
mod career;
mod coach;
mod compatibility;
mod computers;
mod conformance;
mod crashes;
mod desktop;
mod engine;
mod hosting;
mod identity;
mod online;
mod records;
mod released_words;
mod rules;
mod selection;
mod server;
mod server_rows;
mod server_versions;
mod sessions;
mod sides;
mod sockets;
mod storage;
mod support;
mod tables;
mod terminal;
