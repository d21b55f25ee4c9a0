//! Has levels stand in for new players, and meet whatever "Match me" picks for them.

use anyhow::Result;
use rayon::prelude::*;
use starhop_career::{Career, Played, assess};
use starhop_format::Record;
use starhop_rules::{Rules, Strength};
use starhop_table::Table;

use super::{Pairing, mean};

/// The games that "Match me" has to find a player's level in, and those that then count.
const FIRST_GAMES: usize = 5;
const COUNTED_GAMES: usize = 10;

#[derive(clap::Args)]
pub(crate) struct Options {
    #[arg(long, default_value = "classic")]
    rules: Rules,
    #[arg(long, value_delimiter = ',', default_value = "2,6,10,14")]
    levels: Vec<Strength>,
    /// How many new players each level stands in for
    #[arg(long, default_value_t = 100)]
    runs: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// How one new player fared.
struct Run {
    /// In the counted games.
    score: f64,
    /// The first of their opponents in those.
    found: Strength,
    rating: f64,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    println!("level\tscore\tfound\twithin one\trating");
    for &level in &options.levels {
        let one = |number| follow(options.rules, level, (options.seed << 32) ^ (number << 8));
        let runs: Vec<Run> = (0..options.runs)
            .into_par_iter()
            .map(one)
            .collect::<Result<_>>()?;
        let is_near = |run: &Run| run.found.number().abs_diff(level.number()) <= 1;
        println!(
            "{}\t{:.3}\t{:.1}\t{:.3}\t{:.0}",
            level.number(),
            mean(runs.iter().map(|run| run.score)),
            mean(runs.iter().map(|run| run.found.number() as f64)),
            mean(runs.iter().map(|run| f64::from(is_near(run)))),
            mean(runs.iter().map(|run| run.rating)),
        );
    }
    Ok(())
}

fn follow(rules: Rules, level: Strength, seed: u64) -> Result<Run> {
    let mut games = Vec::new();
    let mut opponents = Vec::new();
    let mut scores = Vec::new();
    for number in 0..FIRST_GAMES + COUNTED_GAMES {
        let opponent = Career::new(games.clone()).matched_level(&rules);
        let pairing = Pairing::new(rules, level, opponent, number)?;
        let record = recorded(pairing, seed + number as u64)?;
        opponents.push(opponent);
        scores.push(pairing.score(record.game()));
        games.push(Played {
            id: number.to_string(),
            time: 0,
            day: String::new(),
            sheet: record.scoresheet(),
            seat: pairing.side.first_seat(),
        });
    }
    Ok(Run {
        score: mean(scores.into_iter().skip(FIRST_GAMES)),
        found: opponents[FIRST_GAMES],
        rating: Career::new(games).record("").rating.rating.into(),
    })
}

/// A game as an app would have saved it, with a person on the one side.
fn recorded(pairing: Pairing, seed: u64) -> Result<Record> {
    let rules = pairing.rules;
    let game = pairing.play(seed)?;
    let mut record = Record::new(Table::new(game.rewound(0), Vec::new(), None, seed));
    for seat in rules
        .seats()
        .filter(|&seat| rules.side(seat) != pairing.side)
    {
        record.table.seat_computer(seat, pairing.others);
    }
    let own_seats: Vec<_> = rules.seats_of(pairing.side).collect();
    record.set_own_seats(&own_seats);
    record.begin_rated();
    record.table.exchange_game(game);
    assess(&mut record);
    Ok(record)
}
