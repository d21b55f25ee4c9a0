//! The network's inputs in a crowd, from the view of one seat, turned so that it races upwards.
//!
//! Own pieces and chains use the inputs that they do in a duel. The opponent's half of each later
//! plane holds the pieces of one rival instead, by how far clockwise its home is.

use std::sync::LazyLock;

use starhop_rules::{Chains, Hole, HoleSet, Point};

use super::features::{Feature, FeatureChange, PIECE_FEATURES, chain_plane};
use crate::ends::Ends;

const HOMES: usize = Point::ALL.len();

/// A hole once the board is turned.
#[derive(Clone, Copy, Default)]
struct Seen {
    index: u8,
    row: i8,
}

static SEEN_FROM_HOME: LazyLock<[[Seen; Hole::COUNT]; HOMES]> =
    LazyLock::new(|| Point::ALL.map(seen_from));

fn seen_from(home: Point) -> [Seen; Hole::COUNT] {
    let mut seen = [Seen::default(); Hole::COUNT];
    for hole in Hole::all() {
        let turned = hole.turned(home.turn_to_bottom());
        seen[hole.index()] = Seen {
            index: turned.index() as u8,
            row: turned.row() as i8,
        };
    }
    seen
}

/// The board with one seat's home at the bottom.
#[derive(Clone, Copy)]
pub(crate) struct CrowdView {
    home: Point,
    holes: &'static [Seen; Hole::COUNT],
}

impl CrowdView {
    pub(crate) fn from_home(home: Point) -> CrowdView {
        CrowdView {
            home,
            holes: &SEEN_FROM_HOME[home as usize],
        }
    }

    #[inline]
    fn index(self, hole: Hole) -> Feature {
        self.holes[hole.index()].index.into()
    }

    #[inline]
    fn row(self, hole: Hole) -> i32 {
        self.holes[hole.index()].row.into()
    }

    /// The inputs for the pieces of the seat that has this home.
    #[inline]
    pub(crate) fn of_army(self, home: Point, army: HoleSet) -> impl Iterator<Item = Feature> {
        let clockwise = (HOMES + home as usize - self.home as usize) % HOMES;
        let first = if clockwise == 0 {
            0
        } else {
            clockwise * PIECE_FEATURES + Hole::COUNT
        };
        army.iter()
            .map(move |hole| first as Feature + self.index(hole))
    }

    #[inline]
    pub(crate) fn of_own_move(self, ends: Ends) -> FeatureChange {
        FeatureChange {
            off: self.index(ends.from),
            on: self.index(ends.to),
        }
    }

    /// Appends an input for each own piece that has a chain forwards.
    #[inline]
    pub(crate) fn add_chains(self, chains: &Chains, list: &mut Vec<Feature>) {
        for reach in chains.iter() {
            let from = reach.from();
            let start_row = self.row(from);
            let mut rows = 0;
            for to in reach.ends() {
                rows = rows.max(self.row(to) - start_row);
            }
            let plane = chain_plane(rows);
            if plane > 0 {
                list.push(plane * PIECE_FEATURES as Feature + self.index(from));
            }
        }
    }
}
