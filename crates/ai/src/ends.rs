//! A race move, as everything that thinks here sees it.

use starhop_rules::{Hole, HoleSet};

/// A race move by its two ends, since the hops between change nothing. A pass, which is the
/// default, has both the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Ends {
    pub(crate) from: Hole,
    pub(crate) to: Hole,
}

impl Ends {
    /// The ends of a path, which is empty for a pass.
    pub(crate) fn of_path(path: &[Hole]) -> Ends {
        match (path.first(), path.last()) {
            (Some(&from), Some(&to)) => Ends { from, to },
            _ => Ends::default(),
        }
    }

    /// The move as the rules take it.
    pub(crate) fn path(self) -> Vec<Hole> {
        if self.from == self.to {
            Vec::new()
        } else {
            vec![self.from, self.to]
        }
    }

    #[inline]
    pub(crate) fn reversed(self) -> Ends {
        Ends {
            from: self.to,
            to: self.from,
        }
    }

    /// The holes that the move empties or fills, of which a pass has none.
    #[inline]
    pub(crate) fn changed(self) -> HoleSet {
        HoleSet::from(self.from) ^ HoleSet::from(self.to)
    }
}
