//! Fetching a server's lists of games, and putting each game in words.

use std::collections::HashSet;
use std::time::Duration;

use starhop_protocol::{Listing, Listings, OnlineGame};
use starhop_table::printable;
use starhop_words::{Text, text};

use crate::client::Client;
use crate::job::Job;
use crate::net::{Api, Trouble};
use crate::versus::versus;

/// The server's long poll covers only public games, so both lists are simply fetched this often.
const REFRESH: Duration = Duration::from_secs(2);

/// A game in the lobby's lists.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LobbyRow {
    /// For [`Lobby::join`](crate::Lobby::join) or [`Lobby::watch`](crate::Lobby::watch).
    pub link: String,
    pub players: String,
    pub rules: String,
    /// Such as "Your turn" or "1 seat free".
    pub state: String,
    pub is_mine: bool,
    pub has_free_seat: bool,
}

/// A game of mine that has ended and is not yet in the library.
pub(super) struct Finished {
    pub(super) link: String,
    pub(super) game: OnlineGame,
}

pub(super) struct Lists {
    /// My games, then the other public ones.
    pub(super) rows: Vec<LobbyRow>,
    pub(super) finished: Vec<Finished>,
}

/// Fetches the lists again and again, until the job is dropped.
pub(super) fn follow(client: &Client, api: &Api) -> Job<Result<Lists, Trouble>> {
    let api = api.clone();
    // By id, since a server's address changes when it moves to https.
    let links = client.kept_links();
    let ids = links.iter().filter_map(|link| link.rsplit('/').next());
    let mut kept_ids = ids.map(str::to_owned).collect();
    Job::spawn(client.waker(), move |job| {
        while !job.stop.is_stopped() {
            job.report(fetch(&api, &mut kept_ids));
            std::thread::sleep(REFRESH);
        }
    })
}

fn fetch(api: &Api, kept_ids: &mut HashSet<String>) -> Result<Lists, Trouble> {
    let public: Listings = api.get("lobby")?;
    let mine: Listings = api.get("me/games")?;
    let mut rows = Vec::new();
    let mut finished = Vec::new();
    for listing in &mine.games {
        rows.push(row(api, listing, true));
        let link = api.link(&listing.id);
        if listing.ended.is_some() && !kept_ids.contains(&listing.id) {
            let game = api.game(&listing.id)?;
            finished.push(Finished { link, game });
        }
    }
    for listing in &public.games {
        if mine.games.iter().all(|own| own.id != listing.id) {
            rows.push(row(api, listing, false));
        }
    }
    // Only now that nothing can fail are these sure to be handed over.
    kept_ids.extend(finished.iter().map(|kept| kept.game.id.clone()));
    Ok(Lists { rows, finished })
}

fn row(api: &Api, listing: &Listing, is_mine: bool) -> LobbyRow {
    let players = versus(listing.names.iter().map(|name| name_or_gap(name)));
    LobbyRow {
        link: api.link(&listing.id),
        players: printable(&players.to_string()),
        rules: printable(&rules(listing).to_string()),
        state: printable(&state(api, listing).to_string()),
        is_mine,
        has_free_seat: listing.open_seats > 0 && listing.ended.is_none(),
    }
}

fn name_or_gap(name: &str) -> Text {
    if name.is_empty() {
        text!("lobby-nobody")
    } else {
        Text::from(name)
    }
}

fn rules(listing: &Listing) -> Text {
    let rules = Text::from(&listing.summary);
    match &listing.clock {
        Some(clock) => text!("client-rules-and-clock", rules = rules, clock = clock),
        None => rules,
    }
}

fn state(api: &Api, listing: &Listing) -> Text {
    if listing.ended.is_some() {
        return text!("lobby-finished");
    }
    if listing.waiting_for.is_some() && listing.waiting_for.as_deref() == api.my_id() {
        return text!("lobby-your-turn");
    }
    if listing.open_seats > 0 {
        return text!("lobby-free-seats", count = listing.open_seats);
    }
    let name = name_to_move(listing).unwrap_or_default();
    text!("status-to-move", name = name)
}

fn name_to_move(listing: &Listing) -> Option<Text> {
    let index = listing.turn?.checked_sub(1)?;
    Some(name_or_gap(listing.names.get(index)?))
}
