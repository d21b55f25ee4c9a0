//! Goes through a game from its end to its start, so that each position is judged knowing what
//! followed.

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use starhop_rules::{Game, Hole, Move, Position, Seat};

use super::claims::Finishes;
use super::effort::Effort;
use super::endgame::{self, Endgame};
use super::flaws::flaw_of;
use super::leads::{Leads, estimated_moves, has_every_army, in_units, to_tenths};
use super::mistakes::MistakeReason;
use super::review::Review;
use super::turning_point::TurningPoint;
use crate::engine::{Engine, Judge, runs_alone};
use crate::limits::{Limits, Stop};
use crate::request::Request;
use crate::score::{Score, is_decisive};
use crate::search::Progress;
use crate::solver::Plan;

const SEARCH_EFFORT: Effort = Effort(40_000);
const SOLVER_EFFORT: Effort = Effort(60_000);
const TABLE_BYTES: usize = 1 << 20;
/// A finish this near is judged by the solver even while other pieces are about.
const NEAR_FINISH: usize = 9;
/// What a move is said to lose if it lets a forced win go, or allows a forced loss.
const DECISIVE_LOSS: f32 = 1.0;

/// A review in the making. Each [`Reviewer::step`] judges one move within a fixed number of
/// nodes, so callers can show progress and cancel.
///
/// ```
/// use starhop_ai::coach::{Exercise, Reviewer};
/// use starhop_rules::{Action, Game};
///
/// let lesson = Exercise::find("pack").ok_or("no such lesson")?;
/// let mut game = Game::from_position(lesson.start);
/// for path in &lesson.answer {
///     game.play(Action::Move(path[..].into()))?;
/// }
///
/// let mut reviewer = Reviewer::new(&game);
/// let review = loop {
///     if let Some(review) = reviewer.step() {
///         break review;
///     }
/// };
/// assert_eq!(review.leads.len(), 3);
/// assert!(review.turning_points.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Reviewer {
    game: Game,
    positions: Vec<Position>,
    engine: Engine<'static>,
    /// What every search keeps to, besides its own budget.
    limits: Limits,
    /// From the last position backwards.
    leads: Vec<Vec<f32>>,
    /// Every move so far that lost anything.
    suspects: Vec<TurningPoint>,
    /// By seat, the fewest moves known to finish from the position last judged.
    moves_left: Vec<Option<usize>>,
    /// By seat, the solver's finish from that position.
    plans: Vec<Option<Plan>>,
    /// The last position in which every racing seat has its pieces.
    last_complete: Option<usize>,
    /// The one seat whose moves are judged, if not all are.
    only: Option<Seat>,
}

/// What the solver or the search makes of a move.
struct Judgement {
    /// Its path, or in a race its two ends.
    better: Vec<Hole>,
    loss: f32,
    /// Given by the solver.
    finishes: Option<Finishes>,
    /// Given by the search: the score before the move.
    score: Option<Score>,
}

impl Reviewer {
    /// Begins a review of a game, which need not be over.
    pub fn new(game: &Game) -> Reviewer {
        let positions: Vec<Position> = game.positions().collect();
        let moves_left = game
            .rules()
            .seats()
            .map(|seat| game.position().has_finished(seat).then_some(0))
            .collect();
        let last_complete = positions.iter().rposition(has_every_army);
        Reviewer {
            game: game.clone(),
            positions,
            engine: Engine::new(Judge::BuiltIn, TABLE_BYTES),
            limits: Limits::default(),
            leads: Vec::new(),
            suspects: Vec::new(),
            moves_left,
            plans: vec![None; game.rules().players()],
            last_complete,
            only: None,
        }
    }

    /// The same review, which `stop` ends in the middle of a step. No later step gets anywhere.
    pub fn with_stop(mut self, stop: &Stop) -> Reviewer {
        self.limits.stop = stop.clone();
        self
    }

    /// A rougher review, with at most this many nodes for each search.
    #[doc(hidden)]
    pub fn with_most_nodes(mut self, nodes: u64) -> Reviewer {
        self.limits.nodes = Some(nodes);
        self
    }

    /// A review that takes every other seat's moves on trust.
    pub(super) fn of_seat_alone(mut self, seat: Seat) -> Reviewer {
        self.only = Some(seat);
        self
    }

    /// Every move so far that lost anything, the last one first.
    #[doc(hidden)]
    pub fn suspects(&self) -> &[TurningPoint] {
        &self.suspects
    }

    /// The positions judged so far, and in all.
    pub fn progress(&self) -> (usize, usize) {
        (self.leads.len(), self.positions.len())
    }

    /// Judges one more position. Returns the review once all are done.
    pub fn step(&mut self) -> Option<Review> {
        let Some(index) = self.positions.len().checked_sub(self.leads.len() + 1) else {
            let leads = self.leads.iter().rev().cloned().collect();
            return Some(Review::new(&self.game, leads, &self.suspects));
        };
        let played = self.move_at(index);
        let judgement = played.as_ref().and_then(|played| self.judge(index, played));
        if self.limits.stop.is_stopped() {
            return None;
        }
        let mut score = None;
        if let Some(played) = played
            && let Some(judgement) = judgement
        {
            score = judgement.score.filter(|&score| !is_decisive(score));
            let suspect = self.suspect(index, played, judgement);
            self.suspects.extend(suspect);
        }
        self.note_leads(index, score);
        None
    }

