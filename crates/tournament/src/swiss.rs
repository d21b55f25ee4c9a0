//! A Swiss round for two at a table, as a matching of least cost.

use crate::history::History;
use crate::matching::{Edge, cheapest_pairs};
use crate::pairing::Points;
use crate::tournament::Tournament;

/// At first, a player is only matched with those within so many places, which keeps a large field quick.
const FIRST_REACH: usize = 40;

// Each cost outweighs any sum of those below it.
const REPEAT: i128 = 1 << 90;
const LOPSIDED_SEATS: i128 = 1 << 75;
const HALF_POINT_APART: i128 = 1 << 45;
const SAME_SEAT_DUE: i128 = 1 << 25;
/// Someone this far ahead or behind in first moves must have the other seat next.
const MOST_LEAD: i32 = 2;

struct Round<'a> {
    /// Best first. The node after the last is the bye.
    field: Vec<usize>,
    history: &'a History,
    /// In the last round, the points of those who lead. They are not kept apart for the sake of their seats.
    deciding_points: Option<Points>,
}

impl Tournament {
    pub(crate) fn swiss_tables(&self, history: &History) -> Vec<Vec<usize>> {
        let field = self.field_in_order(history);
        let leader = field
            .first()
            .filter(|_| self.planned_rounds() == Some(self.round));
        let round = Round {
            deciding_points: leader.map(|&leader| history.of_entrant(leader).points),
            field,
            history,
        };
        let mut reach = FIRST_REACH;
        let mut pairs = cheapest_pairs(&round.edges(reach));
        while reach < round.field.len() && pairs.iter().any(|&pair| round.is_repeat(pair)) {
            reach *= 4;
            pairs = cheapest_pairs(&round.edges(reach));
        }
        let mut tables = Vec::new();
        for (board, (upper, lower)) in pairs.into_iter().enumerate() {
            let mut table: Vec<usize> = [upper, lower]
                .iter()
                .filter_map(|&place| round.field.get(place).copied())
                .collect();
            // Where nothing else decides, the better players do not all move first.
            if board % 2 == 1 {
                table.reverse();
            }
            tables.push(history.seated(table));
        }
        tables.sort_by_key(|table| table.len() == 1);
        tables
    }
}

impl Round<'_> {
    fn is_repeat(&self, (upper, lower): (usize, usize)) -> bool {
        self.field
            .get(lower)
            .is_some_and(|&other| self.history.meetings(self.field[upper], other) > 0)
    }

    fn edges(&self, reach: usize) -> Vec<Edge> {
        let count = self.field.len();
        let mut edges = Vec::new();
        for upper in 0..count {
            let points = |place: usize| self.history.of_entrant(self.field[place]).points;
            let level = (0..count)
                .filter(|&place| points(place) == points(upper))
                .count();
            for lower in upper + 1..count.min(upper + reach + 1) {
                // Among equals, the upper half meets the lower.
                let off_the_fold = (lower - upper).abs_diff(level / 2) as i128;
                edges.push((
                    upper,
                    lower,
                    self.cost(self.field[upper], self.field[lower]) + off_the_fold,
                ));
            }
        }
        if count % 2 == 1 {
            edges.extend(self.bye_edges());
        }
        edges
    }

    fn cost(&self, one: usize, other: usize) -> i128 {
        let mut cost = i128::from(self.history.meetings(one, other)).pow(2) * REPEAT
            + self.cost_of_gap(one, other);
        let leads = [one, other].map(|entrant| self.history.of_entrant(entrant).lead);
        if leads[0] * leads[1] > 0 {
            let are_both_stretched = leads.iter().all(|lead| lead.abs() >= MOST_LEAD);
            let is_decider = [one, other].iter().all(|&entrant| {
                Some(self.history.of_entrant(entrant).points) == self.deciding_points
            });
            cost += if are_both_stretched && !is_decider {
                LOPSIDED_SEATS
            } else {
                SAME_SEAT_DUE
            };
        }
        cost
    }

    fn cost_of_gap(&self, one: usize, other: usize) -> i128 {
        let half_points = 2 * self.history.gap(one, other) / Points::ONE.0;
        i128::from(half_points).pow(2) * HALF_POINT_APART
    }

    /// Only those who have had the fewest can have it, and the lower they stand the better.
    fn bye_edges(&self) -> Vec<Edge> {
        let bye = self.field.len();
        let byes = |place: usize| self.history.of_entrant(self.field[place]).byes;
        let fewest = (0..bye).map(byes).min().unwrap_or(0);
        let edge = |place: usize| {
            let above_last = self.cost_of_gap(self.field[place], self.field[bye - 1]);
            (place, bye, 2 * above_last + (bye - place) as i128)
        };
        (0..bye)
            .filter(|&place| byes(place) == fewest)
            .map(edge)
            .collect()
    }
}
