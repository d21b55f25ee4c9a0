//! A game as the server keeps it: the record, and who holds each seat.

use starhop_format::Record;
use starhop_protocol::OfferInfo;
use starhop_rules::{Game, Level, Seat, Strength};
use starhop_table::{Happening, HappeningKind, Millis, Player, Standpoint, Table};

use super::holder::Holder;
use super::state::{KeptNews, State};
use crate::ids::{GameId, PlayerId};
use crate::limits::MOVES_A_GAME;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hosted {
    pub(super) id: GameId,
    pub(super) is_public: bool,
    pub(super) record: Record,
    pub(super) state: State,
    /// One for each seat.
    holders: Vec<Holder>,
    /// Set if the record on disk has this many entries, and lacks nothing of this one but later moves.
    pub(super) entries_on_disk: Option<usize>,
}

impl Hosted {
    /// A game that begins at `now`.
    pub(super) fn new(
        record: Record,
        holders: Vec<Holder>,
        host: PlayerId,
        is_public: bool,
        now: Millis,
    ) -> Hosted {
        let state = State::new(host, now);
        let mut record = starhop_store::dated(record);
        // Two people may have one name, so the record alone cannot tell that there is only one.
        let mut people = holders.iter().filter(|&holder| *holder != Holder::Computer);
        if people
            .next()
            .is_some_and(|first| people.all(|other| other == first))
        {
            record.begin_rated();
        }
        Hosted::from_parts(GameId::random(), is_public, record, state, holders)
    }

    /// The game as it stood when `state` was saved.
    pub(super) fn from_parts(
        id: GameId,
        is_public: bool,
        mut record: Record,
        state: State,
        mut holders: Vec<Holder>,
    ) -> Hosted {
        let offer = state.offer.as_ref().and_then(OfferInfo::to_offer);
        record.table = record.table.with_revision(state.revision, offer);
        if !state.time_left.is_empty() {
            record.table = record.table.with_time_left(&state.time_left);
        }
        holders.resize(record.game().rules().players(), Holder::Open);
        let mut hosted = Hosted {
            id,
            is_public,
            record,
            state,
            holders,
            entries_on_disk: None,
        };
        hosted.settle(hosted.state.saved_at);
        hosted
    }

    /// Makes what follows from a change happen, and readies the game for saving.
    pub(super) fn settle(&mut self, now: Millis) {
        self.record.table.make_forced_passes(now);
        if self.game().entries().len() >= MOVES_A_GAME {
            // Refused only if the game is already over.
            let _ = self.record.cap(now);
        }
        self.close_idle_seats(now);
        // In a tournament a first move has the no-show time, however fast the clock.
        if self.is_full() && !(self.is_competing() && self.awaits_first_move()) {
            self.record.table.wake(now);
        } else {
            self.record.table.sleep(now);
        }
        if self.state.revision != self.table().revision() {
            self.state.revision = self.table().revision();
            self.state.moved_at = now;
        }
        self.follow_offer();
        self.forget_old_news();
        self.state.saved_at = now;
        let seats = self.game().rules().seats();
        let clocks = seats.filter_map(|seat| self.table().time_left(seat, now));
        self.state.time_left = clocks.collect();
    }

    /// Nobody can take an open seat that has no moves left to make, as when its partner has resigned.
    /// The table would wait for it for ever, so it goes to the computer.
    fn close_idle_seats(&mut self, now: Millis) {
        if self.is_over() {
            return;
        }
        let is_idle = |seat, holder: &Holder| holder.is_open() && !self.game().is_playing(seat);
        let idle: Vec<Seat> = self.seats_where(is_idle).collect();
        for seat in idle {
            self.sit(seat, Holder::Computer, Player::at_level(Level::Easy), now);
        }
    }

    /// Numbers a new offer, and tells of one that has gone with no answer.
    fn follow_offer(&mut self) {
        let standing = self.table().offer().map(OfferInfo::of);
        match (self.state.offer.take(), &standing) {
            (Some(old), Some(new)) if old.kind == new.kind && old.by == new.by => {}
            (_, Some(_)) => {
                self.state.offers += 1;
                self.forget_news(|happening| !happening.kind.is_seating());
            }
            (Some(old), None) => {
                if let Some(by) = Seat::from_number(old.by) {
                    self.tell(Happening::new(HappeningKind::OfferLapsed, by, None));
                }
            }
            (None, None) => {}
        }
        self.state.offer = standing;
    }

    /// Adds news, in place of the last about the same thing: offers, or who sits in that seat.
    pub(super) fn tell(&mut self, news: Happening) {
        if news.kind.is_seating() {
            self.forget_news(|old| old.kind.is_seating() && old.seat == news.seat);
        } else {
            self.forget_news(|old| !old.kind.is_seating());
        }
        let revision = self.table().revision();
        self.state.news.push(KeptNews::new(news, revision));
    }

    fn forget_news(&mut self, is_outdated: impl Fn(&Happening) -> bool) {
        let news = &mut self.state.news;
        news.retain(|kept| kept.happening().is_some_and(|old| !is_outdated(&old)));
    }

