use crate::ids::PlayerId;

/// Who holds a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Holder {
    Open,
    /// Open, but only to this player: their seat in a rematch.
    Reserved(PlayerId),
    Person(PlayerId),
    Computer,
}

impl Holder {
    pub(crate) fn is_open(&self) -> bool {
        matches!(self, Holder::Open | Holder::Reserved(_))
    }

    pub(crate) fn person(&self) -> Option<&PlayerId> {
        match self {
            Holder::Person(player) => Some(player),
            _ => None,
        }
    }
}
