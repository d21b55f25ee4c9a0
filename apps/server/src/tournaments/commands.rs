//! What a player's or the organiser's request does to a tournament.

use starhop_career::level_info;
use starhop_protocol::tournaments::{TournamentCommand, TournamentRequest};
use starhop_rules::Strength;
use starhop_table::Player;
use starhop_tournament::{Entrant, Kind, Status};
use starhop_words::{Text, text};

use super::making::{read_nonce, read_start};
use super::organised::Organised;
use crate::error::{Answer, ApiError};
use crate::ids::PlayerId;
use crate::limits::COMPUTERS_A_TOURNAMENT;
use crate::players::{Person, checked_name};

const REMEMBERED_NONCES: usize = 64;
/// That of a new account.
const UNKNOWN_RATING: i32 = 1_500;

/// Who sends a command.
pub(super) struct Sender {
    pub(super) person: Person,
    /// Known if they are joining.
    pub(super) rating: Option<i32>,
}

impl Organised {
    pub(super) fn carry_out(&mut self, sender: &Sender, request: TournamentRequest) -> Answer<()> {
        let who = &sender.person.id;
        if let Some(nonce) = read_nonce(who, request.nonce.as_deref()) {
            if self.nonces.contains(&nonce) {
                return Ok(());
            }
            self.nonces.push(nonce);
            self.nonces
                .drain(..self.nonces.len().saturating_sub(REMEMBERED_NONCES));
        }
        match request.command {
            TournamentCommand::Join { .. } => self.join(sender),
            TournamentCommand::SitOut { player } => {
                self.change_status(who, player, Status::SitsOut)
            }
            TournamentCommand::Resume { player } => {
                self.change_status(who, player, Status::Playing)
            }
            TournamentCommand::Withdraw => self.change_status(who, None, Status::Withdrawn),
            TournamentCommand::Remove { player } => {
                self.change_status(who, Some(player), Status::Removed)
            }
            command => {
                self.check_organiser(who)?;
                self.organise(command)
            }
        }
    }

    fn check_organiser(&self, who: &PlayerId) -> Answer<()> {
        if *who != self.organiser {
            return Err(ApiError::forbidden(
                "not_organiser",
                text!("tournament-not-organiser"),
            ));
        }
        Ok(())
    }

    fn organise(&mut self, command: TournamentCommand) -> Answer<()> {
        match command {
            TournamentCommand::Start => self.play.start().map_err(refused)?,
            TournamentCommand::Schedule { starts_at } => {
                self.start_time = read_start(starts_at.as_deref()).map_err(ApiError::invalid)?
            }
            TournamentCommand::Hold { held } => self.is_held = held,
            TournamentCommand::NextRound => self.play.next_round().map_err(refused)?,
            TournamentCommand::AddPlayer { name } => self.add(
                &checked_name(&name, Player::LONGEST_NAME)?,
                Kind::Offline,
                UNKNOWN_RATING,
            )?,
            TournamentCommand::AddComputer { level } => self.add_computer(&level)?,
            TournamentCommand::Result { pairing, places } => {
                self.play.enter_result(pairing, places).map_err(refused)?
            }
            TournamentCommand::Finish => self.play.end(),
            _ => return Err(ApiError::invalid(text!("api-unknown-command"))),
        }
        Ok(())
    }

    fn join(&mut self, Sender { person, rating }: &Sender) -> Answer<()> {
        if self.is_rated {
            person.check_may_be_rated()?;
        }
        let entrant = Entrant {
            rating: rating.unwrap_or(UNKNOWN_RATING),
            ..Entrant::new(&person.id.to_string(), &person.name, Kind::Person)
        };
        self.play.enter(entrant).map_err(refused)?;
        Ok(())
    }

    fn add(&mut self, name: &str, kind: Kind, rating: i32) -> Answer<()> {
        let entrant = Entrant {
            rating,
            ..Entrant::new(&PlayerId::random().to_string(), name, kind)
        };
        self.play.enter(entrant).map_err(refused)?;
        Ok(())
    }

    fn add_computer(&mut self, level: &str) -> Answer<()> {
        let strength =
            Strength::parse(level).map_err(|unknown| ApiError::invalid(unknown.text()))?;
        let computers = self
            .play
            .entrants
            .iter()
            .filter(|entrant| matches!(entrant.kind, Kind::Computer(_)));
        if computers.count() >= COMPUTERS_A_TOURNAMENT {
            return Err(refused(text!(
                "tournament-too-many-computers",
                most = COMPUTERS_A_TOURNAMENT
            )));
        }
        let level = strength.number();
        self.add(
            &format!("#{level}"),
            Kind::Computer(level),
            level_info(strength).rating,
        )
    }

    /// Of the sender, unless another player is named.
    fn change_status(
        &mut self,
        who: &PlayerId,
        player: Option<String>,
        status: Status,
    ) -> Answer<()> {
        let is_own = player
            .as_ref()
            .is_none_or(|player| *player == who.to_string());
        if !is_own || status == Status::Removed {
            self.check_organiser(who)?;
        }
        let found = self.play.find(&player.unwrap_or_else(|| who.to_string()));
        let number = found.ok_or_else(|| ApiError::not_found(text!("tournament-not-entered")))?;
        match self.play.entrants[number].status {
            current if current == status => Ok(()),
            Status::Removed if *who != self.organiser => {
                Err(refused(text!("tournament-you-were-removed")))
            }
            Status::Withdrawn if !is_own => Err(refused(text!("tournament-has-withdrawn"))),
            _ => self.play.set_status(number, status).map_err(refused),
        }
    }
}

pub(super) fn refused(reason: Text) -> ApiError {
    ApiError::conflict("refused", reason)
}
