//! The ways in which I may change who sits where, before an online game begins.

use starhop_format::Record;
use starhop_format::style::seat_colour_name;
use starhop_protocol::{GameCommand, PublishedGame, SeatKind};
use starhop_rules::Seat;
use starhop_words::{Text, text};

use crate::net::fresh_key;

/// A move to another seat: my own, or if I am the host anyone's.
///
/// It names the person and the seat, so it means the same however the table changes meanwhile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatChange {
    label: String,
    seat: Seat,
    /// Without one, I take the seat if it is still free.
    player: Option<String>,
}

impl SeatChange {
    /// What it does, such as "Sit at Yellow, Team A".
    pub fn label(&self) -> &str {
        &self.label
    }

    /// The seat that is moved to.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    pub(crate) fn command(self) -> GameCommand {
        GameCommand::Sit {
            seat: self.seat.number(),
            player: self.player,
            key: Some(fresh_key()),
        }
    }

    /// My own moves come first.
    pub(crate) fn all(record: &Record, game: &PublishedGame, me: Option<&str>) -> Vec<SeatChange> {
        let permissions = record.table.permissions(&game.standpoint(me));
        let mut changes = Vec::new();
        for &seat in permissions.choosable() {
            let label = text!("seat-change-own", seat = seat_label(record, game, seat));
            changes.push(SeatChange::new(&label, seat, None));
        }
        for &from in permissions.arrangeable() {
            let Some(player) = player_in(game, from) else {
                continue;
            };
            let is_me = Some(player) == me;
            for &to in permissions.arrangeable() {
                let is_listed = is_me && permissions.choosable().contains(&to);
                // Two people's exchange is listed once: as my own move, or else the earlier seat's.
                let other = player_in(game, to);
                let is_mirrored = !is_me && other.is_some() && (other == me || to < from);
                if other == Some(player) || is_listed || is_mirrored {
                    continue;
                }
                let seat = seat_label(record, game, to);
                let label = if is_me {
                    text!("seat-change-own", seat = seat)
                } else {
                    text!(
                        "seat-change-other",
                        name = record.player_name(from),
                        seat = seat
                    )
                };
                changes.push(SeatChange::new(&label, to, Some(player)));
            }
        }
        changes.sort_by_key(|change| change.player.is_some() && change.player.as_deref() != me);
        changes
    }

    fn new(label: &Text, seat: Seat, player: Option<&str>) -> SeatChange {
        SeatChange {
            label: label.to_string(),
            seat,
            player: player.map(str::to_owned),
        }
    }
}

fn player_in(game: &PublishedGame, seat: Seat) -> Option<&str> {
    game.game.seats.get(seat.index())?.player.as_deref()
}

/// A seat's colour and team, and who would have to give it up.
fn seat_label(record: &Record, game: &PublishedGame, seat: Seat) -> Text {
    let rules = record.game().rules();
    let side = rules.side(seat);
    let label = if game.sets_each {
        Text::all_of(rules.seats_of(side).map(seat_colour_name))
    } else if rules.has_teams() {
        Text::list([seat_colour_name(seat), side.label()])
    } else {
        seat_colour_name(seat)
    };
    let state = game.game.seats.get(seat.index());
    if state.is_none_or(|state| state.kind == SeatKind::Open) {
        return label;
    }
    text!(
        "seat-change-swap",
        seat = label,
        name = record.seat_name(seat)
    )
}
