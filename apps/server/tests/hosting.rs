//! The server program as a host runs it.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Output, Stdio};

fn server(data: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_starhop-server"));
    command.env("STARHOP_LANG", "en");
    command.args(["--listen", "127.0.0.1:0", "--data"]);
    command.arg(data);
    command
}

#[track_caller]
fn assert_refused(output: &Output, cause: &str) {
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success());
    assert!(complaint.contains(cause), "{complaint}");
}

#[test]
fn a_running_server_can_be_backed_up_but_not_doubled() {
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().join("data");
    let copy = folder.path().join("copy.sqlite");

    let mut running = server(&data).stdout(Stdio::piped()).spawn().unwrap();
    let mut banner = BufReader::new(running.stdout.take().unwrap()).lines();
    let address = banner.next().unwrap().unwrap();
    let invitation = banner.next().unwrap().unwrap();
    let second_server = server(&data).output().unwrap();
    let backup = server(&data).arg("backup").arg(&copy).output().unwrap();
    let second_backup = server(&data).arg("backup").arg(&copy).output().unwrap();
    running.kill().unwrap();
    running.wait().unwrap();

    assert!(address.starts_with("listening on http://127.0.0.1:"));
    assert!(invitation.contains("--listen 0.0.0.0:"), "{invitation}");
    assert_refused(&second_server, "another server");
    assert!(backup.status.success());
    assert_refused(&second_backup, "already exists");
    let games: i64 = rusqlite::Connection::open(copy)
        .unwrap()
        .query_row("SELECT count(*) FROM games", [], |row| row.get(0))
        .unwrap();
    assert_eq!(games, 0);
}
