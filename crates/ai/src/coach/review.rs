//! Goes through a game from its end to its start, so that each position is judged knowing what followed.

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use serde::{Serialize, Serializer};
use starhop_rules::{Game, Hole, Move, Position, Seat};

use super::SOLITAIRE_RECORD;
use super::facts::after;
use super::mistakes::{Mistake, explain};
use crate::costs::Costs;
use crate::engine::{Engine, Request, runs_alone};
use crate::models::Duel;
use crate::network::Network;
use crate::search::{Model, Progress, is_decisive};
use crate::{Limits, solve};

const NODES: u64 = 40_000;
const SOLVER_NODES: u64 = 60_000;
/// A finish this near is judged by the solver even while other pieces are about.
const NEAR_FINISH: usize = 9;
const TURNING_POINTS_A_SEAT: usize = 3;
const MOST_TURNING_POINTS: usize = 10;

/// A move that cost its seat much.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct TurningPoint {
    /// The number of entries before the move.
    pub index: usize,
    #[serde(serialize_with = "as_number")]
    pub seat: Seat,
    #[serde(serialize_with = "as_text")]
    pub played: Move,
    #[serde(serialize_with = "as_text")]
    pub better: Move,
    /// In the review's unit.
    pub loss: f32,
    pub kind: Mistake,
    pub reason: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Review {
    /// `moves` in a race, `pieces` in Capture.
    pub unit: &'static str,
    /// For the start and after each entry, by seat: how far it is ahead of its best rival, or alone of the record.
    pub leads: Vec<Vec<f32>>,
    /// In the order of the game.
    pub turning_points: Vec<TurningPoint>,
}

/// A review in the making. Each [`Reviewer::step`] judges one move, so callers can show progress and cancel.
pub struct Reviewer {
    game: Game,
    positions: Vec<Position>,
    engine: Engine<'static>,
    /// From the last position backwards.
    leads: Vec<Vec<f32>>,
    suspects: Vec<TurningPoint>,
    /// By seat, the fewest moves known to finish from the position last judged.
    moves_left: Vec<Option<usize>>,
    /// The last position in which every racing seat has its pieces.
    last_complete: Option<usize>,
}

fn as_number<S: Serializer>(seat: &Seat, serializer: S) -> Result<S::Ok, S::Error> {
    seat.number().serialize(serializer)
}

fn as_text<S: Serializer>(played: &Move, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(played)
}

fn tenths(value: f32) -> f32 {
    (value * 10.0).round() / 10.0 + 0.0
}

impl Reviewer {
    pub fn new(game: &Game) -> Reviewer {
        let (positions, engine) = (
            game.positions().collect::<Vec<_>>(),
            Engine::new(Some(Network::built_in()), 1 << 20),
        );
        let (end, rules) = (game.position(), game.rules());
        let finished = |seat| {
            rules
                .course(seat)
                .is_finished(end.army(seat), end.occupied(), rules.blockers_fill())
        };
        let moves_left = rules
            .seats()
            .map(|seat| finished(seat).then_some(0))
            .collect();
        let last_complete = positions
            .iter()
            .rposition(|at| rules.seats().all(|seat| !at.army(seat).is_empty()));
        Reviewer {
            game: game.clone(),
            positions,
            engine,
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
            return Some(self.review());
        };
        let played = self
            .game
            .entries()
            .get(index)
            .and_then(|entry| entry.as_move())
            .cloned();
        let score = played.and_then(|played| self.judge(index, played));
        self.leads.push(
            self.leads_at(index, score)
                .into_iter()
                .map(tenths)
                .collect(),
        );
        None
    }

    fn search(&self, game: &Game, limits: &Limits, only: Option<&[Hole]>) -> Progress {
        let (budget, rng) = (limits.begin(), Pcg64Mcg::seed_from_u64(0));
        self.engine.analyse(
            game,
            &mut Request {
                budget,
                variety: 0,
                rng,
                only,
                report: &mut |_| {},
            },
        )
    }

