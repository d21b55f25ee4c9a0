//! Goes through a game from its end to its start, so that each position is judged knowing what
//! followed.

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use starhop_rules::{Game, Hole, Move, Position};

use super::facts::after;
use super::leads::{Leads, has_every_army, in_units};
use super::mistakes::{Finishes, MistakeReason};
use super::review::{Review, TurningPoint};
use crate::engine::{Engine, runs_alone};
use crate::limits::Limits;
use crate::network::Network;
use crate::request::Request;
use crate::search::{Progress, Score, is_decisive};
use crate::solver::{Solution, solve};

const SEARCH_NODES: u64 = 40_000;
const SOLVER_NODES: u64 = 60_000;
const TABLE_BYTES: usize = 1 << 20;
/// A finish this near is judged by the solver even while other pieces are about.
const NEAR_FINISH: usize = 9;
/// What a move is said to lose if it lets a forced win go, or allows a forced loss.
const DECISIVE_LOSS: f32 = 1.0;

/// A review in the making. Each [`Reviewer::step`] judges one move, so callers can show progress
/// and cancel.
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
    /// From the last position backwards.
    leads: Vec<Vec<f32>>,
    /// Every move so far that lost anything.
    suspects: Vec<TurningPoint>,
    /// By seat, the fewest moves known to finish from the position last judged.
    moves_left: Vec<Option<usize>>,
    /// The last position in which every racing seat has its pieces.
    last_complete: Option<usize>,
}

/// What the solver or the search makes of a move.
struct Judgement {
    better: Move,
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
            engine: Engine::new(Some(Network::built_in()), TABLE_BYTES),
            leads: Vec::new(),
            suspects: Vec::new(),
            moves_left,
            last_complete,
        }
    }

    /// The positions judged so far, and in all.
    pub fn progress(&self) -> (usize, usize) {
        (self.leads.len(), self.positions.len())
    }

    /// Judges one more position. Returns the review once all are done.
    pub fn step(&mut self) -> Option<Review> {
        let Some(index) = self.positions.len().checked_sub(self.leads.len() + 1) else {
            let leads = self.leads.iter().rev().cloned().collect();
            return Some(Review::new(self.game.rules(), leads, &self.suspects));
        };
        let mut score = None;
        if let Some(played) = self.move_at(index)
            && let Some(judgement) = self.judge(index, &played)
        {
            score = judgement.score.filter(|&score| !is_decisive(score));
            self.note_any_loss(index, played, judgement);
        }
        self.note_leads(index, score);
        None
    }

    fn move_at(&self, index: usize) -> Option<Move> {
        self.game.entries().get(index)?.as_move().cloned()
    }

    fn judge(&mut self, index: usize, played: &Move) -> Option<Judgement> {
        let before = self.positions[index];
        let left_after_played = self.moves_left[before.turn().index()].take();
        let is_near_finish = left_after_played.is_some_and(|left| left < NEAR_FINISH);
        if (runs_alone(&before) || is_near_finish)
            && let Some(finish) = quick_finish(&before)
        {
            return self.judge_by_solver(&before, played, &finish, left_after_played);
        }
        self.judge_by_search(&before, played)
    }

    fn judge_by_solver(
        &mut self,
        before: &Position,
        played: &Move,
        finish: &Solution,
        left_after_played: Option<usize>,
    ) -> Option<Judgement> {
        let seat = before.turn();
        let (first, rest) = finish.moves.split_first()?;
        let after_better = rest.len();
        let after_played = match left_after_played {
            Some(known) => known,
            None => match quick_finish(&after(before, played).with_turn(seat)) {
                Some(found) => found.moves.len(),
                None => after_better,
            },
        };
        self.moves_left[seat.index()] = Some(after_better.min(after_played) + 1);
        Some(Judgement {
            better: Game::from_position(*before).check(&first[..].into()).ok()?,
            loss: after_played as f32 - after_better as f32,
            finishes: Some(Finishes {
                after_played,
                after_better,
            }),
            score: None,
        })
    }

    fn judge_by_search(&self, before: &Position, played: &Move) -> Option<Judgement> {
        let game = Game::from_position(*before);
        game.turn()?;
        let mut limits = Limits::nodes(SEARCH_NODES);
        let ideal = self.search(&game, &limits, None);
        // Only scores from the same depth can be compared.
        limits.depth = Some(ideal.depth.max(1) as u8);
        let real = self.search(&game, &limits, Some(played.path()));
        Some(Judgement {
            better: game.check(&ideal.best[..].into()).ok()?,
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
            only,
            report: &mut |_| {},
        };
        self.engine.analyse(game, &mut request)
    }

    fn note_any_loss(&mut self, index: usize, played: Move, judgement: Judgement) {
        let before = &self.positions[index];
        let better = judgement.better;
        // Two paths to the same position are the same move, whatever their scores.
        if judgement.loss <= 0.0 || after(before, &better) == after(before, &played) {
            return;
        }
        let why = MistakeReason::new(before, &played, &better, judgement.finishes);
        self.suspects.push(TurningPoint {
            index,
            round: self.game.rounds().nth(index).unwrap_or_default(),
            seat: before.turn(),
            played,
            better,
            loss: to_tenths(judgement.loss),
            kind: why.kind(),
            reason: why.text().to_string(),
            ladder: why.ladder().to_vec(),
            why,
        });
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

fn quick_finish(position: &Position) -> Option<Solution> {
    solve(position, &Limits::nodes(SOLVER_NODES)).ok()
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

fn to_tenths(value: f32) -> f32 {
    // Adding zero turns -0.0 into 0.0, which is printed without a sign.
    (value * 10.0).round() / 10.0 + 0.0
}
