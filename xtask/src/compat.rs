//! Plays the release's client against today's server, and the reverse, on loopback.
//!
//! The client is `tests/examples/compat_client.rs`, built once against each tree's libraries.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

use crate::server::Server;
use crate::tree::Tree;

/// The games take seconds, and the client gives up by itself after waiting a minute for anything.
const TIME_LIMIT: Duration = Duration::from_secs(300);

struct Programs {
    client: PathBuf,
    server: PathBuf,
}

/// Selecting the whole workspace gives dependencies the features that the tests build them with, so they are reused.
fn build(tree: &Tree) -> Result<Programs> {
    tree.build("--workspace --example compat_client --bin starhop-server")?;
    Ok(Programs {
        client: tree.program("debug/examples/compat_client"),
        server: tree.program("debug/starhop-server"),
    })
}

/// As an example of the client crate it needs only that crate's dependencies, and not the desktop app's.
fn add_client_source(today: &Tree, released: &Tree) -> Result<()> {
    let examples = released.root.join("crates/client/examples");
    fs::create_dir_all(&examples)?;
    fs::copy(
        today.root.join("tests/examples/compat_client.rs"),
        examples.join("compat_client.rs"),
    )?;
    Ok(())
}

fn play(client_side: &Programs, server_side: &Programs) -> Result<()> {
    let data = tempfile::tempdir()?;
    let server = Server::start(&server_side.server, data.path())?;
    let mut client = Command::new(&client_side.client)
        .arg(format!("http://{}", server.address))
        // A proxy named in the environment must not be asked for loopback.
        .env("NO_PROXY", "127.0.0.1")
        .env("no_proxy", "127.0.0.1")
        .spawn()?;
    let began = Instant::now();
    while began.elapsed() < TIME_LIMIT {
        if let Some(status) = client.try_wait()? {
            ensure!(status.success(), "the client failed");
            return Ok(());
        }
        std::thread::sleep(Duration::from_millis(100));
    }
    client.kill()?;
    client.wait()?;
    bail!("the games did not end within {TIME_LIMIT:?}")
}

pub(crate) fn run() -> Result<()> {
    let todays_tree = Tree::today()?;
    let released_tree = Tree::released()?;
    add_client_source(&todays_tree, &released_tree)?;
    println!("building today's client and server");
    let today = build(&todays_tree)?;
    println!("building the release's");
    let released = build(&released_tree)?;
    for (pairing, client, server) in [
        (
            "the release's client with today's server",
            &released,
            &today,
        ),
        (
            "today's client with the release's server",
            &today,
            &released,
        ),
    ] {
        play(client, server).context(pairing)?;
        println!("{pairing}: ok");
    }
    Ok(())
}
