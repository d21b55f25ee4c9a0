//! A race of three to six, judged by the crowd network: how many more moves a seat needs once it
//! has moved.
//!
//! So much changes between a seat's turns that a search which trusts one line gains little. The
//! network has learned which ladders last, and playouts from each candidate do the rest.
//!
//! A move's value is 0 if it finishes, and otherwise less by 100 for each move still needed.

use rand::RngExt;
use rand_pcg::Pcg64Mcg;
use starhop_rules::{Game, HoleSet, Point, Rules, Seat};

use super::sift::sift;
use crate::costs::{Costs, NextToMove};
use crate::ends::Ends;
use crate::network::Network;
use crate::network::crowd_features::CrowdView;
use crate::network::features::{Feature, FeatureChange};
use crate::request::Request;
use crate::scored::Scored;
use crate::search::{Progress, Score, UNIT};

const CANDIDATES: usize = 16;
/// A playout goes this many rounds on before the network judges it.
const ROUNDS: i32 = 2;
/// The value of a move that finishes.
const FINISHED: Score = 0;
/// The highest value of any other, since at least one more move is needed.
const ONE_MOVE_LEFT: Score = -UNIT;
/// In a playout, a seat looks only at moves that gain, and by at most this less than the best.
const GAIN_BELOW_BEST: i32 = 150;
/// Rivals in a playout give this many moves a second look, and take the best, give or take the
/// noise.
const RIVAL_SECOND_LOOKS: usize = 14;
const RIVAL_NOISE: i32 = 5;
/// The network's share of a value in play. The hand-made costs are steadier between similar moves.
const NETWORK_PERCENT: i32 = 70;
/// Room for a usual position's moves, and for an army's chain features.
const USUAL_MOVES: usize = 64;
const MOST_CHAINS: usize = 16;
/// The searching seat's place among the runners.
const OWN: usize = 0;

/// Chooses among the moves that the network likes best.
pub(crate) fn search_race(
    race: &PlayoutRace<'_>,
    moves: &[Ends],
    request: &mut Request<'_>,
) -> Progress {
    let mut valued = race.values(moves);
    valued.sort_unstable_by(|a, b| b.cmp(a));
    let can_finish = valued.first().is_some_and(|best| best.score == FINISHED);
    valued.truncate(if can_finish { 1 } else { CANDIDATES });
    // A playout starts from the move's value, so the choice carries that along.
    let guesses = valued.into_iter().map(|first| Scored {
        score: first.score,
        choice: first,
    });
    sift(
        guesses,
        request,
        |first, rng| race.play_out(first, rng),
        |first| first.choice.path(),
    )
}

#[derive(Clone, Copy)]
struct Runner {
    army: HoleSet,
    costs: Costs,
    home: Point,
    is_racing: bool,
}

impl Runner {
    fn new(game: &Game, seat: Seat) -> Runner {
        Runner {
            army: game.position().army(seat),
            costs: Costs::new(game.rules(), seat),
            home: game.rules().home(seat).unwrap_or(Point::South),
            is_racing: game.is_playing(seat),
        }
    }
}

/// A race that is judged by playing it on, with every seat moving in turn.
#[derive(Clone)]
pub(crate) struct PlayoutRace<'a> {
    network: &'a Network,
    /// The seat to move, then the others in turn order.
    runners: Vec<Runner>,
    /// The board as the seat to move sees it.
    view: CrowdView,
    occupied: HoleSet,
    blockers_fill: bool,
}

impl<'a> PlayoutRace<'a> {
    /// Whether the crowd network can judge this game.
    pub(crate) fn suits(rules: &Rules) -> bool {
        !rules.is_capture() && rules.players() > 2 && !rules.long_hops()
    }

