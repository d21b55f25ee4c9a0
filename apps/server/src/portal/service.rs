use std::sync::Arc;

use starhop_protocol::portal::{PortalButton, PortalPage};
use starhop_words::{say, text};

use super::parts::{marked_if, to_page};
use crate::accounts::Accounts;
use crate::admin::Admins;
use crate::error::{Answer, ApiError};
use crate::games::Games;
use crate::ids::PlayerId;
use crate::lobby::Lobby;
use crate::pairing::Pairing;
use crate::players::{Bearer, Person, Players};
use crate::profiles::Profiles;
use crate::tournaments::Tournaments;

pub(crate) struct Portal {
    pub(crate) accounts: Arc<Accounts>,
    pub(crate) admins: Arc<Admins>,
    pub(crate) games: Arc<Games>,
    pub(crate) lobby: Arc<Lobby>,
    pub(crate) pairing: Arc<Pairing>,
    pub(crate) profiles: Arc<Profiles>,
    pub(crate) tournaments: Arc<Tournaments>,
}

/// Whom a page is for.
pub(super) struct Reader {
    /// `None` for someone who is no player yet.
    pub(super) bearer: Option<Bearer>,
    pub(super) is_admin: bool,
}

impl Reader {
    pub(super) fn person(&self) -> Option<&Person> {
        self.bearer.as_ref().map(|bearer| &bearer.person)
    }

    pub(super) fn id(&self) -> Option<PlayerId> {
        self.person().map(|person| person.id.clone())
    }

    pub(super) fn is(&self, id: &str) -> bool {
        self.id().is_some_and(|own| own.to_string() == id)
    }

    pub(super) fn has_account(&self) -> bool {
        self.person().is_some_and(|person| person.has_account)
    }
}

impl Portal {
    pub(super) async fn page(&self, path: &str, bearer: Option<Bearer>) -> Answer<PortalPage> {
        let mut reader = Reader {
            bearer,
            is_admin: false,
        };
        if let Some(id) = reader.id() {
            reader.is_admin = self.admins.includes(id).await?;
        }
        let parts: Vec<&str> = path.split('/').collect();
        let mut page = match parts[..] {
            ["play", ref choices @ ..] => self.play(&reader, choices),
            ["players"] => self.people(&reader).await?,
            ["players", id, ref kind @ ..] => self.profile(&reader, id, kind).await?,
            ["table", game] => self.table(&reader, game).await?,
            ["leaderboard", ref kind @ ..] => self.leaderboard(&reader, kind).await?,
            ["tournaments"] => self.tournament_lists(&reader).await?,
            ["tournaments", id, ref view @ ..] => self.tournament(&reader, id, view).await?,
            ["archive", ref search @ ..] => self.archive(search.first().copied()).await?,
            ["account"] => self.account(&reader).await?,
            ["admin"] => self.admin(&reader).await?,
            _ => return Err(ApiError::not_found(text!("api-no-such-route"))),
        };
        if page.tabs.is_empty() {
            page.tabs = tabs(&reader, parts[0]);
        }
        if reader.person().is_some_and(|person| person.is_banned) {
            page.about = say!("portal-you-are-banned");
        }
        Ok(page)
    }
}

fn tabs(reader: &Reader, current: &str) -> Vec<PortalButton> {
    let account = if reader.has_account() {
        text!("portal-account")
    } else {
        text!("portal-sign-in")
    };
    let mut tabs = vec![
        ("play", text!("portal-play")),
        ("players", text!("portal-players")),
        ("leaderboard", text!("portal-leaderboard")),
        ("tournaments", text!("portal-tournaments")),
        ("archive", text!("portal-archive")),
        ("account", account),
    ];
    if reader.is_admin {
        tabs.push(("admin", text!("portal-admin")));
    }
    tabs.into_iter()
        .map(|(path, label)| marked_if(path == current, label, to_page(path)))
        .collect()
}

/// An address has slashes where a kind's name has dashes, since a dash would end a link in a chat message.
pub(super) fn kind_in(parts: &[&str]) -> Option<String> {
    (!parts.is_empty()).then(|| parts.join("-"))
}

pub(super) fn kind_path(kind: &str) -> String {
    kind.replace('-', "/")
}

impl AsRef<Players> for Portal {
    fn as_ref(&self) -> &Players {
        &self.games.players
    }
}
