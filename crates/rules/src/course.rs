//! What the options mean for one racing seat, worked out once into masks and tables.

use std::sync::OnceLock;

use crate::hole::DIRECTIONS;
use crate::rules::Corners;
use crate::{Hole, HoleSet, Point, Rules, Seat, Star};

/// The longest line has 13 holes, so a piece farther off than this has no room behind it.
pub(crate) const FARTHEST_HOPPED: usize = 6;

/// One racing seat's home, target and the holes it may use. Its methods generate that seat's moves.
///
/// ```
/// use starhop_rules::{Point, Position, Rules, Seat};
///
/// let rules = Rules::default();
/// let course = rules.course(Seat::FIRST);
/// assert_eq!(course.target(), Point::North.holes());
///
/// let start = Position::start(rules);
/// let mut moves = Vec::new();
/// course.for_each_move(start.army(Seat::FIRST), start.occupied(), |from, to| {
///     moves.push(format!("{from}-{to}"));
/// });
/// assert_eq!(moves.len(), 14);
/// ```
pub struct Course {
    star: Star,
    home: HoleSet,
    target: HoleSet,
    tip: Hole,
    /// By hole, the steps to the target.
    distance: [u8; Hole::COUNT],
    pub(crate) long_hops: bool,
    /// Where a hop may land.
    pub(crate) landable: HoleSet,
    /// Where a move may end.
    pub(crate) endable: HoleSet,
    /// The holes that a piece may enter but not leave.
    lock: HoleSet,
    /// By the gap before the piece that is hopped and by direction, the holes from which the board and the options
    /// allow a hop.
    pub(crate) hop_from: [[HoleSet; DIRECTIONS]; FARTHEST_HOPPED],
    /// By direction, the same for a step.
    pub(crate) step_from: [HoleSet; DIRECTIONS],
    /// By hole, where a step may go on an empty board.
    pub(crate) steps: [HoleSet; Hole::COUNT],
}

/// One for each value of [`course_number`].
const COURSE_COUNT: usize = 6 * 3 * 2 * 2 * 2 * 2;

/// Tells courses apart, so it must take in every option that [`Course::build`] reads.
#[inline]
fn course_number(rules: &Rules, home: Point) -> usize {
    let mut number = home.sixths_from_bottom();
    number = number * 3 + rules.corners() as usize;
    number = number * 2 + usize::from(rules.star() == Star::SMALL);
    number = number * 2 + usize::from(rules.has_extra_row());
    number = number * 2 + usize::from(rules.long_hops());
    number * 2 + usize::from(rules.locks_target())
}

impl Rules {
    /// Where a seat of a race may go and must arrive.
    #[inline]
    pub fn course(&self, seat: Seat) -> &'static Course {
        static COURSES: [OnceLock<Box<Course>>; COURSE_COUNT] = [const { OnceLock::new() }; _];
        let home = self.home(seat).unwrap_or(Point::South);
        COURSES[course_number(self, home)].get_or_init(|| Box::new(Course::build(self, home)))
    }
}

impl Course {
    fn build(rules: &Rules, home: Point) -> Course {
        let star = rules.star();
        let target = star.rows_from_tip(home.opposite(), rules.home_rows());
        let everywhere: HoleSet = star.holes().collect();
        let main_board = everywhere - side_points(star, home);
        let landable = match rules.corners() {
            Corners::Open | Corners::Pass => everywhere,
            Corners::Closed => main_board,
        };
        let endable = match rules.corners() {
            Corners::Open => everywhere,
            Corners::Pass | Corners::Closed => main_board,
        };
        let lock = if rules.locks_target() {
            target
        } else {
            HoleSet::EMPTY
        };
        let course = Course {
            star,
            home: star.rows_from_tip(home, rules.home_rows()),
            target,
            tip: star.tip(home.opposite()),
            distance: distances_to(target),
            long_hops: rules.long_hops(),
            landable,
            endable,
            lock,
            hop_from: [[HoleSet::EMPTY; DIRECTIONS]; FARTHEST_HOPPED],
            step_from: [HoleSet::EMPTY; DIRECTIONS],
            steps: [HoleSet::EMPTY; Hole::COUNT],
        };
        course.with_masks()
    }

    /// Works out the step and hop tables from the other fields.
    fn with_masks(mut self) -> Course {
        self.hop_from = [[HoleSet::EMPTY; DIRECTIONS]; FARTHEST_HOPPED];
        self.step_from = [HoleSet::EMPTY; DIRECTIONS];
        self.steps = [HoleSet::EMPTY; Hole::COUNT];
        for from in Hole::all() {
            for direction in 0..DIRECTIONS {
                let Some(neighbour) = from.along(direction, 1) else {
                    continue;
                };
                if self.endable.contains(neighbour) && !self.leaves_lock(from, neighbour) {
                    self.steps[from.index()] |= neighbour.into();
                    self.step_from[direction] |= from.into();
                }
                for gap in 0..FARTHEST_HOPPED {
                    if let Some(landing) = from.along(direction, 2 * (gap as i32 + 1))
                        && self.may_land(from, landing)
                    {
                        self.hop_from[gap][direction] |= from.into();
                    }
                }
            }
        }
        self
    }

    /// The course whose moves are this one's played backwards, for searching from the finish.
    pub fn reversed(&self) -> Course {
        // Backwards, a piece may leave a locked target but never enter it.
        let lock = if self.lock.is_empty() {
            HoleSet::EMPTY
        } else {
            Hole::all().collect::<HoleSet>() - self.lock
        };
        Course { lock, ..*self }.with_masks()
    }

    /// The same course with no closed holes and no locked target.
    pub(crate) fn unrestricted(&self) -> Course {
        let everywhere: HoleSet = self.star.holes().collect();
        let course = Course {
            landable: everywhere,
            endable: everywhere,
            lock: HoleSet::EMPTY,
            ..*self
        };
        course.with_masks()
    }

    pub(crate) fn leaves_lock(&self, from: Hole, to: Hole) -> bool {
        self.lock.contains(from) && !self.lock.contains(to)
    }

    pub(crate) fn may_land(&self, from: Hole, to: Hole) -> bool {
        self.landable.contains(to) && !self.leaves_lock(from, to)
    }

    /// Where the seat's pieces begin.
    #[inline]
    pub fn home(&self) -> HoleSet {
        self.home
    }

    /// The holes that they must fill.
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

/// The holes of the four points that are neither this home nor its target.
fn side_points(star: Star, home: Point) -> HoleSet {
    let mut holes = HoleSet::EMPTY;
    for point in Point::ALL {
        if point != home && point != home.opposite() {
            holes |= star.point(point);
        }
    }
    holes
}

/// By hole, the steps to the nearest hole of the target.
fn distances_to(target: HoleSet) -> [u8; Hole::COUNT] {
    let mut distances = [0; Hole::COUNT];
    for hole in Hole::all() {
        let nearest = target.iter().map(|goal| hole.distance(goal)).min();
        distances[hole.index()] = nearest.unwrap_or(0) as u8;
    }
    distances
}
