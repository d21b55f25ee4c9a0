//! Feeds each of our parsers mutated input. `cargo xtask fuzz` sets how long; otherwise it is a short, seeded run.
//!
//! Input that gets a new kind of answer joins the corpus, which leads the mutations into the deeper cases.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use starhop_format::{Record, svg_diagram};
use starhop_protocol::{ClientMessage, GameReport, NewGame, OnlineGame, ServerMessage};
use starhop_rules::{Game, Position, Rules};
use starhop_table::TimeControl;

use crate::support::{NEARLY_HOME, data, legal_moves};

const SHORT_RUN: usize = 3_000;
const SPICE: [&str; 24] = [
    "\u{FEFF}",
    "–",
    "“",
    "é",
    "李",
    "İ",
    "\0",
    "\r",
    "\n",
    "\\",
    "\"",
    "[",
    "]",
    "{",
    "}",
    "0",
    "255",
    "-1",
    "1e999",
    "18446744073709551615",
    "pass",
    "resign:",
    "draw",
    ",",
];

fn mutated(corpus: &[Vec<u8>], rng: &mut Pcg64Mcg) -> Vec<u8> {
    let mut bytes = corpus.choose(rng).unwrap().clone();
    for _ in 0..rng.random_range(1..4) {
        let (at, other) = (
            rng.random_range(0..=bytes.len()),
            corpus.choose(rng).unwrap(),
        );
        let (end, from) = (
            bytes
                .len()
                .min(at + [0, 1, 1, 6, 9_999].choose(rng).unwrap()),
            rng.random_range(0..=other.len()),
        );
        let patch = match rng.random_range(0..8) {
            0 => vec![rng.random()],
            1 => Vec::new(),
            2 | 3 => SPICE.choose(rng).unwrap().as_bytes().to_vec(),
            _ => other[from..other.len().min(from + [1, 1, 3, 30].choose(rng).unwrap())].to_vec(),
        };
        bytes.splice(at..end, patch);
    }
    bytes
}

/// `parse` returns the kind of answer that it got, and panics if something is wrong.
fn fuzz(mut corpus: Vec<Vec<u8>>, parse: impl Fn(&[u8]) -> String + std::panic::RefUnwindSafe) {
    let seconds = std::env::var("STARHOP_FUZZ_SECONDS")
        .ok()
        .map(|seconds| Duration::from_secs(seconds.parse().unwrap()));
    let (mut rng, mut kinds, began) = (Pcg64Mcg::seed_from_u64(1), HashSet::new(), Instant::now());
    let runs = (0..)
        .take_while(|&run| seconds.map_or(run < SHORT_RUN, |seconds| began.elapsed() < seconds))
        .map(|_| {
            let input = mutated(&corpus, &mut rng);
            let answer = std::panic::catch_unwind(|| parse(&input))
                .unwrap_or_else(|_| panic!("failed on {:?}", input.escape_ascii().to_string()));
            let kind: Vec<String> = answer
                .split(' ')
                .filter(|word| word.chars().all(|symbol| symbol.is_ascii_alphabetic()))
                .map(str::to_owned)
                .collect();
            if kinds.len() < 2_000 && kinds.insert(kind) {
                corpus.push(input);
            }
        });
    let runs = runs.count();
    println!(
        "{}: {runs} inputs, {} kinds of answer",
        std::thread::current().name().unwrap(),
        kinds.len()
    );
    assert!(kinds.len() > 3, "the input never got past the first check");
}

fn texts(seeds: &[&str]) -> Vec<Vec<u8>> {
    seeds.iter().map(|seed| seed.as_bytes().to_vec()).collect()
}

#[test]
fn records() {
    let files = ["typed", "bad", "games"]
        .into_iter()
        .flat_map(|folder| std::fs::read_dir(data("conformance").join(folder)).unwrap());
    let mut paths: Vec<_> = files
        .map(|entry| entry.unwrap().path())
        .chain([data("fixtures/record-1.hop")])
        .collect();
    paths.sort();
    fuzz(
        paths
            .iter()
            .map(|path| std::fs::read(path).unwrap().into_iter().take(400).collect())
            .collect(),
        |bytes| {
            Record::from_bytes(bytes).map_or_else(
                |error| error.to_string(),
                |mut record| {
                    let text = record.to_text(0);
                    assert_eq!(
                        Record::from_bytes(text.as_bytes()).unwrap().game(),
                        record.game()
                    );
                    assert!(!svg_diagram(&record).contains('\x1b'));
                    record.table.wake(5);
                    record.table.tick(u64::MAX);
                    format!(
                        "{} {:?}",
                        record.game().rules().preset().name(),
                        record.result()
                    )
                },
            )
        },
    );
}

