//! A race of three to six that can be played on quickly, and what a move in it is worth to its maker.
//!
//! A move's value is 0 if it finishes, and otherwise less by 100 for each move still needed. The
//! crowd network estimates that where it knows the game, and the hand-made costs do elsewhere.

use rand::RngExt;
use rand_pcg::Pcg64Mcg;
use starhop_rules::{Game, HoleSet, Point, Seat, Side};

use crate::costs::{Costs, NextToMove};
use crate::ends::Ends;
use crate::network::Network;
use crate::network::crowd_features::CrowdView;
use crate::network::features::{Feature, FeatureChange};
use crate::scored::Scored;
use crate::search::{Score, UNIT};

/// The searching seat's place among the runners.
pub(crate) const OWN: usize = 0;
/// The value of a move that finishes.
pub(super) const FINISHED: Score = 0;
/// Room for a usual position's moves.
pub(super) const USUAL_MOVES: usize = 64;

/// The highest value of a move that does not finish, since at least one more is needed.
const ONE_MOVE_LEFT: Score = -UNIT;
/// In a playout, a seat looks only at moves that gain, and by at most this less than the best.
const GAIN_BELOW_BEST: i32 = 150;
/// Rivals in a playout give this many moves a second look, and take the best, give or take the
/// noise.
const RIVAL_SECOND_LOOKS: usize = 14;
const RIVAL_NOISE: i32 = 5;
/// The network's share of a value in play. The hand-made costs are steadier between similar moves.
const NETWORK_PERCENT: i32 = 70;
/// Room for an army's chain features.
const MOST_CHAINS: usize = 16;

#[derive(Clone, Copy)]
pub(super) struct Runner {
    pub(super) army: HoleSet,
    pub(super) costs: Costs,
    pub(super) side: Side,
    pub(super) is_racing: bool,
    home: Point,
}

impl Runner {
    fn new(game: &Game, seat: Seat) -> Runner {
        Runner {
            army: game.position().army(seat),
            costs: Costs::new(game.rules(), seat),
            side: game.rules().side(seat),
            is_racing: game.is_playing(seat),
            home: game.rules().home(seat).unwrap_or(Point::South),
        }
    }
}

/// Every seat's pieces. A runner is named by its place in `runners`.
#[derive(Clone)]
pub(crate) struct Track<'a> {
    network: Option<&'a Network>,
    /// The seat to move, then the others in turn order.
    pub(super) runners: Vec<Runner>,
    pub(super) occupied: HoleSet,
    blockers_fill: bool,
}