    /// Notes what a move lost. Returns the search's score of the position before it, if it was searched.
    fn judge(&mut self, index: usize, played: Move) -> Option<i32> {
        let before = self.positions[index];
        let (game, seat) = (Game::from_position(before), before.turn());
        let known = self.moves_left[seat.index()].take();
        let finish = (runs_alone(&before) || known.is_some_and(|left| left < NEAR_FINISH))
            .then(|| solve(&before, &Limits::nodes(SOLVER_NODES)).ok())
            .flatten();
        let (better, loss, finishes, score) = if let Some(finish) = finish {
            let best = finish.moves.len().checked_sub(1)?;
            let found = || {
                solve(
                    &after(&before, &played).with_turn(seat),
                    &Limits::nodes(SOLVER_NODES),
                )
                .ok()
            };
            let now = known.or_else(|| Some(found()?.moves.len())).unwrap_or(best);
            self.moves_left[seat.index()] = Some(best.min(now) + 1);
            (
                game.check(&finish.moves[0][..].into()).ok()?,
                now as f32 - best as f32,
                Some([best, now]),
                None,
            )
        } else {
            game.turn()?;
            let best = self.search(&game, &Limits::nodes(NODES), None);
            let same_depth = Limits {
                depth: Some(best.depth.max(1) as u8),
                ..Limits::nodes(NODES)
            };
            let real = self.search(&game, &same_depth, Some(played.path()));
            let loss = match [best.score, real.score].map(is_decisive) {
                [false, false] => (best.score - real.score) as f32 / 100.0,
                _ => f32::from(
                    best.score > 0 && !is_decisive(real.score)
                        || real.score < 0 && !is_decisive(best.score),
                ),
            };
            (
                game.check(&best.best[..].into()).ok()?,
                loss,
                None,
                Some(best.score),
            )
        };
        if loss > 0.0 && after(&before, &better) != after(&before, &played) {
            let (kind, reason) = explain(&before, &played, &better, finishes);
            self.suspects.push(TurningPoint {
                index,
                seat,
                played,
                better,
                loss: tenths(loss),
                kind,
                reason,
            });
        }
        score.filter(|&score| !is_decisive(score))
    }

    fn leads_at(&self, index: usize, score: Option<i32>) -> Vec<f32> {
        let (position, rules) = (&self.positions[index], self.game.rules());
        let (turn, all_counted) = (position.turn(), self.moves_left.iter().all(Option::is_some));
        if Duel::suits(rules)
            && !all_counted
            && rules.seats().all(|seat| !position.army(seat).is_empty())
        {
            let evaluate =
                || Duel::new(&Game::from_position(*position), Network::built_in()).evaluate();
            let lead = score.unwrap_or_else(evaluate) as f32 / 100.0;
            return rules
                .seats()
                .map(|seat| if seat == turn { lead } else { -lead })
                .collect();
        }
        let to_go = |seat: Seat| {
            let costs = Costs::new(rules, seat);
            let estimate =
                (costs.sum(position.army(seat)) - costs.sum(costs.course.target())) as f32 / 100.0;
            let waits = rules
                .seats_from(turn)
                .take_while(|&other| other != seat)
                .count() as f32
                / rules.players() as f32;
            self.moves_left[seat.index()]
                .filter(|_| all_counted)
                .map_or(estimate, |left| left as f32)
                + waits
        };
        let standing = |seat| {
            if rules.is_capture() {
                position.bin(seat) as f32
            } else {
                -to_go(seat)
            }
        };
        let is_present = |seat| rules.is_capture() || !position.army(seat).is_empty();
        let lead = |seat: Seat| {
            let rival = rules
                .seats()
                .filter(|&other| other != seat && is_present(other))
                .map(standing)
                .reduce(f32::max);
            let pace = (rules.players() == 1).then_some(index as f32 - SOLITAIRE_RECORD as f32);

            match rival.or(pace) {
                Some(rival) if is_present(seat) => standing(seat) - rival,
                // A seat has left, so its line stays where it was.
                _ => self
                    .last_complete
                    .filter(|&at| at < index)
                    .map_or(0.0, |at| self.leads_at(at, None)[seat.index()]),
            }
        };
        rules.seats().map(lead).collect()
    }

    fn review(&self) -> Review {
        let rules = self.game.rules();
        let least = if rules.is_capture() { 1.5 } else { 0.6 };
        let mut suspects: Vec<&TurningPoint> = self.suspects.iter().collect();
        suspects.sort_by(|a, b| b.loss.total_cmp(&a.loss).then(a.index.cmp(&b.index)));
        let mut kept: Vec<TurningPoint> = Vec::new();
        for suspect in suspects {
            let own = || kept.iter().filter(|point| point.seat == suspect.seat);
            // Stranding a piece costs a little at a time, so its worst moment is told even if it is small.
            let first_stranding =
                suspect.kind == Mistake::Stranded && own().all(|point| point.kind != suspect.kind);
            let has_room =
                own().count() < TURNING_POINTS_A_SEAT && kept.len() < MOST_TURNING_POINTS;
            if (has_room && suspect.loss >= least)
                || (first_stranding && suspect.loss >= least / 2.0)
            {
                kept.push(suspect.clone());
            }
        }
        kept.sort_by_key(|point| point.index);
        let unit = if rules.is_capture() {
            "pieces"
        } else {
            "moves"
        };
        Review {
            unit,
            leads: self.leads.iter().rev().cloned().collect(),
            turning_points: kept,
        }
    }
}
