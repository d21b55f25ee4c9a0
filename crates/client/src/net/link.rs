//! Reading what a player pastes to reach a server.

use std::net::Ipv4Addr;

use starhop_words::{Text, text};
use url::{Host, Url};

/// What people and chat programs put around a link, and no link of ours contains.
const AROUND_LINKS: &str = "<>(){}\"'`*|,;!“”‘’„«»‹›（）「」『』【】，。、！？：";

/// A server's address, perhaps with a game or a tournament to open, or an identity to adopt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    /// Ends in a slash.
    pub(crate) server: String,
    pub(crate) game: Option<String>,
    /// The path of a tournament's page.
    pub(crate) page: Option<String>,
    pub(crate) token: Option<String>,
}

impl Link {
    /// Reads an address or an invitation, alone or in the message that it came in.
    pub(crate) fn parse(pasted: &str) -> Result<Link, Text> {
        let words: Vec<&str> = pasted
            .split(|letter: char| letter.is_whitespace() || AROUND_LINKS.contains(letter))
            .map(without_surroundings)
            .filter(|word| !word.is_empty())
            .collect();
        let mut addresses = Vec::new();
        for &word in &words {
            let Some(url) = web_address(word) else {
                continue;
            };
            let link = Link::at(&url);
            if link.is_invitation() || link.token.is_some() {
                return Ok(link);
            }
            if let Some(invitation) = wrapped_invitation(&url) {
                return Ok(invitation);
            }
            if words.len() == 1 || word.contains("://") || names_a_host(word, &url) {
                addresses.push(link);
            }
        }
        // Markdown gives an address twice.
        addresses.dedup();
        match <[Link; 1]>::try_from(addresses) {
            Ok([only]) => Ok(only),
            Err(_) => Err(text!("link-unreadable")),
        }
    }

    pub(crate) fn tournament_page(id: &str) -> String {
        format!("tournaments/{id}")
    }

    fn is_invitation(&self) -> bool {
        self.game.is_some() || self.page.is_some()
    }

    fn at(url: &Url) -> Link {
        let path = url.path().trim_end_matches('/');
        let (base, game) = match path.rsplit_once("/g/") {
            Some((base, rest)) if let Some(id) = game_id(rest) => (base, Some(id)),
            _ => (path, None),
        };
        let token = url
            .fragment()
            .and_then(|fragment| fragment.strip_prefix("me="))
            .and_then(leading_word);
        let tournament = url
            .fragment()
            .and_then(|fragment| fragment.strip_prefix("/tournaments/"))
            .and_then(leading_word);
        Link {
            page: tournament.map(Link::tournament_page),
            server: format!("{}{base}/", url.origin().ascii_serialization()),
            game: game.map(str::to_owned),
            token: token.map(str::to_owned),
        }
    }
}

