//! Offers of a draw or a takeback, and their answers.
//!
//! Offers are numbered, and a request names the number that its sender saw. One that crosses another
//! on the way is then refused, instead of coming to mean something else.

use starhop_rules::Seat;
use starhop_table::{Command, Event, Happening, HappeningKind, OfferKind, Refusal};
use starhop_words::text;

use super::change::Change;
use crate::error::{Answer, ApiError};
use crate::ids::PlayerId;

impl Change<'_> {
    pub(super) fn offer(
        &mut self,
        who: &PlayerId,
        kind: &str,
        revision: u64,
        offers: u64,
    ) -> Answer<()> {
        let seats = self.seats_of(who)?;
        let Some(kind) = OfferKind::from_name(kind) else {
            return Err(ApiError::invalid(text!("api-unknown-offer")));
        };
        let key = format!("{who}:{}:{revision}:{offers}", kind.name());
        if !self.hosted.state.offer_keys.insert(key) {
            return Ok(());
        }
        let table = self.hosted.table();
        let is_current = table.revision() == revision && self.hosted.state.offers == offers;
        if !is_current || table.offer().is_some() {
            return Err(Refusal::StaleOffer.into());
        }
        let by = match kind {
            OfferKind::Draw => None,
            OfferKind::Takeback => table.takeback_seat(&self.hosted.standpoint(who)),
        };
        self.agree(who, by.unwrap_or(seats[0]), kind)
    }

    pub(super) fn answer(&mut self, who: &PlayerId, number: u64, accept: bool) -> Answer<()> {
        let seats = self.seats_of(who)?;
        let key = format!("{who}:{accept}:{number}");
        if !self.hosted.state.offer_keys.insert(key) {
            return Ok(());
        }
        match self.hosted.table().offer() {
            Some(offer) if self.hosted.state.offers == number && accept => {
                self.agree(who, seats[0], offer.kind)
            }
            Some(_) if self.hosted.state.offers == number => self.decline(who),
            _ => Err(Refusal::StaleOffer.into()),
        }
    }

    /// The commands `draw` and `takeback`, which name no offer.
    pub(super) fn offer_or_agree(
        &mut self,
        who: &PlayerId,
        kind: OfferKind,
        revision: u64,
    ) -> Answer<()> {
        let seats = self.seats_of(who)?;
        self.check_revision(revision)?;
        self.agree(who, seats[0], kind)
    }

    pub(super) fn decline(&mut self, who: &PlayerId) -> Answer<()> {
        let seats = self.seats_of(who)?;
        self.apply_as_answer(seats[0], Command::Decline)
    }

    /// Applies a person's command. If that ends the standing offer, they have turned it down.
    pub(super) fn apply_as_answer(&mut self, seat: Seat, command: Command) -> Answer<()> {
        let table = &mut self.hosted.record.table;
        let offer = table.offer().cloned();
        table.apply(seat, command, self.now)?;
        if let Some(offer) = offer
            && table.offer().is_none()
        {
            self.close_offer(HappeningKind::of_refusal(&offer, seat), seat);
        }
        Ok(())
    }

    fn agree(&mut self, who: &PlayerId, seat: Seat, kind: OfferKind) -> Answer<()> {
        let standpoint = self.hosted.standpoint(who);
        let table = &mut self.hosted.record.table;
        let asker = match table.offer() {
            Some(offer) if offer.kind == kind => offer.by,
            _ => seat,
        };
        if table.agree_beginning_with(&standpoint, seat, kind, self.now)? == Event::TakenBack {
            self.hosted.record.fit_tags_to_moves();
            self.hosted.record.note_takeback();
            self.close_offer(HappeningKind::TookBack, asker);
        }
        Ok(())
    }

    fn close_offer(&mut self, fate: HappeningKind, seat: Seat) {
        // Otherwise it would count as having lapsed.
        self.hosted.state.offer = None;
        self.hosted.tell(Happening::new(fate, seat, None));
    }
}
