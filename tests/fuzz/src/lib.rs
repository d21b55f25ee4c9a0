//! Our parsers, each with some sound input and with the checks that its answer to any input must pass.
//!
//! A failed check is a panic, which is what a fuzzer looks for.

use std::fs;
use std::ops::ControlFlow;
use std::path::Path;

use starhop_format::{Record, svg_diagram};
use starhop_protocol::{
    ClientFrame, ClientMessage, GameReport, NewGame, OnlineGame, PublishedGame, ServerFrame,
    ServerMessage,
};
use starhop_rules::{Game, Notation, Position, Rules};
use starhop_table::TimeControl;

/// Longer seeds would be slow, and teach no more.
const LONGEST_SEED: usize = 400;
const TABLES: [&str; 4] = ["classic", "capture", "super,players=3", "players=1"];

/// Something to fuzz.
pub struct Parser {
    /// For failures, and the files of its seeds.
    pub name: &'static str,
    /// Input to begin with.
    pub seeds: fn() -> Vec<Vec<u8>>,
    /// Describes the answer to some input, and panics if something is wrong.
    pub read: fn(&[u8]) -> String,
}

/// The parsers of records, positions, rules and clocks, engine lines, and wire messages.
pub const PARSERS: [Parser; 5] = [
    Parser {
        name: "records",
        seeds: record_files,
        read: read_record,
    },
    Parser {
        name: "positions",
        seeds: positions,
        read: read_position_at_each_table,
    },
    Parser {
        name: "rules",
        seeds: rules_and_clocks,
        read: read_rules_or_clock,
    },
    Parser {
        name: "engine",
        seeds: engine_lines,
        read: read_engine_line,
    },
    Parser {
        name: "wire",
        seeds: wire_messages,
        read: read_wire_message,
    },
];

fn texts(seeds: &[&str]) -> Vec<Vec<u8>> {
    seeds.iter().map(|seed| seed.as_bytes().to_vec()).collect()
}

fn record_files() -> Vec<Vec<u8>> {
    let data = |path| Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path);
    let fixtures = ["record-1.hop", "record-2.hop", "record-2-study.hop"];
    let mut paths = Vec::from(fixtures.map(|name| data("fixtures").join(name)));
    for folder in ["typed", "bad", "games", "more/games"] {
        for entry in fs::read_dir(data("conformance").join(folder)).unwrap() {
            paths.push(entry.unwrap().path());
        }
    }
    paths.sort();
    let mut files = texts(&["j4-k5!? 1-0\n\nRound 2\n[Rules \"super\"]\nm3-o5 (j4-k5) ½-½"]);
    for path in paths {
        let mut bytes = fs::read(path).unwrap();
        bytes.truncate(LONGEST_SEED);
        files.push(bytes);
    }
    files
}

fn read_record(bytes: &[u8]) -> String {
    match Record::all_from_bytes(bytes) {
        Ok(records) => records.into_iter().map(check_record).collect(),
        Err(error) => error.to_string(),
    }
}

fn check_record(mut record: Record) -> String {
    let read_back = Record::from_bytes(record.to_text(0).as_bytes()).unwrap();
    assert_eq!(read_back.game(), record.game());
    assert_eq!(read_back.main_line().size(), record.main_line().size());
    assert!(!svg_diagram(&record).contains('\x1b'));
    record.table.wake(5);
    record.table.tick(u64::MAX);
    let preset = record.game().rules().preset().name();
    match record.outcome() {
        Some(outcome) => format!("{preset} {}", outcome.text()),
        None => preset.to_owned(),
    }
}

fn read_position(rules: Rules, text: &str) -> String {
    let position = match Position::parse(rules, text) {
        Ok(position) => position,
        Err(error) => return error.to_string(),
    };
    assert_eq!(Position::parse(rules, &position.to_string()), Ok(position));
    let game = Game::from_position(position);
    let can_move = game.visit_moves(|_| ControlFlow::Break(())).is_break();
    assert_eq!(can_move, game.ending().is_none());
    "valid".into()
}

fn read_position_at_each_table(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    let answers = TABLES.map(|rules| read_position(rules.parse().unwrap(), &text));
    answers.join(" ")
}

fn positions() -> Vec<Vec<u8>> {
    let starts = TABLES.map(|rules| Position::start(rules.parse().unwrap()).to_string());
    let nearly_home = "1/11/111/1..1/......11...../............/.........../........../........./........../.........../............/......22...../2..2/222/22/2 1";
    texts(&[nearly_home, &starts[1], &starts[2], &starts[3]])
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

fn rules_and_clocks() -> Vec<Vec<u8>> {
    let seeds = [
        "tournament,players=6,limit=20,finish=places",
        "capture,players=60,corners=closed",
        "super,pieces=15,goal=locked",
        "10m+5s",
        "3d/move",
    ];
    texts(&seeds)
}

fn read_engine_line(bytes: &[u8]) -> String {
    let request = starhop::CcpRequest::parse(&String::from_utf8_lossy(bytes));
    format!("{request:?}").replace(['(', ')', '"'], " ")
}

fn engine_lines() -> Vec<Vec<u8>> {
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
    texts(&seeds)
}

/// A game of one move and a resignation, as a client would have it.
fn published_game() -> PublishedGame {
    let record = Record::from_bytes(b"j4-k5 resign:2").unwrap();
    let mut published = PublishedGame::default();
    published.game = OnlineGame {
        report: GameReport::of(record.game()),
        movers: vec![1, 2],
        seats: vec![Default::default(); 2],
        clock: Some("1m+1s".into()),
        clock_running: true,
        ..Default::default()
    };
    published.rounds = record.game().rounds().collect();
    published
}

fn read_wire_message(bytes: &[u8]) -> String {
    // What a released client reads. Any answer will do but a panic.
    if let Ok(ServerMessage::Game { game }) = serde_json::from_slice(bytes) {
        let _ = game.to_table(0);
    }
    if let Ok(frame) = serde_json::from_slice::<ServerFrame>(bytes)
        && let Some(published) = frame.into_game(Some(&published_game()))
    {
        return match published.to_table(0) {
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

fn wire_messages() -> Vec<Vec<u8>> {
    let whole = ServerFrame::Game {
        game: published_game().into(),
    };
    let mut rest = published_game();
    rest.game.report.moves.remove(0);
    rest.game.movers.remove(0);
    rest.rounds.remove(0);
    let frames = [whole, ServerFrame::changes(1, rest)];
    let [whole, changes] = frames.map(|frame| serde_json::to_string(&frame).unwrap());
    let seeds = [
        &whole,
        &changes,
        r#"{"type":"move","revision":1,"move":"j4-k5"}"#,
        r#"{"type":"move","revision":1,"move":"j4-k5","game_id":"a1"}"#,
        r#"{"type":"command","command":{"type":"seat_computer","seat":2,"level":"easy"}}"#,
        r#"{"seats":["me"],"visibility":"public"}"#,
    ];
    texts(&seeds)
}
