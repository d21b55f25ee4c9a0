//! Plays one race of three to six, and values the position after each move by the moves that its seat still needed.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use starhop_ai::lab::{CrowdChoice, Feature, Network};
use starhop_ai::{Computer, Limits};
use starhop_rules::{Action, Game, Level, RuleOption, Rules, Seat};

use super::fit::Example;

/// How much of a value comes from what happened next, and not from the network.
const LAMBDA: f32 = 0.7;
const CARELESS: f64 = 0.12;
const MOST_ROUNDS: usize = 80;
const TABLES: [usize; 7] = [3, 3, 4, 5, 6, 6, 6];
/// Who takes each other seat; `None` is the network. Among copies of itself alone it learns to share ladders with
/// them, and then loses to anyone who does not play along.
const RIVALS: [Option<Level>; 8] = {
    let hard = Some(Level::Hard);
    [
        None,
        None,
        hard,
        hard,
        hard,
        hard,
        hard,
        Some(Level::Medium),
    ]
};

pub(super) struct CrowdSample {
    features: Box<[Feature]>,
    value: i16,
}

impl Example for CrowdSample {
    /// A mirror image would have the turns going the other way round.
    fn add_features(&self, _: bool, features: &mut Vec<Feature>) {
        features.extend_from_slice(&self.features);
    }

    fn value(&self) -> i16 {
        self.value
    }
}

struct Step {
    features: Vec<Feature>,
    /// The network's value of the best move, which a careless step did not play.
    best: f32,
    careless: bool,
}

/// Until the network has been trained, `hard` chooses the moves and the network only supplies the inputs.
pub(super) fn play(network: &Network, is_trained: bool, seed: u64) -> Option<Vec<CrowdSample>> {
    let mut rng = Pcg64Mcg::seed_from_u64(seed);
    let rules = Rules::default()
        .for_players(TABLES[rng.random_range(0..TABLES.len())])
        .with(RuleOption::Finish, "places")
        .ok()?;
    let (mut game, mut steps) = (
        Game::new(rules),
        rules.seats().map(|_| Vec::new()).collect::<Vec<_>>(),
    );
    let own = rng.random_range(0..rules.players());
    let mut rival = |seat: Seat| {
        (seat.index() != own)
            .then(|| RIVALS[rng.random_range(0..RIVALS.len())])
            .flatten()
    };
    let levels: Vec<Option<Level>> = rules.seats().map(&mut rival).collect();
    while let Some(turn) = game.turn()
        && rules
            .seats()
            .any(|seat| game.is_playing(seat) && levels[seat.index()].is_none())
    {
        if let Some(level) = levels[turn.index()].filter(|_| is_trained) {
            game.play(Action::Move(
                (&Computer::new(level).choose(&game, seed, &Limits::default())?).into(),
            ))
            .ok()?;
            continue;
        }
        let (choice, careless) = (
            CrowdChoice::new(&game, network),
            is_trained && rng.random_bool(CARELESS),
        );
        let (best, noise) = (
            choice.moves.iter().max()?.0 as f32,
            if careless {
                rng.random_range(20..200)
            } else {
                2
            },
        );
        let (from, to) = match is_trained {
            true => {
                choice
                    .moves
                    .iter()
                    .max_by_key(|(value, _)| value + rng.random_range(0..noise))?
                    .1
            }
            false => Computer::new(Level::Hard)
                .choose(&game, seed, &Limits::default())?
                .ends()?,
        };
        steps[turn.index()].push(Step {
            features: choice.features_after((from, to)),
            best,
            careless,
        });
        game.play(Action::Move([from, to][..].into()))
            .ok()
            .filter(|()| game.move_count() < MOST_ROUNDS * rules.players())?;
    }
    let samples = rules.seats().zip(steps).flat_map(|(seat, steps)| {
        // A seat may not have finished, so its last value is a guess.
        let left = game.position().distance_left(seat) as f32;
        let guess = if is_trained {
            steps.last().map_or(0.0, |step| step.best)
        } else {
            -50.0 * left - 50.0
        };
        let valued = steps.into_iter().rev().scan(
            if left == 0.0 { 0.0 } else { guess },
            move |value, step| {
                let sample = CrowdSample {
                    features: step.features.into(),
                    value: *value as i16,
                };
                let trust = if !is_trained {
                    1.0
                } else if step.careless {
                    0.0
                } else {
                    LAMBDA
                };
                *value = trust * *value + (1.0 - trust) * step.best - 100.0;
                Some(sample)
            },
        );
        valued.skip(1)
    });
    Some(samples.collect())
}
