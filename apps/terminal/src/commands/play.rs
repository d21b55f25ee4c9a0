//! The commands that open the terminal app at a game.

use anyhow::{Result, bail};
use starhop_client::Occupant;
use starhop_rules::Rules;
use starhop_table::{Player, Table};
use starhop_words::say;

use super::reading::{is_seated_by, open_record};
use crate::arguments::{JoinOptions, PlayOptions, Source};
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
    let mut record = open_record(path, options.source.number)?;
    if options.clock.is_some() {
        bail!(say!("command-clock-for-record"));
    }
    let rules = *record.game().rules();
    if !options.players.is_empty() && !is_seated_by(&rules, options.players.len()) {
        bail!(say!(
            "command-players-against-game",
            listed = options.players.len(),
            players = rules.players()
        ));
    }
    tui::run(ascii, |app| {
        let own_name = app.client().settings().name.clone();
        let before = record.table.clone();
        reseat(
            &mut record.table,
            &app.client().settle(&options.players, &rules, &own_name),
        );
        if record.table != before || record.is_study() {
            record.note_new_players();
        }
        app.open(record);
    })
}

pub(super) fn study(source: &Source, ascii: bool) -> Result<()> {
    let mut record = source.record()?;
    if source.game.is_none() {
        record.set_study(true);
    }
    tui::run(ascii, |app| app.study(record))
}

fn play_new_game(options: &PlayOptions, ascii: bool) -> Result<()> {
    let game = options.source.new_game(options.players.len())?;
    let sitters = if options.players.is_empty() {
        usual_sitters(game.rules())
    } else {
        options.players.clone()
    };
    tui::run(ascii, |app| {
        app.open(app.client().seated(game, &sitters, options.clock));
    })
}

/// One person against computers at the level that suits them.
fn usual_sitters(rules: &Rules) -> Vec<Occupant> {
    let mut sitters = vec![Occupant::Human];
    sitters.resize(rules.players(), Occupant::Matched);
    sitters
}

/// Seats whoever `--players` lists, if it lists anyone. A person who stays keeps their name.
fn reseat(table: &mut Table, sitters: &[Occupant]) {
    let rules = *table.game().rules();
    for (seat, &sitter) in rules.seats().zip(sitters.iter().cycle()) {
        if let Occupant::Computer(level) = sitter {
            table.seat_computer(seat, level);
        } else if !table.player(seat).is_person() {
            table.seat_player(seat, Player::default());
        }
    }
}
