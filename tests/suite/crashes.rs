//! Kills the real programs at seeded random moments under play. `cargo xtask kills` runs many more rounds.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::json;
use starhop_protocol::GameReport;
use starhop_rules::Level;
use starhop_store::Library;

use crate::support::server::Caller;
use crate::support::{Person, eventually, program, self_play};

fn rounds() -> u64 {
    std::env::var("STARHOP_KILLS").map_or(3, |kills| kills.parse().unwrap())
}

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

/// A server process, killed when this is dropped.
struct Process(Child, String);

impl Process {
    fn start(mut command: Command, data: &Path) -> Process {
        let mut child = command
            .args(["--listen", "127.0.0.1:0", "--no-rate-limits", "--data"])
            .arg(data)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let line = BufReader::new(child.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        Process(child, line.replace("listening on ", ""))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

#[test]
fn a_killed_server_loses_no_acknowledged_move() {
    let (folder, mut rng) = (tempfile::tempdir().unwrap(), Pcg64Mcg::seed_from_u64(1));
    let start = || Process::start(Command::new(program("starhop-server")), folder.path());
    let mut server = start();
    let mut ada = Caller::named(&server.1, "Ada");
    for round in 0..rounds() {
        let (moves, games) = (
            script(round),
            [(); 3].map(|()| ada.host(json!({ "rules": "classic", "seats": ["me", "me"] }), &[])),
        );
        let computers = ada.host(json!({ "seats": ["easy", "easy"] }), &[]);
        let acknowledged = std::thread::scope(|scope| {
            let players = games.each_ref().map(|game| {
                let ada = &ada;
                let send = move |&(revision, notation): &(usize, &String)| {
                    ada.try_call(
                        "POST",
                        &format!("{game}/moves"),
                        json!({ "revision": revision, "move": notation }),
                    )
                    .is_ok_and(|(status, _)| status == 200)
                };
                let moves = &moves;
                scope.spawn(move || moves.iter().enumerate().take_while(send).count())
            });
            std::thread::sleep(Duration::from_millis(rng.random_range(0..200)));
            drop(server);
            players.map(|player| player.join().unwrap())
        });
        assert_whole(&folder.path().join("starhop.sqlite"));
        server = start();
        ada.url.clone_from(&server.1);
        for (game, acknowledged) in games.iter().zip(acknowledged) {
            // The move that was in flight is sent again, whether or not it arrived.
            moves
                .get(acknowledged)
                .into_iter()
                .for_each(|notation| assert_eq!(ada.play(game, acknowledged, notation).0, 200));
            assert_eq!(
                ada.get(game)["moves"],
                json!(moves[..moves.len().min(acknowledged + 1)])
            );
        }
        let revision = ada.get(&computers)["revision"].clone();
        eventually(|| {
            Some(ada.get(&computers))
                .filter(|game| game["revision"] != revision || game["ended"].is_string())
        });
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_server_that_cannot_write_refuses_moves_and_then_recovers() {
    let (folder, mut shell) = (tempfile::tempdir().unwrap(), Command::new("sh"));
    shell
        .args(["-c", "trap '' XFSZ; exec \"$0\" \"$@\""])
        .arg(program("starhop-server"));
    let server = Process::start(shell, folder.path());
    let limit_files = |bytes| {
        rlimit::prlimit(
            server.0.id() as i32,
            rlimit::Resource::FSIZE,
            Some((bytes, rlimit::INFINITY)),
            None,
        )
        .unwrap()
    };
    let ada = Caller::named(&server.1, "Ada");
    let game = ada.host(json!({ "seats": ["me", "me"] }), &[]);
    limit_files(1);
    let (status, refusal) = ada.play(&game, 0, "j4-k5");
    assert!(
        status == 503
            && refusal["message"]
                .as_str()
                .unwrap()
                .contains("nothing was changed"),
        "{refusal}"
    );
    limit_files(rlimit::INFINITY);
    assert_eq!(ada.play(&game, 0, "p4-o5").1["moves"], json!(["p4-o5"]));
    assert_whole(&folder.path().join("starhop.sqlite"));
}

/// The terminal app in a terminal of its own.
struct Running {
    child: Box<dyn portable_pty::Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    screen: Arc<Mutex<vt100::Parser>>,
    reader: std::thread::JoinHandle<()>,
}

fn run_terminal_app(person: &Person) -> Running {
    let terminal = native_pty_system()
        .openpty(PtySize {
            rows: 24,
            cols: 80,
            ..PtySize::default()
        })
        .unwrap();
    let mut command = CommandBuilder::new(program("starhop"));
    command.args(["play", "--players", "human,human"]);
    command.env("STARHOP_HOME", person.folder.path());
    let (child, screen) = (
        terminal.slave.spawn_command(command).unwrap(),
        Arc::new(Mutex::new(vt100::Parser::new(24, 80, 0))),
    );
    let (mut output, parser) = (terminal.master.try_clone_reader().unwrap(), screen.clone());
    let reader = std::thread::spawn(move || {
        let mut bytes = [0; 4_096];
        while let Ok(length @ 1..) = output.read(&mut bytes) {
            parser.lock().unwrap().process(&bytes[..length]);
        }
    });
    eventually(|| {
        screen
            .lock()
            .unwrap()
            .screen()
            .contents()
            .contains("Red to move")
            .then_some(())
    });
    Running {
        child,
        keys: terminal.master.take_writer().unwrap(),
        screen,
        reader,
    }
}

#[test]
#[cfg(unix)]
fn a_killed_terminal_app_loses_no_move_that_it_showed() {
    let (person, mut rng) = (Person::new(""), Pcg64Mcg::seed_from_u64(2));
    for round in 0..rounds() {
        let (moves, mut app, shown) = (
            script(round),
            run_terminal_app(&person),
            rng.random_range(1..12),
        );
        for (number, notation) in moves[..shown].iter().enumerate() {
            app.keys
                .write_all(format!("/{notation}\r").as_bytes())
                .unwrap();
            eventually(|| {
                app.screen
                    .lock()
                    .unwrap()
                    .screen()
                    .contents()
                    .contains(["Blue to move", "Red to move"][number % 2])
                    .then_some(())
            });
        }
        // More moves are on their way to the disk when the kill comes.
        app.keys
            .write_all(
                moves[shown..shown + 40]
                    .iter()
                    .map(|notation| format!("/{notation}\r"))
                    .collect::<String>()
                    .as_bytes(),
            )
            .unwrap();
        std::thread::sleep(Duration::from_micros(rng.random_range(0..40_000)));
        assert!(signal(&app, "KILL") && !app.child.wait().unwrap().success());
        assert_whole(&person.folder.path().join("library.sqlite"));
        let saved = GameReport::of(
            Library::open(person.folder.path())
                .unwrap()
                .load(round as i64 + 1)
                .unwrap()
                .0
                .game(),
        )
        .moves;
        assert!(
            saved.len() >= shown && moves.starts_with(&saved),
            "round {round}: {saved:?}"
        );
    }
}

#[cfg(unix)]
fn signal(app: &Running, name: &str) -> bool {
    Command::new("sh")
        .args([
            "-c",
            &format!("kill -{name} {}", app.child.process_id().unwrap()),
        ])
        .status()
        .unwrap()
        .success()
}

#[test]
#[cfg(unix)]
fn every_way_out_restores_the_terminal() {
    let person = Person::new("");
    for keys in ["qq", "\x03", ""] {
        let mut app = run_terminal_app(&person);
        assert!(app.screen.lock().unwrap().screen().alternate_screen());
        app.keys.write_all(keys.as_bytes()).unwrap();
        assert!((!keys.is_empty() || signal(&app, "TERM")) && app.child.wait().unwrap().success());
        app.reader.join().unwrap();
        let screen = app.screen.lock().unwrap().screen().clone();
        assert_eq!(
            (
                screen.alternate_screen(),
                screen.hide_cursor(),
                screen.mouse_protocol_mode()
            ),
            (false, false, vt100::MouseProtocolMode::None)
        );
    }
}
