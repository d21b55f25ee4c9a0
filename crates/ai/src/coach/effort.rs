//! How many nodes the coach spends, so that no kind of game takes much longer than another.

use starhop_rules::Rules;

use crate::limits::Limits;

/// What a node with long hops costs, in usual nodes.
const LONG_HOP_COST: u64 = 3;

/// A budget, in nodes of the usual cost.
#[derive(Clone, Copy)]
pub(super) struct Effort(pub(super) u64);

impl Effort {
    /// The limits for one search under these rules, which keep to `outer` too.
    pub(super) fn limits(self, rules: &Rules, outer: &Limits) -> Limits {
        let nodes = self.0.min(outer.nodes.unwrap_or(u64::MAX));
        let mut limits = outer.clone();
        limits.nodes = Some(nodes.div_ceil(node_cost(rules)));
        limits
    }
}

fn node_cost(rules: &Rules) -> u64 {
    if rules.long_hops() { LONG_HOP_COST } else { 1 }
}
