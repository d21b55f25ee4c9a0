//! What other threads send to the one that draws.

use crossterm::event::Event;

/// A reason to stop waiting.
pub(super) enum Wake {
    Input(Event),
    Poll,
    /// The process was stopped, and a shell may have used the terminal meanwhile.
    #[cfg_attr(not(unix), expect(dead_code))]
    Continued,
    Quit,
}
