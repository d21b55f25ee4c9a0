//! A quick race of three to six, for the crowd networks to learn from.

use rand::RngExt;
use rand_pcg::Pcg64Mcg;
use starhop_rules::{Game, Hole, Rules};

use crate::costs::{Costs, NextToMove};
use crate::ends::Ends;
use crate::network::features::Feature;
use crate::network::{Network, Policy};
use crate::playouts::Track;
use crate::scored::Scored;

/// By the hand-made costs, a move gets a second look if it gains at most this less than the best.
const GAIN_BELOW_BEST: i32 = 100;

/// The moves that the policy chooses among.
pub struct Choices {
    /// Every one.
    pub all: Vec<[Hole; 2]>,
    /// The likeliest, each after its value.
    pub valued: Vec<(i32, [Hole; 2])>,
}

/// It has no referee: any seat may be moved at any time. A move is its two ends.
pub struct CrowdGame<'a> {
    track: Track<'a>,
    policy: Policy,
    moves: Vec<Scored<Ends>>,
}

impl<'a> CrowdGame<'a> {
    /// A game at its start.
    pub fn new(rules: Rules, network: &'a Network) -> CrowdGame<'a> {
        CrowdGame {
            track: Track::new(&Game::new(rules), network),
            policy: Policy::default(),
            moves: Vec::new(),
        }
    }

    /// Whether a seat has yet to finish.
    pub fn is_racing(&self, seat: usize) -> bool {
        self.track.runners[seat].is_racing
    }

    /// Whether an army that is home has walled in one of a seat's pieces, so that the seat can never finish.
    pub fn is_shut_in(&self, seat: usize) -> bool {
        let rules = &self.track.rules;
        let army = self.track.runners[seat].army;
        let mut finished = self.track.runners.iter().filter(|other| !other.is_racing);
        finished.any(|home| {
            let target = rules.course(home.seat).target();
            !rules.star().walled_in(target, home.army, army).is_empty()
        })
    }

    /// Makes a move.
    #[inline(always)]
    pub fn play(&mut self, seat: usize, [from, to]: [Hole; 2]) {
        self.track.play(seat, Ends { from, to });
    }

    /// The network's inputs for a seat.
    pub fn features(&self, seat: usize) -> Vec<Feature> {
        self.track.features(seat)
    }

    /// A move as the network sees it.
    pub fn seen(&self, seat: usize, ends: [Hole; 2]) -> [Hole; 2] {
        ends.map(|hole| self.track.runners[seat].view.seen(hole))
    }

    /// A seat's choices, of which the `count` that the policy likes most are valued.
    #[inline(always)]
    pub fn choices(&mut self, seat: usize, count: usize) -> Choices {
        let ends_of = |scored: &Scored<Ends>| [scored.choice.from, scored.choice.to];
        self.track
            .list_moves(seat, &mut self.policy, &mut self.moves);
        let all = self.moves.iter().map(ends_of).collect();
        self.track.value_likeliest(seat, count, &mut self.moves);
        let valued = self
            .moves
            .iter()
            .map(|scored| (scored.score, ends_of(scored)));
        Choices {
            all,
            valued: valued.collect(),
        }
    }

    /// Any legal move, or a pass.
    pub fn random_move(&self, seat: usize, rng: &mut Pcg64Mcg) -> [Hole; 2] {
        let moves = self.by_gain(seat);
        if moves.is_empty() {
            return Default::default();
        }
        let Ends { from, to } = moves[rng.random_range(0..moves.len())].choice;
        [from, to]
    }

    /// Chooses much as `hard` does, with up to `noise` added to each move's score.
    #[inline(always)]
    pub fn move_by_costs(&self, seat: usize, noise: i32, rng: &mut Pcg64Mcg) -> [Hole; 2] {
        let runners = &self.track.runners;
        let costs_of = |number: usize| Costs::new(&self.track.rules, runners[number].seat);
        let follower = (seat + 1) % runners.len();
        let next = NextToMove {
            costs: costs_of(follower),
            army: runners[follower].army,
        };
        let costs = costs_of(seat);
        let mut moves = self.by_gain(seat);
        let best_gain = moves.iter().map(|scored| scored.score).max().unwrap_or(0);
        if best_gain > GAIN_BELOW_BEST / 4 {
            moves.retain(|scored| scored.score > (best_gain - GAIN_BELOW_BEST).max(0));
        }
        for scored in &mut moves {
            let army = runners[seat].army ^ scored.choice.changed();
            let occupied = self.track.occupied ^ scored.choice.changed();
            scored.score += costs.prospects(army, Some(next), occupied);
            scored.score += rng.random_range(0..=noise) - costs.pull(army, occupied);
        }
        let Ends { from, to } = moves
            .iter()
            .max()
            .map(|best| best.choice)
            .unwrap_or_default();
        [from, to]
    }

    /// Every move, with what it gains by the hand-made costs.
    fn by_gain(&self, seat: usize) -> Vec<Scored<Ends>> {
        let runner = &self.track.runners[seat];
        let costs = Costs::new(&self.track.rules, runner.seat);
        let mut moves = Vec::new();
        costs
            .course
            .for_each_move(runner.army, self.track.occupied, |from, to| {
                let choice = Ends { from, to };
                let score = costs.gain(choice);
                moves.push(Scored { score, choice });
            });
        moves
    }
}
