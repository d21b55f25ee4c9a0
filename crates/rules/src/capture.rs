//! The move generator of Capture. Chains can number millions, so they are visited and never listed.

use std::ops::ControlFlow;
use std::sync::LazyLock;

use crate::rules::Corners;
use crate::{Hole, HoleSet, Rules};

/// The 61 holes in the middle of the star.
pub(crate) static HEXAGON: LazyLock<HoleSet> = LazyLock::new(|| {
    Hole::all()
        .filter(|hole| hole.distance(Hole::CENTRE) <= 4)
        .collect()
});

/// By hole, the hops that fit on the board: with the points open, and with them closed.
static HOPS: LazyLock<[Vec<Vec<Hop>>; 2]> = LazyLock::new(|| {
    [false, true].map(|closed| {
        let hops_from = |from: Hole| {
            let hop = move |direction| {
                Some(Hop {
                    over: from.along(direction, 1)?,
                    to: from.along(direction, 2)?,
                })
            };
            (0..6)
                .filter_map(hop)
                .filter(|hop| !closed || HEXAGON.contains(hop.to))
                .collect()
        };
        Hole::all().map(hops_from).collect()
    })
});

/// One hop of a Capture chain: the piece it takes and where it lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hop {
    pub over: Hole,
    pub to: Hole,
}

impl Rules {
    /// The Capture hops open to the piece at `from`, where `pieces` is the board as it stands.
    #[inline]
    pub fn capture_hops(&self, from: Hole, pieces: HoleSet) -> impl Iterator<Item = Hop> + use<> {
        let hops = &HOPS[usize::from(self.corners() == Corners::Closed)][from.index()];
        hops.iter()
            .copied()
            .filter(move |hop| pieces.contains(hop.over) && !pieces.contains(hop.to))
    }

    pub(crate) fn can_capture(&self, pieces: HoleSet) -> bool {
        pieces
            .iter()
            .any(|from| self.capture_hops(from, pieces).next().is_some())
    }

    /// Visits every longer chain that begins with `path`, whose hops have already been made on `pieces`.
    pub(crate) fn extend_capture<B>(
        &self,
        path: &mut Vec<Hole>,
        pieces: HoleSet,
        visit: &mut impl FnMut(&[Hole]) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let at = path[path.len() - 1];
        for hop in self.capture_hops(at, pieces) {
            path.push(hop.to);
            visit(path)?;
            self.extend_capture(path, pieces.without(hop.over).moved(at, hop.to), visit)?;
            path.pop();
        }
        ControlFlow::Continue(())
    }
}

/// The pieces that a chain along `path` passes over.
pub(crate) fn hopped_over(path: &[Hole]) -> impl Iterator<Item = Hole> {
    path.windows(2).filter_map(|hop| hop[0].halfway_to(hop[1]))
}
