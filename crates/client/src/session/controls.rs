//! Which controls can be used, and what each does.

use starhop_ai::coach::Verdict;
use starhop_format::Record;
use starhop_protocol::GameCommand;
use starhop_rules::{Level, Seat};
use starhop_table::{Command, OfferKind, Player, Table};

use super::{Host, Session};
use crate::setup::new_record;
use crate::{Control, Setup, Sitter};

const STAND_IN: Level = Level::Hard;

impl Session {
    pub(super) fn controls(&self) -> Vec<Control> {
        let (game, table, online) = (self.game(), &self.record.table, self.connection());
        let (is_over, may_move, is_playing) = (
            game.ending().is_some(),
            self.hold_up().is_none(),
            self.my_seats().next().is_some(),
        );
        let (is_game, is_seated) = (
            self.exercise.is_none(),
            game.rules().seats().any(|seat| self.is_mine(seat)),
        );
        let may_consult =
            is_game && (is_over || online.is_none_or(|online| !online.has_other_people()));
        let can_pause =
            online.is_none() && !is_over && (table.time_control().is_some() || !is_playing);
        let can_redo = matches!(&self.host, Host::Local(local) if !local.undone.is_empty());
        let has_moved = game
            .entries()
            .iter()
            .any(|entry| self.is_mine(entry.turn) && entry.as_move().is_some());
        let can_undo = if online.is_some() {
            is_playing && has_moved
        } else {
            self.last_own_entry().is_some()
        };
        let is_solved = self
            .verdict()
            .is_some_and(|(verdict, _)| verdict == Verdict::Solved);
        [
            (
                Control::StopHere,
                may_move && self.selection.choices.can_stop,
            ),
            (Control::BackHop, may_move && self.selection.path.len() > 1),
            (Control::Resume, table.is_paused()),
            (
                Control::SeatComputer,
                online.is_some_and(|online| online.replaceable_seat().is_some()),
            ),
            (
                Control::NextExercise,
                is_solved
                    && self
                        .exercise
                        .is_some_and(|exercise| exercise.next().is_some()),
            ),
            (Control::TryAgain, !is_game && game.move_count() > 0),
            (Control::ShowAnswer, !is_game && !is_solved),
            (
                Control::Rematch,
                is_game && is_over && (online.is_none() || is_seated),
            ),
            (
                Control::PlayFromHere,
                may_consult && self.past.as_ref().is_some_and(|past| past.turn().is_some()),
            ),
            (Control::CloseReview, self.coach.is_reviewing()),
            (Control::Undo, can_undo),
            (Control::Redo, can_redo),
            (Control::Hint, may_consult && may_move),
            (
                Control::Review,
                may_consult && game.move_count() > 1 && !self.coach.is_reviewing(),
            ),
            (Control::BackToGame, self.origin.is_some()),
            (Control::Pause, can_pause && is_game && !table.is_paused()),
            (
                Control::Draw,
                is_game && is_playing && game.rules().players() > 1,
            ),
            (Control::Resign, is_game && is_playing),
            (Control::TurnBoard, is_game),
        ]
        .into_iter()
        .filter_map(|(control, allowed)| allowed.then_some(control))
        .collect()
    }

    pub(super) fn press(&mut self, control: Control) -> Result<(), String> {
        if !self.controls().contains(&control) {
            return Err(format!("{} is not possible now", control.label()));
        }
        let (is_online, client) = (self.connection().is_some(), self.client.clone());
        match control {
            Control::StopHere => return self.play(&self.selection.path[..].into(), true),
            Control::BackHop => self.selection.back(self.record.game()),
            Control::Undo if is_online => {
                return self.command(GameCommand::Takeback {
                    revision: self.record.table.revision(),
                });
            }
            Control::Undo => return self.undo(),
            Control::Redo => return self.redo(),
            Control::Pause | Control::Resume => {
                return self.change(|table, now| {
                    table.set_paused(control == Control::Pause, now);
                    Ok(())
                });
            }
            Control::Draw | Control::Resign | Control::SeatComputer => self.asking = Some(control),
            Control::Rematch if is_online => return self.command(GameCommand::Rematch),
            Control::Rematch => *self = client.open(self.rematch()),
            Control::Hint => self.ask_for_hint(),
            Control::Review => self.begin_review(),
            Control::CloseReview => self.coach = Default::default(),
            Control::PlayFromHere => {
                if !is_online && self.record.table.deadline().is_some() {
                    self.record.table.set_paused(true, self.now());
                }
                let origin = std::mem::replace(self, client.open(self.line_from_here()));
                (self.turn, self.origin) = (origin.turn, Some(Box::new(origin)));
            }
            Control::BackToGame => self
                .origin
                .take()
                .into_iter()
                .for_each(|origin| *self = *origin),
            Control::TurnBoard => self.turn = (self.turn + 1) % 6,
            Control::TryAgain => self
                .exercise
                .into_iter()
                .for_each(|exercise| *self = client.practise(exercise)),
            Control::NextExercise => self
                .exercise
                .and_then(|done| done.next())
                .into_iter()
                .for_each(|next| *self = client.practise(next)),
            Control::ShowAnswer => self.show_answer(),
        }
        Ok(())
    }

