//! Times move counting and search, alone or beside a baseline engine or the release.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use starhop_ai::lab::{Judge, Network, Searcher};
use starhop_ai::{Limits, Progress};
use starhop_rules::Game;

use crate::arena::Engine;
use crate::cargo::output_of;
use crate::comparison::{millis, print_heading, print_row};
use crate::opening::opening;
use crate::tree::Tree;

const PERFT_RUNS: usize = 5;
const RULES: &str = "tournament,goal=locked";
const POSITIONS: u64 = 12;
const NODES: u64 = 300_000;
const TABLE_BYTES: usize = 8 << 20;
/// The release prints the same names, and its figures are found by them.
const VECTOR: &str = "vector if the CPU has it";
const PORTABLE: &str = "portable network";

#[derive(clap::Args)]
pub(crate) struct Options {
    /// A program that takes `perft 6`, and with no arguments speaks CCP
    baseline: Option<PathBuf>,
    /// Measure the release and today's code by turns, and compare the best figures of each
    #[arg(long, conflicts_with = "baseline")]
    release: bool,
    /// How often --release measures each
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..=50))]
    rounds: u32,
}

struct Perft {
    count: String,
    /// The quickest of several runs of the whole program.
    took: Duration,
}

fn perft(program: &Path) -> Result<Perft> {
    let mut count = String::new();
    let mut took = Duration::MAX;
    for _ in 0..PERFT_RUNS {
        let began = Instant::now();
        count = output_of(Command::new(program).args(["perft", "6"]))?;
        took = took.min(began.elapsed());
    }
    Ok(Perft { count, took })
}

fn positions() -> Result<Vec<Game>> {
    let rules = RULES.parse()?;
    (0..POSITIONS)
        .map(|seed| opening(rules, 6 + 5 * seed as usize, seed))
        .collect()
}

fn report_speed(name: &str, nodes: u64, took: Duration) {
    let millions = nodes as f64 / took.as_secs_f64() / 1e6;
    println!("search, {name}: {millions:.2} million nodes a second");
}

/// A number that changes if anything about the search does.
fn signature(results: &[Progress]) -> u64 {
    let mut facts = Vec::new();
    for found in results {
        facts.extend(found.best.iter().map(|hole| hole.index() as u64));
        facts.push(found.score as u64);
        facts.push(found.depth.into());
    }
    let mut hash = 0_u64;
    for fact in facts {
        hash = hash.wrapping_mul(31).wrapping_add(fact);
    }
    hash % 100_000_000
}

/// Prints the speed, and returns the signature.
fn search(name: &str, searcher: &Searcher<'_>, games: &[Game]) -> u64 {
    let limits = Limits::nodes(NODES);
    let began = Instant::now();
    let results: Vec<Progress> = games
        .iter()
        .map(|game| searcher.search(game, &limits, 0, 0))
        .collect();
    let nodes = results.iter().map(|found| found.nodes).sum();
    report_speed(name, nodes, began.elapsed());
    signature(&results)
}

fn search_with_baseline(baseline: &Path, games: &[Game]) -> Result<()> {
    let go = format!("nodes {NODES}");
    let mut engine = Engine::start(&baseline.to_string_lossy(), &[], RULES.parse()?, &go)?;
    let began = Instant::now();
    let mut nodes = 0;
    for game in games {
        engine.best_move(game)?;
        nodes += engine.nodes().max(NODES);
    }
    report_speed("baseline", nodes, began.elapsed());
    Ok(())
}

fn bench(baseline: Option<&Path>) -> Result<()> {
    let ours = perft(&Tree::today()?.optimised("starhop")?)?;
    println!("perft 6: {} in {:.0?}", ours.count, ours.took);
    if let Some(baseline) = baseline {
        let theirs = perft(baseline)?;
        ensure!(
            theirs.count == ours.count,
            "the baseline counted {}",
            theirs.count
        );
        println!(
            "perft 6, baseline: {:.2?}, which is {:.1} times as long",
            theirs.took,
            theirs.took.div_duration_f64(ours.took)
        );
    }
    let games = positions()?;
    let vector = search(VECTOR, &Searcher::new(Judge::BuiltIn, TABLE_BYTES), &games);
    let network = Network::portable();
    let portable = search(
        PORTABLE,
        &Searcher::new(Judge::Network(&network), TABLE_BYTES),
        &games,
    );
    ensure!(
        vector == portable,
        "the vector and portable searches differ"
    );
    if let Some(baseline) = baseline {
        search_with_baseline(baseline, &games)?;
    }
    println!("signature {vector}");
    Ok(())
}

/// One tree's programs, and their best figures so far. Other work on the machine only ever makes a figure worse.
struct Contender {
    name: &'static str,
    tree: Tree,
    starhop: PathBuf,
    xtask: PathBuf,
    perft_time: Duration,
    /// In millions of nodes a second.
    vector_speed: f64,
    portable_speed: f64,
    signature: String,
}

fn word_after<'a>(output: &'a str, label: &str) -> Result<&'a str> {
    output
        .split_once(label)
        .and_then(|(_, rest)| rest.split_whitespace().next())
        .with_context(|| format!("bench did not print {label}"))
}

impl Contender {
    fn build(name: &'static str, tree: Tree) -> Result<Contender> {
        Ok(Contender {
            name,
            starhop: tree.optimised("starhop")?,
            xtask: tree.optimised("xtask")?,
            tree,
            perft_time: Duration::MAX,
            vector_speed: 0.0,
            portable_speed: 0.0,
            signature: String::new(),
        })
    }

    /// The search is linked into xtask, so each tree's own `bench` measures it.
    fn measure(&mut self) -> Result<()> {
        let took = perft(&self.starhop)?.took;
        let output = output_of(self.tree.inside(Command::new(&self.xtask)).arg("bench"))?;
        let vector: f64 = word_after(&output, &format!("{VECTOR}:"))?.parse()?;
        let portable: f64 = word_after(&output, &format!("{PORTABLE}:"))?.parse()?;
        println!(
            "{}: perft 6 in {took:.1?}; search {vector:.2}, portable {portable:.2}",
            self.name
        );
        self.perft_time = self.perft_time.min(took);
        self.vector_speed = self.vector_speed.max(vector);
        self.portable_speed = self.portable_speed.max(portable);
        self.signature = word_after(&output, "signature")?.to_owned();
        Ok(())
    }
}

fn bench_beside_release(rounds: u32) -> Result<()> {
    let mut released = Contender::build("release", Tree::released()?)?;
    let mut today = Contender::build("today", Tree::today()?)?;
    for _ in 0..rounds {
        released.measure()?;
        today.measure()?;
    }
    print_heading(&format!("best of {rounds}"));
    print_row(
        "perft 6, ms",
        millis(released.perft_time),
        millis(today.perft_time),
    );
    print_row(
        "search, million nodes a second",
        released.vector_speed,
        today.vector_speed,
    );
    print_row(
        "portable, million nodes a second",
        released.portable_speed,
        today.portable_speed,
    );
    println!(
        "signature {}, and the release's {}",
        today.signature, released.signature
    );
    Ok(())
}

pub(crate) fn run(options: &Options) -> Result<()> {
    if options.release {
        bench_beside_release(options.rounds)
    } else {
        bench(options.baseline.as_deref())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A change of strength updates this, and docs/performance.md, together with its match result.
    #[test]
    fn the_signature_is_the_published_one() {
        let searcher = Searcher::new(Judge::BuiltIn, TABLE_BYTES);
        assert_eq!(search(VECTOR, &searcher, &positions().unwrap()), 28_815_271);
    }
}
