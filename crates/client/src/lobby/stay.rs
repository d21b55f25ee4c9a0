//! Being at a server as one player, and keeping up with its lists.

use starhop_career::Facet;
use starhop_protocol::{Credentials, Labelled};
use starhop_table::printable;

use super::lists::{self, Finished, Lists, LobbyRow};
use super::sign_in::{KnownPlayer, other_players};
use crate::client::Client;
use crate::filters::Filters;
use crate::job::Job;
use crate::net::{Api, Trouble};

pub(super) struct Stay {
    pub(super) api: Api,
    pub(super) rows: Vec<LobbyRow>,
    pub(super) filters: Filters,
    /// The other players that I have been here.
    pub(super) others: Vec<KnownPlayer>,
    listing: Job<Result<Lists, Trouble>>,
    finding_others: Job<Vec<KnownPlayer>>,
    /// Why the lists are not up to date.
    lists_problem: Option<String>,
    /// Why a finished game is not in the library.
    keeping_problem: Option<String>,
    standing: Standing,
}

/// What the server has made of my token.
#[derive(Clone, Copy, PartialEq)]
enum Standing {
    /// If it is refused from the start, signing in again would only make player after player.
    Unproven,
    Accepted,
    /// It was accepted before, so the server is back on other data.
    Rejected,
}

impl Stay {
    /// `tokens` are all that I have for this server. The rows of an `earlier` stay as the same
    /// player are shown until new ones come.
    pub(super) fn begin(
        client: &Client,
        api: &Api,
        tokens: Vec<Credentials>,
        earlier: Option<Stay>,
    ) -> Stay {
        let earlier = earlier.filter(|earlier| earlier.api.me == api.me);
        let (rows, filters) = earlier
            .map(|earlier| (earlier.rows, earlier.filters))
            .unwrap_or_default();
        let asker = api.clone();
        Stay {
            api: api.clone(),
            rows,
            others: Vec::new(),
            listing: lists::follow(client, api, filters.query()),
            filters,
            finding_others: Job::spawn(client.waker(), move |job| {
                job.report(other_players(&asker, &tokens));
            }),
            lists_problem: None,
            keeping_problem: None,
            standing: Standing::Unproven,
        }
    }

    /// The rows follow once the server has answered.
    pub(super) fn narrow(&mut self, client: &Client, facet: Facet, choice: Labelled) {
        self.filters.choose(facet, choice);
        self.listing = lists::follow(client, &self.api, self.filters.query());
    }

    /// Takes in what the server has said.
    pub(super) fn poll(&mut self, client: &Client) {
        while let Some(fetched) = self.listing.take() {
            match fetched {
                Ok(lists) => self.take_lists(client, lists),
                Err(trouble) => self.miss_lists(&trouble),
            }
        }
        if let Some(others) = self.finding_others.take() {
            self.others = others;
        }
    }

    fn take_lists(&mut self, client: &Client, lists: Lists) {
        self.standing = Standing::Accepted;
        self.lists_problem = None;
        self.rows = lists.rows;
        self.filters.choices = lists.choices;
        for Finished { link, game } in lists.finished {
            if let Err(error) = client.keep(&link, &game, self.api.my_id()) {
                self.keeping_problem = Some(error.to_string());
            }
        }
    }

    fn miss_lists(&mut self, trouble: &Trouble) {
        self.lists_problem = Some(printable(&trouble.text().sentence().to_string()));
        if trouble.has_code("unauthorized") && self.standing == Standing::Accepted {
            self.standing = Standing::Rejected;
        }
    }

    /// Whether it is time to sign in again. It says so once.
    pub(super) fn take_rejection(&mut self) -> bool {
        let is_rejected = self.standing == Standing::Rejected;
        if is_rejected {
            self.standing = Standing::Unproven;
        }
        is_rejected
    }

    pub(super) fn problem(&self) -> Option<&str> {
        let problem = self.lists_problem.as_ref();
        problem
            .or(self.keeping_problem.as_ref())
            .map(String::as_str)
    }
}
