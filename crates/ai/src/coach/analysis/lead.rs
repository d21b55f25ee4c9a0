//! Turns a search's score into a lead in moves or pieces.

use starhop_rules::{Game, Seat};

use super::lines::Forced;
use crate::coach::leads::Leads;
use crate::limits::Budget;
use crate::score::{Score, is_decisive};
use crate::solver::{Crossing, improve};

/// A count ignores the pieces that get in each other's way, but a forced result is at least this far from level.
const LEAST_FORCED_LEAD: f32 = 0.5;

/// A solitaire has no rival to win against.
pub(super) fn forced_by(game: &Game, score: Score) -> Option<Forced> {
    if !is_decisive(score) || game.rules().players() == 1 {
        return None;
    }
    Some(if score > 0 { Forced::Win } else { Forced::Loss })
}

/// Whether a search's score in this game is itself a lead. If not, only the differences between scores mean anything.
pub(super) fn is_score_a_lead(game: &Game) -> bool {
    game.rules().is_capture() || game.rules().players() == 2
}

/// A seat's lead in a race, at a glance.
pub(super) fn estimated(game: &Game, seat: Seat) -> f32 {
    lead_with(game, seat, &vec![None; game.rules().players()])
}

/// A seat's lead in a race, by the moves that the solver needs for each army.
pub(super) fn counted(game: &Game, seat: Seat, forced: Option<Forced>, budget: &Budget) -> f32 {
    let seats = game.rules().seats();
    let moves_left: Vec<Option<usize>> = seats
        .map(|seat| moves_to_finish(game, seat, budget))
        .collect();
    let lead = lead_with(game, seat, &moves_left);
    match forced {
        Some(Forced::Win) => lead.max(LEAST_FORCED_LEAD),
        Some(Forced::Loss) => lead.min(-LEAST_FORCED_LEAD),
        None => lead,
    }
}

fn moves_to_finish(game: &Game, seat: Seat, budget: &Budget) -> Option<usize> {
    if game.is_home(seat) || game.position().army(seat).is_empty() {
        return Some(0);
    }
    let crossing = Crossing::with_target_cleared(&game.position().with_turn(seat));
    Some(improve(&crossing, None, 1, budget)?.plan.len())
}

fn lead_with(game: &Game, seat: Seat, moves_left: &[Option<usize>]) -> f32 {
    let leads = Leads {
        positions: &[*game.position()],
        moves_left,
        last_complete: None,
    };
    let lead = leads.at(0, None)[seat.index()];
    if game.rules().players() == 1 {
        return lead - game.move_count() as f32;
    }
    lead
}
