//! Finding out who I am at a server. It runs on another thread.

use starhop_protocol::{Credentials, Listings, NewPlayer, Profile};
use starhop_words::{Text, say, text};

use crate::keyring::Keyring;
use crate::net::{Api, Link, Trouble};

/// A player whom the server knows, and whose token I have.
pub(super) struct KnownPlayer {
    pub(super) credentials: Credentials,
    pub(super) name: String,
}

/// What is needed to sign in.
pub(super) struct SignIn {
    pub(super) link: Link,
    pub(super) keyring: Keyring,
    /// The name to play under, if one has been chosen.
    pub(super) name: Option<String>,
    /// Whether I have agreed to become the player of a private link.
    pub(super) may_switch: bool,
}

/// A server that has been reached.
pub(super) struct Welcome {
    /// Has the server's real address, and says who I am there unless that is nobody.
    pub(super) api: Api,
    /// Every token that I had for it before.
    pub(super) tokens: Vec<Credentials>,
    pub(super) outcome: Outcome,
}

pub(super) enum Outcome {
    SignedIn,
    /// I have become another player, who has this name.
    Switched(String),
    /// The link is that of another player, who has this name. I am still who I was.
    AsksToSwitch(String),
    Refused(Text),
}

impl SignIn {
    pub(super) fn run(self) -> Result<Welcome, Trouble> {
        let mut api = Api::new(&self.link.server, None);
        api.server = api.locate()?;
        let tokens = self.keyring.tokens_for(&api.server, &self.link.server);
        let me = first_known(&api, &tokens)?;
        api.me = me.as_ref().map(|me| me.credentials.clone());
        let outcome = match &self.link.token {
            Some(token) => self.adopt(&mut api, token),
            None => self.go_by_name(&mut api, me),
        };
        let outcome = match outcome {
            Err(trouble) if trouble.is_unreachable() => return Err(trouble),
            Err(refusal) => Outcome::Refused(refusal.text()),
            Ok(outcome) => outcome,
        };
        Ok(Welcome {
            api,
            tokens,
            outcome,
        })
    }

    /// Brings my name up to date, or makes a player if I am none.
    fn go_by_name(&self, api: &mut Api, me: Option<KnownPlayer>) -> Result<Outcome, Trouble> {
        let named = NewPlayer {
            name: self.name.clone().unwrap_or_else(|| say!("app-guest-name")),
        };
        match me {
            None => api.me = Some(api.post("players", &named)?),
            Some(me) if self.name.is_some() && me.name != named.name => {
                api.put::<Profile>("me", &named)?;
            }
            Some(_) => {}
        }
        Ok(Outcome::SignedIn)
    }

    /// Becomes the token's player. Leaving one who has games must be agreed to first.
    fn adopt(&self, api: &mut Api, token: &str) -> Result<Outcome, Trouble> {
        let Some(owner) = owner_of(api, token)? else {
            return Ok(Outcome::Refused(text!("link-unknown-player")));
        };
        let is_someone_else = api.my_id().is_some_and(|id| id != owner.credentials.id);
        if is_someone_else && !self.may_switch && has_games(api)? {
            return Ok(Outcome::AsksToSwitch(owner.name));
        }
        api.me = Some(owner.credentials);
        if is_someone_else {
            Ok(Outcome::Switched(owner.name))
        } else {
            Ok(Outcome::SignedIn)
        }
    }
}

fn has_games(api: &Api) -> Result<bool, Trouble> {
    let mine: Listings = api.get("me/games")?;
    Ok(!mine.games.is_empty())
}

fn first_known(api: &Api, tokens: &[Credentials]) -> Result<Option<KnownPlayer>, Trouble> {
    for credentials in tokens {
        if let Some(owner) = owner_of(api, &credentials.token)? {
            return Ok(Some(owner));
        }
    }
    Ok(None)
}

/// The players other than me whom these tokens belong to, as far as the server will say.
pub(super) fn other_players(api: &Api, tokens: &[Credentials]) -> Vec<KnownPlayer> {
    tokens
        .iter()
        .filter(|credentials| api.my_id() != Some(&credentials.id))
        .filter_map(|credentials| owner_of(api, &credentials.token).ok().flatten())
        .collect()
}

/// `None` if the server does not know the token.
fn owner_of(api: &Api, token: &str) -> Result<Option<KnownPlayer>, Trouble> {
    let mut credentials = Credentials {
        id: String::new(),
        token: token.to_owned(),
    };
    let mut as_owner = api.clone();
    as_owner.me = Some(credentials.clone());
    match as_owner.get::<Profile>("me") {
        Ok(Profile { id, name }) => {
            credentials.id = id;
            Ok(Some(KnownPlayer { credentials, name }))
        }
        Err(trouble) if trouble.has_code("unauthorized") => Ok(None),
        Err(trouble) => Err(trouble),
    }
}
