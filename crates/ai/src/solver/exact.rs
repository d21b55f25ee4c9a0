//! Breadth-first search from the start and, when there is only one way to be finished, from the finish too.

use rustc_hash::FxHashMap;
use starhop_rules::{Course, Hole, HoleSet};

use super::{Crossing, Plan};
use crate::limits::Budget;

/// Keeps both sides' memory near 70 MB.
const MOST_FORMATIONS: usize = 850_000;

/// A formation exactly, as a bit for each hole's index. Two halves take less room in a map than a `u128`.
type Key = [u64; 2];

fn toggled(mut key: Key, from: Hole, to: Hole) -> Key {
    [from, to]
        .iter()
        .for_each(|hole| key[hole.index() / 64] ^= 1 << (hole.index() % 64));
    key
}

fn key_of(army: HoleSet) -> Key {
    [0, 1].map(|half| {
        army.iter()
            .filter(|hole| hole.index() / 64 == half)
            .map(|hole| 1 << (hole.index() % 64))
            .sum()
    })
}

fn army_of(key: Key) -> HoleSet {
    let mut bits = u128::from(key[1]) << 64 | u128::from(key[0]);
    std::iter::from_fn(|| {
        let hole = Hole::from_index(bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(hole)
    })
    .collect()
}

/// The formations within some number of moves of one end.
struct Side<'a> {
    course: &'a Course,
    /// The holes that are filled at the other end.
    aim: HoleSet,
    /// The move that first reached each formation.
    reached: FxHashMap<Key, Option<(Hole, Hole)>>,
    frontier: Vec<Key>,
    depth: usize,
}

impl<'a> Side<'a> {
    fn new(course: &'a Course, origin: Option<HoleSet>, aim: HoleSet) -> Side<'a> {
        let frontier: Vec<Key> = origin.map(key_of).into_iter().collect();
        Side {
            course,
            aim,
            reached: frontier.iter().map(|&key| (key, None)).collect(),
            frontier,
            depth: 0,
        }
    }

    /// The moves that lead from a formation back to this side's end.
    fn way_back(&self, mut key: Key) -> Plan {
        std::iter::from_fn(|| {
            let (from, to) = (*self.reached.get(&key)?)?;
            key = toggled(key, from, to);
            Some((to, from))
        })
        .collect()
    }
}

/// `Some(Some(plan))` is a shortest finish, below `known` moves. `Some(None)` proves that there is none such.
/// `None` means that the budget or the memory ran out.
pub(super) fn shorter_than(
    crossing: &Crossing,
    known: usize,
    budget: &Budget,
    nodes: &mut u64,
) -> Option<Option<Plan>> {
    let (backwards, longest) = (crossing.costs.course.reversed(), known.saturating_sub(1));
    let finish = Some(crossing.needed).filter(|needed| needed.len() == crossing.start.len());
    let mut forward = Side::new(crossing.costs.course, Some(crossing.start), crossing.needed);
    let mut backward = Side::new(&backwards, finish, crossing.start);
    while forward.depth + backward.depth < longest && !forward.frontier.is_empty() {
        let from_finish = finish.is_some() && backward.frontier.len() < forward.frontier.len();
        let (side, other) = if from_finish {
            (&mut backward, &forward)
        } else {
            (&mut forward, &backward)
        };
        side.depth += 1;
        let (moves_left, is_last) = (longest - side.depth, side.depth + other.depth == longest);
        let mut meeting = None;
        for key in std::mem::take(&mut side.frontier) {
            let army = army_of(key);
            let missing = (side.aim - army).len();
            side.course
                .for_each_move(army, army | crossing.others, |from, to| {
                    let missing = missing + usize::from(side.aim.contains(from))
                        - usize::from(side.aim.contains(to));
                    let next = toggled(key, from, to);
                    let meets = missing <= other.depth
                        && (missing == 0 || other.reached.contains_key(&next));
                    if (meets || (missing <= moves_left && !is_last))
                        && !side.reached.contains_key(&next)
                    {
                        side.reached.insert(next, Some((from, to)));
                        side.frontier.push(next);
                        meeting = meeting.or(meets.then_some(next));
                    }
                });
            *nodes += 1;
            let too_many = side.reached.len() + other.reached.len() > MOST_FORMATIONS;
            if meeting.is_some() {
                break;
            } else if too_many || (nodes.is_multiple_of(32) && budget.is_spent(*nodes)) {
                return None;
            }
        }
        if let Some(key) = meeting {
            let first_half = forward
                .way_back(key)
                .into_iter()
                .rev()
                .map(|(to, from)| (from, to));
            return Some(Some(first_half.chain(backward.way_back(key)).collect()));
        }
    }
    Some(None)
}
