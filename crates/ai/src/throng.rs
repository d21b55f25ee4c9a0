//! A race of three to six, judged by the crowd network: how many more moves a seat needs once it has moved.
//!
//! So much changes between a seat's turns that a search which trusts one line gains little. The network has
//! learned which ladders last, and playouts from each candidate do the rest.

use std::sync::LazyLock;

use rand::RngExt;
use rand_pcg::Pcg64Mcg;
use starhop_rules::{Game, Hole, HoleSet, Point, Rules};

use crate::costs::Costs;
use crate::network::Network;
use crate::network::features::{CHAIN_LENGTHS, Feature, PIECE_FEATURES};
use crate::search::Score;

const MOVE: Score = 100;
/// In a playout, a seat looks only at moves that gain more than this, and at most this less than the best.
const LEAST_GAIN: i32 = 0;
const GAIN_BELOW_BEST: i32 = 150;
/// Rivals in a playout give this many moves a second look, and take the best, give or take the noise.
const RIVAL_SECOND_LOOKS: usize = 14;
const RIVAL_NOISE: i32 = 5;
/// The network's share of a value in play, in hundredths. The hand-made costs are steadier between similar moves.
const NETWORK_SHARE: i32 = 70;

/// By home and hole: the hole's index and row once that home is at the bottom.
static SEEN_FROM: LazyLock<[[(u8, i8); Hole::COUNT]; 6]> = LazyLock::new(|| {
    Point::ALL.map(|home| {
        let mut holes = Hole::all().map(|hole| hole.turned(home.turn_to_bottom()));
        std::array::from_fn(|_| {
            holes
                .next()
                .map_or((0, 0), |seen| (seen.index() as u8, seen.row() as i8))
        })
    })
});

#[derive(Clone, Copy)]
struct Runner {
    army: HoleSet,
    costs: Costs,
    home: Point,
    is_racing: bool,
}

/// The seat to move, then the others in turn order.
#[derive(Clone)]
pub(crate) struct Throng<'a> {
    network: &'a Network,
    runners: Vec<Runner>,
    occupied: HoleSet,
    blockers_fill: bool,
}

impl<'a> Throng<'a> {
    pub(crate) fn suits(rules: &Rules) -> bool {
        !rules.is_capture() && rules.players() > 2 && !rules.long_hops()
    }

