//! Plays the release's client against today's server, and the reverse, on loopback.
//!
//! The client is `tests/examples/compat_client.rs`, built once against each tree's libraries.

use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};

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

fn play(client_side: &Programs, server_side: &Programs) -> Result<()> {
    let data = tempfile::tempdir()?;
    let server = Server::start(&server_side.server, data.path())?;
    run_client(client_side, &[format!("http://{}", server.address)])
}

/// The old client must be told to update, take no seat, and keep its lobby.
fn meet_newer_rules(released: &Programs, today: &Programs) -> Result<()> {
    let data = tempfile::tempdir()?;
    let server = Server::start(&today.server, data.path())?;
    let root = format!("http://{}", server.address);
    let token = server.new_player()?;
    let create = |rival: &str| {
        server.new_game(
            &token,
            json!({ "rules": "players=4,teams=opposite", "seats": ["me", rival] }),
        )
    };
    let finished = create("easy")?;
    server.post(
        &format!("games/{finished}/commands"),
        &token,
        json!({ "type": "resign" }),
    )?;
    let waiting = create("open")?;

    run_client(
        released,
        &[format!("{root}/#me={token}"), format!("{root}/g/{waiting}")],
    )?;
    let game = server.post(&format!("games/{waiting}/join"), &token, Value::Null)?;
    ensure!(game["seats"][1]["kind"] == "open", "the client took a seat");
    Ok(())
}

fn run_client(programs: &Programs, arguments: &[String]) -> Result<()> {
    let mut client = Command::new(&programs.client)
        .args(arguments)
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
    released_tree.add_example("compat_client", "crates/client")?;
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
    let meeting = "the release's client with newer rules";
    meet_newer_rules(&released, &today).context(meeting)?;
    println!("{meeting}: ok");
    Ok(())
}
