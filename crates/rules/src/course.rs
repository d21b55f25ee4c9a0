//! What the options mean for one racing seat, worked out once into masks and tables.

use std::sync::OnceLock;

use crate::rules::Corners;
use crate::{Hole, HoleSet, Point, Rules, Seat};

/// One racing seat's home, target and the holes it may use. Its methods generate that seat's moves.
pub struct Course {
    home: HoleSet,
    target: HoleSet,
    tip: Hole,
    distance: [u8; Hole::COUNT],
    pub(crate) long_hops: bool,
    /// Where a hop may land.
    pub(crate) landable: HoleSet,
    /// Where a move may end.
    pub(crate) endable: HoleSet,
    /// The holes that a piece may enter but not leave.
    pub(crate) lock: HoleSet,
    /// By direction, the holes from which the board and the options allow an adjacent hop.
    pub(crate) hop_from: [HoleSet; 6],
    /// The same for a step.
    pub(crate) step_from: [HoleSet; 6],
    pub(crate) steps: [HoleSet; Hole::COUNT],
}

impl Rules {
    /// Where a seat of a race may go and must arrive.
    #[inline]
    pub fn course(&self, seat: Seat) -> &'static Course {
        Course::of(self, self.home(seat).unwrap_or(Point::South))
    }
}

impl Course {
    #[inline]
    fn of(rules: &Rules, home: Point) -> &'static Course {
        static COURSES: [OnceLock<Box<Course>>; 6 * 3 * 8] = [const { OnceLock::new() }; _];
        let flags = [
            rules.pieces() == 15,
            rules.long_hops(),
            rules.locks_target(),
        ];
        let index = flags
            .iter()
            .fold(home as usize * 3 + rules.corners() as usize, |n, &on| {
                n * 2 + usize::from(on)
            });
        COURSES[index].get_or_init(|| Box::new(Course::build(rules, home)))
    }

    fn build(rules: &Rules, point: Point) -> Course {
        let target = point.opposite().first(rules.pieces());
        let everywhere: HoleSet = Hole::all().collect();
        let foreign = Point::ALL
            .into_iter()
            .filter(|&other| other != point && other != point.opposite());
        let not_foreign = foreign.fold(everywhere, |holes, other| holes - other.holes());
        let distance = |hole: Hole| {
            target
                .iter()
                .map(|goal| hole.distance(goal))
                .min()
                .unwrap_or(0) as u8
        };
        let course = Course {
            home: point.first(rules.pieces()),
            target,
            tip: point.opposite().tip(),
            distance: std::array::from_fn(|index| distance(Hole(index as u8))),
            long_hops: rules.long_hops(),
            landable: if rules.corners() == Corners::Closed {
                not_foreign
            } else {
                everywhere
            },
            endable: if rules.corners() == Corners::Open {
                everywhere
            } else {
                not_foreign
            },
            lock: if rules.locks_target() {
                target
            } else {
                HoleSet::EMPTY
            },
            hop_from: [HoleSet::EMPTY; 6],
            step_from: [HoleSet::EMPTY; 6],
            steps: [HoleSet::EMPTY; Hole::COUNT],
        };
        course.with_masks()
    }

    fn with_masks(mut self) -> Course {
        for from in Hole::all() {
            let steps = from
                .neighbours()
                .filter(|&to| self.endable.contains(to) && !self.leaves_lock(from, to));
            self.steps[from.index()] = steps.collect();
            for direction in 0..6 {
                if from
                    .along(direction, 1)
                    .is_some_and(|to| self.steps[from.index()].contains(to))
                {
                    self.step_from[direction] |= from.into();
                }
                let landing = from.along(direction, 1).and(from.along(direction, 2));
                if landing.is_some_and(|to| self.may_land(from, to)) {
                    self.hop_from[direction] |= from.into();
                }
            }
        }
        self
    }

    /// The course whose moves are this one's played backwards, for searching from the finish.
    pub fn reversed(&self) -> Course {
        let lock = if self.lock.is_empty() {
            self.lock
        } else {
            Hole::all().collect::<HoleSet>() - self.lock
        };
        Course {
            lock,
            hop_from: [HoleSet::EMPTY; 6],
            step_from: [HoleSet::EMPTY; 6],
            ..*self
        }
        .with_masks()
    }

    pub(crate) fn leaves_lock(&self, from: Hole, to: Hole) -> bool {
        self.lock.contains(from) && !self.lock.contains(to)
    }

    pub(crate) fn may_land(&self, from: Hole, to: Hole) -> bool {
        self.landable.contains(to) && !self.leaves_lock(from, to)
    }

    #[inline]
    pub fn home(&self) -> HoleSet {
        self.home
    }

    #[inline]
    pub fn target(&self) -> HoleSet {
        self.target
    }

    /// The far end of the target.
    pub fn tip(&self) -> Hole {
        self.tip
    }

    /// The steps from a hole to the nearest hole of the target, ignoring all pieces.
    #[inline]
    pub fn distance(&self, hole: Hole) -> u32 {
        self.distance[hole.index()].into()
    }

    /// Whether these pieces have finished. With `blockers_fill`, any piece fills a hole so long as one is own.
    #[inline]
    pub fn is_finished(&self, own: HoleSet, occupied: HoleSet, blockers_fill: bool) -> bool {
        let filling = if blockers_fill { occupied } else { own };
        (self.target - filling).is_empty() && !(self.target & own).is_empty()
    }
}
