//! Released items that have been superseded. Nothing of ours calls them.

use starhop_rules::Level;

use crate::{Player, TimeControl};

impl Player {
    /// A computer with an English name. Use [`Player::at_level`].
    #[deprecated(note = "use `Player::at_level`")]
    pub fn computer(level: Level) -> Player {
        Player {
            name: format!("Computer ({level})"),
            ..Player::at_level(level)
        }
    }
}

impl TimeControl {
    /// Use [`TimeControl::label`].
    #[deprecated(note = "use `TimeControl::label`")]
    pub fn describe(&self) -> String {
        self.label().to_string()
    }
}
