//! A hand-made measure of how far an army is from finishing. About 100 is one move.

use std::sync::LazyLock;

use starhop_rules::{Course, Hole, HoleSet, Point, Preset, RuleOption, Rules, Seat};

const PER_DISTANCE: i32 = 12;
/// Distance alone is flat inside the target; this term packs it from the tip outwards.
const PER_ROW: i32 = 14;
/// Tenths of a point per squared distance, so that the rearmost pieces move first.
const STRAGGLING: i32 = 7;
const PER_COLUMN_OFF_CENTRE: i32 = 2;
/// For each step between the nearest piece outside and an unfilled hole of the target.
const PER_STEP_TO_VACANCY: i32 = 9;
const NEAR_THE_END: usize = 3;

type Table = [i16; Hole::COUNT];

/// By army size and home.
static TABLES: LazyLock<[[Table; 6]; 2]> = LazyLock::new(|| {
    let classic = Rules::new(Preset::Classic);
    [
        classic,
        classic.with(RuleOption::Pieces, "15").unwrap_or(classic),
    ]
    .map(|rules| {
        Point::ALL.map(|home| {
            let mut table = [0; Hole::COUNT];
            for hole in Hole::all() {
                table[hole.index()] = cost_from_south(
                    rules.course(Seat::FIRST),
                    hole.turned(home.turn_to_bottom()),
                );
            }
            table
        })
    })
});

fn cost_from_south(course: &Course, hole: Hole) -> i16 {
    let distance = course.distance(hole) as i32;
    let off_centre = if distance == 0 {
        0
    } else {
        (hole.column() - 12).abs()
    };
    let linear =
        PER_DISTANCE * distance + PER_ROW * (17 - hole.row()) + PER_COLUMN_OFF_CENTRE * off_centre;
    (linear + STRAGGLING * distance * distance / 10) as i16
}

/// One racing seat's course, with what each hole costs it.
#[derive(Clone, Copy)]
pub(crate) struct Costs {
    pub(crate) course: &'static Course,
    table: &'static Table,
}

impl Costs {
    pub(crate) fn new(rules: &Rules, seat: Seat) -> Costs {
        let home = rules.home(seat).unwrap_or(Point::South);
        Costs {
            course: rules.course(seat),
            table: &TABLES[usize::from(rules.pieces() == 15)][home as usize],
        }
    }

    #[inline]
    pub(crate) fn at(&self, hole: Hole) -> i32 {
        self.table[hole.index()].into()
    }

    #[inline]
    pub(crate) fn gain(&self, from: Hole, to: Hole) -> i32 {
        self.at(from) - self.at(to)
    }

    pub(crate) fn sum(&self, army: HoleSet) -> i32 {
        army.iter().map(|hole| self.at(hole)).sum()
    }

    /// Draws the last pieces sideways to the holes that are left, which `filled` does not hold.
    #[inline]
    pub(crate) fn pull(&self, army: HoleSet, filled: HoleSet) -> i32 {
        let (outside, vacant) = (army - self.course.target(), self.course.target() - filled);
        if vacant.len() > NEAR_THE_END {
            return 0;
        }
        let detour = |piece: Hole| {
            let nearest = vacant.iter().map(|hole| piece.distance(hole)).min();
            nearest.map_or(0, |steps| steps - self.course.distance(piece))
        };
        PER_STEP_TO_VACANCY * outside.iter().map(detour).min().unwrap_or(0) as i32
    }

    /// What a second look adds to a move: half of the chain that it sets up, less half of the one it allows `next`.
    #[inline]
    pub(crate) fn prospects(
        &self,
        army: HoleSet,
        next: Option<(Costs, HoleSet)>,
        occupied: HoleSet,
    ) -> i32 {
        (self.best_chain(army, occupied)
            - next.map_or(0, |(costs, army)| costs.best_chain(army, occupied)))
            / 2
    }

    /// The most that one chain of hops gains, or 0.
    #[inline]
    pub(crate) fn best_chain(&self, army: HoleSet, occupied: HoleSet) -> i32 {
        let chains = self.course.chains(army, occupied);
        chains
            .iter()
            .flat_map(|reach| reach.ends().map(|to| self.gain(reach.from(), to)))
            .fold(0, i32::max)
    }
}
