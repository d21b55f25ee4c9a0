use rand_pcg::Pcg64Mcg;
use starhop_rules::Hole;

use crate::limits::Budget;
use crate::score::Score;
use crate::search::Progress;

/// One search's settings.
pub(crate) struct Request<'a> {
    pub(crate) budget: Budget,
    /// The most that a root move's score is raised at random, so that games differ.
    pub(crate) variety: Score,
    pub(crate) rng: Pcg64Mcg,
    /// The only legal paths to search, or in a race their ends. With none, all are searched.
    pub(crate) among: Vec<Vec<Hole>>,
    pub(crate) report: &'a mut dyn FnMut(&Progress),
}

impl Request<'_> {
    /// Whether long thought would be wasted, because there is no choice and no score is asked for.
    pub(crate) fn is_forced(&self, choices: usize) -> bool {
        choices == 1 && self.among.is_empty()
    }
}
