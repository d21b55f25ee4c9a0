//! Where pieces can hop to, in a form that needs no allocation.

use std::ops::Deref;

use crate::Hole;
use crate::hole_set::in_slot;

const MOST_PIECES: usize = 15;

/// A piece and the holes where its chains of hops may end. There is at least one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reach {
    /// As bits of the piece's class, which no chain leaves.
    ends: u64,
    from: Hole,
    class: u8,
}

impl Reach {
    /// Where the piece stands.
    #[inline]
    pub fn from(&self) -> Hole {
        self.from
    }

    /// Where its chains may end, lowest row first.
    #[inline]
    pub fn ends(&self) -> impl Iterator<Item = Hole> + use<> {
        let mut ends = self.ends;
        let class = usize::from(self.class);
        std::iter::from_fn(move || {
            if ends == 0 {
                return None;
            }
            let bit = ends.trailing_zeros();
            ends &= ends - 1;
            Some(in_slot(class, bit))
        })
    }

    /// An end in the highest row.
    #[inline]
    pub fn highest(&self) -> Hole {
        // The extra bit keeps the default value, which has no ends, in range.
        in_slot(self.class.into(), 63 - (self.ends | 1).leading_zeros())
    }

    /// An end in the lowest row.
    #[inline]
    pub fn lowest(&self) -> Hole {
        in_slot(self.class.into(), self.ends.trailing_zeros())
    }
}

/// The [`Reach`] of each of a seat's pieces that can hop.
#[derive(Clone, Copy, Debug, Default)]
pub struct Chains {
    reaches: [Reach; MOST_PIECES + 1],
    len: usize,
}

impl Chains {
    #[inline(always)]
    pub(crate) fn clear(&mut self) {
        self.len = 0;
    }

    /// Keeps a reach if it has any ends, without a branch: the spare last slot takes what does not count.
    #[inline(always)]
    pub(crate) fn push(&mut self, class: usize, bit: u32, ends: u64) {
        self.reaches[self.len.min(MOST_PIECES)] = Reach {
            ends,
            from: in_slot(class, bit),
            class: class as u8,
        };
        self.len += usize::from(ends != 0);
    }
}

impl Deref for Chains {
    type Target = [Reach];

    #[inline]
    fn deref(&self) -> &[Reach] {
        &self.reaches[..self.len.min(MOST_PIECES)]
    }
}
