//! The options that can be named in code.

/// One of the ten options of the first release, for code that sets or reads a particular one.
///
/// It will never gain a variant. To list the options, use [`OptionId`](crate::OptionId).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RuleOption {
    Players,
    Pieces,
    Hops,
    Corners,
    Goal,
    Win,
    Finish,
    Repetition,
    Limit,
    Stall,
}

impl RuleOption {
    /// All ten, in the order of rules text.
    pub const ALL: [RuleOption; 10] = [
        Self::Players,
        Self::Pieces,
        Self::Hops,
        Self::Corners,
        Self::Goal,
        Self::Win,
        Self::Finish,
        Self::Repetition,
        Self::Limit,
        Self::Stall,
    ];

    /// The option's name in rules text.
    pub fn name(self) -> &'static str {
        match self {
            Self::Players => "players",
            Self::Pieces => "pieces",
            Self::Hops => "hops",
            Self::Corners => "corners",
            Self::Goal => "goal",
            Self::Win => "win",
            Self::Finish => "finish",
            Self::Repetition => "repetition",
            Self::Limit => "limit",
            Self::Stall => "stall",
        }
    }
}
