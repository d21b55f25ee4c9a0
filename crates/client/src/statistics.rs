//! "Your record", as an app shows it.

use starhop_career::is_same_name;
use starhop_protocol::{KindTally, PlayerRecord, Tally};
use starhop_store::StoreError;
use starhop_words::{Text, say};

use crate::client::Client;
use crate::household::Household;

/// One of the few numbers that head a record.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Figure {
    pub label: String,
    pub value: String,
    /// A few words on what the value means.
    pub note: String,
}

/// One line of a table of results.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ResultRow {
    pub label: String,
    /// A level's rating, or else empty.
    pub note: String,
    pub results: Tally,
}

/// The records of the people who share a library, one of which is on show.
///
/// ```
/// use starhop_client::{Client, Statistics, Time};
///
/// let folder = tempfile::tempdir()?;
/// let client = Client::new(folder.path().into(), Time::running(), || {});
/// let statistics = Statistics::read(&client)?;
/// assert_eq!(statistics.record().results.games, 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Statistics {
    household: Household,
    people: Vec<String>,
    chosen: usize,
    record: PlayerRecord,
}

impl Statistics {
    /// Shows the first of the [people](Statistics::people).
    pub fn read(client: &Client) -> Result<Statistics, StoreError> {
        let household = Household::read(client)?;
        let mut statistics = Statistics {
            people: household.people(),
            household,
            chosen: 0,
            record: PlayerRecord::default(),
        };
        statistics.choose(0);
        Ok(statistics)
    }

    /// What to call everyone who has finished a game here. There is at least one, and the person whom the settings
    /// name comes first.
    pub fn people(&self) -> Vec<String> {
        let label = |name: &String| {
            if name.is_empty() {
                say!("name-you")
            } else {
                name.clone()
            }
        };
        self.people.iter().map(label).collect()
    }

    /// The place among the people of whoever is called so, in either case.
    pub fn find(&self, name: &str) -> Option<usize> {
        self.people()
            .iter()
            .position(|known| is_same_name(known, name))
    }

    /// The place among the people of the one on show.
    pub fn chosen(&self) -> usize {
        self.chosen
    }

    /// Shows another of the people.
    pub fn choose(&mut self, index: usize) {
        if let Some(name) = self.people.get(index) {
            self.chosen = index;
            self.record = self.household.career(name).record(name);
        }
    }

    /// What to call the record on show.
    pub fn title(&self) -> String {
        if self.record.name.is_empty() {
            return say!("stats-title");
        }
        say!("stats-title-of", name = &self.record.name)
    }

    /// The rating's first and last values in a sentence, once there are two.
    pub fn history_summary(&self) -> Option<String> {
        let [first, .., last] = &self.record.history[..] else {
            return None;
        };
        Some(say!(
            "stats-history-summary",
            first = first.rating.rating,
            since = Text::date(&first.date),
            last = last.rating.rating,
            until = Text::date(&last.date)
        ))
    }

    /// A row for each level that has been played, and one for people.
    pub fn by_level(&self) -> Vec<ResultRow> {
        let mut rows = Vec::new();
        for row in &self.record.by_level {
            rows.push(ResultRow {
                label: row.level.label.clone(),
                note: say!("stats-level-rating", rating = row.level.rating),
                results: row.results.clone(),
            });
        }
        if self.record.against_people.games > 0 {
            rows.push(ResultRow {
                label: say!("stats-people"),
                note: String::new(),
                results: self.record.against_people.clone(),
            });
        }
        rows
    }

    /// A row for each kind of game that has been played.
    pub fn by_kind(&self) -> Vec<ResultRow> {
        let row = |kind: &KindTally| ResultRow {
            label: kind.label.clone(),
            note: String::new(),
            results: kind.results.clone(),
        };
        self.record.by_kind.iter().map(row).collect()
    }

    /// All the figures.
    pub fn record(&self) -> &PlayerRecord {
        &self.record
    }

    /// The rating, the results, the highest level beaten and the next opponent.
    pub fn figures(&self) -> [Figure; 4] {
        let record = &self.record;
        [
            rating(record),
            results(record),
            highest_level(record),
            next_opponent(record),
        ]
    }
}

fn rating(record: &PlayerRecord) -> Figure {
    let label = say!("stats-rating");
    if record.rated_games == 0 {
        return Figure {
            label,
            value: say!("stats-none-yet"),
            note: say!("stats-no-rated-games"),
        };
    }
    let count = record.rated_games;
    Figure {
        label,
        value: say!(
            "stats-rating-value",
            rating = record.rating.rating,
            spread = 2 * record.rating.deviation
        ),
        note: if record.provisional {
            say!("stats-provisional", count = count)
        } else {
            say!("stats-rated-games", count = count)
        },
    }
}

fn results(record: &PlayerRecord) -> Figure {
    let results = &record.results;
    Figure {
        label: say!("stats-games"),
        value: results.games.to_string(),
        note: say!(
            "stats-tally",
            won = results.won,
            drawn = results.drawn,
            lost = results.lost
        ),
    }
}

fn highest_level(record: &PlayerRecord) -> Figure {
    let highest = record.highest_level_beaten.as_ref();
    Figure {
        label: say!("stats-highest-level"),
        value: highest.map_or_else(|| say!("stats-none-yet"), |level| level.label.clone()),
        note: say!("stats-without-help"),
    }
}

fn next_opponent(record: &PlayerRecord) -> Figure {
    Figure {
        label: say!("stats-matched-level"),
        value: record.matched_level.label.clone(),
        note: say!(
            "stats-matched-in-capture",
            level = record.matched_capture_level.level
        ),
    }
}
