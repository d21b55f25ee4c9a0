//! Web Push, against a push service on loopback that checks the signature and decrypts the message.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use p256::SecretKey;
use p256::ecdsa::signature::Verifier;
use p256::ecdsa::{Signature, VerifyingKey};
use p256::elliptic_curve::sec1::ToEncodedPoint;
use serde_json::{Value, json};

use super::{Club, FIRST_MOVES, begun, refusal};
use crate::support::server::{Caller, id_of};
use crate::support::{PATIENCE, eventually};

const AUTH: [u8; 16] = [7; 16];
const PAGE: &str = "https://example.test/";

struct Browser {
    club: Club,
    service: TcpListener,
    origin: String,
    secret: SecretKey,
}

impl Browser {
    fn new() -> Browser {
        let service = TcpListener::bind("127.0.0.1:0").unwrap();
        service.set_nonblocking(true).unwrap();
        let origin = format!("http://{}", service.local_addr().unwrap());
        Browser {
            club: Club::with(|config| config.mock_push_service = Some(origin.clone())),
            service,
            origin,
            secret: SecretKey::from_slice(&[9; 32]).unwrap(),
        }
    }

    fn subscribe(&self, player: &Caller, endpoint: &str) -> (u16, Value) {
        let public = self.secret.public_key().to_encoded_point(false);
        let keys = json!({ "p256dh": URL_SAFE_NO_PAD.encode(public), "auth": URL_SAFE_NO_PAD.encode(AUTH) });
        player.call(
            "PUT",
            "/api/me/push",
            json!({ "endpoint": endpoint, "keys": keys, "page": PAGE, "language": player.accept_language }),
        )
    }

    /// Lets time pass until a push comes, answers it with a status, and gives what it said.
    fn next_push(&self, status: u16) -> Value {
        let (mut stream, _) = eventually(|| {
            self.club.server.time.advance(100);
            self.service.accept().ok()
        });
        stream.set_nonblocking(false).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let (headers, body) = read_request(&stream);
        write!(
            stream,
            "HTTP/1.1 {status} X\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"
        )
        .unwrap();
        assert_eq!(headers["content-encoding"], "aes128gcm");
        self.check_signature(&headers["authorization"]);
        serde_json::from_slice(&web_push_native::decrypt(body, &self.secret, &AUTH.into()).unwrap())
            .unwrap()
    }

    fn check_signature(&self, authorization: &str) {
        let bytes_of = |text: &str| URL_SAFE_NO_PAD.decode(text).unwrap();
        let (token, key) = authorization
            .strip_prefix("vapid t=")
            .unwrap()
            .split_once(", k=")
            .unwrap();
        assert_eq!(self.club.stranger().get("/api/push")["key"], key);
        let (signed, signature) = token.rsplit_once('.').unwrap();
        let signature = Signature::from_slice(&bytes_of(signature)).unwrap();
        VerifyingKey::from_sec1_bytes(&bytes_of(key))
            .unwrap()
            .verify(signed.as_bytes(), &signature)
            .unwrap();
        let claims: Value =
            serde_json::from_slice(&bytes_of(signed.split_once('.').unwrap().1)).unwrap();
        assert_eq!([&claims["aud"], &claims["sub"]], [&self.origin, PAGE]);
    }
}

fn read_request(stream: &TcpStream) -> (HashMap<String, String>, Vec<u8>) {
    let mut reader = BufReader::new(stream);
    let mut headers = HashMap::new();
    for line in reader
        .by_ref()
        .lines()
        .map(Result::unwrap)
        .take_while(|line| !line.is_empty())
    {
        if let Some((name, value)) = line.split_once(": ") {
            headers.insert(name.to_lowercase(), value.to_owned());
        }
    }
    let mut body = vec![0; headers["content-length"].parse().unwrap()];
    reader.read_exact(&mut body).unwrap();
    (headers, body)
}

#[test]
fn a_turn_and_a_low_clock_are_pushed_once_each_until_the_browser_gives_up() {
    let browser = Browser::new();
    let ada = browser.club.member("Ada");
    let ben = browser.club.member("Ben");
    assert_eq!(
        browser
            .subscribe(&ada, &format!("{}/ada", browser.origin))
            .0,
        200
    );
    let game = begun(&ada, &ben);
    let pushed = browser.next_push(201);
    assert_eq!(pushed["text"], "Your turn in the game with Ben");
    assert_eq!(pushed["game"], id_of(&game));

    let time_left = ada.get(&game)["seats"][0]["time_left"].as_u64().unwrap();
    browser.club.server.time.advance(time_left - 60_000);
    assert_eq!(browser.next_push(410)["kind"], "clock");
    eventually(|| {
        (browser.club.rows("SELECT count(push) FROM credentials") == ["0"]).then_some(())
    });
}

#[test]
fn what_an_open_page_has_heard_is_not_pushed() {
    let browser = Browser::new();
    let ada = browser.club.member("Ada");
    let ben = browser.club.member("Ben");
    let watched = ada.host(json!({ "seats": ["me", "open"] }), &[&ben]);
    browser.subscribe(&ben, &format!("{}/ben", browser.origin));
    let mut page = browser.club.stranger().socket_at("/api/me/news/socket");
    let mut request = json!({ "token": ben.token, "watching": id_of(&watched) });
    page.send(request.clone());
    request["after"] = page.next_where(Value::is_object)["sequence"].clone();
    page.send(request);

    ada.play(&watched, 0, FIRST_MOVES[0]);
    for _ in 0..3 {
        browser.club.server.time.advance(3_000);
        std::thread::sleep(Duration::from_millis(300));
    }
    drop(page);
    ada.ok("POST", "/api/challenges", json!({ "name": "Ben" }));
    assert_eq!(browser.next_push(201)["kind"], "challenge");
    assert!(browser.service.accept().is_err());
}

#[test]
fn a_subscription_elsewhere_is_refused() {
    let browser = Browser::new();
    let ada = browser.club.guest("Ada");
    let own_server = format!("{}/api/players", browser.club.server.url);
    for endpoint in [&own_server, "https://example.test/push", "/push", ""] {
        assert_eq!(
            refusal(browser.subscribe(&ada, endpoint)),
            "422 invalid",
            "{endpoint}"
        );
    }
}

#[test]
fn a_push_is_in_the_language_of_its_subscription() {
    let browser = Browser::new();
    let ada = Caller {
        accept_language: "de",
        ..browser.club.member("Ada")
    };
    browser.subscribe(&ada, &format!("{}/ada", browser.origin));
    begun(&ada, &browser.club.member("Ben"));
    assert_eq!(
        browser.next_push(201)["text"],
        "Du bist dran in der Partie mit Ben"
    );
}
