//! Kills the real programs at seeded random moments under play. `cargo xtask kills` runs many more rounds.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::Duration;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::{Value, json};
use starhop_protocol::GameReport;
use starhop_rules::Level;
use starhop_store::Library;

use crate::people::{begun, member_at, profile, resign};
use crate::support::server::{Caller, rows};
use crate::support::{Person, eventually, program, self_play};
use crate::tournaments::{Event, game_of, points};

const USUAL_ROUNDS: u64 = 3;

fn rounds() -> u64 {
    match std::env::var("STARHOP_KILLS") {
        Ok(kills) => kills.parse().unwrap(),
        Err(_) => USUAL_ROUNDS,
    }
}

/// The moves of a whole game.
fn script(seed: u64) -> Vec<String> {
    GameReport::of(&self_play("classic", Level::Easy, seed)).moves
}

fn assert_whole(database: &Path) {
    let verdict: String = rusqlite::Connection::open(database)
        .unwrap()
        .query_row("PRAGMA integrity_check", [], |row| row.get(0))
        .unwrap();
    assert_eq!(verdict, "ok");
}

/// It is killed when this is dropped.
struct ServerProcess {
    child: Child,
    url: String,
}

impl ServerProcess {
    fn start(data: &Path) -> ServerProcess {
        ServerProcess::start_by(Command::new(program("starhop-server")), data)
    }

    fn start_by(mut command: Command, data: &Path) -> ServerProcess {
        let mut child = command
            .args(["--listen", "127.0.0.1:0", "--no-rate-limits", "--data"])
            .arg(data)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let first_line = output.lines().next().unwrap().unwrap();
        ServerProcess {
            child,
            url: first_line.replace("listening on ", ""),
        }
    }

    #[cfg(target_os = "linux")]
    fn limit_file_size(&self, bytes: u64) {
        let limits = Some((bytes, rlimit::INFINITY));
        rlimit::prlimit(
            self.child.id() as i32,
            rlimit::Resource::FSIZE,
            limits,
            None,
        )
        .unwrap();
    }
}

