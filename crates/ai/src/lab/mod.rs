//! What `xtask` needs to train and to time the network. It is not a public interface, and may
//! change at any time.

mod crowd;

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use starhop_rules::{Game, HoleSet, Level, Position, Rules};

use crate::computer::Computer;
pub use crate::engine::Judge;
use crate::engine::{self, Engine};
use crate::limits::Limits;
use crate::models::{CaptureDuel, CostRace, Duel};
use crate::network::features;
pub use crate::network::features::{CHAIN_LENGTHS, FEATURES, Feature, PIECE_FEATURES};
pub use crate::network::{
    HIDDEN, HIDDEN_ONE, LINEAR_ONE, Network, OUTPUT_ONE, POLICY_ONE, POLICY_ROWS, PRIORITY_ONE,
    accelerated,
};
use crate::request::Request;
pub use crate::search::{Dial, Tuning};
use crate::search::{Model, Progress};
pub use crowd::{Choices, CrowdGame};

/// The engine's search, with any weights and tuning.
pub struct Searcher<'a>(Engine<'a>);

impl<'a> Searcher<'a> {
    /// A search with a transposition table of this size.
    pub fn new(judge: Judge<'a>, table_bytes: usize) -> Searcher<'a> {
        Searcher(Engine::new(judge, table_bytes))
    }

    /// The same search, pruned by other numbers.
    pub fn with_tuning(mut self, tuning: Tuning) -> Searcher<'a> {
        self.0.tuning = Some(tuning);
        self
    }

    /// Searches a game that is not over, raising each move's score by up to `variety` at random.
    pub fn search(&self, game: &Game, limits: &Limits, variety: i32, seed: u64) -> Progress {
        let mut request = Request {
            budget: limits.begin(),
            variety,
            rng: Pcg64Mcg::seed_from_u64(seed),
            among: Vec::new(),
            report: &mut |_| {},
        };
        self.0.analyse(game, &mut request)
    }
}

/// A `master` that races for its own seat alone, without regard to its partners.
pub fn selfish_master() -> Computer {
    let mut computer = Computer::new(Level::Master);
    computer.engine().ignores_partners = true;
    computer
}

/// The tuning that `master` searches a two-player game with.
pub fn built_in_tuning(rules: &Rules, judge: Judge<'_>) -> Tuning {
    if rules.is_capture() {
        CaptureDuel::TUNING
    } else if judge.network(rules).is_some() {
        Duel::TUNING
    } else {
        CostRace::TUNING
    }
}

/// Whether the solver would take over from the search.
pub fn runs_alone(position: &Position) -> bool {
    engine::runs_alone(position)
}

/// Appends the inputs for a two-player position in which the first army, racing upwards, is to
/// move.
pub fn add_features(rules: &Rules, armies: [HoleSet; 2], list: &mut Vec<Feature>) {
    let [moving_seat, waiting_seat] = Duel::seats(rules);
    let occupied = armies[0] | armies[1];
    let moving = rules.course(moving_seat).chains(armies[0], occupied);
    let waiting = rules.course(waiting_seat).chains(armies[1], occupied);
    list.extend(features::of_pieces(armies, 0));
    list.extend_from_slice(&features::of_chains(&moving, &waiting, 0));
}
