//! Who plays whom in a tournament, and who leads it.
//!
//! Standings and each next round are worked out afresh from the results, so a correction needs no undoing. Nothing here
//! does I/O or reads a clock. It serves Starhop's own programs, and is not promised to others.
//!
//! ```
//! use starhop_tournament::{Entrant, Kind, System, Terms, Tournament};
//!
//! let mut club = Tournament::new(Terms::new(System::Knockout, 2, None)?, 0);
//! for name in ["Ada", "Ben"] {
//!     club.enter(Entrant::new(name, name, Kind::Offline))?;
//! }
//! club.start()?;
//! club.enter_result(0, vec![1, 2])?;
//! assert!(club.is_complete());
//! assert_eq!(club.standings()[0].entrant, club.pairings[0].entrants[0]);
//! # Ok::<(), starhop_words::Text>(())
//! ```
#![doc(hidden)]

mod entrant;
mod history;
mod knockout;
mod matching;
mod pairing;
mod results;
mod round_robin;
mod rounds;
mod standings;
mod swiss;
mod tables;
mod terms;
mod tournament;

pub use entrant::{Entrant, Kind, Status};
pub use knockout::{Contender, Match};
pub use pairing::{ABSENT, Pairing, Points, Venue};
pub use standings::{Standing, TieBreak};
pub use terms::{System, Terms};
pub use tournament::{Stage, Tournament};
