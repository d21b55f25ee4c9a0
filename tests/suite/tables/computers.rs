//! The server's computers, when others keep it busy.

use serde_json::{Value, json};

use super::accepted;
use crate::support::eventually;
use crate::support::server::{Caller, Server};

#[test]
fn a_computer_does_not_lose_on_time_while_it_waits_to_think() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start_with(folder.path(), |config| config.thinkers = 1);
    let visitor = Caller::named(&server.url, "Cy");
    let ada = Caller::named(&server.url, "Ada");
    let game = ada.host(json!({ "seats": ["me", "easy"], "clock": "3s+0s" }), &[]);
    visitor.host(json!({ "seats": ["master", "master"] }), &[]);

    accepted(ada.play(&game, 0, "j4-k5"));
    // Whether this falls before or after the reply, only Ada's clock may run out.
    server.time.advance(4_000);
    let shown: Value = eventually(|| Some(ada.get(&game)).filter(|shown| shown["revision"] != 1));
    assert!(!shown["moves"][1].as_str().unwrap().starts_with("timeout"));
}
