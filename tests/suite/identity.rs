//! Who a person is at a server, and the apps' lobby.

use serde_json::{Value, json};
use starhop_client::{Lobby, LobbyRow, Setup, Shelf};
use tempfile::TempDir;

use crate::online::relay::Relay;
use crate::support::server::{Caller, Server, id_of, rows};
use crate::support::{Person, eventually};

/// A server behind an address that stays the same when the server is swapped.
struct Site {
    relay: Relay,
    server: Server,
    folder: TempDir,
}

impl Site {
    fn new() -> Site {
        let folder = tempfile::tempdir().unwrap();
        let server = Server::start(folder.path());
        Site {
            relay: Relay::to(&server.url),
            server,
            folder,
        }
    }

    fn count(&self, table: &str) -> usize {
        rows(self.folder.path(), &format!("SELECT id FROM {table}")).len()
    }

    fn invitation(&self, game: &str) -> String {
        format!("{}/g/{}", self.relay.url, id_of(game))
    }

    fn lobby(&self, person: &Person) -> Lobby {
        let mut lobby = Lobby::new(&person.restarted());
        lobby.join(&self.relay.url);
        wait_until(&mut lobby, Lobby::is_connected);
        lobby
    }

    /// The lobby of a person who has made a game, once that is listed.
    fn lobby_with_game(&self, person: &Person) -> Lobby {
        let mut lobby = self.lobby(person);
        lobby.create(&Setup::online(), "");
        eventually(|| lobby.poll());
        wait_until(&mut lobby, |lobby| lobby.rows().len() == 1);
        lobby
    }
}

/// Polls a lobby that is not expected to open a game.
#[track_caller]
fn wait_until(lobby: &mut Lobby, holds: impl Fn(&Lobby) -> bool) {
    eventually(|| {
        assert!(lobby.poll().is_none());
        holds(lobby).then_some(())
    });
}

#[track_caller]
fn wait_for_problem(lobby: &mut Lobby, words: &str) {
    wait_until(lobby, |lobby| {
        lobby.problem().is_some_and(|text| text.contains(words))
    });
}

#[test]
fn a_spell_on_the_wrong_data_costs_no_games() {
    let right = Site::new();
    let wrong = Site::new();
    let ada = Person::new("Ada");
    let own_link = right.lobby_with_game(&ada).private_link();

    right.relay.switch_to(&wrong.server.url);
    assert_ne!(right.lobby_with_game(&ada).private_link(), own_link);

    right.relay.switch_to(&right.server.url);
    let mut lobby = right.lobby(&ada);
    assert_eq!(lobby.private_link(), own_link);
    wait_until(&mut lobby, |lobby| lobby.rows().len() == 1);
    assert_eq!(right.count("players"), 1);
}

#[test]
fn an_open_lobby_follows_its_server_to_other_data_and_back() {
    let right = Site::new();
    let wrong = Site::new();
    let ada = Person::new("Ada");
    let mut lobby = right.lobby_with_game(&ada);
    let own_link = lobby.private_link();

    let host = Caller::named(&wrong.server.url, "Ben");
    host.host(
        json!({ "seats": ["me", "open"], "visibility": "public" }),
        &[],
    );
    right.relay.switch_to(&wrong.server.url);
    wait_until(&mut lobby, |lobby| {
        lobby.rows().iter().any(|row| !row.is_mine)
    });

    right.relay.switch_to(&right.server.url);
    wait_until(&mut lobby, |lobby| {
        lobby.rows().iter().any(|row| row.is_mine)
    });
    assert_eq!(lobby.private_link(), own_link);
    assert_eq!(lobby.problem(), None);
}

#[test]
fn another_players_link_asks_first_and_can_be_undone() {
    let site = Site::new();
    let ada = Person::new("Ada");
    let mut lobby = site.lobby_with_game(&ada);
    let own_link = lobby.private_link();
    let ben = Caller::named(&site.server.url, "Ben");
    let his_link = format!("{}/#me={}", site.relay.url, ben.token.as_ref().unwrap());

    // A double click is no answer to a question that has yet to be asked.
    lobby.join(&his_link);
    lobby.join(&his_link);
    wait_for_problem(&mut lobby, "play as Ben");
    assert_eq!(lobby.private_link(), own_link);
    lobby.join(&his_link);
    wait_until(&mut lobby, |lobby| !lobby.is_busy());
    assert_eq!(lobby.private_link(), Some(his_link));

    let mut lobby = site.lobby(&ada);
    wait_until(&mut lobby, |lobby| lobby.other_players() == ["Ada"]);
    assert_eq!(ben.get("/api/me")["name"], "Ben");
    lobby.play_as(0);
    wait_until(&mut lobby, |lobby| lobby.other_players() == ["Ben"]);
    assert_eq!(lobby.private_link(), own_link);

    lobby.join(&format!("{}/#me=f00", site.relay.url));
    wait_for_problem(&mut lobby, "does not know the player");
    assert_eq!(lobby.private_link(), own_link);
}