#[test]
fn positions() {
    let tables: [Rules; 4] =
        ["classic", "capture", "super,players=3", "players=1"].map(|rules| rules.parse().unwrap());
    let starts = tables.map(|rules| Position::start(rules).to_string());
    fuzz(
        texts(&[NEARLY_HOME, &starts[1], &starts[2], &starts[3]]),
        |bytes| {
            let answer = |rules| match Position::parse(rules, &String::from_utf8_lossy(bytes)) {
                Ok(position) => {
                    let game = Game::from_position(position);
                    assert_eq!(Position::parse(rules, &position.to_string()), Ok(position));
                    assert_eq!(legal_moves(&game, 1).is_empty(), game.ending().is_some());
                    "valid".to_owned()
                }
                Err(error) => error.to_string(),
            };
            tables.map(answer).join(" ")
        },
    );
}

#[test]
fn rules_and_clocks() {
    fuzz(
        texts(&[
            "tournament,players=6,limit=20,finish=places",
            "capture,players=60,corners=closed",
            "super,pieces=15,goal=locked",
            "10m+5s",
            "3d/move",
        ]),
        |bytes| {
            let text = String::from_utf8_lossy(bytes);
            text.parse::<TimeControl>()
                .into_iter()
                .for_each(|clock| assert_eq!(clock.to_string().parse(), Ok(clock)));
            text.parse::<Rules>().map_or_else(
                |error| error.to_string(),
                |rules| {
                    assert_eq!(
                        (rules.to_string().parse(), Game::new(rules).ending()),
                        (Ok(rules), None)
                    );
                    rules.summary()
                },
            )
        },
    );
}

#[test]
fn engine_protocol_lines() {
    let position = format!(
        "position cells {}{}{} player 0 ply 12",
        "0".repeat(10),
        ".".repeat(101),
        "1".repeat(10)
    );
    let lines = [
        &position,
        "go wtime 900 btime 50 winc 1 nodes 9 depth 3 movetime 0.5",
        "setoption name Rules value super",
        "setoption name Hash value 4",
        "isready",
    ];
    fuzz(texts(&lines), |bytes| {
        format!(
            "{:?}",
            starhop::CcpRequest::parse(&String::from_utf8_lossy(bytes))
        )
        .replace(['(', ')', '"'], " ")
    });
}

#[test]
fn wire_messages() {
    let report = GameReport::of(crate::support::record("j4-k5 resign:2").game());
    let game = OnlineGame {
        report,
        seats: vec![Default::default(); 2],
        clock: Some("1m+1s".into()),
        clock_running: true,
        ..Default::default()
    };
    let frame = serde_json::to_string(&ServerMessage::Game { game: game.into() }).unwrap();
    let seeds = [
        &frame,
        r#"{"type":"move","revision":1,"move":"j4-k5"}"#,
        r#"{"type":"command","command":{"type":"seat_computer","seat":2,"level":"easy"}}"#,
        r#"{"seats":["me"],"visibility":"public"}"#,
    ];
    fuzz(texts(&seeds), |bytes| {
        match (serde_json::from_slice(bytes), serde_json::from_slice(bytes)) {
            (Ok(ServerMessage::Game { game }), _) => game
                .to_table(0)
                .map_or_else(|error| error.to_string(), |_| "table".into()),
            (_, Ok(ClientMessage::Move(request))) => {
                format!(
                    "{:?}",
                    request.notation.parse::<starhop_rules::Notation>().is_ok()
                )
            }
            _ => serde_json::from_slice::<NewGame>(bytes)
                .map_or_else(|error| error.to_string(), |_| "game".into()),
        }
    });
}
