//! New games: from a request, or as the rematch of another.

use starhop_format::Record;
use starhop_protocol::{NewGame, Visibility};
use starhop_rules::{Game, Level, Position, Preset, Rules};
use starhop_table::{Millis, Player, Table, TimeControl};
use starhop_words::text;

use super::holder::Holder;
use super::hosted::Hosted;
use crate::error::{Answer, ApiError};
use crate::players::Person;

pub(super) fn requested(request: &NewGame, host: &Person, now: Millis) -> Answer<Hosted> {
    let rules = read_rules(request)?;
    let mut holders = Vec::new();
    let mut players = Vec::new();
    // The sides take turns around the table, so a word for each side simply repeats.
    for word in request.seats.iter().cycle().take(rules.players()) {
        let (holder, player) = read_seat(word, host)?;
        holders.push(holder);
        players.push(player);
    }
    let clock = request.clock.as_deref().map(read_clock).transpose()?;
    let start = match &request.start {
        Some(text) => Position::parse(rules, text).map_err(|bad| ApiError::invalid(bad.text()))?,
        None => Position::start(rules),
    };
    let table = Table::new(Game::from_position(start), players, clock, new_seed());
    let record = Record::new(table);
    let is_public = request.visibility == Some(Visibility::Public);
    let mut hosted = Hosted::new(record, holders, host.id.clone(), is_public, now);
    hosted.state.sets_each = request.seats.len() < rules.players();
    Ok(hosted)
}

/// The next game at the same table. Each person's seat is kept for them until they take it.
pub(super) fn rematch(old: &Hosted, host: &Person, now: Millis) -> Hosted {
    let mut table = old.table().rematch(new_seed());
    let mut holders = vec![Holder::Open; table.players().len()];
    for (old_seat, holder) in old.seats() {
        let seat = old.table().rematch_seat(old_seat);
        holders[seat.index()] = match holder {
            Holder::Person(player) => Holder::Reserved(player.clone()),
            other => other.clone(),
        };
        // A computer needs no name, and no longer stands in for anyone.
        if let Some(level) = table.player(seat).level {
            table.seat_player(seat, Player::at_level(level));
        }
    }
    let record = Record::new(table);
    let mut next = Hosted::new(record, holders, host.id.clone(), old.is_public, now);
    next.state.follows = Some(old.id.clone());
    next.state.sets_each = old.state.sets_each;
    next
}

fn new_seed() -> u64 {
    rand::random::<u32>().into()
}

fn read_rules(request: &NewGame) -> Answer<Rules> {
    let seats = request.seats.len();
    let rules = match &request.rules {
        Some(text) => text
            .parse::<Rules>()
            .map_err(|bad| ApiError::invalid(bad.text()))?,
        None => Rules::new(Preset::Tournament).for_players(seats),
    };
    let teams = rules.sides().len();
    if rules.has_teams() && seats != rules.players() && seats != teams {
        let players = rules.players();
        let reason = text!(
            "api-seat-or-team-count",
            players = players,
            teams = teams,
            seats = seats
        );
        return Err(ApiError::invalid(reason));
    }
    if !rules.has_teams() && seats != rules.players() {
        let reason = text!("api-seat-count", players = rules.players(), seats = seats);
        return Err(ApiError::invalid(reason));
    }
    Ok(rules)
}

fn read_seat(word: &str, host: &Person) -> Answer<(Holder, Player)> {
    Ok(match word {
        "me" => (Holder::Person(host.id.clone()), host.as_player()),
        "open" => (Holder::Open, Player::default()),
        level => (Holder::Computer, Player::at_level(read_level(level)?)),
    })
}

pub(super) fn read_level(text: &str) -> Answer<Level> {
    Level::parse(text)
        .map_err(|unknown| ApiError::invalid(text!("api-unknown-seat", cause = unknown.text())))
}

fn read_clock(text: &str) -> Answer<TimeControl> {
    TimeControl::parse(text).map_err(|bad| ApiError::invalid(bad.text()))
}
