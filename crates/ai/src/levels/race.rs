//! Scores each race move by the hand-made costs, with penalties for getting in anyone's way.

use rand_pcg::Pcg64Mcg;
use starhop_rules::{Game, Hole, HoleSet};

use super::style::{Style, sort_best_first};
use crate::costs::{Costs, NextToMove};
use crate::ends::Ends;
use crate::fair_play::{RecentFormations, walled_in};
use crate::scored::Scored;

/// The worth of finishing, and the cost of letting a rival finish. It outweighs all else.
const FINISH: i32 = 100_000;
/// For each piece that is walled into the target.
const WALLING_IN: i32 = 200;
/// For each time that the army has lately stood in the same formation.
const REPEATING: i32 = 120;
/// For each piece in another seat's target, times the pieces of that seat that have arrived.
const TRESPASS: i32 = 14;

struct Rival {
    costs: Costs,
    army: HoleSet,
}

/// The race as the seat to move sees it.
struct Racer {
    costs: Costs,
    army: HoleSet,
    occupied: HoleSet,
    blockers_fill: bool,
    recent: RecentFormations,
    /// The other seats still racing, in turn order.
    rivals: Vec<Rival>,
}

impl Racer {
    fn new(game: &Game) -> Racer {
        let rules = game.rules();
        let position = game.position();
        let seat = position.turn();
        let rivals = rules
            .seats_from(seat)
            .skip(1)
            .filter(|&rival| game.is_playing(rival))
            .map(|rival| Rival {
                costs: Costs::new(rules, rival),
                army: position.army(rival),
            })
            .collect();
        Racer {
            costs: Costs::new(rules, seat),
            army: position.army(seat),
            occupied: position.occupied(),
            blockers_fill: rules.blockers_fill(),
            recent: RecentFormations::new(game, seat),
            rivals,
        }
    }

    /// How bad it would be to stand like this.
    fn cost(&self, army: HoleSet, occupied: HoleSet) -> i32 {
        let course = self.costs.course;
        if course.is_finished(army, occupied, self.blockers_fill) {
            return -FINISH;
        }
        let mut cost = self.costs.sum(army);
        if self.blockers_fill {
            cost += self.costs.pull(army, occupied);
        } else {
            cost += self.costs.pull(army, army);
            cost += WALLING_IN * walled_in(course.target(), army, occupied) as i32;
        }
        for rival in &self.rivals {
            let target = rival.costs.course.target();
            let trespassers = (army & target).len();
            let arrived = (rival.army & target).len();
            cost += TRESPASS * (trespassers * arrived) as i32;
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
        self.costs.prospects(
            self.army.moved(from, to),
            next,
            self.occupied.moved(from, to),
        )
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
