//! The line to one game on a server, and the newest copy of that game.

use std::rc::Rc;

use starhop_protocol::{
    ChatLine, Claim, ClaimKind, GameCommand, GameSummary, MoveRequest, PublishedChat,
    PublishedGame, SeatKind, SeatRating, SeatState,
};
use starhop_rules::{Move, Seat};
use starhop_table::{Standpoint, printable};
use starhop_words::{Text, text};

use super::api::{Api, Trouble};
use super::courier::{Answer, Courier, Report, Request};
use super::listener::{Listener, Update};
use super::unsent::{Audience, UnsentChat};
use crate::job::{Job, Waker};
use crate::partners::Partners;

/// A game that the server has just shown, and the way to reach it.
pub(crate) struct Joined {
    pub(crate) api: Api,
    pub(crate) game: PublishedGame,
}

/// What the connection's owner must act on.
pub(crate) enum News {
    /// [`Connection::copy`] is newer.
    Changed,
    Rematch(Box<Joined>),
    Refused(Text),
}

pub(crate) struct Connection {
    api: Api,
    copy: PublishedGame,
    chat: Rc<[ChatLine]>,
    /// The numbers of the lines that only partners can read.
    partners_lines: Rc<[u64]>,
    listener: Listener,
    courier: Courier,
    /// The revision that my unanswered move was made at.
    sending: Option<u64>,
    /// Whether a [`Request::Check`] is under way.
    is_checking: bool,
    hearing_trouble: Option<Trouble>,
    sending_trouble: Option<Trouble>,
    unsent_chat: UnsentChat,
}

impl Connection {
    pub(crate) fn open(Joined { api, game }: Joined, waker: &Waker) -> Connection {
        Connection {
            courier: Courier::start(&api, &game.game.id, waker),
            listener: Listener::start(&api, &game.game.id, waker),
            api,
            copy: game,
            chat: Rc::default(),
            partners_lines: Rc::default(),
            sending: None,
            is_checking: false,
            hearing_trouble: None,
            sending_trouble: None,
            unsent_chat: UnsentChat::default(),
        }
    }

    pub(crate) fn copy(&self) -> &PublishedGame {
        &self.copy
    }

    pub(crate) fn chat(&self) -> Rc<[ChatLine]> {
        self.chat.clone()
    }

    pub(crate) fn partners_lines(&self) -> Rc<[u64]> {
        self.partners_lines.clone()
    }

    pub(crate) fn link(&self) -> String {
        self.api.link(&self.copy.game.id)
    }

    pub(crate) fn my_id(&self) -> Option<&str> {
        self.api.my_id()
    }

    /// Worked out from the game, because an older server does not publish permissions.
    pub(crate) fn standpoint(&self) -> Standpoint {
        self.copy.standpoint(self.api.my_id())
    }

    fn seat(&self, seat: Seat) -> Option<&SeatState> {
        self.copy.game.seats.get(seat.index())
    }

    pub(crate) fn is_rated(&self) -> bool {
        !self.copy.ratings.is_empty()
    }

    pub(crate) fn rating(&self, seat: Seat) -> Option<&SeatRating> {
        self.copy.ratings.get(seat.index())?.as_ref()
    }

    /// What the server has to say of the game's end. If it cannot be asked, nothing is reported.
    pub(crate) fn fetch_summary(&self, waker: &Waker) -> Job<GameSummary> {
        let api = self.api.clone();
        let path = format!("games/{}/summary", self.copy.game.id);
        Job::spawn(waker, move |job| {
            if let Ok(summary) = api.get(&path) {
                job.report(summary);
            }
        })
    }

    pub(crate) fn is_open(&self, seat: Seat) -> bool {
        self.seat(seat)
            .is_some_and(|state| state.kind == SeatKind::Open)
    }

    /// Who an open seat is kept for, if anyone.
    pub(crate) fn reservation(&self, seat: Seat) -> Option<&Claim> {
        let mut claims = self.copy.claims.iter();
        claims.find(|claim| claim.kind == ClaimKind::Reserved && claim.seat == seat.number())
    }

    /// Whether the seat is another person's, who is not connected.
    pub(crate) fn is_away(&self, seat: Seat) -> bool {
        let is_absent = |state: &SeatState| state.kind == SeatKind::Person && !state.connected;
        self.seat(seat).is_some_and(is_absent) && !self.standpoint().holds(seat)
    }

