use std::io::Write;

use anyhow::Result;
use rayon::prelude::*;
use serde_json::json;
use starhop_ai::Computer;
use starhop_protocol::GameReport;
use starhop_rules::{Action, Game, Level, Rules};

use super::progress_bar;
use crate::arguments::{MatchOptions, read_rules};

/// A game this long for each seat is reported as unfinished, so that a match always ends.
const MOST_ROUNDS: usize = 2_000;

struct Played {
    /// By seat: the place in `--players` of whoever sat there.
    entrants: Vec<usize>,
    game: Game,
}

fn play(options: &MatchOptions, rules: Rules, number: u32) -> Result<Played> {
    let count = options.players.len();
    let entrants: Vec<usize> = (0..count)
        .map(|seat| (seat + number as usize) % count)
        .collect();
    let mut computers: Vec<Computer> = entrants
        .iter()
        .map(|&entrant| Computer::new(options.players[entrant]))
        .collect();
    let (mut game, limits) = (Game::new(rules), options.thinking.limits());
    let seed = options
        .thinking
        .seed
        .wrapping_mul(1_000_003)
        .wrapping_add(number.into());
    while game.move_count() < MOST_ROUNDS * count.min(6)
        && let Some(chosen) = computers[game.position().turn().index()].choose(&game, seed, &limits)
    {
        game.play(Action::Move((&chosen).into()))?;
    }
    Ok(Played { entrants, game })
}

/// An entrant's outright wins, and its score: the share of rivals that it beat, with half for a tie.
fn tally(games: &[Played], entrant: usize) -> (usize, f64) {
    games
        .iter()
        .filter_map(|played| Some((played, played.game.places()?)))
        .fold((0, 0.0), |(wins, score), (played, places)| {
            let own = played
                .entrants
                .iter()
                .zip(&places)
                .find(|&(&who, _)| who == entrant)
                .map_or(0, |(_, &place)| place);
            let [behind, level] = [usize::gt, usize::eq]
                .map(|compare| places.iter().filter(|place| compare(place, &own)).count());
            let share = if places.len() == 1 {
                1.0
            } else {
                (behind as f64 + (level - 1) as f64 / 2.0) / (places.len() - 1) as f64
            };
            (
                wins + usize::from(own == 1 && level == 1),
                score + share / games.len() as f64,
            )
        })
}

pub(super) fn run(options: &MatchOptions, out: &mut impl Write) -> Result<()> {
    let (rules, bar) = (
        read_rules(options.rules.as_deref(), options.players.len())?,
        progress_bar(options.games as usize),
    );
    let games = rayon::ThreadPoolBuilder::new()
        .num_threads(options.jobs.into())
        .build()?
        .install(|| {
            (0..options.games)
                .into_par_iter()
                .map(|number| play(options, rules, number))
                .inspect(|_| bar.inc(1))
                .collect::<Result<Vec<_>>>()
        })?;
    bar.finish_and_clear();
    if options.json {
        let describe = |played: &Played| {
            let players: Vec<&str> = played
                .entrants
                .iter()
                .map(|&entrant| Level::name(options.players[entrant]))
                .collect();
            let GameReport {
                moves,
                ended,
                places,
                ..
            } = GameReport::of(&played.game);
            json!({ "players": players, "moves": moves, "ended": ended, "places": places })
        };
        return Ok(writeln!(
            out,
            "{}",
            json!({ "rules": rules.to_string(), "games": games.iter().map(describe).collect::<Vec<_>>() })
        )?);
    }
    let mut lengths: Vec<usize> = games
        .iter()
        .map(|played| played.game.move_count())
        .collect();
    lengths.sort_unstable();
    let mut endings = std::collections::BTreeMap::new();
    games.iter().for_each(|played| {
        *endings
            .entry(
                played
                    .game
                    .ending()
                    .map_or("unfinished", |ending| ending.name()),
            )
            .or_insert(0) += 1
    });
    let endings: Vec<String> = endings
        .iter()
        .map(|(ending, count)| format!("{count} {ending}"))
        .collect();
    let (median, longest) = (lengths[lengths.len() / 2], lengths[lengths.len() - 1]);
    writeln!(
        out,
        "{rules}: {}; median {median} moves, longest {longest}",
        endings.join(", ")
    )?;
    for (entrant, level) in options.players.iter().enumerate() {
        let (wins, score) = tally(&games, entrant);
        let share = 100.0 * wins as f64 / games.len() as f64;
        writeln!(
            out,
            "{level:<7} first in {wins} ({share:.1}%), score {:.1}%",
            100.0 * score
        )?;
    }
    Ok(())
}
