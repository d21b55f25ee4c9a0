//! New games: from a request, or as the rematch of another.

use starhop_format::Record;
use starhop_protocol::{NewGame, Visibility};
use starhop_rules::{Game, Position, Preset, Rules, Strength};
use starhop_table::{Millis, Table, TimeControl};
use starhop_words::text;

use super::holder::Holder;
use super::hosted::Hosted;
use crate::error::{Answer, ApiError};
use crate::players::Person;

pub(super) fn requested(request: &NewGame, host: &Person, now: Millis) -> Answer<Hosted> {
    let rules = read_rules(request)?;
    // The sides take turns around the table, so a word for each side simply repeats.
    let words = request.seats.iter().cycle().take(rules.players());
    let seats: Vec<_> = words
        .map(|word| read_seat(word, host))
        .collect::<Answer<_>>()?;
    let clock = request.clock.as_deref().map(read_clock).transpose()?;
    let start = match &request.start {
        Some(text) => Position::parse(rules, text).map_err(|bad| ApiError::invalid(bad.text()))?,
        None => Position::start(rules),
    };
    let mut table = Table::new(Game::from_position(start), Vec::new(), clock, new_seed());
    let mut holders = Vec::new();
    for (seat, (holder, strength)) in rules.seats().zip(seats) {
        if let Some(strength) = strength {
            table.seat_computer(seat, strength);
        } else if !holder.is_open() {
            table.seat_player(seat, host.as_player());
        }
        holders.push(holder);
    }
    let record = Record::new(table);
    let is_public = request.visibility == Some(Visibility::Public);
    let mut hosted = Hosted::new(record, holders, host.id.clone(), is_public, now);
    hosted.state.sets_each = request.seats.len() < rules.players();
    Ok(hosted)
}

/// The next game at the same table. Each person's seat is kept for them until they take it. With a
/// `strength`, it has the usual start and every computer plays at that level.
pub(super) fn rematch(
    old: &Hosted,
    host: &Person,
    strength: Option<Strength>,
    now: Millis,
) -> Hosted {
    let mut table = match strength {
        Some(strength) => old.record.next_game(new_seed(), strength).table,
        None => old.table().rematch(new_seed()),
    };
    let mut holders = vec![Holder::Open; table.players().len()];
    for (old_seat, holder) in old.seats() {
        let seat = old.table().rematch_seat(old_seat);
        holders[seat.index()] = match holder {
            Holder::Person(player) => Holder::Reserved(player.clone()),
            other => other.clone(),
        };
        // A computer needs no name, and no longer stands in for anyone.
        if let Some(strength) = table.strength(seat) {
            table.seat_computer(seat, strength);
        }
    }
    let record = Record::new(table);
    let mut next = Hosted::new(record, holders, host.id.clone(), old.is_public, now);
    next.state.follows = Some(old.id.clone());
    next.state.sets_each = old.state.sets_each;
    next.state.is_rated = old.state.is_rated;
    next
}

pub(super) fn new_seed() -> u64 {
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

/// Who holds the seat, and a computer's level.
fn read_seat(word: &str, host: &Person) -> Answer<(Holder, Option<Strength>)> {
    Ok(match word {
        "me" => (Holder::Person(host.id.clone()), None),
        "open" => (Holder::Open, None),
        level => (Holder::Computer, Some(read_level(level)?)),
    })
}

pub(super) fn read_level(text: &str) -> Answer<Strength> {
    Strength::parse(text)
        .map_err(|unknown| ApiError::invalid(text!("api-unknown-seat", cause = unknown.text())))
}

fn read_clock(text: &str) -> Answer<TimeControl> {
    TimeControl::parse(text).map_err(|bad| ApiError::invalid(bad.text()))
}
