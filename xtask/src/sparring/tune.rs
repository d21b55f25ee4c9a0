//! Tunes the search by SPSA: plays two tunings that differ at random in every number, and moves towards the winner.

use anyhow::Result;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use rayon::prelude::*;
use starhop_ai::lab::Tuning;

use super::{Setting, Terms};

/// The pairs of games that are played around one point.
const PAIRS_AT_A_TIME: u64 = 8;
/// A lead counts for no more moves than this. It says more than who won, but a rout says little more than a win.
const LARGEST_LEAD: f64 = 2.5;
/// How many steps the numbers move for each move of lead, at first and at last.
const FIRST_RATE: f64 = 0.015;
const LAST_RATE: f64 = 0.003;
const REPORTS: u64 = 8;

#[derive(clap::Args)]
pub(crate) struct Options {
    #[command(flatten)]
    terms: Terms,
}

/// A tuning, by how many steps each number is from where it began.
struct Point {
    origin: Tuning,
    steps: Vec<f64>,
}

impl Point {
    /// The tuning that is `distance` further along a direction.
    fn tuning(&self, direction: &[f64], distance: f64) -> Tuning {
        let mut tuning = self.origin;
        for (number, dial) in tuning.dials().into_iter().enumerate() {
            let steps = self.steps[number] + distance * direction[number];
            *dial.value += (steps * f64::from(dial.step)).round() as i32;
        }
        tuning
    }

    /// As `--set` takes it.
    fn described(&self) -> String {
        let mut tuning = self.tuning(&self.steps, 0.0);
        let dials = tuning.dials().into_iter();
        let settings: Vec<String> = dials
            .map(|dial| format!("{}={}", dial.name, dial.value))
            .collect();
        settings.join(",")
    }

    fn random_direction(&self, seed: u64) -> Vec<f64> {
        let mut rng = Pcg64Mcg::seed_from_u64(seed);
        let signs = self
            .steps
            .iter()
            .map(|_| if rng.random() { 1.0 } else { -1.0 });
        signs.collect()
    }
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let terms = &options.terms;
    terms.check()?;
    let network = terms.network(terms.weights.as_deref())?;
    let first = terms.setting(network.as_ref(), &terms.set)?;
    let mut origin = first.tuning;
    let steps = vec![0.0; origin.dials().len()];
    let mut point = Point { origin, steps };

    let turns = terms.games.div_ceil(2 * PAIRS_AT_A_TIME);
    for turn in 0..turns {
        let first_pair = turn * PAIRS_AT_A_TIME;
        let results: Result<Vec<_>> = (first_pair..first_pair + PAIRS_AT_A_TIME)
            .into_par_iter()
            .map(|pair| {
                let direction = point.random_direction(terms.seed << 32 | pair);
                let settings = [1.0, -1.0].map(|distance| Setting {
                    judge: first.judge,
                    tuning: point.tuning(&direction, distance),
                });
                Ok((terms.play_pair(pair, settings)?, direction))
            })
            .collect();
        let rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * turn as f64 / turns as f64;
        for (leads, direction) in results? {
            let [one, other] = leads.map(|lead| lead.clamp(-LARGEST_LEAD, LARGEST_LEAD));
            for (steps, sign) in point.steps.iter_mut().zip(direction) {
                *steps += rate * (one + other) * sign;
            }
        }
        if (turn + 1).is_multiple_of(turns.div_ceil(REPORTS)) {
            eprintln!("{}", point.described());
        }
    }
    println!("{}", point.described());
    Ok(())
}
