//! A race move's code is the indices of its two ends, side by side.

use starhop_rules::Hole;

use crate::ends::Ends;
use crate::search::Code;

const HOLE_BITS: u32 = 7;
const HOLE_MASK: Code = (1 << HOLE_BITS) - 1;

pub(super) const PASS: Code = 0;

#[inline]
pub(crate) fn code_of(ends: Ends) -> Code {
    ((ends.from.index() << HOLE_BITS) | ends.to.index()) as Code
}

#[inline]
pub(super) fn ends_of(code: Code) -> Ends {
    Ends {
        from: hole_at(code >> HOLE_BITS),
        to: hole_at(code & HOLE_MASK),
    }
}

#[inline]
fn hole_at(index: Code) -> Hole {
    Hole::from_index(index.into()).unwrap_or_default()
}
