//! A server on loopback, as a child process.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use serde_json::{Value, json};

/// Enough for every thread that makes games to keep its connection.
const IDLE_CONNECTIONS: usize = 64;
const FETCHES: u32 = 50;
/// In Linux's `/proc/PID/stat`: the fields between the name and the times, and the unit of those.
const FIELDS_BEFORE_TIMES: usize = 11;
const TICK: Duration = Duration::from_millis(10);

/// It is killed when this is dropped.
pub(crate) struct Server {
    pub(crate) address: String,
    child: Child,
    agent: ureq::Agent,
}

pub(crate) fn text_field(answer: &Value, name: &str) -> Result<String> {
    let text = answer[name]
        .as_str()
        .with_context(|| format!("there is no {name} in {answer}"))?;
    Ok(text.to_owned())
}

impl Server {
    /// Returns once the server listens.
    pub(crate) fn start(program: &Path, data: &Path) -> Result<Server> {
        Server::start_with(program, data, &["--no-rate-limits"])
    }

    pub(crate) fn start_with(program: &Path, data: &Path, flags: &[&str]) -> Result<Server> {
        let mut child = Command::new(program)
            .args(flags)
            .args(["--listen", "127.0.0.1:0", "--data"])
            .arg(data)
            .env("STARHOP_LOG", "warn")
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot run {}", program.display()))?;
        let output = child.stdout.take().context("the server has no output")?;
        let first_line = BufReader::new(output)
            .lines()
            .next()
            .context("the server did not start")??;
        let config = ureq::Agent::config_builder()
            .proxy(None)
            // Otherwise the server takes this for an app of the first release.
            .user_agent("starhop-xtask")
            .max_idle_connections(IDLE_CONNECTIONS)
            .max_idle_connections_per_host(IDLE_CONNECTIONS);
        Ok(Server {
            address: first_line.replace("listening on http://", ""),
            child,
            agent: config.build().into(),
        })
    }

    pub(crate) fn post(&self, path: &str, token: &str, body: Value) -> Result<Value> {
        let request = self
            .agent
            .post(format!("http://{}/api/{path}", self.address))
            .header("Authorization", format!("Bearer {token}"));
        Ok(request.send_json(body)?.body_mut().read_json()?)
    }

    /// Returns the player's token.
    pub(crate) fn new_player(&self) -> Result<String> {
        let credentials = self.post("players", "", json!({ "name": "Load" }))?;
        text_field(&credentials, "token")
    }

    /// Returns the game's id.
    pub(crate) fn new_game(&self, token: &str, request: Value) -> Result<String> {
        text_field(&self.post("games", token, request)?, "id")
    }

    /// The mean time to fetch a route.
    pub(crate) fn fetch_time(&self, path: &str, token: &str) -> Result<Duration> {
        let url = format!("http://{}/api/{path}", self.address);
        let began = Instant::now();
        for _ in 0..FETCHES {
            let request = self
                .agent
                .get(&url)
                .header("Authorization", format!("Bearer {token}"));
            request.call()?.body_mut().read_to_vec()?;
        }
        Ok(began.elapsed() / FETCHES)
    }

    /// In all its threads so far, where the system tells.
    pub(crate) fn processor_time(&self) -> Option<Duration> {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.child.id())).ok()?;
        let (_, after_name) = stat.rsplit_once(')')?;
        let mut times = after_name.split_whitespace().skip(FIELDS_BEFORE_TIMES);
        let in_program: u32 = times.next()?.parse().ok()?;
        let in_kernel: u32 = times.next()?.parse().ok()?;
        Some(TICK * (in_program + in_kernel))
    }

    /// In megabytes, where the system tells.
    pub(crate) fn peak_memory(&self) -> Option<u64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).ok()?;
        let (_, rest) = status.split_once("VmHWM:")?;
        let kibibytes: u64 = rest.split_whitespace().next()?.parse().ok()?;
        Some(kibibytes * 1_024 / 1_000_000)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
