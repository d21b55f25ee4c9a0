//! The presets and options, with the plain words that every app shows for them.

/// A named set of rules that options then adjust.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Preset {
    Classic,
    Tournament,
    Super,
    Capture,
}

impl Preset {
    pub const ALL: [Preset; 4] = [Self::Classic, Self::Tournament, Self::Super, Self::Capture];

    pub fn name(self) -> &'static str {
        ["classic", "tournament", "super", "capture"][self as usize]
    }

    pub fn title(self) -> &'static str {
        ["Classic", "Tournament", "Super", "Capture"][self as usize]
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Classic => "Race your marbles to the opposite point.",
            Self::Tournament => "The same race, but nobody can win by stalling.",
            Self::Super => "A faster race: hop over distant marbles too.",
            Self::Capture => "Hop over marbles to take them. Most taken wins.",
        }
    }
}

/// A setting that rules text gives as `name=value`.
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

    pub fn name(self) -> &'static str {
        [
            "players",
            "pieces",
            "hops",
            "corners",
            "goal",
            "win",
            "finish",
            "repetition",
            "limit",
            "stall",
        ][self as usize]
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Players => "Players",
            Self::Pieces => "Marbles",
            Self::Hops => "Hops",
            Self::Corners => "Other points",
            Self::Goal => "Own target",
            Self::Win => "To win",
            Self::Finish => "Game ends",
            Self::Repetition => "Repetition",
            Self::Limit => "Move limit",
            Self::Stall => "If stalled",
        }
    }

    /// The values of an option that takes a word, each with its meaning. The first is the default.
    pub(crate) fn words(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Players | Self::Limit => &[],
            Self::Pieces => &[("10", "ten marbles each"), ("15", "fifteen marbles each")],
            Self::Hops => &[
                ("adjacent", "over a neighbour"),
                ("long", "over distant marbles too"),
            ],
            Self::Corners => &[
                ("open", "side points are open"),
                ("pass", "no stopping in side points"),
                ("closed", "side points are closed"),
            ],
            Self::Goal => &[
                ("free", "marbles may leave the target"),
                ("locked", "marbles stay in the target"),
            ],
            Self::Win => &[
                ("all", "fill the target with your own"),
                ("filled", "blockers count as filling"),
            ],
            Self::Finish => &[
                ("first", "with the first finisher"),
                ("places", "play on for places"),
            ],
            Self::Repetition => &[
                ("off", "repeating is allowed"),
                ("end", "a third repetition ends it"),
            ],
            Self::Stall => &[
                ("draw", "a stalled game is drawn"),
                ("distance", "least distance left wins"),
            ],
        }
    }

    /// What a value of this option means, in a few plain words.
    pub fn describe(self, value: &str) -> String {
        match (self, value) {
            (Self::Players, "1") => "solitaire".into(),
            (Self::Players, _) => format!("{value} players"),
            (Self::Limit, "0") => "no move limit".into(),
            (Self::Limit, _) => format!("{value} moves each"),
            _ => self
                .words()
                .iter()
                .find(|(word, _)| *word == value)
                .map_or(value, |(_, meaning)| meaning)
                .into(),
        }
    }
}
