//! What the rounds so far mean for the next.

use crate::pairing::Points;
use crate::tournament::Tournament;

#[derive(Clone, Copy, Default)]
pub(crate) struct Past {
    pub(crate) points: Points,
    pub(crate) byes: u32,
    /// How many more players they have moved before than after.
    pub(crate) lead: i32,
    firsts: u32,
    was_first_last: bool,
}

pub(crate) struct History {
    pasts: Vec<Past>,
    /// A square, with a row and a column for each entrant.
    meetings: Vec<u8>,
}

impl History {
    pub(crate) fn of(tournament: &Tournament) -> History {
        let count = tournament.entrants.len();
        let mut pasts = vec![Past::default(); count];
        let mut meetings = vec![0_u8; count * count];
        for (_, pairing) in tournament.counted() {
            for (seat, &entrant) in pairing.entrants.iter().enumerate() {
                let past = &mut pasts[entrant];
                past.points += pairing.points(seat, &tournament.terms);
                if pairing.is_bye() {
                    past.byes += 1;
                    continue;
                }
                past.was_first_last = seat == 0;
                past.firsts += u32::from(seat == 0);
                for other in pairing.other_seats(seat) {
                    past.lead += if seat < other { 1 } else { -1 };
                    let met = &mut meetings[entrant * count + pairing.entrants[other]];
                    *met = met.saturating_add(1);
                }
            }
        }
        History { pasts, meetings }
    }

    pub(crate) fn of_entrant(&self, entrant: usize) -> Past {
        self.pasts[entrant]
    }

    pub(crate) fn meetings(&self, one: usize, other: usize) -> u8 {
        self.meetings[one * self.pasts.len() + other]
    }

    pub(crate) fn gap(&self, one: usize, other: usize) -> u64 {
        self.pasts[one]
            .points
            .0
            .abs_diff(self.pasts[other].points.0)
    }

    /// Puts a table in the order of play: earlier seats to those who have had later ones.
    pub(crate) fn seated(&self, mut table: Vec<usize>) -> Vec<usize> {
        table
            .sort_by_key(|&entrant| (self.pasts[entrant].lead, self.pasts[entrant].was_first_last));
        let seats = 0..table.len();
        if table.len() > 2
            && let Some(least_often_first) =
                seats.min_by_key(|&seat| self.pasts[table[seat]].firsts)
        {
            table[..=least_often_first].rotate_right(1);
        }
        table
    }
}
