//! The named sets of rules.

use starhop_words::Text;

/// A named set of rules that options then adjust.
///
/// ```
/// use starhop_rules::{Preset, Rules};
///
/// assert!(Rules::new(Preset::Super).long_hops());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Preset {
    /// The race, with every option at its default.
    Classic,
    /// The race, with the options that make every game end.
    Tournament,
    /// The race with long hops.
    Super,
    /// The game of taking pieces by hopping over them.
    Capture,
}

impl Preset {
    /// Every preset, in the order in which to offer them.
    pub const ALL: [Preset; 4] = [Self::Classic, Self::Tournament, Self::Super, Self::Capture];

    /// The preset's name in rules text.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Tournament => "tournament",
            Self::Super => "super",
            Self::Capture => "capture",
        }
    }

    /// What a player calls the preset.
    pub fn label(self) -> Text {
        Text::message(format!("preset-{}", self.name()))
    }

    /// What kind of game it is, in a line.
    pub fn explanation(self) -> Text {
        Text::message(format!("preset-{}-explanation", self.name()))
    }
}
