//! A record's position as PNG or SVG, and its game as an animated GIF.
//!
//! All three are the same drawing. The players' names are in the system's fonts, or in built-in ones for Chinese and
//! Japanese. This serves Starhop's own programs, and is not promised to others.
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
mod fonts;
mod kind;
mod palette;
mod raster;

pub use animation::Animation;
pub use error::Undrawn;
pub use fonts::built_in_fonts;
pub use kind::Kind;
