use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use starhop_ai::Limits;
use starhop_ai::lab::{Network, Searcher};
use starhop_rules::{Game, Rules};

use crate::arena::{Engine, opening};

const PERFT_RUNS: usize = 5;
const POSITIONS: u64 = 12;
const NODES: u64 = 300_000;
const TABLE_BYTES: usize = 8 << 20;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// A program that takes `perft 6`, and with no arguments speaks CCP
    baseline: Option<PathBuf>,
}

/// The count, and the quickest of several runs of the whole program.
fn perft(program: &Path) -> Result<(String, Duration)> {
    let mut best = (String::new(), Duration::MAX);
    for _ in 0..PERFT_RUNS {
        let (began, output) = (
            Instant::now(),
            Command::new(program).args(["perft", "6"]).output()?,
        );
        best = (
            String::from_utf8(output.stdout)?.trim().to_owned(),
            best.1.min(began.elapsed()),
        );
    }
    Ok(best)
}

fn report(name: &str, nodes: u64, took: Duration) {
    println!(
        "search, {name}: {:.2} million nodes a second",
        nodes as f64 / took.as_secs_f64() / 1e6
    );
}

/// Returns the signature, which changes if anything about the search does.
fn search(name: &str, searcher: &Searcher<'_>, games: &[Game]) -> u64 {
    let (began, limits) = (Instant::now(), Limits::nodes(NODES));
    let results: Vec<_> = games
        .iter()
        .map(|game| searcher.search(game, &limits, 0, 0))
        .collect();
    report(
        name,
        results.iter().map(|found| found.nodes).sum(),
        began.elapsed(),
    );
    let facts = results.iter().flat_map(|found| {
        found
            .best
            .iter()
            .map(|hole| hole.index() as u64)
            .chain([found.score as u64, found.depth.into()])
    });
    facts.fold(0_u64, |signature, fact| {
        signature.wrapping_mul(31).wrapping_add(fact)
    }) % 100_000_000
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let (count, took) = perft(&crate::cargo::release("starhop")?)?;
    println!("perft 6: {count} in {took:.0?}");
    if let Some(baseline) = &options.baseline {
        let (their_count, they_took) = perft(baseline)?;
        ensure!(their_count == count, "the baseline counted {their_count}");
        println!(
            "perft 6, baseline: {they_took:.2?}, which is {:.1} times as long",
            they_took.div_duration_f64(took)
        );
    }
    let rules: Rules = "tournament,goal=locked".parse()?;
    let games = (0..POSITIONS)
        .map(|seed| opening(rules, 6 + 5 * seed as usize, seed))
        .collect::<Result<Vec<_>>>()?;
    let signature = search(
        "vector if the CPU has it",
        &Searcher::built_in(TABLE_BYTES),
        &games,
    );
    let portable = search(
        "portable network",
        &Searcher::new(Some(&Network::portable()), TABLE_BYTES),
        &games,
    );
    ensure!(
        signature == portable,
        "the vector and portable searches differ"
    );
    if let Some(baseline) = &options.baseline {
        let (mut engine, began) = (
            Engine::start(
                &baseline.to_string_lossy(),
                &[],
                rules,
                &format!("nodes {NODES}"),
            )?,
            Instant::now(),
        );
        let nodes = games
            .iter()
            .map(|game| engine.best_move(game).map(|_| engine.nodes().max(NODES)))
            .sum::<Result<u64>>()?;
        report("baseline", nodes, began.elapsed());
    }
    println!("signature {signature}");
    Ok(())
}
