//! Every token that this person has held. None is ever thrown away, since a server that does not
//! know one may only have been started on the wrong data.

use std::path::PathBuf;

use starhop_protocol::Credentials;
use starhop_store::{Library, StoreError};

use crate::client::Client;

// How the keys of the library's notes begin. A server's address follows.
const IN_USE: &str = "identity:";
const SPARES: &str = "spare-identities:";
/// The key of the note that has the last address of this computer's own server.
const HOSTED_AT: &str = "hosted-at";

/// The tokens for all servers, each with its server's address. For one server, the last used comes
/// first.
pub(crate) struct Keyring(Vec<(String, Credentials)>);

impl Keyring {
    /// It is empty if the library cannot be read.
    pub(crate) fn load(client: &Client) -> Keyring {
        Keyring(client.library(all_tokens).unwrap_or_default())
    }

    /// Puts the token that is in use first, whether or not it could be saved.
    pub(crate) fn prefer(&mut self, server: &str, me: Credentials) {
        self.0.insert(0, (server.to_owned(), me));
    }

    /// The tokens to try at `server`, which was reached by asking for `asked`.
    ///
    /// A server that has moved to `https` gets those that it gave out over `http`, but never the
    /// reverse.
    pub(crate) fn tokens_for(&self, server: &str, asked: &str) -> Vec<Credentials> {
        let before_https = server.replacen("https://", "http://", 1);
        let mut tokens = Vec::new();
        for address in [server, asked, &before_https] {
            for (issuer, credentials) in &self.0 {
                if issuer == address && !tokens.contains(credentials) {
                    tokens.push(credentials.clone());
                }
            }
        }
        tokens
    }
}

/// Notes who this person now is on a server, and keeps the other tokens as spares.
pub(crate) fn save(
    client: &Client,
    server: &str,
    me: &Credentials,
    others: &[Credentials],
) -> Result<(), StoreError> {
    client.library(|library| {
        // Read again, since another app may have added one, or the first reading may have failed.
        let mut spares = Keyring(all_tokens(library)?).tokens_for(server, server);
        for other in others {
            if !spares.contains(other) {
                spares.push(other.clone());
            }
        }
        // With mine among them, no token is missing if the second write never happens.
        spares.retain(|spare| spare != me);
        spares.insert(0, me.clone());
        library.set_note(&format!("{SPARES}{server}"), &json(&spares))?;
        library.set_note(&format!("{IN_USE}{server}"), &json(me))
    })
}

#[doc(hidden)]
impl Client {
    /// Where this computer's own server keeps its games.
    pub fn server_folder(&self) -> PathBuf {
        self.folder().join("server")
    }

    /// Notes the address of this computer's own server. A router may have given it a new one, and I stay who I was.
    pub fn note_hosting(&self, address: &str) -> Result<(), StoreError> {
        if let Some(earlier) = self.note(HOSTED_AT).filter(|earlier| earlier != address) {
            let tokens = Keyring::load(self).tokens_for(&earlier, &earlier);
            if let Some((me, others)) = tokens.split_first() {
                save(self, address, me, others)?;
            }
        }
        self.set_note(HOSTED_AT, address)
    }
}

fn all_tokens(library: &Library) -> Result<Vec<(String, Credentials)>, StoreError> {
    let mut tokens = Vec::new();
    for (server, note) in library.notes(IN_USE)? {
        if let Ok(credentials) = serde_json::from_str(&note) {
            tokens.push((server, credentials));
        }
    }
    for (server, note) in library.notes(SPARES)? {
        let spares: Vec<Credentials> = serde_json::from_str(&note).unwrap_or_default();
        tokens.extend(spares.into_iter().map(|spare| (server.clone(), spare)));
    }
    Ok(tokens)
}

fn json(value: &impl serde::Serialize) -> String {
    // Strings always make JSON.
    serde_json::to_string(value).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use starhop_protocol::Credentials;

    use super::Keyring;

    #[test]
    fn a_token_follows_its_server_to_https_and_goes_nowhere_else() {
        let me = Credentials {
            id: "a1".to_owned(),
            token: "f00".to_owned(),
        };
        let is_offered = |issuer: &str, server: &str, asked: &str| {
            let keyring = Keyring(vec![(issuer.to_owned(), me.clone())]);
            !keyring.tokens_for(server, asked).is_empty()
        };
        let (plain, secure) = ("http://a.test/", "https://a.test/");
        let other_port = "http://a.test:8080/";
        assert!(is_offered(plain, secure, secure));
        assert!(is_offered(secure, secure, plain));
        assert!(is_offered(other_port, secure, other_port));
        assert!(!is_offered(other_port, secure, secure));
        assert!(!is_offered(secure, plain, plain));
        assert!(!is_offered(plain, "https://b.test/", "https://b.test/"));
    }
}
