//! What one visitor can hold open, or keep the server busy with.

use std::io::{ErrorKind, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use serde_json::json;
use tempfile::TempDir;
use tungstenite::Message;

use crate::support::eventually;
use crate::support::server::{Caller, Hosting, Server};

const CONNECTIONS_AN_ADDRESS: usize = 2_400;
const PINGS_AT_ONCE: usize = 100;

/// A server with its limits on, and its folder.
fn limited() -> (Server, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (Server::start_with(folder.path(), |_| {}), folder)
}

fn connect(server: &Server) -> TcpStream {
    TcpStream::connect(server.url.trim_start_matches("http://")).unwrap()
}

/// `None` if the server closes the connection without an answer.
fn answered(mut connection: TcpStream) -> Option<TcpStream> {
    let request = b"HEAD /healthz HTTP/1.1\r\nHost: test\r\n\r\n";
    connection.write_all(request).ok()?;
    let length = connection.read(&mut [0; 1_024]).ok()?;
    (length > 0).then_some(connection)
}

#[test]
fn an_address_has_only_so_many_connections_and_its_games_go_on() {
    let (server, _folder) = limited();
    let ada = Caller::named(&server.url, "Ada");
    let game = ada.host(json!({ "seats": ["me", "me"] }), &[]);
    let mut socket = ada.socket(&game);

    let tries = 0..CONNECTIONS_AN_ADDRESS + 20;
    let held: Vec<TcpStream> = tries.filter_map(|_| answered(connect(&server))).collect();
    assert_eq!(held.len(), CONNECTIONS_AN_ADDRESS);
    socket.send(json!({ "type": "move", "revision": 0, "move": "j4-k5" }));
    socket.next_where(|frame| frame["game"]["revision"] == 1);

    drop(held);
    eventually(|| answered(connect(&server)));
}

/// Sends `beginning` and then a byte now and then, and returns the answer once the server hangs up.
fn trickle(server: &Server, beginning: &str) -> String {
    let mut connection = connect(server);
    let pause = Duration::from_millis(500);
    connection.set_read_timeout(Some(pause)).unwrap();
    connection.write_all(beginning.as_bytes()).unwrap();
    let mut answer = String::new();
    eventually(|| {
        let _ = connection.write_all(b"a");
        let outcome = connection.read_to_string(&mut answer);
        let is_open = outcome.is_err_and(|error| {
            matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut)
        });
        (!is_open).then_some(())
    });
    answer
}

#[test]
fn headers_that_trickle_in_are_cut_off() {
    let (server, _folder) = limited();
    assert_eq!(trickle(&server, "GET / HTTP/1.1\r\nX-Slow: "), "");
}

#[test]
fn a_body_that_trickles_in_is_cut_off() {
    let (server, _folder) = limited();
    let request = "POST /api/players HTTP/1.1\r\nHost: test\r\nContent-Length: 9000\r\n\r\n";
    let answer = trickle(&server, request);
    assert!(answer.starts_with("HTTP/1.1 408"), "{answer}");
}

#[test]
fn pings_are_answered_and_leave_the_allowance_for_moves() {
    let (server, _folder) = limited();
    let ada = Caller::named(&server.url, "Ada");
    let game = ada.host(json!({ "seats": ["me", "me"] }), &[]);
    // Together they send twice what their address may ask for at once.
    let mut sockets: Vec<_> = (0..25).map(|_| ada.socket(&game)).collect();
    let pings = 80;
    for socket in &mut sockets {
        for _ in 0..pings {
            socket.send(json!({ "type": "ping" }));
        }
    }
    for socket in &mut sockets {
        for _ in 0..pings {
            let reply = socket.next_where(|frame| frame["type"] != "game");
            assert_eq!(reply["type"], "heartbeat");
        }
    }
    assert_eq!(ada.play(&game, 0, "j4-k5").0, 200);
}

#[test]
fn a_socket_that_sends_too_many_idle_frames_is_closed() {
    let Hosting { ada, game, .. } = &Hosting::duel();
    for frame in [
        Message::text(r#"{"type":"ping"}"#),
        Message::Ping("".into()),
        Message::Pong("".into()),
        Message::binary(""),
    ] {
        let mut socket = ada.socket(game).0;
        for _ in 0..PINGS_AT_ONCE * 3 {
            socket.write(frame.clone()).unwrap();
        }
        socket.flush().unwrap();
        eventually(|| socket.read().is_err().then_some(()));
    }
    assert_eq!(ada.play(game, 0, "j4-k5").0, 200);
}
