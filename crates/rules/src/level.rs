use std::fmt;
use std::str::FromStr;

/// How well a computer seat plays. Records and the server name levels, so the name lives with the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
    Master,
}

impl Level {
    pub const ALL: [Level; 5] = [
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Expert,
        Self::Master,
    ];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "master"][self as usize]
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = String;

    fn from_str(text: &str) -> Result<Level, String> {
        let found = Self::ALL
            .into_iter()
            .find(|level| level.name().eq_ignore_ascii_case(text.trim()));
        found.ok_or_else(|| {
            let text = crate::notation::excerpt(text);
            format!(
                "there is no level {text}; the levels are easy, medium, hard, expert and master"
            )
        })
    }
}
