use starhop_career::Listed;
use starhop_format::{Scoresheet, SeatName};
use starhop_protocol::{Listing, PublishedListing, TableShape};
use starhop_rules::{Ending, Rules, Seat, Strength};
use starhop_table::{Player, TimeControl};
use starhop_words::{Text, say, text};

use crate::games::{CANCELLED, Holder};
use crate::http::AppAge;
use crate::ids::{GameId, PlayerId};

/// What a list knows of a game, before it is put into words.
pub(super) struct ListedGame {
    pub(super) id: GameId,
    pub(super) creator: PlayerId,
    pub(super) rules: Rules,
    pub(super) sets_each: bool,
    pub(super) is_rated: bool,
    pub(super) clock: Option<String>,
    pub(super) position: String,
    pub(super) moves: usize,
    pub(super) turn: Option<Seat>,
    pub(super) ending: Option<String>,
    pub(super) seats: Vec<ListedSeat>,
}

pub(super) struct ListedSeat {
    pub(super) player: Player,
    pub(super) strength: Option<Strength>,
    pub(super) place: Option<usize>,
    /// `None` if it was lost to damage.
    pub(super) holder: Option<Holder>,
}

impl ListedGame {
    /// An old app fetches each finished game that it is shown, and one refusal would cost it the
    /// whole list. So of the games that it cannot play, it sees only the unfinished ones.
    pub(super) fn listing_for(&self, app: AppAge) -> Option<PublishedListing> {
        let mut published = self.to_listing();
        if app.can_play(&self.rules) {
            return Some(published);
        }
        published.listing.summary = say!("api-update-to-play", rules = self.rules_label());
        self.ending.is_none().then_some(published)
    }

    /// As much of one as the rows hold, which is all that a filter reads.
    pub(super) fn scoresheet(&self) -> Scoresheet {
        let mut sheet = Scoresheet::blank(self.rules);
        sheet.is_called_off = self.is_called_off();
        for ((seat, listed), score) in self.rules.seats().zip(&self.seats).zip(&mut sheet.seats) {
            score.name = self.name_of(seat, listed);
            score.strength = listed.strength;
            score.place = listed.place;
        }
        sheet
    }

    /// The game as a reader's filter sees it.
    pub(super) fn seen_by<'a>(
        &self,
        reader: Option<&PlayerId>,
        sheet: &'a Scoresheet,
    ) -> Listed<'a> {
        let is_readers = |listed: &ListedSeat| {
            reader.is_some() && listed.holder.as_ref().and_then(Holder::person) == reader
        };
        let own = self
            .rules
            .seats()
            .zip(&self.seats)
            .filter(|(_, listed)| is_readers(listed));
        let seat = sheet.first_of_one_side(own.map(|(seat, _)| seat));
        Listed { sheet, seat }
    }

    fn is_called_off(&self) -> bool {
        self.ending.as_deref() == Some(CANCELLED)
    }

    fn name_of(&self, seat: Seat, listed: &ListedSeat) -> SeatName {
        SeatName::of_stand_in(&listed.player, seat, &self.rules).at(listed.strength)
    }

    pub(super) fn to_listing(&self) -> PublishedListing {
        let is_called_off = self.is_called_off();
        let mut listing = Listing {
            id: self.id.to_string(),
            rules: self.rules.to_string(),
            summary: self.rules_label().to_string(),
            names: self.names(),
            open_seats: self.open_seats(),
            moves: self.moves,
            turn: self.turn.map(Seat::number),
            waiting_for: self.person_to_move().map(PlayerId::to_string),
            position: self.position.clone(),
            clock: self.clock.clone(),
            ended: self.ending.clone(),
        };
        if is_called_off {
            // As the game itself says, in a word that every client knows.
            listing.ended = Some(Ending::Agreed.name().to_owned());
        }
        let mut published = PublishedListing::from(listing);
        published.host = self.creator.to_string();
        published.reserved_for = self.reserved_for();
        published.clock_label = self.clock_label();
        published.called_off = is_called_off;
        published.shape = TableShape::of(&self.rules);
        published.places = self.seats.iter().map(|seat| seat.place).collect();
        published.winners = self
            .scoresheet()
            .winners_text()
            .map(|words| words.to_string());
        published
    }

    fn rules_label(&self) -> Text {
        let rules = self.rules.label_for(self.sets_each);
        if self.is_rated {
            return Text::list([rules, text!("client-rated")]);
        }
        rules
    }

    /// How many more people can join.
    fn open_seats(&self) -> usize {
        let open = self.holders().filter(|&seat| *seat == Holder::Open).count();
        if !self.sets_each {
            return open;
        }
        open / self.rules.side_size()
    }

    fn holders(&self) -> impl Iterator<Item = &Holder> {
        self.seats.iter().filter_map(|seat| seat.holder.as_ref())
    }

    fn names(&self) -> Vec<String> {
        let mut names = Vec::new();
        for (seat, listed) in self.rules.seats().zip(&self.seats) {
            let name = self.name_of(seat, listed).text();
            names.push(match listed.holder {
                Some(Holder::Open) => String::new(),
                Some(Holder::Reserved(_)) => say!("name-reserved", name = name),
                _ => name.to_string(),
            });
        }
        names
    }

    fn person_to_move(&self) -> Option<&PlayerId> {
        let seat = self.seats.get(self.turn?.index())?;
        seat.holder.as_ref()?.person()
    }

    fn reserved_for(&self) -> Vec<String> {
        let mut players = Vec::new();
        for holder in self.holders() {
            if let Holder::Reserved(player) = holder {
                players.push(player.to_string());
            }
        }
        players
    }

    fn clock_label(&self) -> Option<String> {
        let clock = TimeControl::parse(self.clock.as_deref()?).ok()?;
        Some(clock.label().to_string())
    }
}
