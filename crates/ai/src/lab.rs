//! What `xtask` needs to train and to time the network. It is not a public interface, and may change at any time.

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use starhop_rules::{Game, Hole, HoleSet, Position, Rules, Seat};

use crate::engine::{Engine, Request, fair_moves};
use crate::network::features;
pub use crate::network::features::{CHAIN_LENGTHS, FEATURES, Feature, PIECE_FEATURES};
pub use crate::network::{HIDDEN, HIDDEN_ONE, LINEAR_ONE, Network, OUTPUT_ONE};
use crate::throng::Throng;
use crate::{Limits, Progress};

/// The engine's search with any weights, or with the hand-made costs if there are none.
pub struct Searcher<'a>(Engine<'a>);

impl<'a> Searcher<'a> {
    pub fn new(network: Option<&'a Network>, table_bytes: usize) -> Searcher<'a> {
        Searcher(Engine::new(network, table_bytes))
    }

    pub fn built_in(table_bytes: usize) -> Searcher<'static> {
        Searcher::new(Some(Network::built_in()), table_bytes)
    }

    /// Searches a game that is not over, raising each move's score by up to `variety` at random.
    pub fn search(&self, game: &Game, limits: &Limits, variety: i32, seed: u64) -> Progress {
        let (budget, rng) = (limits.begin(), Pcg64Mcg::seed_from_u64(seed));
        self.0.analyse(
            game,
            &mut Request {
                budget,
                variety,
                rng,
                only: None,
                report: &mut |_| {},
            },
        )
    }
}

/// The crowd network's view of the seat to move's fair moves.
pub struct CrowdChoice<'a> {
    throng: Throng<'a>,
    /// Each move's value and ends.
    pub moves: Vec<(i32, (Hole, Hole))>,
}

impl<'a> CrowdChoice<'a> {
    pub fn new(game: &Game, network: &'a Network) -> CrowdChoice<'a> {
        let (throng, moves) = (Throng::new(game, network), fair_moves(game));
        CrowdChoice {
            moves: throng
                .learned_values(&moves)
                .into_iter()
                .zip(moves)
                .collect(),
            throng,
        }
    }

    pub fn features_after(&self, ends: (Hole, Hole)) -> Vec<Feature> {
        self.throng.features_after(ends)
    }
}

/// Whether the armies have passed each other.
pub fn runs_alone(position: &Position) -> bool {
    crate::engine::runs_alone(position)
}

/// Appends the inputs for a two-player position in which the first army, racing upwards, is to move.
pub fn add_features(armies: [HoleSet; 2], list: &mut Vec<Feature>) {
    let rules = Rules::default();
    let chains = |seat: Seat| {
        rules
            .course(seat)
            .chains(armies[seat.index()], armies[0] | armies[1])
    };
    let [moving, waiting] = [Seat::FIRST, rules.seats().last().unwrap_or_default()].map(chains);
    list.extend(features::of_pieces(armies, 0));
    list.extend_from_slice(&features::of_chains(&moving, &waiting, 0));
}
