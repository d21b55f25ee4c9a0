//! A record's position as PNG or SVG, and its game as an animated GIF.
//!
//! All three are the same drawing. It reads the system's fonts for the players' names, and leaves them out if there are
//! none. This serves Starhop's own programs, and is not promised to others.
//!
//! ```
//! use starhop_format::Record;
//! use starhop_picture::Kind;
//!
//! let png = Kind::Png.draw(&Record::from_bytes(b"1. j4-k5")?)?;
//! assert!(png.starts_with(b"\x89PNG"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod animation;
mod error;
mod kind;
mod palette;
mod raster;

pub use animation::Animation;
pub use error::Undrawn;
pub use kind::Kind;