    /// The move after so many entries, if there is one to be judged.
    fn move_at(&self, index: usize) -> Option<Move> {
        let entry = self.game.entries().get(index)?;
        if self.only.is_some_and(|seat| seat != entry.turn) {
            return None;
        }
        entry.as_move().cloned()
    }

    fn judge(&mut self, index: usize, played: &Move) -> Option<Judgement> {
        let before = self.positions[index];
        let seat = before.turn().index();
        let left_later = self.moves_left[seat].take();
        let later_plan = self.plans[seat].take();
        let is_near_finish = left_later.is_some_and(|left| left < NEAR_FINISH);
        if runs_alone(&before) || is_near_finish {
            let limits = SOLVER_EFFORT.limits(before.rules(), &self.limits);
            if let Some(endgame) = endgame::judge(&before, played, later_plan, &limits.begin()) {
                let judgement = self.judge_by_solver(seat, endgame, left_later);
                return judgement.filter(|judgement| holds_side_back(&before, judgement));
            }
        }
        self.judge_by_search(index, played)
    }

    /// `left_later` is the fewest moves known to finish from the seat's next turn.
    fn judge_by_solver(
        &mut self,
        seat: usize,
        endgame: Endgame,
        left_later: Option<usize>,
    ) -> Option<Judgement> {
        let best = endgame.plan.len();
        let as_it_went = left_later.map_or(usize::MAX, |left| left + 1);
        self.moves_left[seat] = Some(best.min(as_it_went));
        self.plans[seat] = Some(endgame.plan);
        // The others' moves can make a slower move the quick one, and it may have been played for that.
        if as_it_went <= best {
            return None;
        }
        let shortcut = endgame.shortcut?;
        let finishes = shortcut.finishes;
        Some(Judgement {
            better: shortcut.path,
            loss: finishes.after_played.len() as f32 - finishes.after_better.len() as f32,
            finishes: Some(finishes),
            score: None,
        })
    }

    fn judge_by_search(&self, index: usize, played: &Move) -> Option<Judgement> {
        // A position of Capture does not show who has resigned. In a race the earlier moves would
        // only keep the search from repeating a formation, which a person is free to do.
        let game = if self.game.rules().is_capture() {
            self.game.rewound(index)
        } else {
            Game::from_position(self.positions[index])
        };
        game.turn()?;
        let mut limits = SEARCH_EFFORT.limits(game.rules(), &self.limits);
        let ideal = self.search(&game, &limits, None);
        // Only scores from the same depth can be compared.
        limits.depth = Some(ideal.depth.max(1) as u8);
        let real = self.search(&game, &limits, Some(played.path()));
        Some(Judgement {
            better: ideal.best,
            loss: loss_between(ideal.score, real.score),
            finishes: None,
            score: Some(ideal.score),
        })
    }

    fn search(&self, game: &Game, limits: &Limits, only: Option<&[Hole]>) -> Progress {
        let mut request = Request {
            budget: limits.begin(),
            variety: 0,
            rng: Pcg64Mcg::seed_from_u64(0),
            among: only.map(<[Hole]>::to_vec).into_iter().collect(),
            report: &mut |_| {},
        };
        self.engine.analyse(game, &mut request)
    }

    /// The move as a turning point, if it lost anything.
    fn suspect(&self, index: usize, played: Move, judgement: Judgement) -> Option<TurningPoint> {
        if judgement.loss <= 0.0 {
            return None;
        }
        let game = self.game.rewound(index);
        let better = game.check(&judgement.better[..].into()).ok()?;
        let flaw = flaw_of(&game, &played, &better, judgement.finishes)?;
        let why = MistakeReason::new(flaw, &better);
        Some(TurningPoint {
            index,
            round: self.game.rounds().nth(index)?,
            seat: game.turn()?,
            played,
            better,
            loss: to_tenths(judgement.loss),
            kind: why.kind(),
            reason: why.text().to_string(),
            ladder: why.ladder().to_vec(),
            why,
        })
    }

    fn note_leads(&mut self, index: usize, score: Option<Score>) {
        let leads = Leads {
            positions: &self.positions,
            moves_left: &self.moves_left,
            last_complete: self.last_complete,
        };
        let rounded = leads.at(index, score).into_iter().map(to_tenths).collect();
        self.leads.push(rounded);
    }
}

/// A slower finish costs a side nothing while a partner needs even longer.
fn holds_side_back(before: &Position, judgement: &Judgement) -> bool {
    let Some(finishes) = &judgement.finishes else {
        return true;
    };
    let needed = finishes.after_played.len() as f32 + 1.0;
    let mut partners = before.rules().partners(before.turn());
    partners.all(|partner| estimated_moves(before, partner) < needed)
}

fn loss_between(ideal: Score, real: Score) -> f32 {
    if !is_decisive(ideal) && !is_decisive(real) {
        return in_units(ideal - real);
    }
    let lets_win_go = ideal > 0 && !is_decisive(real);
    let allows_loss = real < 0 && !is_decisive(ideal);
    if lets_win_go || allows_loss {
        DECISIVE_LOSS
    } else {
        0.0
    }
}