impl Drop for ServerProcess {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

/// Returns how many of the moves were acknowledged.
fn play_until_cut_off(player: &Caller, game: &str, moves: &[String]) -> usize {
    for (revision, notation) in moves.iter().enumerate() {
        let request = json!({ "revision": revision, "move": notation });
        let answer = player.try_call("POST", &format!("{game}/moves"), request);
        if !matches!(answer, Ok((200, _))) {
            return revision;
        }
    }
    moves.len()
}

fn assert_nothing_was_lost(player: &Caller, game: &str, moves: &[String], acknowledged: usize) {
    let mut sent = acknowledged;
    // The move that was in flight is sent again, whether or not it arrived.
    if let Some(in_flight) = moves.get(acknowledged) {
        let (status, _) = player.play(game, acknowledged, in_flight);
        assert_eq!(status, 200);
        sent += 1;
    }
    assert_eq!(player.get(game)["moves"], json!(moves[..sent]));
}

fn wait_for_progress(watcher: &Caller, game: &str) {
    let before = watcher.get(game);
    eventually(|| {
        let now = watcher.get(game);
        (now["revision"] != before["revision"] || now["ended"].is_string()).then_some(())
    });
}

#[test]
fn a_killed_server_rates_each_result_once() {
    const GAMES_A_ROUND: u64 = 6;
    let folder = tempfile::tempdir().unwrap();
    let mut rng = Pcg64Mcg::seed_from_u64(2);
    let mut server = ServerProcess::start(folder.path());
    let mut ada = member_at(&server.url, "Ada");
    let mut ben = member_at(&server.url, "Ben");
    for round in 1..=rounds() {
        let games: Vec<String> = (0..GAMES_A_ROUND).map(|_| begun(&ada, &ben)).collect();
        std::thread::scope(|scope| {
            scope.spawn(|| {
                for game in &games {
                    let _ = ben.try_call("POST", &format!("{game}/commands"), resign(2));
                }
            });
            std::thread::sleep(Duration::from_micros(rng.random_range(0..15_000)));
            drop(server);
        });
        server = ServerProcess::start(folder.path());
        ada.url.clone_from(&server.url);
        ben.url.clone_from(&server.url);
        for game in &games {
            assert_eq!(ben.command(game, resign(2)).0, 200);
        }
        assert_eq!(profile(&ada)["ratings"][0]["games"], round * GAMES_A_ROUND);
    }
}

/// Starts the tournament or finishes its latest round, as far as the server lets it.
fn push_on(event: &Event) -> Result<(), ureq::Error> {
    let (_, info) = event.organiser.try_call("GET", &event.path, Value::Null)?;
    let Some(tables) = info["rounds"].as_array().and_then(|rounds| rounds.last()) else {
        event
            .organiser
            .try_call("POST", &format!("{}/start", event.path), Value::Null)?;
        return Ok(());
    };
    for table in tables
        .as_array()
        .unwrap()
        .iter()
        .filter(|table| table["places"].is_null())
    {
        event.seated(table, 2).try_call(
            "POST",
            &format!("{}/commands", game_of(table)),
            resign(2),
        )?;
    }
    Ok(())
}

#[test]
fn a_killed_server_carries_its_tournament_on() {
    const PLAYERS: usize = 8;
    const ROUNDS: usize = 3;
    const KILLS_AN_EVENT: u64 = 4;
    let folder = tempfile::tempdir().unwrap();
    let mut rng = Pcg64Mcg::seed_from_u64(3);
    let mut server = ServerProcess::start(folder.path());
    for events in 1..=rounds().div_ceil(KILLS_AN_EVENT) as usize {
        let players = (0..PLAYERS)
            .map(|_| Caller::named(&server.url, "Ada"))
            .collect();
        let mut event = Event::new(
            Caller::named(&server.url, "Olga"),
            json!({ "system": "swiss", "rounds": ROUNDS }),
            players,
        );
        for _ in 0..KILLS_AN_EVENT {
            std::thread::scope(|scope| {
                scope.spawn(|| while push_on(&event).is_ok() {});
                std::thread::sleep(Duration::from_micros(rng.random_range(0..25_000)));
                drop(server);
            });
            server = ServerProcess::start(folder.path());
            event.move_to(&server.url);
        }
        let info = event.when(|info| {
            push_on(&event).unwrap();
            info["ended"] == true
        });
        let games = ROUNDS * PLAYERS / 2;
        let rounds = info["rounds"].as_array().unwrap();
        assert_eq!(
            rounds
                .iter()
                .map(|round| round.as_array().unwrap().len())
                .collect::<Vec<_>>(),
            [PLAYERS / 2; ROUNDS]
        );
        assert_eq!(points(&info).iter().sum::<f64>(), games as f64);
        let stored = rows(folder.path(), "SELECT count(*), count(ending) FROM games");
        assert_eq!(stored, [format!("{0} {0}", events * games)]);
    }
}

#[test]
fn a_killed_server_loses_no_acknowledged_move() {
    let folder = tempfile::tempdir().unwrap();
    let mut rng = Pcg64Mcg::seed_from_u64(1);
    let mut server = ServerProcess::start(folder.path());
    let mut ada = Caller::named(&server.url, "Ada");
    for round in 0..rounds() {
        let moves = script(round);
        let request = json!({ "rules": "classic", "seats": ["me", "me"] });
        let games: [String; 3] = std::array::from_fn(|_| ada.host(request.clone(), &[]));
        let between_computers = ada.host(json!({ "seats": ["easy", "easy"] }), &[]);
        let acknowledged = std::thread::scope(|scope| {
            let players = games
                .each_ref()
                .map(|game| scope.spawn(|| play_until_cut_off(&ada, game, &moves)));
            std::thread::sleep(Duration::from_millis(rng.random_range(0..200)));
            drop(server);
            players.map(|player| player.join().unwrap())
        });
        assert_whole(&folder.path().join("starhop.sqlite"));

        server = ServerProcess::start(folder.path());
        ada.url.clone_from(&server.url);
        for (game, acknowledged) in games.iter().zip(acknowledged) {
            assert_nothing_was_lost(&ada, game, &moves, acknowledged);
        }
        wait_for_progress(&ada, &between_computers);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_server_that_cannot_write_refuses_moves_and_then_recovers() {
    let folder = tempfile::tempdir().unwrap();
    // With the signal ignored, a write past the size limit fails as on a full disk.
    let mut shell = Command::new("sh");
    shell
        .args(["-c", "trap '' XFSZ; exec \"$0\" \"$@\""])
        .arg(program("starhop-server"));
    let server = ServerProcess::start_by(shell, folder.path());
    let ada = Caller::named(&server.url, "Ada");
    let game = ada.host(json!({ "seats": ["me", "me"], "clock": "10m+0s" }), &[]);
    let health = || ada.status("GET", "/healthz", Value::Null);
    assert_eq!(ada.play(&game, 0, "j4-k5").0, 200);

    server.limit_file_size(1);
    let (status, refusal) = ada.play(&game, 1, "j14-k13");
    assert_eq!(status, 503, "{refusal}");
    let message = refusal["message"].as_str().unwrap();
    assert!(message.contains("nothing was changed"), "{message}");
    assert_eq!(health(), 503);

    // With a little room, the smallest writes succeed, but that is no recovery.
    server.limit_file_size(900_000);
    let stopped = ada.get(&game);
    std::thread::sleep(Duration::from_millis(2_500));
    assert_eq!(health(), 503);
    assert_eq!(ada.get(&game)["seats"], stopped["seats"]);

    server.limit_file_size(rlimit::INFINITY);
    eventually(|| (health() == 200).then_some(()));
    let (_, shown) = ada.play(&game, 1, "p14-o13");
    assert_eq!(shown["moves"], json!(["j4-k5", "p14-o13"]));
    assert_whole(&folder.path().join("starhop.sqlite"));
}

/// The terminal app in a terminal of its own.
struct TerminalProcess {
    child: Box<dyn portable_pty::Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    screen: Arc<Mutex<vt100::Parser>>,
    /// Copies the app's output to the screen until the app ends.
    reader: JoinHandle<()>,
}

impl TerminalProcess {
    /// Returns once a game between two people is on screen.
    fn start(person: &Person) -> TerminalProcess {
        let size = PtySize {
            rows: 24,
            cols: 80,
            ..PtySize::default()
        };
        let terminal = native_pty_system().openpty(size).unwrap();
        let mut command = CommandBuilder::new(program("starhop"));
        command.env("STARHOP_LANG", "en");
        command.args(["play", "--players", "human,human"]);
        command.env("STARHOP_HOME", person.folder.path());
        let child = terminal.slave.spawn_command(command).unwrap();

        let screen = Arc::new(Mutex::new(vt100::Parser::new(size.rows, size.cols, 0)));
        let parser = screen.clone();
        let mut output = terminal.master.try_clone_reader().unwrap();
        let reader = std::thread::spawn(move || {
            let mut bytes = [0; 4_096];
            while let Ok(length @ 1..) = output.read(&mut bytes) {
                parser.lock().unwrap().process(&bytes[..length]);
            }
        });
        let app = TerminalProcess {
            child,
            keys: terminal.master.take_writer().unwrap(),
            screen,
            reader,
        };
        app.wait_for("Red to move");
        app
    }

    fn wait_for(&self, words: &str) {
        eventually(|| {
            let contents = self.screen.lock().unwrap().screen().contents();
            contents.contains(words).then_some(())
        });
    }

    fn press(&mut self, keys: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
    }

    #[cfg(unix)]
    fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.child.process_id().unwrap());
        let status = Command::new("sh").args(["-c", &kill]).status().unwrap();
        assert!(status.success());
    }
}

fn keys_for(notation: &str) -> String {
    format!("/{notation}\r")
}

fn saved_moves(person: &Person, id: i64) -> Vec<String> {
    let library = Library::open(person.folder.path()).unwrap();
    let (record, _) = library.load(id).unwrap();
    GameReport::of(record.game()).moves
}

#[test]
#[cfg(unix)]
fn a_killed_terminal_app_loses_no_move_that_it_showed() {
    let person = Person::new("");
    let mut rng = Pcg64Mcg::seed_from_u64(2);
    for round in 0..rounds() {
        let moves = script(round);
        let mut app = TerminalProcess::start(&person);
        let shown = rng.random_range(1..12);
        let prompts = ["Blue to move", "Red to move"].into_iter().cycle();
        for (notation, prompt) in moves[..shown].iter().zip(prompts) {
            app.press(&keys_for(notation));
            app.wait_for(prompt);
        }
        // More moves are on their way to the disk when the kill comes.
        let later = moves[shown..].iter().take(40);
        let burst: String = later.map(|notation| keys_for(notation)).collect();
        app.press(&burst);
        std::thread::sleep(Duration::from_micros(rng.random_range(0..40_000)));
        app.signal("KILL");
        assert!(!app.child.wait().unwrap().success());

        assert_whole(&person.folder.path().join("library.sqlite"));
        let saved = saved_moves(&person, round as i64 + 1);
        assert!(
            saved.len() >= shown && moves.starts_with(&saved),
            "round {round}: {saved:?}"
        );
    }
}

#[test]
#[cfg(unix)]
fn every_way_out_restores_the_terminal() {
    let person = Person::new("");
    let ways_out: [fn(&mut TerminalProcess); 3] = [
        |app| app.press("qq"),
        |app| app.press("\x03"),
        |app| app.signal("TERM"),
    ];
    for leave in ways_out {
        let mut app = TerminalProcess::start(&person);
        assert!(app.screen.lock().unwrap().screen().alternate_screen());
        leave(&mut app);
        assert!(app.child.wait().unwrap().success());
        app.reader.join().unwrap();
        let screen = app.screen.lock().unwrap().screen().clone();
        assert!(!screen.alternate_screen());
        assert!(!screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    }
}
