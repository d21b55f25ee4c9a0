//! Finds out what the terminal can show: from the environment, and then by trying.

use std::io::{self, stdout};

use crossterm::cursor::{self, MoveTo};
use crossterm::execute;
use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType};

use super::system;
use crate::tui::look::{Characters, Colours, Look};

/// Of ambiguous width, and three bytes long in UTF-8.
const TRIAL_MARK: &str = "●";
const WHERE_IS_THE_CURSOR: &str = "\x1b[6n";
/// How the names of consoles begin. They have few colours, and few symbols in their fonts.
const CONSOLES: [&str; 6] = ["ansi", "cons25", "linux", "pcansi", "sun", "wsvt"];
const WIDE_LANGUAGES: [&str; 3] = ["ja_", "ko_", "zh_"];
/// What terminals had before they could be asked, and a serial line still reports no size.
const USUAL_SIZE: (u16, u16) = (80, 24);

/// The variables that describe the terminal, in small letters. One that is not set is empty.
pub(super) struct Environment {
    term: String,
    locale: String,
    no_color: String,
}

impl Environment {
    pub(super) fn of_process() -> Environment {
        let locales = ["LC_ALL", "LC_CTYPE", "LANG"].map(variable);
        let locale = locales.into_iter().find(|locale| !locale.is_empty());
        Environment {
            term: variable("TERM"),
            locale: locale.unwrap_or_default(),
            no_color: variable("NO_COLOR"),
        }
    }

    /// Whether the terminal can only print one line after another.
    pub(super) fn is_dumb(&self) -> bool {
        self.term == "dumb"
    }

    /// `ascii` is whether the player has asked for plain symbols.
    pub(super) fn look(&self, ascii: bool) -> Look {
        Look {
            ascii: ascii || self.is_console() || self.is_serial(),
            characters: self.characters(),
            colours: self.colours(),
        }
    }

    fn is_console(&self) -> bool {
        CONSOLES.iter().any(|name| self.term.starts_with(name))
    }

    /// A VT100 or one of its successors.
    fn is_serial(&self) -> bool {
        let model = self.term.strip_prefix("vt");
        model.is_some_and(|model| model.starts_with(|first: char| first.is_ascii_digit()))
    }

    fn characters(&self) -> Characters {
        let locale = &self.locale;
        // With no locale, as in most containers and on Windows, the trial decides.
        let is_utf8 = locale.is_empty() || locale.contains("utf-8") || locale.contains("utf8");
        if !is_utf8 {
            Characters::Ascii
        } else if WIDE_LANGUAGES.iter().any(|name| locale.starts_with(name)) {
            Characters::WideUnicode
        } else {
            Characters::Unicode
        }
    }

    /// A bare `xterm` or `screen` promises only eight colours, but today has them all.
    fn colours(&self) -> Colours {
        let ends_in = |endings: &[&str]| endings.iter().any(|ending| self.term.ends_with(ending));
        if !self.no_color.is_empty() || self.is_serial() || ends_in(&["-m", "-mono"]) {
            Colours::None
        } else if self.is_console() || ends_in(&["-color", "-8color", "-16color", "-88color"]) {
            Colours::Few
        } else {
            Colours::Many
        }
    }
}

fn variable(name: &str) -> String {
    let value = std::env::var_os(name).unwrap_or_default();
    value.to_string_lossy().to_lowercase()
}

/// Corrects a guess by how far a mark moves the cursor. Nothing else may be reading input yet.
pub(super) fn measured(guess: Look) -> io::Result<Look> {
    if guess.characters == Characters::Ascii {
        return Ok(guess);
    }
    execute!(
        stdout(),
        MoveTo(0, 0),
        Print(TRIAL_MARK),
        Print(WHERE_IS_THE_CURSOR),
        Clear(ClearType::CurrentLine)
    )?;
    // Crossterm asks again, and would wait seconds for a terminal that never replies.
    if !system::terminal_replies() {
        return Ok(guess);
    }
    let characters = match cursor::position() {
        Ok((1, _)) => Characters::Unicode,
        Ok((2, _)) => Characters::WideUnicode,
        Ok((3, _)) => Characters::Ascii,
        _ => guess.characters,
    };
    Ok(Look {
        characters,
        ..guess
    })
}

/// In columns and rows.
pub(super) fn size() -> (u16, u16) {
    match crossterm::terminal::size() {
        Ok((columns @ 1.., rows @ 1..)) => (columns, rows),
        _ => USUAL_SIZE,
    }
}
