//! The keys that a screen names at its foot.

use crossterm::event::KeyCode;
use starhop_words::say;

pub(super) struct Hint {
    /// The key that a click on the hint presses.
    pub(super) code: KeyCode,
    /// What the key is called on screen.
    pub(super) name: String,
    pub(super) does: String,
}

impl Hint {
    pub(super) fn new(code: KeyCode, name: impl Into<String>, does: String) -> Hint {
        let name = name.into();
        Hint { code, name, does }
    }

    pub(super) fn letter(letter: char, does: String) -> Hint {
        Hint::new(KeyCode::Char(letter), letter, does)
    }

    pub(super) fn enter(does: String) -> Hint {
        Hint::new(KeyCode::Enter, say!("terminal-key-enter"), does)
    }

    pub(super) fn escape(does: String) -> Hint {
        Hint::new(KeyCode::Esc, say!("terminal-key-escape"), does)
    }

    pub(super) fn up_and_down(does: String) -> Hint {
        Hint::new(KeyCode::Down, "↑↓", does)
    }

    /// How to move in a list.
    pub(super) fn choose() -> Hint {
        Hint::up_and_down(say!("terminal-does-choose"))
    }

    /// How to leave a screen.
    pub(super) fn back() -> Hint {
        Hint::escape(say!("terminal-does-back"))
    }
}
