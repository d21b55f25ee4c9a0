use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use starhop_rules::{Game, Level, Move};

use crate::engine::{Engine, Request};
use crate::network::Network;
use crate::search::{Progress, Table};
use crate::{Limits, levels};

/// `expert` is `master` with this little to think with, and with more chance in its choices.
const EXPERT_NODES: u64 = 600;
const EXPERT_VARIETY: i32 = 25;
const EXPERT_TABLE_BYTES: usize = 64 << 10;
/// `master` varies only its first moves, and only among near equals.
const OPENING_VARIETY: i32 = 4;
const OPENING_MOVES: usize = 3;

/// A computer player. Keeping one for a whole game lets `master` reuse what it has worked out.
pub struct Computer {
    level: Level,
    threads: usize,
    table_bytes: usize,
    /// Made when first needed, since the easier levels never use it.
    engine: Option<Engine<'static>>,
}

impl Computer {
    pub const USUAL_TABLE_MIB: usize = 8;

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

    pub fn level(&self) -> Level {
        self.level
    }

    /// Sets up memory now, so that the first move's time is all spent thinking.
    pub fn prepare(&mut self) {
        if self.level >= Level::Expert {
            self.engine();
        }
    }

    fn engine(&mut self) -> &mut Engine<'static> {
        let is_master = self.level == Level::Master;
        let bytes = if is_master {
            self.table_bytes
        } else {
            EXPERT_TABLE_BYTES
        };
        let engine = self
            .engine
            .get_or_insert_with(|| Engine::new(Some(Network::built_in()), bytes));
        if engine.table.bytes() != bytes {
            engine.table = Table::new(bytes);
        }
        engine.threads = if is_master { self.threads } else { 1 };
        engine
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
        let budget = limits.begin();
        let mut rng = Pcg64Mcg::seed_from_u64(
            game.position().occupied().digest(seed) ^ game.move_count() as u64,
        );
        let in_opening = game.move_count() < OPENING_MOVES * game.rules().players();
        let path = match self.level {
            Level::Easy | Level::Medium | Level::Hard => levels::choose(game, self.level, &mut rng),
            level => {
                let (budget, variety) = match level {
                    Level::Expert => (budget.with_most_nodes(EXPERT_NODES), EXPERT_VARIETY),
                    _ => (budget, if in_opening { OPENING_VARIETY } else { 0 }),
                };
                self.engine()
                    .choose(
                        game,
                        &mut Request {
                            budget,
                            variety,
                            rng,
                            only: None,
                            report,
                        },
                    )
                    .best
            }
        };
        game.check(&path[..].into()).ok()
    }
}
