//! A round at tables of three to six. No matching does that, so players are swapped between tables for as long as it helps.

use rand::seq::SliceRandom;

use crate::history::History;
use crate::pairing::Points;
use crate::tournament::Tournament;

/// How many tables away a swap is looked for.
const REACH: usize = 20;
/// The players in all of a round's attempts together. A small field gets many attempts, and a large one few.
const EFFORT: usize = 1_000;
/// It outweighs any sum of lesser costs.
const REPEAT: i64 = 1 << 32;

impl Tournament {
    pub(crate) fn larger_tables(&self, history: &History) -> Vec<Vec<usize>> {
        let mut field = self.field_in_order(history);
        let sizes = table_sizes(field.len(), self.terms.table);
        let mut byes = Vec::new();
        while field.len() > sizes.iter().sum() {
            byes.push(vec![field.remove(self.next_to_rest(&field, history))]);
        }

        let cost = |one: usize, other: usize| self.cost_of_meeting(one, other, history);
        let mut lots = self.lots();
        let mut attempts = Vec::new();
        for _ in 0..EFFORT.div_ceil(field.len().max(1)) {
            let mut rest = field.iter().copied();
            let mut tables: Vec<Vec<usize>> = sizes
                .iter()
                .map(|&size| rest.by_ref().take(size).collect())
                .collect();
            while improve(&mut tables, &cost) {}
            attempts.push(tables);
            field
                .chunks_mut(REACH)
                .for_each(|neighbours| neighbours.shuffle(&mut lots));
        }
        let best = attempts
            .into_iter()
            .min_by_key(|tables| total_cost(tables, &cost));
        let mut tables: Vec<Vec<usize>> = best
            .into_iter()
            .flatten()
            .map(|table| history.seated(table))
            .collect();
        tables.extend(byes);
        tables
    }

    /// A place in the field: of those with the fewest byes, the lowest. In a round-robin it is whoever has fewest players
    /// still to meet, or two might never be seated in the same round.
    fn next_to_rest(&self, field: &[usize], history: &History) -> usize {
        let cycles = self.terms.system.cycles().unwrap_or(0);
        let urgency = |entrant: usize| {
            let to_meet = field
                .iter()
                .filter(|&&other| history.meetings(entrant, other) < cycles);
            (history.of_entrant(entrant).byes, to_meet.count())
        };
        (0..field.len())
            .rev()
            .min_by_key(|&place| urgency(field[place]))
            .unwrap_or(0)
    }

    fn cost_of_meeting(&self, one: usize, other: usize, history: &History) -> i64 {
        let meetings = history.meetings(one, other);
        let familiarity = i64::from(meetings).pow(2);
        match self.terms.system.cycles() {
            Some(cycles) => i64::from(meetings >= cycles) * REPEAT + familiarity,
            None => {
                let half_points = (2 * history.gap(one, other) / Points::ONE.0) as i64;
                familiarity * REPEAT + half_points.pow(2)
            }
        }
    }
}

/// Tables lose a seat before anyone sits out. A field too small even for that has one table.
fn table_sizes(players: usize, full: usize) -> Vec<usize> {
    let count = players.div_ceil(full);
    let short = count * full - players;
    if count == 1 {
        return vec![players];
    }
    if short > count {
        return vec![full; count - 1];
    }
    [vec![full; count - short], vec![full - 1; short]].concat()
}

fn total_cost(tables: &[Vec<usize>], cost: &impl Fn(usize, usize) -> i64) -> i64 {
    let of_table = |table: &Vec<usize>| -> i64 {
        (0..table.len())
            .map(|seat| cost_in_seat(table, seat, table[seat], cost))
            .sum()
    };
    tables.iter().map(of_table).sum()
}

fn cost_in_seat(
    table: &[usize],
    seat: usize,
    entrant: usize,
    cost: &impl Fn(usize, usize) -> i64,
) -> i64 {
    let others = table
        .iter()
        .enumerate()
        .filter(|&(other_seat, _)| other_seat != seat);
    others.map(|(_, &other)| cost(entrant, other)).sum()
}

/// Makes each swap that lowers the cost. Returns whether there was any.
fn improve(tables: &mut [Vec<usize>], cost: &impl Fn(usize, usize) -> i64) -> bool {
    let mut has_swapped = false;
    for index in 1..tables.len() {
        let (earlier, later) = tables.split_at_mut(index);
        for other in earlier.iter_mut().rev().take(2 * REACH) {
            has_swapped |= swap_between(&mut later[0], other, cost);
        }
    }
    has_swapped
}

fn swap_between(
    one: &mut [usize],
    other: &mut [usize],
    cost: &impl Fn(usize, usize) -> i64,
) -> bool {
    let mut has_swapped = false;
    for seat in 0..one.len() {
        for other_seat in 0..other.len() {
            let now = cost_in_seat(one, seat, one[seat], cost)
                + cost_in_seat(other, other_seat, other[other_seat], cost);
            let swapped = cost_in_seat(one, seat, other[other_seat], cost)
                + cost_in_seat(other, other_seat, one[seat], cost);
            if swapped < now {
                std::mem::swap(&mut one[seat], &mut other[other_seat]);
                has_swapped = true;
            }
        }
    }
    has_swapped
}
