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

mod annotations;
mod assessment;
mod diagram;
mod entry_words;
mod error;
mod header;
mod hints;
mod line;
mod move_text;
mod names;
mod news;
mod note;
mod outcome;
mod rated;
mod read;
mod reader;
mod record;
mod released;
mod scan;
mod score;
mod scoresheet;
mod seat_name;
mod stand_in;
pub mod style;
mod svg;
mod termination;
mod typed_line;
mod write;

pub use diagram::text_diagram;
pub use entry_words::entry_words;
pub use error::ReadError;
pub use line::{Line, MoveMark, Step};
pub use move_text::move_list;
pub use note::{Drawing, Note};
pub use outcome::Outcome;
pub use rated::Unrated;
pub use record::{Comment, Record};
#[allow(deprecated)]
pub use released::ordinal;
pub use scoresheet::{Scoresheet, SeatScore};
pub use seat_name::SeatName;
pub use svg::{svg_diagram, svg_layers};
