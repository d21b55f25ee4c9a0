use url::Url;

/// A server's address, perhaps with a game to open or an identity to adopt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Link {
    /// Ends in a slash.
    pub(super) server: String,
    pub(super) game: Option<String>,
    pub(super) token: Option<String>,
}

impl Link {
    /// Reads an address or an invitation as people paste them. Without a scheme it is taken as `http`.
    pub(super) fn parse(text: &str) -> Result<Link, String> {
        let text = text.trim().trim_matches(['<', '>', '"']);
        let url = Url::parse(&if text.contains("://") {
            text.to_owned()
        } else {
            format!("http://{text}")
        })
        .ok();
        let url = url.filter(|url| ["http", "https"].contains(&url.scheme()));
        let url = url.ok_or(
            "that is not a server's address or a game's link, such as http://192.168.1.5:8080/g/…",
        )?;
        let is_word =
            |text: &&str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let path = url.path().trim_end_matches(['/', '.', ',', ')']);
        let invitation = path.rsplit_once("/g/").filter(|(_, game)| is_word(game));
        Ok(Link {
            server: format!(
                "{}{}/",
                url.origin().ascii_serialization(),
                invitation.map_or(path, |(base, _)| base)
            ),
            game: invitation.map(|(_, game)| game.to_owned()),
            token: url
                .fragment()
                .and_then(|fragment| fragment.strip_prefix("me="))
                .filter(is_word)
                .map(str::to_owned),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Link;

    #[test]
    fn links_are_read_as_pasted() {
        let read = |text| Link::parse(text).map(|link| (link.server, link.game, link.token));
        assert_eq!(
            read(" <https://example.org/hop/g/ab12/>\n"),
            Ok(("https://example.org/hop/".into(), Some("ab12".into()), None))
        );
        assert_eq!(
            read("localhost:8080/#me=f00"),
            Ok(("http://localhost:8080/".into(), None, Some("f00".into())))
        );
        assert!(read("ftp://example.org").is_err() && read("").is_err());
    }
}
