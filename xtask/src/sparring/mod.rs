//! Quick games inside this process between two settings of the search, to try a change or to tune by.

pub(crate) mod trial;
pub(crate) mod tune;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use starhop_ai::lab::{Judge, Network, Searcher, Tuning, built_in_tuning, runs_alone};
use starhop_ai::{Limits, solve};
use starhop_rules::{Action, Game, Hole, Rules, Seat};

use crate::network_file::read_network;
use crate::opening::{MATCH_RULES, match_opening, usual_plies};

const TABLE_BYTES: usize = 1 << 20;
const SOLVER_NODES: u64 = 6_000;

/// What both commands take.
#[derive(clap::Args)]
struct Terms {
    #[arg(long, default_value = MATCH_RULES)]
    rules: Rules,
    /// Microseconds for each move
    #[arg(long, default_value_t = 2_000)]
    micros: u64,
    /// The most games to play
    #[arg(long, default_value_t = 4_000, value_parser = clap::value_parser!(u64).range(2..))]
    games: u64,
    /// Chooses the openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Weights to use instead of the built-in ones
    #[arg(long)]
    weights: Option<PathBuf>,
    /// A number of the tuning that differs from the built-in one, as NAME=VALUE
    #[arg(long, value_delimiter = ',')]
    set: Vec<String>,
}

#[derive(Clone, Copy)]
struct Setting<'a> {
    judge: Judge<'a>,
    tuning: Tuning,
}

impl Terms {
    fn check(&self) -> Result<()> {
        ensure!(self.rules.players() == 2, "--rules needs two players");
        Ok(())
    }

    fn network(&self, weights: Option<&Path>) -> Result<Option<Network>> {
        ensure!(
            weights.is_none() || !self.rules.is_capture(),
            "Capture is played without weights"
        );
        weights.map(read_network).transpose()
    }

    fn setting<'a>(&self, network: Option<&'a Network>, changes: &[String]) -> Result<Setting<'a>> {
        let judge = network.map_or(Judge::BuiltIn, Judge::Network);
        let mut tuning = built_in_tuning(&self.rules, judge);
        for change in changes {
            let (name, value) = change
                .split_once('=')
                .with_context(|| format!("{change} is not NAME=VALUE"))?;
            let mut dials = tuning.dials();
            let Some(dial) = dials.iter_mut().find(|dial| dial.name == name) else {
                let names: Vec<&str> = dials.iter().map(|dial| dial.name).collect();
                bail!("{name} is none of {}", names.join(", "));
            };
            *dial.value = value.parse().with_context(|| change.clone())?;
        }
        Ok(Setting { judge, tuning })
    }

    /// Plays one opening from each side. Returns how far ahead the first setting ended in each game.
    fn play_pair(&self, pair: u64, [first, second]: [Setting<'_>; 2]) -> Result<[f64; 2]> {
        let start = match_opening(self.rules, usual_plies(&self.rules), self.seed << 32 | pair)?;
        let moving_first = self.play(start.clone(), [first, second])?;
        let moving_second = -self.play(start, [second, first])?;
        Ok([moving_first, moving_second])
    }

    /// Returns the first seat's lead. Once the armies have passed, the solver's counts settle it.
    fn play(&self, mut game: Game, settings: [Setting<'_>; 2]) -> Result<f64> {
        let searchers = settings
            .map(|setting| Searcher::new(setting.judge, TABLE_BYTES).with_tuning(setting.tuning));
        let limits = Limits::time(Duration::from_micros(self.micros));
        while let Some(turn) = game.turn() {
            if runs_alone(game.position())
                && let Some(lead) = counted_lead(&game)
            {
                return Ok(if turn == Seat::FIRST { lead } else { -lead });
            }
            let found = searchers[turn.index()].search(&game, &limits, 0, 0);
            game.play(Action::Move(found.best[..].into()))?;
        }
        if game.rules().is_capture() {
            let bins = game.rules().seats().map(|seat| game.position().bin(seat));
            let bins: Vec<f64> = bins.map(|pieces| pieces as f64).collect();
            return Ok(bins[0] - bins[1]);
        }
        let places: Vec<_> = game.rules().seats().map(|seat| game.place(seat)).collect();
        Ok(f64::from(places[1].cmp(&places[0]) as i8))
    }
}

fn finish_of(game: &Game) -> Option<Vec<Vec<Hole>>> {
    let solution = solve(game.position(), &Limits::nodes(SOLVER_NODES)).ok()?;
    Some(solution.moves)
}

/// The moves by which the seat to move finishes first. It wins a tie, which is worth half a move.
fn counted_lead(game: &Game) -> Option<f64> {
    let own = finish_of(game)?;
    let mut next = game.clone();
    next.play(Action::Move(own.first()?[..].into())).ok()?;
    let others = finish_of(&next)?;
    Some(others.len() as f64 - own.len() as f64 + 0.5)
}
