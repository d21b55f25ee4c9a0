//! A glance at a race: what each move gains by the hand-made costs, with no thought for the ladders that it leaves.

use rand_pcg::Pcg64Mcg;
use starhop_rules::{Game, Hole, HoleSet, Seat, Star};

use super::sight::Sight;
use crate::costs::Costs;
use crate::ends::Ends;
use crate::fair_play::{fair_moves, must_get_out};
use crate::scored::Scored;

/// The worth of finishing, and the cost of letting a rival finish. It outweighs all else.
const FINISH: i32 = 100_000;
/// For each piece that is walled into the target.
const WALLING_IN: i32 = 200;
/// For each piece in another seat's target, times the pieces of that seat that have arrived.
const TRESPASS: i32 = 14;
/// The same in a partner's target, where it holds up one's own side.
const TRESPASS_ON_PARTNER: i32 = 24;
/// For each piece in the target of a seat that is home. The way out usually leads backwards.
const LEFT_IN_FILLED_TARGET: i32 = 240;
/// A piece is at the back once it is this many steps further from the target than the middle of its army.
const BACK_STEPS: u32 = 2;

/// Another seat that is still racing.
struct Other {
    costs: Costs,
    army: HoleSet,
}

impl Other {
    /// Each of these pieces in its target, times its own that have arrived.
    fn trespass_of(&self, pieces: HoleSet) -> i32 {
        let target = self.costs.course.target();
        ((pieces & target).len() * (self.army & target).len()) as i32
    }
}

/// The race as the seat to move sees it.
struct Racer {
    costs: Costs,
    army: HoleSet,
    occupied: HoleSet,
    blockers_fill: bool,
    star: Star,
    must_get_out: HoleSet,
    /// The targets of the seats that are home.
    filled_targets: HoleSet,
    rivals: Vec<Other>,
    partners: Vec<Other>,
}

impl Racer {
    fn new(game: &Game) -> Racer {
        let rules = game.rules();
        let position = game.position();
        let seat = position.turn();
        let other = |seat: Seat| Other {
            costs: Costs::new(rules, seat),
            army: position.army(seat),
        };
        let racing = rules
            .seats_from(seat)
            .filter(|&other| game.is_playing(other));
        let rivals = racing.filter(|&other| !rules.is_same_side(seat, other));
        let partners = rules.partners(seat).filter(|&other| game.is_playing(other));
        let mut filled_targets = HoleSet::EMPTY;
        for other in rules.seats().filter(|&other| game.is_home(other)) {
            filled_targets |= rules.course(other).target();
        }
        Racer {
            costs: Costs::new(rules, seat),
            army: position.army(seat),
            occupied: position.occupied(),
            blockers_fill: rules.blockers_fill(),
            star: rules.star(),
            must_get_out: must_get_out(game),
            filled_targets,
            rivals: rivals.map(other).collect(),
            partners: partners.map(other).collect(),
        }
    }

    /// How bad it would be to stand like this.
    fn cost(&self, army: HoleSet, occupied: HoleSet) -> i32 {
        let course = self.costs.course;
        let walled_in = self
            .star
            .walled_in(course.target(), army, self.must_get_out)
            .len() as i32;
        if course.is_finished(army, occupied, self.blockers_fill) {
            // A finished army never moves again, so a piece that it walls in stays there.
            return if walled_in > 0 { FINISH } else { -FINISH };
        }
        let filled = if self.blockers_fill { occupied } else { army };
        let mut cost = self.costs.sum(army) + self.costs.pull(army, filled);
        cost += WALLING_IN * walled_in;
        cost += LEFT_IN_FILLED_TARGET * (army & self.filled_targets).len() as i32;
        for partner in &self.partners {
            cost += TRESPASS_ON_PARTNER * partner.trespass_of(army);
        }
        for rival in &self.rivals {
            cost += TRESPASS * rival.trespass_of(army);
            if rival
                .costs
                .course
                .is_finished(rival.army, occupied, self.blockers_fill)
            {
                cost += FINISH;
            }
        }
        cost
    }

    /// Each move with what it gains.
    fn scored(&self, moves: &[Ends]) -> Vec<Scored<Ends>> {
        let cost_before = self.cost(self.army, self.occupied);
        let score = |ends: Ends| {
            let changed = ends.changed();
            Scored {
                score: cost_before - self.cost(self.army ^ changed, self.occupied ^ changed),
                choice: ends,
            }
        };
        moves.iter().copied().map(score).collect()
    }

    /// The pieces at the back that are forgotten this time. One that is in somebody's way never is.
    fn forgotten(&self, sight: &Sight, rng: &mut Pcg64Mcg) -> HoleSet {
        let distance = |piece| self.costs.course.distance(piece);
        let mut distances: Vec<u32> = self.army.iter().map(distance).collect();
        distances.sort_unstable();
        let middle = distances.get(distances.len() / 2).copied().unwrap_or(0);
        self.army
            .iter()
            .filter(|&piece| distance(piece) >= middle + BACK_STEPS)
            .filter(|&piece| !self.is_in_the_way(piece))
            .filter(|_| sight.forgets(rng))
            .collect()
    }

    fn is_in_the_way(&self, piece: Hole) -> bool {
        let mut others = self.rivals.iter().chain(&self.partners);
        self.filled_targets.contains(piece)
            || others.any(|other| other.trespass_of(piece.into()) > 0)
    }

    /// A move's whole path.
    fn path(&self, ends: Ends) -> Vec<Hole> {
        if ends.from.distance(ends.to) <= 1 {
            return ends.path();
        }
        let course = self.costs.course;
        let chain = course.shortest_chain(ends.from, ends.to, self.occupied);
        chain.unwrap_or_else(|| ends.path())
    }
}

/// The ends of at least one move, or a pass. A lapse costs time, but never leads to a move that gains nothing.
pub(super) fn glance(game: &Game, sight: &Sight, rng: &mut Pcg64Mcg) -> Vec<Vec<Hole>> {
    let racer = Racer::new(game);
    let mut moves = racer.scored(&fair_moves(game));
    let Some(&best) = moves.iter().max() else {
        return Vec::new();
    };
    let can_finish = best.score > FINISH / 2;
    if can_finish {
        return vec![best.choice.path()];
    }

    let forgotten = racer.forgotten(sight, rng);
    moves.retain(|scored| scored.score > 0 && !forgotten.contains(scored.choice.from));
    sight.rank(&mut moves, rng);
    let seen: Vec<Vec<Hole>> = moves
        .iter()
        .filter(|scored| sight.sees(&racer.path(scored.choice)))
        .map(|scored| scored.choice.path())
        .take(sight.breadth)
        .collect();
    if seen.is_empty() {
        return vec![best.choice.path()];
    }
    seen
}
