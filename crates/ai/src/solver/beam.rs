//! A beam search for a short finish: each move, only the most promising formations go on.

use rustc_hash::FxHashSet;
use starhop_rules::HoleSet;

use super::crossing::{Crossing, Plan, vacancies_after};
use super::shares;
use crate::costs::Costs;
use crate::ends::Ends;
use crate::keys::piece_key;
use crate::limits::Budget;

const LONGEST_PLAN: usize = 90;
/// This many formations for each place in the beam get the dearer look at their next chain.
const SHORTLIST_A_PLACE: usize = 3;
/// How much of its best chain a formation is credited with.
const CHAIN_PERCENT: i32 = 70;
/// A move that loses more than about a row is never part of a quick finish.
const WORST_GAIN: i32 = -45;
/// The formations whose children are listed at a time. One thread does best with what fits in its cache, and several
/// with enough to pay for starting them.
const BATCH_ALONE: usize = 64;
const BATCH_SHARED: usize = 4_096;

/// A finish in fewer moves than `to_beat`, if a beam of this width finds one within the budget.
pub(super) fn search(
    crossing: &Crossing,
    width: usize,
    threads: usize,
    to_beat: Option<usize>,
    budget: Option<&Budget>,
    nodes: &mut u64,
) -> Option<Plan> {
    if crossing.vacancies(crossing.start) == 0 {
        return Some(Plan::new());
    }
    let longest = match to_beat {
        Some(known) => known - 1,
        None => LONGEST_PLAN,
    };
    let mut meter = Meter { budget, nodes };
    let mut beam = Beam::new(crossing, width, threads);
    for moves_left in (0..longest).rev() {
        if let Some(last) = beam.branch(moves_left, &mut meter).ok()? {
            return Some(beam.retrace(last));
        }
        beam.narrow(&mut meter).ok()?;
    }
    None
}

/// The budget has run out.
struct Spent;

/// Counts nodes against a budget, if there is one.
struct Meter<'a> {
    budget: Option<&'a Budget>,
    nodes: &'a mut u64,
}

impl Meter<'_> {
    /// Does `work` on every item, and counts each as a node.
    fn spend_on<T: Send>(
        &mut self,
        items: &mut [T],
        threads: usize,
        work: impl Fn(&mut T) + Sync,
    ) -> Result<(), Spent> {
        *self.nodes += items.len() as u64;
        let is_spent = || {
            self.budget
                .is_some_and(|budget| budget.is_spent(*self.nodes))
        };
        if shares::for_each(items, threads, is_spent, work) {
            Ok(())
        } else {
            Err(Spent)
        }
    }
}

/// Where an army stands. The key and the cost are counted from those of the start.
#[derive(Clone, Copy)]
struct Formation {
    army: HoleSet,
    key: u64,
    cost: i32,
}

/// A move from one of the formations in the layer before.
#[derive(Clone, Copy)]
struct Link {
    parent: u32,
    ends: Ends,
}

/// A formation that may join the beam. A lower rank is better.
#[derive(Clone, Copy)]
struct Candidate {
    key: u64,
    rank: i32,
    link: Link,
}

impl Candidate {
    /// The key breaks ties, so that the order is the same however a sort treats equals.
    #[inline]
    fn order(&self) -> (i32, u64) {
        (self.rank, self.key)
    }

    #[inline]
    fn formation(&self, parents: &[Formation], costs: &Costs) -> Formation {
        let Link { parent, ends } = self.link;
        let parent = &parents[parent as usize];
        Formation {
            army: parent.army.moved(ends.from, ends.to),
            key: self.key,
            cost: parent.cost - costs.gain(ends),
        }
    }
}

/// One formation's promising moves.
#[derive(Default)]
struct Brood {
    parent: usize,
    children: Vec<Candidate>,
    /// A move that finishes, if any does.
    finish: Option<Link>,
}

/// Keeps the best `count`. Returns the rank that a newcomer must beat to be among them.
fn keep_best(candidates: &mut Vec<Candidate>, count: usize) -> i32 {
    if candidates.len() <= count {
        return i32::MAX;
    }
    let (_, first_dropped, _) = candidates.select_nth_unstable_by_key(count, Candidate::order);
    let bar = first_dropped.rank;
    candidates.truncate(count);
    bar
}

struct Beam<'a> {
    crossing: &'a Crossing,
    width: usize,
    threads: usize,
    /// The formations that are still in the running, the best first.
    formations: Vec<Formation>,
    /// For each move so far, how each formation in the running was reached.
    layers: Vec<Vec<Link>>,
    candidates: Vec<Candidate>,
    /// The keys of the formations and the candidates, so that none is added twice.
    seen: FxHashSet<u64>,
    /// Kept for their memory.
    broods: Vec<Brood>,
}

