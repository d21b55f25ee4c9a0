//! The library as an app lists it.

use std::collections::{HashMap, HashSet};

use starhop_career::{Facet, filter_choices};
use starhop_protocol::Labelled;
use starhop_store::{StoreError, Summary};

use crate::client::Client;
use crate::filters::Filters;
use crate::household::Household;

/// The list of saved games. Only the rows that are looked at are read, so its length hardly
/// matters.
///
/// ```
/// use starhop_client::{Client, Intent, Setup, Shelf, Time};
///
/// let folder = tempfile::tempdir()?;
/// let client = Client::new(folder.path().into(), Time::running(), || {});
/// client.start(&Setup::default()).send(Intent::Type("j4-k5".into()));
///
/// let mut shelf = Shelf::new(&client);
/// let id = shelf.row(0).ok_or("the first move saves a game")?.id;
/// shelf.rename(id, "Sunday's game");
/// shelf.search("Sunday");
/// assert_eq!(shelf.count(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Shelf {
    client: Client,
    search: String,
    filters: Filters,
    household: Household,
    ids: Vec<i64>,
    /// The rows read so far, by id.
    rows: HashMap<i64, Option<Summary>>,
    problem: Option<String>,
}

impl Shelf {
    /// Lists every saved game.
    pub fn new(client: &Client) -> Shelf {
        let mut shelf = Shelf {
            client: client.clone(),
            search: String::new(),
            filters: Filters::default(),
            household: Household::default(),
            ids: Vec::new(),
            rows: HashMap::new(),
            problem: None,
        };
        shelf.read_scoresheets();
        shelf.reload();
        shelf
    }

    /// Keeps the games whose title, players, rules or date hold the text.
    pub fn search(&mut self, text: &str) {
        self.search = text.to_owned();
        self.reload();
    }

    #[doc(hidden)]
    pub fn filters(&self) -> &Filters {
        &self.filters
    }

    /// Keeps the games that fit a choice from one of the [filters](Shelf::filters).
    #[doc(hidden)]
    pub fn narrow(&mut self, facet: Facet, choice: Labelled) {
        self.filters.choose(facet, choice);
        self.reload();
    }

    /// Without them the list still opens, and only has nothing to be narrowed by.
    fn read_scoresheets(&mut self) {
        self.household = Household::read(&self.client).unwrap_or_default();
        self.filters.choices = filter_choices(self.household.listed().map(|(_, game)| game));
    }

    fn reload(&mut self) {
        let found = self.client.library(|library| library.find(&self.search));
        self.problem = found.as_ref().err().map(StoreError::to_string);
        self.ids = found.unwrap_or_default();
        self.rows.clear();
        match self.filters.filter() {
            Ok(filter) if filter.keeps_all() => {}
            Ok(filter) => {
                let kept = self
                    .household
                    .listed()
                    .filter(|&(_, game)| filter.keeps(game));
                let kept: HashSet<i64> = kept.map(|(id, _)| id).collect();
                self.ids.retain(|id| kept.contains(id));
            }
            Err(reason) => self.problem = Some(reason.to_string()),
        }
    }

    /// The ids of the games that are kept, newest first.
    pub fn ids(&self) -> &[i64] {
        &self.ids
    }

    /// How many games the search found.
    pub fn count(&self) -> usize {
        self.ids.len()
    }

    /// Why the last search or change failed, if it did.
    pub fn problem(&self) -> Option<&str> {
        self.problem.as_deref()
    }

    /// `None` past the end, or if another app has deleted the game.
    pub fn row(&mut self, index: usize) -> Option<&Summary> {
        let &id = self.ids.get(index)?;
        self.rows
            .entry(id)
            .or_insert_with(|| self.client.library(|library| library.summary(id)).ok())
            .as_ref()
    }

    /// Gives a saved game a title.
    pub fn rename(&mut self, id: i64, title: &str) {
        let outcome = self.client.library(|library| library.rename(id, title));
        self.after_change(outcome);
    }

    /// Removes a game from the library.
    pub fn delete(&mut self, id: i64) {
        let outcome = self.client.library(|library| library.delete(id));
        self.after_change(outcome);
    }

    fn after_change(&mut self, outcome: Result<(), StoreError>) {
        self.read_scoresheets();
        self.reload();
        if let Err(error) = outcome {
            self.problem = Some(error.to_string());
        }
    }
}
