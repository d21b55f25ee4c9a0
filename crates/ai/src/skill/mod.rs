//! How well a computer plays, as one number.
//!
//! Every level has the same engine. With little skill it is shown only the few moves that its [`Sight`] picks
//! out, and has little to think with. With much it sees everything, and only thinks longer.

mod capture;
mod ladder;
mod race;
mod sight;

use rand::RngExt;
use rand_pcg::Pcg64Mcg;
use starhop_rules::{Game, Hole, Strength};

use crate::score::Score;
pub(crate) use ladder::Contest;
use sight::Sight;

/// The least skill that overlooks nothing. In a race of two, `expert` has nearly this.
const ALL_SEEING: f64 = 60.0;
/// The skill that doubles the nodes.
const TO_DOUBLE_NODES: f64 = 4.0;

/// The chance in the choices up to that skill, and how much more halves it.
const MOST_VARIETY: f64 = 35.0;
const TO_HALVE_VARIETY: f64 = 8.0;
/// So that games differ, the first moves are chosen among near equals at any skill.
const OPENING_VARIETY: Score = 4;
const OPENING_MOVES: usize = 3;

/// The skill at which a finish begins to be planned, and how much more sees each further move of it.
const FIRST_PLAN: f64 = 10.0;
const TO_PLAN_A_MOVE: f64 = 4.0;

/// From 0, which hardly looks at the board, upwards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Skill(pub(crate) f64);

impl Skill {
    /// A level's skill at a game as it stands.
    pub(crate) fn of(strength: Strength, game: &Game) -> Skill {
        Skill(Contest::of(game).skill(strength))
    }

    /// The most nodes for a move. A fraction is left to chance, since one node matters among few.
    pub(crate) fn nodes(self, game: &Game, rng: &mut Pcg64Mcg) -> u64 {
        let doublings = (self.0 - ALL_SEEING) / TO_DOUBLE_NODES;
        let nodes = Contest::of(game).clear_nodes() * doublings.exp2();
        (nodes + rng.random::<f64>()).round() as u64
    }

    /// The most that a move's score is raised at random.
    pub(crate) fn variety(self, game: &Game) -> Score {
        let halvings = (self.0 - ALL_SEEING).max(0.0) / TO_HALVE_VARIETY;
        let variety = (MOST_VARIETY / halvings.exp2()) as Score;
        if game.move_count() < OPENING_MOVES * game.rules().players() {
            return variety.max(OPENING_VARIETY);
        }
        variety
    }

    /// The moves of the longest finish that is planned. Further from home, moves are chosen one at a time.
    pub(crate) fn foresight(self) -> usize {
        if self.sees_everything() {
            return usize::MAX;
        }
        ((self.0 - FIRST_PLAN) / TO_PLAN_A_MOVE) as usize
    }

    /// The moves that come to mind, or none if all do.
    pub(crate) fn shortlist(self, game: &Game, rng: &mut Pcg64Mcg) -> Vec<Vec<Hole>> {
        if self.sees_everything() {
            return Vec::new();
        }
        self.glance(game, rng)
    }

    /// The move that looks best with no thought for anyone's reply. Empty for a pass.
    pub(crate) fn first_thought(self, game: &Game, rng: &mut Pcg64Mcg) -> Vec<Hole> {
        let moves = self.glance(game, rng);
        moves.into_iter().next().unwrap_or_default()
    }

    fn glance(self, game: &Game, rng: &mut Pcg64Mcg) -> Vec<Vec<Hole>> {
        let sight = Sight::new(self.0.min(ALL_SEEING), rng);
        if game.rules().is_capture() {
            capture::glance(game, &sight, rng)
        } else {
            race::glance(game, &sight, rng)
        }
    }

    fn sees_everything(self) -> bool {
        self.0 >= ALL_SEEING
    }
}
