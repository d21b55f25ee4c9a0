//! Plays one race of three to six, and values the position after each move by the moves that its seat still needed.

use std::ops::Range;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use starhop_ai::lab::{CrowdChoice, Feature, Network};
use starhop_ai::{Computer, Limits};
use starhop_rules::{Action, Game, Hole, Level, Rules};

use super::fit::{Example, ONE_MOVE};

/// How much of a value comes from what happened next, and not from the network.
const LAMBDA: f32 = 0.7;
/// How often a careless move is played.
const CARELESS: f64 = 0.12;
/// The most that chance adds to each move's value, in a careful choice and in a careless one.
const CAREFUL_NOISE: i32 = 2;
const CARELESS_NOISE: Range<i32> = 20..200;
const MOST_ROUNDS: usize = 80;
/// How many play, drawn evenly from this list.
const TABLE_SIZES: [usize; 7] = [3, 3, 4, 5, 6, 6, 6];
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

/// Who sits in each seat: a level, or `None` for the network, which has one seat at least.
fn draw_seats(rng: &mut Pcg64Mcg) -> Vec<Option<Level>> {
    let players = TABLE_SIZES[rng.random_range(0..TABLE_SIZES.len())];
    let own = rng.random_range(0..players);
    let mut seats = vec![None; players];
    for (index, seat) in seats.iter_mut().enumerate() {
        if index != own {
            *seat = RIVALS[rng.random_range(0..RIVALS.len())];
        }
    }
    seats
}

/// One game in progress.
struct Race<'a> {
    network: &'a Network,
    is_trained: bool,
    seed: u64,
    rng: Pcg64Mcg,
    game: Game,
}

impl Race<'_> {
    fn is_network_playing(&self, seats: &[Option<Level>]) -> bool {
        let mut all = self.game.rules().seats();
        all.any(|seat| self.game.is_playing(seat) && seats[seat.index()].is_none())
    }

    fn play_rival(&mut self, level: Level) -> Option<()> {
        let chosen = Computer::new(level).choose(&self.game, self.seed, &Limits::default())?;
        self.game.play(Action::Move((&chosen).into())).ok()
    }

    /// Until the network has been trained, `hard` chooses the moves and the network only supplies the inputs.
    fn pick(&mut self, choice: &CrowdChoice<'_>, careless: bool) -> Option<(Hole, Hole)> {
        if !self.is_trained {
            let mut hard = Computer::new(Level::Hard);
            return hard
                .choose(&self.game, self.seed, &Limits::default())?
                .ends();
        }
        let noise = if careless {
            self.rng.random_range(CARELESS_NOISE)
        } else {
            CAREFUL_NOISE
        };
        let moves = choice.moves.iter();
        let &(_, ends) = moves.max_by_key(|(value, _)| value + self.rng.random_range(0..noise))?;
        Some(ends)
    }

    fn play_and_note(&mut self) -> Option<Step> {
        let choice = CrowdChoice::new(&self.game, self.network);
        let careless = self.is_trained && self.rng.random_bool(CARELESS);
        let &(best, _) = choice.moves.iter().max()?;
        let (from, to) = self.pick(&choice, careless)?;
        let step = Step {
            features: choice.features_after((from, to)),
            best: best as f32,
            careless,
        };
        self.game.play(Action::Move([from, to][..].into())).ok()?;
        Some(step)
    }
}

/// The value after a seat's last move, which is a guess if it had not finished.
fn final_value(steps: &[Step], distance_left: u32, is_trained: bool) -> f32 {
    if distance_left == 0 {
        0.0
    } else if is_trained {
        steps.last().map_or(0.0, |step| step.best)
    } else {
        // A move gains about two holes.
        -ONE_MOVE / 2.0 * (distance_left + 1) as f32
    }
}

/// Works back from `value`, the value after the last step. That step teaches nothing, so it is left out.
fn value_steps(
    steps: Vec<Step>,
    mut value: f32,
    is_trained: bool,
) -> impl Iterator<Item = CrowdSample> {
    let mut samples = Vec::new();
    for step in steps.into_iter().rev() {
        samples.push(CrowdSample {
            features: step.features.into(),
            value: value as i16,
        });
        let trust = if !is_trained {
            1.0
        } else if step.careless {
            0.0
        } else {
            LAMBDA
        };
        value = trust * value + (1.0 - trust) * step.best - ONE_MOVE;
    }
    samples.into_iter().skip(1)
}

/// Returns nothing from a game that stalls.
pub(super) fn play(network: &Network, is_trained: bool, seed: u64) -> Option<Vec<CrowdSample>> {
    let mut rng = Pcg64Mcg::seed_from_u64(seed);
    let seats = draw_seats(&mut rng);
    let rules: Rules = format!("players={},finish=places", seats.len())
        .parse()
        .ok()?;
    let mut race = Race {
        network,
        is_trained,
        seed,
        rng,
        game: Game::new(rules),
    };
    let mut steps: Vec<Vec<Step>> = rules.seats().map(|_| Vec::new()).collect();
    while let Some(turn) = race.game.turn()
        && race.is_network_playing(&seats)
    {
        if is_trained && let Some(level) = seats[turn.index()] {
            race.play_rival(level)?;
            continue;
        }
        steps[turn.index()].push(race.play_and_note()?);
        if race.game.move_count() >= MOST_ROUNDS * rules.players() {
            return None;
        }
    }
    let mut samples = Vec::new();
    for (seat, steps) in rules.seats().zip(steps) {
        let distance_left = race.game.position().distance_left(seat);
        let value = final_value(&steps, distance_left, is_trained);
        samples.extend(value_steps(steps, value, is_trained));
    }
    Some(samples)
}
