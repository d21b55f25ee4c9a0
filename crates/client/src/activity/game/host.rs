//! Who referees a game, and everything that is asked of them in the same way.

use starhop_format::Record;
use starhop_protocol::GameCommand;
use starhop_rules::{Move, Seat};
use starhop_table::{Millis, OfferKind, Permissions, Standpoint, printable};
use starhop_words::{Text, text};

use super::local::LocalGame;
use super::remote::RemoteGame;
use crate::net::Connection;
use crate::partners::Partners;

pub(super) enum Host {
    Local(Box<LocalGame>),
    Online(Box<RemoteGame>),
}

impl Host {
    pub(super) fn record(&self) -> &Record {
        match self {
            Host::Local(local) => local.record(),
            Host::Online(remote) => remote.record(),
        }
    }

    pub(super) fn local(&self) -> Option<&LocalGame> {
        match self {
            Host::Local(local) => Some(local),
            Host::Online(_) => None,
        }
    }

    pub(super) fn connection(&self) -> Option<&Connection> {
        match self {
            Host::Local(_) => None,
            Host::Online(remote) => Some(remote.connection()),
        }
    }

    pub(super) fn standpoint(&self) -> Standpoint {
        match self {
            Host::Local(local) => Standpoint::local(&local.record().table),
            Host::Online(remote) => remote.connection().standpoint(),
        }
    }

    pub(super) fn permissions(&self) -> Permissions {
        self.record().table.permissions(&self.standpoint())
    }

    /// My seats whose side is still playing, the next to move first.
    pub(super) fn my_seats(&self) -> Vec<Seat> {
        let table = &self.record().table;
        let mut seats = table.seats_of(&self.standpoint());
        seats.retain(|&seat| table.game().is_contending(seat));
        seats
    }

    pub(super) fn first_own_seat(&self) -> Option<Seat> {
        let me = self.standpoint();
        let mut seats = self.record().game().rules().seats();
        seats.find(|&seat| me.holds(seat))
    }

    /// The seats of whoever at this screen plays this one: several, if they have several sets.
    pub(super) fn sets_of(&self, seat: Seat) -> Vec<Seat> {
        let record = self.record();
        let rules = record.game().rules();
        let me = self.standpoint();
        let name = record.seat_name(seat);
        let side = rules.seats_of(rules.side(seat));
        side.filter(|&other| me.holds(other) && record.seat_name(other) == name)
            .collect()
    }

    /// Whether several players' seats are played from this screen, or have been.
    pub(super) fn is_shared(&self) -> bool {
        let seats = self.record().table.seats_of(&self.standpoint());
        seats
            .first()
            .is_some_and(|&first| self.sets_of(first).len() < seats.len())
    }

    pub(super) fn has_other_people_playing(&self) -> bool {
        let table = &self.record().table;
        let me = self.standpoint();
        let mut others = table.game().rules().seats().filter(|&seat| !me.holds(seat));
        others.any(|seat| table.player(seat).is_person() && table.game().is_contending(seat))
    }

    /// Whether the last try to save a local game failed.
    pub(super) fn is_unsaved(&self) -> bool {
        self.local()
            .is_some_and(|local| local.keeper().has_failed())
    }

    /// Whether a seat waits for someone to join.
    pub(super) fn is_open(&self, seat: Seat) -> bool {
        self.connection()
            .is_some_and(|connection| connection.is_open(seat))
    }

    /// What to call a seat that nobody sits in yet.
    pub(super) fn open_seat_name(&self, seat: Seat) -> Option<Text> {
        if !self.is_open(seat) {
            return None;
        }
        Some(match self.connection()?.reservation(seat) {
            Some(claim) => text!("name-reserved", name = printable(&claim.name)),
            None => text!("card-empty-seat"),
        })
    }

    /// Whether a move of mine has yet to show in the game.
    pub(super) fn is_sending(&self) -> bool {
        self.connection().is_some_and(Connection::is_sending)
    }

    /// Whether the server is out of reach.
    pub(super) fn is_lost(&self) -> bool {
        self.connection().is_some_and(Connection::is_lost)
    }

    /// The time to show on a seat's clock.
    pub(super) fn time_left(&self, seat: Seat, now: Millis) -> Option<Millis> {
        match self {
            Host::Local(local) => local.record().table.time_left(seat, now),
            Host::Online(remote) => remote.time_left(seat),
        }
    }

    /// That the game is not being saved, or that the server is out of reach.
    pub(super) fn warning(&self) -> Option<Text> {
        match self {
            Host::Local(local) => local.keeper().warning(),
            Host::Online(remote) => remote.connection().warning(),
        }
    }

    /// Whether the board has to catch up, since this was last asked.
    pub(super) fn take_changed(&mut self) -> bool {
        match self {
            Host::Local(local) => local.take_changed(),
            Host::Online(remote) => remote.take_changed(),
        }
    }

    /// Stops a local clock, for while the player is at another board.
    pub(super) fn suspend(&mut self) {
        if let Host::Local(local) = self {
            local.suspend();
        }
    }

    pub(super) fn play(&mut self, legal: &Move) -> Result<(), Text> {
        match self {
            Host::Local(local) => local.play(legal)?,
            Host::Online(remote) => remote.play(legal),
        }
        Ok(())
    }

    /// Goes back to my turn, or online asks to.
    pub(super) fn undo(&mut self) -> Result<(), Text> {
        match self {
            Host::Local(local) => local.undo()?,
            Host::Online(remote) => remote.offer(OfferKind::Takeback),
        }
        Ok(())
    }

    /// The seat whose move I would ask to take back, in an online game.
    pub(super) fn takeback_seat(&self) -> Option<Seat> {
        let table = &self.record().table;
        let me = self.standpoint();
        if self.connection()?.copy().is_from_first_release() {
            return table.seats_of(&me).first().copied();
        }
        table.takeback_seat(&me)
    }

    /// The seat is named, so that a request which is sent twice cannot resign two.
    pub(super) fn resign(&mut self, seat: Seat) -> Result<(), Text> {
        match self {
            Host::Local(local) => local.resign(seat),
            Host::Online(_) => self.send_to_server(GameCommand::Resign {
                seat: Some(seat.number()),
            }),
        }
    }

    /// Agrees to a draw for all my seats.
    pub(super) fn offer_draw(&mut self) -> Result<(), Text> {
        match self {
            Host::Local(local) => local.agree_to_draw()?,
            Host::Online(remote) => remote.offer(OfferKind::Draw),
        }
        Ok(())
    }

    /// Accepts, declines or withdraws the offer that is on show, and no other.
    pub(super) fn answer_offer(&self, accept: bool) {
        if let Some(connection) = self.connection()
            && let Some(answer) = connection.copy().answer_command(accept)
        {
            connection.send_command(answer);
        }
    }

    pub(super) fn say(&mut self, line: String, only_to: Option<Partners>) -> Result<(), Text> {
        let Host::Online(remote) = self else {
            return Err(text!("cannot-send-locally"));
        };
        remote.say(line, only_to);
        Ok(())
    }

    pub(super) fn send_to_server(&self, command: GameCommand) -> Result<(), Text> {
        let Host::Online(remote) = self else {
            return Err(text!("cannot-send-locally"));
        };
        remote.send(command);
        Ok(())
    }
}
