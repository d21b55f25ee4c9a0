//! Everything that thinks: the computer's levels, the solver and the coach.
//!
//! Every answer is a move that `starhop-rules` has checked. With the same seed and no time limit,
//! one thread gives the same answer every time.
//!
//! ```
//! use starhop_ai::{Computer, Limits};
//! use starhop_rules::{Game, Level};
//!
//! let game = Game::new("classic".parse()?);
//! let chosen = Computer::new(Level::Master).choose(&game, 7, &Limits::nodes(2_000));
//! assert!(chosen.is_some_and(|played| played.path().len() >= 2));
//! # Ok::<(), starhop_rules::BadRules>(())
//! ```

mod captures;
pub mod coach;
mod computer;
mod costs;
mod crew;
mod ends;
mod engine;
mod fair_play;
mod keys;
#[doc(hidden)]
pub mod lab;
mod limits;
mod models;
mod network;
mod playouts;
mod request;
mod score;
mod scored;
mod search;
mod skill;
mod solver;

pub use computer::Computer;
pub use limits::{Limits, Stop, StopOnDrop};
pub use search::Progress;
pub use solver::{Solution, Unsolved, solve};
