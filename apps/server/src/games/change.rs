//! What a player's request does to a game. The table referees the game itself.

use parking_lot::Mutex;
use starhop_protocol::{GameCommand, MoveRequest};
use starhop_rules::{Move, Notation, Seat};
use starhop_table::{Command, HappeningKind, Millis, OfferKind, Refusal};
use starhop_words::text;

use super::hosted::Hosted;
use super::presence::Presence;
use super::store::Said;
use crate::error::{Answer, ApiError};
use crate::ids::PlayerId;
use crate::players::Person;

/// In characters. The rest of a longer key is ignored.
const LONGEST_KEY: usize = 40;

/// A copy of a game that is being changed. It replaces the game only once it is saved.
pub(crate) struct Change<'a> {
    pub(super) hosted: Hosted,
    pub(super) presence: &'a Mutex<Presence>,
    pub(super) now: Millis,
    pub(super) said: Option<Said>,
}

impl Change<'_> {
    /// A computer's clock is charged for its thinking alone, never for waiting its turn to think.
    pub(super) fn new(mut hosted: Hosted, presence: &Mutex<Presence>, now: Millis) -> Change<'_> {
        if hosted.computer_to_move().is_some() {
            hosted.record.table.count_from(now);
        }
        Change {
            hosted,
            presence,
            now,
            said: None,
        }
    }

    /// Whether the game is still what [`Change::new`] made of `original`.
    pub(super) fn is_nothing(&self, original: &Hosted) -> bool {
        // The revisions are compared first only because that is quick.
        self.hosted.table().revision() == original.table().revision()
            && self.hosted == Change::new(original.clone(), self.presence, self.now).hosted
    }

    /// A request that was already carried out changes nothing, and succeeds.
    pub(super) fn play(&mut self, who: &PlayerId, request: &MoveRequest) -> Answer<()> {
        let seats = self.seats_of(who)?;
        let written = request.notation.parse::<Notation>();
        if let Ok(written) = &written
            && was_played(&self.hosted, &seats, request.revision, written)
        {
            return Ok(());
        }
        self.check_revision(request.revision)?;
        let written = written.map_err(|unreadable| ApiError::illegal(unreadable.text()))?;
        self.apply_as_answer(seats[0], Command::Move(written))
    }

    /// The move is dropped if its revision has passed, or a person has taken the seat back.
    pub(crate) fn play_for_computer(
        &mut self,
        revision: u64,
        chosen: &Move,
        thinking_time: Millis,
    ) -> Answer<()> {
        let Some((seat, _)) = self.hosted.computer_to_move() else {
            return Ok(());
        };
        let table = &mut self.hosted.record.table;
        if table.revision() != revision {
            return Ok(());
        }
        table.count_from(self.now.saturating_sub(thinking_time));
        if table.tick(self.now).is_none() {
            table.apply(seat, Command::Move(chosen.into()), self.now)?;
        }
        Ok(())
    }

    /// Counts a hint in the record, which then has no score or rating. One that comes after the move was no help.
    pub(crate) fn note_hint(&mut self, revision: u64) {
        if self.hosted.record.minds_help() && self.hosted.table().revision() == revision {
            self.hosted.record.note_hint();
        }
    }

    /// An app works its hints out itself.
    fn note_outside_help(&mut self, who: &PlayerId) -> Answer<()> {
        self.seats_of(who)?;
        if self.hosted.record.minds_help() && self.hosted.record.hints() == 0 {
            self.hosted.record.note_hint();
        }
        Ok(())
    }

    /// Times out the seat to move if its clock has run down, or calls off a game on trial.
    pub(super) fn tick(&mut self) -> Answer<()> {
        let is_overdue = self
            .hosted
            .deadline()
            .is_some_and(|deadline| deadline <= self.now);
        if is_overdue && self.hosted.is_on_trial() {
            return self.call_off();
        }
        self.hosted.record.table.tick(self.now);
        self.forfeit_if_overdue()
    }

    pub(crate) fn call_off(&mut self) -> Answer<()> {
        Ok(self.hosted.record.call_off(self.now)?)
    }

    /// Any command but those that make another game.
    pub(super) fn command(&mut self, who: &Person, command: GameCommand) -> Answer<()> {
        let id = &who.id;
        match command {
            GameCommand::Chat { .. } | GameCommand::PartnerChat { .. } if who.is_muted => {
                Err(ApiError::forbidden("muted", text!("api-muted")))
            }
            GameCommand::Chat { text, key } => self.chat(id, &text, key),
            GameCommand::PartnerChat { text, key, to } => self.partner_chat(id, &text, key, to),
            GameCommand::Resign { seat } => self.resign(id, seat),
            GameCommand::Offer {
                kind,
                revision,
                offers,
            } => self.offer(id, &kind, revision, offers),
            GameCommand::Answer { offer, accept } => self.answer(id, offer, accept),
            GameCommand::Draw { revision } => self.offer_or_agree(id, OfferKind::Draw, revision),
            GameCommand::Takeback { revision } => {
                self.offer_or_agree(id, OfferKind::Takeback, revision)
            }
            GameCommand::Decline => self.decline(id),
            GameCommand::SeatComputer { seat, level } => self.seat_computer(id, seat, &level),
            GameCommand::Hinted => self.note_outside_help(id),
            GameCommand::Leave => self.leave(id),
            GameCommand::Cancel => self.cancel(id),
            GameCommand::Reclaim => self.reclaim(who),
            GameCommand::Sit { seat, player, key } => {
                self.sit(who, seat, player.map(PlayerId::from), key)
            }
            _ => Err(ApiError::invalid(text!("api-unknown-command"))),
        }
    }

    pub(super) fn resign(&mut self, who: &PlayerId, number: Option<usize>) -> Answer<()> {
        let seats = self.seats_of(who)?;
        let wanted = number.unwrap_or(seats[0].number());
        let Some(&seat) = seats.iter().find(|seat| seat.number() == wanted) else {
            let reason = text!("api-not-your-seat");
            return Err(ApiError::forbidden("not_seated", reason));
        };
        let has_resigned = self.hosted.table().departure(seat) == Some(HappeningKind::Resigned);
        let is_repeat = has_resigned || self.hosted.record.is_called_off();
        if is_repeat && number.is_some() {
            return Ok(());
        }
        let mut resigned = self.hosted.record.table.clone();
        resigned.apply(seat, Command::Resign, self.now)?;
        let empty_seats = self.hosted.seats_where(|_, holder| holder.is_open());
        let empty_winners = empty_seats.filter(|&seat| resigned.game().place(seat) == Some(1));
        if empty_winners.count() > 0 || self.hosted.is_on_trial() {
            return self.call_off();
        }
        self.hosted.record.table = resigned;
        Ok(())
    }

    /// Whether a player has used this key lately. From now on they have.
    pub(super) fn is_repeat(&mut self, who: &PlayerId, key: Option<String>) -> bool {
        let Some(key) = key else {
            return false;
        };
        let key = format!("{who}:{key:.LONGEST_KEY$}");
        !self.hosted.state.chat_keys.insert(key)
    }

    pub(super) fn check_revision(&self, revision: u64) -> Answer<()> {
        let current = self.hosted.table().revision();
        if revision != current {
            let reason = text!("api-stale-revision", revision = current);
            return Err(ApiError::conflict("stale_revision", reason));
        }
        Ok(())
    }

    /// A player's seats, of which there is at least one. The first acts for them.
    pub(super) fn seats_of(&self, player: &PlayerId) -> Answer<Vec<Seat>> {
        let seats = self
            .hosted
            .table()
            .seats_of(&self.hosted.standpoint(player));
        if seats.is_empty() {
            return Err(Refusal::NotSeated.into());
        }
        Ok(seats)
    }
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
    let checked = hosted.game().rewound(index).check_and_shorten(written);
    checked.is_ok_and(|checked| entry.as_move() == Some(&checked))
}

/// Where in the move list a move made at this revision would be.
fn entry_index_at(hosted: &Hosted, revision: u64) -> Option<usize> {
    let changes_since = hosted.table().revision().checked_sub(revision)?;
    let entries = hosted.game().entries().len();
    entries.checked_sub(usize::try_from(changes_since).ok()?)
}
