//! The one referee: a [`Table`] turns a seat's command and the time into events or a refusal.
//!
//! Local play runs it in process and the server runs one per game. A table does no I/O and reads no clock: callers
//! pass the time in. Its revision only grows, and changes exactly when the move list does.
//!
//! The policy around a game is here too: forced passes, the seating of a rematch, and what each person
//! may do now ([`Table::permissions`]).
//!
//! ```
//! use starhop_rules::{Game, Seat};
//! use starhop_table::{Command, Refusal, Table};
//!
//! let mut table = Table::new(Game::new("classic".parse()?), Vec::new(), Some("5m+3s".parse()?), 0);
//! table.apply(Seat::FIRST, Command::Move("j4-k5".parse()?), 0)?;
//! let again = table.apply(Seat::FIRST, Command::Move("k5-l6".parse()?), 900);
//! assert_eq!(again, Err(Refusal::NotYourTurn));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arranging;
mod blockade;
mod clocks;
mod command;
mod happening;
mod permissions;
mod player;
mod policy;
mod released;
mod seating;
mod standpoint;
mod table;
mod takeback;
mod time;
mod time_control;

pub use blockade::Blockade;
pub use command::{Command, Event, Offer, OfferKind, Refusal};
pub use happening::{Happening, HappeningKind};
pub use permissions::{Act, Permissions};
pub use player::{Player, is_blank, printable};
pub use standpoint::Standpoint;
pub use table::Table;
pub use time::Time;
pub use time_control::{BadClock, TimeControl, share_of_clock, span_label};

/// A time or a span in milliseconds. Times count from any origin that the caller keeps to.
pub type Millis = u64;
