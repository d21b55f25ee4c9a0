use starhop_rules::Move;

/// What an [`Analyst`](super::Analyst) has found so far.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// The plies searched. Among three or more seats, how often the number of trial games has doubled.
    pub depth: u32,
    /// The positions looked at.
    pub nodes: u64,
    /// Best first, each with another first move. A game that is over has none.
    pub lines: Vec<ExpectedLine>,
}

/// A move, and the play that is expected after it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ExpectedLine {
    /// At least one.
    pub moves: Vec<Move>,
    /// How far the mover's side is then ahead of its best rival: in moves, or in Capture in pieces. In a solitaire the
    /// rival is the record.
    pub lead: f32,
    /// Given if the search has seen the game's end.
    pub forced: Option<Forced>,
}

/// A result for the mover that best play by the other side does not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Forced {
    Win,
    Loss,
}