#[test]
fn a_seat_is_kept_when_the_answer_to_joining_is_lost() {
    let site = Site::new();
    let host = Caller::named(&site.server.url, "Ben");
    let game = host.host(json!({ "seats": ["me", "open"] }), &[]);
    let ada = Person::new("Ada");
    site.relay
        .set(|faults| faults.loses_answer_to = Some("/join"));
    let mut lobby = Lobby::new(&ada.client);
    lobby.join(&format!("Fancy a game? ({}).", site.invitation(&game)));
    wait_for_problem(&mut lobby, "can be reached again");

    let mut lobby = site.lobby(&ada);
    wait_until(&mut lobby, |lobby| {
        lobby.rows().iter().any(|row| row.is_mine)
    });
}

#[test]
fn a_doubled_start_makes_one_player_and_one_game() {
    let site = Site::new();
    let ada = Person::new("Ada");
    ada.client
        .change_settings(|settings| settings.server.clone_from(&site.relay.url));
    let mut lobby = Lobby::new(&ada.client);
    lobby.create(&Setup::online(), "");
    lobby.create(&Setup::online(), "");
    eventually(|| lobby.poll());
    assert_eq!((site.count("players"), site.count("games")), (1, 1));
}

#[test]
fn a_lobby_connects_by_itself_when_the_server_is_back() {
    let site = Site::new();
    let ada = Person::new("Ada");
    site.relay.set(|faults| faults.is_down = true);
    let mut lobby = Lobby::new(&ada.client);
    lobby.join(&site.relay.url);
    wait_until(&mut lobby, |lobby| lobby.problem().is_some());
    assert!(!lobby.is_busy());

    site.relay.set(|faults| faults.is_down = false);
    wait_until(&mut lobby, Lobby::is_connected);
    assert_eq!(lobby.problem(), None);
}

#[test]
fn a_name_that_cannot_be_seen_is_refused_with_the_reason() {
    let site = Site::new();
    let ada = Caller::named(&site.server.url, "Ada");
    for (method, path) in [("POST", "/api/players"), ("PUT", "/api/me")] {
        let (status, answer) = ada.call(method, path, json!({ "name": "\u{200b}\u{3164}" }));
        assert_eq!(status, 422);
        assert!(answer["message"].as_str().unwrap().contains("can be seen"));
    }
    assert_eq!(ada.get("/api/me")["name"], "Ada");
}

/// A lobby's rows for a caller, once there are this many.
fn rows_for(site: &Site, caller: &Caller, count: usize) -> Vec<LobbyRow> {
    let person = Person::new("");
    let mut lobby = Lobby::new(&person.client);
    let token = caller.token.as_ref().unwrap();
    lobby.join(&format!("{}/#me={token}", site.relay.url));
    wait_until(&mut lobby, |lobby| lobby.rows().len() == count);
    lobby.rows().to_vec()
}

fn offers(rows: &[LobbyRow]) -> Vec<(&str, bool)> {
    rows.iter().map(|row| (&*row.state, row.may_join)).collect()
}

#[test]
fn the_lists_offer_a_seat_only_to_someone_who_would_get_it() {
    let site = Site::new();
    let [ada, ben, cy] = ["Ada", "Ben", "Cy"].map(|name| Caller::named(&site.server.url, name));
    let public =
        |seats: [&str; 2]| json!({ "seats": seats, "clock": "5m+3s", "visibility": "public" });
    ada.host(public(["open", "open"]), &[]);
    let game = ada.host(public(["me", "open"]), &[&ben]);
    ada.command(&game, json!({ "type": "resign" }));
    ada.command(&game, json!({ "type": "rematch" }));

    let strangers = rows_for(&site, &cy, 2);
    assert_eq!(
        offers(&strangers),
        [("2 seats free", true), ("1 seat reserved", false)]
    );
    assert_eq!(strangers[0].rules, "Tournament, 5m+3s");
    assert_eq!(
        offers(&rows_for(&site, &ben, 3)),
        [
            ("Reserved for you", true),
            ("Ben won", false),
            ("2 seats free", true)
        ]
    );
    let hosts = rows_for(&site, &ada, 3);
    assert!(hosts.iter().all(|row| row.is_mine && !row.may_join));
}

