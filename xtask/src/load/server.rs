//! The server under load, as a child process.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use serde_json::{Value, json};

pub(super) struct Server {
    pub(super) address: String,
    child: Child,
    agent: ureq::Agent,
}

impl Server {
    pub(super) fn start(program: &Path, data: &Path) -> Result<Server> {
        let mut command = Command::new(program);
        command
            .args(["--listen", "127.0.0.1:0", "--no-rate-limits", "--data"])
            .arg(data)
            .env("STARHOP_LOG", "warn");
        let mut child = command.stdout(Stdio::piped()).spawn()?;
        let line = child
            .stdout
            .take()
            .and_then(|output| BufReader::new(output).lines().next())
            .context("the server did not start")??;
        let config = ureq::Agent::config_builder()
            .proxy(None)
            .max_idle_connections(64)
            .max_idle_connections_per_host(64);
        Ok(Server {
            address: line.replace("listening on http://", ""),
            child,
            agent: config.build().into(),
        })
    }

    pub(super) fn post(&self, path: &str, token: &str, body: Value) -> Result<Value> {
        let request = self
            .agent
            .post(format!("http://{}/api/{path}", self.address))
            .header("Authorization", format!("Bearer {token}"));
        Ok(request.send_json(body)?.body_mut().read_json()?)
    }

    /// A new player's token.
    pub(super) fn player(&self) -> Result<String> {
        Ok(
            self.post("players", "", json!({ "name": "Load" }))?["token"]
                .as_str()
                .context("no token")?
                .to_owned(),
        )
    }

    /// A new game's id.
    pub(super) fn game(&self, token: &str, request: Value) -> Result<String> {
        Ok(self.post("games", token, request)?["id"]
            .as_str()
            .context("no id")?
            .to_owned())
    }

    /// The mean time to fetch the lobby.
    pub(super) fn lobby_time(&self) -> Result<Duration> {
        let (began, times) = (Instant::now(), 50);
        for _ in 0..times {
            self.agent
                .get(format!("http://{}/api/lobby", self.address))
                .call()?
                .body_mut()
                .read_to_vec()?;
        }
        Ok(began.elapsed() / times)
    }

    pub(super) fn peak_memory(&self) -> Option<String> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).ok()?;
        let kibibytes: u64 = status
            .split("VmHWM:")
            .nth(1)?
            .split_whitespace()
            .next()?
            .parse()
            .ok()?;
        Some(format!("{} MB", kibibytes * 1_024 / 1_000_000))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
