//! Everything that the desktop and terminal apps do, apart from drawing and reading input.
//!
//! An app turns clicks and keys into [`Intent`]s, calls [`Session::poll`] when woken, and draws
//! the [`View`]. No call blocks on thinking or on the network. Local and online games go through
//! the same session.
//!
//! ```
//! use starhop_client::{Client, Intent, Setup, Time};
//!
//! let folder = tempfile::tempdir()?;
//! let client = Client::new(folder.path().into(), Time::running(), || {});
//! let mut session = client.start(&Setup::default());
//! session.send(Intent::Click("j4".parse()?));
//! assert_eq!(session.view().destinations.len(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod activity;
mod beginning;
mod board;
mod client;
mod coach;
mod editor;
mod filters;
mod heading;
mod household;
mod inbox;
mod intent;
mod job;
mod kept;
mod keyring;
mod language;
mod lobby;
mod net;
mod news;
mod partners;
mod picture;
mod portal;
mod practice;
mod released;
mod seat_change;
mod session;
mod setup;
mod shelf;
mod standings_return;
mod statistics;
mod versus;
mod view;

pub use client::Client;
pub use editor::Editor;
pub use filters::Filters;
pub use heading::Heading;
pub use inbox::Alert;
pub use intent::{Control, Intent, StudyIntent};
pub use lobby::{Lobby, LobbyRow};
pub use partners::Partners;
pub use picture::{Flight, Picture, Trace};
pub use portal::{
    FormEntry, OpenForm, Portal, PortalExit, ShownCodes, board_picture, local_time, qr_rows,
};
#[allow(deprecated)]
pub use released::Sitter;
pub use seat_change::SeatChange;
pub use session::Session;
pub use setup::{Field, Occupant, Setup};
pub use shelf::Shelf;
#[doc(hidden)]
pub use starhop_career::Facet;
#[doc(hidden)]
pub use starhop_protocol::Labelled;
pub use starhop_table::Time;
pub use statistics::{Figure, ResultRow, Statistics};
pub use view::{Card, HabitNote, MoveRow, OnlineView, ReviewView, SideCard, StudyView, View};
