//! Times the rounds of a Swiss for 1,000 with the rate limits on, and the moves of other games before and during them.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use crate::server::{Server, text_field};
use crate::tree::Tree;

const PLAYERS: usize = 1_000;
const ROUNDS: usize = 5;
const BETWEEN_MOVES: Duration = Duration::from_millis(20);
const AT_REST: Duration = Duration::from_secs(2);

/// A token, and a game of its player's in which nobody has moved.
type Bystander = (String, String);

pub(crate) fn run() -> Result<()> {
    let program = Tree::today()?.optimised("starhop-server")?;
    let data = tempfile::tempdir()?;
    let players = gather(&Server::start(&program, data.path())?)?;
    let server = Server::start_with(&program, data.path(), &[])?;
    let organiser = &players[0].0;
    let made = server.post(
        "tournaments",
        organiser,
        json!({ "name": "Open", "system": "swiss", "rounds": ROUNDS }),
    )?;
    let path = format!("tournaments/{}", text_field(&made, "id")?);
    let command = |command| server.post(&format!("{path}/commands"), organiser, command);
    for (token, _) in &players {
        server.post(&format!("{path}/join"), token, Value::Null)?;
    }
    command(json!({ "type": "hold", "held": true }))?;

    let mut bystanders = players.iter();
    beside_moves("at rest", &server, &mut bystanders, || {
        std::thread::sleep(AT_REST);
        Ok(Value::Null)
    })?;
    for round in 0..ROUNDS {
        let begin = json!({ "type": if round == 0 { "start" } else { "next_round" } });
        let info = beside_moves(
            &format!("round {}", round + 1),
            &server,
            &mut bystanders,
            || command(begin),
        )?;
        let tables = info["rounds"][round]
            .as_array()
            .context("the round is missing")?;
        ensure!(
            tables
                .iter()
                .filter(|table| table["game"].is_string())
                .count()
                == PLAYERS / 2
        );
        for table in tables {
            let places = [[1, 2], [2, 1], [1, 1]][rand::random_range(0..3)];
            command(json!({ "type": "result", "pairing": table["number"], "places": places }))?;
        }
    }
    Ok(())
}

fn gather(server: &Server) -> Result<Vec<Bystander>> {
    let mut players = Vec::new();
    for _ in 0..PLAYERS {
        let token = server.new_player()?;
        let game = server.new_game(&token, json!({ "seats": ["me", "me"] }))?;
        players.push((token, game));
    }
    Ok(players)
}

/// Does `work` while bystanders move one after another, and prints how long both took.
fn beside_moves<'a>(
    what: &str,
    server: &Server,
    bystanders: &mut impl Iterator<Item = &'a Bystander>,
    work: impl FnOnce() -> Result<Value> + Send,
) -> Result<Value> {
    let is_done = AtomicBool::new(false);
    let mut delays = Vec::new();
    let (answer, took) = std::thread::scope(|scope| {
        let working = scope.spawn(|| {
            let began = Instant::now();
            let answer = work();
            is_done.store(true, Relaxed);
            (answer, began.elapsed())
        });
        for (token, game) in bystanders.take_while(|_| !is_done.load(Relaxed)) {
            let began = Instant::now();
            server.post(
                &format!("games/{game}/moves"),
                token,
                json!({ "revision": 0, "move": "j4-k5" }),
            )?;
            delays.push(began.elapsed());
            std::thread::sleep(BETWEEN_MOVES);
        }
        working.join().ok().context("the work panicked")
    })?;
    delays.sort();
    let slowest = delays.last().context("nobody moved meanwhile")?;
    println!(
        "{what}: {took:.2?}; {} other moves, median {:.1?}, slowest {slowest:.1?}",
        delays.len(),
        delays[delays.len() / 2]
    );
    answer
}
