//! Breadth-first search from the start and, when there is only one way to be finished, from the
//! finish too.

use rustc_hash::FxHashMap;
use starhop_rules::{Course, Hole, HoleSet};

use super::crossing::{Crossing, Plan, vacancies_after};
use crate::ends::Ends;
use crate::limits::Budget;

/// Keeps both sides' memory near 70 MB.
const MOST_FORMATIONS: usize = 850_000;
/// The nodes between looks at the clock.
const CLOCK_INTERVAL: u64 = 32;

/// What a search for a shorter finish comes to.
pub(super) enum Proof {
    /// This finish is shorter, and none is shorter still.
    Shortest(Plan),
    NoneShorter,
    /// The budget or the memory ran out.
    GaveUp,
}

/// Looks for a finish in fewer than `known` moves.
pub(super) fn shorter_than(
    crossing: &Crossing,
    known: usize,
    budget: &Budget,
    nodes: &mut u64,
) -> Proof {
    let longest = known.saturating_sub(1);
    let mut forward = Side::new(crossing.costs.course, crossing.others, crossing.needed);
    forward.begin_at(crossing.start);
    let reversed = crossing.costs.course.reversed();
    let mut backward = Side::new(&reversed, crossing.others, crossing.start);
    // With pieces to spare, there are too many ways to be finished to search back from them all.
    let has_one_finish = crossing.needed.len() == crossing.start.len();
    if has_one_finish {
        backward.begin_at(crossing.needed);
    }

    while forward.depth + backward.depth < longest && !forward.frontier.is_empty() {
        let growth = if has_one_finish && backward.frontier.len() < forward.frontier.len() {
            backward.grow(&forward, longest, budget, nodes)
        } else {
            forward.grow(&backward, longest, budget, nodes)
        };
        match growth {
            Growth::Met(meeting) => {
                return Proof::Shortest(plan_through(meeting, &forward, &backward));
            }
            Growth::GaveUp => return Proof::GaveUp,
            Growth::StillApart => {}
        }
    }
    Proof::NoneShorter
}

fn plan_through(meeting: Key, forward: &Side<'_>, backward: &Side<'_>) -> Plan {
    let to_meeting = forward
        .way_back(meeting)
        .into_iter()
        .rev()
        .map(Ends::reversed);
    to_meeting.chain(backward.way_back(meeting)).collect()
}

/// A formation exactly, as a bit for each hole's index. Two halves take less room in a map than a
/// `u128`.
type Key = [u64; 2];

#[inline]
fn toggle(key: &mut Key, hole: Hole) {
    key[hole.index() / 64] ^= 1 << (hole.index() % 64);
}

/// The key after a move, or before it.
#[inline]
fn toggled(mut key: Key, ends: Ends) -> Key {
    toggle(&mut key, ends.from);
    toggle(&mut key, ends.to);
    key
}

fn key_of(army: HoleSet) -> Key {
    let mut key = [0; 2];
    for hole in army.iter() {
        toggle(&mut key, hole);
    }
    key
}

fn army_of([low, high]: Key) -> HoleSet {
    let mut bits = (u128::from(high) << 64) | u128::from(low);
    let mut army = HoleSet::EMPTY;
    // With no bit left the count is 128, which is no hole's index.
    while let Some(hole) = Hole::from_index(bits.trailing_zeros() as usize) {
        army = army.with(hole);
        bits &= bits - 1;
    }
    army
}

enum Growth {
    /// Both sides have reached this formation.
    Met(Key),
    StillApart,
    GaveUp,
}

/// The formations within some number of moves of one end.
struct Side<'a> {
    course: &'a Course,
    /// The pieces that stand still.
    others: HoleSet,
    /// The holes that are filled at the other end.
    aim: HoleSet,
    /// The move that first reached each formation.
    reached: FxHashMap<Key, Option<Ends>>,
    /// The formations that are `depth` moves from the end.
    frontier: Vec<Key>,
    depth: usize,
}

impl<'a> Side<'a> {
    fn new(course: &'a Course, others: HoleSet, aim: HoleSet) -> Side<'a> {
        Side {
            course,
            others,
            aim,
            reached: FxHashMap::default(),
            frontier: Vec::new(),
            depth: 0,
        }
    }

    fn begin_at(&mut self, army: HoleSet) {
        let key = key_of(army);
        self.reached.insert(key, None);
        self.frontier.push(key);
    }

    /// Goes one move further, towards a finish of at most `longest` moves.
    fn grow(
        &mut self,
        other: &Side<'_>,
        longest: usize,
        budget: &Budget,
        nodes: &mut u64,
    ) -> Growth {
        self.depth += 1;
        for key in std::mem::take(&mut self.frontier) {
            let meeting = self.add_children(key, other, longest);
            *nodes += 1;
            if let Some(meeting) = meeting {
                return Growth::Met(meeting);
            }
            let is_full = self.reached.len() + other.reached.len() > MOST_FORMATIONS;
            if is_full || (nodes.is_multiple_of(CLOCK_INTERVAL) && budget.is_spent(*nodes)) {
                return Growth::GaveUp;
            }
        }
        Growth::StillApart
    }

    /// Adds the formations one move on that could still finish in time. Returns the first that the
    /// other side has reached.
    #[inline]
    fn add_children(&mut self, key: Key, other: &Side<'_>, longest: usize) -> Option<Key> {
        let moves_left = longest - self.depth;
        let is_last_growth = self.depth + other.depth == longest;
        let army = army_of(key);
        let vacancies = (self.aim - army).len();
        let mut meeting = None;
        self.course
            .for_each_move(army, army | self.others, |from, to| {
                let ends = Ends { from, to };
                let child = toggled(key, ends);
                let vacancies = vacancies_after(vacancies, self.aim, ends);
                // The count of vacancies rules most formations out, and saves looking them up.
                let meets = vacancies <= other.depth
                    && (vacancies == 0 || other.reached.contains_key(&child));
                let may_meet_later = vacancies <= moves_left && !is_last_growth;
                if (meets || may_meet_later) && !self.reached.contains_key(&child) {
                    self.reached.insert(child, Some(ends));
                    self.frontier.push(child);
                    if meets && meeting.is_none() {
                        meeting = Some(child);
                    }
                }
            });
        meeting
    }

    /// The moves that lead from a formation back to this side's end.
    fn way_back(&self, mut key: Key) -> Plan {
        let mut plan = Plan::new();
        while let Some(&Some(arrival)) = self.reached.get(&key) {
            plan.push(arrival.reversed());
            key = toggled(key, arrival);
        }
        plan
    }
}
