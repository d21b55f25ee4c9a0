//! A session's line to its game on a server.

use std::rc::Rc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use starhop_protocol::{ChatLine, GameCommand, MoveRequest, OnlineGame, SeatKind, SeatState};
use starhop_rules::{Move, Seat};
use starhop_table::printable;

use super::api::{Api, Trouble};
use super::listener::{Heard, Listener};
use crate::job::{Job, Reporter};
use crate::{Client, OnlineView};

const RESEND_AFTER: Duration = Duration::from_millis(400);

/// A move made just before the player leaves the game's screen is still worth about two minutes of trying.
const TRIES_AFTER_LEAVING: u32 = 300;

/// A game that the server has just shown, and the way to reach it.
pub(crate) struct Joined {
    pub(super) api: Api,
    pub(crate) game: OnlineGame,
}

/// What the session must act on.
pub(crate) enum News {
    Changed,
    Rematch(Box<Joined>),
    Refused(String),
}

enum Request {
    Move(MoveRequest),
    Command(GameCommand),
}

pub(crate) struct Connection {
    api: Api,
    game: OnlineGame,
    chat: Rc<[ChatLine]>,
    listener: Listener,
    requests: Sender<Request>,
    answers: Job<Result<Box<OnlineGame>, Trouble>>,
    /// The revision that my unanswered move was made at.
    sending: Option<u64>,
    lost: Option<String>,
}

/// Sends requests in order, each until the server answers it. The server does a repeated one only once.
fn deliver(
    api: &Api,
    id: &str,
    requests: &Receiver<Request>,
    job: &Reporter<Result<Box<OnlineGame>, Trouble>>,
) {
    for request in requests {
        let send = || match &request {
            Request::Move(played) => api.post(&format!("games/{id}/moves"), played),
            Request::Command(GameCommand::Rematch) => {
                let old: OnlineGame =
                    api.post(&format!("games/{id}/commands"), &GameCommand::Rematch)?;
                api.get(&format!("games/{}", old.rematch.as_deref().unwrap_or(id)))
            }
            Request::Command(command) => api.post(&format!("games/{id}/commands"), command),
        };
        let (mut answer, mut last_tries) = (send(), 0);
        while matches!(answer, Err(Trouble::Unreachable(_))) && last_tries < TRIES_AFTER_LEAVING {
            last_tries += u32::from(job.stop.is_stopped());
            job.report(answer);
            std::thread::sleep(RESEND_AFTER);
            answer = send();
        }
        job.report(answer);
    }
}

impl Connection {
    pub(crate) fn new(client: &Client, Joined { api, game }: Joined) -> Connection {
        let ((requests, waiting), courier, id) = (channel(), api.clone(), game.id.clone());
        let answers = Job::spawn(&client.waker, move |job| {
            deliver(&courier, &id, &waiting, job)
        });
        let listener = Listener::start(&api, &game.id, &client.waker);
        Connection {
            api,
            game,
            chat: Rc::default(),
            listener,
            requests,
            answers,
            sending: None,
            lost: None,
        }
    }

    pub(crate) fn game(&self) -> &OnlineGame {
        &self.game
    }

    pub(crate) fn link(&self) -> String {
        self.api.link(&self.game.id)
    }

    fn is_me(&self, player: &str) -> bool {
        self.api.me.as_ref().is_some_and(|me| me.id == player)
    }

    fn holds(&self, seat: &SeatState) -> bool {
        seat.player
            .as_ref()
            .is_some_and(|player| self.is_me(player))
    }

    pub(crate) fn is_mine(&self, seat: Seat) -> bool {
        self.game
            .seats
            .get(seat.index())
            .is_some_and(|seat| self.holds(seat))
    }

    pub(crate) fn is_open(&self, seat: Seat) -> bool {
        self.game
            .seats
            .get(seat.index())
            .is_some_and(|seat| seat.kind == SeatKind::Open)
    }

    pub(crate) fn is_away(&self, seat: Seat) -> bool {
        self.game.seats.get(seat.index()).is_some_and(|seat| {
            seat.kind == SeatKind::Person && !seat.connected && !self.holds(seat)
        })
    }

    pub(crate) fn has_other_people(&self) -> bool {
        self.game
            .seats
            .iter()
            .any(|seat| seat.kind != SeatKind::Computer && !self.holds(seat))
    }

    /// A seat that I may give to the computer.
    pub(crate) fn replaceable_seat(&self) -> Option<Seat> {
        let (game, is_seated) = (
            &self.game,
            self.game.seats.iter().any(|seat| self.holds(seat)),
        );
        let is_up_to_me = |seat: &SeatState| {
            self.is_me(&game.host) || (is_seated && seat.player.as_ref() == Some(&game.host))
        };
        Seat::from_number(
            game.seats
                .iter()
                .position(|seat| seat.replaceable && !self.holds(seat) && is_up_to_me(seat))?
                + 1,
        )
    }

    pub(crate) fn is_sending(&self) -> bool {
        self.sending == Some(self.game.revision)
    }

    pub(crate) fn warning(&self) -> Option<String> {
        self.lost
            .as_ref()
            .map(|reason| printable(&format!("Reconnecting… ({reason})")))
    }

    pub(crate) fn view(&self) -> OnlineView {
        OnlineView {
            link: self.link(),
            open_seats: self
                .game
                .seats
                .iter()
                .filter(|seat| seat.kind == SeatKind::Open && seat.place.is_none())
                .count(),
            spectators: self.game.spectators,
            chat: self.chat.clone(),
            may_chat: self.game.seats.iter().any(|seat| self.holds(seat)),
        }
    }

    pub(crate) fn send_move(&mut self, revision: u64, legal: &Move) {
        self.sending = Some(revision);
        // The other end lives as long as this does.
        let _ = self.requests.send(Request::Move(MoveRequest {
            revision,
            notation: legal.to_string(),
        }));
    }

    pub(crate) fn send_command(&self, command: GameCommand) {
        let _ = self.requests.send(Request::Command(command));
    }

    pub(crate) fn take_news(&mut self) -> Option<News> {
        loop {
            let heard = match self.answers.take() {
                Some(Ok(game)) => Heard::Game(game),
                Some(Err(trouble @ Trouble::Unreachable(_))) => Heard::Lost(trouble.to_string()),
                Some(Err(refusal)) => {
                    (self.sending, self.lost) = (None, None);
                    return Some(News::Refused(refusal.to_string()));
                }
                None => self.listener.job.take()?,
            };
            match heard {
                Heard::Game(game) if game.id != self.game.id => {
                    return Some(News::Rematch(Box::new(Joined {
                        api: self.api.clone(),
                        game: *game,
                    })));
                }
                Heard::Game(game) if game.sequence < self.game.sequence => self.lost = None,
                Heard::Game(game) => {
                    (self.game, self.lost) = (*game, None);
                    return Some(News::Changed);
                }
                Heard::Chat(chat) => {
                    let safe = |line: ChatLine| ChatLine {
                        name: printable(&line.name),
                        text: printable(&line.text),
                        ..line
                    };
                    self.chat = chat.lines.into_iter().map(safe).collect();
                }
                Heard::Lost(reason) => self.lost = Some(reason),
            }
        }
    }
}