/// Drops the punctuation at a word's ends, and whatever runs straight into `http`.
fn without_surroundings(word: &str) -> &str {
    let lowercase = word.to_ascii_lowercase();
    let schemes = ["http://", "https://"].map(|scheme| lowercase.find(scheme));
    let word = &word[schemes.into_iter().flatten().min().unwrap_or(0)..];
    let has_ipv6_host = word.contains("::") || word.contains("]:") || word.contains("/[");
    word.trim_matches(|letter: char| {
        let is_of_host = has_ipv6_host && matches!(letter, '[' | ']');
        !letter.is_alphanumeric() && !is_of_host
    })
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

/// Mail and chat services send a link through an address of their own, with ours as a parameter.
fn wrapped_invitation(url: &Url) -> Option<Link> {
    url.query_pairs()
        .filter_map(|(_, value)| web_address(&value))
        .map(|inner| Link::at(&inner))
        .find(Link::is_invitation)
}

/// Whether a word in a sentence is an address. Almost any word would parse as one, even "10:30".
fn names_a_host(word: &str, url: &Url) -> bool {
    if !url.username().is_empty() {
        return false;
    }
    match url.host() {
        Some(Host::Domain(name)) => match name.rsplit_once('.') {
            Some((_, ending)) => ending.len() > 1,
            None => name == "localhost" || url.port().is_some(),
        },
        Some(Host::Ipv4(_)) => {
            let written = word.split([':', '/']).next().unwrap_or(word);
            written.parse::<Ipv4Addr>().is_ok()
        }
        Some(Host::Ipv6(_)) => true,
        None => false,
    }
}

/// The id in what follows `/g/`. A parameter or another script's text may run on from it.
fn game_id(rest: &str) -> Option<&str> {
    let id = leading_word(rest)?;
    let after = &rest[id.len()..];
    if after.is_empty() || after.starts_with(['%', '&', '.']) {
        Some(id)
    } else {
        None
    }
}

fn leading_word(text: &str) -> Option<&str> {
    let mut words = text.split(|letter: char| !letter.is_ascii_alphanumeric());
    words.next().filter(|word| !word.is_empty())
}

#[cfg(test)]
mod tests {
    use super::Link;

    #[test]
    fn an_invitation_is_read_as_it_arrives_in_a_message() {
        for message in [
            " <https://example.org/hop/g/ab12/>\n",
            "Play at 10:30, e.g. here:https://example.org/hop/g/ab12!",
            "(see other.org or https://example.org/hop/g/ab12).",
            "Coming? “HTTPS://Example.org/hop/g/ab12”?",
            "[our game](https://example.org/hop/g/ab12)",
            "[https://example.org/hop/g/ab12]",
            "<https://example.org/hop/g/ab12|Starhop>",
            "**https://example.org/hop/g/ab12**…",
            "https://example.org/hop/g/ab12?utm_source=chat&fbclid=x_Y#top",
            "https://example.org/hop/g/ab12&utm_source=chat",
            "https://example.org/hop/g/ab12🎲\u{200b}",
            "来玩https://example.org/hop/g/ab12好吗？",
            "https://mail.test/out?url=https%3A%2F%2Fexample.org%2Fhop%2Fg%2Fab12&id=7",
        ] {
            let expected = Link {
                server: "https://example.org/hop/".to_owned(),
                game: Some("ab12".to_owned()),
                page: None,
                token: None,
            };
            assert_eq!(Link::parse(message).ok(), Some(expected), "{message}");
        }
    }

    #[test]
    fn a_tournaments_link_leads_to_its_page() {
        let link =
            Link::parse("Join us (http://attic:8080/#/tournaments/ab12/screen), or other.org")
                .unwrap();
        assert_eq!(link.server, "http://attic:8080/");
        assert_eq!(link.page.as_deref(), Some("tournaments/ab12"));
    }

    #[test]
    fn a_private_link_needs_no_scheme() {
        let link = Link::parse("Mine is localhost:8080/#me=f00.").unwrap();
        assert_eq!(link.server, "http://localhost:8080/");
        assert_eq!(link.game, None);
        assert_eq!(link.token.as_deref(), Some("f00"));
    }

    #[test]
    fn an_address_is_found_among_words() {
        for (message, server) in [
            ("attic", "http://attic/"),
            ("try attic:8080 now", "http://attic:8080/"),
            ("At 10:30 on 192.168.1.5:8080.", "http://192.168.1.5:8080/"),
            (
                "ada@mail.test says example.org/hop",
                "http://example.org/hop/",
            ),
            ("it is at [::1]:8080, I think", "http://[::1]:8080/"),
            ("http://[::1]", "http://[::1]/"),
            ("https://example.org/g/", "https://example.org/g/"),
        ] {
            assert_eq!(Link::parse(message).unwrap().server, server, "{message}");
        }
    }

    #[test]
    fn a_message_without_one_clear_web_address_is_refused() {
        for message in [
            "",
            "?!",
            "ftp://example.org",
            "see you at 10:30, i.e. soon",
            "one.org or two.org",
        ] {
            assert!(Link::parse(message).is_err(), "{message}");
        }
    }
}
