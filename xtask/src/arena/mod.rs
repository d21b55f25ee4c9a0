//! Paired games between two CCP engines: each seeded opening is played once from each side.

mod engine;
mod statistics;

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;
use starhop_rules::{Action, Game, Move, Rules, Seat};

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

/// A game after some random moves that each bring a piece nearer its target.
pub(crate) fn opening(rules: Rules, plies: usize, seed: u64) -> Result<Game> {
    let (mut game, mut rng) = (Game::new(rules), Pcg64Mcg::seed_from_u64(seed));
    for _ in 0..plies {
        let (course, mut forward) = (rules.course(game.position().turn()), Vec::<Move>::new());
        let _ = game.visit_moves(|legal| {
            forward.extend(
                legal
                    .ends()
                    .filter(|&(from, to)| course.distance(to) < course.distance(from))
                    .map(|_| legal),
            );
            ControlFlow::<()>::Continue(())
        });
        game.play(Action::Move(
            forward
                .choose(&mut rng)
                .context("the opening is too long")?
                .into(),
        ))?;
    }
    Ok(game)
}

/// The first engine's half points.
fn play(mut game: Game, engines: &mut [Engine; 2], first_engine_sits: Seat) -> Result<usize> {
    engines.iter_mut().try_for_each(Engine::new_game)?;
    while let Some(turn) = game.turn() {
        let engine = &mut engines[usize::from(turn != first_engine_sits)];
        let answer = engine.best_move(&game)?;
        let illegal = || {
            format!(
                "{} played {answer} in {}",
                engine.command(),
                game.position()
            )
        };
        let legal = game.check(&answer).with_context(illegal)?;
        game.play(Action::Move((&legal).into()))?;
    }
    let winners = game
        .rules()
        .seats()
        .filter(|&seat| game.place(seat) == Some(1))
        .count();
    Ok(if game.place(first_engine_sits) == Some(1) {
        2 / winners
    } else {
        0
    })
}

pub(crate) fn run(options: &Options) -> Result<()> {
    ensure!(
        options.rules.players() == 2 && !options.rules.is_capture(),
        "CCP is for two-player races"
    );
    let (next_pair, pairs) = (AtomicU64::new(0), Mutex::new(Pairs::default()));
    let bar = crate::progress::bar(options.games, "games");
    let verdict = |pairs: &Pairs| {
        options
            .sprt
            .as_ref()
            .and_then(|bounds| pairs.verdict(bounds[0], bounds[1]))
    };
    let job = || -> Result<[Duration; 2]> {
        let go = |engine: usize| options.go[engine.min(options.go.len() - 1)].as_str();
        let mut engines = [
            Engine::start(&options.first, &options.first_option, options.rules, go(0))?,
            Engine::start(
                &options.second,
                &options.second_option,
                options.rules,
                go(1),
            )?,
        ];
        while let pair = next_pair.fetch_add(1, Ordering::Relaxed)
            && pair < options.games.div_ceil(2)
        {
            let start = opening(
                options.rules,
                options.opening_plies,
                options.seed << 32 | pair,
            )?;
            let games = options
                .rules
                .seats()
                .map(|seat| play(start.clone(), &mut engines, seat));
            let half_points = games.collect::<Result<Vec<usize>>>()?;
            let mut pairs = pairs.lock().map_err(|_| anyhow!("another job failed"))?;
            pairs.add([half_points[0], half_points[1]]);
            bar.inc(2);
            bar.set_message(pairs.to_string());
            if verdict(&pairs).is_some() {
                next_pair.store(u64::MAX / 2, Ordering::Relaxed);
            }
        }
        Ok(engines.map(|engine| engine.longest_move()))
    };
    let longest = std::thread::scope(|scope| {
        let jobs: Vec<_> = (0..options.jobs.max(1)).map(|_| scope.spawn(job)).collect();
        jobs.into_iter()
            .map(|job| job.join().map_err(|_| anyhow!("a job panicked"))?)
            .collect::<Result<Vec<_>>>()
    })?;
    bar.finish_and_clear();
    let pairs = pairs.into_inner()?;
    let slowest = |engine: usize| {
        longest
            .iter()
            .map(|job| job[engine])
            .max()
            .unwrap_or_default()
    };
    println!(
        "{pairs}; longest moves {:.1?} and {:.1?}",
        slowest(0),
        slowest(1)
    );
    match verdict(&pairs) {
        Some(Verdict::High) => println!("SPRT: the higher bound is accepted"),
        Some(Verdict::Low) => println!("SPRT: the lower bound is accepted"),
        None if options.sprt.is_some() => println!("SPRT: undecided"),
        None => {}
    }
    Ok(())
}
