//! The commands that open the terminal app at a game.

use anyhow::{Result, bail};
use starhop_client::{Setup, Sitter};
use starhop_rules::{Level, Rules};
use starhop_table::{Player, Table};
use starhop_words::say;

use super::reading::{is_seated_by, open_record};
use crate::arguments::{JoinOptions, PlayOptions};
use crate::tui;

pub(super) fn join(options: &JoinOptions, ascii: bool) -> Result<()> {
    tui::run(ascii, |app| {
        app.join(&options.link, options.name.as_deref(), options.watch);
    })
}

pub(super) fn play(options: &PlayOptions, ascii: bool) -> Result<()> {
    let Some(path) = &options.source.game else {
        return play_new_game(options, ascii);
    };
    let mut record = open_record(path)?;
    if options.clock.is_some() {
        bail!(say!("command-clock-for-record"));
    }
    reseat(&mut record.table, &options.players)?;
    tui::run(ascii, |app| app.open(record))
}

fn play_new_game(options: &PlayOptions, ascii: bool) -> Result<()> {
    let game = options.source.new_game(options.players.len())?;
    let sitters = if options.players.is_empty() {
        usual_sitters(game.rules())
    } else {
        options.players.clone()
    };
    tui::run(ascii, |app| {
        let own_name = app.client().settings().name.clone();
        app.open(Setup::seated(game, &sitters, options.clock, &own_name));
    })
}

/// One person against easy computers.
fn usual_sitters(rules: &Rules) -> Vec<Sitter> {
    let mut sitters = vec![Sitter::Human];
    sitters.resize(rules.players(), Sitter::Computer(Level::Easy));
    sitters
}

/// Seats whoever `--players` lists, if it lists anyone. A person who stays keeps their name.
fn reseat(table: &mut Table, sitters: &[Sitter]) -> Result<()> {
    let rules = *table.game().rules();
    if !sitters.is_empty() && !is_seated_by(&rules, sitters.len()) {
        bail!(say!(
            "command-players-against-game",
            listed = sitters.len(),
            players = rules.players()
        ));
    }
    for (seat, &sitter) in rules.seats().zip(sitters.iter().cycle()) {
        if let Sitter::Computer(level) = sitter {
            table.seat_player(seat, Player::at_level(level));
        } else if !table.player(seat).is_person() {
            table.seat_player(seat, Player::default());
        }
    }
    Ok(())
}
