//! The lines of the CCP engine protocol.

use std::time::Duration;

use starhop_rules::{Hole, Level, Position, Rules};

const MOST_THREADS: usize = 64;
const MOST_TABLE_MIB: usize = 1_024;

/// The limits of a `go` line. The times are by player.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Go {
    pub(super) move_time: Option<Duration>,
    pub(super) nodes: Option<u64>,
    pub(super) depth: Option<u8>,
    pub(super) left: [Option<Duration>; 2],
    pub(super) increment: [Duration; 2],
    pub(super) is_infinite: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Hello,
    IsReady,
    Threads(usize),
    Hash(usize),
    Level(Level),
    Rules(Rules),
    StartPosition,
    /// Position text, and the number of moves made before it.
    Position(String, usize),
    /// A `position` line that cannot be read, and why. A search of the position before it would mislead.
    BadPosition(String),
    Go(Go),
    Stop,
    Quit,
}

pub(super) const USUAL_RULES: &str = "tournament,goal=locked,limit=120,stall=draw";

pub(super) fn greeting() -> String {
    let levels: String = Level::ALL
        .iter()
        .map(|level| format!(" var {level}"))
        .collect();
    format!(
        "id name Starhop {}\noption name Threads type spin default 1 min 1 max {MOST_THREADS}\n\
         option name Hash type spin default {} min 1 max {MOST_TABLE_MIB}\n\
         option name Level type combo default master{levels}\noption name Rules type string default {USUAL_RULES}\nccpok",
        env!("CARGO_PKG_VERSION"),
        starhop_ai::Computer::USUAL_TABLE_MIB,
    )
}

/// A path as cell numbers, or `0000` for none.
pub(super) fn cells(path: &[Hole]) -> String {
    if path.is_empty() {
        "0000".into()
    } else {
        path.iter()
            .map(|hole| hole.index().to_string())
            .collect::<Vec<_>>()
            .join("-")
    }
}

impl Request {
    /// `Ok(None)` is a line to ignore. An error says what is wrong with a line that is ours.
    pub fn parse(line: &str) -> Result<Option<Request>, String> {
        let line = line.to_lowercase();
        let words: Vec<&str> = line
            .trim_start_matches('\u{FEFF}')
            .split_whitespace()
            .collect();
        Ok(Some(match words[..] {
            ["ccp"] => Request::Hello,
            ["isready"] => Request::IsReady,
            ["setoption", "name", name, "value", ref value @ ..] => option(name, &value.join(" "))?,
            ["position", "startpos"] => Request::StartPosition,
            ["position", ref rest @ ..] => {
                position(rest).unwrap_or_else(|reason| Request::BadPosition(reason.into()))
            }
            ["go", ref rest @ ..] => Request::Go(go(rest)),
            ["stop"] => Request::Stop,
            ["quit"] => Request::Quit,
            _ => return Ok(None),
        }))
    }
}

fn option(name: &str, value: &str) -> Result<Request, String> {
    let count = |most: usize| {
        value
            .parse()
            .ok()
            .filter(|count| (1..=most).contains(count))
            .ok_or(format!("{name} takes 1 to {most}"))
    };
    match name {
        "threads" => count(MOST_THREADS).map(Request::Threads),
        "hash" => count(MOST_TABLE_MIB).map(Request::Hash),
        "level" => value.parse().map(Request::Level),
        "rules" => match value
            .parse::<Rules>()
            .map_err(|reason| reason.to_string())?
        {
            rules if rules.players() == 2 && !rules.is_capture() => Ok(Request::Rules(rules)),
            _ => Err("the protocol is for two-player races".into()),
        },
        _ => Err("the options are Threads, Hash, Level and Rules".into()),
    }
}

fn position(words: &[&str]) -> Result<Request, &'static str> {
    let after = |key: &str| {
        words
            .iter()
            .skip_while(|&&word| word != key)
            .nth(1)
            .copied()
    };
    let is_board = |cells: &&str| {
        cells.len() == Hole::COUNT && cells.bytes().all(|cell| b".01".contains(&cell))
    };
    let cells = after("cells")
        .filter(is_board)
        .ok_or("a position is startpos, or cells and 121 of . 0 1")?;
    let seat = ["0", "1"]
        .iter()
        .position(|&player| after("player") == Some(player))
        .ok_or("player is 0 or 1")?
        + 1;
    let ply = after("ply")
        .map_or(Ok(0), str::parse)
        .map_err(|_| "ply is a number")?;
    let mut symbols = cells
        .bytes()
        .rev()
        .map(|cell| char::from(if cell == b'.' { cell } else { cell + 1 }));
    let shape = Position::start(Rules::default()).to_string();
    let board = shape
        .chars()
        .take_while(|&symbol| symbol != ' ')
        .filter_map(|symbol| {
            if symbol == '/' {
                Some('/')
            } else {
                symbols.next()
            }
        });
    Ok(Request::Position(
        format!("{} {seat}", board.collect::<String>()),
        ply,
    ))
}

/// A limit that cannot be read is left out, since a `go` must always be answered.
fn go(words: &[&str]) -> Go {
    let number = |key: &str| {
        words
            .iter()
            .skip_while(|&&word| word != key)
            .nth(1)?
            .parse::<f64>()
            .ok()
            .filter(|number| number.is_finite())
    };
    let time = |key: &str| Duration::try_from_secs_f64(number(key)?.max(0.0) / 1_000.0).ok();
    Go {
        move_time: time("movetime"),
        nodes: number("nodes").map(|nodes| nodes as u64),
        depth: number("depth").map(|depth| depth as u8),
        left: [time("wtime"), time("btime")],
        increment: [time("winc"), time("binc")].map(Option::unwrap_or_default),
        is_infinite: words.contains(&"infinite"),
    }
}
