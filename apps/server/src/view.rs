//! Turns a hosted game into the messages that show it.

use starhop_ai::coach::stragglers;
use starhop_protocol::{
    Board, GameReport, Listing, OfferInfo, OnlineGame, PublishedGame, SeatKind, SeatState,
};
use starhop_rules::{Game, Seat};
use starhop_table::Millis;

use crate::hosted::{Hosted, Owner};
use crate::presence::Presence;

pub(crate) fn names(holes: impl IntoIterator<Item = starhop_rules::Hole>) -> Vec<String> {
    holes.into_iter().map(|hole| hole.to_string()).collect()
}

pub(crate) fn board(game: &Game) -> Board {
    let position = game.position();
    let score = |seat| {
        if game.rules().is_capture() {
            position.bin(seat)
        } else {
            position.distance_left(seat)
        }
    };
    Board {
        position: position.to_string(),
        turn: game.turn().map(Seat::number),
        movable: names(
            game.turn()
                .into_iter()
                .flat_map(|_| position.movable().iter()),
        ),
        stragglers: names(
            game.turn()
                .into_iter()
                .flat_map(|seat| stragglers(position, seat)),
        ),
        scores: game.rules().seats().map(score).collect(),
    }
}

impl Hosted {
    fn shown_name(&self, seat: Seat) -> String {
        if self.is_open(seat) {
            String::new()
        } else {
            self.record.name(seat)
        }
    }

    pub(crate) fn view(&self, presence: &Presence, sequence: u64, now: Millis) -> PublishedGame {
        let (game, table) = (self.game(), &self.record.table);
        let seat = |(seat, owner): (Seat, &Owner)| SeatState {
            kind: match owner {
                Owner::Open | Owner::Reserved(_) => SeatKind::Open,
                Owner::Person(_) => SeatKind::Person,
                Owner::Computer => SeatKind::Computer,
            },
            name: self.shown_name(seat),
            player: self.person_in(seat).map(str::to_owned),
            level: table.player(seat).level.map(|level| level.to_string()),
            connected: *owner == Owner::Computer
                || self
                    .person_in(seat)
                    .is_some_and(|id| presence.is_connected(id)),
            replaceable: presence.is_replaceable(self, seat, now),
            place: game.place(seat),
            time_left: table.time_left(seat, now),
        };
        let game = OnlineGame {
            id: self.id.clone(),
            revision: table.revision(),
            sequence,
            report: GameReport::of(game),
            movers: game
                .entries()
                .iter()
                .map(|entry| entry.turn.number())
                .collect(),
            board: board(game),
            seats: self.seats().map(seat).collect(),
            host: self.state.host.clone(),
            public: self.state.public,
            clock: table.time_control().map(|clock| clock.to_string()),
            clock_running: table.deadline().is_some(),
            offer: table.offer().map(OfferInfo::of),
            notice: self
                .record
                .result()
                .or_else(|| self.record.blockade_notice()),
            spectators: presence.spectators(self),
            chat_count: self.state.chat_count,
            rematch: self.state.rematch.clone(),
        };
        PublishedGame::new(game, table)
    }

    pub(crate) fn listing(&self) -> Listing {
        let game = self.game();
        Listing {
            id: self.id.clone(),
            rules: game.rules().to_string(),
            summary: game.rules().summary(),
            position: game.position().to_string(),
            clock: self
                .record
                .table
                .time_control()
                .map(|clock| clock.to_string()),
            names: game
                .rules()
                .seats()
                .map(|seat| self.shown_name(seat))
                .collect(),
            open_seats: self.open_seats(),
            moves: game.move_count(),
            turn: game.turn().map(Seat::number),
            waiting_for: game
                .turn()
                .and_then(|seat| self.person_in(seat))
                .map(str::to_owned),
            ended: game.ending().map(|ending| ending.name().to_owned()),
        }
    }
}
