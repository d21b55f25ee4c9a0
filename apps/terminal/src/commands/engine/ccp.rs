//! The lines of the CCP engine protocol.

use std::fmt::Display;
use std::io::Write;
use std::time::Duration;

use starhop_ai::{Computer, Progress};
use starhop_rules::{Hole, Level, Move, Notation, Position, Rules, Strength};

pub(super) const USUAL_RULES: &str = "tournament,goal=locked,limit=120,stall=draw";
const MOST_THREADS: usize = 64;
const MOST_TABLE_MIB: usize = 1_024;
const PASS: &str = "0000";
const BYTE_ORDER_MARK: char = '\u{FEFF}';

/// A line from the program that runs the engine.
///
/// ```
/// use starhop::CcpRequest;
///
/// let request = CcpRequest::parse("setoption name Threads value 4");
/// assert_eq!(request, Ok(Some(CcpRequest::Threads(4))));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Hello,
    IsReady,
    Threads(usize),
    Hash(usize),
    Level(Strength),
    Rules(Rules),
    /// The start, and the moves that have been made from it.
    Moves(Vec<Notation>),
    Position {
        /// As Starhop writes a position.
        text: String,
        /// The number of moves made before it.
        ply: usize,
    },
    /// A `position` line that cannot be read, and why. A search of the position before it would
    /// mislead.
    BadPosition(&'static str),
    Go(Go),
    Stop,
    Quit,
}

/// The limits of a `go` line.
#[derive(Clone, Debug, PartialEq)]
pub struct Go {
    pub(super) move_time: Option<Duration>,
    pub(super) nodes: Option<u64>,
    pub(super) depth: Option<u8>,
    /// The first player's, and any other's.
    pub(super) clocks: [Clock; 2],
    pub(super) is_infinite: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Clock {
    pub(super) left: Option<Duration>,
    pub(super) increment: Duration,
}

impl Request {
    /// `Ok(None)` is a line to ignore. An error says what is wrong with a line that is ours.
    pub fn parse(line: &str) -> Result<Option<Request>, String> {
        let line = line.trim_start_matches(BYTE_ORDER_MARK).to_lowercase();
        let words: Vec<&str> = line.split_whitespace().collect();
        let request = match words.as_slice() {
            ["ccp"] => Request::Hello,
            ["isready"] => Request::IsReady,
            ["setoption", "name", name, "value", value @ ..] => {
                read_option(name, &value.join(" "))?
            }
            ["position", "startpos"] => Request::Moves(Vec::new()),
            ["position", "startpos", "moves", moves @ ..] => {
                read_moves(moves).unwrap_or_else(Request::BadPosition)
            }
            ["position", rest @ ..] => read_position(rest).unwrap_or_else(Request::BadPosition),
            ["go", rest @ ..] => Request::Go(read_go(rest)),
            ["stop"] => Request::Stop,
            ["quit"] => Request::Quit,
            _ => return Ok(None),
        };
        Ok(Some(request))
    }

    /// A line that is too long is ignored, unless that would leave the last position in its place.
    pub(super) fn for_overlong(beginning: &str) -> Option<Request> {
        match Request::parse(beginning) {
            Ok(Some(Request::Moves(_) | Request::Position { .. } | Request::BadPosition(_))) => {
                Some(Request::BadPosition("the position's line is too long"))
            }
            _ => None,
        }
    }
}

fn read_option(name: &str, value: &str) -> Result<Request, String> {
    match name {
        "threads" => read_count(name, value, MOST_THREADS).map(Request::Threads),
        "hash" => read_count(name, value, MOST_TABLE_MIB).map(Request::Hash),
        "level" => Strength::parse(value)
            .map(Request::Level)
            .map_err(|reason| reason.to_string()),
        "rules" => value
            .parse::<Rules>()
            .map(Request::Rules)
            .map_err(|reason| reason.to_string()),
        _ => Err("the options are Threads, Hash, Level and Rules".into()),
    }
}

fn read_count(name: &str, value: &str, most: usize) -> Result<usize, String> {
    match value.parse() {
        Ok(count) if (1..=most).contains(&count) => Ok(count),
        _ => Err(format!("{name} takes 1 to {most}")),
    }
}

fn read_moves(words: &[&str]) -> Result<Request, &'static str> {
    let moves: Option<Vec<Notation>> = words.iter().map(|word| read_move(word)).collect();
    let moves = moves.ok_or("a move is 0000, or numbers from 0 to 120 joined by dashes")?;
    Ok(Request::Moves(moves))
}

