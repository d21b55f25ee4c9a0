//! Who may do what in a game. The table referees the game itself.

use std::sync::Arc;
use std::time::Instant;

use starhop_protocol::{ChatLine, GameCommand, MoveRequest, Profile};
use starhop_rules::{Notation, Seat};
use starhop_table::{Command, OfferKind, Player, printable};

use crate::app::App;
use crate::error::{Answer, ApiError};
use crate::hosted::{Hosted, Owner, read_level};
use crate::limits::CHAT_CHARACTERS;
use crate::room::{Change, Room};

const REMEMBERED_CHAT_KEYS: usize = 8;

impl Hosted {
    /// A player's seats, beginning with the next to move, and those still playing before the others.
    fn seats_of(&self, who: &Profile) -> Answer<Vec<Seat>> {
        let in_turn_order = self
            .game()
            .rules()
            .seats_from(self.game().position().turn());
        let mut seats: Vec<Seat> = in_turn_order
            .filter(|&seat| self.person_in(seat) == Some(&who.id))
            .collect();
        seats.sort_by_key(|&seat| !self.game().is_playing(seat));
        if seats.is_empty() {
            Err(ApiError::forbidden(
                "not_seated",
                "you have no seat in this game",
            ))
        } else {
            Ok(seats)
        }
    }

    fn check_revision(&self, revision: u64) -> Answer<()> {
        let current = self.record.table.revision();
        let stale = || {
            ApiError::conflict(
                "stale_revision",
                format!("the game has moved on to revision {current}"),
            )
        };
        (revision == current).then_some(()).ok_or_else(stale)
    }

    /// Whether one of these seats made this very move at this revision.
    fn already_played(&self, seats: &[Seat], revision: u64, written: &Notation) -> bool {
        let since = self
            .record
            .table
            .revision()
            .checked_sub(revision)
            .and_then(|since| usize::try_from(since).ok());
        let Some(index) = since.and_then(|since| self.game().entries().len().checked_sub(since))
        else {
            return false;
        };
        self.game()
            .entries()
            .get(index)
            .filter(|entry| seats.contains(&entry.turn))
            .is_some_and(|entry| {
                self.game()
                    .rewound(index)
                    .check(written)
                    .is_ok_and(|checked| entry.as_move() == Some(&checked))
            })
    }
}