impl<'a> Track<'a> {
    pub(crate) fn new(game: &Game, network: Option<&'a Network>) -> Track<'a> {
        let seats = game.rules().seats_from(game.position().turn());
        Track {
            network,
            runners: seats.map(|seat| Runner::new(game, seat)).collect(),
            occupied: game.position().occupied(),
            blockers_fill: game.rules().blockers_fill(),
        }
    }

    /// Moves a piece, which a second call with the same ends undoes.
    pub(super) fn shift(&mut self, number: usize, ends: Ends) {
        let changed = ends.changed();
        let runner = &mut self.runners[number];
        runner.army = runner.army ^ changed;
        self.occupied = self.occupied ^ changed;
    }

    fn piece_features(&self, view: CrowdView) -> impl Iterator<Item = Feature> {
        self.runners
            .iter()
            .flat_map(move |runner| view.of_army(runner.home, runner.army))
    }

    /// Every input of the position after a move of the seat to move.
    pub(crate) fn features_after(&self, ends: Ends) -> Vec<Feature> {
        let mut after = self.clone();
        after.shift(OWN, ends);
        let own = after.runners[OWN];
        let view = CrowdView::from_home(own.home);
        let mut features: Vec<Feature> = after.piece_features(view).collect();
        view.add_chains(
            &own.costs.course.chains(own.army, after.occupied),
            &mut features,
        );
        features
    }

    fn finishes(&self, number: usize, ends: Ends) -> bool {
        let Runner { army, costs, .. } = self.runners[number];
        let changed = ends.changed();
        let course = costs.course;
        course.is_finished(army ^ changed, self.occupied ^ changed, self.blockers_fill)
    }

    /// Each of a runner's moves with its value by a network alone.
    pub(crate) fn learned_values(
        &self,
        network: &Network,
        number: usize,
        moves: &[Ends],
    ) -> Vec<Scored<Ends>> {
        let Runner {
            army, costs, home, ..
        } = self.runners[number];
        let view = CrowdView::from_home(home);
        let before = network.accumulate(self.piece_features(view));
        let mut after = before;
        let mut features = Vec::with_capacity(MOST_CHAINS);
        let mut valued = Vec::with_capacity(moves.len());
        for &ends in moves {
            let mut score = FINISHED;
            if !self.finishes(number, ends) {
                let changes = [view.of_own_move(ends), FeatureChange::NONE];
                network.advance(&before, changes, &mut after);
                let changed = ends.changed();
                let chains = costs.course.chains(army ^ changed, self.occupied ^ changed);
                features.clear();
                view.add_chains(&chains, &mut features);
                score = network.evaluate(&after, &features).min(ONE_MOVE_LEFT);
            }
            valued.push(Scored {
                score,
                choice: ends,
            });
        }
        valued
    }

    /// Each of a runner's moves with its value.
    pub(super) fn values(&self, number: usize, moves: &[Ends]) -> Vec<Scored<Ends>> {
        let Runner { army, costs, .. } = self.runners[number];
        let to_go = costs.remaining(army) + UNIT;
        let learned = self
            .network
            .map(|network| self.learned_values(network, number, moves));
        let mut valued = Vec::with_capacity(moves.len());
        for (index, &ends) in moves.iter().enumerate() {
            let mut score = FINISHED;
            if !self.finishes(number, ends) {
                let after = army ^ ends.changed();
                let occupied = self.occupied ^ ends.changed();
                let gain = costs.gain(ends) + costs.prospects(after, None, occupied);
                score = gain - costs.pull(after, after) - to_go;
                if let Some(learned) = &learned {
                    score = (NETWORK_PERCENT * learned[index].score
                        + (100 - NETWORK_PERCENT) * score)
                        / 100;
                }
                score = score.min(ONE_MOVE_LEFT);
            }
            valued.push(Scored {
                score,
                choice: ends,
            });
        }
        valued
    }

    /// The value of standing as a runner does now.
    pub(super) fn standing(&self, number: usize) -> Score {
        self.values(number, &[Ends::default()])[0].score
    }

    /// Replaces `moves` with those worth valuing: the ones that gain much, or all if none gains.
    pub(super) fn list_candidates(&self, number: usize, moves: &mut Vec<Ends>) {
        let Runner { army, costs, .. } = self.runners[number];
        let mut best_gain = 0;
        moves.clear();
        costs.course.for_each_move(army, self.occupied, |from, to| {
            let ends = Ends { from, to };
            best_gain = best_gain.max(costs.gain(ends));
            moves.push(ends);
        });
        if best_gain > 0 {
            let gain_to_beat = (best_gain - GAIN_BELOW_BEST).max(0);
            moves.retain(|&ends| costs.gain(ends) > gain_to_beat);
        }
    }

    /// Makes a rival's move, if it has one that gains. `moves` is only room to work in.
    #[inline]
    pub(super) fn move_as_rival(
        &mut self,
        number: usize,
        moves: &mut Vec<Scored<Ends>>,
        rng: &mut Pcg64Mcg,
    ) {
        self.list_gaining_moves(number, moves);
        if let Some(ends) = self.rivals_choice(number, moves, rng) {
            self.shift(number, ends);
        }
    }

    /// Replaces `moves` with those that gain a runner anything, the biggest gain first.
    #[inline]
    fn list_gaining_moves(&self, number: usize, moves: &mut Vec<Scored<Ends>>) {
        let Runner { army, costs, .. } = self.runners[number];
        moves.clear();
        costs.course.for_each_move(army, self.occupied, |from, to| {
            let choice = Ends { from, to };
            let score = costs.gain(choice);
            if score > 0 {
                moves.push(Scored { score, choice });
            }
        });
        moves.sort_unstable_by(|a, b| b.cmp(a));
    }

    /// Chooses much as `hard` does. Rivals who only grab the biggest gain predict real ones so
    /// badly that playouts with them gain nothing.
    #[inline]
    fn rivals_choice(
        &self,
        number: usize,
        by_gain: &[Scored<Ends>],
        rng: &mut Pcg64Mcg,
    ) -> Option<Ends> {
        let best_gain = by_gain.first()?.score;
        let Runner { army, costs, .. } = self.runners[number];
        let follower = &self.runners[(number + 1) % self.runners.len()];
        let next = NextToMove {
            costs: follower.costs,
            army: follower.army,
        };
        let good = by_gain
            .iter()
            .take(RIVAL_SECOND_LOOKS)
            .take_while(|gaining| gaining.score + GAIN_BELOW_BEST > best_gain);
        let chosen = good.max_by_key(|gaining| {
            let Ends { from, to } = gaining.choice;
            let prospects = costs.prospects(
                army.moved(from, to),
                Some(next),
                self.occupied.moved(from, to),
            );
            gaining.score + prospects + rng.random_range(0..RIVAL_NOISE)
        })?;
        Some(chosen.choice)
    }
}
