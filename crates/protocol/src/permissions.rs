//! What everyone at a game may do, so that a page need hold no policy.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use starhop_rules::Seat;
use starhop_table::{Act, Standpoint, Table};
use utoipa::ToSchema;

/// What one person may do now.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Allowed {
    /// Any of `move`, `hint`, `undo`, `offer_draw`, `accept`, `decline`, `resign`, `consult`,
    /// `review`, `rematch`, `chat`, `join`, `leave`, `cancel` and `reclaim`. Ignore words that you
    /// do not know.
    #[schema(value_type = Vec<String>)]
    pub may: Vec<Cow<'static, str>>,
    /// The seats that they may give to the computer.
    pub replace: Vec<usize>,
    /// With `undo`, the seat whose move it would take back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub undo_seat: Option<usize>,
}

impl Allowed {
    pub(crate) fn at(table: &Table, who: &Standpoint) -> Allowed {
        let permissions = table.permissions(who);
        let acts = permissions.acts().iter();
        let seats = permissions.replaceable().iter();
        let mut undo_seat = None;
        if permissions.allows(Act::Undo) {
            undo_seat = table.takeback_seat(who).map(Seat::number);
        }
        Allowed {
            may: acts.map(|act| act.name().into()).collect(),
            replace: seats.map(|seat| seat.number()).collect(),
            undo_seat,
        }
    }
}

/// What everyone may do now. Read your seat's entry, or without a seat the first that is yours of
/// `claimants`, `host` and `visitor`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct GamePermissions {
    /// By seat, for the person who holds it. Empty for an open seat or a computer's.
    pub seats: Vec<Allowed>,
    /// By player id, for those who are in `claims`.
    pub claimants: BTreeMap<String, Allowed>,
    pub host: Allowed,
    pub visitor: Allowed,
}
