//! Reading what a player pastes to reach a server.

use starhop_words::{Text, text};
use url::Url;

/// A server's address, perhaps with a game to open or an identity to adopt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    /// Ends in a slash.
    pub(crate) server: String,
    pub(crate) game: Option<String>,
    pub(crate) token: Option<String>,
}

impl Link {
    /// Reads an address or an invitation as people paste them.
    pub(crate) fn parse(pasted: &str) -> Result<Link, Text> {
        let Some(url) = web_address(pasted.trim().trim_matches(['<', '>', '"'])) else {
            return Err(text!("link-unreadable"));
        };
        // A link copied out of a sentence may bring its punctuation along.
        let path = url.path().trim_end_matches(['/', '.', ',', ')']);
        let (base, game) = match path.rsplit_once("/g/") {
            Some((base, game)) if is_word(game) => (base, Some(game)),
            _ => (path, None),
        };
        let token = url
            .fragment()
            .and_then(|fragment| fragment.strip_prefix("me="))
            .filter(|token| is_word(token));
        Ok(Link {
            server: format!("{}{base}/", url.origin().ascii_serialization()),
            game: game.map(str::to_owned),
            token: token.map(str::to_owned),
        })
    }
}

/// Without a scheme, an address is taken as `http`.
fn web_address(address: &str) -> Option<Url> {
    let url = if address.contains("://") {
        Url::parse(address)
    } else {
        Url::parse(&format!("http://{address}"))
    };
    url.ok()
        .filter(|url| matches!(url.scheme(), "http" | "https"))
}

fn is_word(part: &str) -> bool {
    !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

#[cfg(test)]
mod tests {
    use super::Link;

    #[test]
    fn an_invitation_is_read_as_pasted() {
        let link = Link::parse(" <https://example.org/hop/g/ab12/>\n").unwrap();
        assert_eq!(link.server, "https://example.org/hop/");
        assert_eq!(link.game.as_deref(), Some("ab12"));
        assert_eq!(link.token, None);
    }

    #[test]
    fn a_private_link_needs_no_scheme() {
        let link = Link::parse("localhost:8080/#me=f00").unwrap();
        assert_eq!(link.server, "http://localhost:8080/");
        assert_eq!(link.game, None);
        assert_eq!(link.token.as_deref(), Some("f00"));
    }

    #[test]
    fn only_web_addresses_are_links() {
        assert!(Link::parse("ftp://example.org").is_err());
        assert!(Link::parse("").is_err());
    }
}
