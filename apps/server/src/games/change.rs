//! What a player's request does to a game. The table referees the game itself.

use parking_lot::Mutex;
use starhop_protocol::{ChatLine, GameCommand, MoveRequest};
use starhop_rules::{Move, Notation, Seat};
use starhop_table::{Command, Millis, OfferKind, Player, Refusal, printable};
use starhop_words::text;

use super::holder::Holder;
use super::hosted::Hosted;
use super::presence::Presence;
use super::setup::read_level;
use crate::error::{Answer, ApiError};
use crate::ids::PlayerId;
use crate::limits::CHAT_CHARACTERS;
use crate::players::Person;

const REMEMBERED_CHAT_KEYS: usize = 8;
/// In characters. The rest of a longer key is ignored.
const LONGEST_CHAT_KEY: usize = 40;

/// A copy of a game that is being changed. It replaces the game only once it is saved.
pub(crate) struct Change<'a> {
    pub(super) hosted: Hosted,
    pub(super) presence: &'a Mutex<Presence>,
    pub(super) now: Millis,
    pub(super) said: Option<ChatLine>,
}

impl Change<'_> {
    /// Takes the seats that are kept for this person, or else the first free one.
    pub(super) fn join(&mut self, who: &Person) -> Answer<()> {
        let reserved = Holder::Reserved(who.id.clone());
        let mut seats: Vec<Seat> = self.hosted.seats_held_by(&reserved).collect();
        if seats.is_empty() && !self.hosted.is_seated(&who.id) {
            let standpoint = self.hosted.standpoint(&who.id);
            seats.extend(self.hosted.table().seats_to_join(&standpoint)?);
        }
        for seat in seats {
            let holder = Holder::Person(who.id.clone());
            self.hosted.sit(seat, holder, Player::person(&who.name));
        }
        Ok(())
    }

    /// A request that was already carried out changes nothing, and succeeds.
    pub(super) fn play(&mut self, who: &PlayerId, request: &MoveRequest) -> Answer<()> {
        let seats = seats_of(&self.hosted, who)?;
        let written = request.notation.parse::<Notation>();
        if let Ok(written) = &written
            && was_played(&self.hosted, &seats, request.revision, written)
        {
            return Ok(());
        }
        self.check_revision(request.revision)?;
        let written = written.map_err(|unreadable| ApiError::illegal(unreadable.text()))?;
        self.apply(seats[0], Command::Move(written))
    }

    /// A move that was chosen for a revision that has since passed is dropped.
    pub(crate) fn play_for_computer(
        &mut self,
        seat: Seat,
        revision: u64,
        chosen: &Move,
    ) -> Answer<()> {
        if self.hosted.table().revision() != revision {
            return Ok(());
        }
        self.apply(seat, Command::Move(chosen.into()))
    }

    /// Times out the seat to move if its clock has run down.
    pub(super) fn tick(&mut self) {
        self.hosted.record.table.tick(self.now);
    }

    /// Any command but a rematch, which involves two games.
    pub(super) fn command(&mut self, who: &PlayerId, command: GameCommand) -> Answer<()> {
        match command {
            GameCommand::SeatComputer { seat, level } => self.seat_computer(who, seat, &level),
            GameCommand::Chat { text, key } => self.chat(who, &text, key),
            GameCommand::Draw { revision } => self.offer(who, OfferKind::Draw, revision),
            GameCommand::Takeback { revision } => self.offer(who, OfferKind::Takeback, revision),
            GameCommand::Resign { seat } => self.resign(who, seat),
            GameCommand::Decline => {
                let seats = seats_of(&self.hosted, who)?;
                self.apply(seats[0], Command::Decline)
            }
            _ => Err(ApiError::invalid(text!("api-unknown-command"))),
        }
    }

    fn resign(&mut self, who: &PlayerId, number: Option<usize>) -> Answer<()> {
        let seats = seats_of(&self.hosted, who)?;
        let number = number.unwrap_or(seats[0].number());
        let Some(&seat) = seats.iter().find(|seat| seat.number() == number) else {
            let reason = text!("api-not-your-seat");
            return Err(ApiError::forbidden("not_seated", reason));
        };
        self.apply(seat, Command::Resign)
    }

    fn offer(&mut self, who: &PlayerId, kind: OfferKind, revision: u64) -> Answer<()> {
        seats_of(&self.hosted, who)?;
        self.check_revision(revision)?;
        let standpoint = self.hosted.standpoint(who);
        let table = &mut self.hosted.record.table;
        Ok(table.agree_for_all(&standpoint, kind, self.now)?)
    }

    fn chat(&mut self, who: &PlayerId, typed: &str, key: Option<String>) -> Answer<()> {
        let seat = seats_of(&self.hosted, who)?[0];
        let line = printable(typed).trim().to_owned();
        if line.is_empty() || line.chars().count() > CHAT_CHARACTERS {
            let reason = text!("api-chat-length", most = CHAT_CHARACTERS);
            return Err(ApiError::invalid(reason));
        }
        let name = self.hosted.table().player(seat).name.clone();
        let state = &mut self.hosted.state;
        if let Some(key) = key {
            let key = format!("{who}:{key:.LONGEST_CHAT_KEY$}");
            if state.chat_keys.contains(&key) {
                return Ok(());
            }
            state.chat_keys.insert(0, key);
            state.chat_keys.truncate(REMEMBERED_CHAT_KEYS);
        }
        state.chat_count += 1;
        self.said = Some(ChatLine {
            number: state.chat_count,
            seat: seat.number(),
            name,
            text: line,
        });
        Ok(())
    }

    fn seat_computer(&mut self, who: &PlayerId, number: usize, level: &str) -> Answer<()> {
        let Some(seat) = Seat::from_number(number) else {
            return Err(ApiError::not_found(text!("api-no-such-seat")));
        };
        let standpoint = self.hosted.standpoint(who);
        let standpoint = standpoint.with_replaceable(self.replaceable_seats());
        self.hosted.table().check_replacement(&standpoint, seat)?;
        let computer = Player::at_level(read_level(level)?);
        // Whoever replaces the host hosts the game from then on.
        if self.hosted.person_in(seat) == Some(&self.hosted.state.host) {
            self.hosted.state.host = who.clone();
        }
        self.hosted.sit(seat, Holder::Computer, computer);
        Ok(())
    }

    fn replaceable_seats(&self) -> Vec<Seat> {
        let presence = self.presence.lock();
        let seats = self.hosted.game().rules().seats();
        seats
            .filter(|&seat| presence.is_replaceable(&self.hosted, seat, self.now))
            .collect()
    }

    fn check_revision(&self, revision: u64) -> Answer<()> {
        let current = self.hosted.table().revision();
        if revision != current {
            let reason = text!("api-stale-revision", revision = current);
            return Err(ApiError::conflict("stale_revision", reason));
        }
        Ok(())
    }

    fn apply(&mut self, seat: Seat, command: Command) -> Answer<()> {
        self.hosted.record.table.apply(seat, command, self.now)?;
        Ok(())
    }
}

/// A player's seats, of which there is at least one. The first acts for them.
fn seats_of(hosted: &Hosted, player: &PlayerId) -> Answer<Vec<Seat>> {
    let seats = hosted.table().seats_of(&hosted.standpoint(player));
    if seats.is_empty() {
        return Err(Refusal::NotSeated.into());
    }
    Ok(seats)
}

/// Whether one of these seats made this very move at this revision.
fn was_played(hosted: &Hosted, seats: &[Seat], revision: u64, written: &Notation) -> bool {
    let Some(index) = entry_index_at(hosted, revision) else {
        return false;
    };
    let Some(entry) = hosted.game().entries().get(index) else {
        return false;
    };
    if !seats.contains(&entry.turn) {
        return false;
    }
    let checked = hosted.game().rewound(index).check(written);
    checked.is_ok_and(|checked| entry.as_move() == Some(&checked))
}

/// Where in the move list a move made at this revision would be.
fn entry_index_at(hosted: &Hosted, revision: u64) -> Option<usize> {
    let changes_since = hosted.table().revision().checked_sub(revision)?;
    let entries = hosted.game().entries().len();
    entries.checked_sub(usize::try_from(changes_since).ok()?)
}
