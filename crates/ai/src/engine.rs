//! `expert` and `master`: picks the solver or the search that suits a position, and keeps play fair.

use rand::RngExt;
use rand_pcg::Pcg64Mcg;
use starhop_rules::{Game, Hole, Level, Position};

use crate::costs::Costs;
use crate::fair_play::{recent_formations, walled_in};
use crate::levels;
use crate::limits::Budget;
use crate::models::{CaptureDuel, Crowd, Duel, code_of};
use crate::network::Network;
use crate::playouts;
use crate::search::{Model, Progress, Ranked, RootMove, Score, Table, is_decisive, search};
use crate::solver::{Crossing, Plan};
use crate::throng::Throng;

/// In a crowd, the solver takes over once every piece is this near the target.
const HOME_STRAIGHT: u32 = 3;
/// A search limited only by depth gives the solver this many nodes a ply.
const SOLVER_NODES_A_PLY: u64 = 20_000;

/// What lasts from one move to the next.
pub(crate) struct Engine<'a> {
    pub(crate) network: Option<&'a Network>,
    pub(crate) table: Table,
    pub(crate) threads: usize,
    /// The rest of the finish that the solver found for the last move, and whether it is proved shortest.
    plan: Option<(Plan, bool)>,
}

/// One search's settings.
pub(crate) struct Request<'a> {
    pub(crate) budget: Budget,
    /// The most that a root move's score is raised at random, so that games differ.
    pub(crate) variety: Score,
    pub(crate) rng: Pcg64Mcg,
    /// Searches this legal path alone, to learn what it is worth.
    pub(crate) only: Option<&'a [Hole]>,
    pub(crate) report: &'a mut dyn FnMut(&Progress),
}

/// Whether the seat to move has left all other pieces behind, or in a crowd is nearly home.
pub(crate) fn runs_alone(position: &Position) -> bool {
    let (rules, own) = (position.rules(), position.army(position.turn()));
    let (course, others) = (rules.course(position.turn()), position.occupied() - own);
    let from_tip = |hole: Hole| hole.distance(course.tip());
    let rearmost = own.iter().map(from_tip).max().unwrap_or(0);
    let nearly_home = rules.players() > 2
        && own
            .iter()
            .all(|hole| course.distance(hole) <= HOME_STRAIGHT);
    let has_passed = rules.players() <= 2 && others.iter().all(|hole| from_tip(hole) > rearmost);
    !rules.is_capture() && (others & course.target()).is_empty() && (nearly_home || has_passed)
}

