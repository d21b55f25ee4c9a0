//! Scores each race move by the hand-made costs, with penalties for getting in anyone's way.

use rand_pcg::Pcg64Mcg;
use starhop_rules::{Game, Hole, HoleSet, Seat, Star};

use super::style::{Style, sort_best_first};
use crate::costs::{Costs, NextToMove};
use crate::ends::Ends;
use crate::fair_play::{RecentFormations, must_get_out};
use crate::scored::Scored;

/// The worth of finishing, and the cost of letting a rival finish. It outweighs all else.
const FINISH: i32 = 100_000;
/// For each piece that is walled into the target.
const WALLING_IN: i32 = 200;
/// For each time that the army has lately stood in the same formation.
const REPEATING: i32 = 120;
/// For each piece in another seat's target, times the pieces of that seat that have arrived.
const TRESPASS: i32 = 14;
/// The same in a partner's target, where it holds up one's own side.
const TRESPASS_ON_PARTNER: i32 = 24;
/// For each piece in the target of a seat that is home. The way out usually leads backwards.
const LEFT_IN_FILLED_TARGET: i32 = 240;
/// How much of the chain that a move leaves a partner counts.
const PARTNERS_CHAIN_PERCENT: i32 = 40;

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
    recent: RecentFormations,
    star: Star,
    must_get_out: HoleSet,
    /// The targets of the seats that are home.
    filled_targets: HoleSet,
    /// In turn order.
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
            recent: RecentFormations::new(game, seat),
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

    /// Every move, with what it gains.
    fn scored_moves(&self) -> Vec<Scored<Ends>> {
        let cost_before = self.cost(self.army, self.occupied);
        let mut moves = Vec::new();
        self.costs
            .course
            .for_each_move(self.army, self.occupied, |from, to| {
                let after = self.army.moved(from, to);
                let gain = cost_before - self.cost(after, self.occupied.moved(from, to));
                let repeats = self.recent.count(after) as i32;
                moves.push(Scored {
                    score: gain - REPEATING * repeats,
                    choice: Ends { from, to },
                });
            });
        moves
    }

    fn second_look(&self, Ends { from, to }: Ends) -> i32 {
        let next = self.rivals.first().map(|rival| NextToMove {
            costs: rival.costs,
            army: rival.army,
        });
        let occupied = self.occupied.moved(from, to);
        let mut worth = self
            .costs
            .prospects(self.army.moved(from, to), next, occupied);
        for partner in &self.partners {
            let chain = partner.costs.best_chain(partner.army, occupied);
            worth += chain * PARTNERS_CHAIN_PERCENT / 100;
        }
        worth
    }
}

pub(super) fn choose(game: &Game, style: Style, rng: &mut Pcg64Mcg) -> Option<Vec<Hole>> {
    let racer = Racer::new(game);
    let mut moves = racer.scored_moves();
    sort_best_first(&mut moves, rng);
    let can_finish = moves.first()?.score > FINISH / 2;
    let gaining = moves.iter().take_while(|scored| scored.score > 0).count();
    // No level slips past a finish, or into a move that gains nothing.
    moves.truncate(if can_finish { 1 } else { gaining.max(1) });
    let chosen = style.pick(&moves, |ends| racer.second_look(ends), rng)?;
    Some(chosen.path())
}
