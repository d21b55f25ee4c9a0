//! Who sits where, and the record of a game that begins now.

use starhop_format::Record;
use starhop_rules::{Game, Rules, Strength};
use starhop_store::dated;
use starhop_table::{Player, Table, TimeControl, is_blank};

use super::occupant::Occupant;

/// The record of a game that begins now. A lone person is called `own_name`, or if that is blank
/// has their seats marked as the player's own.
///
/// With a sitter for each side instead of each seat, they each have several sets. None is [`Occupant::Matched`]
/// any more, since [`Client::settle`](crate::Client::settle) has given those a level.
pub(crate) fn new_record(
    game: Game,
    sitters: &[Occupant],
    clock: Option<TimeControl>,
    own_name: &str,
) -> Record {
    let people = sitters.iter().filter(|&&sitter| sitter == Occupant::Human);
    let people = people.count();
    let is_alone = people == 1;
    let has_sets_each = sitters.len() < game.rules().players();
    let rules = *game.rules();
    let mut record = dated(Table::new(game, Vec::new(), clock, fresh_seed()));
    let mut own_seats = Vec::new();
    for (seat, sitter) in rules.seats().zip(sitters_by_seat(&rules, sitters)) {
        if let Occupant::Computer(strength) = sitter {
            record.table.seat_computer(seat, strength);
        } else if is_alone {
            record.table.seat_player(seat, Player::typed(own_name));
        }
        if sitter == Occupant::Human && is_alone && is_blank(own_name) {
            own_seats.push(seat);
        }
    }
    if !own_seats.is_empty() {
        record.set_own_seats(&own_seats);
    }
    if has_sets_each && people > 1 {
        record.set_sets_each();
    }
    record.begin_rated();
    record
}

fn sitters_by_seat(rules: &Rules, sitters: &[Occupant]) -> Vec<Occupant> {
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
    begun(finished.rematch(fresh_seed()))
}

/// The same from the usual start, with every computer at this level.
pub(crate) fn next_record(finished: &Record, strength: Strength) -> Record {
    begun(finished.next_game(fresh_seed(), strength))
}

fn begun(record: Record) -> Record {
    let mut record = dated(record);
    record.begin_rated();
    record
}

/// For a game's computers. It is short, because it is written in the record.
fn fresh_seed() -> u64 {
    rand::random::<u32>().into()
}
