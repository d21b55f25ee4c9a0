//! An engine in another process, spoken to over CCP.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use starhop_rules::{Game, Hole, Notation, Piece, Rules};

/// An engine that is silent this long has hung.
const PATIENCE: Duration = Duration::from_secs(120);

pub(crate) struct Engine {
    command: String,
    go: String,
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    longest_move: Duration,
    nodes: u64,
}

impl Engine {
    pub(crate) fn start(
        command: &str,
        options: &[String],
        rules: Rules,
        go: &str,
    ) -> Result<Engine> {
        let mut words = command.split_whitespace();
        let mut process = Command::new(words.next().context("an engine's command is empty")?);
        process
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut child = process
            .spawn()
            .with_context(|| format!("cannot start {command}"))?;
        let (input, output) = child
            .stdin
            .take()
            .zip(child.stdout.take())
            .context("the engine has no pipes")?;
        let (sender, lines) = channel();
        std::thread::spawn(move || {
            BufReader::new(output)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        let (command, go) = (command.to_owned(), go.to_owned());
        let mut engine = Engine {
            command,
            go,
            child,
            input,
            lines,
            longest_move: Duration::ZERO,
            nodes: 0,
        };
        engine.ask("ccp", "ccpok")?;
        for option in [format!("Rules={rules}")].iter().chain(options) {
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
            let nodes = line
                .split_whitespace()
                .skip_while(|&word| word != "nodes")
                .nth(1);
            self.nodes = nodes
                .and_then(|nodes| nodes.parse().ok())
                .unwrap_or(self.nodes);
            if let Some(rest) = line.strip_prefix(answer) {
                return Ok(rest.trim().to_owned());
            }
        }
    }

    pub(crate) fn new_game(&mut self) -> Result<()> {
        self.ask("position startpos\nisready", "readyok").map(drop)
    }

    pub(crate) fn best_move(&mut self, game: &Game) -> Result<Notation> {
        let cell = |hole| match game.position().piece(hole) {
            Some(Piece::Of(seat)) => char::from(b'0' + seat.index() as u8),
            _ => '.',
        };
        let (cells, player) = (
            Hole::all().map(cell).collect::<String>(),
            game.position().turn().index(),
        );
        let request = format!(
            "position cells {cells} player {player} ply {}\ngo {}",
            game.move_count(),
            self.go
        );
        let asked = Instant::now();
        let answer = self.ask(&request, "bestmove")?;
        self.longest_move = self.longest_move.max(asked.elapsed());
        let cells = answer
            .split_whitespace()
            .next()
            .filter(|&word| word != "0000")
            .into_iter()
            .flat_map(|word| word.split('-'));
        let path: Option<Vec<Hole>> = cells
            .map(|cell| Hole::from_index(cell.parse().ok()?))
            .collect();
        Ok(
            path.with_context(|| format!("{} answered bestmove {answer}", self.command))?[..]
                .into(),
        )
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
