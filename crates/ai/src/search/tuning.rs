//! The numbers that say how boldly the search prunes one kind of game.

/// An amount that grows with the depth left to search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ByDepth {
    base: i32,
    per_ply: i32,
}

impl ByDepth {
    /// More than any score or gap, so that nothing is pruned by it.
    pub(crate) const BOUNDLESS: ByDepth = ByDepth::new(1 << 20, 0);

    pub(crate) const fn new(base: i32, per_ply: i32) -> ByDepth {
        ByDepth { base, per_ply }
    }

    #[inline]
    pub(super) fn at(self, depth: i32) -> i32 {
        self.base + self.per_ply * depth
    }
}

/// A scout is a search that asks only on which side of a bound the score lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tuning {
    /// A scout ends at once if the estimate is this far above its bound.
    pub(crate) ahead: ByDepth,
    /// And if it is this far below.
    pub(crate) behind: ByDepth,
    /// The plies, in hundredths, that a scout goes without for each unit by which its estimate is above the bound.
    pub(crate) ahead_reduction: i32,
    /// The same for an estimate below it.
    pub(crate) behind_reduction: i32,
    /// How many moves are tried, in tenths.
    pub(crate) width: ByDepth,
    /// A move is not tried if its priority is this far below the highest.
    pub(crate) gap: ByDepth,
    /// Width and gap on the main line, as a percentage of a scout's.
    pub(crate) main_line_percent: i32,
    /// Late moves lose `ln(depth) * ln(number)` plies times this, in hundredths.
    pub(crate) late_reduction: i32,
    /// And this many hundredths of a ply for each 64 by which their priority is below the highest.
    pub(crate) gap_reduction: i32,
    /// The hundredths of a ply that are given back to them on the main line.
    pub(crate) main_line_relief: i32,
    /// The weight of a move's past cutoffs in its priority, in 256ths.
    pub(crate) history_weight: i32,
    /// Added to the priority of the move that last caused a cutoff at the same ply.
    pub(crate) killer_priority: i32,
    /// An iteration first looks for a score this near the last one.
    pub(crate) aspiration: i32,
}

/// One number of a [`Tuning`].
pub struct Dial<'a> {
    /// What it is called on a command line.
    pub name: &'static str,
    /// The number itself.
    pub value: &'a mut i32,
    /// A change that is just big enough to matter.
    pub step: i32,
}

impl Tuning {
    /// Prunes and reduces nothing.
    pub(crate) const PLAIN: Tuning = Tuning {
        ahead: ByDepth::BOUNDLESS,
        behind: ByDepth::BOUNDLESS,
        ahead_reduction: 0,
        behind_reduction: 0,
        width: ByDepth::BOUNDLESS,
        gap: ByDepth::BOUNDLESS,
        main_line_percent: 200,
        late_reduction: 0,
        gap_reduction: 0,
        main_line_relief: 100,
        history_weight: 0,
        killer_priority: 0,
        aspiration: 1 << 20,
    };

    /// Every number, for a tuner to turn.
    pub fn dials(&mut self) -> Vec<Dial<'_>> {
        let dial = |name, value, step| Dial { name, value, step };
        vec![
            dial("ahead", &mut self.ahead.base, 8),
            dial("ahead-per-ply", &mut self.ahead.per_ply, 4),
            dial("behind", &mut self.behind.base, 8),
            dial("behind-per-ply", &mut self.behind.per_ply, 4),
            dial("ahead-reduction", &mut self.ahead_reduction, 150),
            dial("behind-reduction", &mut self.behind_reduction, 150),
            dial("width", &mut self.width.base, 20),
            dial("width-per-ply", &mut self.width.per_ply, 10),
            dial("gap", &mut self.gap.base, 40),
            dial("gap-per-ply", &mut self.gap.per_ply, 15),
            dial("main-line-percent", &mut self.main_line_percent, 40),
            dial("late-reduction", &mut self.late_reduction, 18),
            dial("gap-reduction", &mut self.gap_reduction, 20),
            dial("main-line-relief", &mut self.main_line_relief, 50),
            dial("history-weight", &mut self.history_weight, 12),
            dial("killer-priority", &mut self.killer_priority, 35),
            dial("aspiration", &mut self.aspiration, 5),
        ]
    }
}
