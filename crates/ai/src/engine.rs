//! Picks the solver or the search that suits a position, and keeps play fair.

use rand::RngExt;
use starhop_rules::{Game, Position, Rules};

use crate::costs::Costs;
use crate::ends::Ends;
use crate::fair_play::{fair_moves, is_dawdling, is_keeping_rival_in, is_nearly_home};
use crate::models::{CaptureDuel, CostRace, Duel, code_of};
use crate::network::Network;
use crate::playouts::{self, Regard, Track};
use crate::request::Request;
use crate::score::is_loss;
use crate::search::{Model, Progress, Ranked, RootMove, TranspositionTable, Tuning, search};
use crate::skill::{Contest, Skill};
use crate::solver::{self, Crossing, Finish};

/// A search limited only by depth gives the solver this many nodes a ply.
const SOLVER_NODES_A_PLY: u64 = 20_000;
/// A forced move is searched only this deep, to have a score to report.
const FORCED_MOVE_DEPTH: i32 = 2;

/// Whether the solver should play: the seat to move has left all other pieces behind, or in a
/// crowd is nearly home.
pub(crate) fn runs_alone(position: &Position) -> bool {
    let rules = position.rules();
    if rules.is_capture() {
        return false;
    }
    let course = rules.course(position.turn());
    let own = position.army(position.turn());
    let others = position.occupied() - own;
    if !(others & course.target()).is_empty() {
        return false;
    }
    if rules.players() > 2 {
        return is_nearly_home(position);
    }
    let tip = course.tip();
    let rearmost = own.iter().map(|hole| hole.distance(tip)).max().unwrap_or(0);
    others.iter().all(|hole| hole.distance(tip) > rearmost)
}

/// What judges a race between two seats.
#[derive(Clone, Copy)]
pub enum Judge<'a> {
    /// The network that ships for the rules, or the costs if there is none.
    BuiltIn,
    /// These weights.
    Network(&'a Network),
    /// The hand-made costs.
    Costs,
}

impl<'a> Judge<'a> {
    pub(crate) fn network(self, rules: &Rules) -> Option<&'a Network> {
        match self {
            Judge::BuiltIn => Network::for_duel(rules),
            Judge::Network(network) => Some(network),
            Judge::Costs => None,
        }
    }
}

/// What lasts from one move to the next.
pub(crate) struct Engine<'a> {
    judge: Judge<'a>,
    /// Takes the place of the searched game's own.
    pub(crate) tuning: Option<Tuning>,
    pub(crate) table: TranspositionTable,
    pub(crate) threads: usize,
    /// Plays without regard to partners. It is the baseline that team play is measured against.
    pub(crate) ignores_partners: bool,
    /// The rest of the finish that the solver found for the last move.
    finish: Option<Finish>,
}

impl<'a> Engine<'a> {
    pub(crate) fn new(judge: Judge<'a>, table_bytes: usize) -> Engine<'a> {
        Engine {
            judge,
            tuning: None,
            table: TranspositionTable::new(table_bytes),
            threads: 1,
            ignores_partners: false,
            finish: None,
        }
    }

    /// The move to play in a game that is not over.
    pub(crate) fn choose(
        &mut self,
        game: &Game,
        skill: Skill,
        request: &mut Request<'_>,
    ) -> Progress {
        let kept = self.finish.take();
        if runs_alone(game.position())
            && let Some(finish) = best_finish(game, kept, self.threads, request)
            && finish.plan.len() <= skill.foresight()
            && let Some(progress) = self.run_home(game, finish, request)
        {
            return progress;
        }
        if is_keeping_rival_in(game) {
            return play_plainly(game, skill, self.estimate(game), request);
        }
        request.among = skill.shortlist(game, &mut request.rng);
        let progress = self.analyse(game, request);
        // The slowest loss would only be a way to get in the winner's way.
        if is_loss(progress.score) {
            return play_plainly(game, skill, progress, request);
        }
        progress
    }

    /// What the network makes of a position at a glance, if it knows the game.
    fn estimate(&self, game: &Game) -> Progress {
        Progress {
            score: self.duel(game).map_or(0, |mut duel| duel.evaluate()),
            ..Progress::default()
        }
    }

    /// Plays the first move of a finish, and keeps the rest.
    fn run_home(
        &mut self,
        game: &Game,
        mut finish: Finish,
        request: &mut Request<'_>,
    ) -> Option<Progress> {
        let first = *finish.plan.first()?;
        let progress = Progress {
            depth: finish.plan.len() as u32,
            best: first.path(),
            ..self.estimate(game)
        };
        (request.report)(&progress);
        finish.plan.remove(0);
        self.finish = Some(finish);
        Some(progress)
    }

    /// The game as the network sees it, if it is one that the network knows.
    fn duel(&self, game: &Game) -> Option<Duel<'a>> {
        let network = self.judge.network(game.rules())?;
        Some(Duel::new(game, network))
    }

