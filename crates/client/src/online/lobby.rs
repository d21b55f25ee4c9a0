//! Finding, making and joining games on a server.

use std::collections::HashSet;
use std::time::Duration;

use starhop_protocol::{Credentials, Failure, Listing, Listings, OnlineGame, Profile, SeatKind};
use starhop_table::printable;

use super::Joined;
use super::api::{Api, Trouble};
use super::link::Link;
use crate::job::Job;
use crate::session::sentence;
use crate::{Client, Session, Setup};

/// The server's long poll covers only public games, so both lists are simply fetched this often.
const REFRESH: Duration = Duration::from_secs(2);

/// A game in the lobby's lists.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LobbyRow {
    pub link: String,
    pub players: String,
    pub rules: String,
    /// Such as "Your turn" or "1 seat free".
    pub state: String,
    pub is_mine: bool,
    pub has_free_seat: bool,
}

/// The server's answer to a visit: who I am there, and the game to open if any.
type Arrival = (Api, Result<Option<OnlineGame>, Trouble>);

struct Listed {
    rows: Vec<LobbyRow>,
    /// Games for the library, each with its link.
    finished: Vec<(String, OnlineGame)>,
}

/// One server's games. The name to play under is the one in the settings.
pub struct Lobby {
    client: Client,
    api: Option<Api>,
    arriving: Option<Job<Arrival>>,
    listing: Option<Job<Result<Listed, Trouble>>>,
    rows: Vec<LobbyRow>,
    problem: Option<String>,
    /// Why the lists are not up to date.
    lost: Option<String>,
    /// The token of the link that was opened last.
    last_token: Option<String>,
}

fn row(api: &Api, game: &Listing, is_mine: bool) -> LobbyRow {
    let name = |name: &String| {
        if name.is_empty() {
            "…".to_owned()
        } else {
            name.clone()
        }
    };
    let state = match (game.open_seats, &game.waiting_for) {
        _ if game.ended.is_some() => "Finished".into(),
        (_, Some(player)) if api.me.as_ref().is_some_and(|me| me.id == *player) => {
            "Your turn".into()
        }
        (0, _) => format!(
            "{} to move",
            game.turn
                .and_then(|seat| game.names.get(seat.wrapping_sub(1)))
                .map(name)
                .unwrap_or_default()
        ),
        (1, _) => "1 seat free".into(),
        (free, _) => format!("{free} seats free"),
    };
    LobbyRow {
        link: api.link(&game.id),
        players: printable(
            &game
                .names
                .iter()
                .take(6)
                .map(name)
                .collect::<Vec<_>>()
                .join(" v "),
        ),
        rules: printable(
            &[Some(&game.summary), game.clock.as_ref()]
                .into_iter()
                .flatten()
                .cloned()
                .collect::<Vec<_>>()
                .join(", "),
        ),
        state: printable(&state),
        is_mine,
        has_free_seat: game.open_seats > 0 && game.ended.is_none(),
    }
}

/// My games, then the other public ones, and those of mine that have ended and are not among `kept`.
fn list(api: &Api, kept: &mut HashSet<String>) -> Result<Listed, Trouble> {
    let public: Listings = api.get("lobby")?;
    let mine: Listings = api.get("me/games")?;
    let others = public
        .games
        .iter()
        .filter(|game| mine.games.iter().all(|own| own.id != game.id));
    let rows = mine
        .games
        .iter()
        .map(|game| row(api, game, true))
        .chain(others.map(|game| row(api, game, false)))
        .collect();
    let ended = mine
        .games
        .iter()
        .filter(|game| game.ended.is_some() && !kept.contains(&api.link(&game.id)));
    let fetched =
        ended.map(|game| Ok((api.link(&game.id), api.get(&format!("games/{}", game.id))?)));
    let finished: Vec<(String, OnlineGame)> = fetched.collect::<Result<_, Trouble>>()?;
    kept.extend(finished.iter().map(|(link, _)| link.clone()));
    Ok(Listed { rows, finished })
}

impl Lobby {
    pub fn new(client: &Client) -> Lobby {
        Lobby {
            client: client.clone(),
            api: None,
            arriving: None,
            listing: None,
            rows: Vec::new(),
            problem: None,
            lost: None,
            last_token: None,
        }
    }

    /// Goes to a server's address, adopts a private link, or opens an invitation, taking a free seat in it.
    pub fn join(&mut self, link: &str) {
        self.visit(link, |api, id| {
            let Some(id) = id else { return Ok(None) };
            let game: OnlineGame = api.get(&format!("games/{id}"))?;
            let has_free_seat = game.seats.iter().any(|seat| seat.kind == SeatKind::Open);
            match has_free_seat.then(|| api.post(&format!("games/{id}/join"), &())) {
                Some(Err(trouble)) if !trouble.is("full") => Err(trouble),
                joined => Ok(Some(joined.and_then(Result::ok).unwrap_or(game))),
            }
        });
    }

    /// Opens a game without taking a seat.
    pub fn watch(&mut self, link: &str) {
        self.visit(link, |api, id| {
            id.map(|id| api.get(&format!("games/{id}"))).transpose()
        });
    }

