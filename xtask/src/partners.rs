//! Measures what `master` gains by playing for its side.

use std::time::Duration;

use anyhow::{Result, ensure};
use rayon::prelude::*;
use starhop_ai::lab::selfish_master;
use starhop_ai::{Computer, Limits};
use starhop_rules::{Action, Ending, Game, Level, Rules, Side};

use crate::progress;

/// A game that lasts longer than this counts as lost.
const MOST_MOVES: usize = 3_000;

#[derive(clap::Args)]
pub(crate) struct Options {
    #[arg(long, default_value = "classic,players=4,teams=opposite")]
    rules: Rules,
    #[arg(long, default_value_t = 200)]
    games: usize,
    /// Milliseconds for each move
    #[arg(long, default_value_t = 50)]
    movetime: u64,
    /// Nodes for each move instead of a time, which gives the same games on any machine
    #[arg(long)]
    nodes: Option<u64>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    ensure!(options.rules.has_teams(), "--rules needs teams");
    let sides: Vec<Side> = options.rules.sides().collect();
    let bar = progress::bar(options.games as u64, "games");
    let games: Result<Vec<(Game, Side)>> = (0..options.games)
        .into_par_iter()
        .map(|number| {
            let side = sides[number % sides.len()];
            let game = play(options, side, number)?;
            bar.inc(1);
            Ok((game, side))
        })
        .collect();
    bar.finish_and_clear();

    let games = games?;
    let firsts = games
        .iter()
        .filter(|(game, side)| game.place(side.first_seat()) == Some(1));
    let firsts = firsts.count();
    let by_goal = games
        .iter()
        .filter(|(game, _)| game.ending() == Some(Ending::Goal));
    println!(
        "masters who play for their side were first in {firsts} of {} games ({:.1}%); {} ended by goal",
        games.len(),
        100.0 * firsts as f64 / games.len() as f64,
        by_goal.count(),
    );
    Ok(())
}

/// Only `side` plays as a team.
fn play(options: &Options, side: Side, number: usize) -> Result<Game> {
    let rules = options.rules;
    let mut computers = Vec::new();
    for seat in rules.seats() {
        computers.push(if rules.side(seat) == side {
            Computer::new(Level::Master)
        } else {
            selfish_master()
        });
    }
    let limits = match options.nodes {
        Some(nodes) => Limits::nodes(nodes),
        None => Limits::time(Duration::from_millis(options.movetime)),
    };
    let seed = (options.seed << 32) ^ number as u64;
    let mut game = Game::new(rules);
    while game.move_count() < MOST_MOVES
        && let Some(seat) = game.turn()
        && let Some(chosen) = computers[seat.index()].choose(&game, seed, &limits)
    {
        game.play(Action::Move((&chosen).into()))?;
    }
    Ok(game)
}
