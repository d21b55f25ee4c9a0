//! The Starhop server as a library: open a data folder, then serve it on a listener until told to
//! stop.
//!
//! A change to a game is on disk before anyone hears of it. Server time stands still while the
//! server is down, or cannot store a move.
//!
//! ```
//! use starhop_server::{Config, Server};
//!
//! # #[tokio::main] async fn main() -> anyhow::Result<()> {
//! let folder = tempfile::tempdir()?;
//! let server = Server::open(Config::new(folder.path().into()))?;
//! let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await?;
//! let stop_at_once = async {};
//! server.serve(listener, stop_at_once).await?;
//! # Ok(()) }
//! ```

// What every part may use.
mod attempts;
mod board;
mod config;
mod error;
mod http;
mod ids;
mod limits;
mod sequence;
mod shutdown;
mod storage;
mod uninterrupted;

// The subjects. `games` uses `players` and `ratings`, and the others use those and a few of each other.
mod accounts;
mod admin;
mod careers;
mod games;
mod lobby;
mod news;
mod online;
mod page;
mod pairing;
mod players;
mod portal;
mod practice;
mod profiles;
mod push;
mod ratings;
mod reference;
mod studies;
mod thinking;
mod tournaments;

// What puts them together.
mod health;
mod home;
mod metrics;
mod server;
mod society;

pub use admin::set_admin;
pub use config::{Arguments, Config, Task};
pub use home::HomeServer;
pub use server::Server;
pub use starhop_table::Time;
pub use storage::{backup, restore};
