//! The command line, run as a user runs it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

const MILLIONS: &str = "./../.../..../.....o.o...../...oooooo.../...o.o.o.../.oooooooo./.o.ooo.o./.oooooooo./...o.o.o.../...oooooo.../.....o.o...../..../.../../. 1 9,8";

struct Home(TempDir);

impl Home {
    fn new() -> Home {
        Home(tempfile::tempdir().unwrap())
    }

    fn spawn(&self, arguments: &[&str]) -> Child {
        let mut command = Command::new(env!("CARGO_BIN_EXE_starhop"));
        command
            .args(arguments)
            .current_dir(self.0.path())
            .env("STARHOP_HOME", self.0.path());
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap()
    }

    /// Standard output if the command succeeds, and standard error if it fails.
    fn run(&self, arguments: &[&str], input: &[u8]) -> Result<String, String> {
        let mut child = self.spawn(arguments);
        child.stdin.take().unwrap().write_all(input).unwrap();
        let output = child.wait_with_output().unwrap();
        let [out, errors] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(!errors.contains("panicked"), "{errors}");
        if output.status.success() {
            Ok(out)
        } else {
            Err(errors)
        }
    }
}

#[test]
fn show_reads_standard_input() {
    let shown: Value = serde_json::from_str(
        &Home::new()
            .run(&["show", "-", "--json"], b"m3-o5 resign:2")
            .unwrap(),
    )
    .unwrap();
    assert_eq!(
        (&shown["moves"], &shown["ended"], &shown["places"]),
        (
            &json!(["m3-o5", "resign:2"]),
            &json!("resign"),
            &json!([1, 2])
        )
    );
}

#[test]
fn errors_name_their_cause() {
    let home = Home::new();
    std::fs::write(home.0.path().join("bad.hop"), "\n1. j4-l6").unwrap();
    for (arguments, cause) in [
        (
            &["show", "bad.hop"][..],
            "bad.hop: line 2: move 1 (j4-l6): there is no piece at k5 to hop over",
        ),
        (
            &["moves", "--rules", "capture,hops=long"],
            "capture does not take hops",
        ),
        (
            &["moves", "--rules", "classic,corners=shut"],
            "it takes open or pass or closed",
        ),
        (
            &[
                "match",
                "--players",
                "easy,easy",
                "--rules",
                "classic,players=3",
            ],
            "--players lists 2",
        ),
        (&["solve"], "is in its target"),
        (&["delete", "7"], "there is no saved game 7"),
        (&[], "needs a terminal"),
    ] {
        let message = home.run(arguments, b"").unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_game_goes_into_the_library_and_out_again() {
    let home = Home::new();
    assert_eq!(
        home.run(
            &["import", "-"],
            b"[Seat1 \"Ada\x1b[2J\"] [Club \"Stars\"] j4-k5 {hello}"
        )
        .unwrap(),
        "1\n"
    );
    assert!(
        home.run(&["games", "ada"], b"")
            .unwrap()
            .contains("Ada [2J v Blue")
    );
    let exported = home.run(&["export", "1", "-"], b"").unwrap();
    assert!(exported.contains("[Club \"Stars\"]") && exported.contains("j4-k5 {hello}"));
    home.run(&["delete", "1"], b"").unwrap();
    assert_eq!(home.run(&["games"], b"").unwrap(), "");
}

#[test]
fn a_match_rotates_seats_and_repeats_from_its_seed() {
    let play = || {
        Home::new()
            .run(
                &[
                    "match",
                    "--players",
                    "easy,hard",
                    "--games",
                    "2",
                    "--seed",
                    "4",
                    "--json",
                ],
                b"",
            )
            .unwrap()
    };
    let games: Value = serde_json::from_str(&play()).unwrap();
    assert_eq!(
        (&games["games"][1]["players"], &games["games"][1]["ended"]),
        (&json!(["hard", "easy"]), &json!("goal"))
    );
    assert_eq!(play(), play());
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child = Home::new().spawn(&["moves", "--rules", "capture", "--position", MILLIONS]);
    assert!(
        BufReader::new(child.stdout.take().unwrap())
            .lines()
            .next()
            .is_some()
    );
    assert!(child.wait().unwrap().success());
}

#[test]
fn review_writes_its_words_into_a_copy() {
    let home = Home::new();
    let printed = home
        .run(
            &["review", "-", "-o", "copy.hop"],
            b"m3-o5 m15-o13 o5-m3 o15-m13",
        )
        .unwrap();
    assert!(printed.contains("Red played o5-m3"), "{printed}");
    assert!(
        std::fs::read_to_string(home.0.path().join("copy.hop"))
            .unwrap()
            .contains("o5-m3 {")
    );
}

#[test]
fn the_engine_survives_malformed_lines_and_stops_when_told() {
    let mut input =
        b"ccp\nposition cells 01 player 9\ngo nodes 5\n\xff\xfe\nsetoption name Hash value -1\n"
            .to_vec();
    input.extend([b'x'; 20_000]);
    input.extend(b"\nposition startpos\ngo depth 3\ngo infinite\nstop\n");
    let output = Home::new().run(&["engine"], &input).unwrap();
    let answers: Vec<&str> = output
        .lines()
        .filter_map(|line| line.strip_prefix("bestmove "))
        .collect();
    assert!(
        output.contains("ccpok") && output.contains("info string hash takes 1 to"),
        "{output}"
    );
    assert_eq!((answers.len(), answers[0]), (3, "0000"));
    assert!(
        answers[1..]
            .iter()
            .all(|answer| answer.split('-').next().unwrap().parse::<u8>().unwrap() < 10)
    );
}
