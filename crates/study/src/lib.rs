//! A game with its variations, as it is explored and edited, for the apps and the server alike.
//!
//! An edit is made whole or not at all, and never changes the moves of a game that was played: one that would turns the
//! record into a study. Nothing here does I/O. This serves Starhop's own programs, and is not promised to others.
//!
//! ```
//! use starhop_format::Record;
//! use starhop_protocol::study::StudyEdit;
//! use starhop_study::Study;
//!
//! let mut study = Study::new(Record::from_bytes(b"1. j4-k5 j14-k13")?);
//! study.go_to(&"1".parse().map_err(|_| "no such place")?);
//! let moves = vec!["p14-o13".to_owned()];
//! study.edit(&StudyEdit::Play { moves }).map_err(|reason| reason.to_string())?;
//! assert!(study.record().to_text(0).ends_with("j14-k13 (1... p14-o13)\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod draft;
mod editing;
mod engine_lines;
mod place;
mod review;
mod rows;
mod study;
mod tree;

pub use draft::{draft_info, edit_draft};
pub use engine_lines::analysis_info;
pub use place::Place;
pub use study::Study;
