//! A computer player at one of the five levels.

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use starhop_rules::{Game, Level, Move};

use crate::engine::{Engine, Judge, is_crowd};
use crate::levels;
use crate::limits::Limits;
use crate::request::Request;
use crate::score::Score;
use crate::search::{Progress, TranspositionTable};

/// `expert` is `master` with little to think with, and with this much chance in its choices.
const EXPERT_VARIETY: Score = 35;
const EXPERT_TABLE_BYTES: usize = 64 << 10;
/// `master` varies only its first moves, and only among near equals.
const OPENING_VARIETY: Score = 4;
const OPENING_MOVES: usize = 3;

/// A computer player. Keeping one for a whole game lets `master` reuse what it has worked out.
///
/// ```
/// use starhop_ai::{Computer, Limits};
/// use starhop_rules::{Action, Game, Level, Rules};
///
/// let mut game = Game::new(Rules::default());
/// let mut computer = Computer::new(Level::Hard);
/// let seed = 7;
/// for _ in 0..4 {
///     let chosen = computer.choose(&game, seed, &Limits::default());
///     game.play(Action::Move((&chosen.ok_or("the game is over")?).into()))?;
/// }
/// assert_eq!(game.move_count(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Computer {
    level: Level,
    threads: usize,
    table_bytes: usize,
    /// Made when first needed, since the easier levels never use it.
    engine: Option<Engine<'static>>,
}

impl Computer {
    /// The size of `master`'s transposition table unless [`Computer::with_table_mib`] sets another.
    pub const USUAL_TABLE_MIB: usize = 8;

    /// A player that thinks on one thread.
    pub fn new(level: Level) -> Computer {
        Computer {
            level,
            threads: 1,
            table_bytes: Self::USUAL_TABLE_MIB << 20,
            engine: None,
        }
    }

    /// The threads that `master` searches with.
    pub fn with_threads(self, threads: usize) -> Computer {
        Computer {
            threads: threads.max(1),
            ..self
        }
    }

    /// The size of `master`'s transposition table.
    pub fn with_table_mib(self, mebibytes: usize) -> Computer {
        Computer {
            table_bytes: mebibytes << 20,
            ..self
        }
    }

    /// The level that it plays at.
    pub fn level(&self) -> Level {
        self.level
    }

    /// Sets up memory now, so that the first move's time is all spent thinking.
    pub fn prepare(&mut self) {
        if self.uses_engine() {
            self.engine();
        }
    }

    /// A move for the seat to move, or `None` if the game is over.
    pub fn choose(&mut self, game: &Game, seed: u64, limits: &Limits) -> Option<Move> {
        self.choose_reporting(game, seed, limits, &mut |_| {})
    }

    /// [`Computer::choose`], with a report after each deeper search.
    pub fn choose_reporting(
        &mut self,
        game: &Game,
        seed: u64,
        limits: &Limits,
        report: &mut dyn FnMut(&Progress),
    ) -> Option<Move> {
        game.turn()?;
        let mut rng = rng_for(game, seed);
        let path = if self.uses_engine() {
            let mut budget = limits.begin();
            if self.level == Level::Expert {
                budget = budget.with_most_nodes(expert_nodes(game));
            }
            let mut request = Request {
                budget,
                variety: self.variety(game),
                rng,
                only: None,
                report,
            };
            self.engine().choose(game, &mut request).best
        } else {
            levels::choose(game, self.level, &mut rng)
        };
        game.check(&path[..].into()).ok()
    }

    fn uses_engine(&self) -> bool {
        self.level >= Level::Expert
    }

    fn variety(&self, game: &Game) -> Score {
        let is_opening = game.move_count() < OPENING_MOVES * game.rules().players();
        if self.level == Level::Expert {
            EXPERT_VARIETY
        } else if is_opening {
            OPENING_VARIETY
        } else {
            0
        }
    }

    /// The engine, brought up to date with the settings.
    pub(crate) fn engine(&mut self) -> &mut Engine<'static> {
        let is_master = self.level == Level::Master;
        let bytes = if is_master {
            self.table_bytes
        } else {
            EXPERT_TABLE_BYTES
        };
        let engine = self
            .engine
            .get_or_insert_with(|| Engine::new(Judge::BuiltIn, bytes));
        if engine.table.bytes() != bytes {
            engine.table = TranspositionTable::new(bytes);
        }
        engine.threads = if is_master { self.threads } else { 1 };
        engine
    }
}

/// Playouts need more than a search, since every candidate has its own.
fn expert_nodes(game: &Game) -> u64 {
    match (game.rules().is_capture(), is_crowd(game)) {
        (false, false) => 340,
        (false, true) => 3_200,
        (true, false) => 64,
        (true, true) => 30_000,
    }
}

/// One seed serves a whole game, since each position gets its own luck from it.
fn rng_for(game: &Game, seed: u64) -> Pcg64Mcg {
    let digest = game.position().occupied().digest(seed);
    Pcg64Mcg::seed_from_u64(digest ^ game.move_count() as u64)
}
