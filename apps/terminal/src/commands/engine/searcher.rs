//! The engine's state, and its answer to each request.

use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use starhop_ai::{Computer, Limits, Progress, Stop};
use starhop_rules::{
    Action, Game, Hole, Level, Move, Notation, Position, RuleOption, Rules, Strength,
};
use starhop_table::share_of_clock;

use super::ccp::{self, Go, Request, USUAL_RULES, explain, send};

/// Kept back from a move's time for answering, unless that is more than a twentieth of it.
const OVERHEAD: Duration = Duration::from_millis(1);
/// Lines about the first instants of a search would cost more than they tell.
const QUIET_START: Duration = Duration::from_millis(100);

pub(super) struct Searcher {
    computer: Computer,
    threads: usize,
    table_mib: usize,
    rules: Rules,
    /// `None` after a position that could not be read.
    game: Option<Game>,
    /// The game after the last answer, which the next position probably continues.
    expected: Option<Game>,
}

impl Searcher {
    pub(super) fn new() -> Result<Searcher> {
        let rules = USUAL_RULES.parse()?;
        Ok(Searcher {
            computer: Computer::new(Level::Master),
            threads: 1,
            table_mib: Computer::USUAL_TABLE_MIB,
            rules,
            game: Some(Game::new(rules)),
            expected: None,
        })
    }

    /// A search's time counts from `began`.
    pub(super) fn handle(&mut self, request: Request, began: Instant, stop: &Stop) {
        match request {
            Request::Hello => send(&ccp::greeting()),
            Request::IsReady => {
                self.computer.prepare();
                send("readyok");
            }
            Request::Threads(threads) => {
                self.threads = threads;
                self.renew_computer(self.computer.strength());
            }
            Request::Hash(mebibytes) => {
                self.table_mib = mebibytes;
                self.renew_computer(self.computer.strength());
            }
            Request::Level(level) => self.renew_computer(level),
            Request::Rules(rules) => {
                self.rules = rules;
                self.start_game();
                self.renew_computer(self.computer.strength());
            }
            Request::Moves(moves) => match self.game_of(moves) {
                Ok(game) => self.game = Some(game),
                Err(reason) => self.refuse_position(&reason.to_string()),
            },
            Request::Position { text, ply } => match self.game_at(&text, ply) {
                Ok(game) => self.game = Some(game),
                Err(reason) => self.refuse_position(&reason.to_string()),
            },
            Request::BadPosition(reason) => self.refuse_position(reason),
            Request::Go(go) => self.search(&go, began, stop),
            // The thread that listens acts on these.
            Request::Stop | Request::Quit => {}
        }
    }

    fn renew_computer(&mut self, level: Strength) {
        self.computer = Computer::at(level)
            .with_threads(self.threads)
            .with_table_mib(self.table_mib);
    }

    fn start_game(&mut self) {
        self.game = Some(Game::new(self.rules));
        self.expected = None;
    }

    fn refuse_position(&mut self, reason: &str) {
        self.game = None;
        explain(reason);
    }

    fn game_of(&mut self, moves: Vec<Notation>) -> Result<Game> {
        self.expected = None;
        let mut game = Game::new(self.rules);
        for (number, notation) in (1..).zip(moves) {
            if let Err(reason) = game.play(Action::Move(notation)) {
                bail!("move {number}: {reason}");
            }
        }
        Ok(game)
    }

    /// Cells come with no history, so a position one move on from the last answer keeps that
    /// game's.
    fn game_at(&mut self, text: &str, ply: usize) -> Result<Game> {
        ensure!(
            self.rules.players() == 2 && !self.rules.is_capture(),
            "cells are for two-player races; send startpos and moves"
        );
        let position = Position::parse(self.rules_after(ply)?, text)?;
        if let Some(expected) = self.expected.take()
            && let Some(game) = play_towards(expected, &position)
            && game.turn().is_some()
            && game.position().to_string() == text
        {
            return Ok(game);
        }
        Ok(Game::from_position(position))
    }

    /// The rules, with what is left of their move limit after `ply` moves.
    fn rules_after(&self, ply: usize) -> Result<Rules> {
        let Some(limit) = self.rules.move_limit() else {
            return Ok(self.rules);
        };
        let rounds_left = limit.saturating_sub(ply).div_ceil(2).max(1);
        Ok(self
            .rules
            .with(RuleOption::Limit, &rounds_left.to_string())?)
    }

    fn search(&mut self, go: &Go, began: Instant, stop: &Stop) {
        let Some(game) = &self.game else {
            send(&ccp::best_move(None));
            return;
        };
        let limits = limits(go, game, began).with_stop(stop);
        let mut unsent = None;
        let mut report = |progress: &Progress| {
            let line = ccp::info(progress);
            if began.elapsed() < QUIET_START {
                unsent = Some(line);
            } else {
                send(&line);
                unsent = None;
            }
        };
        let chosen = self
            .computer
            .choose_reporting(game, 0, &limits, &mut report);
        let answer = ccp::best_move(chosen.as_ref());
        match unsent {
            Some(info) => send(&format!("{info}\n{answer}")),
            None => send(&answer),
        }
        self.expected = chosen.and_then(|chosen| game_after(game, &chosen));
    }
}

fn limits(go: &Go, game: &Game, began: Instant) -> Limits {
    let clock = go.clocks[game.position().turn().index().min(1)];
    let from_clock = clock.left.map(|left| share_of_clock(left, clock.increment));
    let mut limits = Limits::default();
    if let Some(time) = go.move_time.or(from_clock) {
        let thinking_time = time - OVERHEAD.min(time / 20);
        limits.time = Some(thinking_time.saturating_sub(began.elapsed()));
    }
    limits.depth = go.depth;
    limits.nodes = go.nodes;
    // With no limit at all, the computer would take its usual time.
    if go.is_infinite && go.nodes.is_none() {
        limits.nodes = Some(u64::MAX);
    }
    limits
}

fn game_after(game: &Game, chosen: &Move) -> Option<Game> {
    let mut next = game.clone();
    next.play(Action::Move(chosen.into())).ok()?;
    Some(next)
}

/// Plays the move from the hole that `position` has emptied to the one that it has filled.
fn play_towards(mut game: Game, position: &Position) -> Option<Game> {
    let before = game.position().occupied();
    let after = position.occupied();
    let emptied = before - after;
    let filled = after - before;
    let ends: Vec<Hole> = emptied.iter().chain(filled.iter()).collect();
    game.play(Action::Move(ends[..].into())).ok()?;
    Some(game)
}
