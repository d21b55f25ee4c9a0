//! What `xtask` needs to train and to time the network. It is not a public interface, and may
//! change at any time.

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use starhop_rules::{Game, Hole, HoleSet, Level, Position, Rules};

use crate::computer::Computer;
use crate::ends::Ends;
use crate::engine::{self, Engine};
use crate::fair_play::fair_moves;
use crate::limits::Limits;
use crate::models::Duel;
use crate::network::features;
pub use crate::network::features::{CHAIN_LENGTHS, FEATURES, Feature, PIECE_FEATURES};
pub use crate::network::{HIDDEN, HIDDEN_ONE, LINEAR_ONE, Network, OUTPUT_ONE};
use crate::playouts::{OWN, Track};
use crate::request::Request;
use crate::search::Progress;

/// The engine's search with any weights, or with the hand-made costs if there are none.
pub struct Searcher<'a>(Engine<'a>);

impl<'a> Searcher<'a> {
    /// A search with these weights, and a transposition table of this size.
    pub fn new(network: Option<&'a Network>, table_bytes: usize) -> Searcher<'a> {
        Searcher(Engine::new(network, table_bytes))
    }

    /// A search with the weights that `master` plays with.
    pub fn built_in(table_bytes: usize) -> Searcher<'static> {
        Searcher::new(Some(Network::built_in()), table_bytes)
    }

    /// Searches a game that is not over, raising each move's score by up to `variety` at random.
    pub fn search(&self, game: &Game, limits: &Limits, variety: i32, seed: u64) -> Progress {
        let mut request = Request {
            budget: limits.begin(),
            variety,
            rng: Pcg64Mcg::seed_from_u64(seed),
            only: None,
            report: &mut |_| {},
        };
        self.0.analyse(game, &mut request)
    }
}

/// The crowd network's view of the seat to move's fair moves.
pub struct CrowdChoice<'a> {
    track: Track<'a>,
    /// Each move's value and ends.
    pub moves: Vec<(i32, (Hole, Hole))>,
}

impl<'a> CrowdChoice<'a> {
    /// Values each move by the network alone.
    pub fn new(game: &Game, network: &'a Network) -> CrowdChoice<'a> {
        let track = Track::new(game, Some(network));
        let moves = track
            .learned_values(network, OWN, &fair_moves(game))
            .into_iter()
            .map(|valued| (valued.score, (valued.choice.from, valued.choice.to)))
            .collect();
        CrowdChoice { track, moves }
    }

    /// The network's inputs after one of the moves.
    pub fn features_after(&self, (from, to): (Hole, Hole)) -> Vec<Feature> {
        self.track.features_after(Ends { from, to })
    }
}

/// A `master` that races for its own seat alone, as if its partners were rivals.
pub fn selfish_master() -> Computer {
    let mut computer = Computer::new(Level::Master);
    computer.engine().ignores_partners = true;
    computer
}

/// Whether the solver would take over from the search.
pub fn runs_alone(position: &Position) -> bool {
    engine::runs_alone(position)
}

/// Appends the inputs for a two-player position in which the first army, racing upwards, is to
/// move.
pub fn add_features(armies: [HoleSet; 2], list: &mut Vec<Feature>) {
    let rules = Rules::default();
    let [moving_seat, waiting_seat] = Duel::seats(&rules);
    let occupied = armies[0] | armies[1];
    let moving = rules.course(moving_seat).chains(armies[0], occupied);
    let waiting = rules.course(waiting_seat).chains(armies[1], occupied);
    list.extend(features::of_pieces(armies, 0));
    list.extend_from_slice(&features::of_chains(&moving, &waiting, 0));
}
