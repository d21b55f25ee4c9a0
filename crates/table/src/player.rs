use starhop_rules::Level;

/// Who sits in a seat.
///
/// ```
/// use starhop_rules::Level;
/// use starhop_table::Player;
///
/// assert!(Player::person("Ada").is_person());
/// assert_eq!(Player::at_level(Level::Hard).level, Some(Level::Hard));
/// ```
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

    /// A computer. It has no name of its own, so that each reader calls it by its level.
    pub fn at_level(level: Level) -> Player {
        Player {
            name: String::new(),
            level: Some(level),
        }
    }

    pub fn is_person(&self) -> bool {
        self.level.is_none()
    }
}

/// Text that cannot steer a terminal or reorder the words around it: such characters become spaces.
pub fn printable(text: &str) -> String {
    text.replace(steers, " ")
}

fn steers(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}
