//! Lists of games.

use serde::{Deserialize, Serialize};

use crate::{Labelled, TableShape};

/// A game in a list.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Listing {
    pub id: String,
    pub rules: String,
    /// The rules in words.
    pub summary: String,
    pub position: String,
    pub clock: Option<String>,
    /// By seat; empty for an open one.
    pub names: Vec<String>,
    pub open_seats: usize,
    pub moves: usize,
    pub turn: Option<usize>,
    /// The player id of the person to move.
    pub waiting_for: Option<String>,
    pub ended: Option<String>,
}

/// Games, unfinished ones first and then newest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Listings {
    /// Changes when a public game begins, fills or ends. Pass it as `after` to wait for that.
    pub sequence: u64,
    pub games: Vec<Listing>,
}

/// A game in a list as the server sends it: every field of a `Listing`, and more. One from an older
/// server reads too, with the rest left empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct PublishedListing {
    #[serde(flatten)]
    pub listing: Listing,
    /// The player id of whoever made the game.
    #[serde(default)]
    #[cfg_attr(feature = "schema", schema(required))]
    pub host: String,
    /// The ids of the players for whom a seat is reserved. Such a seat is named in `names`, and not
    /// counted in `open_seats`.
    #[serde(default)]
    #[cfg_attr(feature = "schema", schema(required))]
    pub reserved_for: Vec<String>,
    /// `clock` in words.
    pub clock_label: Option<String>,
    /// The game was cancelled, and has no result.
    #[serde(default)]
    #[cfg_attr(feature = "schema", schema(required))]
    pub called_off: bool,
    #[serde(default)]
    #[cfg_attr(feature = "schema", schema(required))]
    pub shape: TableShape,
    /// By seat, once the game has a result. 1 is best.
    pub places: Option<Vec<usize>>,
    /// Who won, in a few words.
    pub winners: Option<String>,
}

impl From<Listing> for PublishedListing {
    fn from(listing: Listing) -> PublishedListing {
        PublishedListing {
            listing,
            ..PublishedListing::default()
        }
    }
}

/// Games as the server lists them. It reads as `Listings` too.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct PublishedListings {
    /// Changes when a public game begins, fills or ends. Pass it as `after` to wait for that.
    pub sequence: u64,
    pub games: Vec<PublishedListing>,
    /// What the list can be narrowed by.
    #[serde(default)]
    #[cfg_attr(feature = "schema", schema(required))]
    pub filters: FilterChoices,
}

/// For each query parameter that narrows a list, the values that match some game in it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct FilterChoices {
    pub result: Vec<Labelled>,
    pub opponent: Vec<Labelled>,
    pub rules: Vec<Labelled>,
}

impl PublishedListings {
    #[doc(hidden)]
    pub fn new(
        sequence: u64,
        games: Vec<PublishedListing>,
        filters: FilterChoices,
    ) -> PublishedListings {
        PublishedListings {
            sequence,
            games,
            filters,
        }
    }
}
