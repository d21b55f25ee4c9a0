//! A beam search for a short finish: each move, only the most promising formations go on.

use rustc_hash::FxHashSet;
use starhop_rules::{Hole, HoleSet};

use super::{Crossing, Plan};
use crate::limits::Budget;
use crate::models::piece_key;

const LONGEST_PLAN: usize = 90;
/// This many formations for each place in the beam get the dearer look at their next chain.
const SHORTLIST: usize = 3;
/// The share of its best chain that a formation is credited with, in hundredths.
const CHAIN_WORTH: i32 = 70;
/// A move that loses more than about a row is never part of a quick finish.
const WORST_GAIN: i32 = -45;

#[derive(Clone, Copy)]
struct Formation {
    army: HoleSet,
    key: u64,
    cost: i32,
}

#[derive(Clone, Copy)]
struct Link {
    parent: u32,
    from: Hole,
    to: Hole,
}

#[derive(Clone, Copy)]
struct Candidate {
    key: u64,
    rank: i32,
    link: Link,
}

/// Keeps the best `count`, each formation once. Returns the rank that a newcomer must beat if the list is full.
fn keep_best(candidates: &mut Vec<Candidate>, count: usize) -> i32 {
    if candidates.len() <= count {
        return i32::MAX;
    }
    let bar = candidates
        .select_nth_unstable_by_key(count, |candidate| (candidate.rank, candidate.key))
        .1
        .rank;
    candidates.truncate(count);
    bar
}

fn retrace(layers: &[Vec<Link>], last: Link) -> Plan {
    let earlier = layers.iter().rev().scan(last, |link, layer| {
        *link = layer[link.parent as usize];
        Some(*link)
    });
    let mut plan: Plan = std::iter::once(last)
        .chain(earlier)
        .map(|link| (link.from, link.to))
        .collect();
    plan.reverse();
    plan
}

/// A finish in fewer moves than `to_beat`, if a beam of this width finds one within the budget.
pub(super) fn search(
    crossing: &Crossing,
    width: usize,
    to_beat: Option<usize>,
    budget: Option<&Budget>,
    nodes: &mut u64,
) -> Option<Plan> {
    let (costs, longest) = (
        crossing.costs,
        to_beat.map_or(LONGEST_PLAN, |known| known - 1),
    );
    if crossing.vacancies(crossing.start) == 0 {
        return Some(Plan::new());
    }
    let mut beam = vec![Formation {
        army: crossing.start,
        key: 0,
        cost: 0,
    }];
    let (mut layers, mut candidates, mut seen) = (Vec::new(), Vec::new(), FxHashSet::default());
    let mut is_spent = || {
        *nodes += 1;
        nodes.is_multiple_of(64) && budget.is_some_and(|budget| budget.is_spent(*nodes))
    };
    for moves_left in (0..longest).rev() {
        let (mut bar, mut finish) = (i32::MAX, None);
        candidates.clear();
        seen.clear();
        seen.extend(beam.iter().map(|formation| formation.key));
        for (parent, formation) in beam.iter().enumerate() {
            let vacancies = crossing.vacancies(formation.army);
            costs.course.for_each_move(
                formation.army,
                formation.army | crossing.others,
                |from, to| {
                    let (gain, link) = (
                        costs.gain(from, to),
                        Link {
                            parent: parent as u32,
                            from,
                            to,
                        },
                    );
                    let left = vacancies + usize::from(crossing.needed.contains(from))
                        - usize::from(crossing.needed.contains(to));
                    let key = formation.key ^ piece_key(0, from) ^ piece_key(0, to);
                    if left == 0 {
                        finish = Some(link);
                    } else if formation.cost - gain < bar
                        && gain > WORST_GAIN
                        && left <= moves_left
                        && seen.insert(key)
                    {
                        candidates.push(Candidate {
                            key,
                            rank: formation.cost - gain,
                            link,
                        });
                    }
                },
            );
            if let Some(last) = finish {
                return Some(retrace(&layers, last));
            } else if is_spent() {
                return None;
            } else if candidates.len() > 3 * SHORTLIST * width / 2 {
                bar = keep_best(&mut candidates, SHORTLIST * width);
            }
        }
        keep_best(&mut candidates, SHORTLIST * width);
        let grow = |&Candidate {
                        key,
                        link: Link { parent, from, to },
                        ..
                    }: &Candidate| {
            let parent: &Formation = &beam[parent as usize];
            Formation {
                army: parent.army.moved(from, to),
                key,
                cost: parent.cost - costs.gain(from, to),
            }
        };
        for candidate in &mut candidates {
            let army = grow(candidate).army;
            let occupied = army | crossing.others;
            candidate.rank +=
                costs.pull(army, occupied) - costs.best_chain(army, occupied) * CHAIN_WORTH / 100;
            if is_spent() {
                return None;
            }
        }
        keep_best(&mut candidates, width);
        // The best parents go first, so that the bar falls early and most children are never stored.
        candidates.sort_unstable_by_key(|candidate| (candidate.rank, candidate.key));
        beam = candidates.iter().map(grow).collect();
        layers.push(candidates.iter().map(|candidate| candidate.link).collect());
    }
    None
}
