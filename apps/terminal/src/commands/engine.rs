//! `starhop engine`. One thread reads lines, so that `stop` and `isready` are heard while another searches.

use std::io::{BufRead, Read, Write};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::channel;
use std::time::{Duration, Instant};

use anyhow::Result;
use starhop_ai::{Computer, Limits, Progress, Stop};
use starhop_rules::{Action, Game, Level, Position, RuleOption, Rules};

use super::ccp::{Go, Request, USUAL_RULES, cells, greeting};

const LONGEST_LINE: u64 = 4_096;
/// Kept back from a move's time for answering, unless that is more than a twentieth of it.
const OVERHEAD: Duration = Duration::from_millis(1);

/// The other side may have gone, and then standard input ends too.
fn say(line: &str) {
    let _ = writeln!(std::io::stdout().lock(), "{line}");
}

struct Engine {
    computer: Computer,
    threads: usize,
    table_mib: usize,
    rules: Rules,
    game: Option<Game>,
    /// The game after the last answer, which the next position probably continues.
    expected: Option<Game>,
}

impl Engine {
    fn renew(&mut self, level: Level) {
        self.computer = Computer::new(level)
            .with_threads(self.threads)
            .with_table_mib(self.table_mib);
    }

    fn handle(&mut self, request: Request, received: Instant, stop: &Stop) {
        match request {
            Request::Hello => say(&greeting()),
            Request::IsReady => {
                self.computer.prepare();
                say("readyok");
            }
            Request::Threads(threads) => {
                self.threads = threads;
                self.renew(self.computer.level());
            }
            Request::Hash(mebibytes) => {
                self.table_mib = mebibytes;
                self.renew(self.computer.level());
            }
            Request::Level(level) => self.renew(level),
            Request::Rules(rules) => {
                (self.rules, self.game, self.expected) = (rules, Some(Game::new(rules)), None);
                self.renew(self.computer.level());
            }
            Request::StartPosition => {
                (self.game, self.expected) = (Some(Game::new(self.rules)), None)
            }
            Request::Position(text, ply) => {
                self.game = self
                    .game_at(&text, ply)
                    .map_err(|reason| say(&format!("info string {reason}")))
                    .ok()
            }
            Request::BadPosition(reason) => {
                self.game = None;
                say(&format!("info string {reason}"));
            }
            Request::Go(go) => self.search(&go, received, stop),
            Request::Stop | Request::Quit => {}
        }
    }

    /// The protocol sends no history, so a position one move on from the last answer keeps that game's.
    fn game_at(&mut self, text: &str, ply: usize) -> Result<Game> {
        let rounds_left = self
            .rules
            .move_limit()
            .map_or(0, |limit| limit.saturating_sub(ply).div_ceil(2).max(1));
        let position = Position::parse(
            self.rules
                .with(RuleOption::Limit, &rounds_left.to_string())?,
            text,
        )?;
        let continued = self.expected.take().and_then(|mut game| {
            let (old, new) = (game.position().occupied(), position.occupied());
            let ends: Vec<_> = (old - new).iter().chain((new - old).iter()).collect();
            game.play(Action::Move(ends[..].into())).ok()?;
            (game.turn().is_some() && game.position().to_string() == text).then_some(game)
        });
        Ok(continued.unwrap_or_else(|| Game::from_position(position)))
    }

    fn search(&mut self, go: &Go, received: Instant, stop: &Stop) {
        let Some(game) = &self.game else {
            return say("bestmove 0000");
        };
        let player = game.position().turn().index();
        let from_clock =
            go.left[player].map(|left| starhop_table::share_of_clock(left, go.increment[player]));
        let time = go
            .move_time
            .or(from_clock)
            .map(|time| time - OVERHEAD.min(time / 20));
        let mut limits = Limits::default().with_stop(stop);
        limits.time = time.map(|time| time.saturating_sub(received.elapsed()));
        (limits.nodes, limits.depth) = (go.nodes.or(go.is_infinite.then_some(u64::MAX)), go.depth);
        let mut last = None;
        let mut report = |progress: &Progress| {
            let Progress {
                depth,
                nodes,
                score,
                best,
                ..
            } = progress;
            let line = format!(
                "info depth {depth} nodes {nodes} score cp {score} pv {}",
                cells(best)
            );
            // Lines about the first instants of a search would cost more than they tell.
            last = if received.elapsed() < Duration::from_millis(100) {
                Some(line)
            } else {
                say(&line);
                None
            };
        };
        let chosen = self
            .computer
            .choose_reporting(game, 0, &limits, &mut report);
        let path = cells(chosen.as_ref().map_or(&[], |chosen| chosen.path()));
        say(&format!(
            "{}bestmove {path}",
            last.map(|line| line + "\n").unwrap_or_default()
        ));
        let mut next = game.clone();
        self.expected = chosen
            .and_then(|chosen| next.play(Action::Move((&chosen).into())).ok())
            .map(|()| next);
    }
}

pub(super) fn run() -> Result<()> {
    let (rules, table_mib) = (USUAL_RULES.parse()?, Computer::USUAL_TABLE_MIB);
    let mut engine = Engine {
        computer: Computer::new(Level::Master),
        threads: 1,
        table_mib,
        rules,
        game: Some(Game::new(rules)),
        expected: None,
    };
    let ((requests, waiting), searches) =
        (channel::<(Request, Instant, Stop)>(), &AtomicUsize::new(0));
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let mut free_since = Instant::now();
            for (request, received, stop) in waiting {
                let is_search = matches!(request, Request::Go(_));
                engine.handle(request, received.max(free_since), &stop);
                if is_search {
                    free_since = Instant::now();
                    searches.fetch_sub(1, SeqCst);
                }
            }
        });
        let (mut input, mut stop, mut is_endless, requests) =
            (std::io::stdin().lock(), Stop::default(), false, requests);
        while let Some(line) = read_line(&mut input) {
            match Request::parse(&line) {
                Ok(Some(Request::Quit)) => return stop.stop(),
                Ok(Some(Request::Stop)) => std::mem::take(&mut stop).stop(),
                Ok(Some(Request::IsReady)) if searches.load(SeqCst) > 0 => say("readyok"),
                Ok(Some(request)) => {
                    if let Request::Go(go) = &request {
                        is_endless = go.is_infinite;
                        searches.fetch_add(1, SeqCst);
                    }
                    let _ = requests.send((request, Instant::now(), stop.clone()));
                }
                Ok(None) => {}
                Err(reason) => say(&format!("info string {reason}")),
            }
        }
        if is_endless {
            stop.stop();
        }
    });
    Ok(())
}

/// The next line. One that is too long to be ours is skipped without being kept.
fn read_line(input: &mut impl BufRead) -> Option<String> {
    let mut line = Vec::new();
    let length = input
        .by_ref()
        .take(LONGEST_LINE)
        .read_until(b'\n', &mut line)
        .ok()
        .filter(|&length| length > 0)?;
    if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        return input.skip_until(b'\n').ok().map(|_| String::new());
    }
    Some(String::from_utf8_lossy(&line).into_owned())
}