    fn forget_old_news(&mut self) {
        let lasts = self.table().news_lasts() as u64;
        let revision = self.table().revision();
        let goes_on = !self.is_over();
        let news = &mut self.state.news;
        news.retain(|kept| goes_on && kept.revision + lasts > revision);
    }

    /// The news, ending with what matters most: who has left the game or finished.
    pub(super) fn happenings(&self) -> Vec<Happening> {
        let kept = self.state.news.iter().filter_map(KeptNews::happening);
        kept.chain(self.table().happenings()).collect()
    }

    pub(crate) fn host(&self) -> &PlayerId {
        &self.state.host
    }

    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    pub(crate) fn table(&self) -> &Table {
        &self.record.table
    }

    pub(crate) fn game(&self) -> &Game {
        self.record.game()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.game().ending().is_some()
    }

    pub(super) fn seats(&self) -> impl Iterator<Item = (Seat, &Holder)> {
        self.game().rules().seats().zip(&self.holders)
    }

    pub(super) fn seats_where(
        &self,
        is_wanted: impl Fn(Seat, &Holder) -> bool,
    ) -> impl Iterator<Item = Seat> {
        let seats = self.seats();
        let wanted = seats.filter(move |&(seat, holder)| is_wanted(seat, holder));
        wanted.map(|(seat, _)| seat)
    }

    /// `None` if the game has no such seat.
    pub(super) fn holder(&self, seat: Seat) -> Option<&Holder> {
        self.holders.get(seat.index())
    }

    pub(super) fn person_in(&self, seat: Seat) -> Option<&PlayerId> {
        self.holder(seat)?.person()
    }

    pub(super) fn is_seated(&self, player: &PlayerId) -> bool {
        let mut people = self.holders.iter().filter_map(Holder::person);
        people.any(|person| person == player)
    }

    pub(super) fn is_full(&self) -> bool {
        !self.holders.iter().any(Holder::is_open)
    }

    /// Hands a seat over. The record is for the caller to change.
    pub(super) fn set_holder(&mut self, seat: Seat, holder: Holder, now: Millis) {
        if let Some(sitting) = self.holders.get_mut(seat.index()) {
            *sitting = holder;
            self.state.seated_at = now;
        }
    }

    pub(super) fn sit(&mut self, seat: Seat, holder: Holder, player: Player, now: Millis) {
        self.set_holder(seat, holder, now);
        self.record.table.seat_player(seat, player);
    }

    /// The players of two seats of the game change places. What was told of either seat is out of date.
    pub(super) fn exchange_seats(&mut self, one: Seat, other: Seat, now: Millis) {
        self.record.table.exchange_players(one, other);
        self.holders.swap(one.index(), other.index());
        self.state.seated_at = now;
        self.forget_news(|old| old.seat == one || old.seat == other);
    }

    /// The person who sits in a seat, or for whom it is kept.
    pub(super) fn owner(&self, seat: Seat) -> Option<&PlayerId> {
        self.person_in(seat).or(self.claimant(seat))
    }

    /// Each seat's owner, in the order of the seats.
    pub(crate) fn people(&self) -> Vec<PlayerId> {
        let owners = self.seats().filter_map(|(seat, _)| self.owner(seat));
        owners.cloned().collect()
    }

    /// Whom a seat is kept for: it is reserved for them, or the computer stands in for them.
    pub(super) fn claimant(&self, seat: Seat) -> Option<&PlayerId> {
        if let Some(Holder::Reserved(player)) = self.holder(seat) {
            return Some(player);
        }
        let mut replaced = self.state.replaced.iter();
        let replaced = replaced.find(|replaced| replaced.seat == seat.number())?;
        Some(&replaced.player)
    }

    /// How a player stands to this game, leaving aside who is present.
    pub(crate) fn standpoint(&self, player: &PlayerId) -> Standpoint {
        let held_by =
            |person| self.seats_where(move |seat, _| self.person_in(seat) == Some(person));
        let claimed = self.seats_where(|seat, _| self.claimant(seat) == Some(player));
        let reserved_for_others = self
            .seats_where(|_, holder| matches!(holder, Holder::Reserved(other) if other != player));
        let stand_ins =
            self.seats_where(|seat, holder| !holder.is_open() && self.claimant(seat).is_some());
        Standpoint::online(held_by(player))
            .with_host(player == self.host(), held_by(self.host()))
            .with_open(self.seats_where(|_, holder| holder.is_open()))
            .with_claims(claimed, reserved_for_others)
            .with_stand_ins(stand_ins)
            .with_sets_each(self.state.sets_each)
            .with_competing(self.is_competing())
            .with_rated(self.state.is_rated)
            .with_called_off(self.record.is_called_off())
    }

    pub(crate) fn computer_to_move(&self) -> Option<(Seat, Strength)> {
        let seat = self.game().turn()?;
        Some((seat, self.table().strength(seat)?))
    }
}
