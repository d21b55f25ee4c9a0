use std::convert::Infallible;

use rustworkx_core::max_weight_matching::max_weight_matching;
use rustworkx_core::petgraph::graph::UnGraph;

/// Two nodes that may be paired, and what that would cost.
pub(crate) type Edge = (usize, usize, i128);

/// As many pairs as can be made, at the least cost. They are in order, and each has its lower node first.
pub(crate) fn cheapest_pairs(edges: &[Edge]) -> Vec<(usize, usize)> {
    let dearest = edges.iter().map(|&(_, _, cost)| cost).max().unwrap_or(0);
    let weighted = edges
        .iter()
        .map(|&(one, other, cost)| (one, other, dearest + 1 - cost));
    let graph = UnGraph::<(), i128, usize>::from_edges(weighted);
    let Ok(matched) = max_weight_matching(
        &graph,
        true,
        |edge| Ok::<_, Infallible>(*edge.weight()),
        false,
    );
    let mut pairs: Vec<(usize, usize)> = matched
        .into_iter()
        .map(|(one, other)| (one.min(other), one.max(other)))
        .collect();
    pairs.sort_unstable();
    pairs
}
