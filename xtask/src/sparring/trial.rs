//! Decides whether other weights or another tuning beat the built-in ones.

use std::path::PathBuf;

use anyhow::Result;
use rayon::prelude::*;

use super::{Setting, Terms, judge};
use crate::network_file::read_network;
use crate::statistics::{Pairs, Sprt};

/// The pairs of games between looks at the sequential test.
const PAIRS_AT_A_TIME: u64 = 20;

#[derive(clap::Args)]
pub(crate) struct Options {
    #[command(flatten)]
    terms: Terms,
    /// The opponent's weights, instead of the built-in ones
    #[arg(long)]
    against_weights: Option<PathBuf>,
    /// As --set, for the opponent
    #[arg(long, value_delimiter = ',')]
    against_set: Vec<String>,
    #[command(flatten)]
    sprt: Sprt,
}

fn half_points(lead: f64) -> usize {
    usize::from(lead >= 0.0) + usize::from(lead > 0.0)
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let terms = &options.terms;
    terms.check()?;
    let tried = terms.network()?;
    let opposing = options
        .against_weights
        .as_deref()
        .map(read_network)
        .transpose()?;
    let settings = [
        Setting {
            judge: judge(tried.as_ref()),
            tuning: terms.tuning(&terms.set)?,
        },
        Setting {
            judge: judge(opposing.as_ref()),
            tuning: terms.tuning(&options.against_set)?,
        },
    ];

    let bar = crate::progress::bar(terms.games, "games");
    let mut pairs = Pairs::default();
    let mut total_lead = 0.0;
    let mut played = 0;
    while 2 * played < terms.games && options.sprt.verdict(&pairs).is_none() {
        let results: Result<Vec<_>> = (played..played + PAIRS_AT_A_TIME)
            .into_par_iter()
            .map(|pair| terms.play_pair(pair, settings))
            .collect();
        for leads in results? {
            pairs.add(leads.map(half_points));
            total_lead += leads[0] + leads[1];
        }
        played += PAIRS_AT_A_TIME;
        bar.set_position(2 * played);
        bar.set_message(pairs.to_string());
    }
    bar.finish_and_clear();
    println!(
        "{pairs}; mean lead {:+.2}",
        total_lead / (2 * played) as f64
    );
    options.sprt.report(&pairs);
    Ok(())
}