fn read_move(word: &str) -> Option<Notation> {
    if word == PASS {
        return Some(Notation::PASS);
    }
    let mut path = Vec::new();
    for number in word.split('-') {
        path.push(Hole::from_index(number.parse().ok()?)?);
    }
    Some(path[..].into())
}

fn read_position(words: &[&str]) -> Result<Request, &'static str> {
    let Some(board) = word_after(words, "cells").and_then(read_board) else {
        return Err("a position is startpos, or cells and 121 of . 0 1");
    };
    let seat = match word_after(words, "player") {
        Some("0") => 1,
        Some("1") => 2,
        _ => return Err("player is 0 or 1"),
    };
    let ply = match word_after(words, "ply") {
        Some(word) => word.parse().map_err(|_| "ply is a number")?,
        None => 0,
    };
    let text = format!("{board} {seat}");
    Ok(Request::Position { text, ply })
}

/// Starhop's rows for the protocol's cells, which run the other way and count players from 0.
fn read_board(cells: &str) -> Option<String> {
    if cells.len() != Hole::COUNT {
        return None;
    }
    let any_position = Position::start(Rules::default()).to_string();
    let (shape, _) = any_position.split_once(' ')?;
    let mut cells = cells.chars().rev();
    let mut board = String::new();
    for place in shape.chars() {
        if place == '/' {
            board.push('/');
            continue;
        }
        board.push(match cells.next()? {
            '.' => '.',
            '0' => '1',
            '1' => '2',
            _ => return None,
        });
    }
    Some(board)
}

/// A limit that cannot be read is left out, since a `go` must always be answered.
fn read_go(words: &[&str]) -> Go {
    Go {
        move_time: time_after(words, "movetime"),
        nodes: number_after(words, "nodes").map(|nodes| nodes as u64),
        depth: number_after(words, "depth").map(|depth| depth as u8),
        clocks: [
            read_clock(words, "wtime", "winc"),
            read_clock(words, "btime", "binc"),
        ],
        is_infinite: words.contains(&"infinite"),
    }
}

fn read_clock(words: &[&str], left_key: &str, increment_key: &str) -> Clock {
    Clock {
        left: time_after(words, left_key),
        increment: time_after(words, increment_key).unwrap_or_default(),
    }
}

fn word_after<'a>(words: &[&'a str], key: &str) -> Option<&'a str> {
    let at = words.iter().position(|&word| word == key)?;
    words.get(at + 1).copied()
}

fn number_after(words: &[&str], key: &str) -> Option<f64> {
    let number: f64 = word_after(words, key)?.parse().ok()?;
    number.is_finite().then_some(number)
}

fn time_after(words: &[&str], key: &str) -> Option<Duration> {
    let millis = number_after(words, key)?.max(0.0);
    Duration::try_from_secs_f64(millis / 1_000.0).ok()
}

/// Sends a line. The other side may have gone, and then standard input ends too.
pub(super) fn send(line: &str) {
    let _ = writeln!(std::io::stdout().lock(), "{line}");
}

/// Says what was wrong with a request.
pub(super) fn explain(reason: impl Display) {
    send(&format!("info string {reason}"));
}

/// The answer to `ccp`.
pub(super) fn greeting() -> String {
    let version = env!("CARGO_PKG_VERSION");
    let table_mib = Computer::USUAL_TABLE_MIB;
    let names = Level::ALL.map(|level| level.to_string());
    let numbers = Strength::all().map(|level| level.number().to_string());
    let levels: Vec<String> = names.into_iter().chain(numbers).collect();
    let levels = levels.join(" var ");
    format!(
        "id name Starhop {version}\n\
         option name Threads type spin default 1 min 1 max {MOST_THREADS}\n\
         option name Hash type spin default {table_mib} min 1 max {MOST_TABLE_MIB}\n\
         option name Level type combo default master var {levels}\n\
         option name Rules type string default {USUAL_RULES}\n\
         ccpok"
    )
}

/// The line that tells how a search is going.
pub(super) fn info(progress: &Progress) -> String {
    format!(
        "info depth {} nodes {} score cp {} pv {}",
        progress.depth,
        progress.nodes,
        progress.score,
        cell_numbers(&progress.best)
    )
}

/// The answer to `go`.
pub(super) fn best_move(chosen: Option<&Move>) -> String {
    let path = chosen.map(Move::path).unwrap_or_default();
    format!("bestmove {}", cell_numbers(path))
}

/// A path as cell numbers, or `0000` for none.
fn cell_numbers(path: &[Hole]) -> String {
    if path.is_empty() {
        return PASS.into();
    }
    let numbers: Vec<String> = path.iter().map(|hole| hole.index().to_string()).collect();
    numbers.join("-")
}
