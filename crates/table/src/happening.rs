//! What has just happened at a table, and would otherwise pass without a word.

use starhop_rules::{Action, Seat};
use starhop_words::{Text, text};

use crate::{Offer, OfferKind, Table};

/// The kinds of [`Happening`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HappeningKind {
    Resigned,
    TimedOut,
    /// The seat's side has finished, and the others play on: for places, or to the end of the round.
    Finished,
    DrawDeclined,
    DrawWithdrawn,
    TakebackDeclined,
    TakebackWithdrawn,
    /// The seat's offer ended without an answer, because the table changed.
    OfferLapsed,
    TookBack,
    Joined,
    Left,
    /// The computer took the seat of a person.
    Replaced,
    /// That person took it back.
    Returned,
    /// The seat is home, and its partners play on.
    Home,
    /// Someone came to this seat from another, before play.
    Moved,
}

const NAMES: [(HappeningKind, &str); 15] = [
    (HappeningKind::Resigned, "resigned"),
    (HappeningKind::TimedOut, "timed_out"),
    (HappeningKind::Finished, "finished"),
    (HappeningKind::DrawDeclined, "draw_declined"),
    (HappeningKind::DrawWithdrawn, "draw_withdrawn"),
    (HappeningKind::TakebackDeclined, "takeback_declined"),
    (HappeningKind::TakebackWithdrawn, "takeback_withdrawn"),
    (HappeningKind::OfferLapsed, "offer_lapsed"),
    (HappeningKind::TookBack, "took_back"),
    (HappeningKind::Joined, "joined"),
    (HappeningKind::Left, "left"),
    (HappeningKind::Replaced, "replaced"),
    (HappeningKind::Returned, "returned"),
    (HappeningKind::Home, "home"),
    (HappeningKind::Moved, "moved"),
];

impl HappeningKind {
    /// The word that the server's API uses.
    pub fn name(self) -> &'static str {
        let entry = NAMES.iter().find(|(kind, _)| *kind == self);
        entry.map_or("", |(_, name)| name)
    }

    /// `None` for a word that this version does not know.
    pub fn from_name(wanted: &str) -> Option<HappeningKind> {
        let entry = NAMES.iter().find(|(_, name)| *name == wanted);
        entry.map(|(kind, _)| *kind)
    }

    /// Whether it is about who sits in a seat.
    #[doc(hidden)]
    pub fn is_seating(self) -> bool {
        use HappeningKind::{Joined, Left, Moved, Replaced, Returned};
        matches!(self, Joined | Left | Moved | Replaced | Returned)
    }

    /// What a seat does to an offer by turning it down.
    #[doc(hidden)]
    pub fn of_refusal(offer: &Offer, seat: Seat) -> HappeningKind {
        let had_agreed = offer.agreed.contains(&seat);
        match (offer.kind, had_agreed) {
            (OfferKind::Draw, true) => HappeningKind::DrawWithdrawn,
            (OfferKind::Draw, false) => HappeningKind::DrawDeclined,
            (OfferKind::Takeback, true) => HappeningKind::TakebackWithdrawn,
            (OfferKind::Takeback, false) => HappeningKind::TakebackDeclined,
        }
    }
}

/// Something that everyone at a table should be told of.
///
/// ```
/// use starhop_rules::{Game, Seat};
/// use starhop_table::{Command, HappeningKind, Table};
///
/// let mut table = Table::new(Game::new("classic,players=3".parse()?), Vec::new(), None, 0);
/// table.apply(Seat::FIRST, Command::Resign, 0)?;
/// assert_eq!(table.happenings()[0].kind, HappeningKind::Resigned);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Happening {
    pub kind: HappeningKind,
    pub seat: Seat,
    /// Who it is about, where the seat's name would not say so: they may have left it.
    pub name: Option<String>,
}

#[doc(hidden)]
impl Happening {
    pub fn new(kind: HappeningKind, seat: Seat, name: Option<String>) -> Happening {
        Happening { kind, seat, name }
    }

