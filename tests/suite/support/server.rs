//! A real server on a free port of this machine, and a plain HTTP caller.

use std::net::TcpStream;
use std::path::Path;
use std::thread::JoinHandle;

use serde_json::{Value, json};
use starhop_server::{Config, Time};
use tokio::sync::oneshot;
use tungstenite::{Message, WebSocket};

pub(crate) struct Server {
    pub(crate) url: String,
    pub(crate) time: Time,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Server {
    pub(crate) fn start(data: &Path) -> Server {
        Server::start_with(data, |config| config.rate_limits = false)
    }

    pub(crate) fn start_with(data: &Path, adjust: impl FnOnce(&mut Config)) -> Server {
        let (mut config, (stop, stopped)) = (Config::new(data.into()), oneshot::channel());
        config.time = Time::frozen();
        adjust(&mut config);
        let (time, server) = (
            config.time.clone(),
            starhop_server::Server::open(config).unwrap(),
        );
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()
            .unwrap();
        let listener = runtime
            .block_on(tokio::net::TcpListener::bind("127.0.0.1:0"))
            .unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let thread = std::thread::spawn(move || {
            runtime
                .block_on(server.serve(listener, async { _ = stopped.await }))
                .unwrap()
        });
        Server {
            url,
            time,
            running: Some((stop, thread)),
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let (stop, thread) = self.running.take().unwrap();
        drop(stop);
        thread.join().unwrap();
    }
}

#[derive(Clone)]
pub(crate) struct Caller {
    pub(crate) url: String,
    pub(crate) token: Option<String>,
    pub(crate) forwarded_for: String,
}

impl Caller {
    pub(crate) fn stranger(url: &str) -> Caller {
        Caller {
            url: url.to_owned(),
            token: None,
            forwarded_for: String::new(),
        }
    }

    pub(crate) fn named(url: &str, name: &str) -> Caller {
        let stranger = Caller::stranger(url);
        Caller {
            token: stranger.ok("POST", "/api/players", json!({ "name": name }))["token"]
                .as_str()
                .map(str::to_owned),
            ..stranger
        }
    }

    /// The status and the body, which is a string if it is not JSON.
    pub(crate) fn try_call(
        &self,
        method: &str,
        path: &str,
        body: Value,
    ) -> Result<(u16, Value), ureq::Error> {
        let agent: ureq::Agent = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .proxy(None)
            .build()
            .into();
        let request = ureq::http::Request::builder()
            .method(method)
            .uri(format!("{}{path}", self.url))
            .header("X-Forwarded-For", &self.forwarded_for);
        let request = self.token.iter().fold(request, |request, token| {
            request.header("Authorization", format!("Bearer {token}"))
        });
        let mut response = agent.run(request.body(if body.is_null() {
            String::new()
        } else {
            body.to_string()
        })?)?;
        let text = response.body_mut().read_to_string()?;
        Ok((
            response.status().as_u16(),
            serde_json::from_str(&text).unwrap_or(text.into()),
        ))
    }

    pub(crate) fn call(&self, method: &str, path: &str, body: Value) -> (u16, Value) {
        self.try_call(method, path, body).unwrap()
    }

    #[track_caller]
    pub(crate) fn ok(&self, method: &str, path: &str, body: Value) -> Value {
        let (status, answer) = self.call(method, path, body);
        assert_eq!(status, 200, "{method} {path}: {answer}");
        answer
    }

    #[track_caller]
    pub(crate) fn get(&self, path: &str) -> Value {
        self.ok("GET", path, Value::Null)
    }

    /// Makes a game, has `guests` join it, and returns its path.
    pub(crate) fn host(&self, game: Value, guests: &[&Caller]) -> String {
        let path = format!(
            "/api/games/{}",
            self.ok("POST", "/api/games", game)["id"].as_str().unwrap()
        );
        guests
            .iter()
            .for_each(|guest| _ = guest.ok("POST", &format!("{path}/join"), Value::Null));
        path
    }

    pub(crate) fn play(&self, game: &str, revision: usize, notation: &str) -> (u16, Value) {
        self.call(
            "POST",
            &format!("{game}/moves"),
            json!({ "revision": revision, "move": notation }),
        )
    }

    pub(crate) fn command(&self, game: &str, command: Value) -> (u16, Value) {
        self.call("POST", &format!("{game}/commands"), command)
    }

    pub(crate) fn socket(&self, game: &str) -> Socket {
        let stream = TcpStream::connect(self.url.trim_start_matches("http://")).unwrap();
        stream.set_read_timeout(Some(super::PATIENCE)).unwrap();
        let mut socket = Socket(
            tungstenite::client(
                format!("{}{game}/ws", self.url.replace("http", "ws")),
                stream,
            )
            .unwrap()
            .0,
        );
        self.token
            .iter()
            .for_each(|token| socket.send(json!({ "type": "hello", "token": token })));
        socket
    }
}

pub(crate) struct Socket(pub(crate) WebSocket<TcpStream>);

impl Socket {
    pub(crate) fn send(&mut self, message: Value) {
        self.0.send(Message::text(message.to_string())).unwrap();
    }

    pub(crate) fn next_where(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        std::iter::repeat_with(|| {
            serde_json::from_slice(&self.0.read().unwrap().into_data()).unwrap_or_default()
        })
        .find(wanted)
        .unwrap()
    }
}
