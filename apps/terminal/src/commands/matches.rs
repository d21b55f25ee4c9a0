//! `starhop match`.
//!
//! An entrant is a place in the list of `--players`, so two entrants can have one level.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::Result;
use rayon::prelude::*;
use serde_json::{Value, json};
use starhop_ai::Computer;
use starhop_protocol::GameReport;
use starhop_rules::{Action, Game, Rules, Strength};
use starhop_words::{Text, text};

use super::reading::read_rules;
use super::writing::progress_bar;
use crate::arguments::MatchOptions;
use crate::columns::{left_aligned, widest};
use crate::ending::ending_word;

/// A game this long for each seat is reported as unfinished, so that a match always ends.
const MOST_ROUNDS: usize = 2_000;
/// A bigger table has a shorter game, so it is allowed no more moves.
const MOST_SEATS_COUNTED: usize = 6;
/// Keeps the games of matches with neighbouring seeds apart.
const SEED_SPACING: u64 = 1_000_003;

struct Played {
    /// By seat.
    entrants: Vec<usize>,
    game: Game,
}

/// How one entrant did in the whole match.
#[derive(Default)]
struct Tally {
    outright_wins: usize,
    /// From 0 to 1: the share of rival sides that its side beat, with half for a tie.
    score: f64,
}

pub(super) fn run(options: &MatchOptions, out: &mut impl Write) -> Result<()> {
    let rules = read_rules(options.rules.as_deref(), options.players.len())?;
    let games = play_all(options, rules)?;
    if options.json {
        let games: Vec<Value> = games
            .iter()
            .map(|played| as_json(played, &options.players))
            .collect();
        let report = json!({ "rules": rules.to_string(), "games": games });
        writeln!(out, "{report}")?;
        return Ok(());
    }
    writeln!(out, "{}", overview(rules, &games))?;
    print_tallies(&options.players, &games, out)
}

fn play_all(options: &MatchOptions, rules: Rules) -> Result<Vec<Played>> {
    let bar = progress_bar(options.games as usize);
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(options.jobs.into())
        .build()?;
    let games = pool.install(|| {
        (0..options.games)
            .into_par_iter()
            .map(|number| play(options, rules, number))
            .inspect(|_| bar.inc(1))
            .collect()
    });
    bar.finish_and_clear();
    games
}

/// Plays one game. Its number rotates the seats and varies the seed.
fn play(options: &MatchOptions, rules: Rules, number: u32) -> Result<Played> {
    let seats = rules.players();
    let entrants: Vec<usize> = (0..seats)
        .map(|seat| (seat + number as usize) % options.players.len())
        .collect();
    let mut computers: Vec<Computer> = entrants
        .iter()
        .map(|&entrant| Computer::at(options.players[entrant]))
        .collect();
    let limits = options.thinking.effort.limits();
    let first_seed = options.thinking.seed.wrapping_mul(SEED_SPACING);
    let seed = first_seed.wrapping_add(number.into());
    let most_moves = MOST_ROUNDS * seats.min(MOST_SEATS_COUNTED);

    let mut game = Game::new(rules);
    while game.move_count() < most_moves {
        let mover = &mut computers[game.position().turn().index()];
        let Some(chosen) = mover.choose(&game, seed, &limits) else {
            break;
        };
        game.play(Action::Move((&chosen).into()))?;
    }
    Ok(Played { entrants, game })
}

fn as_json(played: &Played, levels: &[Strength]) -> Value {
    let seated = played.entrants.iter().map(|&entrant| levels[entrant]);
    let players: Vec<&str> = seated
        .clone()
        .map(|level| level.nearest_name().name())
        .collect();
    let numbers: Vec<usize> = seated.map(Strength::number).collect();
    let report = GameReport::of(&played.game);
    json!({
        "players": players,
        "levels": numbers,
        "moves": report.moves,
        "ended": report.ended,
        "places": report.places,
    })
}

/// How the games ended and how long they were. There is always at least one.
fn overview(rules: Rules, games: &[Played]) -> Text {
    let mut lengths: Vec<usize> = games
        .iter()
        .map(|played| played.game.move_count())
        .collect();
    lengths.sort_unstable();
    text!(
        "command-match-overview",
        rules = rules.to_string(),
        endings = count_endings(games),
        median = lengths[lengths.len() / 2],
        longest = lengths[lengths.len() - 1]
    )
}

fn count_endings(games: &[Played]) -> Text {
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for played in games {
        let code = played.game.ending().map(|ending| ending.name());
        *counts.entry(ending_word(code)).or_default() += 1;
    }
    let counted = counts
        .into_iter()
        .map(|(ending, count)| text!("command-match-ending", count = count, ending = ending));
    Text::list(counted)
}

fn print_tallies(levels: &[Strength], games: &[Played], out: &mut impl Write) -> Result<()> {
    let level_width = widest(levels.iter().map(|level| level.label().to_string()));
    for (entrant, level) in levels.iter().enumerate() {
        let tally = tally(games, entrant);
        let percent_won = 100.0 * tally.outright_wins as f64 / games.len() as f64;
        let figures = text!(
            "command-match-tally",
            wins = tally.outright_wins,
            share = Text::decimal(format!("{percent_won:.1}")),
            score = Text::decimal(format!("{:.1}", 100.0 * tally.score))
        );
        let level = left_aligned(&level.label().to_string(), level_width);
        writeln!(out, "{level}  {figures}")?;
    }
    Ok(())
}

fn tally(games: &[Played], entrant: usize) -> Tally {
    let mut tally = Tally::default();
    for played in games {
        let game = &played.game;
        let sides = game.rules().sides();
        let places: Option<Vec<usize>> = sides.map(|side| game.place(side.first_seat())).collect();
        let Some(mut rivals) = places else {
            continue;
        };
        let mut seats = game.rules().seats();
        let Some(seat) = seats.find(|seat| played.entrants[seat.index()] == entrant) else {
            continue;
        };
        let place = rivals.remove(game.rules().side(seat).index());
        if place == 1 && !rivals.contains(&1) {
            tally.outright_wins += 1;
        }
        tally.score += share_beaten(place, &rivals) / games.len() as f64;
    }
    tally
}

/// The share of the rivals' places that are worse than `place`, with half for a tie.
fn share_beaten(place: usize, rivals: &[usize]) -> f64 {
    if rivals.is_empty() {
        return 1.0;
    }
    let beaten = rivals.iter().filter(|&&rival| rival > place).count();
    let tied = rivals.iter().filter(|&&rival| rival == place).count();
    (beaten as f64 + tied as f64 / 2.0) / rivals.len() as f64
}