impl<'a> Engine<'a> {
    pub(crate) fn new(network: Option<&'a Network>, table_bytes: usize) -> Engine<'a> {
        Engine {
            network,
            table: Table::new(table_bytes),
            threads: 1,
            plan: None,
        }
    }

    /// The move to play in a game that is not over.
    pub(crate) fn choose(&mut self, game: &Game, request: &mut Request<'_>) -> Progress {
        let kept = self.plan.take();
        if runs_alone(game.position())
            && let Some(progress) = self.follow_plan(game, kept, request)
        {
            return progress;
        }
        let progress = self.analyse(game, request);
        if is_decisive(progress.score) && progress.score < 0 {
            // Every move loses, and the slowest loss would only be a way to get in the winner's way.
            return Progress {
                best: levels::choose(game, Level::Hard, &mut request.rng),
                ..progress
            };
        }
        progress
    }

    fn follow_plan(
        &mut self,
        game: &Game,
        kept: Option<(Plan, bool)>,
        request: &mut Request<'_>,
    ) -> Option<Progress> {
        let crossing = Crossing::new(game.position()).ok()?;
        let budget = request
            .budget
            .with_most_nodes(SOLVER_NODES_A_PLY.saturating_mul(request.budget.depth as u64));
        let (mut plan, proved) = match kept.filter(|(plan, _)| crossing.allows(plan)) {
            Some((plan, true)) if game.rules().players() <= 2 => (plan, true),
            kept => crossing.improve(kept.map(|(plan, _)| plan), &budget)?,
        };
        let (from, to) = *plan.first()?;
        let score = self
            .network
            .filter(|_| Duel::suits(game.rules()))
            .map(|net| Duel::new(game, net).evaluate());
        let progress = Progress {
            depth: plan.len() as u32,
            nodes: 0,
            score: score.unwrap_or(0),
            best: vec![from, to],
        };
        (request.report)(&progress);
        plan.remove(0);
        self.plan = Some((plan, proved));
        Some(progress)
    }

    /// Searches a game that is not over, without the solver.
    pub(crate) fn analyse(&self, game: &Game, request: &mut Request<'_>) -> Progress {
        let rules = game.rules();
        if rules.is_capture() && rules.seats().filter(|&seat| game.is_playing(seat)).count() > 2 {
            return playouts::search_capture(game, request);
        } else if rules.is_capture() {
            let mut model = CaptureDuel::new(game);
            let mut moves = Vec::new();
            match request.only {
                Some(path) => moves.push(Ranked::new(model.root_code(path), 0)),
                None => model.moves(&mut moves),
            }
            // A Capture node lists chains, and costs about this many race nodes.
            request.budget.nodes = request.budget.nodes.div_ceil(CaptureDuel::NODE_COST);
            return self.run(&model, moves, request);
        }
        let ends = request.only.map(|path| {
            path.first()
                .copied()
                .zip(path.last().copied())
                .unwrap_or_default()
        });
        let moves = ends.map_or_else(|| fair_moves(game), |ends| vec![ends]);
        if Throng::suits(rules) {
            return playouts::search_race(
                &Throng::new(game, Network::for_crowds()),
                &moves,
                request,
            );
        }
        let ranked = |priority: &dyn Fn(Hole, Hole) -> i32| {
            moves
                .iter()
                .map(|&(from, to)| Ranked::new(code_of(from, to), priority(from, to)))
                .collect()
        };
        match self.network.filter(|_| Duel::suits(rules)) {
            Some(network) => {
                let model = Duel::new(game, network);
                self.run(
                    &model,
                    ranked(&|from, to| model.priority(from, to)),
                    request,
                )
            }
            None => {
                let costs = Costs::new(rules, game.position().turn());
                self.run(
                    &Crowd::new(game),
                    ranked(&|from, to| costs.gain(from, to)),
                    request,
                )
            }
        }
    }

    fn run(
        &self,
        model: &impl Model,
        mut moves: Vec<Ranked>,
        request: &mut Request<'_>,
    ) -> Progress {
        moves.sort_unstable_by(|a, b| b.cmp(a));
        let mut root = |ranked: &Ranked| RootMove {
            code: ranked.code(),
            bonus: request.rng.random_range(0..=request.variety),
        };
        let roots: Vec<RootMove> = moves.iter().map(&mut root).collect();
        let mut budget = request.budget.clone();
        if roots.len() == 1 && request.only.is_none() {
            budget.depth = budget.depth.min(2);
        }
        search(
            model,
            &roots,
            &self.table,
            self.threads,
            &budget,
            request.report,
        )
    }
}

/// The race moves that wall in the fewest pieces and repeat formations the least. A pass has both ends the same.
pub(crate) fn fair_moves(game: &Game) -> Vec<(Hole, Hole)> {
    let (position, seat) = (game.position(), game.position().turn());
    let (course, own, occupied) = (
        game.rules().course(seat),
        position.army(seat),
        position.occupied(),
    );
    let recent = recent_formations(game, seat);
    let mut moves = Vec::new();
    course.for_each_move(own, occupied, |from, to| {
        let after = own.moved(from, to);
        let may_wall_in = game.rules().blockers_fill();
        let walled = if may_wall_in {
            0
        } else {
            walled_in(course.target(), after, occupied.moved(from, to))
        };
        moves.push((
            (
                walled,
                recent
                    .iter()
                    .filter(|&&formation| formation == after)
                    .count(),
            ),
            (from, to),
        ));
    });
    let Some(fairest) = moves.iter().map(|&(faults, _)| faults).min() else {
        return vec![Default::default()];
    };
    moves
        .into_iter()
        .filter(|&(faults, _)| faults == fairest)
        .map(|(_, ends)| ends)
        .collect()
}
