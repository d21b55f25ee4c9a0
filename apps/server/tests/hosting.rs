//! The server program as a host runs it.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

fn server(data: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_starhop-server"));
    command
        .args(["--listen", "127.0.0.1:0", "--data"])
        .arg(data);
    command
}

#[test]
fn a_running_server_can_be_backed_up_but_not_doubled() {
    let folder = tempfile::tempdir().unwrap();
    let (data, copy) = (
        folder.path().join("data"),
        folder.path().join("copy.sqlite"),
    );
    let mut running = server(&data).stdout(Stdio::piped()).spawn().unwrap();
    let lines: Vec<String> = BufReader::new(running.stdout.take().unwrap())
        .lines()
        .take(2)
        .map(Result::unwrap)
        .collect();
    let second = server(&data).output().unwrap();
    let [backup, again] =
        [(); 2].map(|()| server(&data).arg("backup").arg(&copy).output().unwrap());
    running.kill().unwrap();
    running.wait().unwrap();

    assert!(
        lines[0].starts_with("listening on http://127.0.0.1:")
            && lines[1].contains("--listen 0.0.0.0:"),
        "{lines:?}"
    );
    assert!(
        !second.status.success()
            && String::from_utf8_lossy(&second.stderr).contains("another server")
    );
    assert!(
        backup.status.success()
            && String::from_utf8_lossy(&again.stderr).contains("already exists")
    );
    let games: i64 = rusqlite::Connection::open(copy)
        .unwrap()
        .query_row("SELECT count(*) FROM games", [], |row| row.get(0))
        .unwrap();
    assert_eq!(games, 0);
}
