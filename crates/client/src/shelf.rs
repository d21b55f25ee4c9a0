use std::collections::HashMap;

use starhop_store::Summary;

use crate::Client;

/// The list of saved games. Only the rows that are looked at are read, so its length hardly matters.
pub struct Shelf {
    client: Client,
    search: String,
    ids: Vec<i64>,
    rows: HashMap<i64, Option<Summary>>,
    problem: Option<String>,
}

impl Shelf {
    pub fn new(client: &Client) -> Shelf {
        let mut shelf = Shelf {
            client: client.clone(),
            search: String::new(),
            ids: Vec::new(),
            rows: HashMap::new(),
            problem: None,
        };
        shelf.search("");
        shelf
    }

    /// Keeps the games whose title, players, rules or date hold the text.
    pub fn search(&mut self, text: &str) {
        let found = self.client.library(|library| library.find(text));
        self.problem = found.as_ref().err().map(ToString::to_string);
        (self.search, self.ids) = (text.to_owned(), found.unwrap_or_default());
        self.rows.clear();
    }

    pub fn count(&self) -> usize {
        self.ids.len()
    }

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

    pub fn rename(&mut self, id: i64, title: &str) {
        self.changed(self.client.library(|library| library.rename(id, title)));
    }

    pub fn delete(&mut self, id: i64) {
        self.changed(self.client.library(|library| library.delete(id)));
    }

    fn changed(&mut self, outcome: Result<(), starhop_store::StoreError>) {
        self.search(&self.search.clone());
        self.problem = outcome
            .err()
            .map(|error| error.to_string())
            .or(self.problem.take());
    }
}