impl Change<'_> {
    fn join(&mut self, who: &Profile) -> Answer<()> {
        let seats_held_by = |wanted: Owner| {
            self.game
                .seats()
                .filter(move |&(_, owner)| *owner == wanted)
                .map(|(seat, _)| seat)
        };
        let mut seats: Vec<Seat> = seats_held_by(Owner::Reserved(who.id.clone())).collect();
        if seats.is_empty() && self.game.seats_of(who).is_err() {
            let open = seats_held_by(Owner::Open).find(|&seat| self.game.game().is_playing(seat));
            seats
                .push(open.ok_or_else(|| ApiError::conflict("full", "the game has no free seat"))?);
        }
        seats.into_iter().for_each(|seat| {
            self.game.sit(
                seat,
                Owner::Person(who.id.clone()),
                Player::person(&who.name),
            )
        });
        Ok(())
    }

    fn play(&mut self, who: &Profile, request: &MoveRequest) -> Answer<()> {
        let (seats, written) = (
            self.game.seats_of(who)?,
            request.notation.parse::<Notation>(),
        );
        if written
            .as_ref()
            .is_ok_and(|written| self.game.already_played(&seats, request.revision, written))
        {
            return Ok(());
        }
        self.game.check_revision(request.revision)?;
        self.apply(seats[0], Command::Move(written.map_err(ApiError::illegal)?))
    }

    fn apply(&mut self, seat: Seat, command: Command) -> Answer<()> {
        Ok(self
            .game
            .record
            .table
            .apply(seat, command, self.now)
            .map(drop)?)
    }

    fn command(&mut self, who: &Profile, command: GameCommand) -> Answer<()> {
        match command {
            GameCommand::SeatComputer { seat, level } => self.seat_computer(who, seat, &level),
            GameCommand::Chat { text, key } => self.chat(who, &text, key),
            GameCommand::Draw { revision } => self.offer(who, OfferKind::Draw, revision),
            GameCommand::Takeback { revision } => self.offer(who, OfferKind::Takeback, revision),
            GameCommand::Resign { seat } => {
                let own = self
                    .game
                    .seats_of(who)?
                    .into_iter()
                    .find(|own| seat.is_none_or(|seat| seat == own.number()));
                self.apply(
                    own.ok_or_else(|| ApiError::forbidden("not_seated", "that seat is not yours"))?,
                    Command::Resign,
                )
            }
            GameCommand::Decline => self.apply(self.game.seats_of(who)?[0], Command::Decline),
            _ => Err(ApiError::invalid("this server does not know that command")),
        }
    }

    fn offer(&mut self, who: &Profile, kind: OfferKind, revision: u64) -> Answer<()> {
        let seats = self.game.seats_of(who)?;
        self.game.check_revision(revision)?;
        self.apply(seats[0], Command::Offer(kind))?;
        for &seat in &seats[1..] {
            if self.game.record.table.offer().is_some() && self.game.game().is_playing(seat) {
                self.apply(seat, Command::Offer(kind))?;
            }
        }
        Ok(())
    }

    fn chat(&mut self, who: &Profile, text: &str, key: Option<String>) -> Answer<()> {
        let (seat, text) = (
            self.game.seats_of(who)?[0],
            printable(text).trim().to_owned(),
        );
        if !(1..=CHAT_CHARACTERS).contains(&text.chars().count()) {
            return Err(ApiError::invalid(format!(
                "a chat line has 1 to {CHAT_CHARACTERS} characters"
            )));
        }
        let (name, state) = (self.game.record.name(seat), &mut self.game.state);
        if let Some(key) = key.map(|key| format!("{}:{key:.40}", who.id)) {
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
            text,
        });
        Ok(())
    }

    fn seat_computer(&mut self, who: &Profile, number: usize, level: &str) -> Answer<()> {
        let (seat, host) = (
            Seat::from_number(number).ok_or_else(|| ApiError::not_found("seat"))?,
            &self.game.state.host,
        );
        let stands_in = self.game.seats_of(who).is_ok() && self.game.person_in(seat) == Some(host);
        if who.id != *host && !stands_in {
            return Err(ApiError::forbidden(
                "not_host",
                "only the host may give a seat to the computer",
            ));
        } else if !self
            .room
            .presence
            .lock()
            .is_replaceable(&self.game, seat, self.now)
        {
            return Err(ApiError::conflict(
                "seat_taken",
                "that seat is neither empty nor abandoned",
            ));
        }
        let level = read_level(level)?;
        if stands_in {
            who.id.clone_into(&mut self.game.state.host);
        }
        self.game
            .sit(seat, Owner::Computer, Player::computer(level));
        Ok(())
    }
}

impl App {
    pub(crate) async fn join(self: &Arc<App>, room: &Arc<Room>, who: Profile) -> Answer<()> {
        self.change(room, move |change| change.join(&who)).await
    }

    pub(crate) async fn play(
        self: &Arc<App>,
        room: &Arc<Room>,
        who: Profile,
        request: MoveRequest,
    ) -> Answer<()> {
        let arrived = Instant::now();
        self.change(room, move |change| change.play(&who, &request))
            .await?;
        self.metrics
            .move_seconds
            .observe(arrived.elapsed().as_secs_f64());
        Ok(())
    }

    pub(crate) async fn command(
        self: &Arc<App>,
        room: &Arc<Room>,
        who: Profile,
        command: GameCommand,
    ) -> Answer<()> {
        if command != GameCommand::Rematch {
            return self
                .change(room, move |change| change.command(&who, command))
                .await;
        }
        // Two players who ask at once must end up in the same game.
        let _one_at_a_time = room.rematching.lock().await;
        let old = room.game.lock().await.clone();
        old.seats_of(&who)?;
        old.game()
            .ending()
            .ok_or_else(|| ApiError::conflict("not_over", "the game is not over yet"))?;
        let id = match old.state.rematch.clone() {
            Some(id) => id,
            None => self.add_game(old.rematch(&who)).await?.id.clone(),
        };
        self.join(&self.room(&id).await?, who).await?;
        self.change(room, |change| {
            change.game.state.rematch = Some(id);
            Ok(())
        })
        .await
    }
}
