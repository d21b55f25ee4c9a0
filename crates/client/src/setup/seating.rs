//! Who sits where, and the record of a game that begins now.

use std::fmt;
use std::str::FromStr;

use starhop_format::Record;
use starhop_rules::{Game, Level, Rules};
use starhop_store::dated;
use starhop_table::{Player, Table, TimeControl, is_blank};
use starhop_words::say;

/// Who is to sit in a seat.
///
/// It is displayed and parsed as the word that commands and settings use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sitter {
    /// Someone at this screen.
    Human,
    /// Whoever follows the link to an online game.
    Open,
    Computer(Level),
}

impl fmt::Display for Sitter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Sitter::Human => f.write_str("human"),
            Sitter::Open => f.write_str("open"),
            Sitter::Computer(level) => level.fmt(f),
        }
    }
}

impl FromStr for Sitter {
    type Err = String;

    fn from_str(text: &str) -> Result<Sitter, String> {
        if text.trim().eq_ignore_ascii_case("human") {
            return Ok(Sitter::Human);
        }
        match Level::parse(text) {
            Ok(level) => Ok(Sitter::Computer(level)),
            Err(unknown) => Err(say!("setup-unknown-sitter", reason = unknown.text())),
        }
    }
}

/// The record of a game that begins now. A lone person is called `own_name`, or if that is blank
/// has their seats marked as the player's own.
///
/// With a sitter for each side instead of each seat, they each have several sets.
pub(crate) fn new_record(
    game: Game,
    sitters: &[Sitter],
    clock: Option<TimeControl>,
    own_name: &str,
) -> Record {
    let people = sitters.iter().filter(|&&sitter| sitter == Sitter::Human);
    let people = people.count();
    let is_alone = people == 1;
    let has_sets_each = sitters.len() < game.rules().players();
    let mut players = Vec::new();
    let mut own_seats = Vec::new();
    for (seat, sitter) in game
        .rules()
        .seats()
        .zip(sitters_by_seat(game.rules(), sitters))
    {
        players.push(match sitter {
            Sitter::Computer(level) => Player::at_level(level),
            Sitter::Human | Sitter::Open if is_alone => Player::typed(own_name),
            Sitter::Human | Sitter::Open => Player::default(),
        });
        if sitter == Sitter::Human && is_alone && is_blank(own_name) {
            own_seats.push(seat);
        }
    }
    let mut record = dated(Table::new(game, players, clock, fresh_seed()));
    if !own_seats.is_empty() {
        record.set_own_seats(&own_seats);
    }
    if has_sets_each && people > 1 {
        record.set_sets_each();
    }
    record
}

fn sitters_by_seat(rules: &Rules, sitters: &[Sitter]) -> Vec<Sitter> {
    if sitters.len() != rules.sides().len() {
        return sitters.to_vec();
    }
    let seats = rules.seats();
    seats
        .map(|seat| sitters[rules.side(seat).index()])
        .collect()
}

/// The record of a rematch that begins now.
pub(crate) fn rematch_record(finished: &Record) -> Record {
    dated(finished.rematch(fresh_seed()))
}

/// For a game's computers. It is short, because it is written in the record.
fn fresh_seed() -> u64 {
    rand::random::<u32>().into()
}
