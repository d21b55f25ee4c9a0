//! Searching a server's finished public games. The JSON is promised, but these Rust types are not.

use serde::{Deserialize, Serialize};

use crate::PublishedListing;

/// What is left out, or empty, narrows nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
pub struct ArchiveSearch {
    /// An id, or a whole name. The case of A to Z does not matter.
    pub player: Option<String>,
    /// A preset alone finds it with any options. Other rules must match in full.
    pub rules: Option<String>,
    /// `won`, `drawn` or `lost`: by the player, or without one by whoever moved first.
    pub result: Option<String>,
    /// The first day on which a game may have begun, such as 2027-01-31, in UTC.
    pub from: Option<String>,
    /// The last such day.
    pub to: Option<String>,
    /// The `next` of an earlier answer.
    pub before: Option<i64>,
}

/// Newest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Archive {
    pub games: Vec<ArchivedGame>,
    /// Set if there are older games to look through, even when none was found so far.
    pub next: Option<i64>,
}

/// A finished game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct ArchivedGame {
    #[serde(flatten)]
    pub game: PublishedListing,
    /// The day on which it began, in UTC.
    pub date: String,
}
