//! A server behind a proxy that sends `http` on to `https`.

use std::io::{BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::{ServerConfig, ServerConnection, StreamOwned};
use serde_json::json;
use starhop_client::Lobby;
use starhop_store::Library;

use super::relay::Relay;
use super::{as_caller, invitation, join, wait_until};
use crate::support::server::{Caller, Hosting};
use crate::support::{Person, data, eventually, type_move, view_when};

/// Redirects everything to `target`. Returns its URL, and the head of each request that it gets.
fn redirector(status: u16, target: &str) -> (String, Receiver<String>) {
    let target = target.to_owned();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    let (sender, heads) = channel();
    std::thread::spawn(move || {
        for mut client in listener.incoming().flatten() {
            let lines = BufReader::new(&client).lines().map_while(Result::ok);
            let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
            let head = head.join("\n");
            let path = head.split(' ').nth(1).unwrap_or_default();
            let answer = format!(
                "HTTP/1.1 {status} Moved\r\nLocation: {target}{path}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"
            );
            let _ = sender.send(head);
            let _ = client.write_all(answer.as_bytes());
        }
    });
    (url, heads)
}

/// Carries what has arrived, if anything. Returns whether the connection is still open.
fn carry(from: &mut impl Read, to: &mut impl Write) -> bool {
    let mut buffer = [0; 8_192];
    match from.read(&mut buffer) {
        Ok(0) => false,
        Ok(length) => to.write_all(&buffer[..length]).is_ok() && to.flush().is_ok(),
        Err(error) => error.kind() == ErrorKind::WouldBlock,
    }
}

/// The URL of a TLS proxy in front of a server.
fn tls_proxy(server_url: &str) -> String {
    let pem = data("tls/loopback.pem");
    let provider = Arc::new(rustls::crypto::aws_lc_rs::default_provider());
    let config = ServerConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(
            vec![CertificateDer::from_pem_file(&pem).unwrap()],
            PrivateKeyDer::from_pem_file(&pem).unwrap(),
        );
    let config = Arc::new(config.unwrap());
    let server_address = server_url.replace("http://", "");
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("https://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for client in listener.incoming().flatten() {
            let mut server = TcpStream::connect(&server_address).unwrap();
            for stream in [&client, &server] {
                let turn = Duration::from_millis(5);
                stream.set_read_timeout(Some(turn)).unwrap();
            }
            let session = ServerConnection::new(config.clone()).unwrap();
            let mut client = StreamOwned::new(session, client);
            std::thread::spawn(move || {
                while carry(&mut client, &mut server) && carry(&mut server, &mut client) {}
            });
        }
    });
    url
}

/// Only Linux takes the authorities to trust from the environment. That cannot be changed safely
/// in a running program, so the test runs itself again.
#[cfg(target_os = "linux")]
#[test]
fn a_game_is_played_through_a_redirect_to_https() {
    let authority = data("tls/authority.pem");
    if std::env::var_os("SSL_CERT_FILE").is_none_or(|trusted| trusted != authority) {
        let this_test = std::thread::current().name().unwrap().to_owned();
        let output = std::process::Command::new(std::env::current_exe().unwrap())
            .args(["--exact", &this_test])
            .env("SSL_CERT_FILE", authority)
            .output()
            .unwrap();
        let report = String::from_utf8_lossy(&output.stdout);
        assert!(report.contains(" 1 passed"), "{report}");
        return;
    }
    for status in [301, 302, 307, 308] {
        let hosting = Hosting::duel();
        let behind_tls = Relay::to(&hosting.server.url);
        let (url, heads) = redirector(status, &tls_proxy(&behind_tls.url));
        let ada = Person::new("Ada");
        let link = as_caller(&invitation(&url, &hosting.game), &hosting.ada);
        let mut session = join(&ada, &link);
        type_move(&mut session, "j4-k5");
        view_when(&mut session, |view| view.moves.len() == 1);
        eventually(|| (behind_tls.count("/ws?changes=true&lang=en HTTP") > 0).then_some(()));
        eventually(|| {
            let game = hosting.ben.get(&hosting.game);
            (game["seats"][0]["connected"] == true).then_some(())
        });

        let in_clear: String = heads.try_iter().collect();
        assert!(in_clear.starts_with("GET /api/server"), "{in_clear}");
        assert!(!in_clear.contains(hosting.ada.token.as_ref().unwrap()));
        assert_an_identity_saved_over_http_survives(&url, &hosting.ben);
    }
}

#[cfg(target_os = "linux")]
fn assert_an_identity_saved_over_http_survives(url: &str, caller: &Caller) {
    let person = Person::new("");
    let token = caller.token.as_ref().unwrap();
    let saved = json!({ "id": caller.get("/api/me")["id"], "token": token });
    let library = Library::open(person.folder.path()).unwrap();
    let key = format!("identity:{url}/");
    library.set_note(&key, &saved.to_string()).unwrap();

    let mut lobby = Lobby::new(&person.client);
    lobby.join(url);
    wait_until(&mut lobby, Lobby::is_connected);
    let link = lobby.private_link().unwrap();
    assert!(link.starts_with("https:"), "{link}");
    assert!(link.ends_with(token));
}

#[test]
fn a_redirect_to_another_server_is_named_and_not_followed() {
    let hosting = Hosting::duel();
    let other = Relay::to(&hosting.server.url);
    let (url, _heads) = redirector(307, &other.url);
    let ada = Person::new("Ada");
    let mut lobby = Lobby::new(&ada.client);
    lobby.join(&as_caller(&format!("{url}/"), &hosting.ada));
    wait_until(&mut lobby, |lobby| lobby.problem().is_some());
    let problem = lobby.problem().unwrap();
    assert!(problem.contains(&format!("redirects to {}/", other.url)));
    assert_eq!(other.count("HTTP"), 0);
}
