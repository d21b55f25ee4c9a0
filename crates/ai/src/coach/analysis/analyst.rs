//! Searches a position ever deeper, and each of its best moves in turn.

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use starhop_rules::{Game, Hole, Move};

use super::candidates::{after, candidates};
use super::lead;
use super::lines::{Analysis, ExpectedLine, Forced};
use crate::coach::leads::{in_units, to_tenths};
use crate::engine::{Engine, Judge, runs_alone};
use crate::limits::{Budget, Limits};
use crate::request::Request;
use crate::score::{Score, is_decisive};
use crate::search::Progress;
use crate::solver::{Crossing, improve};

const TABLE_BYTES: usize = 4 << 20;
const DEEPEST: u32 = 40;
/// The moves of an expected line.
const LINE_LENGTH: usize = 8;
/// Each later move of a line gets this share of the nodes that found the first moves, and so does the solver.
const FOLLOWING_SHARE: u64 = 64;
const SOLVER_SHARE: u64 = 16;
const LEAST_FOLLOWING_NODES: u64 = 50;
const LEAST_SOLVER_NODES: u64 = 500;

/// An analysis in the making.
///
/// ```
/// use starhop_ai::Limits;
/// use starhop_ai::coach::Analyst;
/// use starhop_rules::{Game, Rules};
///
/// let mut analyst = Analyst::new(&Game::new(Rules::default()), 3);
/// let analysis = analyst.think(&Limits::nodes(20_000), &mut |_| {});
/// assert_eq!(analysis.lines.len(), 3);
/// assert!(analysis.lines[0].lead >= analysis.lines[2].lead);
/// ```
pub struct Analyst {
    game: Game,
    wanted: usize,
    candidates: Vec<Move>,
    engine: Engine<'static>,
    found: Analysis,
    is_finished: bool,
}

/// A first move, as the search sees it.
struct Opening {
    first: Move,
    score: Score,
}

impl Analyst {
    /// The most lines that the apps show.
    pub const MOST_LINES: usize = 5;

    /// Looks for this many lines, or for as many as there are moves.
    pub fn new(game: &Game, lines: usize) -> Analyst {
        let candidates = candidates(game);
        Analyst {
            game: game.clone(),
            wanted: lines.max(1),
            is_finished: candidates.is_empty(),
            candidates,
            engine: Engine::new(Judge::BuiltIn, TABLE_BYTES),
            found: Analysis::default(),
        }
    }

    /// Whether more thought would change nothing.
    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// Goes on from where it stopped, with a report after each depth. The first depth is always completed, so a game
    /// that is not over has lines however tight the limits.
    pub fn think(&mut self, limits: &Limits, report: &mut dyn FnMut(&Analysis)) -> Analysis {
        let mut budget = limits.begin();
        budget.nodes = budget.nodes.saturating_add(self.found.nodes);
        let unlimited = Limits::default().begin_as_given();
        while !self.is_finished {
            let is_first = self.found.depth == 0;
            if !is_first && self.found.depth as i32 >= budget.depth {
                break;
            }
            if self
                .deepen(if is_first { &unlimited } else { &budget })
                .is_none()
            {
                break;
            }
            report(&self.found);
        }
        self.found.clone()
    }

    /// `None` if the budget runs out first, since scores from two depths cannot be compared.
    fn deepen(&mut self, budget: &Budget) -> Option<()> {
        let depth = self.found.depth + 1;
        let nodes_before = self.found.nodes;
        let (mut openings, depth_reached) = self.best_openings(depth, budget)?;
        let effort = self.found.nodes - nodes_before;
        let solving = budget.with_most_nodes(LEAST_SOLVER_NODES.max(effort / SOLVER_SHARE));
        if let Some(opening) = self.solvers_opening(&openings, &solving) {
            openings.insert(0, opening);
        }

        let mut lines = Vec::new();
        for opening in &openings {
            lines.push(self.line_of(opening, &openings[0], &solving)?);
        }
        rank(&mut lines);
        lines.truncate(self.wanted);
        for line in &mut lines {
            self.follow(line, depth, effort, budget);
        }
        if budget.is_spent(self.found.nodes) {
            return None;
        }
        self.is_finished = depth_reached < depth || depth == DEEPEST;
        self.found.depth = depth;
        self.found.lines = lines;
        Some(())
    }

    /// The best move, then the best of the rest, and so on. Also gives the deepest that any search went.
    fn best_openings(&mut self, depth: u32, budget: &Budget) -> Option<(Vec<Opening>, u32)> {
        let mut left = self.candidates.clone();
        let mut openings = Vec::new();
        let mut depth_reached = 0;
        while openings.len() < self.wanted && !left.is_empty() {
            let mut share = budget.with_most_nodes(budget.nodes.saturating_sub(self.found.nodes));
            share.depth = depth as i32;
            let progress = self.search(&self.game, &left, share);
            self.found.nodes += progress.nodes;
            if budget.is_spent(self.found.nodes) {
                return None;
            }
            depth_reached = depth_reached.max(progress.depth);
            let first = left.remove(self.place_among(&left, &progress.best)?);
            openings.push(Opening {
                first,
                score: progress.score,
            });
        }
        Some((openings, depth_reached))
    }

