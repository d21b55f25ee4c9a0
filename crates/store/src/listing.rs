//! How a saved game is listed and searched for, without reading its record.
//!
//! A row keeps what people typed and a code for each seat's name. They are put into words only
//! when they are shown or searched. A row with no `seats` is as version 1 of the library wrote it,
//! with its words already in `title` and `search`.

use std::cell::RefCell;
use std::collections::HashMap;

use rusqlite::{Connection, Row};
use starhop_format::{Record, Scoresheet, SeatName};
use starhop_rules::{Ending, Position};
use starhop_words::{Language, Text};

use crate::date::{ListedAt, day_of};

/// In the `ended` column, for a game that has no result.
const CALLED_OFF: &str = "called-off";
/// Likewise for a study, so that it is never the game to continue.
const STUDY: &str = "study";

/// What the `ended` column holds.
pub(crate) fn ending_code(record: &Record) -> Option<&'static str> {
    if record.is_study() {
        return Some(STUDY);
    }
    if record.is_called_off() {
        return Some(CALLED_OFF);
    }
    record.ending().map(Ending::name)
}

/// The columns that name a game.
pub(crate) struct Listing {
    /// Empty unless someone gave the game a title.
    pub(crate) title: String,
    /// A line for each seat.
    pub(crate) seats: String,
    /// What a search looks in after the title and the names: the rules and the date, in lower case.
    pub(crate) search: String,
    /// The code of its scoresheet.
    pub(crate) sheet: String,
}

impl Listing {
    pub(crate) fn of(record: &Record) -> Listing {
        let codes: Vec<String> = record.seat_names().iter().map(SeatName::code).collect();
        let rules = record.game().rules();
        // A game is found by its date as it is listed, however the tag spells it.
        let date = match day_of(record) {
            Some(day) => day.to_string(),
            None => record.tag("Date").unwrap_or("").to_owned(),
        };
        Listing {
            title: record.given_title().unwrap_or_default(),
            seats: codes.join("\n"),
            search: format!("{rules} {date}").to_lowercase(),
            sheet: record.scoresheet().code(),
        }
    }
}

fn read_seats(seats: &str) -> Vec<SeatName> {
    seats.lines().filter_map(SeatName::from_code).collect()
}

/// What a list shows of a saved game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// What [`Library::load`](crate::Library::load) takes.
    pub id: i64,
    /// The local date and time of the last save, or 00:00 on the day that an imported game was played.
    pub updated: String,
    /// The title that the game was given, or else who played.
    pub title: String,
    /// Rules text.
    pub rules: String,
    /// `None` if the row is damaged.
    pub position: Option<Position>,
    /// How many moves have been made.
    pub moves: u32,
    /// The name of the game's ending, once it is over.
    pub ended: Option<String>,
    /// Whether it was cancelled, and so has no result. Its ending is then `agreed`.
    pub is_called_off: bool,
    /// Whether its moves were only tried out. It then has no ending.
    pub is_study: bool,
    /// By seat, once the game has a result. 1 is best.
    pub places: Option<Vec<usize>>,
    /// Who won, in a few words. Solitaire has no winner.
    pub winners: Option<String>,
}

impl Summary {
    /// Selects what [`Summary::read`] needs.
    pub(crate) const SELECT: &str =
        "SELECT id, updated, title, seats, rules, position, moves, ended, sheet FROM games";

    pub(crate) fn read(row: &Row<'_>) -> rusqlite::Result<Summary> {
        let rules: String = row.get("rules")?;
        let mut title: String = row.get("title")?;
        if title.is_empty() {
            let seats: Option<String> = row.get("seats")?;
            let names = read_seats(&seats.unwrap_or_default());
            title = SeatName::heading_under(&rules.parse().unwrap_or_default(), &names).to_string();
        }
        let position: String = row.get("position")?;
        let mut ended: Option<String> = row.get("ended")?;
        let is_called_off = ended.as_deref() == Some(CALLED_OFF);
        if is_called_off {
            ended = Some(Ending::Agreed.name().to_owned());
        }
        let is_study = ended.take_if(|code| code == STUDY).is_some();
        let sheet = row
            .get_ref("sheet")?
            .as_str()
            .ok()
            .and_then(Scoresheet::from_code);
        let places = |sheet: &Scoresheet| sheet.seats.iter().map(|seat| seat.place).collect();
        let winners = sheet.as_ref().and_then(Scoresheet::winners_text);
        Ok(Summary {
            id: row.get("id")?,
            updated: ListedAt(row.get("updated")?).shown(),
            title,
            position: read_position(&rules, &position),
            rules,
            moves: row.get("moves")?,
            ended,
            is_called_off,
            is_study,
            places: sheet.as_ref().and_then(places),
            winners: winners.map(|winners| winners.to_string()),
        })
    }
}

