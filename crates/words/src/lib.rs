//! Everything that a player reads, in a [Fluent](https://projectfluent.org) catalogue with one file for each language.
//!
//! A [`Text`] is a message with its variables, not yet put into words. It can be kept, compared
//! and nested in another, and becomes words when it is displayed. Nothing here does I/O.
//!
//! Starhop's own crates make one like this:
//!
//! ```
//! use starhop_words::text;
//!
//! let moves = text!("count-moves", count = 1);
//! assert_eq!(moves.to_string(), "1 move");
//! ```
//!
//! Other programs may rely on displaying a [`Text`]. The messages' ids, their variables and
//! everything that makes a `Text` are for Starhop's own crates, and may change in any release.

mod catalogue;
mod language;
mod made_up;
mod text;

pub use language::Language;
pub use text::Text;

/// A message of the catalogue, as a [`Text`]. A variable is a number, a string or another `Text`.
///
/// A test checks the id and the variables of every use against the catalogue.
#[doc(hidden)]
#[macro_export]
macro_rules! text {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Text::message($id)$(.with(stringify!($name), $value))*
    };
}

/// Like [`text!`], but put into words at once, as a `String`.
#[doc(hidden)]
#[macro_export]
macro_rules! say {
    ($($message:tt)+) => {
        $crate::text!($($message)+).to_string()
    };
}
