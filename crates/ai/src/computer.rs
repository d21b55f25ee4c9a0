//! A computer player at one of the twenty levels.

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use starhop_rules::{Game, Level, Move, Strength};

use crate::engine::{Engine, Judge};
use crate::limits::{Budget, Limits};
use crate::request::Request;
use crate::search::{Progress, TranspositionTable};
use crate::skill::Skill;

/// Below `master` the transposition table is made for each move, with this much room for each node up to a limit.
const TABLE_BYTES_A_NODE: u64 = 32;
const MOST_TABLE_BYTES: u64 = 2 << 20;

/// A computer player. Keeping one for a whole game lets `master` reuse what it has worked out.
///
/// Every other level thinks on one thread, remembers nothing and counts nodes, so it plays the same on any machine
/// unless [`Limits`] cut it short.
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
    strength: Strength,
    threads: usize,
    table_bytes: usize,
    /// What `master` keeps. It is made when first needed.
    engine: Option<Engine<'static>>,
}

impl Computer {
    /// The size of `master`'s transposition table unless [`Computer::with_table_mib`] sets another.
    pub const USUAL_TABLE_MIB: usize = 8;

    /// A player that thinks on one thread.
    pub fn new(level: Level) -> Computer {
        Computer::at(level.into())
    }

    /// The same, at any of the twenty levels.
    pub fn at(strength: Strength) -> Computer {
        Computer {
            strength,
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

    /// The name nearest to the level that it plays at.
    pub fn level(&self) -> Level {
        self.strength.nearest_name()
    }

    /// The level that it plays at.
    pub fn strength(&self) -> Strength {
        self.strength
    }

    /// Sets up memory now, so that the first move's time is all spent thinking.
    pub fn prepare(&mut self) {
        if self.strength == Strength::STRONGEST {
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
        let skill = Skill::of(self.strength, game);
        if self.strength < Strength::STRONGEST {
            return choose_afresh(game, skill, seed, limits, report);
        }
        let mut request = request_for(game, skill, seed, limits.begin(), report);
        let path = self.engine().choose(game, skill, &mut request).best;
        game.check(&path[..].into()).ok()
    }

    /// `master`'s engine, brought up to date with the settings.
    pub(crate) fn engine(&mut self) -> &mut Engine<'static> {
        let bytes = self.table_bytes;
        let engine = self
            .engine
            .get_or_insert_with(|| Engine::new(Judge::BuiltIn, bytes));
        if engine.table.bytes() != bytes {
            engine.table = TranspositionTable::new(bytes);
        }
        engine.threads = self.threads;
        engine
    }
}

/// The move of a skill that has a bound, in a game that is not over.
fn choose_afresh(
    game: &Game,
    skill: Skill,
    seed: u64,
    limits: &Limits,
    report: &mut dyn FnMut(&Progress),
) -> Option<Move> {
    let mut request = request_for(game, skill, seed, limits.begin_as_given(), report);
    let nodes = skill.nodes(game, &mut request.rng);
    request.budget = request.budget.with_most_nodes(nodes);
    let table_bytes = nodes
        .saturating_mul(TABLE_BYTES_A_NODE)
        .min(MOST_TABLE_BYTES);
    let mut engine = Engine::new(Judge::BuiltIn, table_bytes as usize);
    let path = engine.choose(game, skill, &mut request).best;
    game.check(&path[..].into()).ok()
}

fn request_for<'a>(
    game: &Game,
    skill: Skill,
    seed: u64,
    budget: Budget,
    report: &'a mut dyn FnMut(&Progress),
) -> Request<'a> {
    Request {
        budget,
        variety: skill.variety(game),
        rng: rng_for(game, seed),
        among: Vec::new(),
        report,
    }
}

/// One seed serves a whole game, since each position gets its own luck from it.
fn rng_for(game: &Game, seed: u64) -> Pcg64Mcg {
    let digest = game.position().occupied().digest(seed);
    Pcg64Mcg::seed_from_u64(digest ^ game.move_count() as u64)
}
