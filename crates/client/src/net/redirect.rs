//! Which redirects may be followed by a request that carries a secret token.

use starhop_words::{Text, text};
use url::Url;

/// The server's new address, given that a request for `route` under `server` was sent on to
/// `location`. Both addresses end in a slash.
///
/// A token may stay within its origin, or go from `http` to `https` on the same host.
pub(super) fn moved_server(server: &str, route: &str, location: &str) -> Result<String, Text> {
    let strange = || text!("connection-strange-redirect", address = location);
    let from = Url::parse(&format!("{server}{route}")).map_err(|_| strange())?;
    let to = from.join(location).map_err(|_| strange())?;
    let route_path = route.split('?').next().unwrap_or(route);
    let base = to.path().strip_suffix(route_path);
    let Some(base) = base.filter(|base| base.ends_with('/')) else {
        return Err(strange());
    };
    let address = format!("{}{base}", to.origin().ascii_serialization());
    let is_upgrade = from.scheme() == "http" && to.scheme() == "https" && from.host() == to.host();
    if is_upgrade || from.origin() == to.origin() {
        Ok(address)
    } else {
        Err(text!("connection-moved", address = address))
    }
}

#[cfg(test)]
mod tests {
    use super::moved_server;

    fn follow(server: &str, location: &str) -> Option<String> {
        moved_server(server, "api/games/a1?after=3", location).ok()
    }

    #[test]
    fn a_server_may_move_to_https_or_to_another_folder() {
        let secure = follow(
            "http://a.test/hop/",
            "https://a.test/hop/api/games/a1?after=3",
        );
        assert_eq!(secure.unwrap(), "https://a.test/hop/");
        let other_port = follow("http://a.test:8080/", "https://a.test:8443/api/games/a1");
        assert_eq!(other_port.unwrap(), "https://a.test:8443/");
        let relative = follow("https://a.test/", "/hop/api/games/a1");
        assert_eq!(relative.unwrap(), "https://a.test/hop/");
    }

    #[test]
    fn a_token_goes_to_no_other_host_and_never_back_to_http() {
        for (server, location) in [
            ("http://a.test/", "https://b.test/api/games/a1"),
            ("http://a.test/", "https://www.a.test/api/games/a1"),
            ("http://a.test/", "//b.test/api/games/a1"),
            ("http://a.test/", "https://a.test@b.test/api/games/a1"),
            ("http://a.test/", "http://a.test:81/api/games/a1"),
            ("https://a.test/", "http://a.test/api/games/a1"),
            ("https://a.test/", "https://a.test:444/api/games/a1"),
            ("http://a.test/", "ftp://a.test/api/games/a1"),
            ("http://a.test/", "https://a.test/login"),
        ] {
            assert_eq!(follow(server, location), None, "{location}");
        }
    }
}
