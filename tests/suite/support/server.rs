//! A real server on a free port of this machine, and a plain HTTP caller.

use std::net::TcpStream;
use std::path::Path;
use std::thread::JoinHandle;

use rusqlite::Connection;
use rusqlite::types::ValueRef;
use serde_json::{Value, json};
use starhop_server::{Config, Time};
use tempfile::TempDir;
use tokio::net::TcpListener;
use tokio::sync::oneshot;
use tungstenite::{Message, WebSocket};

/// A server whose time stands still. It stops when this is dropped.
pub(crate) struct Server {
    pub(crate) url: String,
    pub(crate) time: Time,
    running: Option<Running>,
}

struct Running {
    /// Dropping it stops the server.
    stop: oneshot::Sender<()>,
    thread: JoinHandle<()>,
}

impl Server {
    pub(crate) fn start(data: &Path) -> Server {
        Server::start_with(data, |config| config.rate_limits = false)
    }

    pub(crate) fn start_with(data: &Path, adjust: impl FnOnce(&mut Config)) -> Server {
        // Some tests hold both ends of more sockets than the usual soft limit allows.
        rlimit::increase_nofile_limit(u64::MAX).unwrap();
        let mut config = Config::new(data.into());
        config.time = Time::frozen();
        adjust(&mut config);
        let time = config.time.clone();
        let server = starhop_server::Server::open(config).unwrap();

        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()
            .unwrap();
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let (stop, stopped) = oneshot::channel();
        let thread = std::thread::spawn(move || {
            let shutdown = async {
                let _ = stopped.await;
            };
            runtime.block_on(server.serve(listener, shutdown)).unwrap();
        });
        Server {
            url,
            time,
            running: Some(Running { stop, thread }),
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let running = self.running.take().unwrap();
        drop(running.stop);
        running.thread.join().unwrap();
    }
}

/// The database in a server's data folder. The server may be running.
pub(crate) fn database(data: &Path) -> Connection {
    Connection::open(data.join("starhop.sqlite")).unwrap()
}

/// The rows that a query finds, each as its values with spaces between them. NULL is `-`.
pub(crate) fn rows(data: &Path, sql: &str) -> Vec<String> {
    let db = database(data);
    let mut statement = db.prepare(sql).unwrap();
    let columns = statement.column_count();
    let found = statement.query_map([], |row| {
        let values = (0..columns).map(|column| written(row.get_ref_unwrap(column)));
        Ok(values.collect::<Vec<_>>().join(" "))
    });
    found.unwrap().map(Result::unwrap).collect()
}

fn written(value: ValueRef<'_>) -> String {
    match value {
        ValueRef::Null => "-".to_owned(),
        ValueRef::Integer(number) => number.to_string(),
        ValueRef::Real(number) => number.to_string(),
        ValueRef::Text(bytes) | ValueRef::Blob(bytes) => String::from_utf8_lossy(bytes).into(),
    }
}

/// The id in a game's path.
pub(crate) fn id_of(game: &str) -> &str {
    game.strip_prefix("/api/games/").unwrap()
}

#[derive(Clone)]
pub(crate) struct Caller {
    pub(crate) url: String,
    pub(crate) token: Option<String>,
    pub(crate) forwarded_for: String,
    pub(crate) idempotency_key: String,
    pub(crate) user_agent: &'static str,
    pub(crate) accept_language: &'static str,
}

impl Caller {
    pub(crate) fn stranger(url: &str) -> Caller {
        Caller {
            url: url.to_owned(),
            token: None,
            forwarded_for: String::new(),
            idempotency_key: String::new(),
            user_agent: "starhop-tests",
            accept_language: "",
        }
    }

    pub(crate) fn with_token(url: &str, token: &str) -> Caller {
        Caller {
            token: Some(token.to_owned()),
            ..Caller::stranger(url)
        }
    }