    /// Searches a game that is not over, without the solver.
    pub(crate) fn analyse(&self, game: &Game, request: &mut Request<'_>) -> Progress {
        if game.rules().is_capture() {
            self.analyse_capture(game, request)
        } else {
            self.analyse_race(game, request)
        }
    }

    fn analyse_capture(&self, game: &Game, request: &mut Request<'_>) -> Progress {
        if Contest::of(game) == Contest::CaptureForMore {
            return playouts::search_capture(game, self.threads, request);
        }
        let mut model = CaptureDuel::new(game);
        let moves = model.root_moves(&request.among);
        self.search(&model, moves, request)
    }

    fn analyse_race(&self, game: &Game, request: &mut Request<'_>) -> Progress {
        let moves = if request.among.is_empty() {
            fair_moves(game)
        } else {
            let paths = request.among.iter();
            paths.map(|path| Ends::of_path(path)).collect()
        };
        if Contest::of(game) == Contest::RaceOfMore {
            let track = Track::new(game, Network::for_crowd(game.rules()));
            let regard = self.regard(game);
            return playouts::search_race(&track, &moves, regard, self.threads, request);
        }
        if let Some(mut duel) = self.duel(game) {
            let mut ranked = Vec::new();
            duel.evaluate();
            duel.moves(&mut ranked, true);
            let codes: Vec<_> = moves.into_iter().map(code_of).collect();
            ranked.retain(|ranked| codes.contains(&ranked.code()));
            return self.search(&duel, ranked, request);
        }
        let costs = Costs::new(game.rules(), game.position().turn());
        let ranked = moves
            .iter()
            .map(|&ends| Ranked::new(code_of(ends), costs.gain(ends)))
            .collect();
        self.search(&CostRace::new(game), ranked, request)
    }

    fn regard(&self, game: &Game) -> Regard {
        if is_dawdling(game) {
            Regard::Nobody
        } else if self.ignores_partners || !game.rules().has_teams() {
            Regard::Rivals
        } else {
            Regard::PartnersAndRivals
        }
    }

    fn search<M: Model>(
        &self,
        model: &M,
        mut moves: Vec<Ranked>,
        request: &mut Request<'_>,
    ) -> Progress {
        moves.sort_unstable_by(|a, b| b.cmp(a));
        let mut roots = Vec::with_capacity(moves.len());
        for &ranked in &moves {
            roots.push(RootMove {
                code: ranked.code(),
                bonus: request.rng.random_range(0..=request.variety),
                gap: moves[0].priority() - ranked.priority(),
            });
        }
        let mut budget = request.budget.clone();
        if request.is_forced(roots.len()) {
            budget.depth = budget.depth.min(FORCED_MOVE_DEPTH);
        }
        search(
            model,
            self.tuning.unwrap_or(M::TUNING),
            &roots,
            &self.table,
            self.threads,
            &budget,
            request.report,
        )
    }
}

/// Puts the move that looks best at a glance in place of the search's, and reports that.
fn play_plainly(
    game: &Game,
    skill: Skill,
    mut progress: Progress,
    request: &mut Request<'_>,
) -> Progress {
    progress.best = skill.first_thought(game, &mut request.rng);
    (request.report)(&progress);
    progress
}

/// The kept finish if it still works, or a shorter one.
fn best_finish(
    game: &Game,
    kept: Option<Finish>,
    threads: usize,
    request: &Request<'_>,
) -> Option<Finish> {
    let crossing = Crossing::new(game.position()).ok()?;
    let kept = kept.filter(|finish| crossing.allows(&finish.plan));
    // In a crowd other pieces come and go nearby, so a proof holds for one move only.
    let is_still_shortest =
        game.rules().players() <= 2 && kept.as_ref().is_some_and(|finish| finish.proved);
    if is_still_shortest {
        return kept;
    }
    let most_nodes = SOLVER_NODES_A_PLY.saturating_mul(request.budget.depth as u64);
    let budget = request.budget.with_most_nodes(most_nodes);
    solver::improve(&crossing, kept.map(|finish| finish.plan), threads, &budget)
}
