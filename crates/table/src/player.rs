use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;
use starhop_rules::{Level, Strength};

/// In a record, this name marks the reader's own seat.
const READER: &str = "You";
/// Unicode counts it as a symbol, but it draws nothing.
const EMPTY_BRAILLE_CELL: char = '\u{2800}';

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
    /// `None` for a person. It is the name nearest to the seat's [strength](crate::Table::strength).
    pub level: Option<Level>,
}

impl Player {
    /// A name as it is kept, when someone has typed it.
    #[doc(hidden)]
    pub fn typed_name(typed: &str) -> String {
        let short: String = typed.trim().chars().take(Player::LONGEST_NAME).collect();
        Player::typed(&short).name
    }

    /// The most characters of a name that are accepted when typed, or shown.
    pub const LONGEST_NAME: usize = 40;

    pub fn person(name: &str) -> Player {
        Player {
            name: name.trim().to_owned(),
            level: None,
        }
    }

    /// A person who has just typed this name. One that shows nothing is no name, and "You" gets
    /// quotation marks, so that nobody takes it for themselves.
    pub fn typed(name: &str) -> Player {
        let name = printable(name);
        let visible: String = name.chars().filter(|&letter| shows(letter)).collect();
        if visible.is_empty() {
            return Player::default();
        }
        if visible.eq_ignore_ascii_case(READER) {
            return Player::person(&format!("“{visible}”"));
        }
        Player::person(&name)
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

    pub(crate) fn named_strength(&self) -> Option<Strength> {
        self.level.map(Strength::from)
    }
}

/// Text that cannot steer a terminal or reorder the words around it: such characters become spaces.
pub fn printable(text: &str) -> String {
    text.replace(steers, " ")
}

fn steers(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Whether text has nothing that can be seen.
pub fn is_blank(text: &str) -> bool {
    !text.chars().any(shows)
}

fn shows(character: char) -> bool {
    let is_ignorable = CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character);
    let is_space = character.is_whitespace() || character == EMPTY_BRAILLE_CELL;
    !is_ignorable && !is_space && !steers(character)
}