#[test]
fn a_game_that_was_called_off_says_so_and_is_not_kept() {
    let site = Site::new();
    let ada = Person::new("Ada");
    let host = Caller::named(&site.server.url, "Ben");
    let game = host.host(
        json!({ "seats": ["me", "open", "open"], "rules": "classic,players=3" }),
        &[],
    );
    let mut lobby = Lobby::new(&ada.client);
    lobby.join(&site.invitation(&game));
    drop(eventually(|| lobby.poll()));
    let (status, _) = host.command(&game, json!({ "type": "cancel" }));
    assert_eq!(status, 200);

    wait_until(&mut lobby, |lobby| {
        offers(lobby.rows()) == [("Called off", false)]
    });
    assert_eq!(Shelf::new(&ada.client).count(), 0);
}

/// The status, the body and the cookies that are set.
fn recovery(
    server: &Server,
    method: &str,
    headers: &[(&str, &str)],
    body: &Value,
) -> (u16, Value, Vec<String>) {
    let config = ureq::Agent::config_builder().http_status_as_error(false);
    let agent: ureq::Agent = config.proxy(None).build().into();
    let mut request = ureq::http::Request::builder()
        .method(method)
        .uri(format!("{}/api/recovery", server.url));
    for &(name, value) in headers {
        request = request.header(name, value);
    }
    let mut response = agent.run(request.body(body.to_string()).unwrap()).unwrap();
    let cookies = response.headers().get_all("set-cookie").iter();
    let cookies = cookies
        .map(|line| line.to_str().unwrap().to_owned())
        .collect();
    let answer = response.body_mut().read_json().unwrap();
    (response.status().as_u16(), answer, cookies)
}

#[test]
fn the_cookie_goes_back_only_to_the_page_that_stored_it() {
    let site = Site::new();
    let own = [("Origin", "http://a.test"), ("Starhop-Page", "/hop/")];
    let kept = json!({ "tokens": ["f00", "ba7"] });
    let (_, _, set) = recovery(&site.server, "PUT", &own, &kept);
    let (cookie, attributes) = set[0].split_once("; ").unwrap();
    assert_eq!(
        attributes,
        "HttpOnly; SameSite=Strict; Path=/hop/api/recovery; Max-Age=34560000"
    );

    let line = format!("theme=sombre; {cookie}");
    let tokens_for = |headers: &[(&str, &str)]| {
        let headers = [headers, &[("Cookie", &line)]].concat();
        recovery(&site.server, "POST", &headers, &Value::Null).1["tokens"].clone()
    };
    assert_eq!(tokens_for(&own), kept["tokens"]);
    for other in ["http://a.test:81", "http://b.a.test", "https://a.test"] {
        assert_eq!(tokens_for(&[("Origin", other), own[1]]), json!([]));
    }
    assert_eq!(tokens_for(&[own[0], ("Starhop-Page", "/")]), json!([]));
}

#[test]
fn the_cookie_is_not_set_for_a_foreign_or_faulty_request() {
    let site = Site::new();
    let origin = ("Origin", "https://a.test");
    let page = ("Starhop-Page", "/");
    let outcome = |headers: &[(&str, &str)], tokens: Value| {
        let body = json!({ "tokens": tokens });
        let (status, _, set) = recovery(&site.server, "PUT", headers, &body);
        (status, set.len())
    };
    assert_eq!(outcome(&[origin, page], json!(["f00"])), (200, 2));
    for headers in [
        vec![origin],
        vec![page],
        vec![("Origin", "null"), page],
        vec![origin, page, ("Sec-Fetch-Site", "same-site")],
        vec![origin, ("Starhop-Page", "/; Domain=test; /")],
    ] {
        assert_eq!(outcome(&headers, json!(["f00"])), (403, 0), "{headers:?}");
    }
    for tokens in [json!([]), json!(["a;b"]), json!(vec!["f00"; 51])] {
        assert_eq!(outcome(&[origin, page], tokens), (422, 0));
    }
}
