//! Lists a seat's moves with the priorities that the network gives them.

use starhop_rules::{Chains, Course, HoleSet};

use super::view::{HOLE_ROOM, NEIGHBOURS, ONWARD_NEIGHBOURS, View};
use super::{Network, Row};
use crate::ends::Ends;
use crate::scored::Scored;

/// More than any position has, and a power of two.
const MOVE_ROOM: usize = 1024;

/// A position as one seat sees it, once the network has evaluated it.
pub(crate) struct Outlook<'a> {
    pub(crate) view: &'a View,
    pub(crate) course: &'a Course,
    pub(crate) army: HoleSet,
    pub(crate) occupied: HoleSet,
    pub(crate) chains: &'a Chains,
    pub(crate) hidden: &'a Row,
}

/// Room to work in, which a search reuses.
#[derive(Clone)]
pub(crate) struct Policy {
    moves: [Ends; MOVE_ROOM],
    /// By hole, what leaving it adds to a priority.
    departures: [i32; HOLE_ROOM],
}

impl Default for Policy {
    fn default() -> Policy {
        Policy {
            moves: [Ends::default(); MOVE_ROOM],
            departures: [0; HOLE_ROOM],
        }
    }
}

impl Policy {
    /// A third of all moves go backwards and are seldom best, so they are left out unless `retreats` asks for them.
    #[inline(always)]
    pub(crate) fn moves<'a>(
        &'a mut self,
        network: &'a Network,
        outlook: &'a Outlook<'_>,
        retreats: bool,
    ) -> impl Iterator<Item = Scored<Ends>> + 'a {
        let Outlook { view, hidden, .. } = *outlook;
        let mut count = 0;
        // Always writing, and only sometimes keeping, saves branches that are hard to predict.
        for reach in outlook.chains.iter() {
            let from = reach.from();
            let lowest_row = if retreats { 0 } else { view.row(from) };
            for to in reach.ends() {
                self.moves[count % MOVE_ROOM] = Ends { from, to };
                count += usize::from(view.row(to) >= lowest_row);
            }
        }
        let directions = if retreats {
            NEIGHBOURS
        } else {
            ONWARD_NEIGHBOURS
        };
        for from in outlook.army.iter() {
            self.departures[from.index() % HOLE_ROOM] = network.departure(hidden, view.seen(from));
            let steps = outlook.course.steps(from, outlook.occupied);
            for &to in &view.neighbours(from)[..directions] {
                self.moves[count % MOVE_ROOM] = Ends { from, to };
                count += usize::from(steps.contains(to));
            }
        }
        let departures = &self.departures;
        self.moves[..count % MOVE_ROOM].iter().map(
            #[inline(always)]
            move |&ends| {
                let to = view.seen(ends.to);
                let usual = network.priority(view.seen(ends.from), to);
                let departure = departures[ends.from.index() % HOLE_ROOM];
                Scored {
                    score: usual + departure + network.arrival(hidden, to),
                    choice: ends,
                }
            },
        )
    }
}