    /// In whole sentences, calling the person by `name`.
    pub fn text(&self, table: &Table, name: Text) -> Text {
        let rules = table.game().rules();
        let is_race = !rules.is_capture();
        let team = rules.side(self.seat).label();
        match self.kind {
            HappeningKind::Resigned if rules.has_teams() => {
                text!("news-resigned-team", name = name, team = team)
            }
            HappeningKind::TimedOut if rules.has_teams() => {
                text!("news-timed-out-team", name = name, team = team)
            }
            HappeningKind::Finished if table.game().is_last_round() => {
                text!("news-finished-last-round", name = name)
            }
            HappeningKind::Resigned if is_race => text!("news-resigned-race", name = name),
            HappeningKind::Resigned => text!("news-resigned", name = name),
            HappeningKind::TimedOut if is_race => text!("news-timed-out-race", name = name),
            HappeningKind::TimedOut => text!("news-timed-out", name = name),
            HappeningKind::Finished => {
                let place = table.game().place(self.seat).unwrap_or(1);
                let place = text!("place", place = place);
                text!("news-finished", name = name, place = place)
            }
            HappeningKind::DrawDeclined => text!("news-draw-declined", name = name),
            HappeningKind::DrawWithdrawn => text!("news-draw-withdrawn", name = name),
            HappeningKind::TakebackDeclined => text!("news-takeback-declined", name = name),
            HappeningKind::TakebackWithdrawn => text!("news-takeback-withdrawn", name = name),
            HappeningKind::OfferLapsed => text!("news-offer-lapsed", name = name),
            HappeningKind::TookBack => text!("news-took-back", name = name),
            HappeningKind::Joined => text!("news-joined", name = name),
            HappeningKind::Left => text!("news-left", name = name),
            HappeningKind::Replaced => text!("news-replaced", name = name),
            HappeningKind::Returned => text!("news-returned", name = name),
            HappeningKind::Home => text!("news-home", name = name),
            HappeningKind::Moved if rules.has_teams() => {
                text!("news-moved-team", name = name, team = team)
            }
            HappeningKind::Moved => text!("news-moved", name = name),
        }
    }
}

impl Table {
    /// Who has resigned, run out of time or finished lately, in a game that goes on.
    pub fn happenings(&self) -> Vec<Happening> {
        let game = self.game();
        let mut happenings = Vec::new();
        if game.ending().is_some() {
            return happenings;
        }
        let older = self.entries_before_news();
        for entry in &game.entries()[older..] {
            if let Some((kind, seat)) = departure_by(&entry.action) {
                happenings.push(Happening::new(kind, seat, None));
            }
        }
        for seat in self.finishers() {
            let is_first_of_side = game.rules().side(seat).first_seat() == seat;
            if game.is_contending(seat) && game.was_playing(seat, older) {
                happenings.push(Happening::new(HappeningKind::Home, seat, None));
            }
            if !game.is_contending(seat) && game.was_contending(seat, older) && is_first_of_side {
                happenings.push(Happening::new(HappeningKind::Finished, seat, None));
            }
        }
        happenings
    }

    /// For how many moves something stays news: until everyone has had a turn with it in view.
    #[doc(hidden)]
    pub fn news_lasts(&self) -> usize {
        self.players().len()
    }

    /// How a seat's side left the game, if one of its seats resigned or ran out of time.
    #[doc(hidden)]
    pub fn departure(&self, seat: Seat) -> Option<HappeningKind> {
        let (kind, leaver) = departure_by(&self.game().placing_entry(seat)?.action)?;
        let rules = self.game().rules();
        rules.is_same_side(leaver, seat).then_some(kind)
    }

    /// The seats that have filled their target, unless their side has left since.
    pub(crate) fn finishers(&self) -> impl Iterator<Item = Seat> {
        let seats = self.game().rules().seats();
        seats.filter(|&seat| self.game().is_home(seat) && self.departure(seat).is_none())
    }

    fn entries_before_news(&self) -> usize {
        let entries = self.game().entries().iter().enumerate();
        let mut latest_moves = entries.rev().filter(|(_, entry)| entry.as_move().is_some());
        match latest_moves.nth(self.news_lasts() - 1) {
            Some((index, _)) => index,
            None => 0,
        }
    }
}

fn departure_by(action: &Action) -> Option<(HappeningKind, Seat)> {
    match *action {
        Action::Resign(seat) => Some((HappeningKind::Resigned, seat)),
        Action::Timeout(seat) => Some((HappeningKind::TimedOut, seat)),
        _ => None,
    }
}
