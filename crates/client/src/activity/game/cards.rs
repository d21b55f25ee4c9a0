//! Each seat's card: who sits there, how far they have come and how much time they have.

use starhop_ai::coach::SOLITAIRE_RECORD;
use starhop_format::style::Emblem;
use starhop_rules::{Action, Game, Position, Seat, Side, Star};
use starhop_table::Millis;
use starhop_words::{Text, text};

use super::host::Host;
use crate::board::BoardControl;
use crate::view::{Card, SideCard};

const SHORT_OF_TIME: Millis = 10_000;
const CAPTURE_PIECES: f32 = 60.0;

/// How far a seat has come.
struct Standing {
    score: Text,
    /// The score with what else there is to say, such as the place.
    in_full: Option<Text>,
    progress: f32,
}

/// Standings and places are those of the position on show. Clocks are always the present ones.
pub(super) fn cards(host: &Host, board: &BoardControl, now: Millis) -> Vec<Card> {
    let record = host.record();
    let game = board.shown();
    let position = board.position_on_show();
    let mut cards = Vec::new();
    for (seat, name) in game.rules().seats().zip(record.distinct_names()) {
        let mut name = host.open_seat_name(seat).unwrap_or(name);
        if let Some(rating) = host.connection().and_then(|line| line.rating(seat)) {
            name = text!("name-with-rating", name = name, rating = rating.text());
        }
        let standing = standing(game, &position, seat);
        let time_left = host.time_left(seat, now);
        cards.push(Card {
            seat,
            name: name.to_string(),
            score: standing.score.to_string(),
            standing: standing.in_full.unwrap_or(standing.score).to_string(),
            progress: standing.progress.clamp(0.0, 1.0),
            clock: time_left.map(|left| clock_face(left).to_string()),
            is_short_of_time: time_left.is_some_and(|left| left < SHORT_OF_TIME),
            is_to_move: game.turn() == Some(seat),
            is_away: host.connection().is_some_and(|line| line.is_away(seat)),
            is_out: departure(game, seat).is_some(),
            place: game.place(seat).filter(|_| !record.is_called_off()),
            emblem: Emblem::of(game.rules(), seat),
        });
    }
    cards
}

/// `cards` are those of the same position, by seat.
pub(super) fn side_cards(host: &Host, board: &BoardControl, cards: &[Card]) -> Vec<SideCard> {
    let game = board.shown();
    let rules = game.rules();
    let mut sides = Vec::new();
    for side in rules.sides() {
        let first = &cards[side.first_seat().index()];
        let mut card = SideCard {
            label: None,
            name: first.name.clone(),
            seats: rules.seats_of(side).collect(),
            standing: first.standing.clone(),
            score: first.score.clone(),
            place: first.place,
        };
        if rules.has_teams() {
            let standing = team_standing(game, &board.position_on_show(), side);
            card.label = Some(side.label().to_string());
            card.name = host.record().side_name(side).to_string();
            card.score = standing.score.to_string();
            card.standing = standing.in_full.unwrap_or(standing.score).to_string();
        }
        sides.push(card);
    }
    sides
}

fn team_standing(game: &Game, position: &Position, side: Side) -> Standing {
    let seats = game.rules().seats_of(side);
    let on_their_way = seats.filter(|&seat| !game.is_home(seat));
    let distance = on_their_way.map(|seat| position.distance_left(seat)).sum();
    let leaver = departure(game, side.first_seat());
    let seat = leaver.map_or(side.first_seat(), |(leaver, _)| leaver);
    standing_of_leaver(game, seat)
        .unwrap_or_else(|| standing_in_race(distance, game.place(seat), 0.0))
}

/// The seat that took this one's side out of the game, and how.
fn departure(game: &Game, seat: Seat) -> Option<(Seat, Text)> {
    let is_own = |leaver| game.rules().is_same_side(leaver, seat);
    game.entries().iter().find_map(|entry| match entry.action {
        Action::Resign(leaver) if is_own(leaver) => Some((leaver, text!("card-resigned"))),
        Action::Timeout(leaver) if is_own(leaver) => Some((leaver, text!("card-timed-out"))),
        _ => None,
    })
}

fn standing_of_leaver(game: &Game, seat: Seat) -> Option<Standing> {
    let (leaver, how) = departure(game, seat)?;
    let why = if leaver == seat {
        how
    } else {
        text!("card-out")
    };
    let place = text!("place", place = game.place(seat)?);
    Some(Standing {
        score: why.clone(),
        in_full: Some(text!("card-out-with-place", why = why, place = place)),
        progress: 0.0,
    })
}

fn standing(game: &Game, position: &Position, seat: Seat) -> Standing {
    let rules = game.rules();
    if rules.players() > 1
        && let Some(standing) = standing_of_leaver(game, seat)
    {
        return standing;
    }
    if rules.is_capture() {
        let taken = position.bin(seat);
        return Standing {
            score: text!("card-taken", count = taken),
            in_full: None,
            progress: taken as f32 / CAPTURE_PIECES,
        };
    }
    let distance = position.distance_left(seat);
    let whole_way = Position::start(*rules).distance_left(seat).max(1);
    let progress = 1.0 - distance as f32 / whole_way as f32;
    if rules.players() == 1 {
        let count = game.move_count();
        let beside_record = text!("card-solitaire", count = count, record = SOLITAIRE_RECORD);
        return Standing {
            score: text!("card-moves", count = count),
            in_full: (rules.star() == Star::FULL).then_some(beside_record),
            progress,
        };
    }
    if rules.has_teams() && game.is_home(seat) {
        // The place is its team's, and stands there.
        return Standing {
            score: text!("card-home"),
            in_full: None,
            progress: 1.0,
        };
    }
    standing_in_race(distance, game.place(seat), progress)
}

fn standing_in_race(distance: u32, place: Option<usize>, progress: f32) -> Standing {
    match place.map(|place| text!("place", place = place)) {
        Some(place) if distance == 0 => Standing {
            score: text!("card-home"),
            in_full: Some(text!("card-home-with-place", place = place)),
            progress,
        },
        _ => Standing {
            score: text!("card-to-go", distance = distance),
            in_full: None,
            progress,
        },
    }
}

/// Rounded up, so that zero shows only when the time is gone.
fn clock_face(left: Millis) -> Text {
    let seconds = left.div_ceil(1_000);
    let minutes = seconds / 60;
    let hours = minutes / 60;
    let days = hours / 24;
    if days > 0 {
        return text!("clock-face-days", days = days, hours = hours % 24);
    }
    let seconds = two_digits(seconds % 60);
    if hours > 0 {
        let minutes = two_digits(minutes % 60);
        return text!(
            "clock-face-hours",
            hours = hours,
            minutes = minutes,
            seconds = seconds
        );
    }
    text!("clock-face-minutes", minutes = minutes, seconds = seconds)
}

fn two_digits(number: u64) -> String {
    format!("{number:02}")
}

#[cfg(test)]
mod tests {
    use super::clock_face;

    #[test]
    fn a_clock_shows_the_units_that_matter() {
        let face = |millis| clock_face(millis).to_string();
        assert_eq!(face(0), "0:00");
        assert_eq!(face(1), "0:01");
        assert_eq!(face(3_599_000), "59:59");
        assert_eq!(face(3_665_000), "1:01:05");
        assert_eq!(face(90_000_000), "1d 1h");
    }
}
