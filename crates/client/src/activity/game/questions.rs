//! What the player is asked to say yes or no to, and what each answer does.

use starhop_protocol::GameCommand;
use starhop_rules::Seat;
use starhop_table::{Act, Offer, OfferKind, Refusal};
use starhop_words::{Text, text};

use super::state::{Play, STAND_IN, Unconfirmed};
use crate::activity::interface::Next;
use crate::intent::Control;

impl Unconfirmed {
    fn control(self) -> Control {
        match self {
            Unconfirmed::Resign(_) => Control::Resign,
            Unconfirmed::Draw => Control::Draw,
            Unconfirmed::Takeback(_) => Control::Undo,
            Unconfirmed::SeatComputer(_) => Control::SeatComputer,
            Unconfirmed::Join => Control::Join,
            Unconfirmed::Leave => Control::Leave,
            Unconfirmed::CancelGame => Control::CancelGame,
            Unconfirmed::PlayFromHere => Control::PlayFromHere,
            Unconfirmed::Rematch => Control::Rematch,
            Unconfirmed::NextGame => Control::NextGame,
            Unconfirmed::BackToGame => Control::BackToGame,
        }
    }
}

/// Asking.
impl Play {
    /// The step that a control begins, if it must be asked about first.
    pub(super) fn step_to_confirm(&self, control: Control) -> Option<Unconfirmed> {
        match control {
            Control::Resign => Some(Unconfirmed::Resign(*self.host.my_seats().first()?)),
            Control::Draw => Some(Unconfirmed::Draw),
            Control::Undo if self.host.my_seats().len() > 1 || self.host.is_shared() => {
                Some(Unconfirmed::Takeback(self.host.takeback_seat()?))
            }
            Control::SeatComputer => {
                let seat = *self.host.permissions().replaceable().first()?;
                Some(Unconfirmed::SeatComputer(seat))
            }
            Control::Join if self.table().time_control().is_some() => Some(Unconfirmed::Join),
            Control::Leave => Some(Unconfirmed::Leave),
            Control::CancelGame => Some(Unconfirmed::CancelGame),
            Control::PlayFromHere if self.clock_runs_on() => Some(Unconfirmed::PlayFromHere),
            Control::Rematch if self.host.is_unsaved() => Some(Unconfirmed::Rematch),
            Control::NextGame if self.host.is_unsaved() => Some(Unconfirmed::NextGame),
            Control::BackToGame if self.host.is_unsaved() => Some(Unconfirmed::BackToGame),
            _ => None,
        }
    }

    /// A step of my own comes before another player's offer.
    pub(super) fn question(&self) -> Option<Text> {
        let Some(step) = self.unconfirmed else {
            return self.offer_question();
        };
        Some(match step {
            Unconfirmed::Resign(seat) => self.resign_question(seat),
            Unconfirmed::Draw => self.draw_question(),
            Unconfirmed::Takeback(seat) => {
                let name = self.host.record().distinct_name(seat);
                text!("question-takeback-for", name = name)
            }
            Unconfirmed::SeatComputer(seat) => self.seat_computer_question(seat),
            Unconfirmed::Join => {
                let clock = self.table().time_control()?;
                text!("question-join", clock = clock.label())
            }
            Unconfirmed::Leave => text!("question-leave-seat"),
            Unconfirmed::CancelGame => text!("question-cancel-game"),
            Unconfirmed::PlayFromHere => text!("question-clock-runs-on"),
            Unconfirmed::Rematch | Unconfirmed::NextGame | Unconfirmed::BackToGame => {
                text!("question-leave-unsaved")
            }
        })
    }

    fn resign_question(&self, seat: Seat) -> Text {
        let rules = self.game().rules();
        let side = rules.side(seat);
        let has_partners = self.host.sets_of(seat).len() < rules.seats_of(side).count();
        if self.host.is_shared() {
            text!(
                "question-resign-for",
                name = self.host.record().side_name(side)
            )
        } else if has_partners {
            text!("question-resign-team")
        } else {
            text!("question-resign")
        }
    }

    /// Computers agree to anything, so without other people an offer ends the game.
    fn draw_question(&self) -> Text {
        if self.host.has_other_people_playing() {
            text!("question-offer-draw")
        } else if self.host.my_seats().len() > 1 && self.host.is_shared() {
            text!("question-all-draw")
        } else {
            text!("question-end-as-draw")
        }
    }

    fn seat_computer_question(&self, seat: Seat) -> Text {
        if self.host.is_open(seat) {
            return text!("question-seat-computer", seat = seat.number());
        }
        let name = self.host.record().player_name(seat);
        text!("question-replace-player", name = name)
    }

    fn offer_question(&self) -> Option<Text> {
        let offer = self.offer_to_me()?;
        let name = self.host.record().player_name(offer.by);
        Some(match offer.kind {
            OfferKind::Draw => text!("question-accept-draw", name = name),
            OfferKind::Takeback => text!("question-allow-takeback", name = name),
        })
    }

    /// Another player's offer that I have yet to answer.
    pub(super) fn offer_to_me(&self) -> Option<&Offer> {
        let offer = self.table().offer()?;
        self.host.permissions().allows(Act::Accept).then_some(offer)
    }
}

/// Answering.
impl Play {
    /// `asked` is the step of my own that was waiting, if any.
    pub(super) fn answer(
        &mut self,
        asked: Option<Unconfirmed>,
        yes: bool,
    ) -> Result<Option<Next>, Text> {
        match asked {
            Some(step) if yes => return self.confirm(step),
            None if self.offer_to_me().is_some() => self.host.answer_offer(yes),
            _ => {}
        }
        Ok(None)
    }

    fn confirm(&mut self, step: Unconfirmed) -> Result<Option<Next>, Text> {
        step.control().check_among(&self.controls())?;
        match step {
            Unconfirmed::Resign(seat) => self.host.resign(seat)?,
            Unconfirmed::Draw => self.host.offer_draw()?,
            Unconfirmed::SeatComputer(seat) => self.seat_computer(seat)?,
            Unconfirmed::Takeback(seat) if self.host.takeback_seat() != Some(seat) => {
                return Err(Refusal::StaleOffer.text());
            }
            _ => return self.operate(step.control()),
        }
        Ok(None)
    }

    fn seat_computer(&self, seat: Seat) -> Result<(), Text> {
        if !self.host.permissions().replaceable().contains(&seat) {
            return Err(text!("cannot-seat-computer"));
        }
        self.host.send_to_server(GameCommand::SeatComputer {
            seat: seat.number(),
            level: STAND_IN.to_string(),
        })
    }
}
