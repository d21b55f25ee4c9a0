//! Turns a hosted game into the message that shows it. This is where its texts become words.

use axum::extract::ws::Utf8Bytes;
use starhop_protocol::{
    GameReport, OfferInfo, OnlineGame, PublishedGame, SeatKind, SeatState, ServerFrame,
};
use starhop_rules::Seat;
use starhop_table::Millis;
use starhop_words::Text;

use super::holder::Holder;
use super::hosted::Hosted;
use super::presence::Presence;
use crate::board::board;

pub(super) fn frame(message: &ServerFrame) -> Utf8Bytes {
    let mut json = serde_json::to_string(message).unwrap_or_default();
    // Every game in memory keeps its latest frame, and up to half of a grown string is spare.
    json.shrink_to_fit();
    json.into()
}

pub(super) fn game_frame(game: PublishedGame) -> Utf8Bytes {
    let game = Box::new(game);
    frame(&ServerFrame::Game { game })
}

pub(super) fn published(
    hosted: &Hosted,
    presence: &Presence,
    sequence: u64,
    now: Millis,
) -> PublishedGame {
    let game = hosted.game();
    let table = hosted.table();
    let movers = game.entries().iter().map(|entry| entry.turn.number());
    let seats = hosted
        .seats()
        .map(|(seat, holder)| seat_state(hosted, presence, seat, holder, now));
    let shown = OnlineGame {
        id: hosted.id.to_string(),
        revision: table.revision(),
        sequence,
        report: GameReport::of(game),
        movers: movers.collect(),
        board: board(game),
        seats: seats.collect(),
        host: hosted.state.host.to_string(),
        public: hosted.is_public,
        clock: table.time_control().map(|clock| clock.to_string()),
        clock_running: table.deadline().is_some(),
        offer: table.offer().map(OfferInfo::of),
        notice: notice(hosted).map(|notice| notice.to_string()),
        spectators: presence.spectators(hosted),
        chat_count: hosted.state.chat_count,
        rematch: hosted.state.rematch.clone().map(String::from),
    };
    PublishedGame::new(shown, table)
}

fn seat_state(
    hosted: &Hosted,
    presence: &Presence,
    seat: Seat,
    holder: &Holder,
    now: Millis,
) -> SeatState {
    let table = hosted.table();
    let (kind, connected) = match holder {
        Holder::Open | Holder::Reserved(_) => (SeatKind::Open, false),
        Holder::Person(player) => (SeatKind::Person, presence.is_connected(player)),
        Holder::Computer => (SeatKind::Computer, true),
    };
    let name = if holder.is_open() {
        String::new()
    } else {
        hosted.record.seat_name(seat).to_string()
    };
    SeatState {
        kind,
        name,
        player: holder.person().cloned().map(String::from),
        level: table.player(seat).level.map(|level| level.to_string()),
        connected,
        replaceable: presence.is_replaceable(hosted, seat, now),
        place: hosted.game().place(seat),
        time_left: table.time_left(seat, now),
    }
}

/// The result, or a piece that keeps someone from finishing.
fn notice(hosted: &Hosted) -> Option<Text> {
    match hosted.record.outcome() {
        Some(outcome) => Some(outcome.text()),
        None => hosted.record.blockade_text(),
    }
}