    /// Whether a move of mine has yet to show in the game.
    pub(crate) fn is_sending(&self) -> bool {
        self.sending == Some(self.copy.game.revision)
    }

    /// Why the server is out of reach, if it is.
    fn trouble(&self) -> Option<&Trouble> {
        self.hearing_trouble
            .as_ref()
            .or(self.sending_trouble.as_ref())
    }

    pub(crate) fn is_lost(&self) -> bool {
        self.trouble().is_some()
    }

    /// Whether something that I did waits for the server to come within reach.
    pub(crate) fn is_held_up(&self) -> bool {
        self.sending_trouble.is_some() || (self.is_sending() && self.is_lost())
    }

    pub(crate) fn warning(&self) -> Option<Text> {
        Some(text!("connection-lost", reason = self.trouble()?.text()))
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

    pub(crate) fn join(&self) {
        self.courier.send(Request::Join);
    }

    pub(crate) fn say(&mut self, line: String, only_to: Option<Partners>) {
        let command = self.unsent_chat.command_for(line, only_to);
        self.send_command(command);
    }

    pub(crate) fn take_unsent_chat(&mut self, audience: Audience) -> Option<String> {
        self.unsent_chat.take(audience)
    }

    /// Takes in what has arrived, up to the first thing that needs acting on.
    pub(crate) fn take_news(&mut self) -> Option<News> {
        loop {
            let news = match self.courier.take() {
                Some(report) => self.take_report(report),
                None => {
                    let update = self.listener.take()?;
                    self.take_update(update)
                }
            };
            if news.is_some() {
                return news;
            }
        }
    }

    fn take_report(&mut self, report: Report) -> Option<News> {
        match report {
            Report::Delayed(trouble) => {
                self.sending_trouble = Some(trouble);
                None
            }
            Report::Done(request, answer) => {
                self.sending_trouble = None;
                self.take_answer(request, answer)
            }
        }
    }

    fn take_answer(&mut self, request: Request, answer: Answer) -> Option<News> {
        if let Request::Move(played) = &request
            && self.sending == Some(played.revision)
        {
            self.sending = None;
        }
        match (request, answer) {
            (Request::Check(doubted), answer) => self.take_check(doubted, answer),
            (_, Ok(game)) => self.take_game(*game),
            (request, Err(trouble)) => {
                if let Request::Command(command) = request {
                    self.unsent_chat.note_failure(command);
                }
                Some(News::Refused(trouble.text()))
            }
        }
    }

    fn take_update(&mut self, update: Update) -> Option<News> {
        match update {
            Update::Game(game) => {
                self.hearing_trouble = None;
                return self.take_game(*game);
            }
            Update::Chat(chat) => self.take_chat(chat),
            Update::Lost(trouble) => self.hearing_trouble = Some(trouble),
        }
        None
    }

    fn take_chat(&mut self, chat: PublishedChat) {
        let for_partners = chat.lines.iter().filter(|said| said.for_partners);
        self.partners_lines = for_partners.map(|said| said.line.number).collect();
        self.chat = chat
            .lines
            .into_iter()
            .map(|said| made_safe(said.line))
            .collect();
    }

    fn take_game(&mut self, copy: PublishedGame) -> Option<News> {
        if copy.game.id != self.copy.game.id {
            let api = self.api.clone();
            return Some(News::Rematch(Box::new(Joined { api, game: copy })));
        }
        if copy.game.sequence >= self.copy.game.sequence {
            self.copy = copy;
            return Some(News::Changed);
        }
        // Mostly this is an answer racing the socket. But a server that was restored from a backup
        // counts from lower down, and only asking it afresh tells the two apart.
        if !self.is_checking {
            self.is_checking = true;
            self.courier.send(Request::Check(self.copy.game.sequence));
        }
        None
    }

    /// A copy that was asked for after mine had arrived is the newer one, whatever its sequence.
    fn take_check(&mut self, doubted: u64, answer: Answer) -> Option<News> {
        self.is_checking = false;
        let copy = *answer.ok()?;
        if self.copy.game.sequence != doubted {
            return self.take_game(copy);
        }
        self.copy = copy;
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
