//! Everyone against everyone, two at a table. Those who were there at the start follow a fixed schedule, and games with
//! latecomers are fitted in beside and after it.

use crate::entrant::Status;
use crate::history::History;
use crate::matching::{Edge, cheapest_pairs};
use crate::tournament::Tournament;

impl Tournament {
    fn rounds_a_cycle(&self) -> usize {
        self.seeding.len().next_multiple_of(2).saturating_sub(1)
    }

    pub(crate) fn scheduled_rounds(&self) -> usize {
        self.rounds_a_cycle() * usize::from(self.terms.system.cycles().unwrap_or(0))
    }

    /// The pairs who have yet to meet as often as they should. At a table of two, a game against someone who has played and
    /// left is still owed, and is won by forfeit.
    pub(crate) fn owed_meetings(&self, history: &History) -> Vec<(usize, usize)> {
        let cycles = self.terms.system.cycles().unwrap_or(0);
        let is_gone = |number: usize| {
            // A larger table is never lost by forfeit, so it would wait for them for ever.
            let is_missed = !self.terms.is_duel() && self.entrants[number].status == Status::Away;
            is_missed || self.entrants[number].is_gone()
        };
        let can_forfeit = |number: usize| self.terms.is_duel() && self.seeding.contains(&number);
        let field: Vec<usize> = (0..self.entrants.len())
            .filter(|&number| !is_gone(number) || can_forfeit(number))
            .collect();
        let mut owed = Vec::new();
        for (place, &one) in field.iter().enumerate() {
            for &other in &field[place + 1..] {
                if history.meetings(one, other) < cycles && !(is_gone(one) && is_gone(other)) {
                    owed.push((one, other));
                }
            }
        }
        owed
    }

    pub(crate) fn round_robin_tables(&self, history: &History) -> Vec<Vec<usize>> {
        let owed = self.owed_meetings(history);
        let mut tables = self.scheduled_tables();
        tables.retain(|table| owed.contains(&(table[0].min(table[1]), table[0].max(table[1]))));

        let scheduled = tables.concat();
        // Whoever has most to catch up on plays first.
        let debts = |entrant: usize| {
            owed.iter()
                .filter(|&&(one, other)| one == entrant || other == entrant)
                .count() as i128
        };
        let debts: Vec<i128> = (0..self.entrants.len()).map(debts).collect();
        let free = owed
            .iter()
            .filter(|(one, other)| !scheduled.contains(one) && !scheduled.contains(other));
        let edges: Vec<Edge> = free
            .map(|&(one, other)| (one, other, -debts[one] - debts[other]))
            .collect();
        for (one, other) in cheapest_pairs(&edges) {
            tables.push(history.seated(vec![one, other]));
        }

        let seated = tables.concat();
        let idle = self
            .field_in_order(history)
            .into_iter()
            .filter(|entrant| !seated.contains(entrant));
        tables.extend(idle.map(|entrant| vec![entrant]));
        tables
    }

    /// Berger's tables: one place stays, the others go round it, and a second cycle swaps the seats.
    fn scheduled_tables(&self) -> Vec<Vec<usize>> {
        if self.round > self.scheduled_rounds() {
            return Vec::new();
        }
        let circle = self.rounds_a_cycle();
        let turn = (self.round - 1) % circle;
        let is_second_cycle = self.round > circle;
        let mut tables = Vec::new();
        for step in 0..=circle / 2 {
            let ahead = (turn + step) % circle;
            let behind = if step == 0 {
                circle
            } else {
                (turn + circle - step) % circle
            };
            let swaps = if step == 0 {
                turn % 2 == 1
            } else {
                step % 2 == 1
            };
            let places = if swaps == is_second_cycle {
                [ahead, behind]
            } else {
                [behind, ahead]
            };
            let table: Option<Vec<usize>> = places
                .iter()
                .map(|&place| self.seeding.get(place).copied())
                .collect();
            tables.extend(table);
        }
        tables
    }
}
