//! An engine in another process, spoken to over CCP.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use starhop_rules::{Game, Hole, Notation, Piece, Position, Rules};

/// An engine that is silent this long has hung.
const PATIENCE: Duration = Duration::from_secs(120);
/// How CCP writes a pass.
const PASS: &str = "0000";

pub(crate) struct Engine {
    command: String,
    go: String,
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    longest_move: Duration,
    nodes: u64,
}

/// Reads on another thread, so that waiting for a line can time out.
fn lines_of(output: ChildStdout) -> Receiver<String> {
    let (sender, receiver) = channel();
    std::thread::spawn(move || {
        for line in BufReader::new(output).lines().map_while(Result::ok) {
            if sender.send(line).is_err() {
                break;
            }
        }
    });
    receiver
}

fn nodes_in(line: &str) -> Option<u64> {
    let mut words = line.split_whitespace().skip_while(|&word| word != "nodes");
    words.nth(1)?.parse().ok()
}

/// The board as CCP writes it, with seats counted from 0.
fn cells(position: &Position) -> String {
    Hole::all()
        .map(|hole| match position.piece(hole) {
            Some(Piece::Of(seat)) => char::from(b'0' + seat.index() as u8),
            _ => '.',
        })
        .collect()
}

/// Cells are all that an engine for two-player races need understand. They cannot show a bin or who has finished.
pub(super) fn fits_in_cells(rules: &Rules) -> bool {
    rules.players() == 2 && !rules.is_capture()
}

fn position_line(game: &Game) -> String {
    let position = game.position();
    if fits_in_cells(game.rules()) {
        return format!(
            "position cells {} player {} ply {}",
            cells(position),
            position.turn().index(),
            game.move_count()
        );
    }
    let moves = game.entries().iter().filter_map(|entry| entry.as_move());
    let words: Vec<String> = moves.map(|played| written(played.path())).collect();
    format!("position startpos moves {}", words.join(" "))
}

fn written(path: &[Hole]) -> String {
    if path.is_empty() {
        return PASS.into();
    }
    let numbers: Vec<String> = path.iter().map(|hole| hole.index().to_string()).collect();
    numbers.join("-")
}

/// Reads what follows `bestmove`: the indices of holes, joined by dashes.
fn read_move(answer: &str) -> Option<Notation> {
    let word = answer.split_whitespace().next().unwrap_or(PASS);
    if word == PASS {
        return Some(Notation::PASS);
    }
    let mut path = Vec::new();
    for index in word.split('-') {
        path.push(Hole::from_index(index.parse().ok()?)?);
    }
    Some(path[..].into())
}

impl Engine {
    /// Each option is `NAME=VALUE`, and `go` is what follows that word in each request for a move.
    pub(crate) fn start(
        command: &str,
        options: &[String],
        rules: Rules,
        go: &str,
    ) -> Result<Engine> {
        let mut words = command.split_whitespace();
        let program = words.next().context("an engine's command is empty")?;
        let mut child = Command::new(program)
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {command}"))?;
        let input = child.stdin.take().context("the engine has no input")?;
        let output = child.stdout.take().context("the engine has no output")?;
        let mut engine = Engine {
            command: command.to_owned(),
            go: go.to_owned(),
            child,
            input,
            lines: lines_of(output),
            longest_move: Duration::ZERO,
            nodes: 0,
        };
        engine.ask("ccp", "ccpok")?;
        writeln!(engine.input, "setoption name Rules value {rules}")?;
        for option in options {
            let (name, value) = option
                .split_once('=')
                .with_context(|| format!("{option} is not NAME=VALUE"))?;
            writeln!(engine.input, "setoption name {name} value {value}")?;
        }
        Ok(engine)
    }

    pub(crate) fn command(&self) -> &str {
        &self.command
    }

    pub(crate) fn longest_move(&self) -> Duration {
        self.longest_move
    }

    /// The nodes in the engine's last `info` line.
    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Sends lines, and returns the rest of the first answer that begins with `answer`.
    fn ask(&mut self, lines: &str, answer: &str) -> Result<String> {
        self.input
            .write_all(format!("{lines}\n").as_bytes())
            .with_context(|| format!("{} has gone", self.command))?;
        loop {
            let line = self
                .lines
                .recv_timeout(PATIENCE)
                .with_context(|| format!("{} never sent {answer}", self.command))?;
            if let Some(nodes) = nodes_in(&line) {
                self.nodes = nodes;
            }
            if let Some(rest) = line.strip_prefix(answer) {
                return Ok(rest.trim().to_owned());
            }
        }
    }

    pub(crate) fn new_game(&mut self) -> Result<()> {
        self.ask("position startpos\nisready", "readyok")?;
        Ok(())
    }

    pub(crate) fn best_move(&mut self, game: &Game) -> Result<Notation> {
        let request = format!("{}\ngo {}", position_line(game), self.go);
        let asked = Instant::now();
        let answer = self.ask(&request, "bestmove")?;
        self.longest_move = self.longest_move.max(asked.elapsed());
        read_move(&answer).with_context(|| format!("{} answered bestmove {answer}", self.command))
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