    pub(crate) fn new(game: &Game, network: &'a Network) -> PlayoutRace<'a> {
        let seats = game.rules().seats_from(game.position().turn());
        let runners: Vec<Runner> = seats.map(|seat| Runner::new(game, seat)).collect();
        PlayoutRace {
            network,
            view: CrowdView::from_home(runners[OWN].home),
            runners,
            occupied: game.position().occupied(),
            blockers_fill: game.rules().blockers_fill(),
        }
    }

    fn shift(&mut self, number: usize, ends: Ends) {
        let changed = ends.changed();
        let runner = &mut self.runners[number];
        runner.army = runner.army ^ changed;
        self.occupied = self.occupied ^ changed;
    }

    fn piece_features(&self) -> impl Iterator<Item = Feature> {
        self.runners
            .iter()
            .flat_map(|runner| self.view.of_army(runner.home, runner.army))
    }

    fn add_chain_features(&self, army: HoleSet, occupied: HoleSet, list: &mut Vec<Feature>) {
        let chains = self.runners[OWN].costs.course.chains(army, occupied);
        self.view.add_chains(&chains, list);
    }

    /// Every input of the position after a move of the seat to move.
    pub(crate) fn features_after(&self, ends: Ends) -> Vec<Feature> {
        let mut after = self.clone();
        after.shift(OWN, ends);
        let mut features: Vec<Feature> = after.piece_features().collect();
        after.add_chain_features(after.runners[OWN].army, after.occupied, &mut features);
        features
    }

    /// Each move with its value by the network alone.
    pub(crate) fn learned_values(&self, moves: &[Ends]) -> Vec<Scored<Ends>> {
        let own = self.runners[OWN];
        let before = self.network.accumulate(self.piece_features());
        let mut after = before;
        let mut chains = Vec::with_capacity(MOST_CHAINS);
        let mut valued = Vec::with_capacity(moves.len());
        for &ends in moves {
            let changed = ends.changed();
            let army = own.army ^ changed;
            let occupied = self.occupied ^ changed;
            let score = if own
                .costs
                .course
                .is_finished(army, occupied, self.blockers_fill)
            {
                FINISHED
            } else {
                let changes = [self.view.of_own_move(ends), FeatureChange::NONE];
                self.network.advance(&before, changes, &mut after);
                chains.clear();
                self.add_chain_features(army, occupied, &mut chains);
                self.network.evaluate(&after, &chains).min(ONE_MOVE_LEFT)
            };
            valued.push(Scored {
                score,
                choice: ends,
            });
        }
        valued
    }

    /// Each move with its value by the network and the hand-made costs together.
    fn values(&self, moves: &[Ends]) -> Vec<Scored<Ends>> {
        let Runner { army, costs, .. } = self.runners[OWN];
        let to_go = costs.remaining(army) + UNIT;
        let mut valued = self.learned_values(moves);
        for Scored {
            score,
            choice: ends,
        } in &mut valued
        {
            if *score == FINISHED {
                continue;
            }
            let after = army.moved(ends.from, ends.to);
            let occupied = self.occupied.moved(ends.from, ends.to);
            let gain = costs.gain(*ends) + costs.prospects(after, None, occupied);
            let by_hand = gain - costs.pull(after, after) - to_go;
            let blend = (NETWORK_PERCENT * *score + (100 - NETWORK_PERCENT) * by_hand) / 100;
            *score = blend.min(ONE_MOVE_LEFT);
        }
        valued
    }

    /// The value of a move after some more rounds, in which the seat to move plays as the network
    /// likes best.
    fn play_out(&self, first: Scored<Ends>, rng: &mut Pcg64Mcg) -> Score {
        let mut race = self.clone();
        let mut chosen = first;
        let mut moves = Vec::with_capacity(USUAL_MOVES);
        for round in 0..ROUNDS {
            if chosen.score == FINISHED {
                return -UNIT * round;
            }
            race.shift(OWN, chosen.choice);
            race.let_rivals_move(rng);
            race.list_own_candidates(&mut moves);
            let pass = Scored {
                score: chosen.score,
                choice: Ends::default(),
            };
            chosen = race.values(&moves).into_iter().max().unwrap_or(pass);
        }
        chosen.score - UNIT * ROUNDS
    }

    /// Replaces `moves` with those worth valuing: the ones that gain much, or all if none gains.
    fn list_own_candidates(&self, moves: &mut Vec<Ends>) {
        let Runner { army, costs, .. } = self.runners[OWN];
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

    fn let_rivals_move(&mut self, rng: &mut Pcg64Mcg) {
        let mut moves = Vec::with_capacity(USUAL_MOVES);
        for number in OWN + 1..self.runners.len() {
            if !self.runners[number].is_racing {
                continue;
            }
            self.list_gaining_moves(number, &mut moves);
            if let Some(ends) = self.rivals_choice(number, &moves, rng) {
                self.shift(number, ends);
            }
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
