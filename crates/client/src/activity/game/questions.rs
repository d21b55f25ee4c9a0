//! What the player is asked to say yes or no to, and what each answer does.

use starhop_protocol::GameCommand;
use starhop_rules::Seat;
use starhop_table::{Act, Offer, OfferKind};
use starhop_words::{Text, text};

use super::state::{Play, STAND_IN, Unconfirmed};

impl Play {
    /// A step of my own comes before another player's offer.
    pub(super) fn question(&self) -> Option<Text> {
        match self.unconfirmed {
            Some(Unconfirmed::Resign) => Some(self.resign_question()),
            Some(Unconfirmed::Draw) => Some(self.draw_question()),
            Some(Unconfirmed::SeatComputer) => {
                let seat = self.replaceable_seat()?;
                Some(text!("question-seat-computer", seat = seat.number()))
            }
            None => self.offer_question(),
        }
    }

    fn resign_question(&self) -> Text {
        match self.host.my_seats()[..] {
            [first, _, ..] => {
                let name = self.host.record().seat_name(first);
                text!("question-resign-for", name = name)
            }
            _ => text!("question-resign"),
        }
    }

    fn draw_question(&self) -> Text {
        if self.host.connection().is_some() {
            text!("question-offer-draw")
        } else if self.host.my_seats().len() > 1 {
            text!("question-all-draw")
        } else {
            text!("question-end-as-draw")
        }
    }

    fn offer_question(&self) -> Option<Text> {
        let offer = self.offer_to_me()?;
        let name = self.host.record().seat_name(offer.by);
        Some(match offer.kind {
            OfferKind::Draw => text!("question-accept-draw", name = name),
            OfferKind::Takeback => text!("question-allow-takeback", name = name),
        })
    }

    /// Another player's offer that I have yet to answer.
    fn offer_to_me(&self) -> Option<&Offer> {
        let offer = self.table().offer()?;
        self.host.permissions().allows(Act::Accept).then_some(offer)
    }

    fn replaceable_seat(&self) -> Option<Seat> {
        self.host.permissions().replaceable().first().copied()
    }

    /// `asked` is the step of my own that was waiting, if any.
    pub(super) fn answer(&mut self, asked: Option<Unconfirmed>, yes: bool) -> Result<(), Text> {
        match asked {
            Some(step) if yes => self.confirm(step),
            Some(_) => Ok(()),
            None => self.answer_offer(yes),
        }
    }

    fn confirm(&mut self, step: Unconfirmed) -> Result<(), Text> {
        match step {
            Unconfirmed::Resign => self.host.resign(),
            Unconfirmed::Draw => self.host.offer_draw(),
            Unconfirmed::SeatComputer => {
                let Some(seat) = self.replaceable_seat() else {
                    return Err(text!("cannot-seat-computer"));
                };
                self.host.send_to_server(GameCommand::SeatComputer {
                    seat: seat.number(),
                    level: STAND_IN.to_string(),
                })
            }
        }
    }

    fn answer_offer(&self, yes: bool) -> Result<(), Text> {
        let Some(offer) = self.offer_to_me() else {
            return Ok(());
        };
        if yes {
            self.host.agree_online(offer.kind)
        } else {
            self.host.send_to_server(GameCommand::Decline)
        }
    }
}
