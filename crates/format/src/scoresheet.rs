//! The few facts of a game that lists and statistics need, which are far quicker to read than its record.

use serde::{Deserialize, Serialize};
use starhop_rules::{Ending, Game, Rules, Seat, Side, Strength};
use starhop_table::Table;
use starhop_words::{Text, text};

use crate::{Record, SeatName};

/// Who played a game and how it went. It serves Starhop's own crates, and is not promised to others.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq)]
pub struct Scoresheet {
    pub rules: Rules,
    /// One for each seat of the rules.
    pub seats: Vec<SeatScore>,
    pub is_rated: bool,
    pub is_called_off: bool,
    /// It was played to the goal or the last hop.
    pub is_played_out: bool,
    /// It did not have the usual start, or was taken up from another game.
    pub is_set_up: bool,
    /// A hint or a takeback is known of, or a computer played for a person or beside them.
    pub is_aided: bool,
    /// The rough accuracy of a lone person's moves.
    pub quality: Option<u8>,
}

#[doc(hidden)]
#[derive(Clone, Debug, PartialEq)]
pub struct SeatScore {
    pub name: SeatName,
    /// `None` for a person.
    pub strength: Option<Strength>,
    /// The record marks it as played at this device.
    pub is_own: bool,
    /// Given once the game is over, unless it was called off or is a study.
    pub place: Option<usize>,
    /// How far its side ended behind the winner.
    pub margin: Option<u32>,
    pub moves: u32,
}

impl Record {
    #[doc(hidden)]
    pub fn scoresheet(&self) -> Scoresheet {
        let game = self.game();
        let places = game
            .places()
            .filter(|_| !self.is_called_off() && !self.is_study());
        let margins = self.margins();
        let mut seats = Vec::new();
        for seat in game.rules().seats() {
            let own_entries = game.entries().iter().filter(|entry| entry.turn == seat);
            seats.push(SeatScore {
                name: self.name_of(seat),
                strength: self.table.strength(seat),
                is_own: self.is_tagged_as_own(seat),
                place: places.as_ref().map(|places| places[seat.index()]),
                margin: margins.as_ref().and_then(|margins| margins[seat.index()]),
                moves: own_entries
                    .filter(|entry| entry.as_move().is_some())
                    .count() as u32,
            });
        }
        Scoresheet {
            rules: *game.rules(),
            seats,
            is_rated: self.is_rated(),
            is_called_off: self.is_called_off(),
            is_played_out: matches!(game.ending(), Some(Ending::Goal | Ending::NoHops)),
            is_set_up: self.is_set_up(),
            is_aided: self.is_aided(),
            quality: self.quality(),
        }
    }
}

impl Scoresheet {
    /// That of a game which nobody has sat down to.
    pub fn blank(rules: Rules) -> Scoresheet {
        let table = Table::new(Game::new(rules), Vec::new(), None, 0);
        Record::new(table).scoresheet()
    }

    pub fn by_seat(&self) -> impl Iterator<Item = (Seat, &SeatScore)> + Clone {
        self.rules.seats().zip(&self.seats)
    }

    /// The seats of the other sides.
    pub fn rivals_of(&self, seat: Seat) -> impl Iterator<Item = &SeatScore> + Clone {
        let rivals = self
            .by_seat()
            .filter(move |&(other, _)| !self.rules.is_same_side(seat, other));
        rivals.map(|(_, score)| score)
    }

    /// The first of a player's seats, unless they had none or played against themselves.
    pub fn first_of_one_side(&self, mut seats: impl Iterator<Item = Seat>) -> Option<Seat> {
        let first = seats.next()?;
        seats
            .all(|seat| self.rules.is_same_side(first, seat))
            .then_some(first)
    }

    /// Who won, in a few words for a list. Solitaire has no winner, and nor has a game with no result.
    pub fn winners_text(&self) -> Option<Text> {
        let is_first = |side: &Side| self.seats[side.first_seat().index()].place == Some(1);
        let winners: Vec<Side> = self.rules.sides().filter(is_first).collect();
        match winners[..] {
            [] => None,
            _ if self.rules.sides().len() == 1 => None,
            [winner] => Some(self.victory_of(winner)),
            _ if winners.len() == self.rules.sides().len() => Some(text!("outcome-draw")),
            _ => Some(text!("outcome-shared", count = winners.len())),
        }
    }

    fn victory_of(&self, side: Side) -> Text {
        let all_names: Vec<SeatName> = self.seats.iter().map(|seat| seat.name.clone()).collect();
        let names = SeatName::on_side(&all_names, &self.rules, side);
        let is_shared = |name: &SeatName| {
            self.rivals_of(side.first_seat())
                .any(|rival| rival.name == *name)
        };
        let beat_only_people = self
            .rivals_of(side.first_seat())
            .all(|rival| rival.strength.is_none());
        let name = match &names[..] {
            [SeatName::You] => return text!("listed-you-won"),
            // The game's title has its level.
            [SeatName::Computer(_) | SeatName::ComputerAt(_)] if beat_only_people => {
                return text!("listed-computer-won");
            }
            _ if !names.iter().all(is_shared) => Text::all_of(names.iter().map(SeatName::text)),
            [name] if !self.rules.has_teams() => {
                name.text_with_seat(side.first_seat(), &self.rules)
            }
            _ => side.label(),
        };
        text!("listed-winner", name = name)
    }

    /// One line that is the same in every language.
    pub fn code(&self) -> String {
        let stored = Stored {
            rules: self.rules.to_string(),
            seats: self.seats.iter().map(SeatScore::stored).collect(),
            rated: self.is_rated,
            called_off: self.is_called_off,
            played_out: self.is_played_out,
            set_up: self.is_set_up,
            aided: self.is_aided,
            quality: self.quality,
        };
        serde_json::to_string(&stored).unwrap_or_default()
    }

    /// Reads what [`Scoresheet::code`] wrote.
    pub fn from_code(code: &str) -> Option<Scoresheet> {
        let stored: Stored = serde_json::from_str(code).ok()?;
        let rules: Rules = stored.rules.parse().ok()?;
        let seats: Option<Vec<SeatScore>> = stored.seats.iter().map(SeatScore::read).collect();
        Some(Scoresheet {
            rules,
            seats: seats.filter(|seats| seats.len() == rules.players())?,
            is_rated: stored.rated,
            is_called_off: stored.called_off,
            is_played_out: stored.played_out,
            is_set_up: stored.set_up,
            is_aided: stored.aided,
            quality: stored.quality,
        })
    }
}

/// Databases hold this as JSON, so new fields need defaults.
#[derive(Serialize, Deserialize)]
struct Stored {
    rules: String,
    seats: Vec<StoredSeat>,
    rated: bool,
    called_off: bool,
    played_out: bool,
    set_up: bool,
    aided: bool,
    quality: Option<u8>,
}

#[derive(Serialize, Deserialize)]
struct StoredSeat {
    name: String,
    level: Option<usize>,
    own: bool,
    place: Option<usize>,
    margin: Option<u32>,
    moves: u32,
}

impl SeatScore {
    fn stored(&self) -> StoredSeat {
        StoredSeat {
            name: self.name.code(),
            level: self.strength.map(Strength::number),
            own: self.is_own,
            place: self.place,
            margin: self.margin,
            moves: self.moves,
        }
    }

    fn read(stored: &StoredSeat) -> Option<SeatScore> {
        Some(SeatScore {
            name: SeatName::from_code(&stored.name)?,
            strength: stored.level.and_then(Strength::new),
            is_own: stored.own,
            place: stored.place,
            margin: stored.margin,
            moves: stored.moves,
        })
    }
}