    /// A new player.
    pub(crate) fn named(url: &str, name: &str) -> Caller {
        let created = Caller::stranger(url).ok("POST", "/api/players", json!({ "name": name }));
        Caller::with_token(url, created["token"].as_str().unwrap())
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
            .user_agent(self.user_agent)
            .build()
            .into();
        let mut request = ureq::http::Request::builder()
            .method(method)
            .uri(format!("{}{path}", self.url))
            .header("X-Forwarded-For", &self.forwarded_for)
            .header("Accept-Language", self.accept_language)
            .header("Idempotency-Key", &self.idempotency_key);
        if let Some(token) = &self.token {
            request = request.header("Authorization", format!("Bearer {token}"));
        }
        let body = match body {
            Value::Null => String::new(),
            json => json.to_string(),
        };
        let mut response = agent.run(request.body(body)?)?;
        let text = response.body_mut().read_to_string()?;
        let answer = serde_json::from_str(&text).unwrap_or(text.into());
        Ok((response.status().as_u16(), answer))
    }

    pub(crate) fn call(&self, method: &str, path: &str, body: Value) -> (u16, Value) {
        self.try_call(method, path, body).unwrap()
    }

    pub(crate) fn status(&self, method: &str, path: &str, body: Value) -> u16 {
        self.call(method, path, body).0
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
        let created = self.ok("POST", "/api/games", game);
        let path = format!("/api/games/{}", created["id"].as_str().unwrap());
        for guest in guests {
            guest.ok("POST", &format!("{path}/join"), Value::Null);
        }
        path
    }

    pub(crate) fn play(&self, game: &str, revision: usize, notation: &str) -> (u16, Value) {
        let request = json!({ "revision": revision, "move": notation });
        self.call("POST", &format!("{game}/moves"), request)
    }

    pub(crate) fn command(&self, game: &str, command: Value) -> (u16, Value) {
        self.call("POST", &format!("{game}/commands"), command)
    }

    /// A socket that has said hello, if the caller has a token.
    pub(crate) fn socket(&self, game: &str) -> Socket {
        self.socket_at(&format!("{game}/ws"))
    }

    pub(crate) fn socket_at(&self, path: &str) -> Socket {
        let address = self.url.trim_start_matches("http://");
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(super::PATIENCE)).unwrap();
        let (socket, _) = tungstenite::client(format!("ws://{address}{path}"), stream).unwrap();
        let mut socket = Socket(socket);
        if let Some(token) = &self.token {
            socket.send(json!({ "type": "hello", "token": token }));
        }
        socket
    }
}

pub(crate) struct Socket(pub(crate) WebSocket<TcpStream>);

impl Socket {
    pub(crate) fn send(&mut self, message: Value) {
        self.0.send(Message::text(message.to_string())).unwrap();
    }

    pub(crate) fn next_where(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let bytes = self.0.read().unwrap().into_data();
            let frame = serde_json::from_slice(&bytes).unwrap_or_default();
            if is_wanted(&frame) {
                return frame;
            }
        }
    }
}

/// A server on which Ada hosts a game that Ben has joined.
pub(crate) struct Hosting {
    /// Before `folder`, so that it stops before that is removed.
    pub(crate) server: Server,
    pub(crate) ada: Caller,
    pub(crate) ben: Caller,
    /// The game's path.
    pub(crate) game: String,
    pub(crate) folder: TempDir,
}

impl Hosting {
    pub(crate) fn new(game: Value) -> Hosting {
        let folder = tempfile::tempdir().unwrap();
        let server = Server::start(folder.path());
        let ada = Caller::named(&server.url, "Ada");
        let ben = Caller::named(&server.url, "Ben");
        Hosting {
            game: ada.host(game, &[&ben]),
            server,
            ada,
            ben,
            folder,
        }
    }

    /// A public game for two, with a minute each.
    pub(crate) fn duel() -> Hosting {
        Hosting::new(json!({ "seats": ["me", "open"], "clock": "1m+0s", "visibility": "public" }))
    }

    pub(crate) fn restarted(mut self) -> Hosting {
        drop(self.server);
        self.server = Server::start(self.folder.path());
        self.ada.url.clone_from(&self.server.url);
        self.ben.url.clone_from(&self.server.url);
        self
    }

    pub(crate) fn rows(&self, sql: &str) -> Vec<String> {
        rows(self.folder.path(), sql)
    }
}
