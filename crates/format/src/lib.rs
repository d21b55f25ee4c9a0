//! Game records (`.hop` text) and diagrams of positions.
//!
//! Nothing here does I/O. A record is read whole or not at all, and what is written reads back the same.
//!
//! ```
//! use starhop_format::Record;
//!
//! let record = Record::from_bytes(b"[Seat1 \"Ada\"]\n1. M3 - O5 {a hop}")?;
//! assert!(record.to_text(0).ends_with("1. m3-o5 {a hop}\n"));
//! # Ok::<(), starhop_format::ReadError>(())
//! ```

mod assessment;
mod diagram;
mod error;
mod header;
mod hints;
mod names;
mod news;
mod outcome;
mod rated;
mod read;
mod record;
mod released;
mod scan;
mod scoresheet;
mod seat_name;
mod stand_in;
pub mod style;
mod svg;
mod termination;
mod write;

pub use diagram::{move_list, text_diagram};
pub use error::ReadError;
pub use outcome::Outcome;
pub use rated::Unrated;
pub use record::{Comment, Record};
#[allow(deprecated)]
pub use released::ordinal;
pub use scoresheet::{Scoresheet, SeatScore};
pub use seat_name::SeatName;
pub use svg::svg_diagram;
