//! Paired games between two CCP engines: each seeded opening is played once from each side.

mod engine;
mod statistics;

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use indicatif::ProgressBar;
use starhop_rules::{Action, Game, Rules, Seat};

use crate::opening::opening;
pub(crate) use engine::Engine;
use statistics::{Pairs, Verdict};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The engine under test, as a command and its arguments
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
    #[arg(long, default_value = "tournament,goal=locked,limit=120,stall=draw")]
    rules: Rules,
    /// The most games to play
    #[arg(long, default_value_t = 400)]
    games: u64,
    /// Chooses the openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Random forward moves that begin each game
    #[arg(long, default_value_t = 6)]
    opening_plies: usize,
    /// Games played at once
    #[arg(long, default_value_t = 2)]
    jobs: usize,
    /// Stop once the first engine is shown to be nearer one of these two Elo gains, at 5% error each way
    #[arg(long, num_args = 2, allow_negative_numbers = true, value_names = ["LOW", "HIGH"])]
    sprt: Option<Vec<f64>>,
}

impl Options {
    fn start_engines(&self) -> Result<[Engine; 2]> {
        let first_go = &self.go[0];
        let second_go = self.go.get(1).unwrap_or(first_go);
        Ok([
            Engine::start(&self.first, &self.first_option, self.rules, first_go)?,
            Engine::start(&self.second, &self.second_option, self.rules, second_go)?,
        ])
    }

    fn verdict(&self, pairs: &Pairs) -> Option<Verdict> {
        let bounds = self.sprt.as_ref()?;
        pairs.verdict(bounds[0], bounds[1])
    }
}

fn half_points(game: &Game, seat: Seat) -> usize {
    if game.place(seat) != Some(1) {
        return 0;
    }
    let seats = game.rules().seats();
    let winners = seats.filter(|&seat| game.place(seat) == Some(1)).count();
    2 / winners
}

/// Returns the first engine's half points.
fn play(mut game: Game, engines: &mut [Engine; 2], first_engine_sits: Seat) -> Result<usize> {
    let [first, second] = engines;
    first.new_game()?;
    second.new_game()?;
    while let Some(turn) = game.turn() {
        let engine = if turn == first_engine_sits {
            &mut *first
        } else {
            &mut *second
        };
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
    Ok(half_points(&game, first_engine_sits))
}

/// What the jobs of one match share.
struct Match<'a> {
    options: &'a Options,
    next_pair: AtomicU64,
    is_decided: AtomicBool,
    pairs: Mutex<Pairs>,
    bar: ProgressBar,
}

impl Match<'_> {
    /// The number of a pair that no job has begun, while more are needed.
    fn claim_pair(&self) -> Option<u64> {
        if self.is_decided.load(Ordering::Relaxed) {
            return None;
        }
        let pair = self.next_pair.fetch_add(1, Ordering::Relaxed);
        (pair < self.options.games.div_ceil(2)).then_some(pair)
    }

    fn record(&self, half_points: [usize; 2]) -> Result<()> {
        let mut pairs = self
            .pairs
            .lock()
            .map_err(|_| anyhow!("another job failed"))?;
        pairs.add(half_points);
        self.bar.inc(2);
        self.bar.set_message(pairs.to_string());
        if self.options.verdict(&pairs).is_some() {
            self.is_decided.store(true, Ordering::Relaxed);
        }
        Ok(())
    }

    /// Plays pairs with engines of its own, and returns each engine's longest move.
    fn job(&self) -> Result<[Duration; 2]> {
        let options = self.options;
        let mut engines = options.start_engines()?;
        while let Some(pair) = self.claim_pair() {
            let seed = options.seed << 32 | pair;
            let start = opening(options.rules, options.opening_plies, seed)?;
            let mut half_points = [0; 2];
            for seat in options.rules.seats() {
                half_points[seat.index()] = play(start.clone(), &mut engines, seat)?;
            }
            self.record(half_points)?;
        }
        Ok(engines.map(|engine| engine.longest_move()))
    }

    /// Returns each engine's longest move in any job.
    fn run_jobs(&self) -> Result<[Duration; 2]> {
        std::thread::scope(|scope| {
            let jobs: Vec<_> = (0..self.options.jobs.max(1))
                .map(|_| scope.spawn(|| self.job()))
                .collect();
            let mut longest = [Duration::ZERO; 2];
            for job in jobs {
                let [first, second] = job.join().map_err(|_| anyhow!("a job panicked"))??;
                longest[0] = longest[0].max(first);
                longest[1] = longest[1].max(second);
            }
            Ok(longest)
        })
    }
}

pub(crate) fn run(options: &Options) -> Result<()> {
    ensure!(
        options.rules.players() == 2 && !options.rules.is_capture(),
        "CCP is for two-player races"
    );
    let contest = Match {
        options,
        next_pair: AtomicU64::new(0),
        is_decided: AtomicBool::new(false),
        pairs: Mutex::default(),
        bar: crate::progress::bar(options.games, "games"),
    };
    let [first_longest, second_longest] = contest.run_jobs()?;
    contest.bar.finish_and_clear();
    let pairs = contest.pairs.into_inner()?;
    println!("{pairs}; longest moves {first_longest:.1?} and {second_longest:.1?}");
    match options.verdict(&pairs) {
        Some(Verdict::High) => println!("SPRT: the higher bound is accepted"),
        Some(Verdict::Low) => println!("SPRT: the lower bound is accepted"),
        None if options.sprt.is_some() => println!("SPRT: undecided"),
        None => {}
    }
    Ok(())
}
