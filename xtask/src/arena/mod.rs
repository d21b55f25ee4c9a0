//! Games between two CCP engines at any table. The first plays each seeded opening once from each side, and the second
//! takes every other seat.

mod engine;
mod tally;

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use indicatif::ProgressBar;
use starhop_rules::{Action, Game, Rules, Side};

use crate::opening::{MATCH_RULES, match_opening, usual_plies};
use crate::statistics::Sprt;
use crate::tree::Tree;
pub(crate) use engine::Engine;
use engine::fits_in_cells;
use tally::{Outcome, Tally};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The engine under test: a command and its arguments, or `today` or `release` to build that one
    first: String,
    /// Its opponent
    second: String,
    /// What follows `go`; give it twice for a different limit for each engine
    #[arg(long, default_value = "movetime 50")]
    go: Vec<String>,
    /// An option for the first engine, as NAME=VALUE
    #[arg(long)]
    first_option: Vec<String>,
    /// An option for the second engine, as NAME=VALUE
    #[arg(long)]
    second_option: Vec<String>,
    #[arg(long, default_value = MATCH_RULES)]
    rules: Rules,
    /// The most games to play
    #[arg(long, default_value_t = 400)]
    games: u64,
    /// Chooses the openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Random moves, forwards in a race, that begin each game [default: three for each seat]
    #[arg(long)]
    opening_plies: Option<usize>,
    /// Games played at once
    #[arg(long, default_value_t = 2)]
    jobs: usize,
    #[command(flatten)]
    sprt: Sprt,
}

/// The command that starts an engine, once it has been built if it is one of ours.
fn command_for(name: &str, rules: &Rules) -> Result<String> {
    let tree = match name {
        "today" => Tree::today()?,
        "release" => Tree::released()?,
        command => return Ok(command.to_owned()),
    };
    if name == "release" && !fits_in_cells(rules) {
        tree.add_example("table_engine", "crates/ai")?;
        tree.build("--release --package starhop-ai --example table_engine")?;
        let program = tree.program("release/examples/table_engine");
        return Ok(program.display().to_string());
    }
    Ok(format!("{} engine", tree.optimised("starhop")?.display()))
}

/// By seat, a process of the first engine and one of the second. No seat gains from what another has worked out.
type Seats = Vec<[Engine; 2]>;

fn play(mut game: Game, seats: &mut Seats, first_engines_side: Side) -> Result<Outcome> {
    for engine in seats.as_flattened_mut() {
        engine.new_game()?;
    }
    while let Some(turn) = game.turn() {
        let is_second = game.rules().side(turn) != first_engines_side;
        let engine = &mut seats[turn.index()][usize::from(is_second)];
        let answer = engine.best_move(&game)?;
        let legal = game.check(&answer).with_context(|| {
            format!(
                "{} played {answer} in {}",
                engine.command(),
                game.position()
            )
        })?;
        game.play(Action::Move((&legal).into()))?;
    }
    Ok(Outcome::of(&game, first_engines_side))
}

/// What the jobs of one match share.
struct Match<'a> {
    options: &'a Options,
    commands: [String; 2],
    next_opening: AtomicU64,
    is_decided: AtomicBool,
    tally: Mutex<Tally>,
    bar: ProgressBar,
}

impl Match<'_> {
    fn start_engines(&self) -> Result<[Engine; 2]> {
        let options = self.options;
        let [first, second] = &self.commands;
        let first_go = &options.go[0];
        let second_go = options.go.get(1).unwrap_or(first_go);
        Ok([
            Engine::start(first, &options.first_option, options.rules, first_go)?,
            Engine::start(second, &options.second_option, options.rules, second_go)?,
        ])
    }

    /// The number of an opening that no job has begun, while more are needed.
    fn claim_opening(&self) -> Option<u64> {
        if self.is_decided.load(Ordering::Relaxed) {
            return None;
        }
        let sides = self.options.rules.sides().count() as u64;
        let number = self.next_opening.fetch_add(1, Ordering::Relaxed);
        (number < self.options.games.div_ceil(sides)).then_some(number)
    }

    fn record(&self, outcomes: &[Outcome]) -> Result<()> {
        let mut tally = self
            .tally
            .lock()
            .map_err(|_| anyhow!("another job failed"))?;
        tally.add(outcomes);
        self.bar.inc(outcomes.len() as u64);
        self.bar.set_message(tally.to_string());
        if self.options.sprt.verdict(&tally.pairs).is_some() {
            self.is_decided.store(true, Ordering::Relaxed);
        }
        Ok(())
    }

    /// Plays openings with engines of its own, and returns those.
    fn job(&self) -> Result<Seats> {
        let options = self.options;
        let rules = options.rules;
        let plies = options.opening_plies.unwrap_or(usual_plies(&rules));
        let mut seats = Seats::new();
        for _ in rules.seats() {
            seats.push(self.start_engines()?);
        }
        while let Some(number) = self.claim_opening() {
            let start = match_opening(rules, plies, options.seed << 32 | number)?;
            let mut outcomes = Vec::new();
            for side in rules.sides() {
                outcomes.push(play(start.clone(), &mut seats, side)?);
            }
            self.record(&outcomes)?;
        }
        Ok(seats)
    }

    /// Returns each engine's longest move in any job.
    fn run_jobs(&self) -> Result<[Duration; 2]> {
        std::thread::scope(|scope| {
            let jobs: Vec<_> = (0..self.options.jobs.max(1))
                .map(|_| scope.spawn(|| self.job()))
                .collect();
            let mut longest = [Duration::ZERO; 2];
            for job in jobs {
                for [first, second] in job.join().map_err(|_| anyhow!("a job panicked"))?? {
                    longest[0] = longest[0].max(first.longest_move());
                    longest[1] = longest[1].max(second.longest_move());
                }
            }
            Ok(longest)
        })
    }
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let sides = options.rules.sides().count();
    ensure!(sides >= 2, "--rules needs two sides or more");
    ensure!(
        sides == 2 || !options.sprt.is_asked_for(),
        "--sprt is for two sides"
    );
    let contest = Match {
        options,
        commands: [
            command_for(&options.first, &options.rules)?,
            command_for(&options.second, &options.rules)?,
        ],
        next_opening: AtomicU64::new(0),
        is_decided: AtomicBool::new(false),
        tally: Mutex::default(),
        bar: crate::progress::bar(options.games, "games"),
    };
    let [first_longest, second_longest] = contest.run_jobs()?;
    contest.bar.finish_and_clear();
    let tally = contest
        .tally
        .into_inner()
        .map_err(|_| anyhow!("a job failed"))?;
    println!("{tally}; longest moves {first_longest:.1?} and {second_longest:.1?}");
    options.sprt.report(&tally.pairs);
    Ok(())
}
