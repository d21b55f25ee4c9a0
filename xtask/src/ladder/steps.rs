//! Plays each level against one below it.

use std::fs;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use starhop_ai::coach::{margins, move_quality};
use starhop_career::Step;
use starhop_rules::{Game, Preset, Rules, Strength};

use super::{Pairing, mean};

const FOLDER: &str = "crates/career/ladders";

#[derive(clap::Args)]
pub(crate) struct Options {
    #[arg(long, default_value = "classic")]
    rules: Rules,
    /// The levels to measure, with commas between. Without it, all
    #[arg(long, value_delimiter = ',')]
    levels: Vec<Strength>,
    /// How many levels below it each one's opponents are, as far as the ladder goes
    #[arg(long, default_value_t = 1)]
    gap: usize,
    /// For each level
    #[arg(long, default_value_t = 400)]
    games: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Put the results in the file that ratings and "Match me" go by. For `classic` and `capture`
    #[arg(long, conflicts_with = "gap")]
    write: bool,
}

/// What one game showed of the stronger level.
struct Sample {
    score: f64,
    lead: Option<f64>,
    quality: Option<f64>,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let file = options.write.then(|| file_for(options.rules)).transpose()?;
    let mut levels = options.levels.clone();
    if levels.is_empty() {
        levels = Strength::all().collect();
    }
    println!("{}", Step::HEADING);
    for level in levels {
        let step = measure(options, level)?;
        println!("{step}");
        if let Some(file) = &file {
            write(file, step)?;
        }
    }
    Ok(())
}

fn file_for(rules: Rules) -> Result<String> {
    ensure!(
        rules == Rules::default() || rules == Rules::new(Preset::Capture),
        "--write needs --rules classic or capture"
    );
    let name = if rules.is_capture() {
        "capture"
    } else {
        "race"
    };
    Ok(format!("{FOLDER}/{name}.tsv"))
}

fn write(file: &str, step: Step) -> Result<()> {
    let old = fs::read_to_string(file).with_context(|| format!("cannot read {file}"))?;
    let mut steps = Step::read_all(&old);
    steps.retain(|other| other.level != step.level);
    steps.push(step);
    steps.sort_by_key(|step| step.level);
    let lines: Vec<String> = steps.iter().map(Step::to_string).collect();
    Ok(fs::write(
        file,
        format!("{}\n{}\n", Step::HEADING, lines.join("\n")),
    )?)
}

fn measure(options: &Options, level: Strength) -> Result<Step> {
    let below =
        Strength::new(level.number().saturating_sub(options.gap)).unwrap_or(Strength::WEAKEST);
    let sample = |number: u32| {
        let pairing = Pairing::new(options.rules, level, below, number as usize)?;
        let game = pairing.play((options.seed << 32) ^ u64::from(number))?;
        Ok(sample_of(pairing, &game))
    };
    let samples: Vec<Sample> = (0..options.games)
        .into_par_iter()
        .map(sample)
        .collect::<Result<_>>()?;
    Ok(Step {
        level,
        games: options.games,
        score: mean(samples.iter().map(|sample| sample.score)),
        lead: mean(samples.iter().filter_map(|sample| sample.lead)),
        quality: mean(samples.iter().filter_map(|sample| sample.quality)),
    })
}

fn sample_of(pairing: Pairing, game: &Game) -> Sample {
    let seat = pairing.side.first_seat();
    let margins = margins(game);
    let rivals = pairing
        .rules
        .seats()
        .filter(|&other| !pairing.rules.is_same_side(seat, other));
    let rivals_behind = mean(
        rivals
            .filter_map(|rival| margins[rival.index()])
            .map(f64::from),
    );
    Sample {
        score: pairing.score(game),
        lead: margins[seat.index()].map(|behind| rivals_behind - f64::from(behind)),
        quality: move_quality(game, seat).map(f64::from),
    }
}
