//! A game refereed by a server. This holds a copy, and only the server's word changes it.

use starhop_format::Record;
use starhop_protocol::{GameCommand, GameSummary};
use starhop_rules::{Move, Seat};
use starhop_table::{Act, Millis, OfferKind, printable};
use starhop_words::{Text, text};

use crate::activity::interface::Notice;
use crate::client::Client;
use crate::job::Job;
use crate::net::{Audience, Connection, Joined, News, replica};
use crate::partners::Partners;
use crate::seat_change::SeatChange;
use crate::view::OnlineView;

pub(super) struct RemoteGame {
    client: Client,
    record: Record,
    connection: Connection,
    has_changed: bool,
    /// Since when the server has been out of reach.
    lost_at: Option<Millis>,
    summing_up: Option<Job<GameSummary>>,
    /// What a rated game did to its players, once the server has said.
    rating_lines: Option<Vec<String>>,
}

impl RemoteGame {
    pub(super) fn new(
        client: &Client,
        joined: Joined,
        notice: &mut Notice,
    ) -> Result<RemoteGame, Text> {
        let record = replica(&joined.game, client.now())
            .map_err(|error| text!("connection-unplayable-game", reason = error.to_string()))?;
        let remote = RemoteGame {
            client: client.clone(),
            record,
            connection: Connection::open(joined, client.waker()),
            has_changed: false,
            lost_at: None,
            summing_up: None,
            rating_lines: None,
        };
        remote.keep_if_finished(notice);
        Ok(remote)
    }

    pub(super) fn record(&self) -> &Record {
        &self.record
    }

    pub(super) fn connection(&self) -> &Connection {
        &self.connection
    }

    /// Whether the moves have changed since this was last asked.
    pub(super) fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.has_changed)
    }

    pub(super) fn play(&mut self, legal: &Move) {
        self.connection
            .send_move(self.record.table.revision(), legal);
    }

    pub(super) fn send(&self, command: GameCommand) {
        self.connection.send_command(command);
    }

    pub(super) fn offer(&self, kind: OfferKind) {
        self.send(self.connection.copy().offer_command(kind));
    }

    pub(super) fn take_news(&mut self) -> Option<News> {
        let news = self.connection.take_news();
        self.follow_summary();
        if !self.connection.is_lost() {
            self.lost_at = None;
        } else if self.lost_at.is_none() {
            self.lost_at = Some(self.client.now());
        }
        news
    }

    fn follow_summary(&mut self) {
        if !self.connection.is_rated() || self.record.game().ending().is_none() {
            return;
        }
        let job = self
            .summing_up
            .get_or_insert_with(|| self.connection.fetch_summary(self.client.waker()));
        if let Some(summary) = job.take() {
            self.rating_lines = Some(summary.lines.iter().map(|line| printable(line)).collect());
        }
    }

    pub(super) fn rating_lines(&self) -> Option<&Vec<String>> {
        self.rating_lines.as_ref()
    }

    pub(super) fn say(&mut self, line: String, only_to: Option<Partners>) {
        self.connection.say(line, only_to);
    }

    pub(super) fn partners(&self) -> Partners {
        Partners::of(
            &self.connection.standpoint(),
            &self.record,
            self.connection.copy(),
        )
    }

    pub(super) fn take_unsent_chat(&mut self, audience: Audience) -> Option<String> {
        self.connection.take_unsent_chat(audience)
    }

    /// Clocks stand still while the server is out of reach, and only its word takes one to zero.
    pub(super) fn time_left(&self, seat: Seat) -> Option<Millis> {
        let now = self.lost_at.unwrap_or_else(|| self.client.now());
        let left = self.record.table.time_left(seat, now)?;
        if self.record.game().is_playing(seat) {
            return Some(left.max(1));
        }
        Some(left)
    }

    /// Makes the record match the connection's newest copy of the game.
    pub(super) fn refresh(&mut self, notice: &mut Notice) {
        let record = match replica(self.connection.copy(), self.client.now()) {
            Ok(record) => record,
            Err(error) => {
                notice.refuse(error.to_string().into());
                return;
            }
        };
        let has_moved_on = record.game() != self.record.game();
        self.record = record;
        if has_moved_on {
            self.has_changed = true;
            self.keep_if_finished(notice);
        }
    }

    fn keep_if_finished(&self, notice: &mut Notice) {
        let line = &self.connection;
        if let Err(error) = self.client.keep(&line.link(), line.copy(), line.my_id()) {
            notice.set(text!("notice-not-kept", reason = error.to_string()));
        }
    }

    fn terms(&self) -> Text {
        match self.record.table.time_control() {
            Some(clock) => text!("client-clock-terms", clock = clock.label()),
            None => Text::default(),
        }
    }

    /// Whether anyone may take the seat.
    fn is_free(&self, seat: Seat) -> bool {
        self.connection.is_open(seat)
            && self.connection.reservation(seat).is_none()
            && self.record.game().is_playing(seat)
    }

    pub(super) fn seat_changes(&self) -> Vec<SeatChange> {
        let copy = self.connection.copy();
        if copy.is_from_first_release() {
            return Vec::new();
        }
        SeatChange::all(&self.record, copy, self.connection.my_id())
    }

    pub(super) fn view(&self) -> OnlineView {
        let game = &self.connection.copy().game;
        let permissions = self.record.table.permissions(&self.connection.standpoint());
        let seats = self.record.game().rules().seats();
        let open_seats = seats.filter(|&seat| self.is_free(seat));
        OnlineView {
            link: self.connection.link(),
            terms: self.terms().to_string(),
            open_seats: open_seats.count(),
            spectators: game.spectators,
            chat: self.connection.chat(),
            may_chat: permissions.allows(Act::Chat),
            may_chat_with_partners: permissions.allows(Act::PartnerChat),
            partners: self.partners(),
            seat_changes: self.seat_changes(),
            partners_lines: self.connection.partners_lines(),
        }
    }
}