impl<'a> Beam<'a> {
    fn new(crossing: &'a Crossing, width: usize, threads: usize) -> Beam<'a> {
        let start = Formation {
            army: crossing.start,
            key: 0,
            cost: 0,
        };
        Beam {
            crossing,
            width,
            threads,
            broods: Vec::new(),
            formations: vec![start],
            layers: Vec::new(),
            candidates: Vec::new(),
            seen: FxHashSet::default(),
        }
    }

    /// Shortlists the formations one move on, or finds a move that finishes. `moves_left` may
    /// follow this one.
    fn branch(&mut self, moves_left: usize, meter: &mut Meter<'_>) -> Result<Option<Link>, Spent> {
        let shortlist = SHORTLIST_A_PLACE * self.width;
        self.candidates.clear();
        self.seen.clear();
        self.seen
            .extend(self.formations.iter().map(|formation| formation.key));
        let mut bar = i32::MAX;
        let batch = if self.threads > 1 {
            BATCH_SHARED
        } else {
            BATCH_ALONE
        };
        let mut broods = std::mem::take(&mut self.broods);
        broods.resize_with(batch.min(self.formations.len()), Brood::default);
        for first in (0..self.formations.len()).step_by(batch) {
            let broods = &mut broods[..batch.min(self.formations.len() - first)];
            for (number, brood) in broods.iter_mut().enumerate() {
                brood.parent = first + number;
            }
            meter.spend_on(broods, self.threads, |brood| {
                self.list_children(brood, bar, moves_left)
            })?;
            for brood in broods {
                if brood.finish.is_some() {
                    return Ok(brood.finish);
                }
                self.admit(&brood.children, bar);
                // Cutting the list is dear, so it waits until the list is half as long again.
                if self.candidates.len() > shortlist * 3 / 2 {
                    bar = keep_best(&mut self.candidates, shortlist);
                }
            }
        }
        self.broods = broods;
        keep_best(&mut self.candidates, shortlist);
        Ok(None)
    }

    /// The bar may have fallen since the children were listed.
    #[inline]
    fn admit(&mut self, children: &[Candidate], bar: i32) {
        for child in children {
            if child.rank < bar && self.seen.insert(child.key) {
                self.candidates.push(*child);
            }
        }
    }

    #[inline]
    fn list_children(&self, brood: &mut Brood, bar: i32, moves_left: usize) {
        let parent = brood.parent;
        let Crossing {
            costs,
            others,
            needed,
            ..
        } = *self.crossing;
        let Formation { army, key, cost } = self.formations[parent];
        let vacancies = self.crossing.vacancies(army);
        brood.children.clear();
        costs.course.for_each_move(army, army | others, |from, to| {
            let ends = Ends { from, to };
            let link = Link {
                parent: parent as u32,
                ends,
            };
            let vacancies = vacancies_after(vacancies, needed, ends);
            if vacancies == 0 {
                brood.finish = Some(link);
                return;
            }
            let gain = costs.gain(ends);
            let rank = cost - gain;
            if rank < bar && gain > WORST_GAIN && vacancies <= moves_left {
                let key = key ^ piece_key(0, from) ^ piece_key(0, to);
                brood.children.push(Candidate { key, rank, link });
            }
        });
    }

    /// Takes a closer look at the shortlist, and makes the best of it the new formations.
    fn narrow(&mut self, meter: &mut Meter<'_>) -> Result<(), Spent> {
        let costs = &self.crossing.costs;
        let look_closer = |candidate: &mut Candidate| {
            let army = candidate.formation(&self.formations, costs).army;
            let occupied = army | self.crossing.others;
            candidate.rank += costs.pull(army, occupied);
            candidate.rank -= costs.best_chain(army, occupied) * CHAIN_PERCENT / 100;
        };
        meter.spend_on(&mut self.candidates, self.threads, look_closer)?;
        keep_best(&mut self.candidates, self.width);
        // The best parents go first, so that the bar falls early and most children are never
        // stored.
        self.candidates.sort_unstable_by_key(Candidate::order);
        self.formations = self
            .candidates
            .iter()
            .map(|candidate| candidate.formation(&self.formations, costs))
            .collect();
        self.layers.push(
            self.candidates
                .iter()
                .map(|candidate| candidate.link)
                .collect(),
        );
        Ok(())
    }

    /// The moves from the start, up to and with `last`.
    fn retrace(&self, last: Link) -> Plan {
        let mut link = last;
        let mut plan = vec![link.ends];
        for layer in self.layers.iter().rev() {
            link = layer[link.parent as usize];
            plan.push(link.ends);
        }
        plan.reverse();
        plan
    }
}
