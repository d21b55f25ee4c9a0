//! A second way to work out facts about a race, which shares nothing with the coach but the rules.

use starhop_ai::coach::claims::Chain;
use starhop_ai::{Limits, solve};
use starhop_rules::{Course, Hole, HoleSet, Position, Seat};

/// Every finish up to this long is tried. Beyond it, the solver gets a second try with more nodes.
const LONGEST_TRIED: usize = 3;
const SOLVER_NODES: u64 = 5_000;

/// One seat's pieces, among others that stand still.
#[derive(Clone, Copy)]
pub(super) struct Racer {
    position: Position,
    course: &'static Course,
    pub(super) army: HoleSet,
    others: HoleSet,
}

impl Racer {
    pub(super) fn new(position: &Position, seat: Seat) -> Racer {
        Racer {
            position: position.with_turn(seat),
            course: position.rules().course(seat),
            army: position.army(seat),
            others: position.occupied() - position.army(seat),
        }
    }

    pub(super) fn is_in_target(&self, hole: Hole) -> bool {
        self.course.target().contains(hole)
    }

    /// The rows gained, as the distance covered along the line from the home's tip to the target's.
    pub(super) fn rows(&self, from: Hole, to: Hole) -> i32 {
        let tip = self.course.tip();
        let across = tip.column() - tip.opposite().column();
        let up = tip.row() - tip.opposite().row();
        let product = across * (to.column() - from.column()) + 3 * up * (to.row() - from.row());
        let length = tip.distance(tip.opposite()) as i32;
        length * product / (across * across + 3 * up * up)
    }

    pub(super) fn rows_along(&self, path: &[Hole]) -> i32 {
        self.rows(path[0], path[path.len() - 1])
    }

    pub(super) fn is_in_front_row(&self, hole: Hole) -> bool {
        let depth = match self.army.len() {
            6 => 2,
            10 => 3,
            _ => 4,
        };
        self.is_in_target(hole) && self.rows(hole, self.course.tip()) == depth
    }

    fn moves(&self, movers: HoleSet) -> Vec<(Hole, Hole)> {
        let mut moves = Vec::new();
        let occupied = self.army | self.others;
        self.course
            .for_each_move(movers & self.army, occupied, |from, to| {
                moves.push((from, to))
            });
        moves
    }

    pub(super) fn can_move(&self) -> bool {
        !self.moves(self.army).is_empty()
    }

    pub(super) fn can_follow(&self, path: &[Hole]) -> bool {
        let ends = (path[0], path[path.len() - 1]);
        self.moves(path[0].into()).contains(&ends)
    }

    /// The most rows that one of these pieces gains by hopping, or 0.
    pub(super) fn most_rows(&self, movers: HoleSet) -> i32 {
        let mut most = 0;
        for (from, to) in self.moves(movers) {
            if from.distance(to) > 1 {
                most = most.max(self.rows(from, to));
            }
        }
        most
    }

    #[track_caller]
    pub(super) fn assert_longest(&self, chain: &Chain) {
        assert!(self.can_follow(&chain.path));
        let rungs = (self.army | self.others).without(chain.path[0]);
        for hop in chain.path.windows(2) {
            assert!(rungs.contains(hop[0].halfway_to(hop[1]).unwrap()));
            assert!(!rungs.contains(hop[1]));
        }
        assert_eq!(self.rows_along(&chain.path), chain.rows);
        assert_eq!(self.most_rows(self.army), chain.rows);
    }

    pub(super) fn has_company(&self, piece: Hole) -> bool {
        let mut companions = self.army.without(piece).iter();
        companions.any(|other| other.distance(piece) <= 2)
    }

    /// As docs/coach.md defines it.
    pub(super) fn is_straggler(&self, piece: Hole) -> bool {
        let is_small = self.course.tip().distance(Hole::CENTRE) == 6;
        let (far, nearly_home) = if is_small { (4, 2) } else { (5, 3) };
        let far_ahead = self
            .army
            .iter()
            .filter(|&other| self.rows(piece, other) >= far);
        self.army.contains(piece)
            && far_ahead.count() * 2 >= self.army.len()
            && self.course.distance(piece) > nearly_home
            && !self.has_company(piece)
            && self.most_rows(piece.into()) == 0
    }

    /// Whether every other piece is further from the target's tip than every own one.
    pub(super) fn has_passed_all(&self) -> bool {
        let tip = self.course.tip();
        let rearmost = self.army.iter().map(|own| own.distance(tip)).max();
        let mut others = self.others.iter();
        others.all(|other| Some(other.distance(tip)) > rearmost)
    }

    pub(super) fn vacancies(&self) -> usize {
        let mut vacant = self.course.target() - self.army;
        if self.position.rules().blockers_fill() {
            vacant = vacant - self.others;
        }
        vacant.len()
    }

    fn after(mut self, from: Hole, to: Hole) -> Racer {
        self.army = self.army.moved(from, to);
        self
    }

    #[track_caller]
    pub(super) fn assert_finishes_by(mut self, paths: &[Vec<Hole>]) {
        for path in paths {
            assert!(self.can_follow(path), "{path:?}");
            self = self.after(path[0], path[path.len() - 1]);
        }
        assert_eq!(self.vacancies(), 0);
    }

    fn can_finish_in(&self, moves: usize) -> bool {
        let vacancies = self.vacancies();
        if vacancies == 0 || vacancies > moves {
            return vacancies == 0;
        }
        let mut choices = self.moves(self.army).into_iter();
        choices.any(|(from, to)| self.after(from, to).can_finish_in(moves - 1))
    }

    #[track_caller]
    pub(super) fn assert_needs(&self, moves: usize) {
        let Some(fewer) = moves.checked_sub(1) else {
            return;
        };
        assert!(!self.can_finish_in(fewer.min(LONGEST_TRIED)));
        if fewer > LONGEST_TRIED {
            assert!(self.solution().len() >= moves);
        }
    }

    pub(super) fn solution(&self) -> Vec<Vec<Hole>> {
        let limits = Limits::nodes(SOLVER_NODES);
        solve(&self.position, &limits).unwrap().moves
    }
}
