//! The server's JSON messages. Nothing here does I/O.
//!
//! Holes, moves, positions, rules and clocks travel as their text forms, and seats as numbers from 1. Later
//! versions may add fields, so readers ignore those that they do not know.
//!
//! ```
//! use starhop_protocol::GameReport;
//! use starhop_rules::Game;
//!
//! let report = GameReport::of(&Game::new("classic,players=3".parse()?));
//! assert_eq!(report.rules, "classic,players=3");
//! assert_eq!(report.ended, None);
//! # Ok::<(), starhop_rules::BadRules>(())
//! ```

#[doc(hidden)]
pub mod accounts;
#[doc(hidden)]
pub mod admin;
#[doc(hidden)]
pub mod archive;
mod career;
mod chat;
mod coach;
mod frames;
mod game;
mod listings;
mod menus;
#[doc(hidden)]
pub mod people;
mod permissions;
#[doc(hidden)]
pub mod portal;
#[doc(hidden)]
pub mod practice;
mod published;
mod requests;
mod standpoint;
#[doc(hidden)]
pub mod study;
mod tables;
#[doc(hidden)]
pub mod tournaments;

pub use career::{
    FastWin, GameSummary, KindTally, LevelInfo, LevelTally, Levels, PlayerRecord, RatingInfo,
    RatingPoint, Tally,
};
pub use chat::{PublishedChat, PublishedChatLine};
pub use coach::{
    Attempt, AttemptRequest, ChoiceInfo, ChoicesInfo, ChoicesRequest, ExerciseInfo, Exercises,
    HabitInfo, HintInfo, PerformanceInfo, PublishedHint, PublishedReview, PublishedReviewProgress,
    PublishedTurningPoint, ReviewInfo, ReviewProgress, TurningPointInfo,
};
pub use frames::{ClientFrame, ServerFrame};
pub use game::{Board, Chat, ChatLine, GameReport, OfferInfo, OnlineGame, SeatKind, SeatState};
pub use listings::{FilterChoices, Listing, Listings, PublishedListing, PublishedListings};
pub use menus::{Labelled, OptionInfo, RulesInfo, SeatInfo, ServerInfo};
pub use permissions::{Allowed, GamePermissions};
pub use published::{Claim, ClaimKind, NewsItem, PublishedGame, SeatRating};
pub use requests::{
    ClientMessage, Credentials, Failure, GameCommand, MoveRequest, NewGame, NewPlayer, Profile,
    ServerMessage, Visibility,
};
pub use tables::{HeadStartInfo, NamedTableInfo, PublishedRules, TableShape, TeamInfo, TeamState};
