//! The network's inputs in a crowd, from the view of one seat, turned so that it races upwards.
//!
//! Own pieces and chains use the inputs that they do in a duel. The opponent's half of each later
//! plane holds the pieces of one rival instead, by how far clockwise its home is. That of the first
//! plane says which options are on.

use starhop_rules::{Chains, Hole, Point, Rules};

use super::features::{ChainFeatures, Feature, FeatureChange, PIECE_FEATURES};
use super::view::View;
use crate::ends::Ends;

const HOMES: usize = Point::ALL.len();
const LONG_HOPS: Feature = Hole::COUNT as Feature;
const EXTRA_ROW: Feature = LONG_HOPS + 1;

pub(crate) fn of_rules(rules: &Rules) -> impl Iterator<Item = Feature> {
    let long_hops = rules.long_hops().then_some(LONG_HOPS);
    let extra_row = rules.has_extra_row().then_some(EXTRA_ROW);
    long_hops.into_iter().chain(extra_row)
}

/// The input for a piece of the seat that has this home.
#[inline(always)]
pub(crate) fn of_piece(view: &View, home: Point, hole: Hole) -> Feature {
    let clockwise = (HOMES + home as usize - view.home as usize) % HOMES;
    let half = usize::from(clockwise > 0);
    (clockwise * PIECE_FEATURES + half * Hole::COUNT + view.seen(hole).index()) as Feature
}

#[inline(always)]
pub(crate) fn of_move(view: &View, home: Point, ends: Ends) -> FeatureChange {
    FeatureChange {
        off: of_piece(view, home, ends.from),
        on: of_piece(view, home, ends.to),
    }
}

/// An input for each own piece that has a chain forwards.
#[inline(always)]
pub(crate) fn of_chains(view: &View, chains: &Chains) -> ChainFeatures {
    let mut found = ChainFeatures::EMPTY;
    for reach in chains.iter() {
        let from = reach.from();
        let mut highest = 0;
        for to in reach.ends() {
            highest = highest.max(view.row(to));
        }
        found.push(view.seen(from).index() as Feature, highest - view.row(from));
    }
    found
}
