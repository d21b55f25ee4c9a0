//! What a person may do at a table now. Every app draws its buttons from this.

use starhop_rules::Seat;

use crate::{OfferKind, Refusal, Standpoint, Table};

/// Something that a person may or may not be allowed to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Act {
    Move,
    Hint,
    /// Go back a move: at once on a shared screen, and by asking online.
    Undo,
    OfferDraw,
    /// Agree to the standing offer.
    Accept,
    /// Refuse or withdraw the standing offer.
    Decline,
    Resign,
    Pause,
    Resume,
    /// Review the game on one's own device, or play on from one of its positions. That is fair when
    /// nobody else plays in it, or it is over.
    Consult,
    /// Have the server review the finished game.
    Review,
    Rematch,
    Chat,
    /// Take a free seat, or a reserved one.
    Join,
    /// Give up one's seat before play, or decline a reserved one.
    Leave,
    /// Call the game off before play.
    Cancel,
    /// Take one's seat back from the computer.
    Reclaim,
    /// Say something that only one's partners can read.
    PartnerChat,
}

impl Act {
    const ALL: [Act; 18] = [
        Act::Move,
        Act::Hint,
        Act::Undo,
        Act::OfferDraw,
        Act::Accept,
        Act::Decline,
        Act::Resign,
        Act::Pause,
        Act::Resume,
        Act::Consult,
        Act::Review,
        Act::Rematch,
        Act::Chat,
        Act::Join,
        Act::Leave,
        Act::Cancel,
        Act::Reclaim,
        Act::PartnerChat,
    ];

    /// The word that the server's API uses.
    pub fn name(self) -> &'static str {
        match self {
            Act::Move => "move",
            Act::Hint => "hint",
            Act::Undo => "undo",
            Act::OfferDraw => "offer_draw",
            Act::Accept => "accept",
            Act::Decline => "decline",
            Act::Resign => "resign",
            Act::Pause => "pause",
            Act::Resume => "resume",
            Act::Consult => "consult",
            Act::Review => "review",
            Act::Rematch => "rematch",
            Act::Chat => "chat",
            Act::Join => "join",
            Act::Leave => "leave",
            Act::Cancel => "cancel",
            Act::Reclaim => "reclaim",
            Act::PartnerChat => "partner_chat",
        }
    }
}

/// What one person may do at a table, as it stood when they asked.
///
/// ```
/// use starhop_rules::{Game, Seat};
/// use starhop_table::{Act, Standpoint, Table};
///
/// let two_people = Table::new(Game::new("classic".parse()?), Vec::new(), None, 0);
/// let first = two_people.permissions(&Standpoint::online([Seat::FIRST]));
/// assert!(first.allows(Act::Move));
/// assert!(!first.allows(Act::Hint));
/// # Ok::<(), starhop_rules::BadRules>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Permissions {
    acts: Vec<Act>,
    replaceable: Vec<Seat>,
    choosable: Vec<Seat>,
    arrangeable: Vec<Seat>,
}

impl Permissions {
    pub fn allows(&self, act: Act) -> bool {
        self.acts.contains(&act)
    }

    pub fn acts(&self) -> &[Act] {
        &self.acts
    }

    /// The seats of others that this person may give to the computer.
    pub fn replaceable(&self) -> &[Seat] {
        &self.replaceable
    }

    /// The free seats that this person may take, or move to.
    pub fn choosable(&self) -> &[Seat] {
        &self.choosable
    }

    /// The seats among which this person, as the host, may move anyone.
    pub fn arrangeable(&self) -> &[Seat] {
        &self.arrangeable
    }
}

impl Table {
    /// Everything that a person may do now.
    pub fn permissions(&self, who: &Standpoint) -> Permissions {
        let acts = Act::ALL.into_iter().filter(|&act| self.allows(who, act));
        let seats = self.game().rules().seats();
        let replaceable =
            seats.filter(|&seat| !who.holds(seat) && self.check_replacement(who, seat).is_ok());
        Permissions {
            acts: acts.collect(),
            replaceable: replaceable.collect(),
            choosable: self.seats_to_choose(who),
            arrangeable: self.seats_to_arrange(who),
        }
    }

    /// Whether a person may have a hint, or why not.
    #[doc(hidden)]
    pub fn check_hint(&self, who: &Standpoint) -> Result<(), Refusal> {
        if self.has_other_people(who) {
            return Err(Refusal::NoHints);
        }
        if who.is_competing {
            return Err(Refusal::Competing);
        }
        if !self.is_turn_of(who) {
            return Err(Refusal::NotYourTurn);
        }
        if self.is_paused() {
            return Err(Refusal::Paused);
        }
        Ok(())
    }

