//! The move generator of Capture. Chains can number millions, so they are visited and never listed.

use std::ops::ControlFlow;
use std::sync::LazyLock;

use crate::hole::{DIRECTIONS, HEXAGON_RADIUS};
use crate::rules::Corners;
use crate::{Hole, HoleSet, Rules};

/// The 61 holes in the middle of the star.
pub(crate) static HEXAGON: LazyLock<HoleSet> = LazyLock::new(|| {
    Hole::all()
        .filter(|hole| hole.distance(Hole::CENTRE) <= HEXAGON_RADIUS as u32)
        .collect()
});

/// By hole, the hops that fit on the board: first with the points open, then with them closed.
static HOPS: LazyLock<[Vec<Vec<Hop>>; 2]> =
    LazyLock::new(|| [hops_onto(Hole::all().collect()), hops_onto(*HEXAGON)]);

/// By hole, the hops from it that land on one of these.
fn hops_onto(landable: HoleSet) -> Vec<Vec<Hop>> {
    let mut by_hole = vec![Vec::new(); Hole::COUNT];
    for from in Hole::all() {
        for direction in 0..DIRECTIONS {
            if let Some(over) = from.along(direction, 1)
                && let Some(to) = from.along(direction, 2)
                && landable.contains(to)
            {
                by_hole[from.index()].push(Hop { over, to });
            }
        }
    }
    by_hole
}

/// One hop of a Capture chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hop {
    /// The piece that it takes.
    pub over: Hole,
    /// Where it lands.
    pub to: Hole,
}

impl Rules {
    /// The Capture hops open to the piece at `from`, where `pieces` is the board as it stands.
    #[inline]
    pub fn capture_hops(&self, from: Hole, pieces: HoleSet) -> impl Iterator<Item = Hop> + use<> {
        let is_closed = self.corners() == Corners::Closed;
        HOPS[usize::from(is_closed)][from.index()]
            .iter()
            .copied()
            .filter(move |hop| pieces.contains(hop.over) && !pieces.contains(hop.to))
    }

    #[inline]
    pub(crate) fn can_capture_from(&self, from: Hole, pieces: HoleSet) -> bool {
        self.capture_hops(from, pieces).next().is_some()
    }

    pub(crate) fn can_capture(&self, pieces: HoleSet) -> bool {
        pieces
            .iter()
            .any(|from| self.can_capture_from(from, pieces))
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
            let after = pieces.without(hop.over).moved(at, hop.to);
            self.extend_capture(path, after, visit)?;
            path.pop();
        }
        ControlFlow::Continue(())
    }
}

/// The pieces that a chain along `path` passes over.
pub(crate) fn hopped_over(path: &[Hole]) -> impl Iterator<Item = Hole> {
    path.windows(2).filter_map(|hop| hop[0].halfway_to(hop[1]))
}
