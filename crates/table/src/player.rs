use starhop_rules::Level;

/// Who sits in a seat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    /// As it was typed or read, which may be empty. Pass it through [`printable`] before showing it.
    pub name: String,
    /// `None` for a person.
    pub level: Option<Level>,
}

impl Player {
    /// The most characters of a name that are accepted when typed, or shown.
    pub const LONGEST_NAME: usize = 40;

    pub fn person(name: &str) -> Player {
        Player {
            name: name.trim().to_owned(),
            level: None,
        }
    }

    pub fn computer(level: Level) -> Player {
        Player {
            name: format!("Computer ({level})"),
            level: Some(level),
        }
    }

    pub fn is_person(&self) -> bool {
        self.level.is_none()
    }
}

/// Text that cannot steer a terminal or reorder the words around it: such characters become spaces.
pub fn printable(text: &str) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    text.chars()
        .map(|character| if steers(character) { ' ' } else { character })
        .collect()
}