    /// The same table, with everyone moved round a seat.
    fn rematch(&self) -> Record {
        let (table, mut players) = (&self.record.table, self.record.table.players().to_vec());
        players.rotate_left(1);
        new_record(self.game().rewound(0), players, table.time_control())
    }

    /// The game so far as a new one, with me in the seat to move and computers in the others.
    fn line_from_here(&self) -> Record {
        let sitter = |(seat, player): (Seat, &Player)| match seat == self.shown().position().turn()
        {
            true => Sitter::Human,
            false => Sitter::Computer(player.level.unwrap_or(STAND_IN)),
        };
        let sitters: Vec<Sitter> = self
            .game()
            .rules()
            .seats()
            .zip(self.record.table.players())
            .map(sitter)
            .collect();
        Setup::seated(
            self.shown().clone(),
            &sitters,
            None,
            &self.client.settings().name,
        )
    }

    /// Another player's offer that I have yet to answer.
    fn offer_to_me(&self) -> Option<(OfferKind, Seat)> {
        let offer = self.record.table.offer()?;
        self.my_seats()
            .any(|seat| !offer.agreed.contains(&seat))
            .then_some((offer.kind, offer.by))
    }

    pub(super) fn question(&self) -> Option<String> {
        let (name, is_shared) = (|seat| self.record.name(seat), self.my_seats().count() > 1);
        Some(match (self.asking, self.offer_to_me()) {
            (Some(Control::Resign), _) if is_shared => {
                format!("Resign for {}?", name(self.my_seats().next()?))
            }
            (Some(Control::Resign), _) => "Resign this game?".into(),
            (Some(Control::Draw), _) if self.connection().is_some() => "Offer a draw?".into(),
            (Some(Control::Draw), _) => if is_shared {
                "Does everyone agree to a draw?"
            } else {
                "End the game as a draw?"
            }
            .into(),
            (Some(_), _) => format!(
                "Give seat {} to the computer?",
                self.connection()?.replaceable_seat()?
            ),
            (None, Some((OfferKind::Draw, by))) => format!("{} offers a draw. Accept?", name(by)),
            (None, Some((OfferKind::Takeback, by))) => {
                format!("{} asks to take back a move. Allow it?", name(by))
            }
            (None, None) => return None,
        })
    }

    pub(super) fn answer(&mut self, asked: Option<Control>, yes: bool) -> Result<(), String> {
        let (seats, revision) = (
            self.my_seats().collect::<Vec<_>>(),
            self.record.table.revision(),
        );
        let for_seats = |seats: &[Seat], command: Command| {
            let seats = seats.to_vec();
            move |table: &mut Table, now| {
                seats
                    .iter()
                    .try_for_each(|&seat| table.apply(seat, command.clone(), now).map(drop))
            }
        };
        match (asked, self.offer_to_me(), self.connection()) {
            (Some(_), ..) if !yes => Ok(()),
            (Some(Control::Resign), _, None) => self.branch(for_seats(
                seats.get(..1).unwrap_or_default(),
                Command::Resign,
            )),
            (Some(Control::Draw), _, None) => {
                self.branch(for_seats(&seats, Command::Offer(OfferKind::Draw)))
            }
            (Some(Control::Resign), ..) => self.command(GameCommand::Resign {
                seat: seats.first().map(|seat| seat.number()),
            }),
            (Some(Control::SeatComputer), _, Some(online)) => {
                let seat = online
                    .replaceable_seat()
                    .ok_or("the seat is no longer free")?
                    .number();
                self.command(GameCommand::SeatComputer {
                    seat,
                    level: STAND_IN.to_string(),
                })
            }
            (None, Some(_), _) if !yes => self.command(GameCommand::Decline),
            (Some(Control::Draw), ..) | (None, Some((OfferKind::Draw, _)), _) => {
                self.command(GameCommand::Draw { revision })
            }
            (None, Some((OfferKind::Takeback, _)), _) => {
                self.command(GameCommand::Takeback { revision })
            }
            _ => Ok(()),
        }
    }
}