impl Summary {
    /// Its rules in words, or as they were written if this release cannot read them.
    #[doc(hidden)]
    pub fn rules_label(&self) -> Text {
        self.position.map_or_else(
            || Text::from(&self.rules),
            |position| position.rules().label(),
        )
    }
}

fn read_position(rules: &str, position: &str) -> Option<Position> {
    Position::parse(rules.parse().ok()?, position).ok()
}

/// A game's seats in words, in lower case.
#[derive(Debug)]
struct SeatWords {
    language: Language,
    heading: String,
    names: String,
}

impl SeatWords {
    fn of(seats: &str) -> SeatWords {
        let names = read_seats(seats);
        let words: Vec<String> = names.iter().map(|name| name.text().to_string()).collect();
        SeatWords {
            language: Language::spoken(),
            heading: SeatName::heading(&names).to_string().to_lowercase(),
            names: words.join(" ").to_lowercase(),
        }
    }
}

/// Searches the games by the words that a player sees.
#[derive(Debug, Default)]
pub(crate) struct Finder {
    /// By the `seats` column. A search runs on each keystroke, and wording every game each time
    /// would be too slow.
    worded: RefCell<HashMap<String, SeatWords>>,
}

impl Finder {
    /// The ids of the games that hold the text, newest first.
    pub(crate) fn find(&self, connection: &Connection, text: &str) -> rusqlite::Result<Vec<i64>> {
        let wanted = text.trim().to_lowercase();
        if wanted.is_empty() {
            let sql = "SELECT id FROM games ORDER BY updated DESC, id DESC";
            let mut statement = connection.prepare_cached(sql)?;
            return statement.query_map([], |row| row.get(0))?.collect();
        }
        // The index holds all four columns, so no record is read.
        let sql = "SELECT id, title, seats, search FROM games ORDER BY updated DESC, id DESC";
        let mut statement = connection.prepare_cached(sql)?;
        let mut rows = statement.query([])?;
        let mut found = Vec::new();
        let mut words = String::new();
        let may_be_date = Language::spoken() != Language::ENGLISH
            && wanted.starts_with(|first: char| first.is_ascii_digit());
        while let Some(row) = rows.next()? {
            words.clear();
            if let Some(seats) = text_at(row, 2) {
                self.push_names(&mut words, text_at(row, 1).unwrap_or(""), seats);
            }
            let rules_and_date = text_at(row, 3).unwrap_or("");
            words += rules_and_date;
            if may_be_date && let Some((_, day)) = rules_and_date.split_once(' ') {
                words += &format!(" {}", Text::date(day));
            }
            if words.contains(&wanted) {
                found.push(row.get(0)?);
            }
        }
        Ok(found)
    }

    /// Adds a game's title and then its players' names, each followed by a space.
    fn push_names(&self, words: &mut String, title: &str, seats: &str) {
        let mut worded = self.worded.borrow_mut();
        let seat_words = match worded.get(seats) {
            Some(known) if known.language == Language::spoken() => known,
            _ => worded
                .entry(seats.to_owned())
                .insert_entry(SeatWords::of(seats))
                .into_mut(),
        };
        if title.is_empty() {
            words.push_str(&seat_words.heading);
        } else {
            words.push_str(&title.to_lowercase());
        }
        words.push(' ');
        words.push_str(&seat_words.names);
        words.push(' ');
    }
}

/// `None` unless the column holds text, so that one damaged row does not fail a whole search.
pub(crate) fn text_at<'row>(row: &'row Row<'_>, column: usize) -> Option<&'row str> {
    row.get_ref(column).ok()?.as_str().ok()
}