    /// A search may name a move by another path, so this goes by what it leaves.
    fn place_among(&self, moves: &[Move], path: &[Hole]) -> Option<usize> {
        let now = Game::from_position(*self.game.position());
        let leaves = |played: &Move| Some(*after(&now, played)?.position());
        let wanted = leaves(&now.check(&path.into()).ok()?);
        moves.iter().position(|other| leaves(other) == wanted)
    }

    /// The solver sees further than the search, so once an army runs alone its move is tried too. Every lead is then
    /// counted, so it needs no score.
    fn solvers_opening(&self, known: &[Opening], budget: &Budget) -> Option<Opening> {
        let first = solvers_move(&self.game, budget)?;
        let is_new = known
            .iter()
            .all(|opening| opening.first.ends() != first.ends());
        is_new.then_some(Opening { first, score: 0 })
    }

    /// With its first move alone.
    fn line_of(&self, opening: &Opening, best: &Opening, solving: &Budget) -> Option<ExpectedLine> {
        let game = &self.game;
        let seat = game.position().turn();
        let forced = lead::forced_by(game, opening.score);
        let is_counted =
            is_decisive(opening.score) || is_decisive(best.score) || runs_alone(game.position());
        let lead = if is_counted {
            lead::counted(&after(game, &opening.first)?, seat, forced, solving)
        } else if lead::is_score_a_lead(game) {
            in_units(opening.score)
        } else {
            lead::estimated(&after(game, &best.first)?, seat) + in_units(opening.score - best.score)
        };
        Some(ExpectedLine {
            moves: vec![opening.first.clone()],
            lead: to_tenths(lead),
            forced,
        })
    }

    /// Adds the moves that follow. These searches are short, and lean on what the long ones left in the table.
    fn follow(
        &self,
        line: &mut ExpectedLine,
        depth: u32,
        effort: u64,
        budget: &Budget,
    ) -> Option<()> {
        let mut share = budget.with_most_nodes(LEAST_FOLLOWING_NODES.max(effort / FOLLOWING_SHARE));
        let mut game = after(&self.game, &line.moves[0])?;
        for ply in 1..LINE_LENGTH.min(depth as usize + 1) {
            game.turn()?;
            share.depth = (depth as i32 - ply as i32).max(1);
            let next = match solvers_move(&game, &share) {
                Some(next) => next,
                None => game
                    .check(&self.search(&game, &[], share.clone()).best[..].into())
                    .ok()?,
            };
            game = after(&game, &next)?;
            line.moves.push(next);
        }
        Some(())
    }

    fn search(&self, game: &Game, among: &[Move], budget: Budget) -> Progress {
        let mut request = Request {
            budget,
            variety: 0,
            rng: Pcg64Mcg::seed_from_u64(0),
            among: among.iter().map(|legal| legal.path().to_vec()).collect(),
            report: &mut |_| {},
        };
        self.engine.analyse(game, &mut request)
    }
}

/// Best first. A forced result counts for more than any lead, and no line is left with more lead than a better one.
fn rank(lines: &mut [ExpectedLine]) {
    let class = |line: &ExpectedLine| match line.forced {
        Some(Forced::Win) => 0,
        None => 1,
        Some(Forced::Loss) => 2,
    };
    lines.sort_by(|one, other| {
        class(one)
            .cmp(&class(other))
            .then(other.lead.total_cmp(&one.lead))
    });
    let mut most = f32::INFINITY;
    for line in lines {
        most = most.min(line.lead);
        line.lead = most;
    }
}

fn solvers_move(game: &Game, budget: &Budget) -> Option<Move> {
    if !runs_alone(game.position()) {
        return None;
    }
    let finish = improve(&Crossing::new(game.position()).ok()?, None, 1, budget)?;
    game.check(&finish.plan.first()?.path()[..].into()).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_forced_result_outranks_any_lead() {
        let found = [
            (-1.0, Some(Forced::Loss)),
            (-2.0, None),
            (1.0, None),
            (0.5, Some(Forced::Win)),
        ];
        let mut lines = found.map(|(lead, forced)| ExpectedLine {
            moves: Vec::new(),
            lead,
            forced,
        });
        rank(&mut lines);
        let ranked = [
            (0.5, Some(Forced::Win)),
            (0.5, None),
            (-2.0, None),
            (-2.0, Some(Forced::Loss)),
        ];
        assert_eq!(lines.map(|line| (line.lead, line.forced)), ranked);
    }
}