    /// Whether a person may ask for a rematch, or why not.
    #[doc(hidden)]
    pub fn check_rematch(&self, who: &Standpoint) -> Result<(), Refusal> {
        if who.is_online && who.own.is_empty() {
            return Err(Refusal::NotSeated);
        }
        if who.is_competing {
            return Err(Refusal::Competing);
        }
        if self.game().ending().is_none() {
            return Err(Refusal::NotOver);
        }
        if who.is_called_off {
            return Err(Refusal::CalledOff);
        }
        Ok(())
    }

    fn allows(&self, who: &Standpoint, act: Act) -> bool {
        let is_over = self.game().ending().is_some();
        let is_seated = !who.own.is_empty();
        let is_playing = self.contending_seats(who).next().is_some();
        let is_free_to_offer = is_playing && self.offer().is_none() && !self.waits_for_people(who);
        let can_offer = |kind| is_free_to_offer && self.check_offer(who, kind).is_ok();
        match act {
            Act::Move => self.is_turn_of(who) && !self.is_paused(),
            Act::Hint => self.check_hint(who).is_ok(),
            Act::Undo if who.is_online => {
                can_offer(OfferKind::Takeback) && self.takeback_seat(who).is_some()
            }
            Act::Undo => self.undo_point().is_some(),
            Act::OfferDraw => {
                can_offer(OfferKind::Draw)
                    && self.players().len() > 1
                    && !self.game().is_last_round()
            }
            Act::Accept => self.waits_for_answer(who),
            Act::Decline => is_playing && self.offer().is_some(),
            Act::Resign => {
                let can_walk_away = self.allows(who, Act::Leave) || self.allows(who, Act::Cancel);
                is_playing && !(can_walk_away && self.waits_for_people(who))
            }
            Act::Pause => {
                // Otherwise the game already waits for the people at the screen.
                let mut seats = self.contending_seats(who);
                let has_moves_to_make = seats.any(|seat| self.game().is_playing(seat));
                let goes_on_alone = self.time_control().is_some() || !has_moves_to_make;
                !who.is_online && !is_over && !self.is_paused() && goes_on_alone
            }
            Act::Resume => !who.is_online && self.is_paused(),
            Act::Consult => is_over || !(self.has_other_people(who) || who.is_competing),
            Act::Review => is_over && !who.is_called_off,
            Act::Rematch => self.check_rematch(who).is_ok(),
            Act::Chat => who.is_online && is_seated,
            Act::Join => {
                let seats = self.seats_to_join(who).unwrap_or_default();
                seats.iter().any(|&seat| who.open.contains(seat))
            }
            Act::Leave => who.is_online && self.seats_to_leave(who).is_ok(),
            Act::Cancel => self.has_other_people(who) && self.check_cancellation(who).is_ok(),
            Act::Reclaim => self.seats_to_reclaim(who).next().is_some(),
            Act::PartnerChat => self.has_partner_to_talk_to(who),
        }
    }

    /// A person who is home keeps their say for as long as a partner plays.
    pub(crate) fn contending_seats(&self, who: &Standpoint) -> impl Iterator<Item = Seat> {
        let seats = self.game().rules().seats();
        seats.filter(|&seat| who.holds(seat) && self.game().is_contending(seat))
    }

    fn has_partner_to_talk_to(&self, who: &Standpoint) -> bool {
        let rules = self.game().rules();
        let is_other_person = |seat| {
            let is_seated = self.player(seat).is_person() && !who.open.contains(seat);
            let is_own = who.holds(seat) || who.claimed.contains(seat);
            (is_seated || who.stand_ins.contains(seat)) && !is_own
        };
        let mut own_seats = rules.seats().filter(|&seat| who.holds(seat));
        let Some(first) = own_seats.next() else {
            return false;
        };
        // Someone who plays on two sides could not tell which of them would read a line.
        let has_one_side = own_seats.all(|seat| rules.is_same_side(first, seat));
        has_one_side && rules.partners(first).any(is_other_person)
    }

    fn is_turn_of(&self, who: &Standpoint) -> bool {
        self.game().turn().is_some_and(|seat| who.holds(seat))
    }

    /// An open seat counts, since a person will take it.
    fn has_other_people(&self, who: &Standpoint) -> bool {
        let mut seats = self.game().rules().seats();
        seats.any(|seat| self.player(seat).is_person() && !who.holds(seat))
    }

    fn waits_for_answer(&self, who: &Standpoint) -> bool {
        let Some(offer) = self.offer() else {
            return false;
        };
        self.contending_seats(who)
            .any(|seat| !offer.agreed.contains(&seat))
    }
}
