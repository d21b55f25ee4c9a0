use starhop_format::SeatName;
use starhop_protocol::Listing;
use starhop_rules::{Rules, Seat};
use starhop_table::Player;

use crate::ids::{GameId, PlayerId};

/// What a list knows of a game, before it is put into words.
pub(super) struct ListedGame {
    pub(super) id: GameId,
    pub(super) rules: Rules,
    pub(super) clock: Option<String>,
    pub(super) position: String,
    pub(super) moves: usize,
    pub(super) turn: Option<Seat>,
    pub(super) ending: Option<String>,
    pub(super) seats: Vec<ListedSeat>,
}

pub(super) struct ListedSeat {
    pub(super) player: Player,
    pub(super) person: Option<PlayerId>,
    pub(super) is_open: bool,
}

impl ListedGame {
    pub(super) fn into_listing(self) -> Listing {
        Listing {
            id: self.id.to_string(),
            rules: self.rules.to_string(),
            summary: self.rules.label().to_string(),
            names: self.names(),
            open_seats: self.seats.iter().filter(|seat| seat.is_open).count(),
            moves: self.moves,
            turn: self.turn.map(Seat::number),
            waiting_for: self.person_to_move().map(String::from),
            position: self.position,
            clock: self.clock,
            ended: self.ending,
        }
    }

    fn names(&self) -> Vec<String> {
        let mut names = Vec::new();
        for (seat, listed) in self.rules.seats().zip(&self.seats) {
            if listed.is_open {
                names.push(String::new());
            } else {
                let name = SeatName::of(&listed.player, seat, &self.rules);
                names.push(name.text().to_string());
            }
        }
        names
    }

    fn person_to_move(&self) -> Option<PlayerId> {
        self.seats.get(self.turn?.index())?.person.clone()
    }
}
