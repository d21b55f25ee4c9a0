//! The board as the network sees it for one seat: turned so that the seat races upwards.

use std::sync::LazyLock;

use starhop_rules::{Hole, Point};

/// A hole's neighbours that are not in a lower row.
pub(super) const ONWARD_NEIGHBOURS: usize = 4;
pub(super) const NEIGHBOURS: usize = 6;
/// A power of two, so that a hole's index is brought into range by a mask and needs no check.
pub(super) const HOLE_ROOM: usize = 128;

pub(crate) struct View {
    pub(super) home: Point,
    /// By hole, where it is once the board is turned.
    holes: [Hole; HOLE_ROOM],
    rows: [i8; HOLE_ROOM],
    /// By hole, its neighbours, the onward ones first. The hole itself stands in for those off the board.
    neighbours: [[Hole; NEIGHBOURS]; HOLE_ROOM],
}

impl View {
    pub(crate) fn from_home(home: Point) -> &'static View {
        static VIEWS: LazyLock<[View; Point::ALL.len()]> =
            LazyLock::new(|| Point::ALL.map(View::build));
        &VIEWS[home as usize]
    }

    fn build(home: Point) -> View {
        let seen = |hole: Hole| hole.turned(home.turn_to_bottom());
        let mut view = View {
            home,
            holes: [Hole::default(); HOLE_ROOM],
            rows: [0; HOLE_ROOM],
            neighbours: [[Hole::default(); NEIGHBOURS]; HOLE_ROOM],
        };
        for hole in Hole::all() {
            let row = seen(hole).row();
            let (mut onward, behind): (Vec<Hole>, Vec<Hole>) =
                hole.neighbours().partition(|&next| seen(next).row() >= row);
            onward.resize(ONWARD_NEIGHBOURS, hole);
            onward.extend(behind);
            onward.resize(NEIGHBOURS, hole);
            view.neighbours[hole.index()].copy_from_slice(&onward);
            view.holes[hole.index()] = seen(hole);
            view.rows[hole.index()] = row as i8;
        }
        view
    }

    #[inline(always)]
    pub(crate) fn seen(&self, hole: Hole) -> Hole {
        self.holes[hole.index() % HOLE_ROOM]
    }

    #[inline(always)]
    pub(super) fn row(&self, hole: Hole) -> i32 {
        self.rows[hole.index() % HOLE_ROOM].into()
    }

    #[inline(always)]
    pub(super) fn neighbours(&self, hole: Hole) -> &[Hole; NEIGHBOURS] {
        &self.neighbours[hole.index() % HOLE_ROOM]
    }
}
