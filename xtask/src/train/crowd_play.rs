//! Plays one race of three to six. The position after a move teaches how many moves its seat still needed, by TD(λ),
//! and the position before it teaches the policy which move had the highest value.

use std::ops::Range;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use starhop_ai::lab::{Choices, CrowdGame, Feature, Network, accelerated};
use starhop_rules::{Hole, Rules};

use super::fit::Example;
use super::gradient::{Lesson, ONE_MOVE};

/// How much of a value comes from what happened next, and not from the network.
const LAMBDA: f32 = 0.6;
/// How many of the policy's favourites are valued.
const LOOKS: usize = 10;
/// How often a careless move is played, and how often any move at all. Searches meet such positions too.
const CARELESS: f64 = 0.08;
const RANDOM: f64 = 0.012;
/// The most that chance adds to each move's value, in a careful choice and in a careless one.
const CAREFUL_NOISE: i32 = 3;
const CARELESS_NOISE: Range<i32> = 20..150;
/// How often a seat plays by the hand-made costs. Among copies of itself alone the network learns to share ladders
/// with them, and then loses to anyone who does not play along.
const HAND_MADE_RIVAL: f64 = 0.3;
const HAND_MADE_NOISE: Range<i32> = 4..30;
/// The share of moves that teach the policy, which needs fewer than the value does.
const POLICY_LESSONS: f64 = 0.35;
const MOST_ROUNDS: usize = 75;
/// The value of being walled in for good, in moves. Left to learn from itself, it would sink without end.
const SHUT_IN: f32 = -16.0;

impl Example for Lesson {
    /// A mirror image would have the turns going the other way round.
    fn teach(&self, _: &Rules, _: bool, lesson: &mut Lesson) {
        lesson.features.extend_from_slice(&self.features);
        lesson.moves.extend_from_slice(&self.moves);
        lesson.value = self.value;
        lesson.best = self.best;
    }
}

/// One move of a seat that is learned from.
struct Step {
    /// Of the position after it.
    features: Vec<Feature>,
    /// The network's value of the best move, in moves.
    best: f32,
    /// How much what happened next says about the best move.
    trust: f32,
}

/// One game in progress.
struct Race<'a> {
    game: CrowdGame<'a>,
    /// Until the network has been trained, the costs choose its moves.
    is_trained: bool,
    rng: Pcg64Mcg,
    lessons: Vec<Lesson>,
}

impl Race<'_> {
    #[inline(always)]
    fn play_and_note(&mut self, seat: usize) -> Step {
        let Choices { all, valued } = self.game.choices(seat, LOOKS);
        let (value, mut best) = valued.iter().copied().max().unwrap_or_default();
        let mut trust = 0.0;
        let played = if !self.is_trained {
            trust = 1.0;
            best = self
                .game
                .move_by_costs(seat, HAND_MADE_NOISE.start, &mut self.rng);
            best
        } else if valued.is_empty() || self.rng.random_bool(RANDOM) {
            self.game.random_move(seat, &mut self.rng)
        } else if self.rng.random_bool(CARELESS) {
            let noise = self.rng.random_range(CARELESS_NOISE);
            self.pick(&valued, noise)
        } else {
            trust = LAMBDA;
            self.pick(&valued, CAREFUL_NOISE)
        };
        if self.rng.random_bool(POLICY_LESSONS) {
            self.note_choice(seat, &all, best);
        }
        self.game.play(seat, played);
        Step {
            features: self.game.features(seat),
            best: value as f32 / ONE_MOVE,
            trust,
        }
    }

    fn pick(&mut self, valued: &[(i32, [Hole; 2])], noise: i32) -> [Hole; 2] {
        let noisy = valued
            .iter()
            .map(|&(value, ends)| (value + self.rng.random_range(0..noise), ends));
        noisy.max().unwrap_or_default().1
    }

    fn note_choice(&mut self, seat: usize, moves: &[[Hole; 2]], best: [Hole; 2]) {
        self.lessons.push(Lesson {
            features: self.game.features(seat),
            value: None,
            moves: moves
                .iter()
                .map(|&ends| self.game.seen(seat, ends))
                .collect(),
            best: moves.iter().position(|&ends| ends == best),
        });
    }

    /// Works back from a seat's last step, which teaches nothing itself.
    fn note_values(&mut self, seat: usize, mut steps: Vec<Step>) {
        steps.pop();
        let mut value = if !self.game.is_racing(seat) {
            -1.0
        } else if self.game.is_shut_in(seat) {
            SHUT_IN
        } else {
            return;
        };
        for step in steps.into_iter().rev() {
            self.lessons.push(Lesson {
                features: step.features,
                value: Some(value),
                ..Lesson::default()
            });
            value = step.trust * value + (1.0 - step.trust) * step.best - 1.0;
        }
    }

    #[inline(always)]
    fn run(&mut self, seats: usize) {
        let mut noises = vec![None; seats];
        for noise in &mut noises {
            if self.rng.random_bool(HAND_MADE_RIVAL) {
                *noise = Some(self.rng.random_range(HAND_MADE_NOISE));
            }
        }
        let mut steps: Vec<Vec<Step>> = (0..seats).map(|_| Vec::new()).collect();
        for seat in (0..seats).cycle().take(MOST_ROUNDS * seats) {
            if !self.game.is_racing(seat) {
                continue;
            }
            match noises[seat] {
                Some(noise) => {
                    let ends = self.game.move_by_costs(seat, noise, &mut self.rng);
                    self.game.play(seat, ends);
                }
                None if self.game.is_shut_in(seat) => noises[seat] = Some(HAND_MADE_NOISE.start),
                None => steps[seat].push(self.play_and_note(seat)),
            }
            if !(0..seats).any(|seat| noises[seat].is_none() && self.game.is_racing(seat)) {
                break;
            }
        }
        for (seat, steps) in steps.into_iter().enumerate() {
            self.note_values(seat, steps);
        }
    }
}

/// Plays at one of the `tables`.
pub(super) fn play(
    tables: &[Rules],
    network: &Network,
    is_trained: bool,
    seed: u64,
) -> Vec<Lesson> {
    let mut rng = Pcg64Mcg::seed_from_u64(seed);
    let Some(&rules) = tables.choose(&mut rng) else {
        return Vec::new();
    };
    let mut race = Race {
        game: CrowdGame::new(rules, network),
        is_trained,
        rng,
        lessons: Vec::new(),
    };
    accelerated(
        #[inline(always)]
        || race.run(rules.players()),
    );
    race.lessons
}
