//! Whose games are whose, among the people who share a library.
//!
//! People go by name, in either case. The `owner` is the name in the settings, which may be empty. A person who
//! played alone without a name is the owner.

use starhop_format::{Scoresheet, SeatName};
use starhop_rules::Seat;

/// Whether two names are one person's.
pub fn is_same_name(one: &str, other: &str) -> bool {
    one == other || one.trim().to_lowercase() == other.trim().to_lowercase()
}

/// The seats of the people who played at this device, with their names.
fn people<'a>(sheet: &'a Scoresheet, owner: &'a str) -> Vec<(Seat, &'a str)> {
    // An online game marks them, since its other people were elsewhere.
    let is_marked = sheet.seats.iter().any(|score| score.is_own);
    let is_alone = sheet
        .seats
        .iter()
        .filter(|score| score.strength.is_none())
        .count()
        == 1;
    let mut people = Vec::new();
    for (seat, score) in sheet.by_seat() {
        let is_here = if is_marked {
            score.is_own
        } else {
            score.strength.is_none()
        };
        let name = match &score.name {
            _ if !is_here => continue,
            SeatName::Given(name) | SeatName::StandIn(_, name) | SeatName::StandInAt(_, name) => {
                name
            }
            SeatName::You => owner,
            _ if is_alone || is_marked => owner,
            _ => continue,
        };
        people.push((seat, name));
    }
    people
}

/// The names of the people who played a game at this device.
pub fn names_in<'a>(sheet: &'a Scoresheet, owner: &'a str) -> Vec<&'a str> {
    let people = people(sheet, owner).into_iter();
    people.map(|(_, name)| name).collect()
}

/// A person's first seat in a game, unless they were not in it or played against themselves.
pub fn seat_of(sheet: &Scoresheet, name: &str, owner: &str) -> Option<Seat> {
    let people = people(sheet, owner).into_iter();
    let theirs = people.filter(|(_, other)| is_same_name(name, other));
    sheet.first_of_one_side(theirs.map(|(seat, _)| seat))
}

/// The seat from which a list sees a game as won or lost: the owner's, or else that of its only person.
pub fn viewpoint(sheet: &Scoresheet, owner: &str) -> Option<Seat> {
    if let Some(seat) = seat_of(sheet, owner, owner) {
        return Some(seat);
    }
    let names = names_in(sheet, owner);
    let first = names.first()?;
    let is_only = names.iter().all(|name| is_same_name(name, first));
    seat_of(sheet, first, owner).filter(|_| is_only)
}