    /// Makes a game on the server that the settings name. `key` is empty unless the server wants one.
    pub fn create(&mut self, setup: &Setup, key: &str) {
        let (request, server) = (setup.request(key), self.client.settings().server.clone());
        self.visit(&server, move |api, _| api.post("games", &request).map(Some));
    }

    fn visit(
        &mut self,
        link: &str,
        then: impl FnOnce(&Api, Option<String>) -> Result<Option<OnlineGame>, Trouble> + Send + 'static,
    ) {
        let link = match Link::parse(link) {
            Ok(link) => link,
            Err(reason) => return self.problem = Some(sentence(&reason)),
        };
        let saved = self
            .client
            .library(|library| library.note(&identity_key(&link.server)))
            .ok()
            .flatten();
        let known = self
            .api
            .as_ref()
            .filter(|api| api.server == link.server)
            .and_then(|api| api.me.clone());
        let me: Option<Credentials> = known.or_else(|| serde_json::from_str(&saved?).ok());
        let name =
            Some(self.client.settings().name.trim().to_owned()).filter(|name| !name.is_empty());
        let is_confirmed =
            std::mem::replace(&mut self.last_token, link.token.clone()) == link.token;
        self.problem = None;
        self.arriving = Some(Job::spawn(&self.client.waker, move |job| {
            let mut api = Api::new(&link.server, me);
            let signed_in = match link.token {
                Some(token) => adopt(&mut api, token, is_confirmed),
                None => api.sign_in(name.as_deref()),
            };
            let outcome = signed_in.and_then(|()| then(&api, link.game));
            job.report((api, outcome));
        }));
    }

    /// Takes in what the server has said. Returns a session once a game has opened.
    pub fn poll(&mut self) -> Option<Session> {
        while let Some(listed) = self.listing.as_ref().and_then(Job::take) {
            self.lost = listed
                .as_ref()
                .err()
                .map(|trouble| printable(&sentence(&trouble.to_string())));
            let Ok(Listed { rows, finished }) = listed else {
                continue;
            };
            self.rows = rows;
            for (link, table) in finished
                .iter()
                .filter_map(|(link, game)| Some((link, game.to_table(0).ok()?)))
            {
                self.problem = self
                    .client
                    .keep(link, &table)
                    .err()
                    .map(|error| error.to_string())
                    .or(self.problem.take());
            }
        }
        let (api, outcome) = self.arriving.as_ref()?.take()?;
        self.arriving = None;
        if !matches!(outcome, Err(Trouble::Unreachable(_))) {
            self.settle_at(&api);
        }
        let opened = outcome.map_err(|trouble| trouble.to_string());
        let session = opened.and_then(|game| {
            game.map(|game| Session::online(&self.client, Joined { api, game }))
                .transpose()
        });
        session
            .map_err(|reason| self.problem = Some(printable(&sentence(&reason))))
            .ok()?
    }

    /// Remembers a server and who I am there, and begins to follow its lists.
    fn settle_at(&mut self, api: &Api) {
        self.client
            .change_settings(|settings| settings.server.clone_from(&api.server));
        if let Some(Ok(me)) = api.me.as_ref().map(serde_json::to_string)
            && let Err(error) = self
                .client
                .library(|library| library.set_note(&identity_key(&api.server), &me))
        {
            self.problem = Some(format!("Your seat may be lost when you quit. {error}"));
        }
        let (following, mut kept) = (api.clone(), self.client.kept());
        self.api = Some(api.clone());
        self.listing = Some(Job::spawn(&self.client.waker, move |job| {
            while !job.stop.is_stopped() {
                job.report(list(&following, &mut kept));
                std::thread::sleep(REFRESH);
            }
        }));
    }

    pub fn is_connected(&self) -> bool {
        self.api.is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.arriving.is_some()
    }

    pub fn problem(&self) -> Option<&str> {
        self.problem.as_deref().or(self.lost.as_deref())
    }

    pub fn rows(&self) -> &[LobbyRow] {
        &self.rows
    }

    /// The secret link that carries my identity on this server to another device or app.
    pub fn private_link(&self) -> Option<String> {
        let api = self.api.as_ref()?;
        Some(printable(&format!(
            "{}#me={}",
            api.server,
            api.me.as_ref()?.token
        )))
    }
}

fn identity_key(server: &str) -> String {
    format!("identity:{server}")
}

/// Becomes the token's player, if the server knows it. Giving up seats in unfinished games takes a second try.
fn adopt(api: &mut Api, token: String, is_confirmed: bool) -> Result<(), Trouble> {
    let profile: Profile = Api::new(
        &api.server,
        Some(Credentials {
            id: String::new(),
            token: token.clone(),
        }),
    )
    .get("me")?;
    let has_games = || {
        api.get::<Listings>("me/games")
            .is_ok_and(|mine| mine.games.iter().any(|game| game.ended.is_none()))
    };
    if !is_confirmed && api.me.as_ref().is_some_and(|me| me.id != profile.id) && has_games() {
        let message = "this link is another player's, and you have unfinished games here. To keep your seats in them, \
                       note your own private link first; then open this link again";
        return Err(Trouble::Refused(Failure {
            error: "other_player".into(),
            message: message.into(),
        }));
    }
    api.me = Some(Credentials {
        id: profile.id,
        token,
    });
    Ok(())
}
