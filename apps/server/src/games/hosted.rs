//! A game as the server keeps it: the record, and who holds each seat.

use serde::{Deserialize, Serialize};
use starhop_format::Record;
use starhop_protocol::OfferInfo;
use starhop_rules::{Action, Game, Level, Seat};
use starhop_table::{Millis, Player, Standpoint, Table};

use super::holder::Holder;
use crate::ids::{GameId, PlayerId};
use crate::limits::MOVES_A_GAME;

/// What neither the record nor a row holds. It is stored as JSON, so new fields need defaults.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct State {
    pub(super) host: PlayerId,
    pub(super) chat_count: u64,
    /// The keys of the last few chat lines, to drop one that is sent again.
    pub(super) chat_keys: Vec<String>,
    pub(super) rematch: Option<GameId>,
    pub(super) moved_at: Millis,
    /// The time at which the record's clocks were read.
    pub(super) saved_at: Millis,
    revision: u64,
    offer: Option<OfferInfo>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hosted {
    pub(super) id: GameId,
    pub(super) is_public: bool,
    pub(super) record: Record,
    pub(super) state: State,
    /// One for each seat.
    holders: Vec<Holder>,
}

impl Hosted {
    /// A game that begins at `now`.
    pub(super) fn new(
        record: Record,
        holders: Vec<Holder>,
        host: PlayerId,
        is_public: bool,
        now: Millis,
    ) -> Hosted {
        let state = State {
            host,
            chat_count: 0,
            chat_keys: Vec::new(),
            rematch: None,
            moved_at: now,
            saved_at: now,
            revision: 0,
            offer: None,
        };
        let record = starhop_store::dated(record);
        Hosted::from_parts(GameId::random(), is_public, record, state, holders)
    }

    /// The game as it stood when `state` was saved.
    pub(super) fn from_parts(
        id: GameId,
        is_public: bool,
        mut record: Record,
        state: State,
        mut holders: Vec<Holder>,
    ) -> Hosted {
        let offer = state.offer.as_ref().and_then(OfferInfo::to_offer);
        record.table = record.table.with_revision(state.revision, offer);
        holders.resize(record.game().rules().players(), Holder::Open);
        let mut hosted = Hosted {
            id,
            is_public,
            record,
            state,
            holders,
        };
        hosted.settle(hosted.state.saved_at);
        hosted
    }

    /// Makes what follows from a change happen, and readies the game for saving.
    pub(super) fn settle(&mut self, now: Millis) {
        let is_full = self.is_full();
        let table = &mut self.record.table;
        table.make_forced_passes(now);
        if table.game().entries().len() >= MOVES_A_GAME {
            // Refused only if the game is already over.
            let _ = table.replay(Action::Draw, now);
        }
        if is_full {
            table.wake(now);
        }
        if self.state.revision != table.revision() {
            self.state.revision = table.revision();
            self.state.moved_at = now;
        }
        self.state.offer = table.offer().map(OfferInfo::of);
        self.state.saved_at = now;
    }

    pub(crate) fn table(&self) -> &Table {
        &self.record.table
    }

    pub(crate) fn game(&self) -> &Game {
        self.record.game()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.game().ending().is_some()
    }

    pub(super) fn seats(&self) -> impl Iterator<Item = (Seat, &Holder)> {
        self.game().rules().seats().zip(&self.holders)
    }

    pub(super) fn seats_held_by<'a>(
        &'a self,
        wanted: &'a Holder,
    ) -> impl Iterator<Item = Seat> + 'a {
        let seats = self.seats().filter(move |&(_, holder)| holder == wanted);
        seats.map(|(seat, _)| seat)
    }

    /// `None` if the game has no such seat.
    pub(super) fn holder(&self, seat: Seat) -> Option<&Holder> {
        self.holders.get(seat.index())
    }

    pub(super) fn person_in(&self, seat: Seat) -> Option<&PlayerId> {
        self.holder(seat)?.person()
    }

    pub(super) fn is_seated(&self, player: &PlayerId) -> bool {
        let mut people = self.holders.iter().filter_map(Holder::person);
        people.any(|person| person == player)
    }

    pub(super) fn is_full(&self) -> bool {
        !self.holders.iter().any(Holder::is_open)
    }

    pub(super) fn sit(&mut self, seat: Seat, holder: Holder, player: Player) {
        if let Some(sitting) = self.holders.get_mut(seat.index()) {
            *sitting = holder;
            self.record.table.seat_player(seat, player);
        }
    }

    /// How a player stands to this game, leaving aside who is present and what is reserved.
    pub(crate) fn standpoint(&self, player: &PlayerId) -> Standpoint {
        let own = Holder::Person(player.clone());
        let hosts = Holder::Person(self.state.host.clone());
        Standpoint::online(self.seats_held_by(&own))
            .with_host(own == hosts, self.seats_held_by(&hosts))
            .with_open(self.seats_held_by(&Holder::Open))
    }

    pub(crate) fn computer_to_move(&self) -> Option<(Seat, Level)> {
        let seat = self.game().turn()?;
        let level = self.table().player(seat).level?;
        Some((seat, level))
    }
}
