//! Takes the terminal over, and gives it back on every way out.

use std::io::{self, stdout};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{
    Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
    disable_raw_mode, enable_raw_mode,
};
use crossterm::{cursor, execute};

/// The exit status that Rust gives a panic.
const PANIC_STATUS: i32 = 101;

/// Gives the terminal back when it is dropped.
pub(super) struct Takeover {
    has_terminal: bool,
}

impl Takeover {
    pub(super) fn begin() -> io::Result<Takeover> {
        let mut takeover = Takeover {
            has_terminal: false,
        };
        takeover.renew()?;
        Ok(takeover)
    }

    /// Sets the terminal up, whatever has been done to it since the last time.
    pub(super) fn renew(&mut self) -> io::Result<()> {
        // Crossterm does nothing while it believes that raw mode is on.
        disable_raw_mode()?;
        enable_raw_mode()?;
        if !self.has_terminal {
            self.has_terminal = true;
            execute!(stdout(), EnterAlternateScreen)?;
        }
        execute!(
            stdout(),
            DisableLineWrap,
            EnableMouseCapture,
            EnableBracketedPaste
        )
    }

    pub(super) fn give_back(&mut self) {
        if self.has_terminal {
            restore();
        }
        self.disown();
    }

    /// Notes that another job has the terminal, which must then be left alone.
    pub(super) fn disown(&mut self) {
        self.has_terminal = false;
    }
}

impl Drop for Takeover {
    fn drop(&mut self) {
        self.give_back();
    }
}

pub(super) fn restore_on_panic() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        restore();
        report(panic);
        // The app cannot go on without whichever thread this was.
        std::process::exit(PANIC_STATUS);
    }));
}

fn restore() {
    let _ = execute!(
        stdout(),
        DisableBracketedPaste,
        DisableMouseCapture,
        EnableLineWrap,
        // A terminal with only one screen would put the shell's prompt in the middle of the board.
        Clear(ClearType::All),
        cursor::MoveTo(0, 0),
        LeaveAlternateScreen,
        cursor::Show
    );
    let _ = disable_raw_mode();
}