    pub(crate) fn new(game: &Game, network: &'a Network) -> Throng<'a> {
        let (rules, position) = (game.rules(), game.position());
        let runner = |seat| {
            let (costs, home) = (
                Costs::new(rules, seat),
                rules.home(seat).unwrap_or(Point::South),
            );
            Runner {
                army: position.army(seat),
                costs,
                home,
                is_racing: game.is_playing(seat),
            }
        };
        let runners = rules.seats_from(position.turn()).map(runner).collect();
        Throng {
            network,
            runners,
            occupied: position.occupied(),
            blockers_fill: rules.blockers_fill(),
        }
    }

    #[inline]
    fn seen(&self, hole: Hole) -> (Feature, i32) {
        let (index, row) = SEEN_FROM[self.runners[0].home as usize][hole.index()];
        (index.into(), row.into())
    }

    /// Own pieces use the inputs that they do in a duel. The other side's inputs become one plane for each home.
    fn piece_features(&self) -> impl Iterator<Item = Feature> {
        self.runners.iter().flat_map(move |runner| {
            let clockwise = (6 + runner.home as usize - self.runners[0].home as usize) % 6;
            let plane = if clockwise == 0 {
                0
            } else {
                clockwise * PIECE_FEATURES + Hole::COUNT
            };
            runner
                .army
                .iter()
                .map(move |hole| plane as Feature + self.seen(hole).0)
        })
    }

    fn chain_features(&self, army: HoleSet, occupied: HoleSet, list: &mut Vec<Feature>) {
        for reach in self.runners[0].costs.course.chains(army, occupied).iter() {
            let (index, row) = self.seen(reach.from());
            let length = (reach
                .ends()
                .map(|to| self.seen(to).1 - row)
                .fold(0, i32::max)
                / 2)
            .min(CHAIN_LENGTHS as i32);
            list.extend(
                (length > 0).then_some(length as Feature * PIECE_FEATURES as Feature + index),
            );
        }
    }

    /// Every input of the position after a move of the seat to move.
    pub(crate) fn features_after(&self, (from, to): (Hole, Hole)) -> Vec<Feature> {
        let mut after = self.clone();
        after.shift(0, from, to);
        let mut features: Vec<Feature> = after.piece_features().collect();
        after.chain_features(after.runners[0].army, after.occupied, &mut features);
        features
    }

    fn shift(&mut self, at: usize, from: Hole, to: Hole) {
        let both = HoleSet::from(from) ^ to.into();
        (self.runners[at].army, self.occupied) =
            (self.runners[at].army ^ both, self.occupied ^ both);
    }

    /// The worth of each move: 0 if it finishes, and otherwise less by 100 for each move still needed.
    pub(crate) fn values(&self, moves: &[(Hole, Hole)]) -> Vec<Score> {
        let (Runner { army, costs, .. }, mut values) =
            (self.runners[0], self.learned_values(moves));
        let to_go = costs.sum(army) - costs.sum(costs.course.target()) + MOVE;
        for (value, &(from, to)) in values
            .iter_mut()
            .zip(moves)
            .filter(|(value, _)| **value != 0)
        {
            let (army, occupied) = (army.moved(from, to), self.occupied.moved(from, to));
            let by_hand = costs.gain(from, to) + costs.prospects(army, None, occupied)
                - costs.pull(army, army)
                - to_go;
            *value = ((NETWORK_SHARE * *value + (100 - NETWORK_SHARE) * by_hand) / 100).min(-MOVE);
        }
        values
    }

    /// The same by the network alone.
    pub(crate) fn learned_values(&self, moves: &[(Hole, Hole)]) -> Vec<Score> {
        let (own, before) = (
            self.runners[0],
            self.network.accumulate(self.piece_features()),
        );
        let (mut after, mut chains) = (before, Vec::with_capacity(16));
        let value = |&(from, to): &(Hole, Hole)| {
            let both = HoleSet::from(from) ^ to.into();
            if own.costs.course.is_finished(
                own.army ^ both,
                self.occupied ^ both,
                self.blockers_fill,
            ) {
                return 0;
            }
            self.network.advance(
                &before,
                [[self.seen(from).0, self.seen(to).0], [0, 0]],
                &mut after,
            );
            chains.clear();
            self.chain_features(own.army ^ both, self.occupied ^ both, &mut chains);
            self.network.evaluate(&after, &chains).min(-MOVE)
        };
        moves.iter().map(value).collect()
    }

    /// Rivals who only grab the biggest gain predict real ones so badly that playouts with them gain nothing.
    fn let_rivals_move(&mut self, rng: &mut Pcg64Mcg) {
        let mut moves = Vec::with_capacity(64);
        for at in 1..self.runners.len() {
            let Runner {
                army,
                costs,
                is_racing,
                ..
            } = self.runners[at];
            let next = self.runners[(at + 1) % self.runners.len()];
            moves.clear();
            costs.course.for_each_move(
                if is_racing { army } else { HoleSet::EMPTY },
                self.occupied,
                |from, to| {
                    moves.extend(
                        Some((costs.gain(from, to), from, to)).filter(|&(gain, ..)| gain > 0),
                    );
                },
            );
            moves.sort_unstable_by(|a, b| b.cmp(a));
            let good = moves
                .iter()
                .take(RIVAL_SECOND_LOOKS)
                .take_while(|&&(gain, ..)| gain + GAIN_BELOW_BEST > moves[0].0);
            let chosen = good.max_by_key(|&&(gain, from, to)| {
                let prospects = costs.prospects(
                    army.moved(from, to),
                    Some((next.costs, next.army)),
                    self.occupied.moved(from, to),
                );
                gain + prospects + rng.random_range(0..RIVAL_NOISE)
            });
            chosen
                .into_iter()
                .for_each(|&(_, from, to)| self.shift(at, from, to));
        }
    }

    /// The worth of a move after `rounds` more rounds, in which the seat to move plays as the network likes best.
    pub(crate) fn play_out(
        &self,
        mut chosen: (Score, (Hole, Hole)),
        rounds: i32,
        rng: &mut Pcg64Mcg,
    ) -> Score {
        let (mut now, mut moves) = (self.clone(), Vec::with_capacity(64));
        for round in 0..rounds {
            if chosen.0 == 0 {
                return -MOVE * round;
            }
            now.shift(0, chosen.1.0, chosen.1.1);
            now.let_rivals_move(rng);
            let (Runner { army, costs, .. }, mut most) = (now.runners[0], 0);
            moves.clear();
            costs.course.for_each_move(army, now.occupied, |from, to| {
                most = most.max(costs.gain(from, to));
                moves.push((from, to));
            });
            let least = if most > 0 {
                LEAST_GAIN.max(most - GAIN_BELOW_BEST)
            } else {
                i32::MIN
            };
            moves.retain(|&(from, to)| costs.gain(from, to) > least);
            chosen = now
                .values(&moves)
                .into_iter()
                .zip(moves.iter().copied())
                .max()
                .unwrap_or((chosen.0, Default::default()));
        }
        chosen.0 - MOVE * rounds
    }
}
