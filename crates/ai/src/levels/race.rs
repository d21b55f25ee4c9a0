use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;
use starhop_rules::{Game, Hole, HoleSet, Position, Seat};

use super::Style;
use crate::costs::Costs;
use crate::fair_play::{recent_formations, walled_in};

const FINISH: i32 = 100_000;
const WALLING_IN: i32 = 200;
const REPEATING: i32 = 120;
/// For each piece in another seat's target, times the pieces of that seat that have arrived.
const TRESPASS: i32 = 14;

struct Racer<'a> {
    position: &'a Position,
    costs: Costs,
    /// The other seats still racing, in turn order.
    rivals: Vec<(Seat, Costs)>,
}

impl Racer<'_> {
    fn cost(&self, own: HoleSet, occupied: HoleSet) -> i32 {
        let blockers_fill = self.position.rules().blockers_fill();
        if self.costs.course.is_finished(own, occupied, blockers_fill) {
            return -FINISH;
        }
        let mut cost = self.costs.sum(own)
            + self
                .costs
                .pull(own, if blockers_fill { occupied } else { own });
        if !blockers_fill {
            cost += WALLING_IN * walled_in(self.costs.course.target(), own, occupied) as i32;
        }
        for (seat, rival) in &self.rivals {
            let (army, target) = (self.position.army(*seat), rival.course.target());
            cost += TRESPASS * ((own & target).len() * (army & target).len()) as i32;
            cost += if rival.course.is_finished(army, occupied, blockers_fill) {
                FINISH
            } else {
                0
            };
        }
        cost
    }
}

pub(super) fn choose(game: &Game, style: Style, rng: &mut Pcg64Mcg) -> Option<Vec<Hole>> {
    let (position, rules, seat) = (game.position(), game.rules(), game.position().turn());
    let rivals = rules
        .seats_from(seat)
        .skip(1)
        .filter(|&rival| game.is_playing(rival));
    let rivals = rivals
        .map(|rival| (rival, Costs::new(rules, rival)))
        .collect();
    let racer = Racer {
        position,
        costs: Costs::new(rules, seat),
        rivals,
    };
    let (own, occupied, recent) = (
        position.army(seat),
        position.occupied(),
        recent_formations(game, seat),
    );
    let before = racer.cost(own, occupied);
    let mut scored = Vec::new();
    racer.costs.course.for_each_move(own, occupied, |from, to| {
        let after = own.moved(from, to);
        let repeats = recent
            .iter()
            .filter(|&&formation| formation == after)
            .count() as i32;
        scored.push((
            before - racer.cost(after, occupied.moved(from, to)) - REPEATING * repeats,
            (from, to),
        ));
    });
    scored.shuffle(rng);
    scored.sort_by_key(|&(gain, _)| -gain);
    let finishes = scored.first()?.0 > FINISH / 2;
    let good = if finishes {
        1
    } else {
        scored
            .iter()
            .take_while(|&&(gain, _)| gain > 0)
            .count()
            .max(1)
    };
    let next = racer
        .rivals
        .first()
        .map(|&(rival, costs)| (costs, position.army(rival)));
    let second_look = |(from, to)| {
        racer
            .costs
            .prospects(own.moved(from, to), next, occupied.moved(from, to))
    };
    style
        .pick(&scored[..good], second_look, rng)
        .map(|(from, to)| vec![from, to])
}
