//! Feeds each of our parsers mutated input. `cargo xtask fuzz` sets how long; otherwise it is a short, seeded run.
//!
//! Input that gets a new kind of answer joins the corpus, which leads the mutations into the deeper cases.

use std::collections::HashSet;
use std::fs;
use std::ops::Range;
use std::panic::{RefUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use starhop_format::{Record, svg_diagram};
use starhop_protocol::{
    ClientFrame, ClientMessage, GameReport, NewGame, OnlineGame, ServerMessage,
};
use starhop_rules::{Game, Notation, Position, Rules};
use starhop_table::TimeControl;

use crate::support::{NEARLY_HOME, data, legal_moves, record};

const SHORT_RUN: usize = 3_000;
const MOST_KINDS: usize = 2_000;
/// Longer seeds would be slow, and teach no more.
const LONGEST_SEED: usize = 400;
/// How many bytes a mutation replaces, and how many it copies from another input.
const CUT_LENGTHS: [usize; 5] = [0, 1, 1, 6, 9_999];
const COPY_LENGTHS: [usize; 4] = [1, 1, 3, 30];
/// Pieces of text that parsers tend to trip on.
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

/// A random range within `length` bytes, about as long as one of `sizes`.
fn random_span(length: usize, sizes: &[usize], rng: &mut Pcg64Mcg) -> Range<usize> {
    let start = rng.random_range(0..=length);
    let size = sizes.choose(rng).unwrap();
    start..length.min(start + size)
}

fn random_patch(corpus: &[Vec<u8>], rng: &mut Pcg64Mcg) -> Vec<u8> {
    match rng.random_range(0..8) {
        0 => vec![rng.random()],
        1 => Vec::new(),
        2 | 3 => SPICE.choose(rng).unwrap().as_bytes().to_vec(),
        _ => {
            let other = corpus.choose(rng).unwrap();
            other[random_span(other.len(), &COPY_LENGTHS, rng)].to_vec()
        }
    }
}

fn mutated(corpus: &[Vec<u8>], rng: &mut Pcg64Mcg) -> Vec<u8> {
    let mut bytes = corpus.choose(rng).unwrap().clone();
    for _ in 0..rng.random_range(1..4) {
        let cut = random_span(bytes.len(), &CUT_LENGTHS, rng);
        bytes.splice(cut, random_patch(corpus, rng));
    }
    bytes
}

/// An answer's plain words, without the numbers and quotations that vary with the input.
fn kind_of(answer: &str) -> Vec<String> {
    answer
        .split(' ')
        .filter(|word| word.chars().all(|symbol| symbol.is_ascii_alphabetic()))
        .map(str::to_owned)
        .collect()
}

fn long_run() -> Option<Duration> {
    let seconds = std::env::var("STARHOP_FUZZ_SECONDS").ok()?;
    Some(Duration::from_secs(seconds.parse().unwrap()))
}

/// `parse` describes the answer that it got, and panics if something is wrong.
fn fuzz(mut corpus: Vec<Vec<u8>>, parse: impl Fn(&[u8]) -> String + RefUnwindSafe) {
    let length = long_run();
    let began = Instant::now();
    let goes_on = |runs| match length {
        Some(length) => began.elapsed() < length,
        None => runs < SHORT_RUN,
    };
    let mut rng = Pcg64Mcg::seed_from_u64(1);
    let mut kinds = HashSet::new();
    let mut runs = 0;
    while goes_on(runs) {
        runs += 1;
        let input = mutated(&corpus, &mut rng);
        let Ok(answer) = catch_unwind(|| parse(&input)) else {
            panic!("failed on \"{}\"", input.escape_ascii());
        };
        if kinds.len() < MOST_KINDS && kinds.insert(kind_of(&answer)) {
            corpus.push(input);
        }
    }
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

fn record_files() -> Vec<Vec<u8>> {
    let mut paths = vec![data("fixtures/record-1.hop"), data("fixtures/record-2.hop")];
    for folder in ["typed", "bad", "games", "more/games"] {
        for entry in fs::read_dir(data("conformance").join(folder)).unwrap() {
            paths.push(entry.unwrap().path());
        }
    }
    paths.sort();
    let mut files = Vec::new();
    for path in paths {
        let mut bytes = fs::read(path).unwrap();
        bytes.truncate(LONGEST_SEED);
        files.push(bytes);
    }
    files
}

fn read_record(bytes: &[u8]) -> String {
    let mut record = match Record::from_bytes(bytes) {
        Ok(record) => record,
        Err(error) => return error.to_string(),
    };
    let read_back = Record::from_bytes(record.to_text(0).as_bytes()).unwrap();
    assert_eq!(read_back.game(), record.game());
    assert!(!svg_diagram(&record).contains('\x1b'));
    record.table.wake(5);
    record.table.tick(u64::MAX);
    let preset = record.game().rules().preset().name();
    match record.outcome() {
        Some(outcome) => format!("{preset} {}", outcome.text()),
        None => preset.to_owned(),
    }
}

#[test]
fn records() {
    fuzz(record_files(), read_record);
}

fn read_position(rules: Rules, text: &str) -> String {
    let position = match Position::parse(rules, text) {
        Ok(position) => position,
        Err(error) => return error.to_string(),
    };
    assert_eq!(Position::parse(rules, &position.to_string()), Ok(position));
    let game = Game::from_position(position);
    assert_eq!(legal_moves(&game, 1).is_empty(), game.ending().is_some());
    "valid".into()
}

#[test]
fn positions() {
    let tables: [Rules; 4] =
        ["classic", "capture", "super,players=3", "players=1"].map(|rules| rules.parse().unwrap());
    let starts = tables.map(|rules| Position::start(rules).to_string());
    let seeds = [NEARLY_HOME, &starts[1], &starts[2], &starts[3]];
    fuzz(texts(&seeds), |bytes| {
        let text = String::from_utf8_lossy(bytes);
        tables.map(|rules| read_position(rules, &text)).join(" ")
    });
}

fn read_rules_or_clock(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    if let Ok(clock) = text.parse::<TimeControl>() {
        assert_eq!(clock.to_string().parse(), Ok(clock));
    }
    let rules: Rules = match text.parse() {
        Ok(rules) => rules,
        Err(error) => return error.to_string(),
    };
    assert_eq!(rules.to_string().parse(), Ok(rules));
    assert_eq!(Game::new(rules).ending(), None);
    rules.label().to_string()
}

#[test]
fn rules_and_clocks() {
    let seeds = [
        "tournament,players=6,limit=20,finish=places",
        "capture,players=60,corners=closed",
        "super,pieces=15,goal=locked",
        "10m+5s",
        "3d/move",
    ];
    fuzz(texts(&seeds), read_rules_or_clock);
}

#[test]
fn engine_protocol_lines() {
    let position = format!(
        "position cells {}{}{} player 0 ply 12",
        "0".repeat(10),
        ".".repeat(101),
        "1".repeat(10)
    );
    let seeds = [
        &position,
        "go wtime 900 btime 50 winc 1 nodes 9 depth 3 movetime 0.5",
        "setoption name Rules value super",
        "setoption name Hash value 4",
        "isready",
        "position startpos moves 6-15 114-105 0000 3-14-16",
    ];
    fuzz(texts(&seeds), |bytes| {
        let request = starhop::CcpRequest::parse(&String::from_utf8_lossy(bytes));
        format!("{request:?}").replace(['(', ')', '"'], " ")
    });
}

fn read_wire_message(bytes: &[u8]) -> String {
    if let Ok(ServerMessage::Game { game }) = serde_json::from_slice(bytes) {
        return match game.to_table(0) {
            Ok(_) => "table".into(),
            Err(error) => error.to_string(),
        };
    }
    if let Ok(frame) = serde_json::from_slice::<ClientFrame>(bytes)
        && let ClientMessage::Move(request) = frame.message
    {
        return request.notation.parse::<Notation>().is_ok().to_string();
    }
    match serde_json::from_slice::<NewGame>(bytes) {
        Ok(_) => "game".into(),
        Err(error) => error.to_string(),
    }
}

#[test]
fn wire_messages() {
    let game = OnlineGame {
        report: GameReport::of(record("j4-k5 resign:2").game()),
        seats: vec![Default::default(); 2],
        clock: Some("1m+1s".into()),
        clock_running: true,
        ..Default::default()
    };
    let frame = serde_json::to_string(&ServerMessage::Game { game: game.into() }).unwrap();
    let seeds = [
        &frame,
        r#"{"type":"move","revision":1,"move":"j4-k5"}"#,
        r#"{"type":"move","revision":1,"move":"j4-k5","game_id":"a1"}"#,
        r#"{"type":"command","command":{"type":"seat_computer","seat":2,"level":"easy"}}"#,
        r#"{"seats":["me"],"visibility":"public"}"#,
    ];
    fuzz(texts(&seeds), read_wire_message);
}
