//! Accounts, ratings, finding a game, news and administration.

mod access;
mod accounts;
mod admin;
mod apps;
mod finding;
mod leaving;
mod news;
mod push;
mod rated;

use serde_json::{Value, json};
use starhop_server::Config;
use tempfile::TempDir;

pub(crate) use apps::visitor;

use crate::support::eventually;
use crate::support::server::{Caller, Server, rows};

pub(crate) const PASSWORD: &str = "correct horse";
const FIRST_MOVES: [&str; 2] = ["j4-k5", "j14-k13"];

/// A server, and ways to bring people to it.
pub(crate) struct Club {
    /// Before `folder`, so that it stops before that is removed.
    pub(crate) server: Server,
    pub(crate) folder: TempDir,
}

impl Club {
    pub(crate) fn new() -> Club {
        Club::with(|config| config.rate_limits = false)
    }

    pub(crate) fn with(adjust: impl FnOnce(&mut Config)) -> Club {
        let folder = tempfile::tempdir().unwrap();
        let server = Server::start_with(folder.path(), adjust);
        Club { server, folder }
    }

    pub(crate) fn restarted(self, callers: &mut [&mut Caller]) -> Club {
        drop(self.server);
        let server = Server::start(self.folder.path());
        for caller in callers {
            caller.url.clone_from(&server.url);
        }
        Club {
            server,
            folder: self.folder,
        }
    }

    pub(crate) fn stranger(&self) -> Caller {
        Caller::stranger(&self.server.url)
    }

    pub(crate) fn guest(&self, name: &str) -> Caller {
        Caller::named(&self.server.url, name)
    }

    pub(crate) fn member(&self, name: &str) -> Caller {
        member_at(&self.server.url, name)
    }

    pub(crate) fn admin(&self, name: &str) -> Caller {
        let member = self.member(name);
        starhop_server::set_admin(self.folder.path(), name, true).unwrap();
        member
    }

    /// Another device of a member's.
    fn signed_in(&self, name: &str) -> Caller {
        self.holder_of(
            &self
                .stranger()
                .ok("POST", "/api/sessions", sign_in(name, PASSWORD)),
        )
    }

    fn holder_of(&self, answer: &Value) -> Caller {
        Caller::with_token(&self.server.url, answer["token"].as_str().unwrap())
    }

    pub(crate) fn rows(&self, sql: &str) -> Vec<String> {
        rows(self.folder.path(), sql)
    }
}

pub(crate) fn member_at(url: &str, name: &str) -> Caller {
    let player = Caller::named(url, "Guest");
    player.ok("POST", "/api/account", sign_in(name, PASSWORD));
    player
}

fn sign_in(name: &str, password: &str) -> Value {
    json!({ "username": name, "password": password })
}

pub(crate) fn id(player: &Caller) -> String {
    player.get("/api/me")["id"].as_str().unwrap().to_owned()
}

pub(crate) fn profile(player: &Caller) -> Value {
    player.get(&format!("/api/players/{}", id(player)))
}

fn path_of(made: &Value) -> String {
    format!("/api/games/{}", made["id"].as_str().unwrap())
}

#[track_caller]
pub(crate) fn refusal(answer: (u16, Value)) -> String {
    format!(
        "{} {}",
        answer.0,
        answer.1["error"].as_str().unwrap_or("ok")
    )
}

pub(crate) fn resign(seat: usize) -> Value {
    json!({ "type": "resign", "seat": seat })
}

fn rated_duel() -> Value {
    json!({ "seats": ["me", "open"], "clock": "10m+5s", "rated": true })
}

/// A rated game in which both have moved.
pub(crate) fn begun(first: &Caller, second: &Caller) -> String {
    let game = first.host(rated_duel(), &[second]);
    assert_eq!(first.play(&game, 0, FIRST_MOVES[0]).0, 200);
    assert_eq!(second.play(&game, 1, FIRST_MOVES[1]).0, 200);
    game
}

fn beat(winner: &Caller, loser: &Caller) -> String {
    let game = begun(winner, loser);
    assert_eq!(loser.command(&game, resign(2)).0, 200);
    game
}

pub(crate) fn news_when(player: &Caller, is_wanted: impl Fn(&Value) -> bool) -> Value {
    eventually(|| Some(player.get("/api/me/news")).filter(&is_wanted))
}

fn act(admin: &Caller, act: Value) -> Value {
    admin.ok("POST", "/api/admin", act)
}
