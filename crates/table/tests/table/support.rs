use std::ops::ControlFlow;

use starhop_rules::{Game, Level, Notation, Seat};
use starhop_table::{
    Command, Event, Millis, OfferKind, Player, Refusal, Standpoint, Table, TimeControl,
};

pub(crate) fn seat(number: usize) -> Seat {
    Seat::from_number(number).unwrap()
}

/// An awake table at time 0. Each of `players` is a level or a person's name.
pub(crate) fn table(players: &[&str], clock: Option<&str>) -> Table {
    let rules = format!("classic,players={}", players.len());
    let players = players.iter().map(|word| match word.parse::<Level>() {
        Ok(level) => Player::at_level(level),
        Err(_) => Player::person(word),
    });
    let clock = clock.map(|text| TimeControl::parse(text).unwrap());
    let mut table = Table::new(
        Game::new(rules.parse().unwrap()),
        players.collect(),
        clock,
        0,
    );
    table.wake(0);
    table
}

pub(crate) fn two_people(clock: Option<&str>) -> Table {
    table(&["Ada", "Bo"], clock)
}

pub(crate) fn any_move(table: &Table) -> Command {
    let first = table.game().visit_moves(ControlFlow::Break);
    Command::Move(Notation::from(&first.break_value().unwrap()))
}

/// The seat to move makes some move.
pub(crate) fn play(table: &mut Table, now: Millis) {
    let turn = table.game().turn().unwrap();
    assert_eq!(table.apply(turn, any_move(table), now), Ok(Event::Played));
}

pub(crate) fn offer(table: &mut Table, number: usize, kind: OfferKind) -> Result<Event, Refusal> {
    table.apply(seat(number), Command::Offer(kind), 0)
}

pub(crate) fn may(table: &Table, who: &Standpoint) -> String {
    let permissions = table.permissions(who);
    let names: Vec<&str> = permissions.acts().iter().map(|act| act.name()).collect();
    names.join(" ")
}

pub(crate) fn in_seat(number: usize) -> Standpoint {
    Standpoint::online([seat(number)])
}
