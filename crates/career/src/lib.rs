//! A person's life across games: their rating, their results and the level that makes an even game.
//!
//! Everything is worked out afresh from the games' scoresheets, so it is always true of the games that there are.
//! Nothing here does I/O or reads a clock. It serves Starhop's own programs, and is not promised to others.
//!
//! ```
//! use starhop_career::{Career, Played};
//! use starhop_format::Record;
//! use starhop_rules::Seat;
//!
//! let record = Record::from_bytes(br#"[Player2 "7"] [Rated "yes"] 1. j4-k5 resign:1"#)?;
//! let lost = Played {
//!     id: "1".into(),
//!     time: 0,
//!     day: "1970-01-01".into(),
//!     sheet: record.scoresheet(),
//!     seat: Seat::FIRST,
//! };
//! let after = Career::new(vec![lost]).record("Ada");
//! assert_eq!(after.results.lost, 1);
//! assert!(after.rating.rating < Career::default().record("Ada").rating.rating);
//! # Ok::<(), starhop_format::ReadError>(())
//! ```
#![doc(hidden)]

mod career;
mod filter;
mod household;
mod kind;
mod ladder;
mod matching;
mod played;
mod practice;
mod rating;
mod results;
mod skill;
mod summary;

pub use career::Career;
pub use filter::{Facet, Filter, Listed, filter_choices};
pub use household::{is_same_name, names_in, seat_of, viewpoint};
pub use kind::{GameKind, check_fair};
pub use ladder::{Step, level_info};
pub use played::Played;
pub use practice::{Day, Practice};
pub use skill::{Finish, Skill};
pub use summary::{assess, summary};
