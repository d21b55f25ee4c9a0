//! Fetching a server's lists of games, and putting each game in words.

use std::collections::HashSet;
use std::time::Duration;

use starhop_protocol::{
    FilterChoices, Listing, PublishedGame, PublishedListing, PublishedListings,
};
use starhop_rules::Rules;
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
    /// Whether to offer joining: a seat is reserved for me, or free in a game that is not mine.
    pub may_join: bool,
}

/// A game of mine that has ended and is not yet in the library.
pub(super) struct Finished {
    pub(super) link: String,
    pub(super) game: PublishedGame,
}

pub(super) struct Lists {
    /// My games, then the other public ones. In each, those that I can act on come first.
    pub(super) rows: Vec<LobbyRow>,
    pub(super) finished: Vec<Finished>,
    pub(super) choices: FilterChoices,
}

/// Fetches the lists again and again, until the job is dropped. `query` narrows the rows, unless it is empty.
pub(super) fn follow(client: &Client, api: &Api, query: String) -> Job<Result<Lists, Trouble>> {
    let api = api.clone();
    // By id, since a server's address changes when it moves to https.
    let links = client.kept_links();
    let ids = links.iter().filter_map(|link| link.rsplit('/').next());
    let mut kept_ids = ids.map(str::to_owned).collect();
    Job::spawn(client.waker(), move |job| {
        while !job.stop.is_stopped() {
            job.report(fetch(&api, &query, &mut kept_ids));
            std::thread::sleep(REFRESH);
        }
    })
}

fn fetch(api: &Api, query: &str, kept_ids: &mut HashSet<String>) -> Result<Lists, Trouble> {
    let mut public: PublishedListings = api.get("lobby")?;
    let mut mine: PublishedListings = api.get("me/games")?;
    let choices = together(&mine.filters, &public.filters);
    let mut finished = Vec::new();
    // Oldest first, since they are rated in the order in which they are kept.
    for game in mine.games.iter().rev() {
        let Listing { id, ended, .. } = &game.listing;
        if ended.is_some() && !game.called_off && !kept_ids.contains(id) {
            finished.push(Finished {
                link: api.link(id),
                game: api.game(id)?,
            });
        }
    }
    let own_ids: HashSet<String> = mine
        .games
        .iter()
        .map(|game| game.listing.id.clone())
        .collect();
    if !query.is_empty() {
        public = api.get(&format!("lobby?{query}"))?;
        mine = api.get(&format!("me/games?{query}"))?;
    }
    mine.games.sort_by_key(|game| !awaits_me(api, game));
    // The first release's server leaves full games in front.
    public
        .games
        .sort_by_key(|game| game.listing.open_seats == 0);
    public
        .games
        .retain(|game| !own_ids.contains(&game.listing.id));
    let own_rows = mine.games.iter().map(|game| row(api, game, true));
    let public_rows = public.games.iter().map(|game| row(api, game, false));
    let rows = own_rows.chain(public_rows).collect();
    // Only now that nothing can fail are these sure to be handed over.
    kept_ids.extend(finished.iter().map(|kept| kept.game.game.id.clone()));
    Ok(Lists {
        rows,
        finished,
        choices,
    })
}

/// The menus leave out what is there twice.
fn together(mine: &FilterChoices, public: &FilterChoices) -> FilterChoices {
    let mut both = mine.clone();
    both.result.extend_from_slice(&public.result);
    both.opponent.extend_from_slice(&public.opponent);
    both.rules.extend_from_slice(&public.rules);
    both
}

fn row(api: &Api, game: &PublishedListing, is_mine: bool) -> LobbyRow {
    let listing = &game.listing;
    let names: Vec<Text> = listing.names.iter().map(|name| name_or_gap(name)).collect();
    // A newer server's rules may be unreadable, and then everyone is named alone.
    let without_teams = Rules::default().for_players(names.len());
    let players = versus(&listing.rules.parse().unwrap_or(without_teams), &names);
    let has_free_seat = listing.open_seats > 0 && listing.ended.is_none();
    LobbyRow {
        link: api.link(&listing.id),
        players: printable(&players.to_string()),
        rules: printable(&rules(listing).to_string()),
        state: printable(&state(api, game).to_string()),
        is_mine,
        has_free_seat,
        may_join: has_seat_for_me(api, game) || (has_free_seat && !is_mine),
    }
}

fn awaits_me(api: &Api, game: &PublishedListing) -> bool {
    has_seat_for_me(api, game) || is_my_turn(api, &game.listing)
}

fn has_seat_for_me(api: &Api, game: &PublishedListing) -> bool {
    let is_reserved = game.reserved_for.iter().any(|id| api.my_id() == Some(id));
    is_reserved && game.listing.ended.is_none()
}

fn is_my_turn(api: &Api, listing: &Listing) -> bool {
    listing.waiting_for.is_some() && listing.waiting_for.as_deref() == api.my_id()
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
    let Some(clock) = &listing.clock else {
        return rules;
    };
    text!("client-rules-and-clock", rules = rules, clock = clock)
}

fn state(api: &Api, game: &PublishedListing) -> Text {
    let listing = &game.listing;
    if game.called_off {
        return text!("lobby-called-off");
    }
    if let Some(winners) = &game.winners {
        return winners.into();
    }
    if listing.ended.is_some() {
        return text!("lobby-finished");
    }
    if has_seat_for_me(api, game) {
        return text!("lobby-reserved-for-you");
    }
    if is_my_turn(api, listing) {
        return text!("lobby-your-turn");
    }
    if listing.open_seats > 0 {
        return text!("lobby-free-seats", count = listing.open_seats);
    }
    if !game.reserved_for.is_empty() {
        return text!("lobby-reserved-seats", count = game.reserved_for.len());
    }
    let name = name_to_move(listing).unwrap_or_default();
    text!("status-to-move", name = name)
}

fn name_to_move(listing: &Listing) -> Option<Text> {
    let index = listing.turn?.checked_sub(1)?;
    Some(name_or_gap(listing.names.get(index)?))
}
