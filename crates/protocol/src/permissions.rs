//! What everyone at a game may do, so that a page need hold no policy.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use starhop_rules::Seat;
use starhop_table::{Act, Standpoint, Table};

/// What one person may do now.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Allowed {
    /// Any of `move`, `hint`, `undo`, `offer_draw`, `accept`, `decline`, `resign`, `consult`,
    /// `review`, `rematch`, `chat`, `join`, `leave`, `cancel`, `reclaim` and `partner_chat`.
    /// Ignore words that you do not know.
    #[cfg_attr(feature = "schema", schema(value_type = Vec<String>))]
    pub may: Vec<Cow<'static, str>>,
    /// The seats that they may give to the computer.
    pub replace: Vec<usize>,
    /// With `undo`, the seat whose move it would take back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub undo_seat: Option<usize>,
    /// The free seats that they may take or move to, with the command `sit`. Left out if none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sit: Vec<usize>,
    /// The seats among which they may move anyone, by naming a `player` in `sit`. Left out if none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub arrange: Vec<usize>,
}

impl Allowed {
    pub(crate) fn at(table: &Table, who: &Standpoint) -> Allowed {
        let permissions = table.permissions(who);
        let acts = permissions.acts().iter();
        let mut undo_seat = None;
        if permissions.allows(Act::Undo) {
            undo_seat = table.takeback_seat(who).map(Seat::number);
        }
        Allowed {
            may: acts.map(|act| act.name().into()).collect(),
            replace: numbers(permissions.replaceable()),
            undo_seat,
            sit: numbers(permissions.choosable()),
            arrange: numbers(permissions.arrangeable()),
        }
    }
}

fn numbers(seats: &[Seat]) -> Vec<usize> {
    seats.iter().map(|seat| seat.number()).collect()
}

/// What everyone may do now. Read your seat's entry, or without a seat the first that is yours of
/// `claimants`, `host` and `visitor`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct GamePermissions {
    /// By seat, for the person who holds it. Empty for an open seat or a computer's.
    pub seats: Vec<Allowed>,
    /// By player id, for those who are in `claims`.
    pub claimants: BTreeMap<String, Allowed>,
    pub host: Allowed,
    pub visitor: Allowed,
}
