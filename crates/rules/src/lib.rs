//! The rules of Chinese Checkers: the board, the options, positions, moves and whole games.
//!
//! Nothing here does I/O or reads a clock. Text becomes a [`Position`] only through validation, and a
//! [`Notation`] becomes a [`Move`] only by being checked against a position. Each refusal is a
//! typed error, whose `text` puts it in a player's words.
//!
//! ```
//! use starhop_rules::{Action, Game};
//!
//! let mut game = Game::new("classic".parse()?);
//! game.play(Action::Move("j4-k5".parse()?))?;
//! let refusal = game.check(&"p14-n12".parse()?).unwrap_err();
//! assert_eq!(refusal.to_string(), "there is no piece at o13 to hop over");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod capture;
mod chains;
mod choices;
mod course;
mod ending;
mod flood;
mod game;
mod head_start;
mod hole;
mod hole_set;
mod illegal;
mod lanes;
mod level;
mod long_flood;
mod notation;
mod perft;
mod phrases;
mod point;
mod position;
mod preset;
mod race;
mod released;
mod repetitions;
mod rule_option;
mod rules;
mod seat;
mod side;
mod spans;
mod standings;
mod star;
mod strength;
mod unreadable;
mod validate;
mod vector;
mod walls;

pub use action::{Action, Entry};
pub use capture::Hop;
pub use chains::{Chains, Reach};
pub use choices::{Choice, Choices};
pub use course::Course;
pub use ending::Ending;
pub use game::Game;
pub use head_start::HeadStart;
pub use hole::Hole;
pub use hole_set::HoleSet;
pub use illegal::Illegal;
pub use level::{Level, UnknownLevel};
pub use notation::{Move, Notation};
pub use point::Point;
pub use position::draft::Draft;
pub use position::text::BadPosition;
pub use position::{Piece, Position};
pub use preset::Preset;
pub use rule_option::RuleOption;
pub use rules::Rules;
pub use rules::labels::Alternative;
pub use rules::named_table::NamedTable;
pub use rules::options::OptionId;
pub use rules::text::BadRules;
pub use seat::Seat;
pub use side::Side;
pub use star::Star;
pub use strength::Strength;
pub use unreadable::Unreadable;
