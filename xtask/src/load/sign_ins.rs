//! Clients who sign in again and again while the games are played.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::Result;
use serde_json::json;

use crate::server::Server;

/// Does `work` while so many keep signing in, each for at most `length`.
pub(super) fn during<T>(
    server: &Server,
    clients: u16,
    length: Duration,
    work: impl FnOnce() -> Result<T>,
) -> Result<T> {
    if clients == 0 {
        return work();
    }
    let account = json!({ "username": "Load", "password": "a burst of sign-ins" });
    server.post("account", &server.new_player()?, account.clone())?;
    let began = Instant::now();
    let signed_in = AtomicU32::new(0);
    let outcome = std::thread::scope(|scope| {
        for _ in 0..clients {
            scope.spawn(|| {
                while began.elapsed() < length
                    && server.post("sessions", "", account.clone()).is_ok()
                {
                    signed_in.fetch_add(1, Relaxed);
                }
            });
        }
        work()
    });
    println!(
        "{clients} clients signed in {} times in {:.0?}",
        signed_in.into_inner(),
        began.elapsed()
    );
    outcome
}
