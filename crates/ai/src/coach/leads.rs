//! How far each side is ahead, for a review's graph.

use starhop_rules::{Game, Position, Rules, Seat, Side, Star};

use crate::costs::Costs;
use crate::models::Duel;
use crate::network::Network;
use crate::score::{Score, UNIT};
use crate::search::Model;

/// The fewest moves in which ten pieces can cross the board alone (Bell, 2009).
pub const SOLITAIRE_RECORD: usize = 27;

/// A score as a number of moves, or of pieces in Capture.
pub(super) fn in_units(score: Score) -> f32 {
    score as f32 / UNIT as f32
}

pub(super) fn to_tenths(value: f32) -> f32 {
    // Adding zero turns -0.0 into 0.0, which is printed without a sign.
    (value * 10.0).round() / 10.0 + 0.0
}

/// Whether no seat has left the race and taken its pieces away.
pub(super) fn has_every_army(position: &Position) -> bool {
    position
        .rules()
        .seats()
        .all(|seat| !position.army(seat).is_empty())
}

/// What is known of a game when the leads at one of its positions are worked out.
pub(super) struct Leads<'a> {
    pub(super) positions: &'a [Position],
    /// By seat, the fewest moves known to finish.
    pub(super) moves_left: &'a [Option<usize>],
    /// The last position in which every racing seat has its pieces.
    pub(super) last_complete: Option<usize>,
}

impl Leads<'_> {
    /// By seat, its side's lead at a position. `score` is the search's, if it was searched.
    pub(super) fn at(&self, index: usize, score: Option<Score>) -> Vec<f32> {
        let position = &self.positions[index];
        let rules = position.rules();
        if let Some(network) = Network::for_duel(rules)
            && !self.is_every_finish_counted()
            && has_every_army(position)
        {
            return duel_leads(position, network, score);
        }
        rules
            .seats()
            .map(|seat| self.lead_of(seat, index))
            .collect()
    }

    fn is_every_finish_counted(&self) -> bool {
        self.moves_left.iter().all(Option::is_some)
    }

    fn lead_of(&self, seat: Seat, index: usize) -> f32 {
        let position = &self.positions[index];
        if is_present(position, seat)
            && let Some(to_beat) = self.standing_to_beat(seat, index)
        {
            return self.side_standing(position, position.rules().side(seat)) - to_beat;
        }
        // A seat has left, so the line stays where it was.
        match self.last_complete {
            Some(earlier) if earlier < index => self.at(earlier, None)[seat.index()],
            _ => 0.0,
        }
    }

    /// The best rival side's standing, or in solitaire that of a player who keeps pace with the record.
    fn standing_to_beat(&self, seat: Seat, index: usize) -> Option<f32> {
        let position = &self.positions[index];
        let rules = position.rules();
        if rules.players() == 1 {
            return Some(index as f32 - solitaire_par(rules));
        }
        rules
            .sides()
            .filter(|&rival| rival != rules.side(seat) && is_present(position, rival.first_seat()))
            .map(|rival| self.side_standing(position, rival))
            .reduce(f32::max)
    }

    /// A side stands as its slowest seat does.
    fn side_standing(&self, position: &Position, side: Side) -> f32 {
        let seats = position.rules().seats_of(side);
        let standings = seats.map(|seat| self.standing(position, seat));
        standings.fold(f32::MAX, f32::min)
    }

    /// Higher is better.
    fn standing(&self, position: &Position, seat: Seat) -> f32 {
        if position.rules().is_capture() {
            return position.bin(seat) as f32;
        }
        // A count and an estimate are not comparable, so counts are used only if all seats have
        // one.
        let moves_to_go = match self.moves_left[seat.index()] {
            Some(counted) if self.is_every_finish_counted() => counted as f32,
            _ => estimated_moves(position, seat),
        };
        if position.has_finished(seat) && position.rules().has_teams() {
            return 0.0;
        }
        -(moves_to_go + wait_for_turn(position, seat))
    }
}

fn duel_leads(position: &Position, network: &Network, score: Option<Score>) -> Vec<f32> {
    let score =
        score.unwrap_or_else(|| Duel::new(&Game::from_position(*position), network).evaluate());
    let lead = in_units(score);
    let seats = position.rules().seats();
    seats
        .map(|seat| if seat == position.turn() { lead } else { -lead })
        .collect()
}

/// No record is kept for the small board, so the pace to keep there is the coach's own estimate.
fn solitaire_par(rules: &Rules) -> f32 {
    if rules.star() == Star::FULL {
        return SOLITAIRE_RECORD as f32;
    }
    estimated_moves(&Position::start(*rules), Seat::FIRST)
}

fn is_present(position: &Position, seat: Seat) -> bool {
    position.rules().is_capture() || !position.army(seat).is_empty()
}

pub(super) fn estimated_moves(position: &Position, seat: Seat) -> f32 {
    let costs = Costs::new(position.rules(), seat);
    in_units(costs.remaining(position.army(seat)))
}

/// The part of a round that passes before a seat moves. Under equal turns only whole rounds count.
fn wait_for_turn(position: &Position, seat: Seat) -> f32 {
    let rules = position.rules();
    if rules.equal_turns() {
        return if seat < position.turn() { 1.0 } else { 0.0 };
    }
    let seats_before = rules
        .seats_from(position.turn())
        .take_while(|&other| other != seat)
        .count();
    seats_before as f32 / rules.players() as f32
}
