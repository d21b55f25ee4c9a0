//! Decides whether other weights or another tuning beat the built-in ones.

use std::path::PathBuf;

use anyhow::Result;
use rayon::prelude::*;

use super::Terms;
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
    let tried = terms.network(terms.weights.as_deref())?;
    let opposing = terms.network(options.against_weights.as_deref())?;
    let settings = [
        terms.setting(tried.as_ref(), &terms.set)?,
        terms.setting(opposing.as_ref(), &options.against_set)?,
    ];

    let bar = crate::progress::bar(terms.games, "games");
    let mut pairs = Pairs::default();
    let mut total_lead = 0.0;
    let mut played = 0;
    let most_pairs = terms.games / 2;
    while played < most_pairs && options.sprt.verdict(&pairs).is_none() {
        let batch_end = most_pairs.min(played + PAIRS_AT_A_TIME);
        let results: Result<Vec<_>> = (played..batch_end)
            .into_par_iter()
            .map(|pair| terms.play_pair(pair, settings))
            .collect();
        for leads in results? {
            pairs.add(leads.map(half_points));
            total_lead += leads[0] + leads[1];
        }
        played = batch_end;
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
