//! The line to one game on a server, and the newest copy of that game.

use std::rc::Rc;

use starhop_protocol::{ChatLine, GameCommand, MoveRequest, OnlineGame, SeatKind, SeatState};
use starhop_rules::{Move, Seat};
use starhop_table::{Standpoint, printable};
use starhop_words::{Text, text};

use super::api::{Api, Trouble};
use super::courier::{Courier, Request};
use super::listener::{Listener, Update};
use crate::job::Waker;

/// A game that the server has just shown, and the way to reach it.
pub(crate) struct Joined {
    pub(crate) api: Api,
    pub(crate) game: OnlineGame,
}

/// What the connection's owner must act on.
pub(crate) enum News {
    /// [`Connection::game`] is a newer copy.
    Changed,
    Rematch(Box<Joined>),
    Refused(Text),
}

pub(crate) struct Connection {
    api: Api,
    game: OnlineGame,
    chat: Rc<[ChatLine]>,
    listener: Listener,
    courier: Courier,
    /// The revision that my unanswered move was made at.
    sending: Option<u64>,
    /// Why the server is out of touch, if it is.
    lost: Option<Trouble>,
}

impl Connection {
    pub(crate) fn open(Joined { api, game }: Joined, waker: &Waker) -> Connection {
        Connection {
            courier: Courier::start(&api, &game.id, waker),
            listener: Listener::start(&api, &game.id, waker),
            api,
            game,
            chat: Rc::default(),
            sending: None,
            lost: None,
        }
    }

    pub(crate) fn game(&self) -> &OnlineGame {
        &self.game
    }

    pub(crate) fn chat(&self) -> Rc<[ChatLine]> {
        self.chat.clone()
    }

    pub(crate) fn link(&self) -> String {
        self.api.link(&self.game.id)
    }

    /// Worked out from the game, because an older server does not publish permissions.
    pub(crate) fn standpoint(&self) -> Standpoint {
        self.game.standpoint(self.api.my_id())
    }

    fn seat(&self, seat: Seat) -> Option<&SeatState> {
        self.game.seats.get(seat.index())
    }

    pub(crate) fn is_open(&self, seat: Seat) -> bool {
        self.seat(seat)
            .is_some_and(|state| state.kind == SeatKind::Open)
    }

    /// Whether the seat is another person's, who is not connected.
    pub(crate) fn is_away(&self, seat: Seat) -> bool {
        let is_absent = |state: &SeatState| state.kind == SeatKind::Person && !state.connected;
        self.seat(seat).is_some_and(is_absent) && !self.standpoint().holds(seat)
    }

    /// Whether a move of mine has yet to show in the game.
    pub(crate) fn is_sending(&self) -> bool {
        self.sending == Some(self.game.revision)
    }

    pub(crate) fn warning(&self) -> Option<Text> {
        let trouble = self.lost.as_ref()?;
        Some(text!("connection-lost", reason = trouble.text()))
    }

    pub(crate) fn send_move(&mut self, revision: u64, legal: &Move) {
        self.sending = Some(revision);
        self.courier.send(Request::Move(MoveRequest {
            revision,
            notation: legal.to_string(),
        }));
    }

    pub(crate) fn send_command(&self, command: GameCommand) {
        self.courier.send(Request::Command(command));
    }

    /// Takes in what has arrived, up to the first thing that needs acting on.
    pub(crate) fn take_news(&mut self) -> Option<News> {
        loop {
            let update = match self.courier.take() {
                Some(Ok(game)) => Update::Game(Box::new(game)),
                Some(Err(trouble)) if trouble.is_unreachable() => Update::Lost(trouble),
                Some(Err(refusal)) => {
                    self.sending = None;
                    self.lost = None;
                    return Some(News::Refused(refusal.text()));
                }
                None => self.listener.take()?,
            };
            match update {
                Update::Game(game) => {
                    if let Some(news) = self.take_game(*game) {
                        return Some(news);
                    }
                }
                Update::Chat(chat) => self.chat = chat.lines.into_iter().map(made_safe).collect(),
                Update::Lost(trouble) => self.lost = Some(trouble),
            }
        }
    }

    fn take_game(&mut self, game: OnlineGame) -> Option<News> {
        if game.id != self.game.id {
            let api = self.api.clone();
            return Some(News::Rematch(Box::new(Joined { api, game })));
        }
        self.lost = None;
        // Answers and the socket race each other.
        if game.sequence < self.game.sequence {
            return None;
        }
        self.game = game;
        Some(News::Changed)
    }
}

fn made_safe(line: ChatLine) -> ChatLine {
    ChatLine {
        name: printable(&line.name),
        text: printable(&line.text),
        ..line
    }
}
