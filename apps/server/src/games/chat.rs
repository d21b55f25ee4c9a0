//! What is said at a table, to everyone or among partners.

use starhop_protocol::ChatLine;
use starhop_rules::Seat;
use starhop_table::{Act, Refusal, is_blank, printable};
use starhop_words::text;

use super::change::Change;
use super::store::Said;
use crate::error::{Answer, ApiError};
use crate::ids::PlayerId;
use crate::limits::CHAT_CHARACTERS;

enum Audience {
    Everyone,
    /// With the ids of those whom the speaker takes them to be.
    Partners(Option<Vec<String>>),
}

impl Change<'_> {
    pub(super) fn chat(&mut self, who: &PlayerId, typed: &str, key: Option<String>) -> Answer<()> {
        self.say(who, Audience::Everyone, typed, key)
    }

    pub(super) fn partner_chat(
        &mut self,
        who: &PlayerId,
        typed: &str,
        key: Option<String>,
        meant_for: Option<Vec<String>>,
    ) -> Answer<()> {
        self.say(who, Audience::Partners(meant_for), typed, key)
    }

    fn say(
        &mut self,
        who: &PlayerId,
        audience: Audience,
        typed: &str,
        key: Option<String>,
    ) -> Answer<()> {
        let seat = self.seats_of(who)?[0];
        let line = printable(typed).trim().to_owned();
        if is_blank(&line) || line.chars().count() > CHAT_CHARACTERS {
            let reason = text!("api-chat-length", most = CHAT_CHARACTERS);
            return Err(ApiError::invalid(reason));
        }
        if self.is_repeat(who, key) {
            return Ok(());
        }
        let readers = match audience {
            Audience::Everyone => None,
            Audience::Partners(meant_for) => {
                let partners = self.partners_of(who, seat)?;
                if let Some(meant_for) = meant_for {
                    check_readers(who, &partners, &meant_for)?;
                }
                Some(partners)
            }
        };
        self.hosted.state.chat_count += 1;
        let line = ChatLine {
            number: self.hosted.state.chat_count,
            seat: seat.number(),
            name: self.hosted.table().player(seat).name.clone(),
            text: line,
        };
        self.said = Some(Said {
            line,
            speaker: who.clone(),
            readers,
        });
        Ok(())
    }

    /// The people on a seat's side now. Whoever moves to it later never reads what was said before.
    fn partners_of(&self, who: &PlayerId, seat: Seat) -> Answer<Vec<PlayerId>> {
        let hosted = &self.hosted;
        let permissions = hosted.table().permissions(&hosted.standpoint(who));
        if !permissions.allows(Act::PartnerChat) {
            return Err(Refusal::NoPartner.into());
        }
        let rules = hosted.game().rules();
        let seats = rules.seats_of(rules.side(seat));
        Ok(seats
            .filter_map(|seat| hosted.owner(seat))
            .cloned()
            .collect())
    }
}

/// A secret that crossed a change of seats must not reach someone who was a rival when it was sent.
fn check_readers(speaker: &PlayerId, readers: &[PlayerId], meant_for: &[String]) -> Answer<()> {
    let mut others = readers.iter().filter(|&reader| reader != speaker);
    if others.all(|reader| meant_for.contains(&reader.to_string())) {
        return Ok(());
    }
    Err(ApiError::conflict("refused", text!("api-partners-changed")))
}
