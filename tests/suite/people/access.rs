//! Every route of the OpenAPI document, against everyone who should be kept out of it.

use serde_json::{Value, json};

use super::{Club, act, begun, id};
use crate::support::server::{Caller, id_of};

/// What anyone may ask that is not a `GET`. Nothing here acts for a player.
const OPEN_TO_ALL: [&str; 8] = [
    "POST /api/choices",
    "POST /api/editor",
    "POST /api/exercises/{id}",
    "POST /api/people/find",
    "POST /api/players",
    "POST /api/records",
    "POST /api/sessions",
    "POST /api/sessions/recovery",
];
/// A banned player may still see who they are, take their data and go.
const LEFT_TO_THE_BANNED: [&str; 6] = [
    "GET /api/me",
    "GET /api/account",
    "GET /api/me/export",
    "DELETE /api/account",
    "DELETE /api/me/push",
    "DELETE /api/sessions",
];

struct Route {
    method: String,
    path: String,
    needs_token: bool,
}

impl Route {
    fn name(&self) -> String {
        format!("{} {}", self.method, self.path)
    }
}

fn routes(club: &Club) -> Vec<Route> {
    let document = club.stranger().get("/api/openapi.json");
    let mut routes = Vec::new();
    for (path, operations) in document["paths"].as_object().unwrap() {
        for (method, operation) in operations.as_object().unwrap() {
            routes.push(Route {
                method: method.to_uppercase(),
                path: path.clone(),
                needs_token: operation["security"].is_array(),
            });
        }
    }
    routes
}

/// One body that every route can read, so that none is refused for its body alone.
fn call(caller: &Caller, route: &Route, game: &str) -> (u16, Value) {
    let mut body = json!({
        "revision": 2, "move": "p4-o5", "type": "resign", "seat": 1, "password": "wrong", "new_password": "wrong too",
        "endpoint": "", "page": "", "keys": { "p256dh": "", "auth": "" },
    });
    if route.path == "/api/admin" {
        body = json!({ "type": "end_game", "game": id_of(game) });
    }
    if route.path == "/api/tournaments/{id}/commands" {
        body = json!({ "type": "finish" });
    }
    if route.method == "GET" {
        body = Value::Null;
    }
    caller.call(
        &route.method,
        &route.path.replace("{id}", id_of(game)),
        body,
    )
}

#[test]
fn whatever_acts_for_a_player_needs_a_token() {
    let unguarded = routes(&Club::new())
        .into_iter()
        .filter(|route| !route.needs_token && route.method != "GET");
    assert_eq!(
        unguarded.map(|route| route.name()).collect::<Vec<_>>(),
        OPEN_TO_ALL
    );
}

#[test]
fn strangers_signed_out_devices_and_banned_players_are_refused_everywhere() {
    let club = Club::new();
    let ada = club.member("Ada");
    let ben = club.member("Ben");
    let game = begun(&ada, &ben);
    let before = ben.get(&format!("{game}/record"));
    let signed_out = club.signed_in("Ada");
    signed_out.ok("DELETE", "/api/sessions", Value::Null);
    let mut socket = ada.socket(&game);
    socket.next_where(|frame| frame["game"]["seats"][0]["connected"] == true);
    act(
        &club.admin("Host"),
        json!({ "type": "ban", "player": id(&ada), "banned": true }),
    );

    let guarded: Vec<Route> = routes(&club)
        .into_iter()
        .filter(|route| route.needs_token)
        .collect();
    assert!(guarded.len() > 30);
    for route in guarded {
        for caller in [&club.stranger(), &signed_out] {
            assert_eq!(call(caller, &route, &game).0, 401, "{}", route.name());
        }
        if !LEFT_TO_THE_BANNED.contains(&route.name().as_str()) {
            assert_eq!(
                call(&ada, &route, &game).1["error"],
                "banned",
                "{}",
                route.name()
            );
        }
    }
    socket.send(json!({ "type": "move", "revision": 2, "move": "p4-o5" }));
    assert_eq!(
        socket.next_where(|frame| frame["type"] == "error")["error"],
        "banned"
    );
    assert_eq!(ben.get(&format!("{game}/record")), before);
}

#[test]
fn a_spectator_and_the_wrong_seat_change_nothing_by_any_route() {
    let club = Club::new();
    let ada = club.member("Ada");
    let ben = club.member("Ben");
    let game = begun(&ada, &ben);
    let before = ada.get(&format!("{game}/record"));
    for caller in [&club.member("Cy"), &ben] {
        let about_others =
            |route: &Route| route.path.contains("{id}") || route.path == "/api/admin";
        for route in routes(&club)
            .into_iter()
            .filter(|route| route.needs_token && about_others(route))
        {
            let is_harmless =
                route.path.ends_with("/join") || route.path.starts_with("/api/me/devices");
            let (status, _) = call(caller, &route, &game);
            assert!(
                (400..500).contains(&status) || is_harmless,
                "{}: {status}",
                route.name()
            );
        }
        assert_eq!(caller.status("GET", "/api/portal/admin", Value::Null), 403);
    }
    assert_eq!(ada.get(&format!("{game}/record")), before);
}
