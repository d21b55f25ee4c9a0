//! What a player of some skill notices on one turn.

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;
use starhop_rules::Hole;

use crate::score::Score;
use crate::scored::Scored;

/// How hard a chain a piece is followed through on average, with no skill, and the skill that doubles that.
const LEAST_ATTENTION: f64 = 0.3;
const TO_DOUBLE_ATTENTION: f64 = 5.0;

/// With no skill, how often a piece at the back is forgotten, and how far a move's gain is misjudged.
const MOST_FORGETTING: f64 = 0.9;
const MOST_BLUR: f64 = 50.0;
/// Both fade evenly, and are gone at this skill.
const CLEAR: f64 = 30.0;

/// The skill from which more than one move is weighed, and how much more doubles their number.
const FIRST_CHOICE: f64 = 20.0;
const TO_DOUBLE_BREADTH: f64 = 10.0;

pub(super) struct Sight {
    /// By hole, the hardest chain that the piece there is followed through.
    attention: [u8; Hole::COUNT],
    /// From 1 with no skill, to 0.
    haze: f64,
    /// How many moves are weighed.
    pub(super) breadth: usize,
}

impl Sight {
    pub(super) fn new(skill: f64, rng: &mut Pcg64Mcg) -> Sight {
        let mean_attention = LEAST_ATTENTION * (skill / TO_DOUBLE_ATTENTION).exp2();
        // An exponential draw, so that each further hop is as likely as the last to lose the thread.
        let draw_attention = |_| (-mean_attention * rng.random::<f64>().ln()) as u8;
        let attention = std::array::from_fn(draw_attention);
        let mean_breadth = ((skill - FIRST_CHOICE).max(0.0) / TO_DOUBLE_BREADTH).exp2();
        Sight {
            attention,
            haze: (1.0 - skill / CLEAR).clamp(0.0, 1.0),
            breadth: (mean_breadth + rng.random::<f64>()) as usize,
        }
    }

    /// Whether a chain of so many hops from a hole would be seen if it were straight.
    pub(super) fn could_see(&self, from: usize, hops: usize) -> bool {
        hops <= usize::from(self.attention[from]) + 1
    }

    /// Whether a whole path is seen. A change of direction is as hard to see as one more hop.
    pub(super) fn sees(&self, path: &[Hole]) -> bool {
        let Some(from) = path.first() else {
            return true;
        };
        let hops = path.len() - 1;
        let turns = path.windows(3).filter(|holes| is_turn(holes)).count();
        self.could_see(from.index(), hops + turns)
    }

    /// Whether a piece at the back is forgotten this time.
    pub(super) fn forgets(&self, rng: &mut Pcg64Mcg) -> bool {
        rng.random_bool(MOST_FORGETTING * self.haze)
    }

    /// Sorts moves by how good they look, the best first. The order of equals is left to chance.
    pub(super) fn rank<T>(&self, moves: &mut [Scored<T>], rng: &mut Pcg64Mcg) {
        let blur = (MOST_BLUR * self.haze) as Score;
        for scored in moves.iter_mut() {
            scored.score += rng.random_range(0..=blur);
        }
        moves.shuffle(rng);
        moves.sort_by_key(|scored| -scored.score);
    }
}

/// Of three holes in a chain.
fn is_turn(holes: &[Hole]) -> bool {
    heading(holes[0], holes[1]) != heading(holes[1], holes[2])
}

fn heading(from: Hole, to: Hole) -> (i32, i32) {
    let across = to.column() - from.column();
    let up = to.row() - from.row();
    (across.signum(), up.signum())
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    fn times_seen(path: &str, skill: f64) -> usize {
        let path: Vec<Hole> = path.split('-').map(|hole| hole.parse().unwrap()).collect();
        let mut rng = Pcg64Mcg::seed_from_u64(1);
        (0..1_000)
            .filter(|_| Sight::new(skill, &mut rng).sees(&path))
            .count()
    }

    #[test]
    fn long_and_turning_chains_are_overlooked_most() {
        let one_hop = times_seen("m3-o5", 10.0);
        let straight = times_seen("m3-o5-q7", 10.0);
        let turning = times_seen("m3-o5-m7", 10.0);
        let winding = times_seen("m3-o5-m7-o9", 10.0);
        assert_eq!(one_hop, 1_000);
        assert!(one_hop > straight && straight > turning && turning > winding);
        assert!(times_seen("m3-o5-m7-o9", 50.0) > 950);
    }
}
